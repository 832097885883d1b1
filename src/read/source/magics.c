#include "read/source/source.h"

// What is open at the end of a line. Inside any of it, `%` and `!` are Python's.
typedef struct {
    int brackets;
    Str quote;
    bool is_continued;
} Nesting;

static void scan_line(Nesting *open, Str line) {
    open->is_continued = str_ends_with(str_trim(line), STR("\\"));
    while (line.size && (open->quote.size || *line.data != '#')) {
        size_t step = 1;
        if (*line.data == '\\') {
            step = 2;
        } else if (open->quote.size) {
            if (str_starts_with(line, open->quote)) {
                step = open->quote.size;
                open->quote.size = 0;
            }
        } else if (is_any_of(*line.data, "'\"")) {
            step = is_one_of(str_take(line, 3), "''' \"\"\"") ? 3 : 1;
            open->quote = str_take(line, step);
        } else {
            open->brackets += is_any_of(*line.data, "([{") - is_any_of(*line.data, ")]}");
        }
        line = str_drop(line, step);
    }
    if (open->quote.size == 1 && !open->is_continued)
        open->quote.size = 0;
}

static Str first_word(Str text) {
    size_t size = 0;
    while (size < text.size && !is_space(text.data[size]))
        size++;
    return str_take(text, size);
}

// Where IPython's own syntax starts in a statement, or NULL.
static const char *magic_in(Str statement) {
    if (is_any_of(*statement.data, "%!?") || is_one_of(first_word(statement), "pip conda"))
        return statement.data;
    if (str_ends_with(statement, STR("?")) && first_word(statement).size == statement.size)
        return statement.data;
    size_t at = 0; // files = !ls
    while (at < statement.size &&
           (is_word(statement.data[at]) || is_any_of(statement.data[at], " ,.")))
        at++;
    Str value = str_trim(str_drop(statement, at + 1));
    bool is_assigned = at && value.size && statement.data[at] == '=';
    return is_assigned && is_any_of(*value.data, "%!") ? value.data : NULL;
}

// A name, `_`, stands in for it, which keeps a block from being empty. `%time f()` is `_ ;   f()`.
// Returns whether the rest of the line is Python.
static bool overwrite(char *magic, Str text) {
    Str word = first_word(text), rest = str_trim(str_drop(text, word.size));
    bool runs_rest = is_one_of(word, "%time %timeit") && rest.size && *rest.data != '-';
    memset(magic, ' ', runs_rest ? word.size : text.size);
    magic[0] = '_';
    if (runs_rest)
        magic[1] = ';';
    return runs_rest;
}

Str without_magics(char *cell, size_t size) {
    Str python = {cell, size};
    Str word = first_word(str_trim(python));
    if (str_starts_with(word, STR("%%"))) {
        if (!is_one_of(word, "%%time %%timeit %%capture %%prun"))
            return str_take(python, 0);
        python = str_between(word.data, str_end(python));
        str_split(&python, '\n');
    }
    Nesting open = {0};
    bool continues_magic = false;
    for (Str rest = python; rest.size;) {
        Str line = str_trim(str_split(&rest, '\n'));
        bool is_statement =
            line.size && open.brackets <= 0 && !open.quote.size && !open.is_continued;
        const char *magic = is_statement ? magic_in(line) : NULL;
        bool goes_on = str_ends_with(line, STR("\\"));
        if (continues_magic)
            memset(cell + (line.data - cell), ' ', line.size);
        else if (!magic || overwrite(cell + (magic - cell), str_between(magic, str_end(line))))
            magic = NULL;
        continues_magic = goes_on && (continues_magic || magic);
        scan_line(&open, line);
    }
    return python;
}
