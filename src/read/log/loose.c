#include "read/log/log.h"

_Static_assert(LOG_SIGNATURE_COUNT < PHRASE_SLOTS / 4, "the index must stay sparse");

enum { KEY_BYTES = sizeof(uint64_t), SHORTEST_PHRASE = 12 };

// By its first bytes. The mask drops the case of letters, and makes a line feed like a space.
static size_t slot_of(const char *text) {
    uint64_t key = 0;
    memcpy(&key, text, sizeof key);
    key &= 0x5555555555555555U;
    return (size_t)(key * 0x9e3779b97f4a7c15U >> 40) % PHRASE_SLOTS;
}

static void add_phrase(PhraseIndex *index, Str words, const char *pattern) {
    if (words.size < SHORTEST_PHRASE || index->count == PHRASE_SLOTS / 2)
        return;
    while (words.size > KEY_BYTES && !is_word(*words.data))
        words = str_drop(words, 1);
    size_t slot = slot_of(words.data);
    while (index->slots[slot].pattern)
        slot = (slot + 1) % PHRASE_SLOTS;
    index->slots[slot] = (IndexedPhrase){words, pattern};
    index->count++;
}

static void index_phrases(PhraseIndex *index) {
    for (size_t i = 0; i < LOG_SIGNATURE_COUNT; i++) {
        const LogSignature *signature = &log_signatures[i];
        const char *pattern = signature->is_warning || signature->after
                                  ? NULL
                                  : template_without_frames(signature, false);
        bool is_shortened = pattern && pattern != signature->says;
        if (!pattern || (!is_shortened && template_weight(pattern) < DISTINCTIVE_BYTES))
            continue;
        for (const char *rest = pattern; *rest; take_placeholder(&rest))
            add_phrase(index, take_literal(&rest), pattern);
    }
}

// The line, and those that a message which starts on it may be wrapped over.
static MatchText passage_from(Arena *arena, Str line, LogPosition after) {
    enum { MOST_LINES = 8 };
    Buf text = {.arena = arena};
    buf_add(&text, line);
    LogLines lines = lines_from(arena, after);
    Line next;
    for (int i = 0; i < MOST_LINES && next_line(&lines, &next) && next.text.size; i++) {
        buf_putc(&text, '\n');
        buf_add(&text, str_take(next.text, LIMIT_KEPT_LINE));
    }
    return match_text(arena, buf_str(&text));
}

// Where the first message that a signature knows starts in the line, or STR_NOT_FOUND.
static size_t find_known_message(LooseMessages *loose, Str line, LogPosition after) {
    enum { GLIMPSE = 160, MOST_TRIES = 64 };
    loose->glimpse.size = 0;
    buf_add(&loose->glimpse, line);
    buf_putc(&loose->glimpse, '\n');
    buf_add(&loose->glimpse, str_trim(str_take(after.rest, GLIMPSE)));
    Str glimpse = buf_str(&loose->glimpse);
    const IndexedPhrase *slots = loose->index.slots;
    Arena scratch = {0};
    MatchText passage = {0};
    size_t start = STR_NOT_FOUND;
    int tries = 0;
    for (size_t at = 0; at < line.size && at + KEY_BYTES <= glimpse.size && start >= line.size;
         at++) {
        if (!is_word(line.data[at]) || (at && is_word(line.data[at - 1])))
            continue;
        for (size_t slot = slot_of(glimpse.data + at); slots[slot].pattern && start >= line.size;
             slot = (slot + 1) % PHRASE_SLOTS) {
            if (!match_literal(str_drop(glimpse, at), slots[slot].words) || ++tries > MOST_TRIES)
                continue;
            passage = passage.text.size ? passage : passage_from(&scratch, line, after);
            start = match_template(&scratch, slots[slot].pattern, passage, &(Facts){0});
        }
    }
    arena_free(&scratch);
    return start < line.size ? start : STR_NOT_FOUND;
}

// The quotation of the line that holds this byte. Empty if it stands in none.
static Str quotation_at(Str line, size_t at) {
    for (const char *mark = "`\""; *mark; mark++) {
        Str before = str_take(line, at);
        size_t marks = 0;
        for (size_t i = 0; i < before.size; i++)
            marks += before.data[i] == *mark;
        if (marks % 2 == 0)
            continue;
        // The message may hold such marks itself, in pairs.
        const char *start = str_after_last(before, *mark).data;
        Str rest = str_drop(line, at);
        Str tail = str_after_last(rest, *mark);
        Str quoted = str_between(start, tail.size < rest.size ? tail.data : str_end(line));
        while (quoted.size && quoted.data[quoted.size - 1] == *mark)
            quoted.size--;
        return quoted;
    }
    return STR("");
}

// Python quotes the statement that raises a message, and such a statement may take several lines.
static bool is_source_of_message(Str line, Str previous) {
    Str text = str_trim(line);
    bool is_string = take_prefix(&text, "\"") || take_prefix(&text, "f\"");
    return str_starts_with(text, STR("raise ")) ||
           (is_string && (indent_of(line) || str_ends_with(previous, STR("("))));
}

Str loose_message(LooseMessages *loose, const Line *line, Str previous, LogPosition after) {
    Str text = str_trim(line->text);
    if (!text.size || (line->level && line->level != 'E') ||
        is_source_of_message(line->text, previous))
        return STR("");
    Str exception = embedded_exception(text);
    if (exception.size) {
        Str quoted = quotation_at(text, (size_t)(exception.data - text.data));
        return quoted.size ? str_between(exception.data, str_end(quoted)) : exception;
    }
    if (!loose->index.count)
        index_phrases(&loose->index);
    text = str_take(str_drop(text, match_shape(text, "# ")), LIMIT_KEPT_LINE); // A title.
    size_t start = find_known_message(loose, text, after);
    if (start == STR_NOT_FOUND)
        return STR("");
    Str quoted = quotation_at(text, start);
    return quoted.size ? quoted : text;
}
