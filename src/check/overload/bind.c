// Gives a node's arguments the names of its overload's parameters.
#include "check/overload/overload.h"

#include <stdlib.h>

// default := number | word | "[" integer,* "]"
static const Literal *default_literal(Arena *arena, Str text) {
    int64_t integer = 0;
    if (!text.size)
        return &none_literal;
    if (str_to_int(text, &integer))
        return literal_int(arena, integer);
    if (is_digit(text.data[text.size - 1]) || str_ends_with(text, STR("Infinity")))
        return literal_float(arena, strtod(str_copy(arena, text), NULL));
    if (text.data[0] != '[')
        return literal_string(arena, text);
    Literal *list = arena_new(arena, Literal);
    list->kind = LITERAL_SEQUENCE;
    for (Str items = str_drop(str_take(text, text.size - 1), 1); items.size;)
        vec_push(arena, &list->items, default_literal(arena, str_split(&items, ',')));
    return list;
}

// The tracer wraps a Python number, or a size, in a tensor of rank 0.
static bool is_wrapped_number(const Value *value) {
    const Type *type = value->type;
    return type->has_rank && !type->sizes.count && value->stage != STAGE_RUN_TIME;
}

static bool is_true_tensor(const Value *value) {
    return value->type->kind == TYPE_TENSOR && !is_wrapped_number(value);
}

static const Literal *literal_or_opaque(const Value *value) {
    if (value->type->kind == TYPE_NONE)
        return &none_literal;
    return value->literal ? value->literal : &opaque_literal;
}

// As a program has it: a tensor is a NULL item of the list.
static Argument list_argument(Arena *arena, Values items) {
    Literal *list = arena_new(arena, Literal);
    Argument argument = {.literal = list};
    list->kind = LITERAL_SEQUENCE;
    for (uint32_t i = 0; i < items.count; i++) {
        Value *item = items.items[i];
        vec_push(arena, &list->items, is_true_tensor(item) ? NULL : literal_or_opaque(item));
        if (is_true_tensor(item))
            vec_push(arena, &argument.values, item);
    }
    return argument;
}

static Argument torchscript_argument(Arena *arena, Value *input) {
    if (made_by(input, OP_LIST_CONSTRUCT))
        return list_argument(arena, input->node->inputs);
    if (!is_true_tensor(input))
        return (Argument){.literal = literal_or_opaque(input),
                          .is_complex = input->type->kind == TYPE_COMPLEX};
    Argument argument = {0};
    vec_push(arena, &argument.values, input);
    return argument;
}

static Argument argument_at(const NodeCall *subject, uint32_t position, Str name, Str fallback) {
    Arena *arena = subject->arena;
    const Node *node = subject->node;
    if (!subject->program && node_input(node, position))
        return torchscript_argument(arena, node_input(node, position));
    const Argument *given =
        subject->program ? find_argument(subject->program, node, position, str_copy(arena, name))
                         : NULL;
    return given ? *given : (Argument){.literal = default_literal(arena, fallback)};
}

static Values tensors_among(const BoundCall *call) {
    Values tensors = {0};
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        Values values = call->arguments.items[i].argument.values;
        for (uint32_t j = 0; j < values.count; j++)
            vec_push(call->arena, &tensors, values.items[j]);
    }
    return tensors;
}

BoundCall bind_call(const NodeCall *subject, const char *signature) {
    BoundCall call = {subject->arena, subject->node,
                      .has_symbolic_sizes = subject->program && !subject->is_from_source};
    for (Str rest = str_from(signature ? signature : ""); rest.size;) {
        Str fallback = str_split(&rest, ' ');
        bool is_flag = str_starts_with(fallback, STR("?"));
        Str name = str_drop(str_split(&fallback, '='), is_flag);
        Argument argument = argument_at(subject, call.arguments.count, name, fallback);
        argument.is_list = literal_is(argument.literal, LITERAL_SEQUENCE);
        vec_push(call.arena, &call.arguments, ((BoundArgument){name, is_flag, argument}));
    }
    call.tensors = subject->program ? subject->node->inputs : tensors_among(&call);
    return call;
}

const BoundArgument *bound_argument(const BoundCall *call, Str name) {
    for (uint32_t i = 0; i < call->arguments.count; i++)
        if (str_equals(call->arguments.items[i].name, name))
            return &call->arguments.items[i];
    return NULL;
}

static bool has_value(const Literal *given, const Literal *tested) {
    if (literal_is(tested, LITERAL_NONE))
        return literal_is(given, LITERAL_NONE);
    return literal_is_scalar(given) && literal_equals(given, tested);
}

const Rewrite *rewrite_if_it_fits(const NodeCall *subject, const Rewrite *rewrite) {
    Str rest = str_from(rewrite && rewrite->arguments ? rewrite->arguments : "");
    for (uint32_t position = 0; rest.size; position++) {
        Str value = str_split(&rest, ' ');
        bool is_fixed = str_contains(value, STR("="));
        Str name = str_split(&value, '=');
        if (is_fixed && !has_value(argument_at(subject, position, name, value).literal,
                                   default_literal(subject->arena, value)))
            return NULL;
    }
    return rewrite;
}

static bool is_of_kind(const Type *type, char kind) {
    if (type->kind == TYPE_NONE || type->kind == TYPE_OPTIONAL)
        return true;
    if (kind == 't' || type->kind == TYPE_TENSOR)
        return kind == 't' && type->kind == TYPE_TENSOR;
    if (kind == 'b')
        return type->kind == TYPE_BOOL;
    return kind == 'x' || kind == (type->kind == TYPE_LIST     ? 'l'
                                   : type->kind == TYPE_STRING ? 's'
                                                               : 'n');
}

bool has_input_kinds(const Node *node, const char *kinds) {
    if (node->inputs.count != strlen(kinds))
        return false;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (!is_of_kind(node->inputs.items[i]->type, kinds[i]))
            return false;
    return true;
}
