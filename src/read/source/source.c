#include "read/source/source.h"

#include <ctype.h>

// PEP 263: a comment on one of the first two lines, with "coding:" or "coding=" and a name.
static Str declared_encoding(Str bytes) {
    for (int number = 1; number <= 2; number++) {
        Str line = str_trim(str_split(&bytes, '\n'));
        if (line.size && *line.data != '#')
            break;
        for (size_t at; (at = str_find(line, STR("coding"))) != STR_NOT_FOUND;) {
            line = str_drop(line, at + strlen("coding"));
            Str name = str_trim(str_drop(line, 1));
            size_t size = 0;
            while (size < name.size &&
                   (is_word(name.data[size]) || is_any_of(name.data[size], "-.")))
                size++;
            if (size && is_any_of(*line.data, ":="))
                return str_take(name, size);
        }
    }
    return STR("");
}

const char *source_encoding(Arena *arena, Str bytes) {
    // Where iconv has another name than Python. Its own SHIFT-JIS reads a backslash as a yen sign.
    static const struct {
        const char *python_names, *iconv_name;
    } aliases[] = {
        {"latin latin-1 iso-latin-1 iso8859", "ISO-8859-1"},
        {"shift-jis shiftjis sjis s-jis ms932 mskanji ms-kanji", "CP932"},
        {"mac-roman macroman", "MACINTOSH"},
    };
    char *name = str_copy(arena, declared_encoding(bytes));
    for (char *at = name; *at; at++)
        *at = (char)(*at == '_' ? '-' : tolower((unsigned char)*at));
    if (!*name || starts_with(name, "utf-8") || is_one_of(str_from(name), "utf8 utf u8") ||
        ascii_run(bytes) == bytes.size)
        return NULL;
    for (size_t i = 0; i < countof(aliases); i++)
        if (is_one_of(str_from(name), aliases[i].python_names))
            return aliases[i].iconv_name;
    return starts_with(name, "latin-1-") || starts_with(name, "iso-8859-1-") ? "ISO-8859-1" : name;
}

static Damage decode_source(Arena *arena, Str bytes, Str *text) {
    const char *encoding = source_encoding(arena, bytes);
    Buf decoded = {.arena = arena};
    Str rest = bytes;
    if (encoding && !transcode(&decoded, encoding, "UTF-8", &rest))
        return (Damage){format(arena, "byte %zu cannot be read as %s, which its coding line names",
                               bytes.size - rest.size, str_copy(arena, declared_encoding(bytes)))};
    *text = decode_text(arena, encoding ? buf_str(&decoded) : bytes);
    return (Damage){0};
}

Input source_read(Arena *arena, const char *path, Str bytes) {
    bool is_notebook = path_has_extension(path, "ipynb"); // Its pictures make it large.
    uint64_t limit = is_notebook ? LIMIT_NOTEBOOK_MIB : LIMIT_SOURCE_MIB;
    if (bytes.size >> 20 >= limit)
        return (Input){.kind = INPUT_DAMAGED_SOURCE,
                       .damage = {format(arena, "it is over the limit of %s MiB",
                                         format_grouped(arena, limit))}};
    PythonFile *file = arena_new(arena, PythonFile);
    *file = (PythonFile){path, STR("")};
    Input input = {.file = file, .damage = decode_source(arena, bytes, &file->text)};
    input.text = file->text;
    if (is_notebook && !input.damage.cause) {
        input.damage = notebook_read(arena, file);
    } else {
        file->code = file->text;
        vec_push(arena, &file->cells, file->code);
    }
    if (input.damage.cause) {
        input.kind = INPUT_DAMAGED_SOURCE;
        input.file = NULL;
    }
    return input;
}

Str file_text_of(const PythonFile *file, Str code) {
    if (!file->offsets)
        return code;
    const uint32_t *start = file->offsets + (code.data - file->code.data);
    return (Str){file->text.data + start[0], start[code.size] - start[0]};
}

const char *file_spelling(Arena *arena, const PythonFile *file, const char *code) {
    Buf spelling = {.arena = arena};
    for (; *code; code++) {
        bool is_escaped = file->offsets && is_any_of(*code, "\"\\\n");
        if (is_escaped)
            buf_putc(&spelling, '\\');
        buf_putc(&spelling, (char)(is_escaped && *code == '\n' ? 'n' : *code));
    }
    return buf_text(&spelling);
}

const char *code_at(const PythonFile *file, const char *text) {
    if (!file->offsets)
        return text;
    size_t low = 0;
    for (size_t high = file->code.size; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (file->text.data + file->offsets[middle] < text)
            low = middle + 1;
        else
            high = middle;
    }
    return file->code.data + low;
}
