#include "cli/server/server.h"

typedef struct {
    Arena *arena;
    const Server *server;
    Project *project;
    const Source *source; // Of the document.
    json_t *actions;
} Offer;

static json_t *text_edit(Arena *arena, Position from, Position to, Str text) {
    return json_pack("{so ss}", "range", range_object(from, to), "newText",
                     valid_utf8(arena, text));
}

// `result` may be NULL.
static json_t *add_action(const Offer *offer, const char *kind, const char *title,
                          const Result *result, const char *path, json_t *edits) {
    json_t *diagnostics =
        result ? json_pack("[o]", diagnostic_object(offer->arena, offer->server, result)) : NULL;
    json_t *action =
        json_pack("{ss ss so* s{s{so}}}", "title", title, "kind", kind, "diagnostics", diagnostics,
                  "edit", "changes", uri_for(offer->arena, offer->server, path), edits);
    json_array_append_new(offer->actions, action);
    return action;
}

// A result that waits to be checked again may hold a fix for an earlier text.
static bool fits_its_file(const Offer *offer, const Fix *fix) {
    const Source *source = fix->path ? open_source(offer->project, fix->path) : NULL;
    return source && str_hash(source->text) == fix->text_hash;
}

static json_t *edits_of(Arena *arena, const Fix *fix) {
    json_t *edits = json_array();
    for (uint32_t i = 0; i < fix->replacements.count; i++) {
        const Replacement *replacement = &fix->replacements.items[i];
        json_array_append_new(
            edits, text_edit(arena, replacement->from, replacement->to, replacement->text));
    }
    return edits;
}

static void offer_fix(const Offer *offer, const Result *result) {
    enum { MOST_TITLE_BYTES = 120 };
    if (!fits_its_file(offer, &result->fix))
        return;
    Strings help = result->statements.items[0].help;
    const char *advice = help.count ? help.items[0] : result->rule->id;
    const char *title = format(offer->arena, "Fix: %s",
                               abbreviate(offer->arena, str_from(advice), MOST_TITLE_BYTES));
    json_t *action = add_action(offer, "quickfix", title, result, result->fix.path,
                                edits_of(offer->arena, &result->fix));
    json_object_set_new(action, "isPreferred", json_true());
}

static void offer_all_fixes(const Offer *offer, const Report *report, const char *path) {
    Fix all = {0};
    for (uint32_t i = 0; i < report->results.count; i++) {
        const Fix *fix = &report->results.items[i]->fix;
        if (fits_its_file(offer, fix) && equals(fix->path, path))
            fix_join(offer->arena, &all, fix);
    }
    if (all.path)
        add_action(offer, FIX_ALL, "Apply all of exportlint's fixes", NULL, path,
                   edits_of(offer->arena, &all));
}

typedef struct {
    const char *at; // In the text of the line.
    const char *text;
} Insertion;

static uint32_t count_errors(const Source *source) {
    PyModules cells = syntax_of(source);
    return cells.count ? cells.items[0].errors.count : 0;
}

// No comment can follow a backslash, or stand inside a string. The parser is asked.
static bool suppresses_it(const Offer *offer, const Result *result, Insertion insertion) {
    Arena *arena = offer->arena;
    const Source *old = offer->source;
    Buf text = {.arena = arena};
    buf_puts(&text, BYTE_ORDER_MARK);
    buf_add(&text, str_between(old->text.data, insertion.at));
    buf_puts(&text, insertion.text);
    buf_add(&text, str_between(insertion.at, str_end(old->text)));
    const PythonFile *file = source_read(arena, old->absolute, buf_str(&text)).file;
    if (!file)
        return false;
    Project apart = open_project(arena, offer->project->working_folder, "-", (PathMaps){0});
    Site site = {overlay_source(&apart, file),
                 result->place.line + ends_with(insertion.text, "\n")};
    return count_errors(site.source) <= count_errors(old) &&
           suppresses(suppression_at(arena, site), result->rule->id);
}

// Where the rule joins the list of a comment that the line has already. NULL if it has none.
static const char *end_of_ignored_rules(const Source *source, Str line) {
    Str comment = comment_near(source, line.data, false);
    Str list = str_drop(comment, str_find(comment, STR("exportlint: ignore[")));
    size_t end = str_find(list, STR("]"));
    return end == STR_NOT_FOUND ? NULL : list.data + end;
}

static void offer_to_ignore(const Offer *offer, const Result *result) {
    Arena *arena = offer->arena;
    const char *rule = result->rule->id;
    uint32_t number = result->place.line;
    Str line = source_line(offer->source, number);
    if (!str_trim(line).size || offer->source->file->offsets)
        return;
    const char *comment = format(arena, "# exportlint: ignore[%s]", rule);
    const char *indentation = str_copy(arena, str_between(line.data, str_trim(line).data));
    const char *line_end = str_contains(offer->source->text, STR("\r\n")) ? "\r\n" : "\n";
    bool is_continued = str_ends_with(source_line(offer->source, number - 1), STR("\\"));
    const Insertion choices[] = {
        {end_of_ignored_rules(offer->source, line), format(arena, ", %s", rule)},
        {str_end(line), format(arena, "  %s", comment)},
        {is_continued ? NULL : line.data, format(arena, "%s%s%s", indentation, comment, line_end)},
    };
    for (const Insertion *choice = choices; choice < choices + countof(choices); choice++) {
        if (!choice->at || !suppresses_it(offer, result, *choice))
            continue;
        Position at = {number, (uint32_t)utf16_length(str_between(line.data, choice->at)) + 1};
        add_action(offer, "quickfix", format(arena, "Ignore this finding (%s)", rule), result,
                   result->place.path,
                   json_pack("[o]", text_edit(arena, at, at, str_from(choice->text))));
        return;
    }
}

// Kinds nest: to ask for "source" is to ask for "source.fixAll" too.
static bool is_asked_for(Arena *arena, const json_t *only, const char *kind) {
    for (size_t i = 0; i < json_array_size(only); i++) {
        const char *asked = json_string_value(json_array_get(only, i));
        if (asked && starts_with(format(arena, "%s.", kind), format(arena, "%s.", asked)))
            return true;
    }
    return false;
}

// Whole lines count, since the cursor is seldom on the marked words.
json_t *code_actions(Arena *arena, Server *server, const char *path, const json_t *parameters) {
    enum { MOST_ACTIONS = 20 }; // Each offer to ignore parses the file.
    Project *project = editor_project(arena, &server->workspace);
    Offer offer = {arena, server, project, open_source(project, path), json_array()};
    if (!offer.source)
        return offer.actions;
    Report report = current_results(project, &server->workspace, path);
    const json_t *only = json_at(parameters, "context.only");
    uint32_t first = read_position(json_at(parameters, "range.start")).line;
    uint32_t last = read_position(json_at(parameters, "range.end")).line;
    bool wants_quick_fixes = !json_array_size(only) || is_asked_for(arena, only, "quickfix");
    for (uint32_t i = 0; wants_quick_fixes && i < report.results.count; i++) {
        const Result *result = report.results.items[i];
        if (result->place.line < first || result->place.line > last ||
            json_array_size(offer.actions) >= MOST_ACTIONS)
            continue;
        offer_fix(&offer, result);
        offer_to_ignore(&offer, result);
    }
    if (is_asked_for(arena, only, FIX_ALL))
        offer_all_fixes(&offer, &report, path);
    return offer.actions;
}
