#include "read/program/program.h"

bool program_read_archive(Arena *arena, Zip *zip, Input *input) {
    (void)arena;
    (void)zip;
    (void)input;
    return false;
}
void program_read_json(Arena *arena, const json_t *program, Input *input) {
    (void)arena;
    (void)program;
    (void)input;
}
void printed_read(Arena *arena, Input *input) {
    (void)arena;
    (void)input;
}
