#include "check/source/interpreter/interpreter.h"

const Args unknown_args = {.has_star = true, .has_double_star = true};

Answer truth_of(const Term *term) {
    switch (term->kind) {
    case TERM_NONE:
        return ANSWER_NO;
    case TERM_UNKNOWN:
    case TERM_BOOL:
    case TERM_INT:
        return term->is_known ? answer(term->integer != 0) : ANSWER_UNKNOWN;
    case TERM_FLOAT:
        return term->is_known ? answer(term->real != 0) : ANSWER_UNKNOWN;
    case TERM_STRING:
        return term->is_known ? answer(*term->text) : ANSWER_UNKNOWN;
    case TERM_TUPLE:
    case TERM_LIST:
    case TERM_DICT:
        return term->is_open && !term->sure_count ? ANSWER_UNKNOWN : answer(term->items.count);
    case TERM_FUNCTION:
    case TERM_CLASS:
    case TERM_MODULE:
    case TERM_PARTIAL:
        return ANSWER_YES;
    case TERM_INSTANCE:
        return term->text && !term->content && starts_with(term->text, "torch.nn.")
                   ? ANSWER_YES
                   : ANSWER_UNKNOWN;
    default:
        return ANSWER_UNKNOWN;
    }
}

static bool is_literal(const Term *term) {
    return term->kind == TERM_NONE ||
           ((is_number(term) || term->kind == TERM_STRING) && term->is_known);
}

static Answer are_same_literal(const Term *left, const Term *right) {
    if (left->kind == TERM_INT && right->kind == TERM_INT)
        return answer(left->integer == right->integer);
    if (is_number(left) && is_number(right))
        return answer(left->real == right->real);
    return answer(left->kind == right->kind &&
                  (left->kind == TERM_NONE || equals(left->text, right->text)));
}

static Answer have_equal_items(const Term *left, const Term *right) {
    Answer result = answer(left->items.count == right->items.count);
    for (uint32_t i = 0; i < left->items.count && result != ANSWER_NO; i++) {
        const Term *a = left->items.items[i], *b = right->items.items[i];
        Answer same = is_literal(a) && is_literal(b) ? are_same_literal(a, b) : ANSWER_UNKNOWN;
        result = same == ANSWER_YES ? result : same;
    }
    return result;
}

// One of the project, or a layer of torch.nn, which has one name only.
static bool is_known_class(const Term *term) {
    return term->kind == TERM_CLASS ||
           (is_external(term, "torch.nn.") && !strchr(term->text + strlen("torch.nn."), '.'));
}

Answer are_equal(const Term *left, const Term *right) {
    if (is_literal(left) && is_literal(right))
        return are_same_literal(left, right);
    if (left->is_enum_member && right->is_enum_member)
        return answer(left == right);
    if (is_known_class(left) && is_known_class(right))
        return answer(left->kind == right->kind &&
                      (left->kind == TERM_CLASS ? left->made.node == right->made.node
                                                : equals(left->text, right->text)));
    if (left->kind != right->kind)
        return ANSWER_UNKNOWN;
    if (is_closed_sequence(left) && is_closed_sequence(right))
        return have_equal_items(left, right);
    return left->kind == TERM_EXTERNAL && equals(left->text, right->text) ? ANSWER_YES
                                                                          : ANSWER_UNKNOWN;
}

Term *positional(const Args *args, uint32_t position) {
    for (uint32_t i = 0; i < args->list.count; i++)
        if (!args->list.items[i].keyword && position-- == 0)
            return args->list.items[i].value;
    return NULL;
}

Term *keyword(const Args *args, const char *name) {
    for (uint32_t i = 0; i < args->list.count; i++)
        if (args->list.items[i].keyword && equals(args->list.items[i].keyword, name))
            return args->list.items[i].value;
    return NULL;
}

Term *argument_of(const Args *args, uint32_t position, const char *name) {
    Term *value = positional(args, position);
    return value ? value : keyword(args, name);
}

uint32_t count_by_position(const Args *args) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < args->list.count; i++)
        count += !args->list.items[i].keyword;
    return count;
}

bool holds_own_code(const Args *args) {
    for (uint32_t i = 0; i < args->list.count; i++) {
        const Term *value = args->list.items[i].value;
        if (value->kind == TERM_FUNCTION || value->kind == TERM_PARTIAL ||
            (value->kind == TERM_INSTANCE && value->inner))
            return true;
    }
    return false;
}

Term *table_get(const Table *table, Str name) {
    const Slot *slot = table ? map_get(&table->by_name, name) : NULL;
    return slot ? slot->value : NULL;
}
