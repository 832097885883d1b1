#include "read/log/log.h"

static Arena *scratch(Tracebacks *t) { return &t->keeper->scratch; }

static void close_exception(Tracebacks *t) {
    Exception exception = t->exception;
    // Frames alone may be a stack that somebody printed.
    bool is_raised = t->part == PART_MESSAGE || exception.has_heading;
    exception.text = t->part == PART_MESSAGE ? buf_text(&t->message) : "";
    reverse_stack(exception.stack);
    if (is_raised)
        vec_push(scratch(t), &t->failure.chain, exception);
    t->exception = (Exception){0};
    t->part = PART_NONE;
}

void finish_failure(Tracebacks *t) {
    close_exception(t);
    if (t->failure.chain.count)
        keep_each_fault(t->keeper, &t->failure);
    else
        recycle_scratch(t->keeper);
    t->failure = (Failure){0};
    t->is_linked = t->is_in_prose = false;
    t->links = 0;
}

void interrupt_traceback(Tracebacks *t) {
    if (t->part == PART_MESSAGE)
        close_exception(t);
    t->failure.is_followed = t->failure.chain.count && !t->is_linked;
}

static void open_exception(Tracebacks *t, const Line *line, Str previous) {
    enum { LONGEST_QUOTE = 20 };
    if (t->is_linked) {
        close_exception(t);
    } else {
        t->failure.is_followed = true;
        finish_failure(t);
        t->failure = (Failure){
            .first_line = line->number,
            .is_logged = line->level || has_log_level(line->text) || has_log_level(previous),
            .fails_test = t->is_in_test_report || line->is_pytest_error,
            .is_past_success = t->is_past_success,
            .has_fallback = t->fallback_line && line->number - t->fallback_line < LONGEST_QUOTE &&
                            !is_traceback_heading(line->text),
        };
        t->fallback_line = 0;
    }
    t->is_linked = false;
    t->exception.input_line = t->failure.last_line = line->number;
    t->part = PART_FRAMES;
    t->style = STYLE_NONE;
    t->distance = 0;
}

// The exporter's summary writes "<class 'TypeError'>: text".
static void add_to_message(Tracebacks *t, const Line *line) {
    Str text = str_take(t->message.size ? line->text : str_trim(line->text), LIMIT_KEPT_LINE);
    Str type = {0};
    if (match_shape(str_trim(text), "frame #9: "))
        return;
    buf_separate(&t->message, "\n");
    if (take_prefix(&text, "<class '") && take_until(&text, "'>", &type))
        buf_add(&t->message, type);
    buf_add(&t->message, text);
    t->failure.last_line = line->number;
}

void start_message(Tracebacks *t, const Line *line, Str previous) {
    if (t->part != PART_FRAMES)
        open_exception(t, line, previous);
    t->part = PART_MESSAGE;
    t->exception.input_line = line->number;
    t->message = (Buf){.arena = scratch(t)};
    t->opening = *line;
    t->distance = 0;
    add_to_message(t, line);
}

static void add_frame(Tracebacks *t, FrameLine frame, const Line *line) {
    if (t->exception.stack.count < LIMIT_FRAMES)
        vec_push(scratch(t), &t->exception.stack, frame_from(scratch(t), frame));
    t->style = frame.style;
    t->indent = indent_of(line->text);
    t->distance = 0;
}

static void read_code(Tracebacks *t, Str text) {
    if (!t->style || vec_last(t->exception.stack).code)
        return;
    Frame *frame = &vec_last(t->exception.stack);
    uint32_t pointed = t->style == STYLE_NUMBERED ? take_arrow(&text) : 0;
    if (pointed)
        frame->line = pointed;
    if (text.size &&
        (pointed || (t->distance == 1 && frame->function && t->style != STYLE_NUMBERED)))
        frame->code = kept_text(scratch(t), text);
}

// pytest lists whole functions, whose docstrings name exceptions, so there only its mark counts.
static bool starts_exception(const Tracebacks *t, const Line *line) {
    Str text = str_trim(line->text);
    if (t->is_in_pytest)
        return line->is_pytest_error && text.size;
    if (t->part != PART_FRAMES)
        return is_bare_exception(text);
    bool is_code = t->style == STYLE_PYTHON && indent_of(line->text) > t->indent;
    return !is_code && (is_bare_exception(text) || (t->style && may_be_exception(text)));
}

// A message may quote a traceback, with the exception that ended it.
static bool quotes_exception(const Tracebacks *t, Str previous) {
    return str_ends_with(previous, STR(":")) ||
           str_contains(buf_str(&t->message), STR("File \"")) ||
           str_contains(buf_str(&t->message), STR("## Exception summary"));
}

static bool ends_message(const Tracebacks *t, const Line *line, Str previous) {
    if (t->distance >= LIMIT_MESSAGE_LINES || t->message.size >= LIMIT_MESSAGE_BYTES)
        return true;
    if (t->opening.is_pytest_error)
        return !line->is_pytest_error;
    Str text = str_trim(line->text);
    if (!t->exception.stack.count && t->failure.is_loose && parse_frame(text).style)
        return true; // Prose, and then a traceback without its heading.
    return line->level != t->opening.level || is_section_break(text) ||
           (is_bare_exception(text) && !quotes_exception(t, previous));
}

static bool continue_message(Tracebacks *t, const Line *line, Str previous) {
    if (!ends_message(t, line, previous)) {
        add_to_message(t, line);
        return true;
    }
    // In pytest's long form, the place comes after the code, and so after the innermost message.
    if (t->opening.is_pytest_error) {
        FrameLine frame = parse_frame(str_trim(line->text));
        if (!line->text.size)
            return true;
        if (frame.style == STYLE_PYTEST && !frame.function.size)
            add_frame(t, frame, line);
        close_exception(t);
        return frame.style != STYLE_NONE;
    }
    close_exception(t);
    return false;
}

static bool link_exceptions(Tracebacks *t, Str text) {
    bool is_cause = str_contains(text, STR("The above exception was the direct cause of"));
    if (!is_cause && !str_contains(text, STR("During handling of the above exception, another")))
        return false;
    close_exception(t);
    t->is_linked = t->failure.chain.count > 0 && ++t->links < LIMIT_CHAIN;
    if (t->is_linked)
        vec_last(t->failure.chain).is_cause = is_cause;
    return true;
}

static void watch_surroundings(Tracebacks *t, const Line *line, Str previous) {
    Str text = str_trim(line->text);
    if (match_shape(text, "___* ~ ___") || str_starts_with(text, STR("====")))
        t->is_in_pytest = text.data[0] == '_';
    if (str_starts_with(text, STR("====")))
        t->is_in_test_report =
            match_shape(text, "=* FAILURES =") || match_shape(text, "=* ERRORS =");
    if (match_shape(text, "-* Captured "))
        t->is_in_pytest = t->is_in_test_report = false;
    t->is_in_prose |= str_starts_with(text, STR("```"));
    if (!tells_of_fallback(text) || t->part == PART_FRAMES)
        return;
    bool is_after_failure = t->failure.first_line && !t->is_in_prose;
    if (is_after_failure && !t->is_linked && !str_ends_with(previous, STR(":")))
        t->failure.has_fallback = true;
    else if (str_contains(text, STR("following error")))
        t->fallback_line = line->number;
}

static bool read_frame(Tracebacks *t, const Line *line, Str previous) {
    FrameLine frame = line->is_pytest_error ? (FrameLine){0} : parse_frame(str_trim(line->text));
    if (!frame.style)
        return false;
    if (t->part != PART_FRAMES)
        open_exception(t, line, previous);
    t->is_in_pytest |= frame.style == STYLE_PYTEST;
    add_frame(t, frame, line);
    return true;
}

// Python quotes a statement of up to a few lines, and IPython a few around it.
static bool has_lost_track(const Tracebacks *t, Str text) {
    enum { LONGEST_LISTING = 60 };
    return is_section_break(text) || (t->distance > LONGEST_LISTING && !t->is_in_pytest);
}

bool trace_line(Tracebacks *t, const Line *line, Str previous) {
    Str text = str_trim(line->text);
    t->distance += text.size > 0;
    watch_surroundings(t, line, previous);
    if (link_exceptions(t, text))
        return true;
    if (is_traceback_heading(text) && !line->is_pytest_error) {
        open_exception(t, line, previous);
        t->exception.has_heading = true;
        t->is_in_pytest = false;
        return true;
    }
    if (t->part == PART_MESSAGE && continue_message(t, line, previous))
        return true;
    if (starts_exception(t, line)) {
        start_message(t, line, previous);
        return true;
    }
    if (read_frame(t, line, previous))
        return true;
    if (t->part == PART_FRAMES && has_lost_track(t, text))
        close_exception(t);
    if (t->part == PART_FRAMES)
        read_code(t, text);
    return t->part == PART_FRAMES || t->is_in_pytest;
}
