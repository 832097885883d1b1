// The environment markers of PEP 508, for the machine that exportlint runs on. Only those about
// the platform are decided, since the project's Python and its extras are unknown.
#include "project/project.h"

#ifdef __APPLE__
#define BY_SYSTEM(on_linux, on_macos) on_macos
#else
#define BY_SYSTEM(on_linux, on_macos) on_linux
#endif

enum { LIMIT_MARKER_DEPTH = 16 };

// NULL if it is unknown.
static const char *value_of(Str variable) {
    if (str_equals(variable, STR("sys_platform")))
        return BY_SYSTEM("linux", "darwin");
    if (str_equals(variable, STR("platform_system")))
        return BY_SYSTEM("Linux", "Darwin");
    if (str_equals(variable, STR("os_name")))
        return "posix";
#if defined(__x86_64__)
    if (str_equals(variable, STR("platform_machine")))
        return "x86_64";
#elif defined(__aarch64__)
    if (str_equals(variable, STR("platform_machine")))
        return BY_SYSTEM("aarch64", "arm64");
#endif
    return NULL;
}

// Removes and returns a word, a run of signs, a parenthesis or a string with its quotes.
static Str take_token(Str *text) {
    *text = str_trim(*text);
    if (!text->size)
        return *text;
    char first = *text->data;
    size_t size = 1;
    if (is_any_of(first, "\"'")) {
        while (size < text->size && text->data[size++] != first)
            continue;
    } else if (!is_any_of(first, "()")) {
        while (size < text->size &&
               (is_word(first) ? is_word(text->data[size]) : text->data[size] == '='))
            size++;
    }
    Str token = str_take(*text, size);
    *text = str_drop(*text, size);
    return token;
}

static bool accept(Str *text, const char *token) {
    Str rest = *text;
    if (!str_equals(take_token(&rest), str_from(token)))
        return false;
    *text = rest;
    return true;
}

// comparison = operand [ "not" ] operator operand
static Answer read_comparison(Str *text) {
    const char *value = value_of(take_token(text));
    accept(text, "not");
    Str sign = take_token(text), quoted = take_token(text);
    if (!value || !is_one_of(sign, "== !=") || quoted.size < 2)
        return ANSWER_UNKNOWN;
    bool is_same = str_equals(str_drop(str_take(quoted, quoted.size - 1), 1), str_from(value));
    return answer(is_same == str_equals(sign, STR("==")));
}

// `decisive` is the answer of one side that settles the whole: yes for "or", and no for "and".
static Answer combine(Answer left, Answer right, Answer decisive) {
    if (left == decisive || right == decisive)
        return decisive;
    return left == right ? left : ANSWER_UNKNOWN;
}

// marker = terms { "or" terms }
// terms  = term { "and" term }
// term   = "(" marker ")" | comparison
static Answer read_marker(Str *text, int depth) {
    Answer any = ANSWER_NO;
    do {
        Answer all = ANSWER_YES;
        do {
            bool is_nested = depth < LIMIT_MARKER_DEPTH && accept(text, "(");
            Answer term = is_nested ? read_marker(text, depth + 1) : read_comparison(text);
            all = combine(all, is_nested && !accept(text, ")") ? ANSWER_UNKNOWN : term, ANSWER_NO);
        } while (accept(text, "and"));
        any = combine(any, all, ANSWER_YES);
    } while (accept(text, "or"));
    return any;
}

Answer marker_holds(Str marker) {
    return str_trim(marker).size ? read_marker(&marker, 0) : ANSWER_YES;
}
