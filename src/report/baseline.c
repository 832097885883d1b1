#include "report/report.h"

static bool add_problems(Arena *arena, Map *problems, Str list) {
    while (list.size) {
        Str item = str_split(&list, ' ');
        Str hash = str_split(&item, '*');
        int64_t count = 0;
        if (!str_to_int(item, &count) || count < 1 || count > UINT32_MAX)
            return false;
        if (!map_get(problems, hash))
            map_put(arena, problems, hash, arena_new(arena, int64_t));
        *(int64_t *)map_get(problems, hash) += count;
    }
    return true;
}

// A few are enough to find the folder by.
static void sample_path(Arena *arena, const json_t *result, Baseline *baseline) {
    enum { ENOUGH = 64 };
    const json_t *location = json_array_get(json_at(result, "locations"), 0);
    const char *uri = json_text(arena, json_at(location, "physicalLocation.artifactLocation.uri"));
    uri = uri ? path_from_uri(arena, uri) : NULL;
    bool is_repeat = uri && baseline->paths.count && equals(uri, vec_last(baseline->paths));
    if (uri && !is_repeat && baseline->paths.count < ENOUGH)
        vec_push(arena, &baseline->paths, uri);
}

static bool add_result(Arena *arena, const json_t *result, Baseline *baseline) {
    const json_t *keys = json_at(result, "partialFingerprints");
    const char *fingerprint = json_text(arena, json_object_get(keys, FINGERPRINT_KEY));
    const char *problems = json_text(arena, json_object_get(keys, PROBLEMS_KEY));
    const char *named = json_string_value(json_at(result, "level"));
    Level level = LEVEL_NOTE;
    while (named && level <= LEVEL_ERROR && !equals(named, level_name(level)))
        level++;
    if (!named || level > LEVEL_ERROR || (!fingerprint && !problems))
        return false;
    sample_path(arena, result, baseline);
    if (problems)
        return add_problems(arena, &baseline->problems[level], str_from(problems));
    const char *message = json_text(arena, json_at(result, "message.text"));
    map_put(arena, &baseline->results[level], str_from(fingerprint),
            (void *)(message ? message : ""));
    return true;
}

static const char *add_results(Arena *arena, const json_t *results, Baseline *baseline) {
    for (size_t i = 0; i < json_array_size(results); i++)
        if (!add_result(arena, json_array_get(results, i), baseline))
            return format(arena, "result %zu has no level or no fingerprint " FINGERPRINT_KEY,
                          i + 1);
    return NULL;
}

static const char *add_run(Arena *arena, const json_t *run, Baseline *baseline) {
    const char *tool = json_string_value(json_at(run, "tool.driver.name"));
    const json_t *results = json_at(run, "results");
    if (!tool || !equals(tool, "exportlint") || !json_is_array(results))
        return "it is not a SARIF report of exportlint";
    const json_t *invocation = json_array_get(json_at(run, "invocations"), 0);
    baseline->below_root = json_text(arena, json_at(invocation, "properties.folderInProject"));
    const char *problem = add_results(arena, results, baseline);
    return problem ? problem
                   : add_results(arena, json_at(invocation, "properties.resultsCut"), baseline);
}

const char *read_baseline(Arena *arena, Str bytes, Baseline *baseline) {
    Damage damage = {0};
    json_t *log = json_parse(arena, decode_text(arena, bytes), &damage);
    if (!log)
        return format(arena, "it is not SARIF (line %u: %s); write one with --sarif", damage.line,
                      damage.cause);
    const char *problem = add_run(arena, json_array_get(json_at(log, "runs"), 0), baseline);
    json_decref(log);
    baseline->is_read = true;
    return problem;
}

static size_t count_files_under(Arena *arena, const char *folder, Strings paths) {
    size_t count = 0;
    for (uint32_t i = 0; i < paths.count; i++)
        count += is_regular_file(path_join(arena, folder, paths.items[i]));
    return count;
}

// Where a baseline may have been written, the likeliest first: at the top of the project that it
// lies in, here, above here, or in its own folder.
static Strings likely_folders(Arena *arena, const Baseline *baseline, const char *file,
                              const char *working_folder) {
    Strings folders = {0};
    const char *root = project_root(arena, working_folder);
    if (baseline->below_root)
        vec_push(arena, &folders, path_join(arena, root, baseline->below_root));
    if (!equals(root, working_folder))
        vec_push(arena, &folders, root);
    const char *shared = working_folder;
    while (!path_below(shared, file) && !equals(shared, "/"))
        shared = path_parent(arena, shared);
    // A project of its own does not share the findings of the folder that it is kept in.
    if (!path_exists(path_join(arena, working_folder, ".git")))
        vec_push(arena, &folders, shared);
    for (const char *folder = working_folder; !equals(folder, "/");
         folder = path_parent(arena, folder))
        vec_push(arena, &folders, folder);
    vec_push(arena, &folders, path_parent(arena, file));
    return folders;
}

// A report holds no absolute path, so this is the folder that has most of the baseline's files.
void anchor_baseline(Arena *arena, Baseline *baseline, const char *path,
                     const char *working_folder) {
    Strings folders =
        likely_folders(arena, baseline, path_join(arena, working_folder, path), working_folder);
    size_t most = 0;
    for (uint32_t i = 0; i < folders.count; i++) {
        size_t count = count_files_under(arena, folders.items[i], baseline->paths);
        if (count > most) {
            most = count;
            baseline->folder = folders.items[i];
        }
    }
}

// Standard input and a command's name are no files, and go by the same name from anywhere.
static const char *path_in_baseline(Arena *arena, const Baseline *baseline, const Report *report,
                                    const char *path) {
    if (!baseline->folder || equals(baseline->folder, report->working_folder) || !path_exists(path))
        return path;
    return shown_path(arena, baseline->folder, path_join(arena, report->working_folder, path));
}

// By FINGERPRINT_KEY. That leaves the exception out, so the message must quote it too.
static bool holds_result(Arena *arena, const Baseline *baseline, const Result *result,
                         const char *path) {
    enum { COMPARED_BYTES = 200 };
    Str fingerprint = str_from(fingerprint_at(arena, result, path));
    const char *exception = result->statements.items[0].exception;
    Str quoted = str_take(str_from(exception ? exception : ""), COMPARED_BYTES);
    for (Level level = result->level; level <= LEVEL_ERROR; level++) {
        const char *message = map_get(&baseline->results[level], fingerprint);
        if (message &&
            (!quoted.size || str_contains(str_from(stable_words(arena, message)), quoted)))
            return true;
    }
    return false;
}

// Returns whether there were as many.
static bool claim_problem(Baseline *baseline, Str hash, Level least, int64_t wanted) {
    for (Level level = least; level <= LEVEL_ERROR && wanted; level++) {
        int64_t *left = map_get(&baseline->problems[level], hash);
        if (!left)
            continue;
        int64_t taken = *left < wanted ? *left : wanted;
        *left -= taken;
        wanted -= taken;
    }
    return !wanted;
}

bool claim_from_baseline(Baseline *baseline, const Report *report, const Result *result) {
    if (!baseline->is_read)
        return false;
    Arena scratch = {0};
    const char *path = path_in_baseline(&scratch, baseline, report, result->place.path);
    bool holds_all = true;
    for (uint32_t i = 0; i < result->statements.count; i++) {
        const Statement *statement = &result->statements.items[i];
        holds_all &=
            claim_problem(baseline, str_from(problem_hash(&scratch, result, statement, path)),
                          result->level, (int64_t)statement->nodes);
    }
    holds_all = holds_all || holds_result(&scratch, baseline, result, path);
    arena_free(&scratch);
    return holds_all;
}
