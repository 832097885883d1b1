#include "report/write/sarif.h"

#include "base/path.h"
#include "report/write/rule_page.h"
#include "version.h"

#include <ctype.h>
#include <jansson.h>

#define SCHEMA                                                                                     \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// The validator asks for a page about the tool. The project has no site, so this is its subject's.
#define INFORMATION_URI "https://pytorch.org/docs/stable/onnx.html"

// Braces are doubled, as the format asks (3.11.5). "](" gets a space, or viewers would take
// `layers[0](x)` for a link.
static json_t *message(Arena *arena, const char *text) {
    Buf escaped = {.arena = arena};
    for (const char *at = text; *at; at++) {
        buf_repeat(&escaped, *at, is_any_of(*at, "{}") ? 2 : 1);
        if (starts_with(at, "]("))
            buf_putc(&escaped, ' ');
    }
    return json_pack("{ss}", "text", buf_text(&escaped));
}

static void add_sentence(Buf *text, const char *sentence) {
    bool starts_with_code = sentence[strcspn(sentence, " :_")] != ' ';
    buf_separate(text, " ");
    buf_putc(text, (char)(starts_with_code ? sentence[0] : toupper((unsigned char)sentence[0])));
    buf_printf(text, "%s.", sentence + 1);
}

// No viewer shows a result's logical location or its rule's help for sure, so both are here too.
static const char *result_text(Arena *arena, const Result *result) {
    enum { MOST_BYTES = 1100 }; // GitLab drops a message of over 2,048 characters.
    Buf text = {.arena = arena};
    uint32_t shown = 0;
    for (; shown < result->statements.count && text.size < MOST_BYTES; shown++) {
        const Statement *statement = &result->statements.items[shown];
        add_sentence(&text, statement->text);
        for (uint32_t i = 0; i < statement->help.count; i++)
            add_sentence(&text, statement->help.items[i]);
    }
    if (shown < result->statements.count)
        buf_printf(&text, " This line has %u more.", result->statements.count - shown);
    const Statement *first = &result->statements.items[0];
    if (first->op)
        buf_printf(&text, " Node: %s%s%s%s%s.", first->op, first->module ? " in " : "",
                   first->module ? first->module : "", result->remark ? "; " : "",
                   result->remark ? result->remark : "");
    return buf_text(&text);
}

// A whole file is given as its first position: GitHub refuses a location with no line.
static json_t *region(const Place *place) {
    if (!place->line)
        return json_pack("{si si si si}", "startLine", 1, "startColumn", 1, "endLine", 1,
                         "endColumn", 1);
    return json_pack("{sI sI sI sI s{ss}}", "startLine", (json_int_t)place->line, "startColumn",
                     (json_int_t)place->first_column, "endLine", (json_int_t)place->line,
                     "endColumn", (json_int_t)place->end_column, "snippet", "text", place->marked);
}

static json_t *context_region(Arena *arena, const Place *place) {
    if (!place->line || place->is_cut || (!*place->before && !*place->after))
        return NULL;
    return json_pack("{sI sI s{ss}}", "startLine", (json_int_t)place->line, "endLine",
                     (json_int_t)place->line, "snippet", "text",
                     format(arena, "%s%s%s", place->before, place->marked, place->after));
}

static json_t *location(Arena *arena, const Place *place, const char *what) {
    return json_pack("{s{s{ss} so so*} so*}", "physicalLocation", "artifactLocation", "uri",
                     path_to_uri(arena, place->path), "region", region(place), "contextRegion",
                     context_region(arena, place), "message", what ? message(arena, what) : NULL);
}

static json_t *primary_location(Arena *arena, const Result *result) {
    const Statement *first = &result->statements.items[0];
    json_t *primary = location(arena, &result->place, NULL);
    if (first->op) {
        const char *qualified =
            first->module ? format(arena, "%s/%s", first->module, first->op) : first->op;
        json_object_set_new(primary, "logicalLocations",
                            json_pack("[{ss ss ss}]", "name", first->op, "fullyQualifiedName",
                                      qualified, "kind", "node"));
    }
    return primary;
}

static json_t *code_flows(Arena *arena, const Result *result) {
    if (!result->flow.count)
        return NULL;
    json_t *steps = json_array();
    for (uint32_t i = 0; i < result->flow.count; i++) {
        const FlowStep *step = &result->flow.items[i];
        json_array_append_new(
            steps, json_pack("{so}", "location", location(arena, &step->place, step->what)));
    }
    return json_pack("[{s[{so}]}]", "threadFlows", "locations", steps);
}

static json_t *related_locations(Arena *arena, const Result *result) {
    if (!result->in_input.path)
        return NULL;
    return json_pack("[o]", location(arena, &result->in_input, "the node in the graph"));
}

static json_t *result_object(Arena *arena, const Result *result) {
    return json_pack("{ss si ss so s[o] so* so* s{ss}}", "ruleId", rules[result->rule].id,
                     "ruleIndex", (int)result->rule, "level", level_name(result->level), "message",
                     message(arena, result_text(arena, result)), "locations",
                     primary_location(arena, result), "codeFlows", code_flows(arena, result),
                     "relatedLocations", related_locations(arena, result), "partialFingerprints",
                     "exportlint/v1", result->fingerprint);
}

// "DictConstruct" for "dict-construct".
static const char *rule_name(Arena *arena, const char *id) {
    Buf name = {.arena = arena};
    for (const char *at = id; *at; at++)
        if (*at != '-')
            buf_putc(&name, (char)(at == id || at[-1] == '-' ? toupper(*at) : *at));
    return buf_text(&name);
}

static json_t *rule_object(Arena *arena, const Rule *rule) {
    const char *description = format(arena, "%s %s", rule->explanation, rule->remedy);
    json_t *help = message(arena, description);
    json_object_set_new(help, "markdown", json_string(rule_markdown(arena, rule)));
    return json_pack("{ss ss so so so s{ss}}", "id", rule->id, "name", rule_name(arena, rule->id),
                     "shortDescription", message(arena, rule->summary), "fullDescription",
                     message(arena, description), "help", help, "defaultConfiguration", "level",
                     level_name(rule->level));
}

static json_t *tool(Arena *arena) {
    json_t *descriptors = json_array();
    for (size_t i = 0; i < RULE_COUNT; i++)
        json_array_append_new(descriptors, rule_object(arena, &rules[i]));
    return json_pack("{s{ss ss ss ss so}}", "driver", "name", "exportlint", "informationUri",
                     INFORMATION_URI, "version", EXPORTLINT_VERSION, "semanticVersion",
                     EXPORTLINT_VERSION, "rules", descriptors);
}

// An error here declares the whole run failed (3.20.21), so one unreadable input is a warning.
static json_t *notifications(Arena *arena, const Report *report) {
    json_t *list = json_array();
    for (uint32_t i = 0; i < report->failures.count; i++)
        json_array_append_new(list, json_pack("{ss so}", "level", "error", "message",
                                              message(arena, report->failures.items[i])));
    for (uint32_t i = 0; i < report->results.count; i++) {
        const Result *result = report->results.items[i];
        if (result->rule == RULE_UNREADABLE_INPUT)
            json_array_append_new(list,
                                  json_pack("{ss so s[o]}", "level", "warning", "message",
                                            message(arena, result_text(arena, result)), "locations",
                                            location(arena, &result->place, NULL)));
    }
    return list;
}

// No times, no command line and no working folder: the same inputs give the same bytes.
static json_t *invocation(Arena *arena, const Report *report) {
    json_t *settings = json_array();
    for (uint32_t i = 0; i < report->settings.count; i++)
        json_array_append_new(settings, json_string(report->settings.items[i]));
    return json_pack("{sb si so s{so}}", "executionSuccessful", report->failures.count == 0,
                     "exitCode", report->exit_status, "toolExecutionNotifications",
                     notifications(arena, report), "properties", "judgedFor", settings);
}

static int append_json(const char *text, size_t size, void *out) {
    buf_add(out, (Str){text, size});
    return 0;
}

void write_sarif(Buf *out, const Report *report) {
    Arena scratch = {0};
    json_t *results = json_array();
    for (uint32_t i = 0; i < report->results.count; i++) {
        if (json_array_append_new(results, result_object(&scratch, report->results.items[i])) != 0)
            out_of_memory();
        arena_free(&scratch);
    }
    json_t *log =
        json_pack("{ss ss s[{so s[o] ss so}]}", "$schema", SCHEMA, "version", "2.1.0", "runs",
                  "tool", tool(&scratch), "invocations", invocation(&scratch, report), "columnKind",
                  "utf16CodeUnits", "results", results);
    // Every string is valid UTF-8 by now, so jansson can fail only to allocate.
    if (!log || json_dump_callback(log, append_json, out, JSON_INDENT(2)) != 0)
        out_of_memory();
    buf_putc(out, '\n');
    json_decref(log);
    arena_free(&scratch);
}
