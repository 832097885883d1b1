#include "read/record/record.h"

bool record_read(Arena *arena, Input *input) {
    (void)arena;
    (void)input;
    return false;
}
