#include "../tests/unit/unit.h"
#include "report/write/write.h"
#include "unit.h"

static Edit edit(const Source *source, size_t start, size_t end, const char *text) {
    return (Edit){{source, 1, {source->text.data + start, end - start}}, text};
}

#define FIX(...)                                                                                   \
    make_fix(*state, (Edits){(Edit[]){__VA_ARGS__}, countof(((Edit[]){__VA_ARGS__}))}, 0)

static const char *fixed(Arena *arena, const Source *source, Fix fix) {
    Buf out = {.arena = arena};
    put_fixed(&out, source->text, &fix, 0, fix.replacements.count, 0, source->text.size);
    return buf_text(&out);
}

static void edits_come_in_any_order_but_may_not_overlap(void **state) {
    const Source *s = source_from_text(*state, "a.py", STR("f(x)"));
    Fix fix = FIX(edit(s, 3, 3, ","), edit(s, 2, 3, "y"), edit(s, 2, 2, "("), edit(s, 3, 3, ")"));
    assert_string_equal(fixed(*state, s, fix), "f((y,))");
    assert_null(FIX(edit(s, 0, 3, ""), edit(s, 2, 4, "")).path);
    assert_null(FIX(edit(s, 0, 3, ""), edit(s, 1, 1, "a")).path);
}

static void a_repeated_fix_is_made_once_and_a_rival_waits(void **state) {
    const Source *s = source_from_text(*state, "a.py", STR("f(a, b, c)"));
    Fix all = {0};
    Fix wrap = FIX(edit(s, 2, 2, "("), edit(s, 3, 3, ",)"));
    Fix wider_wrap = FIX(edit(s, 2, 2, "("), edit(s, 6, 6, ")"));
    Fix drop = FIX(edit(s, 6, 9, ""));
    Fix overlapping_drop = FIX(edit(s, 5, 8, ""));
    assert_true(fix_join(*state, &all, &drop));
    assert_true(fix_join(*state, &all, &wrap));
    assert_true(fix_join(*state, &all, &wrap));
    assert_false(fix_join(*state, &all, &wider_wrap));
    assert_false(fix_join(*state, &all, &overlapping_drop));
    assert_string_equal(fixed(*state, s, all), "f((a,), b)");
}

static void new_lines_end_as_their_neighbours_do(void **state) {
    const Source *s = source_from_text(*state, "a.py", STR("a\nb\r\nc"));
    Fix fix = FIX(edit(s, 0, 0, "1\n"), edit(s, 2, 2, "2\n\r\n"), edit(s, 6, 6, "\n3"));
    assert_string_equal(fixed(*state, s, fix), "1\na\n2\r\n\r\nb\r\nc\r\n3");
}

static void positions_count_utf16_units(void **state) {
    const Source *s = source_from_text(*state, "a.py", STR("a\n\xF0\x9F\x98\x80x\n"));
    Replacement made = FIX(edit(s, 6, 8, "")).replacements.items[0];
    assert_true(made.from.line == 2 && made.from.column == 3);
    assert_true(made.to.line == 3 && made.to.column == 1);
}

static void a_diff_has_hunks_with_context(void **state) {
    const Source *s = source_from_text(*state, "a b.py", STR("1\n2\n3\n4\n5\n6\n7\n8\n9\nA\nB\nC"));
    Fix fix = FIX(edit(s, 2, 4, ""), edit(s, 22, 22, "x"), edit(s, 23, 23, "\ny\n"));
    Buf out = {.arena = *state};
    write_diff(&out, &fix, s->text, 0);
    assert_string_equal(buf_text(&out), "--- a/a b.py\t\n+++ b/a b.py\t\n"
                                        "@@ -1,5 +1,4 @@\n 1\n-2\n 3\n 4\n 5\n"
                                        "@@ -9,4 +8,5 @@\n 9\n A\n B\n-C\n"
                                        "\\ No newline at end of file\n+xC\n+y\n");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(edits_come_in_any_order_but_may_not_overlap),
        TEST(a_repeated_fix_is_made_once_and_a_rival_waits),
        TEST(new_lines_end_as_their_neighbours_do),
        TEST(positions_count_utf16_units),
        TEST(a_diff_has_hunks_with_context),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
