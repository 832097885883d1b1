#include "base/base.h"

#include <errno.h>
#include <iconv.h>
#include <utf8proc.h>

uint32_t utf8_next(Str *text) {
    utf8proc_int32_t character = 0;
    utf8proc_ssize_t size = utf8proc_iterate((const utf8proc_uint8_t *)text->data,
                                             (utf8proc_ssize_t)text->size, &character);
    *text = str_drop(*text, size > 0 ? (size_t)size : 1);
    return size > 0 ? (uint32_t)character : UNICODE_REPLACEMENT;
}

void utf8_append(Buf *buf, uint32_t character) {
    char bytes[4];
    utf8proc_ssize_t size =
        utf8proc_encode_char((utf8proc_int32_t)character, (utf8proc_uint8_t *)bytes);
    buf_add(buf, (Str){bytes, (size_t)size});
}

bool transcode(Buf *out, const char *from, const char *to, Str *bytes) {
    iconv_t converter = iconv_open(to, from);
    if (converter == (iconv_t)-1) // NOLINT(performance-no-int-to-ptr): iconv's own sentinel
        return false;
    for (bool has_more = true; has_more;) {
        char chunk[4096];
        char *end = chunk;
        size_t room = sizeof chunk;
        has_more = iconv(converter, (char **)&bytes->data, &bytes->size, &end, &room) == SIZE_MAX &&
                   errno == E2BIG;
        buf_add(out, str_between(chunk, end));
    }
    iconv_close(converter);
    return !bytes->size;
}

// A log may be cut in the middle of a character, and the rest of it is still worth reading.
static Str from_utf16(Arena *arena, Str bytes, bool big_endian) {
    Buf text = {.arena = arena};
    while (!transcode(&text, big_endian ? "UTF-16BE" : "UTF-16LE", "UTF-8", &bytes)) {
        if (bytes.size >= 2)
            utf8_append(&text, UNICODE_REPLACEMENT);
        bytes = str_drop(bytes, 2);
    }
    return buf_str(&text);
}

static bool starts_with_ascii_units(Str bytes, bool big_endian) {
    enum { SAMPLE = 16 };
    for (size_t at = 0; at < SAMPLE && bytes.size >= SAMPLE; at += 2) {
        char low = bytes.data[at + big_endian];
        if (bytes.data[at + !big_endian] || low < '\t' || low > '~')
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

void put_inert(Buf *out, Str text) {
    for (size_t at; (at = str_find(text, STR("##["))) != STR_NOT_FOUND;) {
        buf_add(out, str_take(text, at));
        buf_puts(out, "##\\x5b");
        text = str_drop(text, at + strlen("##["));
    }
    buf_add(out, text);
}

const char *valid_utf8(Arena *arena, Str text) {
    Buf valid = {.arena = arena};
    while (text.size) {
        uint32_t character = utf8_next(&text);
        utf8_append(&valid, character ? character : UNICODE_REPLACEMENT);
    }
    return buf_text(&valid);
}

size_t display_width(Str text) {
    size_t width = 0;
    while (text.size)
        width += (size_t)utf8proc_charwidth((utf8proc_int32_t)utf8_next(&text));
    return width;
}

const char *abbreviate(Arena *arena, Str text, size_t most) {
    if (text.size <= most)
        return valid_utf8(arena, text);
    while (most > 0 && is_continuation(text.data[most]))
        most--;
    return format(arena, "%s...", valid_utf8(arena, str_take(text, most)));
}
