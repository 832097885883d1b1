#include "ir/ir.h"

bool split_frame(Str text, char before_line, Str after_line, FrameText *parts) {
    parts->function = str_after_last(text, ' ');
    Str place = str_take(text, text.size - parts->function.size);
    if (!str_ends_with(place, after_line))
        return false;
    place.size -= after_line.size;
    Str digits = str_after_last(place, before_line);
    if (digits.size == place.size)
        return false;
    parts->file = str_take(place, place.size - digits.size - 1);
    return str_to_int(digits, &parts->line) && parts->line >= 0 && parts->line <= INT32_MAX;
}

Stack join_stacks(Arena *arena, Stack inner, Stack outer) {
    Stack joined = {0};
    for (uint32_t i = 0; i < inner.count + outer.count; i++)
        vec_push(arena, &joined, i < inner.count ? inner.items[i] : outer.items[i - inner.count]);
    return joined;
}
