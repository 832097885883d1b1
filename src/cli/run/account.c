#include "cli/run/run.h"
#include "read/record/record.h"

enum { MOST_DETAIL_BYTES = 200, MOST_SIZES = 8 };

static void add_line(Session *session, const char *text) {
    Arena *arena = session->report.arena;
    Secrets secrets = secrets_in_environment(arena);
    const char *line = printable(arena, without_secrets(arena, &secrets, str_from(text)));
    vec_push(arena, &session->report.search_lines, line);
}

void tell(Session *session, Phrase id, Facts facts) {
    add_line(session, phrase(session->report.arena, id, facts));
}

static bool calls_onnx_export(const Run *run) {
    const json_t *export = NULL;
    for_each_json(export, json_at(run->record, "exports")) {
        if (record_says(export, "callee", "torch.onnx.export") &&
            !record_says(export, "model.kind", "program"))
            return true;
    }
    return false;
}

void suggest_search(Session *session, const Run *run) {
    session_select(session);
    size_t errors = 0;
    for (uint32_t i = 0; i < session->report.results.count; i++) {
        const Result *result = session->report.results.items[i];
        if (result->is_beyond_repair)
            return;
        errors += result->level == LEVEL_ERROR && !result->is_gap;
    }
    session->report.suggests_search = errors && calls_onnx_export(run);
}

static const char *listed(Arena *arena, const json_t *owner, const char *path, uint32_t most) {
    return join(arena, record_strings(arena, json_at(owner, path)), most);
}

static const char *describe_outcome(Arena *arena, const json_t *attempt) {
    static const struct {
        const char *stage;
        Phrase phrase;
    } stages[] = {{"breaks", PHRASE_ATTEMPT_BREAKS},       {"raises", PHRASE_ATTEMPT_RAISES},
                  {"untranslated", PHRASE_ATTEMPT_RAISES}, {"refused", PHRASE_ATTEMPT_REFUSED},
                  {"freezes", PHRASE_ATTEMPT_FREEZES},     {"fails", PHRASE_ATTEMPT_FAILS},
                  {"differs", PHRASE_ATTEMPT_DIFFERS},     {"verifies", PHRASE_ATTEMPT_VERIFIES}};
    Secrets secrets = secrets_in_environment(arena); // Hidden before the text is shortened.
    Str detail = without_secrets(arena, &secrets, str_from(record_text(arena, attempt, "detail")));
    Facts facts = {.cause = abbreviate(arena, str_split(&detail, '\n'), MOST_DETAIL_BYTES)};
    for (size_t i = 0; i < countof(stages); i++)
        if (record_says(attempt, "stage", stages[i].stage))
            return phrase(arena, stages[i].phrase, facts);
    return phrases[PHRASE_ATTEMPT_STOPPED];
}

void tell_attempts(Session *session, const json_t *search) {
    Arena *arena = session->report.arena;
    const json_t *attempt = NULL;
    size_t number = 0;
    for_each_json(attempt, json_at(search, "attempts")) {
        tell(session, PHRASE_SEARCH_ATTEMPT,
             (Facts){.count = format(arena, "%zu", ++number),
                     .name = listed(arena, attempt, "changes", UINT32_MAX)});
        add_line(session, format(arena, "  %s", describe_outcome(arena, attempt)));
    }
}

// The last are the decoding steps, which say the most.
static const char *right_sizes(Arena *arena, const json_t *search) {
    Strings all = record_strings(arena, json_at(search, "best.right")), latest_first = {0};
    for (uint32_t i = all.count; i-- > 0;)
        vec_push(arena, &latest_first, all.items[i]);
    return join(arena, latest_first, MOST_SIZES);
}

static void tell_costs(Session *session, const json_t *search) {
    Arena *arena = session->report.arena;
    tell(session, PHRASE_REPAIR_AGREES, (Facts){.cause = right_sizes(arena, search)});
    Strings altered = record_strings(arena, json_at(search, "alters"));
    for (uint32_t i = 0; i < altered.count; i++)
        tell(session, PHRASE_REPAIR_ALTERS, (Facts){.name = altered.items[i]});
    if (json_is_true(json_at(search, "out_of_time")))
        tell(session, PHRASE_REPAIR_UNPRUNED, (Facts){0});
}

void tell_repair(Session *session, Fixes patch, const json_t *searches) {
    Arena *arena = session->report.arena;
    Strings files = {0}, changes = {0};
    for (uint32_t i = 0; i < patch.count; i++)
        vec_push(arena, &files, patch.items[i].path);
    const json_t *search = NULL;
    for_each_json(search, searches)
        vec_push(arena, &changes, listed(arena, search, "changes", UINT32_MAX));
    if (!changes.count)
        vec_push(arena, &changes, phrases[PHRASE_REPAIR_MECHANICAL]);
    tell(
        session, session->options->fix ? PHRASE_REPAIR_APPLIED : PHRASE_REPAIR_DRAFTED,
        (Facts){.name = join(arena, files, UINT32_MAX), .cause = join(arena, changes, UINT32_MAX)});
    session->report.patch_title = vec_last(session->report.search_lines);
    for_each_json(search, searches) tell_costs(session, search);
    tell(session, PHRASE_REPAIR_PROVEN, (Facts){0});
}

void tell_listing(Session *session, const json_t *search, const char *reason) {
    Arena *arena = session->report.arena;
    Str lines = str_from(record_text(arena, search, "listing"));
    if (!lines.size) {
        add_line(session, reason);
        return;
    }
    tell(session, PHRASE_REPAIR_BY_HAND, (Facts){.cause = reason});
    while (lines.size) {
        Str line = str_split(&lines, '\n');
        add_line(session, line.size ? format(arena, "    %s", str_copy(arena, line)) : "");
    }
    tell_costs(session, search);
}

void tell_failure(Session *session, const json_t *search) {
    Arena *arena = session->report.arena;
    const char *obstacle = record_text(arena, search, "obstacle");
    if (*obstacle)
        tell(session, PHRASE_SEARCH_OBSTACLE, (Facts){.cause = obstacle});
    if (json_array_size(json_at(search, "best.right")))
        tell(session, PHRASE_BEST_ATTEMPT,
             (Facts){.name = listed(arena, search, "best.changes", UINT32_MAX),
                     .cause = right_sizes(arena, search)});
    if (json_is_true(json_at(search, "out_of_time")))
        tell(session, PHRASE_SEARCH_OUT_OF_TIME, (Facts){0});
    tell(session, PHRASE_NO_REPAIR, (Facts){0});
}
