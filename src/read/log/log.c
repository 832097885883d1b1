#include "read/log/log.h"

#include "read/program/program.h"
#include "read/torchscript/parser.h"

void log_read(Arena *arena, Input *input) {
    torchscript_read(arena, input);
    printed_read(arena, input);
}
