// dict-construct and dict-input
#include "check/torchscript/torchscript.h"

enum { MOST_KEYS = 12 };

// What the live nodes do with one dict.
typedef struct {
    Strings keys, values;
    Map seen_keys;
    const Node *first_user, *obstacle;
    bool is_returned;
} Usage;

// What to call an item in the rewrite: its own variable, or else one named after its key.
static const char *variable_for(GraphCheck *check, const Literal *key, const Value *value) {
    const char *variable = value ? value_variable(check->arena, value) : NULL;
    if (variable || key->kind != LITERAL_STRING)
        return variable ? variable : "...";
    char *name = str_copy(check->arena, str_from(key->string));
    for (char *at = name; *at; at++)
        if (!is_word(*at) && !(*at & 0x80))
            *at = '_';
    return *name && !is_digit(*name) ? name : format(check->arena, "_%s", name);
}

static void note_key(GraphCheck *check, Usage *usage, const Value *key, const Value *value) {
    if (key->stage != STAGE_CONSTANT || !literal_is_scalar(key->literal))
        return;
    const char *source = literal_source(check->arena, key->literal);
    if (!map_add(check->arena, &usage->seen_keys, str_from(source)))
        return;
    vec_push(check->arena, &usage->keys, source);
    vec_push(check->arena, &usage->values, variable_for(check, key->literal, value));
}

static Usage *usage_of(GraphCheck *check, const Value *dict) {
    Str id = {(const char *)&dict->id, sizeof dict->id};
    if (!map_get(&check->dict_usages, id))
        map_put(check->arena, &check->dict_usages, id, arena_new(check->arena, Usage));
    return map_get(&check->dict_usages, id);
}

static bool is_dict(const Value *value) { return value && value->type->kind == TYPE_DICT; }

static void survey_node(void *context, Node *node) {
    GraphCheck *check = context;
    if (check->live.nodes[node->id] == DEAD)
        return;
    for (uint32_t i = 0; node->kind == OP_DICT_CONSTRUCT && i < node->inputs.count; i += 2)
        note_key(check, usage_of(check, node->outputs.items[0]), node->inputs.items[i],
                 node->inputs.items[i + 1]);
    if (!is_dict(node_input(node, 0)) || node->kind == OP_TUPLE_CONSTRUCT)
        return;
    Usage *usage = usage_of(check, node->inputs.items[0]);
    if (node->kind == OP_GET_ITEM || node->kind == OP_SET_ITEM) // The variable may be reused.
        note_key(check, usage, node->inputs.items[1], NULL);
    if (!usage->first_user)
        usage->first_user = node;
    bool is_plain_read =
        node->kind == OP_GET_ITEM && node->inputs.items[1]->stage <= STAGE_ATTRIBUTE;
    if (!usage->obstacle && !is_plain_read)
        usage->obstacle = node;
}

static void note_returned(void *context, const Value *value) {
    if (is_dict(value))
        usage_of(context, value)->is_returned = true;
}

void survey_dicts(GraphCheck *check) {
    block_walk(check->graph->body, survey_node, check);
    walk_outputs(check, note_returned);
}

static Facts dict_facts(GraphCheck *check, const Value *dict, const Usage *usage) {
    bool has_keys = usage->keys.count > 0;
    return (Facts){
        .name = variable_or(check, dict, phrases[PHRASE_A_DICT]),
        .keys = has_keys ? join(check->arena, usage->keys, MOST_KEYS) : "...",
        .values = has_keys ? join(check->arena, usage->values, MOST_KEYS) : "...",
    };
}

static const char *describe_obstacle(GraphCheck *check, const Usage *usage) {
    const Node *obstacle = usage->obstacle;
    if (!obstacle)
        return usage->first_user ? phrases[PHRASE_DICT_UNSURE_KEYS]
                                 : phrases[PHRASE_DICT_PASSED_ON];
    if (is_mutation(obstacle))
        return phrases[PHRASE_DICT_CHANGED];
    if (obstacle->kind == OP_GET_ITEM)
        return phrases[PHRASE_DICT_VARIABLE_KEY];
    return phrase(check->arena, PHRASE_DICT_USED_BY, (Facts){.op = obstacle->op});
}

static void check_construction(GraphCheck *check, const Node *node) {
    const Value *dict = node->outputs.items[0];
    const Usage *usage = usage_of(check, dict);
    if (dict->stage <= STAGE_ATTRIBUTE || !blame(check, dict))
        return;
    Facts facts = dict_facts(check, dict, usage);
    facts.cause = describe_obstacle(check, usage);
    MessageId message =
        usage->keys.count ? MSG_DICT_CONSTRUCT_KEPT : MSG_DICT_CONSTRUCT_KEPT_KEYLESS;
    if (usage->is_returned)
        message = check->is_traced ? MSG_DICT_CONSTRUCT_TRACED : MSG_DICT_CONSTRUCT_RETURNED;
    Finding *finding = report(check, node, message, facts);
    if (may_be_traced_module(check))
        set_doubt(finding, DOUBT_TRACED_MODULE);
}

// A dict is reported where it comes from, not at each operator that cannot take it.
bool check_dict(GraphCheck *check, const Node *node) {
    // aten::dict is a call of dict() or OrderedDict().
    bool constructs =
        node->kind == OP_DICT_CONSTRUCT || (node->outputs.count && node_is_one_of(node, "dict"));
    if (constructs)
        check_construction(check, node);
    return constructs || is_dict(node_input(node, 0));
}

void check_dict_input(GraphCheck *check, const Value *input) {
    const Usage *usage = usage_of(check, input);
    Facts facts = dict_facts(check, input, usage);
    blame(check, input);
    Finding *finding = usage->first_user
                           ? report(check, usage->first_user, MSG_DICT_INPUT_SCRIPTED, facts)
                           : report_graph(check, MSG_DICT_INPUT_SCRIPTED, facts);
    if (may_be_traced_module(check))
        set_doubt(finding, DOUBT_TRACED_MODULE);
}
