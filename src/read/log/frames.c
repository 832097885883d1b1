#include "read/log/log.h"

static bool is_python_file(Str file) {
    return take_suffix(&file, ".py") || take_suffix(&file, ".pyc");
}

static bool is_cell(Str file) {
    return str_starts_with(file, STR("<ipython-input-")) ||
           str_starts_with(file, STR("<command-")) || str_starts_with(file, STR("Cell In")) ||
           str_starts_with(file, STR("Input In ["));
}

// Without the parameters that IPython shows.
static Str function_name(Str text) {
    return str_starts_with(text, STR("<cell line")) ? STR("<module>") : str_split(&text, '(');
}

// File "model.py", line 6, in forward
static FrameLine parse_python(Str line) {
    FrameLine frame = {STYLE_PYTHON};
    if (!take_until(&line, "\", line ", &frame.file))
        return (FrameLine){0};
    frame.line = take_number(&line);
    if (take_prefix(&line, ", in "))
        frame.function = line;
    return frame.line ? frame : (FrameLine){0};
}

// Splits "model.py:6" or "Cell In[3], line 6". The line is 0 if there is none.
static FrameLine split_place(Str place) {
    Str digits = str_after_last(str_after_last(place, ':'), ' ');
    Str file = str_take(place, place.size - digits.size);
    uint32_t line = take_number(&digits);
    if (line && !digits.size && (take_suffix(&file, ":") || take_suffix(&file, ", line ")))
        return (FrameLine){STYLE_NUMBERED, file, .line = line};
    return (FrameLine){STYLE_NUMBERED, place};
}

// File ~/model.py:6, in Net.forward(self, x)    IPython 8
// Cell In[3], line 6
// /content/model.py in forward(self, x)         IPython 7
// /content/model.py:6 in forward                Rich
// model.py:6: in forward                        pytest, which may have nothing there, or the
// exception
static FrameLine parse_other(Str line) {
    bool is_introduced = take_prefix(&line, "File ");
    Str place = line;
    bool has_function = take_until(&line, " in ", &place);
    Str type = str_after_last(place, ' ');
    if (!has_function && str_ends_with(str_take(place, place.size - type.size), STR(": ")) &&
        is_class_name(type))
        place.size -= type.size + 1;
    bool is_pytest = take_suffix(&place, ":");
    take_suffix(&place, ",");
    FrameLine frame = split_place(place);
    frame.function = has_function ? function_name(line) : STR("");
    frame.style = is_pytest ? STYLE_PYTEST : STYLE_NUMBERED;
    if (is_cell(frame.file))
        return frame;
    bool is_prose = !is_introduced && !frame.line && str_contains(frame.file, STR(" ")) &&
                    !is_any_of(frame.file.data[0], "/~") && !match_shape(frame.file, "*:\\");
    bool is_whole =
        is_pytest
            ? frame.line > 0
            : (is_introduced && frame.line) ||
                  (has_function && !is_prose &&
                   (frame.line || str_ends_with(line, STR(")")) || str_ends_with(line, STR(">"))));
    return is_whole && is_python_file(frame.file) ? frame : (FrameLine){0};
}

FrameLine parse_frame(Str line) {
    if (take_prefix(&line, "File \""))
        return parse_python(line);
    return is_cell(line) || str_contains(line, STR(".py")) ? parse_other(line) : (FrameLine){0};
}

uint32_t take_arrow(Str *line) {
    Str rest = *line;
    while (take_prefix(&rest, "-"))
        continue;
    if (!(rest.size < line->size && take_prefix(&rest, ">")) && !take_prefix(&rest, "❱"))
        return 0;
    rest = str_trim(rest);
    uint32_t number = take_number(&rest);
    do
        rest = str_trim(rest);
    while (take_prefix(&rest, "│"));
    *line = rest;
    return number;
}

const char *kept_text(Arena *arena, Str text) {
    return str_copy(arena, str_take(text, LIMIT_KEPT_LINE));
}

Frame frame_from(Arena *arena, FrameLine parsed) {
    return (Frame){kept_text(arena, parsed.file), parsed.line,
                   .function = parsed.function.size ? kept_text(arena, parsed.function) : NULL};
}

void reverse_stack(Stack stack) {
    for (uint32_t i = 0; i < stack.count / 2; i++) {
        Frame outer = stack.items[i];
        stack.items[i] = stack.items[stack.count - 1 - i];
        stack.items[stack.count - 1 - i] = outer;
    }
}

// model.py(6): forward, as the tracer records a stack
static FrameLine parse_traced(Str line) {
    Str place = {0};
    take_prefix(&line, "(node defined in ");
    if (!take_until(&line, "): ", &place))
        return (FrameLine){0};
    Str digits = str_after_last(place, '(');
    FrameLine frame = {STYLE_PYTHON, str_take(place, place.size - digits.size), line};
    frame.line = take_number(&digits);
    bool is_whole = frame.line && !digits.size && take_suffix(&frame.file, "(");
    return is_whole && (is_python_file(frame.file) || is_cell(frame.file)) ? frame : (FrameLine){0};
}

// ... # model.py:6:0 after a node, or ... # model.py:6 in forward after a guard's code
static FrameLine parse_remark(Str line) {
    Str file = {0};
    if (!take_until(&line, " # ", &file) || !take_until(&line, ".py:", &file))
        return (FrameLine){0};
    uint32_t number = take_number(&line);
    file.size += strlen(".py");
    return number ? (FrameLine){STYLE_PYTHON, file, .line = number} : (FrameLine){0};
}

static void append(Arena *arena, Stack *stack, Stack more) {
    for (uint32_t i = 0; i < more.count; i++)
        vec_push(arena, stack, more.items[i]);
}

typedef struct {
    Stack inward, outward, remarked; // By the order in which they are written.
    Frame *latest;
    Str previous;
    bool is_in_operands; // The neighbours of the value at fault are listed last.
} Quotes;

static void quote_line(Arena *arena, Quotes *quotes, Str line) {
    Str rest = line;
    take_prefix(&rest, "(node defined in");
    rest = str_trim(rest);
    FrameLine written = take_prefix(&rest, "File \"") ? parse_python(rest) : (FrameLine){0};
    FrameLine frame = written.style ? written : parse_traced(line);
    if (frame.style) {
        // TorchScript's compiler and Python's fault handler name no function after a comma.
        Stack *stack = written.function.size ? &quotes->inward : &quotes->outward;
        vec_push(arena, stack, frame_from(arena, frame));
        quotes->latest = &vec_last(*stack);
    } else if (quotes->latest && str_ends_with(line, STR("<--- HERE"))) {
        quotes->latest->code = kept_text(arena, quotes->previous);
    } else if (quotes->latest && !quotes->latest->code && quotes->inward.count && line.size) {
        quotes->latest->code = kept_text(arena, line);
    }
    quotes->is_in_operands |= str_equals(line, STR("Inputs:"));
    FrameLine remark = quotes->is_in_operands ? (FrameLine){0} : parse_remark(line);
    if (remark.style)
        vec_push(arena, &quotes->remarked, frame_from(arena, remark));
    quotes->previous = line;
}

Stack quoted_frames(Arena *arena, const char *message) {
    Quotes quotes = {0};
    for (Str rest = str_from(message); rest.size;)
        quote_line(arena, &quotes, str_trim(str_split(&rest, '\n')));
    reverse_stack(quotes.inward);
    append(arena, &quotes.inward, quotes.outward);
    append(arena, &quotes.inward, quotes.remarked);
    return quotes.inward;
}
