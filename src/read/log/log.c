#include "read/log/log.h"
#include "read/program/program.h"
#include "read/torchscript/torchscript.h"

// What the line after a warning may be.
typedef enum { SEQUEL_NONE, SEQUEL_CODE, SEQUEL_REASON } Sequel;

typedef struct {
    Keeper keeper;
    Tracebacks tracebacks;
    Listings listings;
    Evidence evidence;
    LooseMessages loose;
    Sequel sequel;
    Notice *new_notice; // The latest warning, unless it is a repeat.
    bool was_decorated;
} Scan;

static bool read_sequel(Scan *scan, const Line *line) {
    Sequel sequel = scan->sequel;
    scan->sequel = SEQUEL_NONE;
    Str text = str_trim(line->text);
    bool is_code = sequel == SEQUEL_CODE && indent_of(line->text) && !parse_frame(text).style &&
                   !parse_warning(line).text.size;
    bool is_reason = sequel == SEQUEL_REASON && !is_traceback_heading(text);
    Notice *notice = scan->new_notice;
    Arena *arena = scan->keeper.arena;
    if (notice && is_code)
        notice->frame.code = kept_text(arena, text);
    if (notice && is_reason)
        notice->text = format(arena, "%s\n%s", notice->text, kept_text(arena, text));
    return is_code || is_reason;
}

// A logger marks every line of a traceback, and those are no warnings of their own.
static bool read_warning(Scan *scan, const Line *line) {
    WarningLine warning = parse_warning(line);
    TracebackPart part = scan->tracebacks.part;
    bool may_interrupt = part == PART_NONE || warning.file.size ||
                         (part == PART_MESSAGE && line->level != scan->tracebacks.opening.level);
    if (!warning.text.size || !may_interrupt || line->is_pytest_error ||
        is_traceback_heading(line->text))
        return false;
    interrupt_traceback(&scan->tracebacks);
    Arena *arena = scan->keeper.arena;
    Notice *notice = keep_notice(&scan->keeper, str_trim(line->text), line->number);
    scan->new_notice = notice && !notice->text ? notice : NULL;
    if (scan->new_notice) {
        notice->text = kept_text(arena, warning.text);
        if (warning.file.size)
            notice->frame = (Frame){kept_text(arena, warning.file), warning.line};
    }
    scan->sequel = str_ends_with(warning.text, STR("following exception")) ? SEQUEL_REASON
                   : warning.file.size                                     ? SEQUEL_CODE
                                                                           : SEQUEL_NONE;
    return true;
}

static bool read_progress(Scan *scan, Str text) {
    scan->keeper.log->shows_progress |=
        match_shape(text, "=* Diagnostic Run torch.onnx.export") || match_shape(text, "ONNX: ");
    if (!take_prefix(&text, "[torch.onnx] ") || tells_of_fallback(text))
        return false;
    scan->keeper.log->shows_progress = true;
    scan->tracebacks.is_past_success = str_ends_with(text, STR("✅"));
    // Output that is not a terminal's is buffered, so these lines may come after their own failure.
    interrupt_traceback(&scan->tracebacks);
    return true;
}

static void read_loose_message(Scan *scan, const Line *line, Str previous, LogPosition after) {
    Line message = *line;
    message.text = loose_message(&scan->loose, line, previous, after);
    if (!message.text.size)
        return;
    start_message(&scan->tracebacks, &message, previous);
    scan->tracebacks.failure.is_loose = scan->tracebacks.failure.chain.count == 0;
}

static void read_line(Scan *scan, const Line *line, Str previous, LogPosition start,
                      LogPosition after) {
    if (read_sequel(scan, line))
        return;
    if (list_line(&scan->listings, line, previous, start)) {
        if (scan->tracebacks.part == PART_MESSAGE)
            interrupt_traceback(&scan->tracebacks);
        return;
    }
    if (read_progress(scan, str_trim(line->text)) || read_warning(scan, line))
        return;
    if (!trace_line(&scan->tracebacks, line, previous))
        read_loose_message(scan, line, previous, after);
    if (scan->tracebacks.part != PART_FRAMES && !scan->tracebacks.is_in_pytest)
        weigh_line(&scan->evidence, line->text);
}

// A Scan is large and a call record holds many logs, so it does not go into the arena.
static void scan_text(Arena *arena, Str text, LineWrap wrapping, Scan *scan) {
    scan->keeper = (Keeper){arena, .log = arena_new(arena, Log)};
    scan->tracebacks.keeper = scan->listings.keeper = &scan->keeper;
    scan->loose.glimpse.arena = arena;
    LogLines lines = lines_from(arena, (LogPosition){text, .wrapping = wrapping});
    LogPosition start = lines.position;
    Str previous = STR("");
    for (Line line; next_line(&lines, &line); start = lines.position) {
        read_line(scan, &line, previous, start, lines.position);
        previous = line.text;
    }
    close_listing(&scan->listings);
    finish_failure(&scan->tracebacks);
    keeper_finish(&scan->keeper);
    conclude(&scan->evidence, scan->keeper.log);
    scan->was_decorated = lines.was_decorated;
}

const Log *log_parse(Arena *arena, Str text) {
    Scan scan = {0};
    scan_text(arena, text, (LineWrap){0}, &scan);
    return scan.keeper.log;
}

void log_read(Arena *arena, Input *input) {
    if (report_read(arena, input))
        return;
    Scan scan = {0};
    Str text = without_escapes(arena, input->text);
    scan_text(arena, text, measure_wrapping(text), &scan);
    bool was_decorated = scan.was_decorated || text.data != input->text.data;
    const Log *log = scan.keeper.log;
    if (log->failures.count || log->notices.count || log->shows_progress)
        input->log = log;
    if (input->log || (was_decorated && scan.listings.kept.count)) {
        read_listings(arena, &scan.listings, input);
    } else {
        torchscript_read(arena, input);
        printed_read(arena, input);
    }
}
