#include "read/archive/archive.h"

void archive_read(Arena *arena, Zip *zip, Input *input) {
    (void)arena;
    if (zip_find(zip, "data.pkl"))
        input->kind = INPUT_CHECKPOINT;
}
