#include "cli/server/server.h"
#include "report/write/write.h"

const char *uri_for(Arena *arena, const Server *server, const char *path) {
    const Document *document = find_document(server->workspace.documents, path);
    if (document)
        return str_copy(arena, str_from(document->uri));
    const char *below = path_below(server->workspace.folder, path);
    return path_to_uri(arena, below ? path_join(arena, server->client_folder, below) : path);
}

json_t *place_range(const Place *place) {
    if (!place->line)
        return range_object((Position){1, 1}, (Position){1, 1});
    return range_object((Position){place->line, place->first_column},
                        (Position){place->line, place->end_column});
}

// The lines of the text report. Editors show the first beside the code, and the rest on request.
static const char *message_of(Arena *arena, const Result *result) {
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < result->statements.count; i++) {
        const Statement *statement = &result->statements.items[i];
        buf_printf(&text, "%s%s", i ? "\nalso: " : "", statement->text);
        if (statement->inside)
            buf_printf(&text, "\ninside: %s", statement->inside);
        for (uint32_t j = 0; j < statement->notes.count; j++)
            buf_printf(&text, "\nnote: %s", statement->notes.items[j]);
        Strings help = new_help(arena, result, i);
        for (uint32_t j = 0; j < help.count; j++)
            buf_printf(&text, "\nhelp: %s", help.items[j]);
    }
    if (result->remark)
        buf_printf(&text, "\nnote: %s", result->remark);
    return valid_utf8(arena, buf_str(&text));
}

static json_t *related_information(Arena *arena, const Server *server, const Result *result) {
    json_t *steps = result->flow.count > 1 ? json_array() : NULL;
    for (uint32_t i = 0; steps && i < result->flow.count; i++) {
        const FlowStep *step = &result->flow.items[i];
        json_array_append_new(steps, json_pack("{s{ss so} ss}", "location", "uri",
                                               uri_for(arena, server, step->place.path), "range",
                                               place_range(&step->place), "message", step->what));
    }
    return steps;
}

json_t *diagnostic_object(Arena *arena, const Server *server, const Result *result) {
    static const int severities[] = {[LEVEL_ERROR] = 1, [LEVEL_WARNING] = 2, [LEVEL_NOTE] = 3};
    return json_pack("{so si ss ss ss so*}", "range", place_range(&result->place), "severity",
                     severities[result->level], "code", result->rule->id, "source", "exportlint",
                     "message", message_of(arena, result), "relatedInformation",
                     related_information(arena, server, result));
}

// The results of one file.
typedef struct {
    Result **items;
    uint32_t count;
} FileResults;

// Far cheaper than the JSON, which most files do not need again.
static uint64_t hash_of_results(Arena *arena, FileResults results) {
    Buf all = {.arena = arena};
    for (uint32_t i = 0; i < results.count; i++) {
        const Result *result = results.items[i];
        const Place *place = &result->place;
        buf_printf(&all, "%u %u %u %d %s %s\n", place->line, place->first_column, place->end_column,
                   result->level, result->rule->id, message_of(arena, result));
        for (uint32_t j = 0; j < result->flow.count; j++)
            buf_printf(&all, "%u ", result->flow.items[j].place.line);
    }
    return str_hash(buf_str(&all));
}

static void send_diagnostics(Arena *arena, Server *server, const char *uri, Document *document,
                             FileResults results) {
    json_t *diagnostics = json_array();
    for (uint32_t i = 0; i < results.count; i++)
        json_array_append_new(diagnostics, diagnostic_object(arena, server, results.items[i]));
    send_notification(&server->transport, "textDocument/publishDiagnostics",
                      json_pack("{ss so* so}", "uri", uri, "version",
                                document ? json_integer(document->version) : NULL, "diagnostics",
                                diagnostics));
    if (document)
        document->awaits_reply = false;
}

void show_error(Server *server, const char *text) {
    enum { MESSAGE_TYPE_ERROR = 1 };
    send_notification(
        &server->transport, "window/showMessage",
        json_pack("{si ss+}", "type", MESSAGE_TYPE_ERROR, "message", "exportlint: ", text));
}

// What a broken configuration or lock covers is not checked, and that silence must be explained.
static void show_failures(Arena *arena, Server *server) {
    enum { MOST_SHOWN = 3 };
    const Listing *listing = server->workspace.listing;
    Strings failures = {0};
    for (uint32_t i = 0; i <= listing->inputs.count; i++) {
        const Report *report = i ? &listing->inputs.items[i - 1].report : &listing->session.report;
        for (uint32_t j = 0; j < report->failures.count; j++)
            vec_push(arena, &failures, report->failures.items[j]);
    }
    const char *text = printable(arena, str_from(join(arena, failures, MOST_SHOWN)));
    uint64_t hash = str_hash(str_from(text));
    if (*text && hash != server->failures_hash)
        show_error(server, format(arena, "some files are not checked: %s", text));
    server->failures_hash = hash;
}

static FileResults take_file(FileResults *rest) {
    FileResults file = {rest->items, 1};
    while (file.count < rest->count &&
           equals(rest->items[file.count]->place.path, file.items[0]->place.path))
        file.count++;
    *rest = (FileResults){rest->items + file.count, rest->count - file.count};
    return file;
}

// The diagnostics that one URI should have.
typedef struct {
    const char *uri;
    Document *document; // NULL if it is not open.
    FileResults results;
} Delivery;
typedef Vec(Delivery) Deliveries;

// One for each closed file that has results, and one for each open document.
static Deliveries plan_deliveries(Arena *arena, const Server *server) {
    const Workspace *workspace = &server->workspace;
    Report report = current_results(editor_project(arena, workspace), workspace, NULL);
    Deliveries all = {0};
    Map by_path = {0};
    for (FileResults rest = {report.results.items, report.results.count}; rest.count;) {
        FileResults *results = arena_new(arena, FileResults);
        *results = take_file(&rest);
        const char *path = results->items[0]->place.path;
        map_put(arena, &by_path, str_from(path), results);
        if (!find_document(workspace->documents, path))
            vec_push(arena, &all, ((Delivery){uri_for(arena, server, path), NULL, *results}));
    }
    for (Document *open = workspace->documents; open; open = open->next) {
        const FileResults *results = map_get(&by_path, str_from(open->path));
        vec_push(arena, &all, ((Delivery){open->uri, open, results ? *results : (FileResults){0}}));
    }
    return all;
}

// This comes first. An editor escapes a URI in its own way, so a file's URI changes when it is
// opened or closed, but to the editor the two are one.
static void clear_other_uris(Arena *arena, Server *server, Deliveries deliveries) {
    Map staying = {0};
    for (uint32_t i = 0; i < deliveries.count; i++)
        map_add(arena, &staying, str_from(deliveries.items[i].uri));
    for (uint32_t i = 0; i < server->sent.count; i++)
        if (!map_get(&staying, str_from(server->sent.items[i].uri)))
            send_diagnostics(arena, server, server->sent.items[i].uri, NULL, (FileResults){0});
}

void publish_diagnostics(Server *server) {
    Workspace *workspace = &server->workspace;
    Arena scratch = {0}, old_arena = server->sent_arena;
    Deliveries deliveries = plan_deliveries(&scratch, server);
    clear_other_uris(&scratch, server, deliveries);
    Map earlier = {0};
    for (uint32_t i = 0; i < server->sent.count; i++)
        map_put(&scratch, &earlier, str_from(server->sent.items[i].uri), &server->sent.items[i]);

    server->sent_arena = (Arena){0};
    server->sent = (SentFiles){0};
    for (uint32_t i = 0; i < deliveries.count; i++) {
        Delivery next = deliveries.items[i];
        uint64_t hash = hash_of_results(&scratch, next.results);
        const SentFile *before = map_get(&earlier, str_from(next.uri));
        bool has_changed = before ? before->hash != hash : next.results.count > 0;
        if (has_changed || (next.document && next.document->awaits_reply))
            send_diagnostics(&scratch, server, next.uri, next.document, next.results);
        if (next.results.count)
            vec_push(&server->sent_arena, &server->sent,
                     ((SentFile){str_copy(&server->sent_arena, str_from(next.uri)), hash}));
    }

    show_failures(&scratch, server);
    workspace->has_news = false;
    arena_free(&old_arena);
    arena_free(&scratch);
}
