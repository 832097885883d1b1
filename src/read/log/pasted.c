#include "read/log/log.h"
#include "read/source/source.h"

// Reports leave out the imports that everybody has.
#define USUAL_IMPORTS                                                                              \
    "import numpy as np, torch, torch.nn as nn, torch.nn.functional as F\n"                        \
    "from torch.autograd import Function\n"                                                        \
    "from torch.onnx import dynamo_export\n"

typedef struct {
    Arena *arena;
    Str text;
    Buf code;
    Vec(uint32_t) offsets;
    Vec(size_t) cell_ends;
    bool is_in_statement;
    size_t indent; // Of that statement.
    int brackets;  // That are open in it.
} Paste;

// Removes a dotted name, and tells whether there was one.
static bool take_name(Str *text) {
    size_t size = 0;
    while (size < text->size && (is_word(text->data[size]) || (size && text->data[size] == '.')))
        size++;
    bool is_name = size && !is_digit(*text->data);
    *text = str_drop(*text, size);
    return is_name;
}

static bool starts_statement(Str text) {
    Str rest = text;
    Str word = str_split(&rest, ' ');
    if (is_one_of(word, "def class"))
        return take_name(&rest) && (take_prefix(&rest, "(") || take_prefix(&rest, ":"));
    if (is_one_of(word, "from"))
        return take_name(&rest) && take_prefix(&rest, " import ");
    if (is_one_of(word, "import"))
        return take_name(&rest) && (!rest.size || take_prefix(&rest, " as ") || *rest.data == ',');
    if (is_one_of(word, "if elif else: for while with try: except except: finally:"))
        return str_ends_with(str_trim(str_split(&text, '#')), STR(":"));
    if (take_prefix(&text, "@"))
        return take_name(&text) && (!text.size || *text.data == '(');
    // A call, or an assignment to one or several names.
    while (take_name(&text)) {
        if (take_prefix(&text, "("))
            return true;
        if (!take_prefix(&text, ", ") && !take_prefix(&text, ","))
            return take_prefix(&text, " = ") || take_prefix(&text, "=");
    }
    return false;
}

static int brackets_opened_by(Str line) {
    int count = 0;
    char quote = 0;
    for (size_t i = 0; i < line.size && (quote || line.data[i] != '#'); i++) {
        char c = line.data[i];
        if (quote ? c == quote : is_any_of(c, "'\""))
            quote = (char)(quote ? 0 : c);
        else if (!quote)
            count += is_any_of(c, "([{") - is_any_of(c, ")]}");
    }
    return count;
}

// Without Markdown's quotation marks and backticks, and the interpreter's prompts.
static Str without_marks(Str line) {
    take_suffix(&line, "\r");
    while (take_prefix(&line, ">>> ") || take_prefix(&line, "... ") || take_prefix(&line, "> ") ||
           take_prefix(&line, "`") || take_suffix(&line, "`"))
        continue;
    return str_equals(line, STR(">")) ? str_drop(line, 1) : line;
}

static void add_code(Paste *paste, Str line) {
    buf_add(&paste->code, line);
    buf_putc(&paste->code, '\n');
    for (size_t i = 0; i <= line.size; i++)
        vec_push(paste->arena, &paste->offsets, (uint32_t)(line.data + i - paste->text.data));
    paste->brackets += brackets_opened_by(line);
}

// A statement that cannot be parsed spoils only its own cell.
static void end_cell(Paste *paste) {
    if (paste->is_in_statement)
        vec_push(paste->arena, &paste->cell_ends, paste->code.size);
    paste->is_in_statement = false;
}

static void read_line(Paste *paste, Str line) {
    Str text = str_trim(line);
    size_t indent = indent_of(line);
    bool goes_on = paste->is_in_statement && (paste->brackets > 0 || indent > paste->indent);
    if (!text.size || *text.data == '#')
        return;
    if (goes_on) {
        add_code(paste, str_drop(line, indent < paste->indent ? indent : paste->indent));
    } else if (starts_statement(text)) {
        paste->is_in_statement = true;
        paste->indent = indent;
        paste->brackets = 0;
        add_code(paste, text);
    } else {
        end_cell(paste);
    }
}

static bool is_frame_or_warning(Str line) {
    return parse_frame(str_trim(line)).style || parse_warning(&(Line){line}).file.size;
}

static void read_lines(Paste *paste) {
    // A traceback quotes lines of many files, but its call of dynamo_export may be all there is.
    bool is_in_traceback = false;
    for (Str rest = paste->text; rest.size;) {
        Str row = str_split(&rest, '\n');
        Str line = without_marks(row);
        bool is_frame = is_frame_or_warning(line);
        bool is_quoted = is_in_traceback && !str_contains(line, STR("dynamo_export("));
        bool is_fence = str_starts_with(str_trim(row), STR("```"));
        if (is_frame || is_fence || is_bare_exception(str_trim(line)))
            end_cell(paste);
        if (!is_frame && !is_quoted)
            read_line(paste, line);
        is_in_traceback = is_frame || (is_in_traceback && indent_of(line) && line.size);
    }
    end_cell(paste);
}

const PythonFile *pasted_code(Arena *arena, const char *path, Str text) {
    enum { LONGEST_REPORT = 1 << 20 };
    if (text.size > LONGEST_REPORT)
        return NULL;
    Paste paste = {arena, text, {.arena = arena}};
    buf_puts(&paste.code, USUAL_IMPORTS);
    while (paste.offsets.count < paste.code.size)
        vec_push(arena, &paste.offsets, 0);
    vec_push(arena, &paste.cell_ends, paste.code.size);
    read_lines(&paste);
    if (paste.cell_ends.count == 1)
        return NULL;
    vec_push(arena, &paste.offsets, vec_last(paste.offsets));
    PythonFile *file = arena_new(arena, PythonFile);
    *file = (PythonFile){path, text, buf_str(&paste.code), .offsets = paste.offsets.items};
    for (uint32_t i = 0; i < paste.cell_ends.count; i++)
        vec_push(arena, &file->cells,
                 str_drop(str_take(file->code, paste.cell_ends.items[i]),
                          i ? paste.cell_ends.items[i - 1] : 0));
    return file;
}
