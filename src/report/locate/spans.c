#include "report/locate/spans.h"

// The size of the first token: a word, a string up to its closing quote, or one byte.
static size_t token_size(Str code) {
    size_t size = 1;
    if (is_any_of(code.data[0], "\"'")) {
        while (size < code.size && code.data[size] != code.data[0])
            size += code.data[size] == '\\' ? 2 : 1;
        return size < code.size ? size + 1 : code.size;
    }
    while (is_word(code.data[0]) && size < code.size && is_word(code.data[size]))
        size++;
    return size;
}

static Str take_token(Str *code) {
    Str token = str_take(*code, token_size(*code));
    *code = str_drop(*code, token.size);
    return token;
}

Str code_of(Str line) {
    Str rest = line;
    while (rest.size && rest.data[0] != '#')
        take_token(&rest);
    return str_trim(str_between(line.data, rest.data));
}

// Up to a closing bracket that it did not open, or one of `stops` outside all brackets.
static Str balanced_start(Str code, const char *stops) {
    Str rest = code;
    for (size_t depth = 0; rest.size; take_token(&rest)) {
        char c = rest.data[0];
        if (c == '#' || (depth == 0 && (is_any_of(c, ")]}") || is_any_of(c, stops))))
            break;
        depth += is_any_of(c, "([{");
        depth -= is_any_of(c, ")]}");
    }
    return str_trim(str_between(code.data, rest.data));
}

// A name with its calls, attributes and subscripts.
static Str primary_at(Str code) { return balanced_start(code, " ,:;=+-*/%@<>!&|^"); }

Str expression_at(Str line, size_t column) {
    Str code = str_drop(line, column);
    return balanced_start(code, str_starts_with(code, STR("for ")) ? ":" : ",:;");
}

Str dict_with_key_at(Str line, size_t column) {
    Str key = expression_at(line, column);
    if (!key.size || !str_starts_with(str_trim(str_between(str_end(key), str_end(line))), STR(":")))
        return STR("");
    Str before = str_trim(str_take(line, column));
    if (!str_ends_with(before, STR("{")))
        return code_of(str_drop(line, column));
    return primary_at(str_between(str_end(before) - 1, str_end(line)));
}

Str dict_with_key(Str line, const char *key) {
    for (Str rest = code_of(line); rest.size;) {
        Str token = take_token(&rest);
        if (is_any_of(token.data[0], "\"'") && token.size == strlen(key) + 2 &&
            str_starts_with(str_drop(token, 1), str_from(key)))
            return dict_with_key_at(line, (size_t)(token.data - line.data));
    }
    return STR("");
}

static Str without_underscores(Str name) {
    while (str_starts_with(name, STR("_")))
        name = str_drop(name, 1);
    while (str_ends_with(name, STR("_")))
        name.size--;
    return name;
}

// ATen's names add to Python's at either end: fft_rfft, grid_sampler, max_pool2d_with_indices.
static bool names_operator(Str word, Str op) {
    enum { SHORTEST_PREFIX = 6 };
    word = without_underscores(word);
    if (str_equals(word, STR("interpolate")))
        return str_starts_with(op, STR("upsample_")) || str_equals(op, word);
    if (word.size < op.size && str_ends_with(op, word))
        return op.data[op.size - word.size - 1] == '_';
    return str_equals(op, word) || (word.size >= SHORTEST_PREFIX && str_starts_with(op, word));
}

// From the start of the dotted name that holds `word`, to the end of the call that follows it.
static Str call_around(Str code, Str word) {
    const char *start = word.data;
    while (start > code.data && (is_word(start[-1]) || start[-1] == '.'))
        start--;
    Str arguments = str_between(str_end(word) + 1, str_end(code));
    Str inside = balanced_start(arguments, "");
    Str rest = str_trim(str_between(inside.size ? str_end(inside) : arguments.data, str_end(code)));
    return str_between(start + (*start == '.'), str_drop(rest, 1).data);
}

Str call_of_operator(Str line, const char *operator_name) {
    Str code = code_of(line);
    Str op = without_underscores(str_from(operator_name));
    for (Str rest = code; rest.size && !str_starts_with(code, STR("def "));) {
        Str word = take_token(&rest);
        if (str_starts_with(rest, STR("(")) && names_operator(word, op))
            return call_around(code, word);
    }
    return STR("");
}

Str call_of_submodule(Str line, const char *name) {
    for (Str rest = code_of(line); rest.size;) {
        Str start = rest;
        if (!str_equals(take_token(&rest), STR("self")) || !str_starts_with(rest, STR(".")))
            continue;
        Str member = str_drop(rest, 1);
        if (member.size && str_equals(take_token(&member), str_from(name)) && member.size &&
            is_any_of(member.data[0], "(["))
            return primary_at(start);
    }
    return STR("");
}

Str assigned_to(Str line, const char *variable) {
    Str code = code_of(line);
    Str target = balanced_start(code, "=");
    Str rest = str_trim(str_between(str_end(target), str_end(code)));
    if (!str_equals(str_trim(str_split(&target, ':')), str_from(variable)) ||
        !str_starts_with(rest, STR("=")) || str_starts_with(rest, STR("==")))
        return STR("");
    return str_trim(str_drop(rest, 1));
}
