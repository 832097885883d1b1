#include "report/write/write.h"
#include "version.h"

#include <ctype.h>

#define SCHEMA                                                                                     \
    "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json"

// The validator asks for a page about the tool. The project has no site, so this is its subject's.
#define INFORMATION_URI "https://pytorch.org/docs/stable/onnx.html"

enum { MOST_SARIF_RESULTS = 25000, MOST_FLOW_STEPS = 1000 }; // GitHub's limits.

// The id of a message string that every rule has, and that is only its argument.
#define VERBATIM "verbatim"

// "](" gets a space, or viewers would take `layers[0](x)` for a link.
static const char *escaped(Arena *arena, const char *text, size_t times_each_brace) {
    Buf out = {.arena = arena};
    for (const char *at = text; *at; at++) {
        buf_repeat(&out, *at, is_any_of(*at, "{}") ? times_each_brace : 1);
        if (starts_with(at, "]("))
            buf_putc(&out, ' ');
    }
    return buf_text(&out);
}

// Braces are doubled, as the format asks (3.11.5).
static json_t *message(Arena *arena, const char *text) {
    return json_pack("{ss}", "text", escaped(arena, text, 2));
}

static bool has_braces(const char *text) { return strpbrk(text, "{}"); }

// Microsoft's viewers show doubled braces as they are, which spoils advice such as {0: "batch"}.
// But they prefer a rule's message string to the text, and an argument needs no escapes.
static json_t *result_message(Arena *arena, const char *text) {
    json_t *object = message(arena, text);
    if (has_braces(text)) {
        Str sentence = str_take(str_from(text), strlen(text) - ends_with(text, "."));
        json_object_set_new(object, "id", json_string(VERBATIM));
        json_object_set_new(object, "arguments",
                            json_pack("[s]", escaped(arena, str_copy(arena, sentence), 1)));
    }
    return object;
}

// A description takes no arguments, but Markdown can spell a brace without one.
static json_t *description_message(Arena *arena, const char *text) {
    json_t *object = message(arena, text);
    if (has_braces(text))
        json_object_set_new(object, "markdown", json_string(markdown_text(arena, text)));
    return object;
}

// A whole text is given as its first position, since GitHub asks for a line. A binary file gets
// its first byte: for a line, GitHub's upload action would hash all of it.
static json_t *region(const Place *place) {
    if (place->is_binary)
        return json_pack("{si}", "byteOffset", 0);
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
        const char *what = step->what;
        if (i == MOST_FLOW_STEPS - 2 && result->flow.count > MOST_FLOW_STEPS) {
            what = format(arena, "%s; %u steps after this are left out", what,
                          result->flow.count - MOST_FLOW_STEPS);
            i = result->flow.count - 2;
        }
        json_array_append_new(steps,
                              json_pack("{so}", "location", location(arena, &step->place, what)));
    }
    return json_pack("[{s[{so}]}]", "threadFlows", "locations", steps);
}

static json_t *related_locations(Arena *arena, const Result *result) {
    if (!result->in_input.path)
        return NULL;
    return json_pack("[o]", location(arena, &result->in_input, "the node in the graph"));
}

static json_t *replacement_object(Arena *arena, const Replacement *replacement) {
    Position from = replacement->from;
    Position to = replacement->to;
    return json_pack("{s{sI sI sI sI} s{ss}}", "deletedRegion", "startLine", (json_int_t)from.line,
                     "startColumn", (json_int_t)from.column, "endLine", (json_int_t)to.line,
                     "endColumn", (json_int_t)to.column, "insertedContent", "text",
                     valid_utf8(arena, replacement->text));
}

static json_t *fix_object(Arena *arena, const char *description, const Fix *files, uint32_t count) {
    json_t *changes = json_array();
    for (const Fix *fix = files; fix < files + count; fix++) {
        json_t *replacements = json_array();
        for (uint32_t i = 0; i < fix->replacements.count; i++)
            json_array_append_new(replacements,
                                  replacement_object(arena, &fix->replacements.items[i]));
        json_array_append_new(changes, json_pack("{s{ss} so}", "artifactLocation", "uri",
                                                 path_to_uri(arena, fix->path), "replacements",
                                                 replacements));
    }
    const char *title = has_braces(description) ? "Apply exportlint's fix" : description;
    return json_pack("[{so so}]", "description", message(arena, title), "artifactChanges", changes);
}

static bool is_first_of_the_worst(const Report *report, const Result *result) {
    const Result *worst = report->results.items[0];
    for (uint32_t i = 1; i < report->results.count; i++)
        if (report->results.items[i]->level > worst->level)
            worst = report->results.items[i];
    return worst == result;
}

// A repair is given once, since a viewer would apply each copy of it.
static json_t *fixes(Arena *arena, const Report *report, const Result *result, const Fix *fix) {
    Fixes patch = report->patch;
    if (patch.count)
        return is_first_of_the_worst(report, result)
                   ? fix_object(arena, report->patch_title, patch.items, patch.count)
                   : NULL;
    return fix->path ? fix_object(arena, result->statements.items[0].help.items[0], fix, 1) : NULL;
}

// A team's rules are listed after ours.
static int rule_index(const Report *report, const char *id) {
    for (uint32_t i = 0; i < report->team_rules.count; i++)
        if (equals(report->team_rules.items[i]->id, id))
            return RULE_COUNT + (int)i;
    return (int)(find_rule(id) - rules);
}

// GitHub knows an alert by a hash of its line, which its upload action adds where there is one.
static json_t *fingerprints(const Result *result) {
    return json_pack("{ss ss ss*}", FINGERPRINT_KEY, result->fingerprint, PROBLEMS_KEY,
                     result->problems, "primaryLocationLineHash",
                     result->place.is_binary ? result->fingerprint : NULL);
}

static json_t *result_object(Arena *arena, const Report *report, const Result *result,
                             const Fix *fix) {
    const char *id = result->rule->id;
    return json_pack("{ss si ss so s[o] so* so* so* so}", "ruleId", id, "ruleIndex",
                     rule_index(report, id), "level", level_name(result->level), "message",
                     result_message(arena, result_text(arena, result)), "locations",
                     primary_location(arena, result), "codeFlows", code_flows(arena, result),
                     "relatedLocations", related_locations(arena, result), "fixes",
                     fixes(arena, report, result, fix), "partialFingerprints",
                     fingerprints(result));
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
    return json_pack("{ss ss so so so s{s{ss}} s{ss}}", "id", rule->id, "name",
                     rule_name(arena, rule->id), "shortDescription", message(arena, rule->summary),
                     "fullDescription", description_message(arena, description), "help", help,
                     "messageStrings", VERBATIM, "text", "{0}.", "defaultConfiguration", "level",
                     level_name(rule->level));
}

static json_t *tool(Arena *arena, const Report *report) {
    json_t *descriptors = json_array();
    for (size_t i = 0; i < RULE_COUNT; i++)
        json_array_append_new(descriptors, rule_object(arena, &rules[i]));
    for (uint32_t i = 0; i < report->team_rules.count; i++)
        json_array_append_new(descriptors, rule_object(arena, report->team_rules.items[i]));
    return json_pack("{s{ss ss ss ss so}}", "driver", "name", "exportlint", "informationUri",
                     INFORMATION_URI, "version", EXPORTLINT_VERSION, "semanticVersion",
                     EXPORTLINT_VERSION, "rules", descriptors);
}

// An error here declares the whole run failed (3.20.21), so one unreadable input is a warning.
static json_t *notifications(Arena *arena, const Report *report) {
    json_t *list = json_array();
    const char *cut = sarif_cut(arena, report);
    if (cut)
        json_array_append_new(
            list, json_pack("{ss so}", "level", "warning", "message", message(arena, cut)));
    for (uint32_t i = 0; i < report->remarks.count; i++) {
        const char *remark = printable(arena, str_from(report->remarks.items[i]));
        json_array_append_new(
            list, json_pack("{ss so}", "level", "warning", "message", message(arena, remark)));
    }
    for (uint32_t i = 0; i < report->search_lines.count; i++)
        if (*report->search_lines.items[i])
            json_array_append_new(list, json_pack("{ss so}", "level", "note", "message",
                                                  message(arena, report->search_lines.items[i])));
    for (uint32_t i = 0; i < report->failures.count; i++)
        json_array_append_new(list, json_pack("{ss so}", "level", "error", "message",
                                              message(arena, report->failures.items[i])));
    for (uint32_t i = 0; i < report->results.count; i++) {
        const Result *result = report->results.items[i];
        if (result->rule == &rules[RULE_UNREADABLE_INPUT])
            json_array_append_new(list,
                                  json_pack("{ss so s[o]}", "level", "warning", "message",
                                            message(arena, result_text(arena, result)), "locations",
                                            location(arena, &result->place, NULL)));
    }
    return list;
}

// For each result, whether it is written. GitHub refuses a run with too many, so the mildest go.
static const bool *choose_results(Arena *arena, const Report *report) {
    bool *is_kept = arena_array(arena, bool, report->results.count);
    size_t room = MOST_SARIF_RESULTS;
    for (int level = LEVEL_ERROR; level >= LEVEL_NOTE; level--) {
        for (uint32_t i = 0; i < report->results.count && room; i++) {
            if (report->results.items[i]->level == (Level)level) {
                is_kept[i] = true;
                room--;
            }
        }
    }
    return is_kept;
}

// As much of each as a baseline needs.
static json_t *results_cut(const Report *report, const bool *is_kept) {
    json_t *cut = report->results.count > MOST_SARIF_RESULTS ? json_array() : NULL;
    for (uint32_t i = 0; cut && i < report->results.count; i++) {
        const Result *result = report->results.items[i];
        if (!is_kept[i])
            json_array_append_new(cut,
                                  json_pack("{ss s{ss}}", "level", level_name(result->level),
                                            "partialFingerprints", PROBLEMS_KEY, result->problems));
    }
    return cut;
}

static const char *folder_in_project(Arena *arena, const Report *report) {
    if (!report->results.count || !report->working_folder)
        return NULL;
    const char *below =
        path_below(project_root(arena, report->working_folder), report->working_folder);
    return below && *below ? valid_utf8(arena, str_from(below)) : NULL;
}

static json_t *properties(Arena *arena, const Report *report, const bool *is_kept) {
    json_t *settings = json_array();
    for (uint32_t i = 0; i < report->settings.count; i++)
        json_array_append_new(settings,
                              json_string(valid_utf8(arena, str_from(report->settings.items[i]))));
    return json_pack("{so sI sI sI sI ss* so*}", "judgedFor", settings, "suppressed",
                     (json_int_t)report->suppressed, "inBaseline", (json_int_t)report->known,
                     "exports", (json_int_t)report->coverage.exports.count, "exportsFollowed",
                     (json_int_t)count_followed(&report->coverage), "folderInProject",
                     folder_in_project(arena, report), "resultsCut", results_cut(report, is_kept));
}

// No times, no command line and no absolute folder: the same inputs give the same bytes.
static json_t *invocation(Arena *arena, const Report *report, const bool *is_kept) {
    return json_pack("{sb si so so}", "executionSuccessful", report->failures.count == 0,
                     "exitCode", report->exit_status, "toolExecutionNotifications",
                     notifications(arena, report), "properties",
                     properties(arena, report, is_kept));
}

// Each result is built, written and freed in turn.
static void put_results(Buf *out, const Report *report, const bool *is_kept, const Fix *edits) {
    enum { DEPTH = 4 };
    const char *separator = "\n        ";
    buf_putc(out, '[');
    for (uint32_t i = 0; i < report->results.count; i++) {
        if (!is_kept[i])
            continue;
        Arena scratch = {0};
        buf_puts(out, separator);
        put_json(out, result_object(&scratch, report, report->results.items[i], &edits[i]), DEPTH);
        separator = ",\n        ";
        arena_free(&scratch);
    }
    buf_puts(out, report->results.count ? "\n      ]" : "]");
}

void write_sarif(Buf *out, const Report *report) {
    enum { DEPTH = 3 };
    Arena scratch = {0};
    const bool *is_kept = choose_results(&scratch, report);
    buf_puts(out, "{\n  \"$schema\": \"" SCHEMA "\",\n  \"version\": \"2.1.0\",\n"
                  "  \"runs\": [\n    {\n      \"tool\": ");
    put_json(out, tool(&scratch, report), DEPTH);
    buf_puts(out, ",\n      \"invocations\": ");
    put_json(out, json_pack("[o]", invocation(&scratch, report, is_kept)), DEPTH);
    buf_puts(out, ",\n      \"columnKind\": \"utf16CodeUnits\",\n      \"results\": ");
    put_results(out, report, is_kept, quick_fixes(&scratch, report));
    buf_puts(out, "\n    }\n  ]\n}\n");
    arena_free(&scratch);
}

const char *sarif_cut(Arena *arena, const Report *report) {
    if (report->results.count <= MOST_SARIF_RESULTS)
        return NULL;
    return format(arena,
                  "the SARIF report holds the %s most severe of %s results, as GitHub takes "
                  "no more",
                  format_grouped(arena, MOST_SARIF_RESULTS),
                  format_grouped(arena, report->results.count));
}
