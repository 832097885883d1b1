#include "report/write/write.h"

#include <ctype.h>

static void add_sentence(Buf *text, const char *sentence) {
    bool starts_with_code = sentence[strcspn(sentence, " :_.")] != ' ';
    buf_separate(text, " ");
    buf_putc(text, (char)(starts_with_code ? sentence[0] : toupper((unsigned char)sentence[0])));
    buf_printf(text, "%s.", sentence + 1);
}

static bool has_help(const Statement *statement, const char *help) {
    for (uint32_t i = 0; i < statement->help.count; i++)
        if (equals(statement->help.items[i], help))
            return true;
    return false;
}

Strings new_help(Arena *arena, const Result *result, uint32_t index) {
    const Statement *statement = &result->statements.items[index];
    Strings help = {0};
    for (uint32_t i = 0; i < statement->help.count; i++) {
        const Statement *first = result->statements.items;
        while (!has_help(first, statement->help.items[i]))
            first++;
        if (first == statement)
            vec_push(arena, &help, statement->help.items[i]);
    }
    return help;
}

const char *result_text(Arena *arena, const Result *result) {
    enum { ENOUGH_BYTES = 1100, MOST_BYTES = 1900 }; // GitLab drops a message of over 2,048.
    Buf text = {.arena = arena};
    uint32_t shown = 0;
    for (; shown < result->statements.count && text.size < ENOUGH_BYTES; shown++) {
        const Statement *statement = &result->statements.items[shown];
        add_sentence(&text, statement->text);
        if (statement->inside)
            buf_printf(&text, " Inside %s.", statement->inside);
        Strings help = new_help(arena, result, shown);
        for (uint32_t i = 0; i < help.count; i++)
            add_sentence(&text, help.items[i]);
        for (uint32_t i = 0; i < statement->notes.count; i++)
            add_sentence(&text, statement->notes.items[i]);
    }
    if (shown < result->statements.count)
        buf_printf(&text, " This line has %u more.", result->statements.count - shown);
    const Statement *first = &result->statements.items[0];
    if (first->op)
        buf_printf(&text, " Node: %s%s%s%s%s.", first->op, first->module ? " in " : "",
                   first->module ? first->module : "", result->remark ? "; " : "",
                   result->remark ? result->remark : "");
    return abbreviate(arena, buf_str(&text), MOST_BYTES);
}
