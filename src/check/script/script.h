// The exports in Python source, and the models that they reach.
#pragma once

#include "check/verdict.h"

void check_script(Verdict *verdict, const Input *input);

// The same for a script that is known to have run under this setup. What the setup leaves open is
// read from each call. Every finding has a site. There are no notes on what the source does not
// show, since the run saw that.
void check_script_file(Verdict *verdict, const char *path, Setup setup);

// Judges a class of a file as if it were scripted and given to the TorchScript exporter. False if
// the file has no such model.
bool check_scripted_class(Verdict *verdict, const char *path, Str class_name);
