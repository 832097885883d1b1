#include "check/source/source.h"
#include "cli/run/run.h"
#include "read/record/record.h"

#include <stdlib.h>

// An export as the recorder saw it.
typedef struct {
    json_t *facts;
    json_t *ran; // NULL if it did not succeed.
} SeenRun;
typedef Vec(SeenRun) SeenRuns;

const char *lock_folder(Arena *arena, const char *working_folder) {
    const char *path = find_lock(arena, &(FileKinds){arena}, working_folder);
    return path ? path_parent(arena, path) : project_root(arena, working_folder);
}

const char *why_not_lockable(Arena *arena, const char *working_folder) {
    const char *folder = lock_folder(arena, working_folder);
    const char *path = path_join(arena, folder, LOCK_NAME);
    bool exists = path_exists(path) || is_link(path);
    int error = check_writable(exists ? path : folder);
    Damage damage = {error ? strerror(error) : NULL};
    if (exists && (is_link(path) || !is_regular_file(path)))
        damage.cause = "it is no plain file";
    else if (exists && !error)
        lock_read(arena, contents_of(arena, path), &damage);
    return damage.cause ? format(arena, "cannot update %s: %s",
                                 shown_path(arena, working_folder, path), damage.cause)
                        : NULL;
}

static SeenRuns read_runs(Arena *arena, const char *folder) {
    Strings paths = files_in(arena, path_join(arena, folder, "parts"), ".export");
    SeenRuns runs = {0};
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        const char *ran = format(arena, "%.*s.ran", (int)(strlen(path) - strlen(".export")), path);
        vec_push(arena, &runs,
                 ((SeenRun){read_json_file(arena, path), read_json_file(arena, ran)}));
    }
    return runs;
}

static bool is_capture(SeenRun run) {
    return record_says(run.facts, "callee", "torch.export.export");
}

// Whether `later` exports the program that `capture` made.
static bool continues(SeenRun capture, SeenRun later) {
    return is_capture(capture) && !is_capture(later) &&
           record_says(later.facts, "model.kind", "program") &&
           json_equal(json_at(capture.facts, "model.id"), json_at(later.facts, "model.id"));
}

// Of those on the line, the call that sounds most like an export. May be NULL.
static const PyNode *call_on_line(const Source *source, uint32_t line) {
    PyNodes nodes = nodes_on_line(source, line);
    const PyNode *found = NULL;
    for (uint32_t i = 0; i < nodes.count; i++) {
        if (sounds_like_export(py_called_name(nodes.items[i])))
            return nodes.items[i];
        found = found || nodes.items[i]->kind != PY_CALL ? found : nodes.items[i];
    }
    return found;
}

// caller := [file, line]. NULL if it cannot be read.
static const Source *source_of(Project *project, const json_t *caller) {
    const char *path = json_string_value(json_array_get(caller, 0));
    return path ? open_source(project, path) : NULL;
}

// The script is the project's outermost file on the stack. Where a library's own command exports
// the project's model, it is the model's file.
static void add_script(Project *project, const json_t *callers, const json_t *ran, json_t *entry) {
    Arena *arena = project->arena;
    const json_t *inner = json_array_get(callers, 0);
    const json_t *outer = json_array_get(callers, json_array_size(callers) - 1);
    const json_t *model = json_array_get(json_array_get(json_at(ran, "roots"), 0), 0);
    json_object_set(entry, "script", json_array_get(outer ? outer : model, 0));
    const Source *script = source_of(project, outer), *caller = source_of(project, inner);
    uint32_t line = (uint32_t)json_integer_value(json_array_get(inner, 1));
    const PyNode *call = script && caller ? call_on_line(caller, line) : NULL;
    if (call)
        json_object_set_new(entry, "call",
                            json_pack("{sOssssssss}", "file", json_array_get(inner, 0), "callee",
                                      id_of(arena, call->call.callee), "text",
                                      fingerprint_of(arena, call), "options",
                                      fingerprint_of_options(arena, script, caller), "around",
                                      fingerprint_of_script(arena, script, caller)));
}

static int by_text(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

static void sort_texts(Strings texts) {
    if (texts.count)
        qsort((void *)texts.items, texts.count, sizeof(const char *), by_text);
}

static void add_setting(Arena *arena, SeenRun run, json_t *entry) {
    const json_t *attempt = json_array_get(json_at(run.facts, "attempts"), 0);
    Release release = release_parse(str_from(record_text(arena, run.facts, "versions.torch")));
    bool is_dynamo = json_at(attempt, "exporter") ? record_says(attempt, "exporter", "dynamo")
                                                  : json_is_true(json_at(run.facts, "uses_dynamo"));
    json_object_set_new(entry, "torch", json_string(release_name(arena, release)));
    json_object_set_new(entry, "exporter", json_string(is_dynamo ? "dynamo" : "torchscript"));
    if (json_integer_value(json_at(attempt, "opset")) > 0)
        json_object_set(entry, "opset", json_object_get(attempt, "opset"));
    if (is_capture(run) || json_is_true(json_at(run.ran, "keeps_aten")))
        json_object_set_new(entry, "translated", json_false());
    Strings names = record_strings(arena, json_at(attempt, "custom_translations"));
    sort_texts(names);
    if (names.count)
        json_object_set_new(entry, "translations", json_array());
    for (uint32_t i = 0; i < names.count; i++)
        json_array_append_new(json_object_get(entry, "translations"), json_string(names.items[i]));
}

// NULL if none of the project's code was seen to run.
static json_t *entry_for(Project *project, SeenRun run, const json_t *ran) {
    json_t *entry = json_object();
    add_locked_code(project, ran, entry);
    if (!json_object_get(entry, "model")) {
        json_decref(entry);
        return NULL;
    }
    add_script(project, json_at(run.ran, "callers"), ran, entry);
    add_setting(project->arena, run, entry);
    if (json_is_true(json_at(ran, "training")))
        json_object_set_new(entry, "training", json_true());
    return entry;
}

static void explain_omission(Session *session, SeenRun run) {
    Arena *arena = session->report.arena;
    const char *cause = "none of this project's code was seen to run in it";
    if (record_says(run.facts, "model.kind", "scripted"))
        cause = "it is scripted, so no Python runs in it";
    else if (record_says(run.facts, "model.kind", "program"))
        cause = "the program was not captured from this project's code in this run";
    session_remark(session, format(arena, "the export of %s was not locked: %s",
                                   record_text(arena, run.facts, "model.class"), cause));
}

static json_t *entries_for(Session *session, Project *project, SeenRuns runs) {
    json_t *entries = json_array();
    for (uint32_t i = 0; i < runs.count; i++) {
        SeenRun run = runs.items[i];
        const json_t *ran = run.ran;
        bool is_continued = false;
        for (uint32_t j = 0; j < runs.count; j++) {
            ran = j < i && continues(runs.items[j], run) ? runs.items[j].ran : ran;
            is_continued |= j > i && continues(run, runs.items[j]);
        }
        if (!run.ran || is_continued)
            continue;
        json_t *entry = entry_for(project, run, ran);
        if (entry)
            json_array_append_new(entries, entry);
        else
            explain_omission(session, run);
    }
    return entries;
}

static bool has_script(const json_t *entries, const json_t *script) {
    const json_t *entry = NULL;
    for_each_json(entry, entries) {
        if (json_equal(json_at(entry, "script"), script))
            return true;
    }
    return false;
}

static const char *dump(Arena *arena, const json_t *json) {
    char *text = json_dumps(json, JSON_INDENT(1) | JSON_SORT_KEYS);
    if (!text)
        out_of_memory();
    const char *copy = str_copy(arena, str_from(text));
    free(text);
    return copy;
}

// By script, and then by all that they say, so that neither the order of runs nor a repeated
// export shows.
static json_t *in_order(Arena *arena, const json_t *entries) {
    Strings keys = {0};
    Map by_key = {0};
    json_t *entry = NULL, *sorted = json_array();
    for_each_json(entry, entries) {
        const char *key =
            format(arena, "%s\n%s", record_text(arena, entry, "script"), dump(arena, entry));
        if (!map_get(&by_key, str_from(key)))
            vec_push(arena, &keys, key);
        map_put(arena, &by_key, str_from(key), entry);
    }
    sort_texts(keys);
    for (uint32_t i = 0; i < keys.count; i++)
        json_array_append(sorted, map_get(&by_key, str_from(keys.items[i])));
    return sorted;
}

// The exports of other scripts stay for as long as those exist.
static void write_lock(Session *session, const char *folder, const json_t *fresh) {
    Arena *arena = session->report.arena;
    const char *path = path_join(arena, folder, LOCK_NAME);
    const char *shown = shown_path(arena, session->working_folder, path);
    json_t *old = json_parse(arena, decode_text(arena, contents_of(arena, path)), &(Damage){0});
    json_t *entries = in_order(arena, fresh), *entry = NULL;
    size_t count = json_array_size(entries);
    for_each_json(entry, json_at(old, "exports")) {
        const char *script = path_join(arena, folder, record_text(arena, entry, "script"));
        if (!has_script(fresh, json_at(entry, "script")) && is_regular_file(script))
            json_array_append(entries, entry);
    }
    size_t kept = json_array_size(entries) - count;
    json_t *lock = json_pack("{siso}", LOCK_KEY, LOCK_VERSION, "exports", in_order(arena, entries));
    int error = file_replace(arena, path, str_from(format(arena, "%s\n", dump(arena, lock))));
    if (error)
        session_fail(session, format(arena, "cannot write %s: %s", shown, strerror(error)));
    else
        session_remark(
            session, format(arena, "locked %s in %s%s", format_count(arena, count, "export"), shown,
                            kept ? format(arena, ", and kept %zu of other scripts", kept) : ""));
    json_decref(lock);
    json_decref(entries);
    json_decref(old);
}

void update_lock(Session *session, const Run *run) {
    Arena *arena = session->report.arena;
    const char *root = lock_folder(arena, session->working_folder);
    Project project = open_project(arena, root, LOCK_NAME, (PathMaps){0});
    SeenRuns runs = read_runs(arena, run->folder.path);
    json_t *entries = has_succeeded(run) ? entries_for(session, &project, runs) : NULL;
    // The command may have changed the lock, as a checkout would.
    const char *problem = why_not_lockable(arena, session->working_folder);
    if (!has_succeeded(run))
        session_remark(session, LOCK_NAME " was not written, since the command failed");
    else if (problem || !json_array_size(entries))
        session_fail(session, problem ? problem : "no export could be locked");
    else
        write_lock(session, root, entries);
    json_decref(entries);
    for (uint32_t i = 0; i < runs.count; i++) {
        json_decref(runs.items[i].facts);
        json_decref(runs.items[i].ran);
    }
}
