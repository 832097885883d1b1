#include "check/torchscript/passes/passes.h"

static bool become_constant(Peephole *state, Node *node, int64_t integer) {
    node->outputs.items[0]->stage = STAGE_CONSTANT;
    node->outputs.items[0]->literal = literal_int(state->arena, integer);
    return true;
}

static bool become(Node *node, Value *replacement) {
    if (replacement)
        replace_value(node->outputs.items[0], replacement);
    return replacement != NULL;
}

static const Literal *constant_of(const Value *value) {
    return value && value->stage == STAGE_CONSTANT ? value->literal : NULL;
}

static bool read_sequence(Peephole *state, Node *node, Values items) {
    if (node->kind == OP_LEN)
        return become_constant(state, node, items.count);
    if (node->kind == OP_GET_ITEM || node->kind == OP_TUPLE_INDEX) {
        int64_t position = position_in(constant_of(node_input(node, 1)), items.count);
        return position >= 0 && become(node, items.items[position]);
    }
    bool unpacks = node->kind == OP_LIST_UNPACK || node->kind == OP_TUPLE_UNPACK;
    if (!unpacks || node->outputs.count != items.count)
        return false;
    for (uint32_t i = 0; i < items.count; i++)
        replace_value(node->outputs.items[i], items.items[i]);
    return true;
}

// Empty for a key that is not a constant scalar.
static Str item_name(Peephole *state, const Value *dict, const Value *key) {
    const Literal *literal = constant_of(key);
    if (!literal_is_scalar(literal))
        return STR("");
    const char *text =
        literal->kind == LITERAL_STRING ? literal->string : literal_source(state->arena, literal);
    return str_from(format(state->arena, "%u:%s", dict->id, text));
}

// The real pass gives up on a dict with a run-time or repeated key.
static void remember_items(Peephole *state, const Node *node) {
    Value *dict = node->outputs.items[0];
    for (uint32_t i = 0; i < node->inputs.count; i += 2) {
        Str name = item_name(state, dict, node->inputs.items[i]);
        if (!name.size || map_get(&state->dict_items, name))
            return;
        map_put(state->arena, &state->dict_items, name, node->inputs.items[i + 1]);
    }
    map_put(state->arena, &state->dict_items, str_from(format(state->arena, "%u", dict->id)), dict);
}

static bool read_dict(Peephole *state, Node *node, const Value *dict) {
    if (!map_get(&state->dict_items, str_from(format(state->arena, "%u", dict->id))))
        return false;
    if (node->kind == OP_LEN)
        return become_constant(state, node, dict->node->inputs.count / 2);
    return node->kind == OP_GET_ITEM &&
           become(node, map_get(&state->dict_items, item_name(state, dict, node->inputs.items[1])));
}

static bool is_none(const Value *value) {
    return value->type->kind == TYPE_NONE || literal_is(constant_of(value), LITERAL_NONE);
}

static bool may_be_none(const Value *value) {
    return is_none(value) || value->type->kind == TYPE_OPTIONAL ||
           value->type->kind == TYPE_UNKNOWN;
}

static bool decide_identity(Peephole *state, Node *node) {
    const Value *left = node->inputs.items[0];
    const Value *right = node_input(node, 1);
    if (!right || !(is_none(left) || is_none(right)))
        return false;
    const Value *tested = is_none(right) ? left : right;
    if (!is_none(tested) && may_be_none(tested))
        return false;
    return become_constant(state, node, is_none(tested) == node_is_one_of(node, "__is__"));
}

// A container is taken to pass whatever its elements: the compiler has folded all such tests but
// those on an Optional or a Union.
static bool decide_instance(Peephole *state, Node *node) {
    static const char *const spellings[] = {
        [TYPE_TENSOR] = "Tensor",     [TYPE_NONE] = "NoneType",  [TYPE_BOOL] = "bool",
        [TYPE_INT] = "int",           [TYPE_FLOAT] = "float",    [TYPE_COMPLEX] = "complex",
        [TYPE_STRING] = "str",        [TYPE_LIST] = "List list", [TYPE_DICT] = "Dict dict",
        [TYPE_TUPLE] = "Tuple tuple", [TYPE_OBJECT] = NULL,
    };
    const Value *tested = node->inputs.items[0];
    const char *spelling = spellings[is_none(tested) ? TYPE_NONE : tested->type->kind];
    const Literal *types = node_attribute(node, "types");
    if (!spelling || !literal_is(types, LITERAL_SEQUENCE))
        return false;
    bool matches = false;
    for (uint32_t i = 0; i < types->items.count; i++) {
        if (!literal_is(types->items.items[i], LITERAL_STRING))
            return false;
        Str annotation = str_from(types->items.items[i]->string);
        Str name = str_split(&annotation, '[');
        if (is_one_of(name, "Optional Union Any number"))
            return false;
        matches |= is_one_of(name, spelling);
    }
    return become_constant(state, node, matches);
}

bool peephole(Peephole *state, Node *node) {
    if (node->kind == OP_DICT_CONSTRUCT)
        remember_items(state, node);
    if (!node->inputs.count || !node->outputs.count)
        return false;
    Value *first = node->inputs.items[0];
    if (node_is_one_of(node, "__is__ __isnot__"))
        return decide_identity(state, node);
    if (node_is_one_of(node, "isinstance"))
        return decide_instance(state, node);
    if (node->kind == OP_UNCHECKED_CAST)
        return first->type->kind == node->outputs.items[0]->type->kind && become(node, first);
    // Once lowering has split an item into several outputs, no one value can replace them.
    if (first->mutated || (node->kind == OP_GET_ITEM && node->outputs.count > 1))
        return false;
    if (state->spares_containers && first->type->kind != TYPE_TUPLE)
        return false;
    if (made_by(first, OP_LIST_CONSTRUCT) || made_by(first, OP_TUPLE_CONSTRUCT))
        return read_sequence(state, node, first->node->inputs);
    return made_by(first, OP_DICT_CONSTRUCT) && read_dict(state, node, first);
}
