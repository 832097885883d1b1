// From the name that PyTorch records for a class to the user's file that defines it.
#pragma once

#include "read/sources.h"

// The name is qualified, as "__torch__.nets.unet.Up" is. NULL if the file is not here.
const Source *find_class_source(SourceFinder *finder, Str qualified);
