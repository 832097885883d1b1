// input_names and output_names against the flattened values.
#include "check/call/call.h"

typedef struct {
    const char *option, *noun;
    const CallArgument *argument; // May be NULL.
    const Leaves *leaves;
    Strings given;
} Naming;

bool given_names(const CallCheck *c, const char *option_name, Strings *names) {
    const CallArgument *argument = given_option(c, option_name);
    if (!argument)
        return true;
    const Object *list = argument->value;
    if (!object_is_sequence(list) || list->is_open)
        return false;
    for (uint32_t i = 0; i < list->items.count; i++) {
        if (!object_string(list->items.items[i]))
            return false;
        vec_push(c->arena, names, list->items.items[i]->text);
    }
    return true;
}

// Without the defaults that the exporter appends.
static uint32_t count_wanted(const Leaves *leaves) {
    uint32_t count = leaves->ports.count;
    while (count && leaves->ports.items[count - 1].is_default)
        count--;
    return count;
}

// The user's own name is better than a mere number.
static Facts naming_facts(const CallCheck *c, const Naming *n, bool keeps_given) {
    Strings right = {0};
    for (uint32_t i = 0; i < count_wanted(n->leaves); i++) {
        Leaf leaf = n->leaves->ports.items[i];
        bool is_kept = i < n->given.count && (keeps_given || (!leaf.key && !leaf.parameter));
        vec_push(c->arena, &right, is_kept ? n->given.items[i] : leaf.name);
    }
    return (Facts){.option = n->option,
                   .count = format_count(c->arena, n->given.count, "name"),
                   .limit = format_count(c->arena, n->leaves->ports.count, n->noun),
                   .names = quoted_list(c->arena, right)};
}

// A name is misplaced if it is the model's own name for another value.
static bool check_order(CallCheck *c, const Naming *n) {
    Map own_names = {0};
    const Signature *forward = &c->call->model.forward;
    for (uint32_t i = 0; i < n->leaves->ports.count; i++)
        if (n->leaves->ports.items[i].key)
            map_add(c->arena, &own_names, str_from(n->leaves->ports.items[i].key));
    for (uint32_t i = 0; i < forward->formals.count && n->leaves == &c->inputs; i++)
        if (forward->formals.items[i].kind <= FORMAL_KEYWORD_ONLY)
            map_add(c->arena, &own_names, str_from(forward->formals.items[i].name));
    for (uint32_t i = 0; i < n->given.count && i < n->leaves->ports.count; i++) {
        const char *name = n->given.items[i];
        Leaf leaf = n->leaves->ports.items[i];
        bool is_its_own = (leaf.key && equals(name, leaf.key)) ||
                          (leaf.parameter && equals(name, leaf.parameter));
        if (is_its_own || !map_get(&own_names, str_from(name)))
            continue;
        Facts facts = naming_facts(c, n, false);
        facts.name = name;
        facts.value = leaf.name;
        add_call_fault(c, n->argument, MSG_NAME_MISMATCH_MISPLACED, facts);
        return false;
    }
    return true;
}

static void report_surplus(CallCheck *c, const Naming *n, bool is_in_order) {
    const CalledModel *model = &c->call->model;
    uint32_t surplus = n->given.count - n->leaves->ports.count;
    bool may_name_weights = n->leaves == &c->inputs;
    Facts facts = naming_facts(c, n, is_in_order);
    facts.name = n->given.items[n->leaves->ports.count];
    if (c->route != ROUTE_TORCHSCRIPT) {
        add_call_fault(c, n->argument, MSG_NAME_MISMATCH_IGNORED, facts);
    } else if (may_name_weights && model->has_weights && surplus <= model->weights.count) {
        add_call_fault(c, n->argument, MSG_NAME_MISMATCH_NAMES_WEIGHTS, facts);
    } else {
        Finding *finding =
            add_call_fault(c, n->argument, MSG_NAME_MISMATCH_TOO_MANY, facts)->finding;
        if (may_name_weights && !model->has_weights)
            finding->condition = phrases[PHRASE_REST_RENAME_WEIGHTS];
    }
}

static void check_unnamed_outputs(CallCheck *c, const Naming *n) {
    const Object *output = c->call->model.output;
    bool is_nested = output->kind == OBJECT_DICT;
    for (uint32_t i = 0; i < output->items.count; i++)
        is_nested |= output->items.items[i]->items.count > 0;
    if (!is_nested || n->leaves->ports.count < 2)
        return;
    // Tracing names them by number, where the dynamo exporter at least names them by operator.
    bool loses_keys =
        c->route == ROUTE_TORCHSCRIPT && output->kind == OBJECT_DICT && !output->class_name;
    CallFault *fault = add_call_fault(
        c, NULL, loses_keys ? MSG_NAME_MISMATCH_LOST_KEYS : MSG_NAME_MISMATCH_FLATTENED,
        naming_facts(c, n, false));
    fault->subject = output;
    fault->is_about_output = true;
}

static void check_string(CallCheck *c, const Naming *n) {
    const char *name = n->argument ? object_string(n->argument->value) : NULL;
    if (!name || strlen(name) < 2)
        return;
    CallFault *fault = add_call_fault(c, n->argument, MSG_NAME_MISMATCH_NOT_A_LIST,
                                      (Facts){.option = n->option, .name = name});
    if (c->route != ROUTE_TORCHSCRIPT || !holds(c, TRAIT_REFUSES_NAMES_AS_STRING))
        fault->finding->condition = phrases[PHRASE_LETTERS_AS_NAMES];
    fault->repair = REPAIR_LIST;
}

static void check_side(CallCheck *c, Naming n, Map *taken) {
    n.argument = given_option(c, n.option);
    check_string(c, &n);
    if (!given_names(c, n.option, &n.given))
        return;
    for (uint32_t i = 0; i < n.given.count; i++)
        if (!map_add(c->arena, taken, str_from(n.given.items[i])))
            add_call_fault(c, n.argument, MSG_NAME_MISMATCH_REPEATED,
                           (Facts){.name = n.given.items[i]})
                ->subject = n.argument->value->items.items[i];
    if (!n.leaves->is_known)
        return;
    bool is_in_order = check_order(c, &n);
    if (n.given.count > n.leaves->ports.count)
        report_surplus(c, &n, is_in_order);
    else if (n.given.count && n.given.count < count_wanted(n.leaves) && is_in_order)
        add_call_fault(c, n.argument, MSG_NAME_MISMATCH_TOO_FEW, naming_facts(c, &n, true));
    else if (!n.given.count && n.leaves == &c->outputs)
        check_unnamed_outputs(c, &n);
}

void check_call_names(CallCheck *c) {
    Map taken = {0};
    check_side(c, (Naming){"input_names", "input", .leaves = &c->inputs}, &taken);
    check_side(c, (Naming){"output_names", "output", .leaves = &c->outputs}, &taken);
}
