#include "check/call/call.h"

static Str word_at(const char *words, uint32_t index) {
    Str rest = str_from(words);
    while (index-- && rest.size)
        str_split(&rest, ' ');
    return str_split(&rest, ' ');
}

// Empty if it is unknown.
static Str parameter_at(const Call *call, Release release, uint32_t position) {
    if (position == 0)
        return STR("model"); // torch.export calls it `mod`.
    if (call->signature.is_known)
        return position < count_positional(&call->signature)
                   ? str_from(call->signature.formals.items[position].name)
                   : STR("");
    if (call->callee != CALL_ONNX_EXPORT)
        return word_at(call->callee == CALL_TORCH_EXPORT ? "model args kwargs" : "model", position);
    Neighbours near = measured_neighbours(release);
    Str name = word_at(near.older->positional, position);
    return str_equals(name, word_at(near.newer->positional, position)) ? name : STR("");
}

const CallArgument *call_argument(const Call *call, Release release, const char *name) {
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        const char *keyword = call->arguments.items[i].keyword;
        if (keyword && call->callee == CALL_TORCH_EXPORT && equals(keyword, "mod"))
            keyword = "model";
        if (str_equals(keyword ? str_from(keyword) : parameter_at(call, release, i),
                       str_from(name)))
            return &call->arguments.items[i];
    }
    return NULL;
}

static bool may_hide_options(const Call *call, Release release) {
    for (uint32_t i = 0; i < call->arguments.count; i++)
        if (!call->arguments.items[i].keyword && !parameter_at(call, release, i).size)
            return true;
    return call->has_star || call->has_double_star;
}

Answer call_uses_dynamo(const Call *call, Release release) {
    if (call->uses_dynamo)
        return call->uses_dynamo;
    if (call->callee != CALL_ONNX_EXPORT || call->model.kind == MODEL_PROGRAM)
        return ANSWER_YES;
    if (!names_parameter(measured_neighbours(release).newer, "dynamo"))
        return ANSWER_NO;
    const CallArgument *dynamo = call_argument(call, release, "dynamo");
    if (dynamo)
        return dynamo->value->has_integer ? answer(dynamo->value->integer) : ANSWER_UNKNOWN;
    return call->has_double_star ? ANSWER_UNKNOWN : has_trait(release, TRAIT_DYNAMO_BY_DEFAULT);
}

const CallArgument *given_option(const CallCheck *c, const char *name) {
    static const CallArgument hidden = {NULL, &unknown_object};
    const CallArgument *argument = call_argument(c->call, c->release, name);
    if (!argument)
        return may_hide_options(c->call, c->release) ? &hidden : NULL;
    return object_is(argument->value, OBJECT_NONE) ? NULL : argument;
}

CallFault *add_call_fault(CallCheck *c, const CallArgument *argument, MessageId message,
                          Facts facts) {
    Release release = c->release ? c->release : measured_neighbours(c->release).newer->release;
    facts.release = release_name(c->arena, release);
    if (argument && argument->value == &unknown_object && !argument->keyword)
        argument = NULL;
    CallFault fault = {add_finding(c->findings, message, facts), argument,
                       argument ? argument->value : NULL};
    vec_push(c->arena, &c->faults, fault);
    return &vec_last(c->faults);
}

const char *callee_name(Callee callee) {
    static const char *const names[] = {
        [CALL_ONNX_EXPORT] = "torch.onnx.export",
        [CALL_DYNAMO_EXPORT] = "torch.onnx.dynamo_export",
        [CALL_TORCH_EXPORT] = "torch.export.export",
    };
    return names[callee];
}

const char *quoted_list(Arena *arena, Strings names) {
    enum { MOST = 24 };
    Strings quoted = {0};
    for (uint32_t i = 0; i < names.count; i++)
        vec_push(arena, &quoted, format(arena, "\"%s\"", names.items[i]));
    return join(arena, quoted, MOST);
}

static Route route_of(const Call *call, Release release) {
    if (call->callee != CALL_ONNX_EXPORT)
        return call->callee == CALL_TORCH_EXPORT ? ROUTE_TORCH_EXPORT : ROUTE_DYNAMO_EXPORT;
    Answer uses_dynamo = call_uses_dynamo(call, release);
    if (uses_dynamo != ANSWER_YES)
        return uses_dynamo == ANSWER_NO ? ROUTE_TORCHSCRIPT : ROUTE_UNKNOWN;
    return has_trait(release, TRAIT_DYNAMO_TAKES_OPTIONS) == ANSWER_YES ? ROUTE_DYNAMO
                                                                        : ROUTE_UNKNOWN;
}

CallCheck check_call(Findings *findings, const Call *call, Release release) {
    CallCheck c = {findings->arena, findings, call, release, route_of(call, release)};
    if (!check_call_keywords(&c) || c.route == ROUTE_UNKNOWN)
        return c;
    check_call_model(&c);
    if (call->model.kind == MODEL_PROGRAM) // It has its own sample, and its own dynamic axes.
        return c;
    check_call_inputs(&c);
    if (c.route == ROUTE_DYNAMO_EXPORT)
        return c;
    check_call_types(&c);
    flatten_values(&c);
    check_dynamic_shapes(&c);
    if (call->callee == CALL_ONNX_EXPORT) {
        check_call_names(&c);
        check_dynamic_axes(&c);
    }
    return c;
}
