#include "../tests/unit/unit.h"
#include "unit.h"

#include <stdlib.h>

static void arena_memory_is_zeroed_aligned_and_apart(void **state) {
    for (size_t size = 0; size < 100000; size = size * 3 / 2 + 1) {
        char *bytes = arena_alloc(*state, size, 1);
        assert_int_equal((uintptr_t)bytes % 8, 0);
        for (size_t i = 0; i < size; i++)
            assert_int_equal(bytes[i], 0);
        memset(bytes, 1, size);
    }
}

static void an_arena_gives_zeroed_memory_after_a_reset_too(void **state) {
    enum { SIZE = 1000 };
    static const char zeroes[SIZE];
    const int counts[] = {1, 110000, 10, 110000}; // The larger takes more than is kept.
    for (size_t round = 0; round < countof(counts); round++, arena_reset(*state)) {
        for (int i = 0; i < counts[round]; i++) {
            char *bytes = arena_alloc(*state, SIZE, 1);
            assert_int_equal(memcmp(bytes, zeroes, SIZE), 0);
            memset(bytes, 1, SIZE);
        }
    }
}

static void bytes_are_counted_at_any_length(void **state) {
    Buf text = {.arena = *state};
    for (size_t count = 0; count < 40; count++, buf_puts(&text, count % 9 ? "\n" : "\x8a\n"))
        assert_int_equal(str_count(buf_str(&text), '\n'), count);
}

static void a_buffer_may_print_its_own_text(void **state) {
    Buf text = {.arena = *state};
    buf_putc(&text, 'a');
    for (size_t size = 2; size < 2000; size *= 2) {
        buf_printf(&text, "%s", buf_text(&text));
        assert_int_equal(strspn(format(*state, "%s.", buf_text(&text)), "a"), size);
    }
}

static void vec_may_push_its_own_item(void **state) {
    Vec(int) numbers = {0};
    vec_push(*state, &numbers, 0);
    for (int i = 0; i < 100; i++)
        vec_push(*state, &numbers, vec_last(numbers) + 1);
    assert_int_equal(numbers.count, 101);
    assert_int_equal(vec_last(numbers), 100);
}

static void map_keeps_every_key_as_it_grows(void **state) {
    Map map = {0};
    int values[1000];
    assert_null(map_get(&map, STR("0")));
    for (int i = 0; i < 2000; i++)
        map_put(*state, &map, str_from(format(*state, "%d", i % 1000)), &values[i % 1000]);
    for (int i = 0; i < 1000; i++)
        assert_ptr_equal(map_get(&map, str_from(format(*state, "%d", i))), &values[i]);
    assert_int_equal(map.count, 1000);
    assert_null(map_get(&map, STR("")));
}

static void integers_parse_whole_or_not_at_all(void **state) {
    (void)state;
    int64_t number = 0;
    assert_true(str_to_int(STR("-9223372036854775808"), &number) && number == INT64_MIN);
    assert_false(str_to_int(STR("9223372036854775808"), &number));
    assert_false(str_to_int(STR("1."), &number));
    assert_false(str_to_int(STR("-"), &number));
}

static void word_lists_match_whole_words(void **state) {
    (void)state;
    assert_true(is_one_of(STR("add"), "addmm add"));
    assert_false(is_one_of(STR("add"), "addmm padd"));
    assert_false(is_one_of(STR(""), "a b"));
}

// Two letters, so that near misses abound. The needle's sizes span each way of searching.
static void find_agrees_with_memmem(void **state) {
    unsigned seed = 1;
    for (int round = 0; round < 20000; round++) {
        size_t size = 1 + (size_t)(round % 150);
        char *letters = arena_alloc(*state, size, 1);
        for (size_t i = 0; i < size; i++)
            letters[i] = rand_r(&seed) % 8 ? 'a' : '\xe9';
        Str needle = str_drop((Str){letters, size}, (size_t)rand_r(&seed) % size);
        needle = str_take(needle, 1 + (size_t)rand_r(&seed) % 80);
        Str text = str_drop((Str){letters, size}, (size_t)rand_r(&seed) % size);
        const char *found = memmem(text.data, text.size, needle.data, needle.size);
        assert_int_equal(str_find(text, needle),
                         found ? (size_t)(found - text.data) : STR_NOT_FOUND);
    }
}

static void the_hash_never_changes(void **state) {
    (void)state;
    assert_true(str_hash(STR("a")) == 0xaf63dc4c8601ec8cU);
}

static void numbers_read_well(void **state) {
    assert_string_equal(format_grouped(*state, 2000001003), "2,000,001,003");
    assert_string_equal(format_bytes(*state, 1), "1 byte");
    assert_string_equal(format_bytes(*state, 3U << 29), "1.50 GiB");
}

static void every_character_survives_utf8(void **state) {
    Buf all = {.arena = *state};
    for (uint32_t c = 0; c <= 0x10FFFF; c = c == 0xD7FF ? 0xE000 : c + 1)
        utf8_append(&all, c);
    Str rest = buf_str(&all);
    for (uint32_t c = 0; c <= 0x10FFFF; c = c == 0xD7FF ? 0xE000 : c + 1)
        assert_int_equal(utf8_next(&rest), c);
}

static void bad_utf8_is_replaced(void **state) {
    const char *overlong_surrogate_cut = "\xC0\x80\xED\xA0\x80\xE2\x82";
    const char *valid = valid_utf8(*state, str_from(overlong_surrogate_cut));
    assert_int_equal(strlen(valid), strlen(overlong_surrogate_cut) * strlen("\uFFFD"));
    assert_string_equal(abbreviate(*state, STR("aéb"), 2), "a...");
}

static void utf16_pairs_are_joined(void **state) {
    assert_slice(decode_text(*state, STR("\xFF\xFE\x3D\xD8\x00\xDE\x00\xD8")), "😀\uFFFD");
    assert_int_equal(utf16_length(STR("a😀é")), 4);
    assert_int_equal(display_width(STR("a漢e\u0301")), 4);
}

static void paths(void **state) {
    assert_string_equal(path_normalize(*state, "a//./b/../../../c/"), "../c");
    assert_string_equal(path_join(*state, "/a", "/b"), "/b");
    assert_string_equal(path_join(*state, "/a/bc", "../../d/./e/.."), "/d");
    assert_string_equal(path_join(*state, "..", "../a"), "../../a");
    assert_string_equal(path_parent(*state, "a"), ".");
    assert_string_equal(path_parent(*state, "/a"), "/");
    assert_string_equal(path_parent(*state, "/"), "/..");
    assert_string_equal(path_below("/a", "/a/b"), "b");
    assert_null(path_below("/a", "/ab/c"));
    assert_string_equal(path_to_uri(*state, "/a b/c:d"), "file:///a%20b/c%3Ad");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        TEST(arena_memory_is_zeroed_aligned_and_apart),
        TEST(an_arena_gives_zeroed_memory_after_a_reset_too),
        TEST(bytes_are_counted_at_any_length),
        TEST(a_buffer_may_print_its_own_text),
        TEST(vec_may_push_its_own_item),
        TEST(map_keeps_every_key_as_it_grows),
        TEST(integers_parse_whole_or_not_at_all),
        TEST(word_lists_match_whole_words),
        TEST(find_agrees_with_memmem),
        TEST(the_hash_never_changes),
        TEST(numbers_read_well),
        TEST(every_character_survives_utf8),
        TEST(bad_utf8_is_replaced),
        TEST(utf16_pairs_are_joined),
        TEST(paths),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
