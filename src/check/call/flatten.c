// Nested values as the flat lists that an ONNX model has.
#include "check/call/call.h"

static const char *key_of(const Object *container, uint32_t index) {
    return index < container->keys.count ? object_string(container->keys.items[index]) : NULL;
}

const char *flat_item_name(Arena *arena, const char *name, const Object *container,
                           uint32_t index) {
    const char *key = key_of(container, index);
    if (key)
        return name ? format(arena, "%s_%s", name, key) : key;
    return format(arena, "%s_%u", name ? name : "output", index);
}

static bool is_number(const Object *value) {
    return value->kind >= OBJECT_BOOL && value->kind <= OBJECT_FLOAT;
}

static Answer is_port(const CallCheck *c, Leaf leaf) {
    const Object *value = leaf.value;
    if (value->kind == OBJECT_TENSOR)
        return ANSWER_YES;
    if (value->kind == OBJECT_NONE)
        return ANSWER_NO;
    if (c->route == ROUTE_TORCHSCRIPT && is_number(value))
        return holds(c, TRAIT_NUMBERS_ARE_INPUTS) ? ANSWER_YES : ANSWER_UNKNOWN;
    // torch.export bakes a constant input in, unless dynamic_shapes says otherwise of an int.
    bool may_be_symbolic = value->kind == OBJECT_INT && given_option(c, "dynamic_shapes");
    bool is_constant = is_number(value) || value->kind == OBJECT_STRING;
    return leaf.parameter && is_constant && !may_be_symbolic ? ANSWER_NO : ANSWER_UNKNOWN;
}

// Whether the exporter takes it apart into just these items, in this order.
static bool is_transparent(const CallCheck *c, const Object *value) {
    if (value->is_open)
        return false;
    if (c->call->model.kind == MODEL_SCRIPTED) // Its lists are ONNX sequences.
        return value->kind == OBJECT_TUPLE;
    if (value->kind == OBJECT_DICT) // The tracer flattens the keys too.
        return c->route != ROUTE_TORCHSCRIPT || has_known_keys(value);
    return object_is_sequence(value);
}

static void flatten(CallCheck *c, Leaves *leaves, Leaf leaf) {
    const Object *value = leaf.value;
    if (is_transparent(c, value)) {
        for (uint32_t i = 0; i < value->items.count; i++)
            flatten(c, leaves,
                    (Leaf){flat_item_name(c->arena, leaf.name, value, i), key_of(value, i),
                           leaf.parameter, value->items.items[i], leaf.is_default});
        return;
    }
    Answer becomes_port = is_port(c, leaf);
    leaves->is_known &= becomes_port != ANSWER_UNKNOWN;
    leaves->all_count++;
    leaf.name = leaf.name ? leaf.name : "output";
    if (becomes_port == ANSWER_YES)
        vec_push(c->arena, &leaves->ports, leaf);
}

bool is_in_parameter_order(const CallCheck *c) {
    for (uint32_t i = 1; i < c->bindings.count; i++)
        if (c->bindings.items[i - 1].position > c->bindings.items[i].position)
            return false;
    return true;
}

void flatten_values(CallCheck *c) {
    // Converting dynamic_axes passes everything by position.
    bool is_converted = c->route == ROUTE_DYNAMO && given_option(c, "dynamic_axes");
    bool keeps_keyword_order = holds(c, TRAIT_DYNAMO_KEEPS_KEYWORD_ORDER) && !is_converted;
    bool has_known_order = is_in_parameter_order(c) || keeps_keyword_order;
    c->inputs.is_known = c->is_bound && has_known_order && !(is_converted && c->fills_stars);
    for (uint32_t i = 0; i < c->bindings.count && c->is_bound; i++) {
        ParameterBinding binding = c->bindings.items[i];
        flatten(c, &c->inputs,
                (Leaf){binding.name, binding.name, binding.name, binding.value, !binding.argument});
    }
    c->outputs.is_known = c->call->model.output != NULL;
    if (c->outputs.is_known)
        flatten(c, &c->outputs, (Leaf){.value = c->call->model.output});
}
