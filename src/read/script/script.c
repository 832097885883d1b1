#include "read/script/script.h"

Input script_read(Arena *arena, const char *path, Str bytes) {
    (void)arena;
    (void)path;
    return (Input){.text = bytes};
}
