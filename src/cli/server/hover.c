#include "cli/server/server.h"
#include "report/write/write.h"

static json_t *explanation(Arena *arena, const Server *server, const Rule *rule, json_t *range) {
    Buf text = {.arena = arena};
    if (server->reads_markdown)
        buf_printf(&text, "**%s**: %s\n\n%s", rule->id, rule->summary, rule_markdown(arena, rule));
    else
        write_rule_page(&text, rule);
    return json_pack("{s{ss ss} so}", "contents", "kind",
                     server->reads_markdown ? "markdown" : "plaintext", "value",
                     valid_utf8(arena, buf_str(&text)), "range", range);
}

// A comment that ignores a rule is all that is left of its finding.
static json_t *explain_ignored_rule(Project *project, const Server *server, const Source *source,
                                    Position cursor) {
    Arena *arena = project->arena;
    Str line = source_line(source, cursor.line);
    Strings ignored = suppression_in(arena, line).rules;
    Str comment = str_drop(line, str_find(line, STR("exportlint:")));
    for (uint32_t i = 0; i < ignored.count; i++) {
        const Rule *rule = find_rule(ignored.items[i]);
        if (!rule)
            continue;
        Str name = str_drop(comment, str_find(comment, str_from(rule->id)));
        Position from = {cursor.line,
                         (uint32_t)utf16_length(str_between(line.data, name.data)) + 1};
        Position to = {cursor.line, from.column + (uint32_t)strlen(rule->id)};
        if (from.column <= cursor.column && cursor.column <= to.column)
            return explanation(arena, server, rule, range_object(from, to));
    }
    return NULL;
}

// Of several findings under the cursor, the one that marks the least is meant.
json_t *hover(Arena *arena, Server *server, const char *path, const json_t *parameters) {
    Project *project = editor_project(arena, &server->workspace);
    Report report = current_results(project, &server->workspace, path);
    Position cursor = read_position(json_at(parameters, "position"));
    const Result *meant = NULL;
    uint32_t least = UINT32_MAX;
    for (uint32_t i = 0; i < report.results.count; i++) {
        const Place *place = &report.results.items[i]->place;
        bool is_under = place->line == cursor.line && place->first_column <= cursor.column &&
                        cursor.column <= place->end_column;
        if (is_under && place->end_column - place->first_column < least) {
            least = place->end_column - place->first_column;
            meant = report.results.items[i];
        }
    }
    if (meant)
        return explanation(arena, server, meant->rule, place_range(&meant->place));
    const Source *source = open_source(project, path);
    return source ? explain_ignored_rule(project, server, source, cursor) : NULL;
}
