// The sample inputs against the parameters of `forward`.
#include "check/call/call.h"

// How `forward` is called.
typedef struct {
    const CallArgument *argument; // `args`, or for dynamo_export the first input.
    Vec(ParameterBinding) positional, named;
    const Object *trailing_dict; // That was taken as keywords.
} Sample;

static Facts about_forward(const CallCheck *c) {
    static const char *const marks[] = {[FORMAL_STAR] = "*", [FORMAL_DOUBLE_STAR] = "**"};
    enum { MOST = 8 };
    const Signature *forward = &c->call->model.forward;
    Strings names = {0};
    for (uint32_t i = 0; i < forward->formals.count; i++) {
        Formal formal = forward->formals.items[i];
        const char *mark = marks[formal.kind] ? marks[formal.kind] : "";
        vec_push(c->arena, &names, format(c->arena, "%s%s", mark, formal.name));
    }
    return (Facts){.function = "forward", .parameters = join(c->arena, names, MOST)};
}

static void add_positional(CallCheck *c, Sample *s, const Object *value,
                           const CallArgument *holder) {
    vec_push(c->arena, &s->positional, ((ParameterBinding){NULL, value, holder}));
}

static bool add_named(CallCheck *c, Sample *s, const Object *dict, const CallArgument *holder) {
    if (!has_known_keys(dict))
        return false;
    for (uint32_t i = 0; i < dict->keys.count; i++)
        vec_push(c->arena, &s->named,
                 ((ParameterBinding){dict->keys.items[i]->text, dict->items.items[i], holder}));
    return true;
}

static bool gather_unpacked(CallCheck *c, Sample *s) {
    for (uint32_t i = 1; i < c->call->arguments.count; i++) {
        const CallArgument *argument = &c->call->arguments.items[i];
        if (!argument->keyword)
            add_positional(c, s, argument->value, argument);
        else if (!equals(argument->keyword, "export_options"))
            vec_push(c->arena, &s->named,
                     ((ParameterBinding){argument->keyword, argument->value, argument}));
    }
    s->argument = s->positional.count ? s->positional.items[0].argument : NULL;
    return !c->call->has_star && !c->call->has_double_star;
}

// `args` is no tuple. Returns whether it stands for a tuple of itself.
static bool is_lone_input(CallCheck *c, const CallArgument *argument) {
    const Object *value = argument->value;
    bool is_list = object_is(value, OBJECT_LIST);
    bool is_tensor = object_is(value, OBJECT_TENSOR);
    // A scripted model has a list unpacked, and a dict at a list's end is taken out of it.
    bool is_plain_list = is_list && c->call->model.kind == MODEL_MODULE && value->items.count &&
                         !value->is_open && vec_last(value->items)->kind == OBJECT_TENSOR;
    if (c->route == ROUTE_TORCHSCRIPT)
        return is_tensor || is_plain_list || object_is(value, OBJECT_INSTANCE);
    if (c->route == ROUTE_DYNAMO && !(is_list && !given_option(c, "dynamic_axes")))
        return is_tensor || object_is(value, OBJECT_INSTANCE);
    if ((is_list || is_tensor) && captures_with(c, TRAIT_DYNAMO_REFUSES_LIST))
        add_call_fault(c, argument, MSG_ARGUMENT_MISMATCH_NOT_A_TUPLE,
                       (Facts){.type = object_type_name(value)})
            ->repair = is_tensor ? REPAIR_WRAP : REPAIR_NONE;
    return false;
}

static Answer takes_trailing_dict(const CallCheck *c, const CallArgument *keywords) {
    if (c->route == ROUTE_TORCH_EXPORT)
        return ANSWER_NO;
    if (c->route == ROUTE_DYNAMO)
        return answer(!keywords || !keywords->value->items.count);
    if (keywords)
        return ANSWER_NO;
    return c->call->model.kind == MODEL_SCRIPTED
               ? ANSWER_UNKNOWN
               : has_trait(c->release, TRAIT_TRAILING_DICT_IS_KEYWORDS);
}

// Returns whether all of the sample is known.
static bool gather(CallCheck *c, Sample *s) {
    if (c->route == ROUTE_DYNAMO_EXPORT)
        return gather_unpacked(c, s);
    s->argument = given_option(c, "args");
    const Object *args = s->argument ? s->argument->value : &(Object){OBJECT_TUPLE};
    if (object_is(args, OBJECT_TUPLE) && !args->is_open)
        for (uint32_t i = 0; i < args->items.count; i++)
            add_positional(c, s, args->items.items[i], s->argument);
    else if (s->argument && is_lone_input(c, s->argument))
        add_positional(c, s, args, s->argument);
    else
        return false;
    const CallArgument *keywords = given_option(c, "kwargs");
    if (keywords && !add_named(c, s, keywords->value, keywords))
        return false;
    const Object *last = s->positional.count ? vec_last(s->positional).value : NULL;
    Answer is_taken = takes_trailing_dict(c, keywords);
    bool may_be_dict = last && (last->kind == OBJECT_DICT || last->kind == OBJECT_UNKNOWN);
    if (is_taken == ANSWER_NO || !may_be_dict)
        return true;
    s->trailing_dict = last;
    s->positional.count--;
    return is_taken == ANSWER_YES && add_named(c, s, last, s->argument);
}

static const ParameterBinding *find_named(const Sample *s, const char *name) {
    for (uint32_t i = 0; i < s->named.count; i++)
        if (equals(s->named.items[i].name, name))
            return &s->named.items[i];
    return NULL;
}

static Strings missing_names(const CallCheck *c, const Sample *s) {
    const Signature *forward = &c->call->model.forward;
    Strings missing = {0};
    for (uint32_t i = 0; i < forward->formals.count; i++) {
        Formal formal = forward->formals.items[i];
        bool is_given = formal.kind == FORMAL_POSITIONAL && i < s->positional.count;
        if (formal.kind <= FORMAL_KEYWORD_ONLY && !is_given && !formal.fallback &&
            !find_named(s, formal.name))
            vec_push(c->arena, &missing, format(c->arena, "`%s`", formal.name));
    }
    return missing;
}

// Whether the dict is meant for the next parameter: none of its keys names one.
static bool is_dict_an_input(const CallCheck *c, const Sample *s) {
    const Signature *forward = &c->call->model.forward;
    for (uint32_t i = 0; i < s->named.count; i++)
        if (find_formal(forward, s->named.items[i].name))
            return false;
    return s->trailing_dict && s->named.count && s->positional.count < count_positional(forward);
}

static CallFault *report_missing(CallCheck *c, const Sample *s, Strings missing) {
    const Signature *forward = &c->call->model.forward;
    Facts facts = about_forward(c);
    facts.names = join(c->arena, missing, missing.count);
    const Object *only = s->positional.count == 1 ? s->positional.items[0].value : NULL;
    if (is_dict_an_input(c, s)) {
        facts.name = forward->formals.items[s->positional.count].name;
        CallFault *fault =
            add_call_fault(c, s->argument, MSG_ARGUMENT_MISMATCH_TRAILING_DICT, facts);
        fault->repair = REPAIR_APPEND_DICT;
        return fault;
    }
    if (!object_is_sequence(only) || only->items.count <= missing.count ||
        only->items.count > count_positional(forward))
        return add_call_fault(c, s->argument, MSG_ARGUMENT_MISMATCH_MISSING, facts);
    facts.name = forward->formals.items[0].name;
    facts.type = object_type_name(only);
    if (only == s->argument->value && c->route != ROUTE_DYNAMO_EXPORT)
        return add_call_fault(c, s->argument, MSG_ARGUMENT_MISMATCH_NOT_A_TUPLE, facts);
    bool is_unpacked = c->route == ROUTE_DYNAMO_EXPORT;
    CallFault *fault = add_call_fault(c, s->argument,
                                      is_unpacked ? MSG_ARGUMENT_MISMATCH_PACKED_TUPLE
                                                  : MSG_ARGUMENT_MISMATCH_NESTED_TUPLE,
                                      facts);
    fault->subject = only;
    fault->repair = REPAIR_UNPACK;
    return fault;
}

// The TorchScript exporter fills the gaps of a call, and so may hide that something is missing.
static Answer hides_missing(const CallCheck *c, const Sample *s) {
    const Signature *forward = &c->call->model.forward;
    if (c->route != ROUTE_TORCHSCRIPT || c->call->model.kind == MODEL_SCRIPTED ||
        (s->argument && object_is(s->argument->value, OBJECT_LIST)))
        return ANSWER_NO;
    if (s->trailing_dict && has_trait(c->release, TRAIT_MISSING_BECOMES_NONE) != ANSWER_NO)
        return ANSWER_YES;
    if (!s->trailing_dict && !s->named.count &&
        has_trait(c->release, TRAIT_DEFAULTS_BECOME_INPUTS) == ANSWER_NO)
        return ANSWER_NO;
    uint32_t passed = s->positional.count;
    uint32_t needed = 0;
    for (uint32_t i = 0; i < forward->formals.count; i++) {
        Formal formal = forward->formals.items[i];
        needed += formal.kind == FORMAL_POSITIONAL && !formal.fallback;
        passed += i >= s->positional.count && (formal.fallback || find_named(s, formal.name));
    }
    return answer(passed >= needed);
}

static bool check_missing(CallCheck *c, const Sample *s) {
    Strings missing = missing_names(c, s);
    if (!missing.count)
        return true;
    Finding *finding = report_missing(c, s, missing)->finding;
    if (hides_missing(c, s) == ANSWER_YES)
        finding->condition = phrases[PHRASE_GAP_IS_FILLED];
    return false;
}

static bool check_extra(CallCheck *c, const Sample *s) {
    const Signature *forward = &c->call->model.forward;
    uint32_t limit = count_positional(forward);
    if (s->positional.count <= limit || has_formal_kind(forward, FORMAL_STAR))
        return true;
    Facts facts = about_forward(c);
    facts.limit = format_count(c->arena, limit, "input");
    facts.count = format(c->arena, "%u", s->positional.count);
    if (limit == 1 && c->route != ROUTE_DYNAMO_EXPORT)
        add_call_fault(c, s->argument, MSG_ARGUMENT_MISMATCH_UNPACKED_TUPLE, facts);
    else
        add_call_fault(c, s->argument, MSG_ARGUMENT_MISMATCH_EXTRA, facts);
    return false;
}

static uint32_t position_of(const Signature *forward, const char *name) {
    const Formal *formal = find_formal(forward, name);
    return formal ? (uint32_t)(formal - forward->formals.items) : UINT32_MAX;
}

static bool check_named(CallCheck *c, const Sample *s) {
    const Signature *forward = &c->call->model.forward;
    bool is_traced = c->route == ROUTE_TORCHSCRIPT;
    uint32_t given = s->positional.count;
    bool fits = true;
    for (uint32_t i = 0; i < s->named.count; i++) {
        ParameterBinding named = s->named.items[i];
        uint32_t position = position_of(forward, named.name);
        bool is_repeated = position < given && position < count_positional(forward);
        bool is_unknown = position == UINT32_MAX;
        bool goes_to_kwargs = !is_traced && has_formal_kind(forward, FORMAL_DOUBLE_STAR);
        if (!is_repeated && (!is_unknown || goes_to_kwargs))
            continue;
        Facts facts = about_forward(c);
        facts.name = named.name;
        MessageId message = is_traced     ? MSG_ARGUMENT_MISMATCH_DROPPED_KEYWORD
                            : is_repeated ? MSG_ARGUMENT_MISMATCH_REPEATED
                                          : MSG_ARGUMENT_MISMATCH_UNKNOWN_KEYWORD;
        add_call_fault(c, named.argument, message, facts)->subject = named.value;
        fits = is_traced;
    }
    return fits;
}

static void bind_positional(CallCheck *c, const Sample *s) {
    const Signature *forward = &c->call->model.forward;
    uint32_t named = count_positional(forward);
    bool has_star = has_formal_kind(forward, FORMAL_STAR);
    for (uint32_t i = 0; i < s->positional.count; i++) {
        ParameterBinding binding = s->positional.items[i];
        binding.position = i;
        binding.name =
            i < named ? forward->formals.items[i].name
                      : format(c->arena, "%s_%u",
                               has_star ? forward->formals.items[named].name : "input", i - named);
        c->fills_stars |= i >= named;
        vec_push(c->arena, &c->bindings, binding);
    }
}

static void bind_named(CallCheck *c, const Sample *s) {
    for (uint32_t i = 0; i < s->named.count; i++) {
        ParameterBinding binding = s->named.items[i];
        binding.position = position_of(&c->call->model.forward, binding.name);
        c->fills_stars |= binding.position == UINT32_MAX;
        vec_push(c->arena, &c->bindings, binding);
    }
}

// _decide_input_format: everything is passed by position, defaults included.
// Returns whether the outcome is known.
static bool bind_as_traced(CallCheck *c, const Sample *s) {
    const Signature *forward = &c->call->model.forward;
    bool has_dict = s->trailing_dict || s->named.count;
    Answer pads = has_dict ? ANSWER_YES : has_trait(c->release, TRAIT_DEFAULTS_BECOME_INPUTS);
    for (uint32_t i = s->positional.count; i < forward->formals.count; i++) {
        Formal formal = forward->formals.items[i];
        const ParameterBinding *named = find_named(s, formal.name);
        bool names_star = named && !find_formal(forward, formal.name);
        bool has_default = formal.fallback && formal.fallback->kind != OBJECT_NONE;
        bool may_be_padded = pads == ANSWER_UNKNOWN && has_default;
        if (c->call->model.kind == MODEL_SCRIPTED || names_star || may_be_padded)
            return false;
        if (pads != ANSWER_YES || !(named || formal.fallback))
            continue;
        if (formal.kind == FORMAL_KEYWORD_ONLY) {
            if (!has_formal_kind(forward, FORMAL_STAR))
                add_call_fault(c, s->argument, MSG_ARGUMENT_MISMATCH_KEYWORD_ONLY,
                               (Facts){.name = formal.name});
            return false;
        }
        ParameterBinding binding =
            named ? *named : (ParameterBinding){formal.name, formal.fallback};
        binding.position = i;
        vec_push(c->arena, &c->bindings, binding);
    }
    return true;
}

void check_call_inputs(CallCheck *c) {
    Sample s = {0};
    bool is_whole = gather(c, &s);
    bool can_fit = is_whole && c->call->model.forward.is_known;
    // What may be keywords cannot make up for too many by position.
    if (c->call->model.forward.is_known && s.trailing_dict && !is_whole)
        check_extra(c, &s);
    bool fits = can_fit && check_missing(c, &s) && check_extra(c, &s) && check_named(c, &s);
    bind_positional(c, &s);
    if (fits && c->route == ROUTE_TORCHSCRIPT)
        fits = bind_as_traced(c, &s);
    else
        bind_named(c, &s);
    c->is_bound = fits;
}
