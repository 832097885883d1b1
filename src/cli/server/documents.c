#include "cli/server/server.h"

const char *path_of_uri(Arena *arena, const char *uri) {
    static const char *const prefixes[] = {"file://localhost", "file://", "file:"};
    for (size_t i = 0; uri && i < countof(prefixes); i++) {
        if (!starts_with(uri, prefixes[i]))
            continue;
        const char *path = uri + strlen(prefixes[i]);
        return *path == '/' ? path_normalize(arena, path_from_uri(arena, path)) : NULL;
    }
    return NULL;
}

// The document lives in its own arena.
Document *open_document(Document **list, const char *uri, const char *path) {
    Arena arena = {0};
    Document *document = arena_new(&arena, Document);
    *document = (Document){*list, str_copy(&arena, str_from(uri)), str_copy(&arena, str_from(path)),
                           .text = STR("")};
    document->arena = arena;
    return *list = document;
}

static void take_out(Document **list, const Document *document) {
    while (*list != document)
        list = &(*list)->next;
    *list = document->next;
}

void close_document(Document **list, Document *document) {
    take_out(list, document);
    Arena arena = document->arena;
    arena_free(&document->text_arena);
    arena_free(&arena);
}

Document *find_document(Document *list, const char *path) {
    while (list && !equals(list->path, path))
        list = list->next;
    return list;
}

Document *document_at(Document *list, const char *uri) {
    while (list && !(uri && equals(list->uri, uri)))
        list = list->next;
    return list;
}

uint32_t set_text(Document **list, Document *document, Str text) {
    Arena arena = {0};
    Buf marked = {.arena = &arena};
    if (!str_starts_with(text, STR(BYTE_ORDER_MARK)))
        buf_puts(&marked, BYTE_ORDER_MARK);
    buf_add(&marked, text);
    Str old = find_document(*list, document->path)->text;
    uint32_t line = 1;
    for (size_t i = 0; i < old.size && i < marked.size && old.data[i] == marked.data[i]; i++)
        line += old.data[i] == '\n';
    arena_free(&document->text_arena);
    document->text_arena = arena;
    document->text = buf_str(&marked);
    take_out(list, document);
    document->next = *list;
    *list = document;
    return line;
}

const Map *buffers_of(Arena *arena, const Document *list) {
    Map *buffers = arena_new(arena, Map);
    for (; list; list = list->next)
        if (!map_get(buffers, str_from(list->path)))
            map_put(arena, buffers, str_from(list->path), (void *)&list->text);
    return buffers;
}
