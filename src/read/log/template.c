#include "read/log/log.h"

enum { LONGEST_CAPTURE = 600 };

MatchText subject_of(Arena *arena, const char *text) {
    char *flat = str_copy(arena, str_from(text));
    for (char *at = flat; (at = strchr(at, '\n'));)
        *at = ' ';
    return (MatchText){str_from(text), str_from(flat)};
}

// template := literal (placeholder literal)*, where a literal at either end may be empty
static Str take_literal(const char **pattern) {
    const char *start = *pattern;
    while (**pattern && !placeholder_at(*pattern).size)
        ++*pattern;
    return str_between(start, *pattern);
}

static Str take_placeholder(const char **pattern) {
    Str name = placeholder_at(*pattern);
    *pattern = str_end(name) + 1;
    return name;
}

static bool capture(Arena *arena, Facts *facts, Str name, Str value) {
    const char **slot = fact_slot(facts, name);
    value = str_trim(value);
    if (slot)
        *slot = str_copy(arena, str_take(value, LONGEST_CAPTURE));
    return !slot || value.size;
}

// The size of what a placeholder at `at` takes, if `literal` follows it.
static size_t capture_size(MatchText subject, size_t at, Str literal) {
    if (literal.size)
        return str_find(str_drop(subject.flat, at), literal);
    Str rest = str_drop(subject.text, at);
    return str_split(&rest, '\n').size;
}

size_t match_template(Arena *arena, const char *pattern, MatchText subject, Facts *facts) {
    Str leading = placeholder_at(pattern).size ? take_placeholder(&pattern) : STR("");
    Str literal = take_literal(&pattern);
    size_t start = str_find(subject.flat, literal);
    if (start == STR_NOT_FOUND ||
        !capture(arena, facts, leading, str_after_last(str_take(subject.text, start), '\n')))
        return STR_NOT_FOUND;
    for (size_t at = start + literal.size; *pattern;) {
        Str name = take_placeholder(&pattern);
        literal = take_literal(&pattern);
        size_t size = capture_size(subject, at, literal);
        if (size == STR_NOT_FOUND ||
            !capture(arena, facts, name, str_take(str_drop(subject.flat, at), size)))
            return STR_NOT_FOUND;
        at += size + literal.size;
    }
    return start;
}

size_t template_weight(const char *pattern) {
    size_t weight = pattern ? take_literal(&pattern).size : 0;
    while (pattern && *pattern) {
        take_placeholder(&pattern);
        weight += take_literal(&pattern).size;
    }
    return weight;
}

static Str longest_literal(const char *pattern) {
    Str longest = take_literal(&pattern);
    while (*pattern) {
        take_placeholder(&pattern);
        Str literal = take_literal(&pattern);
        longest = literal.size > longest.size ? literal : longest;
    }
    return longest;
}

// Shorter ones could be anybody's words.
enum { SHORTEST_PHRASE = 22 };
_Static_assert(LOG_SIGNATURE_COUNT < PHRASE_SLOTS / 4, "the index must stay sparse");

static size_t slot_of(const char *text) {
    uint64_t start = 0;
    memcpy(&start, text, sizeof start);
    return (size_t)(start * 0x9e3779b97f4a7c15U >> 40) % PHRASE_SLOTS;
}

void index_phrases(PhraseIndex *index) {
    for (size_t i = 0; i < LOG_SIGNATURE_COUNT; i++) {
        const LogSignature *signature = &log_signatures[i];
        Str phrase = longest_literal(signature->says);
        if (signature->is_warning || signature->through || signature->after ||
            phrase.size < SHORTEST_PHRASE)
            continue;
        size_t slot = slot_of(phrase.data);
        while (index->phrases[slot].size && !str_equals(index->phrases[slot], phrase))
            slot = (slot + 1) % PHRASE_SLOTS;
        index->phrases[slot] = phrase;
    }
}

bool has_failure_phrase(const PhraseIndex *index, Str line) {
    for (size_t at = 0; at + SHORTEST_PHRASE <= line.size; at++) {
        for (size_t slot = slot_of(line.data + at); index->phrases[slot].size;
             slot = (slot + 1) % PHRASE_SLOTS) {
            Str phrase = index->phrases[slot];
            if (phrase.data[0] == line.data[at] && str_starts_with(str_drop(line, at), phrase))
                return true;
        }
    }
    return false;
}
