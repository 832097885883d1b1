// A libFuzzer target for exportlint.lock, with the sources that it is about.
#include "read/detect/detect.h"
#include "reconcile/reconcile.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

// input := lock ("\n=== " name "\n" source)*
int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Str mark = STR("\n=== ");
    Arena arena = {0};
    Str rest = {(const char *)data, size}, lock = str_take(rest, str_find(rest, mark));
    Project project = open_project(&arena, "/nonexistent", LOCK_NAME, (PathMaps){0});
    for (rest = str_drop(rest, lock.size); rest.size;) {
        rest = str_drop(rest, mark.size);
        const char *name = str_copy(&arena, str_split(&rest, '\n'));
        Str text = str_take(rest, str_find(rest, mark));
        Input source = source_read(&arena, name, text);
        if (source.file)
            overlay_source(&project, source.file);
        rest = str_drop(rest, text.size);
    }
    Input input = read_input(&arena, LOCK_NAME, lock);
    if (input.lock)
        check_input(&arena, &input, (Request){.given = {.opset = size % 2 ? 0 : 11}}, &project);
    arena_free(&arena);
    return 0;
}
