// dynamic_axes: axes by the names of the model's inputs and outputs.
#include "check/call/call.h"

typedef struct {
    CallCheck *call;
    const CallArgument *argument;
    Strings inputs, outputs;
    Map input_slots, output_set; // An input's name leads to its place in `inputs`.
} Axes;

static bool is_missing_axis(const Object *tensor, int64_t axis) {
    const Type *type = tensor->type;
    return type && type->has_rank &&
           (axis >= type->sizes.count || axis < -(int64_t)type->sizes.count);
}

static Facts axis_facts(Arena *arena, AxisRequest request) {
    return (Facts){.name = request.name, .axis = format(arena, "%lld", (long long)request.axis)};
}

void request_axis(CallCheck *c, const CallArgument *asker, AxisRequest request) {
    const Type *type = request.tensor->type;
    Facts facts = axis_facts(c->arena, request);
    if (is_missing_axis(request.tensor, request.axis)) {
        bool raises = c->route == ROUTE_TORCHSCRIPT
                          ? holds(c, TRAIT_REFUSES_MISSING_AXIS)
                          : request.is_named && holds(c, TRAIT_DYNAMO_REFUSES_MISSING_AXIS);
        facts.count = format_count(c->arena, type->sizes.count, "dimension");
        add_call_fault(c, asker,
                       raises ? MSG_DYNAMIC_AXES_MISMATCH_NO_SUCH_AXIS
                              : MSG_DYNAMIC_AXES_MISMATCH_IGNORED_AXIS,
                       facts);
        return;
    }
    vec_push(c->arena, &c->dynamic_axes, request);
    int64_t size = type ? type_size(type, request.axis) : SIZE_UNKNOWN;
    facts.size = format(c->arena, "%lld", (long long)size);
    if (c->route != ROUTE_TORCHSCRIPT && (size == 0 || size == 1))
        add_call_fault(c, asker, MSG_FIXED_AXIS_SIZE_ONE, facts);
}

// {0: "batch"} and [0] both ask for axis 0.
static Objects indexes_of(const Object *entry) {
    if (entry->kind == OBJECT_DICT)
        return entry->keys;
    return entry->kind == OBJECT_LIST ? entry->items : (Objects){0};
}

// A bit for each of the first axes that it asks for.
static uint64_t axis_set(const Object *entry) {
    Objects indexes = entry ? indexes_of(entry) : (Objects){0};
    uint64_t set = 0;
    for (uint32_t i = 0; i < indexes.count; i++)
        set |= indexes.items[i]->has_integer ? 1ULL << (indexes.items[i]->integer & 63) : 0;
    return set;
}

// An entry as both options take it: {0: "batch"}.
static const char *spell_entry(Arena *arena, const Object *entry) {
    Objects indexes = indexes_of(entry);
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < indexes.count; i++) {
        const Object *index = indexes.items[i];
        const char *name = object_string(object_string(index) ? index : entry->items.items[i]);
        long long axis = index->has_integer ? index->integer : i;
        buf_separate(&text, ", ");
        buf_printf(&text, "%lld: \"%s\"", axis, name ? name : format(arena, "axis_%lld", axis));
    }
    return format(arena, "{%s}", buf_text(&text));
}

static bool check_indexes(Axes *a, const char *name, const Object *entry) {
    Objects indexes = indexes_of(entry);
    for (uint32_t i = 0; i < indexes.count; i++) {
        if (indexes.items[i]->kind != OBJECT_STRING)
            continue;
        Facts facts = {.name = name, .value = spell_entry(a->call->arena, entry)};
        CallFault *fault =
            add_call_fault(a->call, a->argument, MSG_DYNAMIC_AXES_MISMATCH_NOT_AN_INDEX, facts);
        fault->subject = entry;
        if (a->call->route == ROUTE_DYNAMO && map_get(&a->output_set, str_from(name)))
            fault->finding->condition = phrases[PHRASE_OVERLOOKED_IN_OUTPUT];
        return false;
    }
    return true;
}

static void request_entry(Axes *a, const char *name, const Object *entry) {
    CallCheck *c = a->call;
    const char *const *slot = map_get(&a->input_slots, str_from(name));
    if (!slot || !c->inputs.is_known || slot - a->inputs.items >= c->inputs.ports.count)
        return;
    const Object *tensor = c->inputs.ports.items[slot - a->inputs.items].value;
    bool is_named = entry->kind == OBJECT_DICT && holds(c, TRAIT_DYNAMO_AXES_KEEP_NAMES);
    Objects indexes = indexes_of(entry);
    for (uint32_t i = 0; i < indexes.count; i++)
        if (indexes.items[i]->has_integer && tensor->kind == OBJECT_TENSOR)
            request_axis(c, a->argument,
                         (AxisRequest){name, tensor, indexes.items[i]->integer, is_named});
}

static void check_key(Axes *a, const Object *key) {
    CallCheck *c = a->call;
    if (map_get(&a->input_slots, str_from(key->text)) ||
        map_get(&a->output_set, str_from(key->text)))
        return;
    Strings names = {0};
    for (uint32_t i = 0; i < a->inputs.count + a->outputs.count; i++)
        vec_push(c->arena, &names,
                 i < a->inputs.count ? a->inputs.items[i] : a->outputs.items[i - a->inputs.count]);
    add_call_fault(c, a->argument,
                   names.count ? MSG_DYNAMIC_AXES_MISMATCH_UNKNOWN_NAME
                               : MSG_DYNAMIC_AXES_MISMATCH_NO_NAMES,
                   (Facts){.name = key->text, .names = quoted_list(c->arena, names)})
        ->subject = key;
}

// The dynamic_shapes that the call means, if each parameter gets a plain value.
static const char *suggest_shapes(const Axes *a) {
    const CallCheck *c = a->call;
    Buf text = {.arena = c->arena};
    uint32_t port = 0;
    for (uint32_t i = 0; i < c->bindings.count; i++) {
        ParameterBinding binding = c->bindings.items[i];
        if (binding.value->items.count)
            return phrases[PHRASE_ENTRY_FOR_EACH_PARAMETER];
        bool is_named = binding.value->kind == OBJECT_TENSOR && port++ < a->inputs.count;
        const Object *entry =
            object_lookup(a->argument->value, is_named ? a->inputs.items[port - 1] : binding.name);
        buf_separate(&text, ", ");
        buf_printf(&text, "\"%s\": %s", binding.name,
                   entry ? spell_entry(c->arena, entry) : "None");
    }
    return format(c->arena, "{%s}", buf_text(&text));
}

// from_dynamic_axes_to_dynamic_shapes: the keys that are no outputs, then the other input names,
// are laid over the flattened inputs. Returns whether each lands where it is meant to.
static bool check_conversion(Axes *a) {
    CallCheck *c = a->call;
    const Object *axes = a->argument->value;
    Strings order = {0};
    Map listed = {0};
    for (uint32_t i = 0; i < axes->keys.count + a->inputs.count; i++) {
        bool is_key = i < axes->keys.count;
        const char *name =
            is_key ? axes->keys.items[i]->text : a->inputs.items[i - axes->keys.count];
        if (!(is_key && map_get(&a->output_set, str_from(name))) &&
            map_add(c->arena, &listed, str_from(name)))
            vec_push(c->arena, &order, name);
    }
    if (order.count != c->inputs.all_count) {
        add_call_fault(c, a->argument, MSG_DYNAMIC_AXES_MISMATCH_UNCONVERTIBLE,
                       (Facts){.count = format_count(c->arena, order.count, "value"),
                               .limit = format(c->arena, "%u", c->inputs.all_count),
                               .shapes = suggest_shapes(a)});
        return false;
    }
    if (a->inputs.count != c->inputs.ports.count || a->inputs.count != order.count)
        return true; // Names and inputs do not pair up, so no name is known to be misplaced.
    for (uint32_t i = 0; i < a->inputs.count; i++)
        if (axis_set(object_lookup(axes, order.items[i])) !=
            axis_set(object_lookup(axes, a->inputs.items[i]))) {
            add_call_fault(c, a->argument, MSG_DYNAMIC_AXES_MISMATCH_OUT_OF_ORDER,
                           (Facts){.name = order.items[i], .value = a->inputs.items[i]});
            return false;
        }
    return true;
}

// The conversion passes the keywords by position, and leaves no gap for what is not given.
static void check_keyword_gaps(Axes *a) {
    CallCheck *c = a->call;
    const Signature *forward = &c->call->model.forward;
    const ParameterBinding *first = NULL; // Of those that follow a gap.
    uint32_t before = 0;
    for (uint32_t i = 0; i < c->bindings.count; i++) {
        const ParameterBinding *binding = &c->bindings.items[i];
        uint32_t rank = 0;
        for (uint32_t j = 0; j < c->bindings.count; j++)
            rank += c->bindings.items[j].position < binding->position;
        if (rank != binding->position && (!first || rank < before)) {
            first = binding;
            before = rank;
        }
    }
    if (first && before < count_positional(forward))
        add_call_fault(c, a->argument, MSG_DYNAMIC_AXES_MISMATCH_SHIFTS_KEYWORD,
                       (Facts){.name = first->name,
                               .value = forward->formals.items[before].name,
                               .shapes = suggest_shapes(a)});
}

static bool index_names(Axes *a) {
    CallCheck *c = a->call;
    if (!given_names(c, "input_names", &a->inputs) || !given_names(c, "output_names", &a->outputs))
        return false;
    for (uint32_t i = 0; i < a->inputs.count; i++)
        map_put(c->arena, &a->input_slots, str_from(a->inputs.items[i]),
                (void *)&a->inputs.items[i]);
    for (uint32_t i = 0; i < a->outputs.count; i++)
        map_add(c->arena, &a->output_set, str_from(a->outputs.items[i]));
    return true;
}

void check_dynamic_axes(CallCheck *c) {
    Axes a = {c, given_option(c, "dynamic_axes")};
    bool is_traced = c->route == ROUTE_TORCHSCRIPT;
    bool is_overridden = !is_traced && given_option(c, "dynamic_shapes");
    if (!a.argument || !has_known_keys(a.argument->value) || is_overridden)
        return;
    const Object *axes = a.argument->value;
    bool knows_names = index_names(&a);
    if (!is_traced && c->is_bound && !c->fills_stars && holds(c, TRAIT_DYNAMO_AXES_SHIFT_KEYWORDS))
        check_keyword_gaps(&a);
    bool is_converted = holds(c, TRAIT_DYNAMO_AXES_GO_BY_ORDER) && c->inputs.is_known;
    bool applies = knows_names && (is_traced || (is_converted && check_conversion(&a)));
    for (uint32_t i = 0; i < axes->keys.count; i++) {
        const char *name = axes->keys.items[i]->text;
        if (check_indexes(&a, name, axes->items.items[i]) && applies)
            request_entry(&a, name, axes->items.items[i]);
        // A scripted model's inputs are named after its parameters.
        if (knows_names && is_traced && (a.inputs.count || c->call->model.kind == MODEL_MODULE))
            check_key(&a, axes->keys.items[i]);
    }
}
