#include "base/base.h"

#include <stdlib.h>
#include <strings.h>

// The text only gets shorter, so it is rewritten where it stands.
static const char *normalize_in_place(char *path, size_t size) {
    char *start = path + (*path == '/'), *end = start;
    for (Str rest = {path, size}; rest.size;) {
        Str part = str_split(&rest, '/');
        if (!part.size || str_equals(part, STR(".")))
            continue;
        if (str_equals(part, STR("..")) && end > start) {
            Str last = str_after_last(str_between(start, end), '/');
            if (!str_equals(last, part)) {
                end -= last.size + (last.data > start);
                continue;
            }
        }
        if (end > start)
            *end++ = '/';
        if (end != part.data)
            memmove(end, part.data, part.size);
        end += part.size;
    }
    *end = '\0';
    return *path ? path : ".";
}

const char *path_normalize(Arena *arena, const char *path) {
    Str text = str_from(path);
    return normalize_in_place(str_copy(arena, text), text.size);
}

const char *path_join(Arena *arena, const char *folder, const char *path) {
    if (path[0] == '/')
        return path_normalize(arena, path);
    size_t size = strlen(folder) + 1 + strlen(path);
    char *joined = arena_array(arena, char, size + 1);
    stpcpy(stpcpy(stpcpy(joined, folder), "/"), path);
    return normalize_in_place(joined, size);
}

const char *path_parent(Arena *arena, const char *path) { return path_join(arena, path, ".."); }

bool path_has_extension(const char *path, const char *extensions) {
    const char *dot = strrchr(path, '.');
    for (Str rest = str_from(extensions); dot && rest.size;) {
        Str extension = str_split(&rest, ' ');
        if (strncasecmp(dot + 1, extension.data, extension.size) == 0 && !dot[1 + extension.size])
            return true;
    }
    return false;
}

const char *path_below(const char *folder, const char *path) {
    size_t size = equals(folder, "/") ? 0 : strlen(folder);
    return strncmp(path, folder, size) == 0 && path[size] == '/' ? path + size + 1 : NULL;
}

const char *path_portable(Arena *arena, const char *path) {
    char *copy = str_copy(arena, str_from(path));
    for (char *at = strchr(copy, '\\'); at; at = strchr(at, '\\'))
        *at = '/';
    return path_normalize(arena, copy);
}

const char *path_to_uri(Arena *arena, const char *path) {
    Buf uri = {.arena = arena};
    if (path[0] == '/')
        buf_puts(&uri, "file://");
    for (const char *at = path; *at; at++) {
        if (is_word(*at) || is_any_of(*at, "/.-~"))
            buf_putc(&uri, *at);
        else
            buf_printf(&uri, "%%%02X", (unsigned char)*at);
    }
    return buf_text(&uri);
}

const char *path_from_uri(Arena *arena, const char *relative_uri) {
    Buf path = {.arena = arena};
    for (const char *at = relative_uri; *at; at++) {
        bool is_escape = *at == '%' && at[1] && at[2];
        buf_putc(&path, (char)(is_escape ? strtol((char[]){at[1], at[2], '\0'}, NULL, 16) : *at));
        at += is_escape ? 2 : 0;
    }
    return buf_text(&path);
}

const char *shown_path(Arena *arena, const char *working_folder, const char *path) {
    const char *absolute = path_join(arena, working_folder, path);
    const char *below = path_below(working_folder, absolute);
    return below ? below : absolute;
}
