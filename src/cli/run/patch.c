#include "cli/run/run.h"
#include "read/record/record.h"

static const Source *open_target(Session *session, const char *path) {
    Arena *arena = session->report.arena;
    Project *project = arena_new(arena, Project);
    *project = open_project(arena, session->working_folder, path, (PathMaps){0});
    const Source *source = open_source(project, path);
    return source && !source->damage ? source : NULL;
}

// Lines count from 0 here.
static const char *start_of_line(const Source *source, const json_t *number) {
    json_int_t line = json_integer_value(number);
    return line >= 0 && line < source->lines.count ? source->lines.items[line].data
                                                   : str_end(source->text);
}

static Fix fix_of(Session *session, const json_t *file) {
    Arena *arena = session->report.arena;
    const Source *source = open_target(session, record_text(arena, file, "path"));
    if (!source)
        return (Fix){0};
    Edits edits = {0};
    const json_t *hunk = NULL;
    for_each_json(hunk, json_at(file, "hunks")) {
        Str old = str_between(start_of_line(source, json_at(hunk, "first")),
                              start_of_line(source, json_at(hunk, "end")));
        Edit edit = {{.source = source, .marked = old}, record_text(arena, hunk, "text")};
        vec_push(arena, &edits, edit);
    }
    return make_fix(arena, edits, str_hash(source->text));
}

bool add_searched_fixes(Session *session, Fixes *patch, const json_t *search) {
    const json_t *files = json_at(search, "files"), *file = NULL;
    for_each_json(file, files) {
        Fix fix = fix_of(session, file);
        if (!fix.path)
            return false;
        uint32_t slot = 0;
        while (slot < patch->count && !is_same_file(patch->items[slot].path, fix.path))
            slot++;
        if (slot == patch->count)
            vec_push(session->report.arena, patch, fix);
        patch->items[slot] = fix;
    }
    return json_array_size(files);
}

json_t *make_order(Session *session, Fixes patch, int64_t seconds) {
    Arena *arena = session->report.arena;
    json_t *patched = json_object();
    for (uint32_t i = 0; i < patch.count; i++) {
        const Fix *fix = &patch.items[i];
        const Source *source = open_target(session, fix->path);
        const char *path = real_path(arena, fix->path);
        if (!source || !path || str_hash(source->text) != fix->text_hash)
            continue; // It has just been edited. Then the fix is refused, whatever the run shows.
        Buf text = {.arena = arena};
        put_fixed(&text, source->text, fix, 0, fix->replacements.count, 0, source->text.size);
        json_object_set_new(patched, path, json_string(valid_utf8(arena, buf_str(&text))));
    }
    const char *project = project_root(arena, session->working_folder);
    return json_pack("{sI sb ss so}", "seconds", (json_int_t)seconds, "shows_progress",
                     is_terminal(STANDARD_ERROR), "project", valid_utf8(arena, str_from(project)),
                     "patched", patched);
}

// The copy would go with the run's folder, so what cannot be put back is left for the user.
static void put_back(Session *session, const Run *run, const char *path, const char *copy) {
    Arena *arena = session->report.arena;
    int error = file_restore(arena, path, copy);
    if (!error)
        return;
    const char *failure = format(arena, "cannot put back %s: %s", path, strerror(error));
    const char *name = str_copy(arena, str_after_last(str_from(path), '/'));
    const char *saved = format(arena, "%s/%s.%s", session->working_folder, name,
                               path_below(run->folder.path, copy));
    if (is_regular_file(copy) && !file_restore(arena, saved, copy))
        failure = format(arena, "%s; its old contents are in %s", failure, saved);
    session_fail(session, failure);
}

// The recorder's journal.py writes the notes.
void undo_run(Session *session, const Run *run) {
    Arena *arena = session->report.arena;
    Strings notes = files_in(arena, run->folder.path, ".kept");
    for (uint32_t i = notes.count; i-- > 0;) {
        Str path = contents_of(arena, notes.items[i]);
        int stem = (int)(strlen(notes.items[i]) - strlen(".kept"));
        if (path.size)
            put_back(session, run, str_copy(arena, path),
                     format(arena, "%.*s.copy", stem, notes.items[i]));
    }
}
