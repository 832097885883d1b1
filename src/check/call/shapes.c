// dynamic_shapes: a tree that mirrors the inputs. torch.export's _check_dynamic_shapes.
#include "check/call/call.h"

typedef struct {
    CallCheck *call;
    const CallArgument *argument;
} Shapes;

static void refuse(Shapes *s, const Object *subject, MessageId message, Facts facts) {
    CallCheck *c = s->call;
    CallFault *fault = add_call_fault(c, s->argument, message, facts);
    fault->subject = subject;
    if (!captures_with(c, TRAIT_DYNAMO_REFUSES_WRONG_SHAPES))
        fault->finding->condition = phrases[PHRASE_MAY_FALL_BACK];
}

static void refuse_count(Shapes *s, const char *name, const Object *entry, uint32_t wanted,
                         Strings names) {
    Arena *arena = s->call->arena;
    refuse(s, entry, MSG_DYNAMIC_AXES_MISMATCH_WRONG_COUNT,
           (Facts){.name = name,
                   .count = format_count(arena, entry->items.count, "item"),
                   .limit = format(arena, "%u", wanted),
                   .names = quoted_list(arena, names)});
}

static bool asks_for_dynamic(const Object *dim) {
    if (dim->kind == OBJECT_DIM)
        return !dim->text || !is_one_of(str_from(dim->text), "AUTO STATIC");
    return dim->kind == OBJECT_STRING;
}

static void check_tensor(Shapes *s, const char *name, const Object *tensor, const Object *entry) {
    const Type *type = tensor->type;
    if (object_is_sequence(entry) && type && type->has_rank &&
        entry->items.count != type->sizes.count) {
        Arena *arena = s->call->arena;
        refuse(s, entry, MSG_DYNAMIC_AXES_MISMATCH_WRONG_RANK,
               (Facts){.name = name,
                       .count = format_count(arena, entry->items.count, "item"),
                       .limit = format_count(arena, type->sizes.count, "dimension")});
        return;
    }
    for (uint32_t i = 0; i < entry->items.count; i++) {
        const Object *key = entry->kind == OBJECT_DICT ? entry->keys.items[i] : NULL;
        const char *text = entry->items.items[i]->text;
        if ((!key || key->has_integer) && asks_for_dynamic(entry->items.items[i]))
            request_axis(s->call, s->argument,
                         (AxisRequest){name, tensor, key ? key->integer : i,
                                       !text || !equals(text, "DYNAMIC")});
    }
}

static bool is_container(const Object *value) {
    return object_is_sequence(value) || value->kind == OBJECT_DICT;
}

static void check_entry(Shapes *s, const char *name, const Object *value, const Object *entry);

static void check_items(Shapes *s, const char *name, const Object *value, const Object *entry) {
    Arena *arena = s->call->arena;
    Strings names = {0};
    for (uint32_t i = 0; i < value->items.count; i++)
        vec_push(arena, &names, flat_item_name(arena, name, value, i));
    if (entry->items.count != value->items.count) {
        refuse_count(s, format(arena, "`%s`", name), entry, value->items.count, names);
        return;
    }
    for (uint32_t i = 0; i < value->items.count; i++) {
        const char *key = value->kind == OBJECT_DICT ? object_string(value->keys.items[i]) : NULL;
        const Object *item = key ? object_lookup(entry, key) : entry->items.items[i];
        if (item)
            check_entry(s, names.items[i], value->items.items[i], item);
    }
}

static void check_entry(Shapes *s, const char *name, const Object *value, const Object *entry) {
    bool is_tensor = value->kind == OBJECT_TENSOR;
    // A registered class is mirrored by a list of whatever it flattens to.
    if (value->class_name || value->is_open || entry->is_open ||
        !(is_tensor || is_container(value)))
        return;
    bool is_dim = entry->kind == OBJECT_DIM || entry->kind == OBJECT_STRING;
    bool is_other_kind =
        is_container(entry) && object_is_sequence(entry) != object_is_sequence(value);
    if (is_dim || (!is_tensor && is_other_kind))
        refuse(s, entry, MSG_DYNAMIC_AXES_MISMATCH_WRONG_NESTING,
               (Facts){.name = name,
                       .type = object_type_name(value),
                       .value = object_type_name(entry)});
    else if (is_container(entry))
        (is_tensor ? check_tensor : check_items)(s, name, value, entry);
}

static Strings bound_names(const CallCheck *c) {
    Strings names = {0};
    for (uint32_t i = 0; i < c->bindings.count; i++)
        vec_push(c->arena, &names, c->bindings.items[i].name);
    return names;
}

static void check_by_name(Shapes *s, const Object *shapes) {
    CallCheck *c = s->call;
    Strings keys = {0};
    for (uint32_t i = 0; i < shapes->keys.count; i++) {
        const Object *key = shapes->keys.items[i];
        if (!object_string(key) && !key->has_integer)
            return;
        vec_push(c->arena, &keys,
                 key->has_integer ? format(c->arena, "%lld", (long long)key->integer) : key->text);
    }
    bool fits = keys.count == c->bindings.count;
    for (uint32_t i = 0; i < c->bindings.count; i++) {
        ParameterBinding binding = c->bindings.items[i];
        const Object *entry = object_lookup(shapes, binding.name);
        fits &= entry != NULL;
        if (entry)
            check_entry(s, binding.name, binding.value, entry);
    }
    if (!fits)
        refuse(s, shapes, MSG_DYNAMIC_AXES_MISMATCH_WRONG_KEYS,
               (Facts){.names = quoted_list(c->arena, bound_names(c)),
                       .keys = quoted_list(c->arena, keys)});
}

static void check_by_position(Shapes *s, const Object *shapes) {
    CallCheck *c = s->call;
    if (shapes->items.count != c->bindings.count) {
        refuse_count(s, phrases[PHRASE_ALL_INPUTS], shapes, c->bindings.count, bound_names(c));
        return;
    }
    if (!is_in_parameter_order(c)) // Releases differ on which order counts.
        return;
    for (uint32_t i = 0; i < c->bindings.count; i++)
        check_entry(s, c->bindings.items[i].name, c->bindings.items[i].value,
                    shapes->items.items[i]);
}

void check_dynamic_shapes(CallCheck *c) {
    Shapes s = {c, given_option(c, "dynamic_shapes")};
    const Object *shapes = s.argument ? s.argument->value : &unknown_object;
    if (!is_container(shapes) || !shapes->items.count)
        return;
    if (c->route == ROUTE_TORCHSCRIPT) {
        // An older release does not know the keyword, which is a finding of its own.
        if (holds(c, TRAIT_REFUSES_DYNAMIC_SHAPES) && holds(c, TRAIT_DYNAMO_TAKES_OPTIONS))
            add_call_fault(c, s.argument, MSG_DYNAMIC_AXES_MISMATCH_NEEDS_DYNAMO, (Facts){0});
    } else if (c->is_bound && !c->fills_stars && !shapes->is_open) {
        (shapes->kind == OBJECT_DICT ? check_by_name : check_by_position)(&s, shapes);
    }
}
