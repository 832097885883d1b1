// Each project has one file, outside it, so that `run` leaves the project as the script alone
// would. docs/contributing/server.md describes the format.
#include "cli/cli.h"
#include "report/write/write.h"

#include <inttypes.h>

enum { LAST_RUN_VERSION = 1, MOST_KEPT_RESULTS = 500, MOST_KEPT_RUNS = 50 };

const char *last_runs_folder(Arena *arena) {
    const char *state = environment_variable("XDG_STATE_HOME");
    const char *home = environment_variable("HOME");
    if (state && *state == '/')
        return path_join(arena, state, "exportlint/runs");
    return home && *home == '/' ? path_join(arena, home, ".local/state/exportlint/runs") : NULL;
}

// Any JSON reader holds this many bits exactly.
static json_int_t line_hash(const Source *source, uint32_t line) {
    return (json_int_t)(str_hash(source_line(source, line)) >> 12);
}

static json_int_t neighbours_hash(const Source *source, uint32_t line) {
    return line_hash(source, line - 1) + (line_hash(source, line + 1) >> 1);
}

typedef Vec(uint32_t) LineNumbers;

static LineNumbers lines_with_hash(Arena *arena, const Source *source, json_int_t hash) {
    LineNumbers lines = {0};
    for (uint32_t line = 1; line <= source->lines.count; line++)
        if (line_hash(source, line) == hash)
            vec_push(arena, &lines, line);
    return lines;
}

static LineMark mark_line(Arena *arena, const Source *source, uint32_t line) {
    LineMark mark = {line_hash(source, line), neighbours_hash(source, line)};
    LineNumbers twins = lines_with_hash(arena, source, mark.text);
    mark.twins = twins.count;
    while (mark.twins_before < twins.count && twins.items[mark.twins_before] < line)
        mark.twins_before++;
    return mark;
}

// Once a twin has come or gone, only the lines around it tell which one is meant.
uint32_t find_marked_line(Arena *arena, const Source *source, LineMark mark) {
    LineNumbers twins = lines_with_hash(arena, source, mark.text);
    if (twins.count == mark.twins && mark.twins_before < twins.count)
        return twins.items[mark.twins_before];
    for (uint32_t i = 0; i < twins.count; i++)
        if (neighbours_hash(source, twins.items[i]) == mark.neighbours)
            return twins.items[i];
    return mark.twins == 1 && twins.count ? twins.items[0] : 0;
}

static json_t *array_of(Strings texts) {
    json_t *array = json_array();
    for (uint32_t i = 0; i < texts.count; i++)
        json_array_append_new(array, json_string(texts.items[i]));
    return array;
}

static json_t *statements_of(const Result *result) {
    json_t *statements = json_array();
    for (uint32_t i = 0; i < result->statements.count; i++) {
        const Statement *statement = &result->statements.items[i];
        json_array_append_new(statements,
                              json_pack("{ss ss* so so}", "text", statement->text, "inside",
                                        statement->inside, "notes", array_of(statement->notes),
                                        "help", array_of(statement->help)));
    }
    return statements;
}

// NULL unless the result is on a line of a Python file.
static json_t *kept_result(Project *project, const Result *result) {
    const Place *place = &result->place;
    const Source *source = result->is_in_source ? open_source(project, place->path) : NULL;
    const char *path = source ? real_path(project->arena, source->absolute) : NULL;
    if (!path || !place->line || place->line > source->lines.count)
        return NULL;
    LineMark mark = mark_line(project->arena, source, place->line);
    return json_pack("{ss ss ss s{sI sI si si} s[ii] so}", "rule", result->rule->id, "level",
                     level_name(result->level), "path", path, "line", "text", mark.text,
                     "neighbours", mark.neighbours, "twins", (int)mark.twins, "twins_before",
                     (int)mark.twins_before, "columns", (int)place->first_column,
                     (int)place->end_column, "statements", statements_of(result));
}

// A project that is deleted makes no further run, so its file would stay for ever.
static void forget_oldest_runs(Arena *arena, const char *folder) {
    FolderEntries entries = {0};
    (void)list_folder(arena, folder, &entries);
    for (uint32_t count = entries.count; count > MOST_KEPT_RUNS; count--) {
        const char *oldest = NULL;
        int64_t earliest = INT64_MAX;
        for (uint32_t i = 0; i < entries.count; i++) {
            const char *path = path_join(arena, folder, entries.items[i].name);
            FileStatus status = {0};
            if (file_status(path, &status) == 0 && status.modified < earliest) {
                oldest = path;
                earliest = status.modified;
            }
        }
        if (!oldest || file_remove(oldest) != 0)
            return;
    }
}

// The folder is private, since messages quote projects that other users may not read.
void keep_last_run(const Report *report) {
    Arena *arena = report->arena;
    const char *folder = last_runs_folder(arena);
    if (!folder)
        return;
    uint64_t name = str_hash(str_from(project_root(arena, report->working_folder)));
    const char *path = format(arena, "%s/%016" PRIx64 ".json", folder, name);
    Project project = open_project(arena, report->working_folder, "-", (PathMaps){0});
    json_t *results = json_array();
    for (uint32_t i = 0; i < report->results.count && i < MOST_KEPT_RESULTS; i++)
        json_array_append_new(results, kept_result(&project, report->results.items[i]));
    bool has_results = json_array_size(results) > 0;
    Buf text = {.arena = arena};
    put_json(&text, json_pack("{si so}", "version", LAST_RUN_VERSION, "results", results), 0);
    if (!has_results)
        (void)file_remove(path);
    else if (make_parent_folders(arena, path) == 0 && make_private(folder) == 0 &&
             file_replace(arena, path, buf_str(&text)) == 0)
        forget_oldest_runs(arena, folder);
}

static uint32_t number_of(const json_t *number) {
    json_int_t value = json_integer_value(number);
    return value > 0 && value <= INT32_MAX ? (uint32_t)value : 0;
}

static Strings read_texts(Arena *arena, const json_t *array) {
    Strings texts = {0};
    for (size_t i = 0; i < json_array_size(array); i++)
        if (json_is_string(json_array_get(array, i)))
            vec_push(arena, &texts, json_text(arena, json_array_get(array, i)));
    return texts;
}

static Statement read_statement(Arena *arena, const json_t *json) {
    return (Statement){.text = json_text(arena, json_at(json, "text")),
                       .notes = read_texts(arena, json_at(json, "notes")),
                       .help = read_texts(arena, json_at(json, "help")),
                       .inside = json_text(arena, json_at(json, "inside")),
                       .subject = ""};
}

static KeptResult read_kept_result(Arena *arena, const json_t *json) {
    KeptResult kept = {json_text(arena, json_at(json, "rule")),
                       .mark = {json_integer_value(json_at(json, "line.text")),
                                json_integer_value(json_at(json, "line.neighbours")),
                                number_of(json_at(json, "line.twins")),
                                number_of(json_at(json, "line.twins_before"))}};
    Result *result = &kept.result;
    const char *level = json_string_value(json_at(json, "level"));
    while (result->level < LEVEL_ERROR && !(level && equals(level, level_name(result->level))))
        result->level++;
    const json_t *columns = json_at(json, "columns");
    result->place = (Place){json_text(arena, json_at(json, "path")),
                            .first_column = number_of(json_array_get(columns, 0)),
                            .end_column = number_of(json_array_get(columns, 1))};
    const json_t *statements = json_at(json, "statements");
    for (size_t i = 0; i < json_array_size(statements); i++) {
        Statement statement = read_statement(arena, json_array_get(statements, i));
        if (statement.text)
            vec_push(arena, &result->statements, statement);
    }
    return kept;
}

// A file that is damaged, or of another version, is passed over: the next run replaces it.
static void read_last_run(Arena *arena, const char *path, const char *folder, KeptResults *all) {
    Arena scratch = {0};
    File file;
    json_t *run = file_open(path, &file) ? NULL : json_parse(&scratch, file.bytes, &(Damage){0});
    const json_t *results = json_at(run, "results");
    bool is_ours = json_integer_value(json_at(run, "version")) == LAST_RUN_VERSION;
    for (size_t i = 0; is_ours && i < json_array_size(results) && i < MOST_KEPT_RESULTS; i++) {
        const char *source = json_string_value(json_at(json_array_get(results, i), "path"));
        if (!source || !path_below(folder, source))
            continue;
        KeptResult kept = read_kept_result(arena, json_array_get(results, i));
        if (kept.rule && kept.result.statements.count && kept.result.place.first_column)
            vec_push(arena, all, kept);
    }
    json_decref(run);
    file_close(&file);
    arena_free(&scratch);
}

KeptResults read_last_runs(Arena *arena, const char *folder) {
    const char *runs = last_runs_folder(arena);
    FolderEntries entries = {0};
    KeptResults all = {0};
    if (runs)
        (void)list_folder(arena, runs, &entries);
    for (uint32_t i = 0; i < entries.count; i++)
        if (entries.items[i].kind == FILE_REGULAR && ends_with(entries.items[i].name, ".json"))
            read_last_run(arena, path_join(arena, runs, entries.items[i].name), folder, &all);
    return all;
}
