#include "base/unicode.h"

static bool is_surrogate(uint32_t unit) { return unit >= 0xD800 && unit <= 0xDFFF; }

uint32_t utf8_next(Str *text) {
    static const uint32_t smallest[] = {0, 0, 0x80, 0x800, 0x10000};
    Str bytes = *text;
    uint32_t lead = (unsigned char)bytes.data[0];
    *text = str_drop(bytes, 1);
    if (lead < 0x80)
        return lead;
    size_t size = 2U + (lead >= 0xE0) + (lead >= 0xF0);
    if (lead < 0xC0 || lead > 0xF4 || size > bytes.size)
        return UNICODE_REPLACEMENT;
    uint32_t character = lead & (0x7FU >> size);
    for (size_t i = 1; i < size; i++) {
        if (!is_continuation(bytes.data[i]))
            return UNICODE_REPLACEMENT;
        character = character << 6 | ((unsigned char)bytes.data[i] & 0x3F);
    }
    if (character < smallest[size] || character > 0x10FFFF || is_surrogate(character))
        return UNICODE_REPLACEMENT;
    *text = str_drop(bytes, size);
    return character;
}

void utf8_append(Buf *buf, uint32_t character) {
    static const uint32_t leads[] = {0, 0xC0, 0xE0, 0xF0};
    int extra = (character >= 0x80) + (character >= 0x800) + (character >= 0x10000);
    buf_putc(buf, (char)(leads[extra] | character >> 6 * extra));
    while (extra--)
        buf_putc(buf, (char)(0x80 | (character >> 6 * extra & 0x3F)));
}

static uint32_t utf16_unit(Str bytes, size_t at, bool big_endian) {
    const unsigned char *pair = (const unsigned char *)bytes.data + at;
    return (uint32_t)pair[!big_endian] << 8 | pair[big_endian];
}

static Str from_utf16(Arena *arena, Str bytes, bool big_endian) {
    Buf text = {.arena = arena};
    for (size_t at = 0; at + 1 < bytes.size; at += 2) {
        uint32_t character = utf16_unit(bytes, at, big_endian);
        uint32_t next = at + 3 < bytes.size ? utf16_unit(bytes, at + 2, big_endian) : 0;
        if ((character & 0xFC00) == 0xD800 && (next & 0xFC00) == 0xDC00) {
            character = 0x10000 + ((character & 0x3FF) << 10 | (next & 0x3FF));
            at += 2;
        }
        utf8_append(&text, is_surrogate(character) ? UNICODE_REPLACEMENT : character);
    }
    return buf_str(&text);
}

static bool starts_with_ascii_units(Str bytes, bool big_endian) {
    enum { SAMPLE = 16 };
    for (size_t at = 0; at < SAMPLE && bytes.size >= SAMPLE; at += 2) {
        uint32_t unit = utf16_unit(bytes, at, big_endian);
        if (unit < '\t' || unit > '~')
            return false;
    }
    return bytes.size >= SAMPLE;
}

// Python takes CR alone for a line end too.
static Str with_line_feeds(Arena *arena, Str text) {
    if (str_contains(text, STR("\n")) || !str_contains(text, STR("\r")))
        return text;
    char *copy = arena_array(arena, char, text.size);
    for (size_t i = 0; i < text.size; i++)
        copy[i] = (char)(text.data[i] == '\r' ? '\n' : text.data[i]);
    return (Str){copy, text.size};
}

Str decode_text(Arena *arena, Str bytes) {
    bool big_endian = str_starts_with(bytes, STR("\xFE\xFF"));
    if (big_endian || str_starts_with(bytes, STR("\xFF\xFE")))
        bytes = from_utf16(arena, bytes, big_endian);
    else if (starts_with_ascii_units(bytes, false) || starts_with_ascii_units(bytes, true))
        bytes = from_utf16(arena, bytes, bytes.data[0] == '\0');
    size_t mark = str_starts_with(bytes, STR("\xEF\xBB\xBF")) ? 3 : 0;
    return with_line_feeds(arena, str_drop(bytes, mark));
}

size_t ascii_run(Str text) {
    uint64_t words[4];
    size_t size = 0;
    for (; size + sizeof words <= text.size; size += sizeof words) {
        memcpy(words, text.data + size, sizeof words);
        if ((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U)
            break;
    }
    while (size < text.size && !(text.data[size] & 0x80))
        size++;
    return size;
}

size_t utf16_length(Str text) {
    size_t units = 0;
    while (text.size) {
        size_t plain = ascii_run(text);
        text = str_drop(text, plain);
        units += plain + (!text.size ? 0 : utf8_next(&text) >= 0x10000 ? 2 : 1);
    }
    return units;
}

static bool is_control(uint32_t c) { return c < 0x20 || (c >= 0x7F && c <= 0x9F); }

// Line separators, and the marks that reorder what a terminal shows.
static bool changes_layout(uint32_t c) {
    return c == 0x61C || c == 0x200E || c == 0x200F || (c >= 0x2028 && c <= 0x202E) ||
           (c >= 0x2066 && c <= 0x2069);
}

const char *printable(Arena *arena, Str text) {
    Buf safe = {.arena = arena};
    while (text.size) {
        uint32_t character = utf8_next(&text);
        if (is_control(character))
            buf_printf(&safe, "\\x%02x", character);
        else if (changes_layout(character))
            buf_printf(&safe, "\\u%04x", character);
        else
            utf8_append(&safe, character);
    }
    return buf_text(&safe);
}

const char *valid_utf8(Arena *arena, Str text) {
    Buf valid = {.arena = arena};
    while (text.size) {
        uint32_t character = utf8_next(&text);
        utf8_append(&valid, character ? character : UNICODE_REPLACEMENT);
    }
    return buf_text(&valid);
}

// The main blocks only. wcwidth() would make the output depend on the locale.
static size_t character_width(uint32_t c) {
    if ((c >= 0x300 && c <= 0x36F) || (c >= 0x200B && c <= 0x200D) || (c >= 0xFE00 && c <= 0xFE0F))
        return 0;
    bool wide = (c >= 0x1100 && c <= 0x115F) || (c >= 0x2E80 && c <= 0xA4CF) ||
                (c >= 0xAC00 && c <= 0xD7A3) || (c >= 0xF900 && c <= 0xFAFF) ||
                (c >= 0xFF00 && c <= 0xFF60) || (c >= 0x1F300 && c <= 0x3FFFD);
    return wide ? 2 : 1;
}

size_t display_width(Str text) {
    size_t width = 0;
    while (text.size)
        width += character_width(utf8_next(&text));
    return width;
}

const char *abbreviate(Arena *arena, Str text, size_t most) {
    if (text.size <= most)
        return valid_utf8(arena, text);
    while (most > 0 && is_continuation(text.data[most]))
        most--;
    return format(arena, "%s...", valid_utf8(arena, str_take(text, most)));
}
