// cmocka, with an arena as each test's state.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "project/project.h"

static inline int open_arena(void **state) {
    *state = test_calloc(1, sizeof(Arena));
    return 0;
}

static inline int close_arena(void **state) {
    arena_free(*state);
    test_free(*state);
    return 0;
}

#define TEST(function) cmocka_unit_test_setup_teardown(function, open_arena, close_arena)
#define assert_slice(slice, expected) assert_string_equal(str_copy(*state, slice), expected)

// A file that is not on the disk.
static inline const Source *source_from_text(Arena *arena, const char *path, Str text) {
    Project project = open_project(arena, "/project", "-", (PathMaps){0});
    return overlay_source(&project, source_read(arena, path, text).file);
}
