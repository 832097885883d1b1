// `exportlint run`: the user's command, with the recorder inside it.
#pragma once

#include "cli/cli.h"

#include <jansson.h>

// embed.c: the recorder's Python files, which are compiled in, so that nothing need be installed.

typedef struct {
    const char *path; // Below python/exportlint.
    const unsigned char *bytes;
    size_t size;
} EmbeddedFile;

extern const EmbeddedFile recorder_files[];
extern const size_t recorder_file_count;

// run.c: `exportlint run`.

int run_command(Arena *arena, const Options *options);

// One run of the user's command.
typedef struct {
    TemporaryFolder folder;
    Ending ending;
    json_t *record;
    const char *record_path;
} Run;

// Waits for its end. `order` asks the recorder for a search, and may be NULL. Complains and returns
// false if the command cannot be run.
bool start_run(Session *session, Run *run, const json_t *order);
static inline bool has_succeeded(const Run *run) {
    return !run->ending.status && !run->ending.signal;
}
bool has_export(const Run *run);
// Adds its findings to the session's report.
void report_run(Session *session, const Run *run);
void end_run(Run *run);

// proof.c: --fix and --diff: a patch counts once the patched command has run and verified.

static inline bool wants_repair(const Options *options) { return options->fix || options->diff; }
// False if the command cannot be run.
bool run_and_repair(Session *session);

// patch.c: the recorder's edits as fixes, and the files that a patched run has changed.

// Each file's fix takes the place of any that `patch` has for it. False if there is none.
bool add_searched_fixes(Session *session, Fixes *patch, const json_t *search);
// What the recorder is to do: search for so long, with the files as the patch leaves them.
json_t *make_order(Session *session, Fixes patch, int64_t seconds);
// Puts back each file of the project, and each model, as it was before the run.
void undo_run(Session *session, const Run *run);

// account.c: what the report tells of a search.

// Under plain `run`, where one may help.
void suggest_search(Session *session, const Run *run);
void tell(Session *session, Phrase id, Facts facts);
void tell_attempts(Session *session, const json_t *search);
// `searches` lists those whose edits the patch holds.
void tell_repair(Session *session, Fixes patch, const json_t *searches);
void tell_listing(Session *session, const json_t *search, const char *reason);
void tell_failure(Session *session, const json_t *search);

// assemble.c: the call record, from the parts that the recorder wrote in the temporary `folder`.

// The files in `folder` with this extension, whose names sort by time.
Strings files_in(Arena *arena, const char *folder, const char *extension);
// NULL if it is missing, or no JSON. The caller releases it.
json_t *read_json_file(Arena *arena, const char *path);
// Empty if it cannot be read.
Str contents_of(Arena *arena, const char *path);
// `script` may be NULL.
json_t *assemble_record(Arena *arena, const char *folder, Ending ending, const char *script);
// So that secrets in the variables that the command set itself are hidden too.
void adopt_variables(Arena *arena, const char *folder);
void redact_record(Arena *arena, json_t *record);
Str record_as_text(Arena *arena, const json_t *record);

// lock.c: `run --lock`.

// Where the lock is, or will be.
const char *lock_folder(Arena *arena, const char *working_folder);
// Before the command runs. NULL if the lock can be brought up to date.
const char *why_not_lockable(Arena *arena, const char *working_folder);
// Puts the run's exports in the place of those that their scripts had. A command that failed may
// not have made them all, so it changes nothing.
void update_lock(Session *session, const Run *run);

// lock_code.c: from the recorder's lines and columns to the names that a lock has for the code.

// Adds the model, its functions and its classes to the entry. `ran` is what the recorder wrote.
void add_locked_code(Project *project, const json_t *ran, json_t *entry);
