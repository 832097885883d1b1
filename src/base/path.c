#include "base/base.h"

#include <stdlib.h>
#include <strings.h>

const char *path_normalize(Arena *arena, const char *path) {
    Vec(Str) parts = {0};
    for (Str rest = str_from(path); rest.size;) {
        Str part = str_split(&rest, '/');
        bool climbs = str_equals(part, STR(".."));
        if (climbs && parts.count && !str_equals(vec_last(parts), part))
            parts.count--;
        else if (part.size && !str_equals(part, STR(".")))
            vec_push(arena, &parts, part);
    }
    Buf normal = {.arena = arena};
    for (uint32_t i = 0; i < parts.count; i++) {
        if (i > 0 || path[0] == '/')
            buf_putc(&normal, '/');
        buf_add(&normal, parts.items[i]);
    }
    if (parts.count)
        return buf_text(&normal);
    return path[0] == '/' ? "/" : ".";
}

const char *path_join(Arena *arena, const char *folder, const char *path) {
    return path_normalize(arena, path[0] == '/' ? path : format(arena, "%s/%s", folder, path));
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
