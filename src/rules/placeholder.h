// The {name} placeholders of messages. Any other brace is text, so Python needs no escaping.
#pragma once

#include "base/str.h"

// The name, if `text` starts with a placeholder; else empty.
static inline Str placeholder_at(const char *text) {
    size_t size = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_") : 0;
    return (Str){text + 1, size && text[size + 1] == '}' ? size : 0};
}
