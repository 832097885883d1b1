#include "rules/rules.h"

const char *level_name(Level level) {
    static const char *const names[] = {"note", "warning", "error"};
    return names[level];
}

const Rule *find_rule(const char *id) {
    for (size_t i = 0; i < RULE_COUNT; i++)
        if (equals(rules[i].id, id))
            return &rules[i];
    return NULL;
}

static size_t fact_offset(Str name) {
    static const struct {
        const char *name;
        size_t offset;
    } fields[] = {
#define X(field) {#field, offsetof(Facts, field)},
        FACTS(X)
#undef X
    };
    for (size_t i = 0; i < countof(fields); i++)
        if (str_equals(name, str_from(fields[i].name)))
            return fields[i].offset;
    return SIZE_MAX;
}

const char **fact_slot(Facts *facts, Str name) {
    size_t offset = fact_offset(name);
    return offset == SIZE_MAX ? NULL : (const char **)((char *)facts + offset);
}

static const char *fact_named(const Facts *facts, Str name) {
    size_t offset = fact_offset(name);
    return offset == SIZE_MAX ? NULL : *(const char *const *)((const char *)facts + offset);
}

const char *fill_placeholders(Arena *arena, const char *pattern, const Facts *facts) {
    Buf text = {.arena = arena};
    for (const char *at = pattern; *at; at++) {
        Str name = placeholder_at(at);
        const char *fact = name.size ? fact_named(facts, name) : NULL;
        if (fact) {
            buf_puts(&text, fact);
            at = str_end(name);
        } else {
            buf_putc(&text, *at);
        }
    }
    return buf_text(&text);
}

const void *search_by_name(const NamedTable *table, Str name) {
    size_t mask = table->index_size - 1;
    for (size_t slot = str_hash(name) & mask; table->index[slot]; slot = (slot + 1) & mask) {
        const void *entry =
            (const char *)table->entries + (table->index[slot] - 1U) * table->entry_size;
        const char *own = table->has_table_texts ? table_texts + ((const TableText *)entry)->offset
                                                 : *(const char *const *)entry;
        if (str_equals(name, str_from(own)))
            return entry;
    }
    return NULL;
}

const char *phrase(Arena *arena, Phrase id, Facts facts) {
    return fill_placeholders(arena, phrases[id], &facts);
}
