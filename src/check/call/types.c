// Inputs and outputs that the exporter cannot take apart.
#include "check/call/call.h"

// One of the sample's arguments, or with none, the output.
typedef struct {
    CallCheck *call;
    const CallArgument *argument;
    bool is_output;
    Map reported; // Of class names.
} ValueSide;

bool is_cache(const Object *value) {
    const char *name = value->class_name;
    return name && starts_with(name, "transformers.") && ends_with(name, "Cache");
}

static bool is_array(const Object *value) {
    return value->class_name && starts_with(value->class_name, "numpy.");
}

static bool is_refused(const CallCheck *c, const Object *value) {
    if (value->kind != OBJECT_INSTANCE || !value->class_name)
        return false;
    if (c->route == ROUTE_TORCHSCRIPT)
        return true;
    // torch.export takes some of these as constants: a dtype, a device, a slice.
    if (starts_with(value->class_name, "torch.") || starts_with(value->class_name, "builtins."))
        return false;
    return value->is_registered == ANSWER_NO &&
           captures_with(c, is_array(value) ? TRAIT_DYNAMO_REFUSES_ARRAYS
                                            : TRAIT_DYNAMO_REFUSES_OBJECTS);
}

static MessageId message_for(const ValueSide *side, const Object *value) {
    if (is_cache(value))
        return side->is_output ? MSG_UNFLATTENABLE_TYPE_CACHE_OUTPUT
                               : MSG_UNFLATTENABLE_TYPE_CACHE_INPUT;
    if (value->is_dataclass && side->call->route != ROUTE_TORCHSCRIPT)
        return MSG_UNFLATTENABLE_TYPE_DATACLASS;
    if (side->is_output)
        return MSG_UNFLATTENABLE_TYPE_OUTPUT;
    return is_array(value) ? MSG_UNFLATTENABLE_TYPE_ARRAY : MSG_UNFLATTENABLE_TYPE_INPUT;
}

static const char *naming_fields(Arena *arena, const Object *value) {
    Strings names = {0};
    for (uint32_t i = 0; i < value->keys.count && i < value->items.count; i++)
        if (value->items.items[i]->kind != OBJECT_NONE && object_string(value->keys.items[i]))
            vec_push(arena, &names, value->keys.items[i]->text);
    Facts facts = {.names = quoted_list(arena, names)};
    return names.count ? phrase(arena, PHRASE_WITH_OUTPUT_NAMES, facts) : "";
}

static void visit(ValueSide *side, const char *name, const Object *value) {
    CallCheck *c = side->call;
    if (!is_refused(c, value)) {
        for (uint32_t i = 0; i < value->items.count && value->kind != OBJECT_INSTANCE; i++)
            visit(side, flat_item_name(c->arena, name, value, i), value->items.items[i]);
    } else if (map_add(c->arena, &side->reported, str_from(value->class_name))) {
        Facts facts = {.name = name ? name : "output",
                       .role = side->is_output ? "output" : "input",
                       .type = object_type_name(value),
                       .fields = naming_fields(c->arena, value)};
        CallFault *fault = add_call_fault(c, side->argument, message_for(side, value), facts);
        fault->subject = value;
        fault->is_about_output = side->is_output;
    }
}

void check_call_types(CallCheck *c) {
    for (uint32_t i = 0; i < c->bindings.count; i++) {
        ParameterBinding binding = c->bindings.items[i];
        visit(&(ValueSide){c, binding.argument}, binding.name, binding.value);
    }
    if (c->call->model.output && c->call->model.kind != MODEL_SCRIPTED)
        visit(&(ValueSide){c, .is_output = true}, NULL, c->call->model.output);
}
