#include "cli/cli.h"
#include "report/write/write.h"

// All that can be done to one file at once.
typedef struct {
    Fix fix;
    size_t results;
} Repair;

typedef struct {
    Vec(Repair *) list;
    size_t deferred;
    Strings projects; // Of the working folder, and of each path that the user named.
    Strings named;    // Those paths, with their links resolved.
} Repairs;

// A link to a file belongs to the project where the link is, wherever it leads.
static void find_projects(const Session *session, Repairs *repairs) {
    Arena *arena = session->report.arena;
    Strings paths = session->options->paths;
    for (char **word = session->options->child; word && *word; word++)
        if (ends_with(*word, ".py"))
            vec_push(arena, &paths, *word);
    Map folders = {0};
    vec_push(arena, &repairs->projects, project_root(arena, session->working_folder));
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *real = real_path(arena, paths.items[i]);
        if (!real)
            continue;
        vec_push(arena, &repairs->named, real);
        const char *path = path_join(arena, session->working_folder, paths.items[i]);
        const char *folder = folder_exists(real) ? real : path_parent(arena, path);
        if (map_add(arena, &folders, str_from(folder)))
            vec_push(arena, &repairs->projects, project_root(arena, folder));
    }
}

static Repairs gather(Session *session) {
    Arena *arena = session->report.arena;
    Repairs repairs = {0};
    Map by_path = {0};
    for (uint32_t i = 0; i < session->report.results.count; i++) {
        const Fix *fix = &session->report.results.items[i]->fix;
        if (!fix->path)
            continue;
        Repair *repair = map_get(&by_path, str_from(fix->path));
        if (!repair) {
            repair = arena_new(arena, Repair);
            map_put(arena, &by_path, str_from(fix->path), repair);
            vec_push(arena, &repairs.list, repair);
        }
        ++*(fix_join(arena, &repair->fix, fix) ? &repair->results : &repairs.deferred);
    }
    if (repairs.list.count)
        find_projects(session, &repairs);
    return repairs;
}

static size_t mark_size(Str bytes) { return str_starts_with(bytes, STR("\xEF\xBB\xBF")) ? 3 : 0; }

static bool refuse(Session *session, const Fix *fix, const char *cause) {
    session_fail(session, format(session->report.arena, "cannot fix %s: %s", fix->path, cause));
    return false;
}

static bool is_in_any(Arena *arena, Strings projects, const char *file) {
    for (uint32_t i = 0; i < projects.count; i++)
        if (is_inside(arena, projects.items[i], file))
            return true;
    return false;
}

// Whether the file is one of `starts`, or a walk from one of them would come to it.
static bool is_reached(Ignores *ignores, Strings starts, const char *file) {
    for (uint32_t i = 0; i < starts.count; i++) {
        const char *start = starts.items[i];
        if (equals(start, file))
            return true;
        if (path_below(start, file) && !is_ignored_below(ignores, start, file))
            return true;
    }
    return false;
}

// A check follows imports and links, and so may find fixes in files that are not ours to change.
static const char *reason_to_leave(Session *session, const Repairs *repairs, const char *path) {
    Arena *arena = session->report.arena;
    Ignores *ignores = &session->configs.ignores;
    const char *file = real_path(arena, path);
    if (!file)
        return "it is no longer there";
    if (!is_in_any(arena, repairs->projects, file))
        return "it is outside the project";
    if (!equals(library_relative(arena, file), file))
        return "it belongs to an installed package";
    if (is_excluded(&session->configs, path, true) || is_excluded(&session->configs, file, true))
        return "it is excluded";
    if (!is_reached(ignores, repairs->named, file) && !is_reached(ignores, repairs->projects, file))
        return "Git ignores it; name it to have it fixed";
    return NULL;
}

// A fix is made in the text as it was decoded. This restates it in the bytes of the file, so that
// every other byte stays as it is.
static bool encode_fix(Arena *arena, Fix *fix, Str bytes, const char *encoding) {
    Buf decoded = {.arena = arena};
    if (!transcode(&decoded, encoding, "UTF-8", &(Str){bytes.data, bytes.size}) ||
        str_hash(buf_str(&decoded)) != fix->text_hash)
        return false;
    Buf again = {.arena = arena};
    size_t done = 0;
    for (uint32_t i = 0; i < fix->replacements.count; i++) {
        Replacement *replacement = &fix->replacements.items[i];
        size_t *const offsets[] = {&replacement->start, &replacement->end};
        for (size_t j = 0; j < countof(offsets); j++) {
            transcode(&again, "UTF-8", encoding, &(Str){decoded.data + done, *offsets[j] - done});
            done = *offsets[j];
            *offsets[j] = again.size;
        }
        Buf text = {.arena = arena};
        if (!transcode(&text, "UTF-8", encoding, &replacement->text))
            return false;
        replacement->text = buf_str(&text);
    }
    return str_starts_with(bytes, buf_str(&again));
}

static bool fit_to_file(Arena *arena, Fix *fix, Str bytes) {
    if (str_hash(str_drop(bytes, mark_size(bytes))) == fix->text_hash)
        return true;
    const char *encoding = source_encoding(arena, bytes);
    return encoding && encode_fix(arena, fix, bytes, encoding);
}

static bool load_target(Session *session, const Repairs *repairs, Fix *fix, Str *bytes) {
    const char *reason = reason_to_leave(session, repairs, fix->path);
    if (reason) {
        session_remark(session,
                       format(session->report.arena, "not fixing %s: %s", fix->path, reason));
        return false;
    }
    File file;
    int error = file_open(fix->path, &file);
    if (error)
        return refuse(session, fix, strerror(error));
    *bytes = (Str){str_copy(session->report.arena, file.bytes), file.bytes.size};
    file_close(&file);
    return fit_to_file(session->report.arena, fix, *bytes) ||
           refuse(session, fix,
                  "it is in UTF-16, ends its lines in CR, or has changed since it was checked");
}

static uint32_t count_syntax_errors(const char *path, Str bytes) {
    Arena scratch = {0};
    const PythonFile *file = source_read(&scratch, path, bytes).file;
    uint32_t count = file ? 0 : UINT32_MAX;
    for (uint32_t i = 0; file && i < file->cells.count; i++)
        count += py_parse(&scratch, file->cells.items[i], 1).errors.count;
    arena_free(&scratch);
    return count;
}

// A file's bytes, before and after a fix.
typedef struct {
    Str old, fixed;
} Revision;

static bool revise(Session *session, const Repairs *repairs, Fix *fix, Revision *revision) {
    Str bytes = {0};
    if (!load_target(session, repairs, fix, &bytes))
        return false;
    Str text = str_drop(bytes, mark_size(bytes));
    Buf fixed = {.arena = session->report.arena};
    buf_add(&fixed, str_take(bytes, mark_size(bytes)));
    put_fixed(&fixed, text, fix, 0, fix->replacements.count, 0, text.size);
    *revision = (Revision){bytes, buf_str(&fixed)};
    if (str_equals(revision->fixed, bytes))
        return false;
    if (count_syntax_errors(fix->path, revision->fixed) > count_syntax_errors(fix->path, bytes))
        return refuse(session, fix, "the result would not be valid Python");
    int error = check_writable(fix->path); // A rename would replace a read-only file too.
    return !error || refuse(session, fix, strerror(error));
}

static bool replace(Session *session, const Fix *fix, Str bytes) {
    int error = file_replace(session->report.arena, fix->path, bytes);
    return !error || refuse(session, fix, strerror(error));
}

static bool apply(Session *session, const Repairs *repairs, Fix *fix) {
    Revision revision = {0};
    return revise(session, repairs, fix, &revision) && replace(session, fix, revision.fixed);
}

size_t apply_fixes(Session *session) {
    Repairs repairs = gather(session);
    size_t fixed = 0;
    for (uint32_t i = 0; i < repairs.list.count; i++)
        if (apply(session, &repairs, &repairs.list.items[i]->fix))
            fixed += repairs.list.items[i]->results;
    return fixed;
}

void draft_fixes(Session *session) {
    Arena *arena = session->report.arena;
    Repairs repairs = gather(session);
    Buf patch = {.arena = arena};
    size_t fixed = 0;
    for (uint32_t i = 0; i < repairs.list.count; i++) {
        Repair *repair = repairs.list.items[i];
        Str bytes = {0};
        if (load_target(session, &repairs, &repair->fix, &bytes)) {
            write_diff(&patch, &repair->fix, bytes, mark_size(bytes));
            fixed += repair->results;
        }
    }
    session->patch = buf_str(&patch);
    complain(arena, format(arena, "the patch fixes %zu of %s%s", fixed,
                           format_count(arena, session->report.results.count, "finding"),
                           repairs.deferred ? "; --fix goes on to those that overlap these" : ""));
}

Fixes fixes_of_results(Session *session) {
    Repairs repairs = gather(session);
    Fixes fixes = {0};
    for (uint32_t i = 0; i < repairs.list.count; i++)
        vec_push(session->report.arena, &fixes, repairs.list.items[i]->fix);
    return fixes;
}

static Repairs no_repairs(const Session *session) {
    Repairs repairs = {0};
    find_projects(session, &repairs);
    return repairs;
}

const char *why_not_ours(Session *session, Fixes fixes) {
    Repairs repairs = no_repairs(session);
    for (uint32_t i = 0; i < fixes.count; i++) {
        const char *path = fixes.items[i].path;
        const char *reason = reason_to_leave(session, &repairs, path);
        if (reason)
            return format(session->report.arena, "%s may not be changed (%s)", path, reason);
    }
    return NULL;
}

bool apply_together(Session *session, Fixes fixes) {
    Repairs repairs = no_repairs(session);
    Revision *revisions = arena_array(session->report.arena, Revision, fixes.count);
    for (uint32_t i = 0; i < fixes.count; i++)
        if (!revise(session, &repairs, &fixes.items[i], &revisions[i]))
            return false;
    uint32_t done = 0;
    while (done < fixes.count && replace(session, &fixes.items[done], revisions[done].fixed))
        done++;
    for (uint32_t i = 0; done < fixes.count && i < done; i++)
        replace(session, &fixes.items[i], revisions[i].old);
    return done == fixes.count;
}

void draft_together(Session *session, Fixes fixes) {
    Repairs repairs = no_repairs(session);
    Buf patch = {.arena = session->report.arena};
    for (uint32_t i = 0; i < fixes.count; i++) {
        Str bytes = {0};
        if (!load_target(session, &repairs, &fixes.items[i], &bytes))
            return;
        write_diff(&patch, &fixes.items[i], bytes, mark_size(bytes));
    }
    session->patch = buf_str(&patch);
}
