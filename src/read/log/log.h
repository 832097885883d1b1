// The output of an export: its tracebacks, warnings and graphs.
#pragma once

#include "read/read.h"
#include "rules/rules.h"

// What is kept of a log, so that its size does not matter.

enum {
    LIMIT_LOG_FAILURES = 200,  // Distinct ones. The last of the log is kept besides.
    LIMIT_LOG_FAILURE_MIB = 8, // Of all those together.
    LIMIT_LOG_NOTICES = 2000,
    LIMIT_LOG_GRAPHS = 200,
    LIMIT_LOG_GRAPH_MIB = 32, // Of all graphs together.
    LIMIT_LOG_LINE = 1 << 20,
    LIMIT_CHAIN = 16,    // A longer chain of exceptions counts as several.
    LIMIT_FRAMES = 2000, // Of one traceback. Python itself stops at 1,000 calls.
    LIMIT_MESSAGE_LINES = 200,
    LIMIT_MESSAGE_BYTES = 16 << 10,
    LIMIT_KEPT_LINE = 2000, // Of a message, a warning, a path or quoted code.
};

// lines.c: a log's lines as the program wrote them, without what terminals, loggers and CI systems
// add.

typedef struct {
    Str text;        // With its indentation. Valid until the second next line is read.
    uint32_t number; // From 1. The pieces between carriage returns share one.
    char level;      // 'E', 'W' or 'I' and so on, if a logger marked this very line; else 0.
    bool is_pytest_error;
} Line;

// How a console has broken long lines into rows.
typedef struct {
    size_t width;     // 0 if it has not.
    bool keeps_words; // It breaks at spaces where it can.
    bool is_unsure;   // Too few rows were cut to tell whether it does.
} LineWrap;

// A place to read on from.
typedef struct {
    Str rest;
    size_t left_in_line; // Of `rest`, up to and with the line feed.
    uint32_t number;
    Str learned_prefix; // Lines that start like this lose that start. In `rest`'s text.
    LineWrap wrapping;
} LogPosition;

// Start with `lines_from`.
typedef struct {
    LogPosition position;
    Buf buffers[2], joined[2];
    unsigned turn;
    bool was_decorated;
} LogLines;

LogLines lines_from(Arena *arena, LogPosition position);
bool next_line(LogLines *lines, Line *line);

bool is_traceback_heading(Str line);
// Whether it starts with a time stamp, or the mark of a CI system or a logger.
bool has_carrier_prefix(Str line);
// The length of the start of `text` that fits `shape`, or 0. In a shape, "9" is a number, "*" a
// word and "~" any short text, both up to the next character, and a final space may be missing.
size_t match_shape(Str text, const char *shape);
size_t indent_of(Str line);
// Cuts `*text` at the first `separator`, and leaves what follows that. False if there is none.
bool take_until(Str *text, const char *separator, Str *before);
// Removes a number from 1 up, or returns 0.
uint32_t take_number(Str *text);

// wrapped.c: lines that a console has wrapped.

// By the first lines of a text, up to any block of code.
LineWrap measure_wrapping(Str text);
// `row` was just read from `at`, and `text` is what it says. Returns it with the rows that continue
// it, which are taken from `at` and joined in `out`.
Str join_wrapped(LogPosition *at, Str row, Str text, Buf *out);

// escaped.c: logs that are stored as JSON lines, or hold a traceback as an escaped string.

// The text that the program wrote, with the same line numbers. It is `text` itself if that is
// plain.
Str without_escapes(Arena *arena, Str text);

// evidence.c: what a log's lines say of the release and the opset.

typedef struct {
    Release stated;    // By PyTorch or a tool that ran it.
    Release mentioned; // In a list of packages, or in prose.
    int opset;
    bool has_several_releases, has_several_opsets;
} Evidence;

void weigh_line(Evidence *evidence, Str line);
// Fills in the log's setup, and the newest release that its failures and warnings fit.
void conclude(const Evidence *evidence, Log *log);

// frames.c: the ways in which Python, IPython, pytest, Rich and TorchScript write a frame.

typedef enum {
    STYLE_NONE,
    STYLE_PYTHON,   // The code follows on one line.
    STYLE_NUMBERED, // A listing follows, with an arrow at the line.
    STYLE_PYTEST,
} FrameStyle;

typedef struct {
    FrameStyle style;
    Str file, function;
    uint32_t line; // 0 if only the listing gives it.
} FrameLine;

// `line` is trimmed.
FrameLine parse_frame(Str line);
// The number of the listed line that an arrow points at, or 0. Leaves its code in `*line`.
uint32_t take_arrow(Str *line);
Frame frame_from(Arena *arena, FrameLine parsed);
const char *kept_text(Arena *arena, Str text);

// The places that an exception's message names, nearest to the fault first.
Stack quoted_frames(Arena *arena, const char *message);
void reverse_stack(Stack stack);

// keeper.c: keeps what is new of a log's failures and warnings, within bounds, and forgets the
// rest.

typedef struct {
    Arena *arena;  // The log's.
    Arena scratch; // For the failure that is being read. Any `keep_failure` may empty it.
    Log *log;
    Map failure_keys, notices;
    Failure surplus; // The latest that was over the limit, in `scratch`.
    size_t kept_bytes;
    uint32_t uses; // Of `scratch`.
} Keeper;

Failure copy_failure(Arena *arena, const Failure *failure);
void keep_failure(Keeper *keeper, const Failure *failure);
// `line` is the whole warning, and tells it from others. NULL if it is over the limit.
// The notice is new if it has no text.
Notice *keep_notice(Keeper *keeper, Str line, uint32_t number);
void note_abridged(Log *log, uint32_t line);
// Tells that `scratch` holds nothing of value.
void recycle_scratch(Keeper *keeper);
void keeper_finish(Keeper *keeper);

// parts.c: OpenVINO lists every node that it cannot convert in one exception.

// Keeps a failure for each of those, or else the failure as it is.
void keep_each_fault(Keeper *keeper, const Failure *failure);

// graphs.c: the graphs in a log: where each stands, and reading them without the log's decorations.

typedef enum { LISTING_NONE, LISTING_TORCHSCRIPT, LISTING_PROGRAM } ListingKind;

typedef struct {
    ListingKind kind;
    LogPosition start;
    uint32_t first_line;
    uint32_t count; // Of the lines that `next_line` gives.
    size_t bytes;
    uint64_t hash;
    bool is_translated; // It shows the exporter's half-made result, not the model.
    bool is_whole;
} GraphListing;

typedef struct {
    Keeper *keeper;
    GraphListing open;
    Vec(GraphListing) kept;
    size_t kept_bytes;
} Listings;

// Returns whether the line belongs to a graph. `start` is where it was read from.
bool list_line(Listings *listings, const Line *line, Str previous, LogPosition start);
void close_listing(Listings *listings);
// Adds the graphs to `input`. Damage goes there too, unless the log has a failure to report.
void read_listings(Arena *arena, const Listings *listings, Input *input);

// log.c: any text: the failures that it tells of, and the graphs in it.

// Reads `input->text`. Leaves `log` NULL if the text is no log.
void log_read(Arena *arena, Input *input);
// Only the failures and warnings, of a text that is known to be Python's output.
const Log *log_parse(Arena *arena, Str text) __attribute__((returns_nonnull));

// pasted.c: the Python code in a bug report, in blocks of code or among its prose.

// Its cells are the stretches of code, as in a notebook. NULL if there is none.
const PythonFile *pasted_code(Arena *arena, const char *path, Str text);

// report.c: the SARIF file that torch.onnx.dynamo_export of PyTorch 2.1 to 2.4 writes when it
// fails.

// Returns whether the text is one. Its errors become failures, and its warnings notices.
bool report_read(Arena *arena, Input *input);

// template.c: matching the templates of log signatures. Nothing backtracks: each literal is taken
// where it first stands after the one before.

// Fewer bytes of a message could be anybody's words.
enum { DISTINCTIVE_BYTES = 20 };

typedef struct {
    Str text;
    Str letters; // In lower case and without white space, to rule most literals out quickly.
} MatchText;

MatchText match_text(Arena *arena, Str text);
// Where the match starts, or STR_NOT_FOUND. Captures at either end of the template run to that end
// of the line. `facts` may change even if there is no match.
size_t match_template(Arena *arena, const char *pattern, MatchText subject, Facts *facts);
// The size of the start of `text` that spells the literal, or 0. A line may break anywhere in it.
size_t match_literal(Str text, Str literal);
// Each removes the next part of a template, which may be empty.
Str take_literal(const char **pattern);
Str take_placeholder(const char **pattern);
// How much of the template is literal text.
size_t template_weight(const char *pattern);
// What a message that comes without its traceback must say. NULL if only frames can tell.
const char *template_without_frames(const LogSignature *signature, bool has_class);

// loose.c: a script that catches an exception may print it in a line of its own making, and people
// quote it in their sentences.

enum { PHRASE_SLOTS = 4096 };

typedef struct {
    Str words; // A literal of `pattern`, from its first word on.
    const char *pattern;
} IndexedPhrase;

typedef struct {
    IndexedPhrase slots[PHRASE_SLOTS];
    size_t count;
} PhraseIndex;

// Start with only the arena of `glimpse` set.
typedef struct {
    PhraseIndex index;
    Buf glimpse; // A line, and the start of the next.
} LooseMessages;

// The part of the line that starts a message. Empty if none does. `after` is the line's end.
Str loose_message(LooseMessages *loose, const Line *line, Str previous, LogPosition after);

// tracebacks.c: puts failures together from a log's lines: heading, frames, message, and the links
// between.

typedef enum { PART_NONE, PART_FRAMES, PART_MESSAGE } TracebackPart;

typedef struct {
    Keeper *keeper;
    TracebackPart part;
    Failure failure;     // With the exceptions that are whole. It stays open until another starts.
    Exception exception; // The one being read. Its stack is outermost first until then.
    Buf message;
    Line opening;      // The message's first line. Only its marks are valid.
    FrameStyle style;  // Of the latest frame.
    size_t indent;     // Of the latest frame.
    uint32_t distance; // In lines, from the latest frame or the message's start.
    uint32_t links;
    bool is_linked;    // The next exception continues the chain.
    bool is_in_pytest; // In a listing of its own form.
    bool is_in_test_report;
    bool is_past_success;
    bool is_in_prose;       // A code block has closed since the failure began.
    uint32_t fallback_line; // The latest that announces a fallback and then quotes the reason.
} Tracebacks;

// Returns whether the line belongs to a failure. `previous` is the line before.
bool trace_line(Tracebacks *tracebacks, const Line *line, Str previous);
// For a line that is a message, although it names no exception.
void start_message(Tracebacks *tracebacks, const Line *line, Str previous);
// For a line that no traceback holds: a warning, a progress line, a graph.
void interrupt_traceback(Tracebacks *tracebacks);
void finish_failure(Tracebacks *tracebacks);

// words.c: kinds of line that their words give away. All take trimmed text.

// "torch.onnx.errors.CheckerError: ...", or a crash: an exception even with no frames above.
bool is_bare_exception(Str line);
// From where an exception stands among other words, as in a title or in prose. Empty if none does.
Str embedded_exception(Str line);
bool is_class_name(Str word);
// A class name, alone or before a colon.
bool may_be_exception(Str line);
// Markdown, pytest or collect_env starts something new.
bool is_section_break(Str line);
// A logger's line of the kind that a caught exception is attached to.
bool has_log_level(Str line);
bool tells_of_fallback(Str line);

typedef struct {
    Str text; // "Category: message". Empty if the line is no warning.
    Str file;
    uint32_t line;
} WarningLine;

WarningLine parse_warning(const Line *line);
