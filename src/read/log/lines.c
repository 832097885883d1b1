#include "read/log/log.h"

enum { LONGEST_PREFIX = 240 };

size_t indent_of(Str line) {
    size_t size = 0;
    while (size < line.size && is_space(line.data[size]))
        size++;
    return size;
}

bool take_until(Str *text, const char *separator, Str *before) {
    size_t offset = str_find(*text, str_from(separator));
    if (offset == STR_NOT_FOUND)
        return false;
    *before = str_take(*text, offset);
    *text = str_drop(*text, offset + strlen(separator));
    return true;
}

static size_t skip_digits(Str text, size_t at) {
    while (at < text.size && is_digit(text.data[at]))
        at++;
    return at;
}

uint32_t take_number(Str *text) {
    int64_t number = 0;
    size_t digits = skip_digits(*text, 0);
    if (!str_to_int(str_take(*text, digits), &number) || number > INT32_MAX)
        return 0;
    *text = str_drop(*text, digits);
    return (uint32_t)number;
}

size_t match_shape(Str text, const char *shape) {
    text = str_take(text, LONGEST_PREFIX);
    size_t at = 0;
    for (; *shape; shape++) {
        size_t start = at;
        if (*shape == '*' || *shape == '~') {
            while (at < text.size && text.data[at] != shape[1] &&
                   (*shape == '~' || text.data[at] != ' '))
                at++;
            continue;
        }
        at = *shape == '9' ? skip_digits(text, at)
                           : at + (at < text.size && text.data[at] == *shape);
        if (at == start && !(at == text.size && equals(shape, " ")))
            return 0;
    }
    return at;
}

// ESC [ parameters final, or ESC ] text ST. Pastes often keep the first kind without its ESC.
static size_t escape_size(Str text) {
    size_t at = text.data[0] == '\x1b' ? 1 : str_starts_with(text, STR("\xef\xbf\xbd")) ? 3 : 0;
    bool is_real = at == 1;
    if (is_real && at < text.size && text.data[at] == ']') {
        while (at < text.size && !is_any_of(text.data[at], "\a\\"))
            at++;
        return at + 1;
    }
    if (at == text.size || text.data[at] != '[')
        return is_real;
    size_t start = ++at;
    while (at < text.size && (is_digit(text.data[at]) || is_any_of(text.data[at], ";?")))
        at++;
    return is_real || (at > start && at < text.size && text.data[at] == 'm') ? at + 1 : 0;
}

// What web pages, forums and terminals make of plain text.
static size_t undo_markup(Buf *out, Str text) {
    static const char *const spellings[][2] = {
        {"‘", "'"},    {"’", "'"},    {"“", "\""},      {"”", "\""},    {"\xc2\xa0", " "},
        {"&lt;", "<"}, {"&gt;", ">"}, {"&quot;", "\""}, {"&#39;", "'"}, {"&amp;", "&"},
    };
    for (size_t i = 0; i < countof(spellings); i++) {
        if (str_starts_with(text, str_from(spellings[i][0]))) {
            buf_puts(out, spellings[i][1]);
            return strlen(spellings[i][0]);
        }
    }
    return text.data[0] ? escape_size(text) : 1;
}

// "[label](https://...)", as Colab and VS Code write paths and line numbers when they are copied.
static size_t link_size(Str text, Str *label) {
    enum { LONGEST_LINK = 1000 };
    Str rest = str_take(text, LONGEST_LINK);
    Str target = {0};
    bool is_link = take_prefix(&rest, "[") && take_until(&rest, "]", label) &&
                   take_prefix(&rest, "(") && take_until(&rest, ")", &target) &&
                   (str_contains(target, STR("://")) || str_starts_with(target, STR("vscode-")));
    return is_link ? (size_t)(rest.data - text.data) : 0;
}

static size_t undo_link(Buf *out, Str text) {
    Str label = {0};
    size_t size = link_size(text, &label);
    if (size)
        buf_add(out, label);
    return size;
}

static size_t plain_size(Str text, bool has_links) {
    Str label = {0};
    static const bool starts_markup[256] = {
        [0] = true, [0x1b] = true, ['&'] = true, [0xc2] = true, [0xe2] = true, [0xef] = true};
    for (size_t at = 0; at < text.size; at++)
        if (starts_markup[(unsigned char)text.data[at]] ||
            (text.data[at] == '[' && (escape_size(str_drop(text, at)) ||
                                      (has_links && link_size(str_drop(text, at), &label)))))
            return at;
    return text.size;
}

static Str without_markup(Buf *out, Str text) {
    bool has_links = str_contains(text, STR("]("));
    size_t plain = plain_size(text, has_links);
    if (plain == text.size)
        return text;
    for (out->size = 0; text.size; plain = plain_size(text, has_links)) {
        buf_add(out, str_take(text, plain));
        text = str_drop(text, plain);
        size_t undone = undo_link(out, text);
        undone = undone || !text.size ? undone : undo_markup(out, text);
        buf_add(out, str_take(text, !undone));
        text = str_drop(text, undone ? undone : 1);
    }
    return buf_str(out);
}

// Time stamps, and the marks of CI systems, containers, process groups, quotes and boxes.
static size_t carrier_prefix(Str text) {
    static const char *const shapes[] = {
        "9-9-9T9:9:9* ", "9-9-9 9:9:9* ", "9/9/9 9:9:9* ", "9:9:9* ",   "9O ",
        "9E ",           "[9-9-9~] ",     "[9/9/9~] ",     "[9:9:9*] ", "[9/9*] ",
        "[rank9]: ",     "[default9]:",   "[9,9]<*>:",     "#9 9.9 ",   "##[*]",
        "(*pid=9) ",     "(* pid=9*) ",   "stdout F ",     "stderr F ", "[TRT] ",
        "[TensorRT] ",   "[E] ",          "[ ERROR ]  ",   "> ",        "│ ",
        "  | ",          "    | ",
    };
    for (size_t i = 0; i < countof(shapes) && text.size; i++) {
        char first = shapes[i][0];
        size_t size = (first == '9' ? is_digit(text.data[0]) : text.data[0] == first)
                          ? match_shape(text, shapes[i])
                          : 0;
        if (size)
            return size;
    }
    // `gh run view --log` writes the job and the step first.
    return str_contains(str_take(text, LONGEST_PREFIX), STR("\t"))
               ? match_shape(text, "~\t~\t9-9-9T9:9:9* ")
               : 0;
}

// glog's "W0131 12:00:00.000 77 file.py:5] ", "[W file.cpp:5] " and its like from C++, and
// TensorRT's
// "[W] ". TensorRT marks only some lines of an error, so its "[E] " counts as a carrier's prefix.
static size_t logger_prefix(Line *line) {
    Str text = line->text;
    bool is_bracketed = take_prefix(&text, "[");
    if (text.size < 2 || !is_any_of(text.data[0], "VIWEF"))
        return 0;
    bool may_be_cpp = is_bracketed && (is_digit(text.data[1]) || is_any_of(text.data[1], " :]"));
    size_t size = match_shape(str_drop(text, 1), may_be_cpp ? "~] " : "9 9:9:9~] ");
    if (size)
        line->level = text.data[0];
    return size ? size + 1 + is_bracketed : 0;
}

bool has_carrier_prefix(Str line) { return carrier_prefix(line) || logger_prefix(&(Line){line}); }

// The size of a start of `text` that is like `model` but for its numbers; else 0.
static size_t like_prefix(Str text, Str model) {
    size_t at = 0;
    for (size_t i = 0; i < model.size;) {
        if (at == text.size)
            return str_trim(str_drop(model, i)).size ? 0 : at;
        if (is_digit(model.data[i]) && is_digit(text.data[at])) {
            i = skip_digits(model, i);
            at = skip_digits(text, at);
        } else if (model.data[i++] != text.data[at++]) {
            return 0;
        }
    }
    return at;
}

static void strip_prefixes(Line *line) {
    enum { MOST_PREFIXES = 8 };
    for (int i = 0; i < MOST_PREFIXES; i++) {
        size_t size = carrier_prefix(line->text);
        size = size ? size : logger_prefix(line);
        if (!size)
            break;
        line->text = str_drop(line->text, size);
    }
    take_suffix(&line->text, "│");
    line->is_pytest_error = take_prefix(&line->text, "E   ") || str_equals(line->text, STR("E"));
    if (str_equals(line->text, STR("E")))
        line->text.size = 0;
}

static Str trim_end(Str text) {
    while (text.size && is_space(text.data[text.size - 1]))
        text.size--;
    return text;
}

static Str next_piece(LogPosition *at) {
    if (!at->left_in_line) {
        size_t end = str_find(at->rest, STR("\n"));
        at->left_in_line = end == STR_NOT_FOUND ? at->rest.size : end + 1;
        at->number++;
    }
    Str whole = str_take(at->rest, at->left_in_line);
    Str rest = whole;
    Str piece = str_split(&rest, '\r');
    while (take_prefix(&rest, "\r") || take_prefix(&rest, "\n"))
        continue;
    at->rest = str_drop(at->rest, whole.size - rest.size);
    at->left_in_line = rest.size;
    take_suffix(&piece, "\n");
    return str_take(piece, LIMIT_LOG_LINE);
}

bool is_traceback_heading(Str line) {
    return str_contains(line, STR("Traceback (most recent call last)"));
}

// Whatever stands before a heading, and again before the next line, is some logger's prefix.
static void learn_prefix(LogPosition *at, Str piece) {
    Str prefix = str_take(piece, str_find(piece, STR("Traceback (most")));
    if (prefix.size > LONGEST_PREFIX || !str_trim(prefix).size)
        return;
    if (like_prefix(str_take(at->rest, (size_t)2 * LONGEST_PREFIX), prefix))
        at->learned_prefix = prefix;
}

LogLines lines_from(Arena *arena, LogPosition position) {
    Buf empty = {.arena = arena};
    return (LogLines){position, {empty, empty}, {empty, empty}};
}

static void undecorate(Line *line, Buf *buffer, Str piece) {
    line->text = without_markup(buffer, trim_end(piece));
    strip_prefixes(line);
}

bool next_line(LogLines *lines, Line *line) {
    LogPosition *at = &lines->position;
    if (!at->rest.size)
        return false;
    Str row = next_piece(at);
    Buf *buffer = &lines->buffers[lines->turn ^= 1];
    *line = (Line){.number = at->number};
    undecorate(line, buffer, row);
    Str piece = join_wrapped(at, row, str_trim(line->text), &lines->joined[lines->turn]);
    bool is_joined = piece.data != row.data;
    if (is_joined)
        undecorate(line, buffer, piece);
    piece = trim_end(piece);
    bool has_own_prefix = !str_starts_with(line->text, STR("Traceback"));
    if (!is_joined && has_own_prefix && str_ends_with(piece, STR("call last):")))
        learn_prefix(at, piece);
    size_t learned = like_prefix(piece, at->learned_prefix);
    if (learned)
        undecorate(line, buffer, str_drop(piece, learned));
    line->text = trim_end(line->text);
    lines->was_decorated |= is_joined || line->text.size != piece.size;
    return true;
}
