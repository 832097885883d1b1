// Telling, as cheaply as possible, whether a file may export a model.
#pragma once

#include "project/project.h"

// A search of the text, which is all that most files get.
bool mentions_export(const Script *script, Strings exported_classes);

// Whether the text may spell one of PyTorch's own exporters.
bool spells_exporter(const Script *script);
// Whether the source imports a module of the project that does.
bool imports_exporter(Imports *imports, const Source *source);

// Of a name that is called: "to_onnx", "Exporter".
bool sounds_like_export(Str name);
