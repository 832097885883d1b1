// The values of operators on constant lists, tuples, dicts and strings.
#include "check/torchscript/passes/passes.h"

// A longer one is not searched or copied, which keeps the passes linear.
enum { MOST_ITEMS = 4096 };

static bool is_small(const Literal *literal, LiteralKind kind) {
    return literal_is(literal, kind) && literal->items.count <= MOST_ITEMS &&
           (kind != LITERAL_STRING || strnlen(literal->string, MOST_ITEMS) < MOST_ITEMS);
}

static Literal *new_sequence(Arena *arena) {
    Literal *sequence = arena_new(arena, Literal);
    sequence->kind = LITERAL_SEQUENCE;
    return sequence;
}

int64_t position_in(const Literal *index, uint32_t count) {
    if (!literal_is(index, LITERAL_INT))
        return -1;
    int64_t position = index->integer < 0 ? index->integer + count : index->integer;
    return position >= 0 && position < count ? position : -1;
}

enum { ABSENT = -1, UNSURE = -2 };

// Among a sequence's items or a dict's keys.
static int64_t find(const Literal *container, const Literal *key) {
    if (!literal_is_scalar(key) ||
        !(is_small(container, LITERAL_SEQUENCE) || is_small(container, LITERAL_DICT)))
        return UNSURE;
    for (uint32_t i = 0; i < container->items.count; i += container->kind == LITERAL_DICT ? 2 : 1) {
        if (!literal_is_scalar(container->items.items[i]))
            return UNSURE;
        if (literal_equals(key, container->items.items[i]))
            return i;
    }
    return ABSENT;
}

const Literal *item_of(const Literal *container, const Literal *key) {
    bool is_dict = literal_is(container, LITERAL_DICT);
    int64_t position = is_dict ? find(container, key)
                       : literal_is(container, LITERAL_SEQUENCE)
                           ? position_in(key, container->items.count)
                           : ABSENT;
    return position < 0 ? NULL : container->items.items[position + is_dict];
}

static const Literal *compare_sequences(Arena *arena, const Literal *a, const Literal *b,
                                        bool wants_equal) {
    bool are_equal = a->items.count == b->items.count;
    for (uint32_t i = 0; are_equal && i < a->items.count; i++) {
        if (!literal_is_scalar(a->items.items[i]) || !literal_is_scalar(b->items.items[i]))
            return NULL;
        are_equal = literal_equals(a->items.items[i], b->items.items[i]);
    }
    return literal_int(arena, are_equal == wants_equal);
}

static const Literal *extreme_of(const Literal *list, bool is_max) {
    const Literal *extreme = NULL;
    for (uint32_t i = 0; i < list->items.count; i++) {
        const Literal *item = list->items.items[i];
        if (!literal_is_number(item))
            return NULL;
        if (!extreme || (item->real > extreme->real) == is_max)
            extreme = item;
    }
    return extreme;
}

static const Literal *evaluate_list(Arena *arena, const Node *node, const Literal *list) {
    const Literal *other = known_operand(node, 1);
    if (node_is_one_of(node, "list copy"))
        return list;
    if (node_is_one_of(node, "min max") && node->inputs.count == 1)
        return extreme_of(list, node_is_one_of(node, "max"));
    if (!is_small(other, LITERAL_SEQUENCE))
        return NULL;
    if (node_is_one_of(node, "eq ne"))
        return compare_sequences(arena, list, other, node_is_one_of(node, "eq"));
    if (!node_is_one_of(node, "add"))
        return NULL;
    Literal *joined = new_sequence(arena);
    for (uint32_t i = 0; i < list->items.count + other->items.count; i++)
        vec_push(arena, &joined->items,
                 i < list->items.count ? list->items.items[i]
                                       : other->items.items[i - list->items.count]);
    return joined;
}

static const Literal *evaluate_dict(Arena *arena, const Node *node, const Literal *dict) {
    if (!node_is_one_of(node, "keys values items"))
        return NULL;
    Literal *view = new_sequence(arena);
    for (uint32_t i = 0; i < dict->items.count; i += 2) {
        Literal *pair = new_sequence(arena);
        vec_push(arena, &pair->items, dict->items.items[i]);
        vec_push(arena, &pair->items, dict->items.items[i + 1]);
        vec_push(arena, &view->items,
                 node_is_one_of(node, "items") ? pair
                                               : pair->items.items[node_is_one_of(node, "values")]);
    }
    return view;
}

// startswith(self, prefix, start, end), and the like. Only their default bounds are followed.
static const Literal *evaluate_string(Arena *arena, const Node *node, const char *text) {
    const Literal *other = known_operand(node, 1), *start = known_operand(node, 2);
    const Literal *end = known_operand(node, 3);
    bool is_whole = literal_is(start, LITERAL_INT) && start->integer == 0 &&
                    literal_is(end, LITERAL_INT) && end->integer == -1;
    if (!is_small(other, LITERAL_STRING) || !is_whole ||
        !node_is_one_of(node, "startswith endswith"))
        return NULL;
    return literal_int(
        arena, (node_is_one_of(node, "endswith") ? ends_with : starts_with)(text, other->string));
}

const Literal *evaluate_container(Arena *arena, const Node *node) {
    const Literal *container = known_operand(node, 0);
    if (node->kind == OP_GET_ITEM || node->kind == OP_TUPLE_INDEX)
        return item_of(container, known_operand(node, 1));
    if (node->kind == OP_LEN && is_small(container, LITERAL_STRING))
        return literal_int(arena, (int64_t)strlen(container->string)); // In bytes, as there.
    if (node->kind == OP_LEN &&
        (literal_is(container, LITERAL_SEQUENCE) || literal_is(container, LITERAL_DICT)))
        return literal_int(arena,
                           container->items.count / (container->kind == LITERAL_DICT ? 2 : 1));
    if (node_is_one_of(node, "__contains__")) {
        int64_t position = find(container, known_operand(node, 1));
        return position == UNSURE ? NULL : literal_int(arena, position != ABSENT);
    }
    if (is_small(container, LITERAL_SEQUENCE))
        return evaluate_list(arena, node, container);
    if (is_small(container, LITERAL_DICT))
        return evaluate_dict(arena, node, container);
    return is_small(container, LITERAL_STRING) ? evaluate_string(arena, node, container->string)
                                               : NULL;
}
