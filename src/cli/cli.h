// The command line: options, the files to check, threads, and delivery of the report.
#pragma once

#include "read/config/config.h"
#include "report/report.h"

// interface.c: the commands and options, as tables. The parser, the help, the man page and the
// completions are all made from these.

typedef enum {
    COMMAND_CHECK,
    COMMAND_RUN,
    COMMAND_SERVER,
    COMMAND_EXPLAIN,
    COMMAND_RULES,
    COMMAND_GENERATE,
    COMMAND_COUNT
} Command;

typedef enum {
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_SARIF,
    OPT_FAIL_ON,
    OPT_BASELINE,
    OPT_PATH_MAP,
    OPT_TORCH,
    OPT_EXPORTER,
    OPT_OPSET,
    OPT_RUNTIME,
    OPT_FIX,
    OPT_DIFF,
    OPT_EXCLUDE,
    OPT_FORCE_EXCLUDE,
    OPT_WITH_SOURCES,
    OPT_JOBS,
    OPT_RECORD,
    OPT_LOCK,
    OPT_VERIFY,
    OPT_NO_VERIFY,
    OPT_NO_REPEAT,
    OPT_SEARCH_TIME,
    OPT_PRECISION,
    OPT_STDIO,
    OPT_CONFIG,
    OPT_NO_CONFIG,
    OPT_HELP,
    OPTION_COUNT
} OptionId;

typedef struct {
    const char *name;
    const char *operands; // NULL if it takes none. Alternatives are separated by "|".
    const char *meaning;
} CommandSpec;

typedef struct {
    const char *name;  // Without its dashes.
    char letter;       // May be 0.
    unsigned commands; // A bit for each Command that takes it.
    const char *value; // NULL for a flag. Alternatives are separated by "|".
    const char *meaning;
} OptionSpec;

// A line of the manual: an input, an exit status, a variable.
typedef struct {
    const char *name, *meaning;
} GlossaryEntry;

typedef struct {
    const char *title;
    const GlossaryEntry *terms;
    size_t count;
} Glossary;

enum { GLOSSARY_COUNT = 4 };

extern const char tool_summary[];
extern const CommandSpec command_specs[COMMAND_COUNT];
extern const OptionSpec option_specs[OPTION_COUNT];
extern const Glossary glossaries[GLOSSARY_COUNT];

static inline bool takes_option(Command command, const OptionSpec *option) {
    return option->commands >> command & 1;
}
static inline bool is_choice(const char *value) { return value && strchr(value, '|'); }
// Which of the alternatives `word` is, or -1.
int choice_of(const char *alternatives, const char *word);
// "check and run"
const char *commands_taking(Arena *arena, const OptionSpec *option);

// options.c: a command's arguments, parsed.

typedef enum { FORMAT_TEXT, FORMAT_SARIF, FORMAT_GITHUB, FORMAT_GITLAB } Format;
enum { FAIL_NEVER = LEVEL_ERROR + 1, MOST_JOBS = 256, MOST_SEARCH_SECONDS = 86400 };

// Each path is NULL unless it was given.
typedef struct {
    Format format;
    const char *output, *sarif;
    int fail_on; // A Level, or FAIL_NEVER.
    const char *baseline;
    Request request;
    PathMaps maps;
    const char *config;
    bool has_no_config;
    Strings paths; // Or another command's operands.
    bool fix, diff;
    Strings excludes;
    bool force_exclude, with_sources;
    int jobs;           // 0 for one on each core.
    char **child;       // The command that `run` runs. It ends with NULL.
    const char *record; // Where `run` keeps the call record.
    bool lock, verify, no_verify, no_repeat;
    int search_seconds;    // 0 unless it was given.
    const char *precision; // That `run` measures the values against. May be NULL.
    bool wants_help;
} Options;

// Returns what is wrong with the arguments, or NULL. `arguments` ends with NULL.
const char *parse_options(Arena *arena, Command command, char **arguments, Options *options);

// check_command.c: `exportlint check`: read, check, locate, select, report.

// Returns the exit status.
int run_check(Arena *arena, const Options *options);

// configs.c: which configuration holds for a path: the nearest above it, else the working folder's.

typedef struct {
    Arena *arena;
    const Options *options;
    const char *working_folder;
    const Config *of_working_folder;
    Map by_folder;
    Ignores ignores;
} Configs;

// Neither gives NULL. Where there is no file, the Config is empty.
Configs open_configs(Arena *arena, const Options *options, const char *working_folder);
const Config *config_for(Configs *configs, const char *path);

// By --exclude or the configuration. A walk has tested the folders above the path already.
bool is_excluded(Configs *configs, const char *path, bool with_folders_above);

// deliver.c: sends a finished report to its files and to standard output.

// Before any work: refuses a report or call record that would replace a file of the user's, and
// makes the folders of the others. Returns what is wrong, or NULL.
const char *prepare_outputs(Arena *arena, const Options *options, const char *working_folder);
// NULL if `path` is free for a report, or holds an earlier one.
const char *why_not_replaceable(Arena *arena, const char *path, bool is_for_record);

// With --diff, standard output gets `patch` instead. Returns the exit status.
int deliver(const Report *report, const Options *options, Str patch);

// walk.c: from the paths that the user named to the files to check.

typedef struct {
    const char *path;
    bool is_guess; // Nobody picked it out, and its name says little, so it may be anything.
    // For a lock that was not named: the absolute paths of the files that led to it. It is reported
    // on only if one of them takes part in its exports.
    const Strings *found_from;
} Candidate;
typedef Vec(Candidate) Candidates;

typedef struct {
    Candidates files; // Each once, and within a folder by name.
    Strings failures;
    Strings remarks;       // On what was passed over, though that is no failure.
    size_t ignored_models; // That were not checked, being ignored by Git or in a build folder.
} Walk;

Walk walk_paths(Configs *configs, Strings paths);
// Whether to report on a candidate, now that it has been read.
bool is_meant_for_us(Candidate candidate, const Input *input);

// locks.c: adds the lock that holds for each Python file among them.

void add_locks(Arena *arena, const char *working_folder, Candidates *files);

// job.c: the check of one file: read, check, locate. Jobs share nothing that changes, so they may
// run at the same time.

// What a thread keeps from one job for the next.
typedef struct {
    EnvironmentCache environments;
    FileKinds kinds; // Not used for an editor, under which the disk changes.
    SourceCache sources;
    Arena scratch;
} JobCache;

typedef struct {
    const Options *options;
    const char *working_folder;
    const Config *config; // NULL if it is broken, and then the file is not checked.
    Candidate candidate;
    Report report;   // Of this file alone.
    JobCache *cache; // Of the thread that does it. May be NULL.
    Editor *editor;  // May be NULL.
} Job;

// The command line, completed by the configuration.
Request request_for(Arena *arena, const Job *job);
// The results go in `arena`.
void do_job(Job *job, Arena *arena);
void free_job_cache(JobCache *cache);

// session.c: one report in the making: files are checked into it, and then it is delivered.

typedef struct {
    const Options *options;
    const char *working_folder;
    Report report;
    Configs configs;
    Baseline baseline;
    Map said; // Each failure and remark is told once.
    bool is_selected;
    Str patch;         // What --diff prints.
    bool needs_repair; // Under run --fix or --diff, a model does not verify.
} Session;

// Reads the configuration and the baseline, and sees that the reports can be written. Complains and
// returns false if it cannot.
bool session_start(Session *session, Arena *arena, const Options *options);
// Something that the tool itself could not do, which makes the exit status 2.
void session_fail(Session *session, const char *text);
// Something that was passed over on purpose. It goes to standard error, and fails nothing.
void session_remark(Session *session, const char *text);
void session_check(Session *session, Candidate candidate);
// Writes the report, and returns the exit status.
int session_finish(Session *session);

// session_check in two steps, so that do_job can come between on another thread.
Job session_plan(Session *session, Candidate candidate);
void session_take(Session *session, const Job *job);
// Settles the results early. No file can be added then, unless they are forgotten.
void session_select(Session *session);
void session_forget_results(Session *session);

// exported_classes.c: reports the entries that name no model. The jobs are done.
void check_exported_classes(Session *session, const Job *jobs, size_t count);

// last_run.c: the findings of each project's last `run`, kept for `exportlint server` to show.

// Where they are kept. NULL if the user has no home.
const char *last_runs_folder(Arena *arena);
// Failure is silent, since the report itself has been delivered.
void keep_last_run(const Report *report);

// A line by its text, so that it is found again after lines around it have come and gone.
typedef struct {
    int64_t text, neighbours;     // Hashes.
    uint32_t twins, twins_before; // The lines of the file that have that text.
} LineMark;

typedef struct {
    const char *rule;
    Result result; // Without its rule. Its path is absolute.
    LineMark mark;
} KeptResult;
typedef Vec(KeptResult) KeptResults;

// Those that concern files below the folder.
KeptResults read_last_runs(Arena *arena, const char *folder);
// Where the line is in today's text. 0 if it has been edited.
uint32_t find_marked_line(Arena *arena, const Source *source, LineMark mark);

// repair.c: --fix and --diff: the fixes of a session's results, made or shown.

// Returns the number of results that were fixed. A fix that overlaps another is left for later.
size_t apply_fixes(Session *session);
// Sets the session's patch, and says on standard error what it covers.
void draft_fixes(Session *session);

// One for each file.
Fixes fixes_of_results(Session *session);
// Why one of the files is not ours to change, or NULL.
const char *why_not_ours(Session *session, Fixes fixes);
// Both take all of the fixes, or none.
bool apply_together(Session *session, Fixes fixes);
void draft_together(Session *session, Fixes fixes);

// terminal.c: the process's own output and exit status.

enum { EXIT_CLEAN = 0, EXIT_FINDINGS = 1, EXIT_TROUBLE = 2 };

// Writes "exportlint: TEXT" to standard error, made printable. Returns EXIT_TROUBLE.
int complain(Arena *arena, const char *text);
// Writes to standard output. Returns EXIT_CLEAN, or complains.
int print(Arena *arena, Str text);
// The same, to standard error.
int print_aside(Str text);
bool is_on_terminal(void);
bool wants_colour(void);

// workers.c: does jobs on several threads, and shows progress on a terminal if they take long.

typedef struct {
    Arena *arenas; // One for each thread. They hold the jobs' results.
    size_t count;
} Workers;

// `wanted` is 0 for one on each core. There are never more than `jobs`.
Workers hire_workers(Arena *arena, int wanted, size_t jobs);
void do_jobs(Workers workers, Job *jobs, size_t count);
void dismiss_workers(Workers workers);
