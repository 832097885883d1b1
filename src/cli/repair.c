#include "cli/repair.h"

#include "base/file.h"
#include "cli/terminal.h"
#include "report/write/diff.h"

#include <errno.h>
#include <unistd.h>

// All that can be done to one file at once.
typedef struct {
    Fix fix;
    size_t results;
} Repair;

typedef struct {
    Vec(Repair *) list;
    size_t deferred;
} Repairs;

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
    return repairs;
}

static size_t mark_size(Str bytes) { return str_starts_with(bytes, STR("\xEF\xBB\xBF")) ? 3 : 0; }

static bool refuse(Session *session, const Fix *fix, const char *cause) {
    session_fail(session, format(session->report.arena, "cannot fix %s: %s", fix->path, cause));
    return false;
}

// A check may follow an import into a file that the user has excluded, and that stays as it is.
static bool load_target(Session *session, const Fix *fix, Str *bytes) {
    if (is_excluded(&session->configs, fix->path, true))
        return false;
    File file;
    int error = file_open(fix->path, &file);
    if (error)
        return refuse(session, fix, strerror(error));
    *bytes = (Str){str_copy(session->report.arena, file.bytes), file.bytes.size};
    file_close(&file);
    return str_hash(str_drop(*bytes, mark_size(*bytes))) == fix->text_hash ||
           refuse(session, fix,
                  "it is in UTF-16, ends its lines in CR, or has changed since it was checked");
}

static bool apply(Session *session, const Fix *fix) {
    Str bytes = {0};
    if (!load_target(session, fix, &bytes))
        return false;
    Str text = str_drop(bytes, mark_size(bytes));
    Buf fixed = {.arena = session->report.arena};
    buf_add(&fixed, str_take(bytes, mark_size(bytes)));
    put_fixed(&fixed, text, fix, 0, fix->replacements.count, 0, text.size);
    if (str_equals(buf_str(&fixed), bytes))
        return false;
    // A rename would replace a read-only file too.
    int error = access(fix->path, W_OK) != 0
                    ? errno
                    : file_replace(fixed.arena, fix->path, buf_str(&fixed));
    return !error || refuse(session, fix, strerror(error));
}

size_t apply_fixes(Session *session) {
    Repairs repairs = gather(session);
    size_t fixed = 0;
    for (uint32_t i = 0; i < repairs.list.count; i++)
        if (apply(session, &repairs.list.items[i]->fix))
            fixed += repairs.list.items[i]->results;
    return fixed;
}

void draft_fixes(Session *session) {
    Arena *arena = session->report.arena;
    Repairs repairs = gather(session);
    Buf patch = {.arena = arena};
    size_t fixed = 0;
    for (uint32_t i = 0; i < repairs.list.count; i++) {
        const Repair *repair = repairs.list.items[i];
        Str bytes = {0};
        if (load_target(session, &repair->fix, &bytes)) {
            write_diff(&patch, &repair->fix, bytes, mark_size(bytes));
            fixed += repair->results;
        }
    }
    session->patch = buf_str(&patch);
    complain(arena, format(arena, "the patch fixes %zu of %s%s", fixed,
                           format_count(arena, session->report.results.count, "finding"),
                           repairs.deferred ? "; --fix goes on to those that overlap these" : ""));
}
