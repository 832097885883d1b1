// The values that the command line and the configuration both take.
// Each function returns what the text should have been, or NULL.
#pragma once

#include "ir/setup.h"

const char *parse_torch(const char *text, Setup *setup);
const char *parse_exporter(const char *text, Setup *setup);
const char *parse_opset(const char *text, Setup *setup);
const char *parse_runtime(const char *text, bool *is_named, Release *release);
