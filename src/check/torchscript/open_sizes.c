#include "check/torchscript/open_sizes.h"

#include "check/torchscript/limits/arguments.h"

#define KEEP_SIZES                                                                                 \
    "relu relu_ leaky_relu leaky_relu_ gelu silu silu_ sigmoid tanh hardswish hardswish_ "         \
    "hardsigmoid hardtanh hardtanh_ sqrt rsqrt batch_norm dropout contiguous clone detach to"
#define SLIDE_WINDOWS "_convolution conv2d max_pool2d avg_pool2d"
#define ARITHMETIC "add add_ sub sub_ mul mul_ div div_"
#define RESIZES "upsample_nearest2d upsample_bilinear2d upsample_bicubic2d"

typedef struct {
    Openness *openness;
    bool *is_unfolded; // A number that comes from a reduction, which the exporter does not compute.
} Survey;

static Openness openness_of(const Survey *s, const Value *value) {
    return value ? s->openness[value->id] : SIZES_NOT_KNOWN_OPEN;
}

static Values items_of(const Value *list) {
    return made_by(list, OP_LIST_CONSTRUCT) ? list->node->inputs : (Values){0};
}

static bool is_unfolded(const Survey *s, const Node *node) {
    if (node->inputs.count == 1 && node_is_one_of(node, "min max"))
        return node->inputs.items[0]->type->kind == TYPE_TENSOR &&
               node->inputs.items[0]->stage > STAGE_ATTRIBUTE;
    bool has_unfolded_input = false;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        has_unfolded_input |= s->is_unfolded[node->inputs.items[i]->id];
    return has_unfolded_input &&
           node_is_one_of(node, ARITHMETIC " min max reciprocal floor ceil to detach Int item");
}

static bool is_number(const Literal *literal, int64_t number) {
    return literal_is(literal, LITERAL_INT) && literal->integer == number;
}

// Of a list that is a constant, or is built here. NULL for an item that is no constant.
static const Literal *constant_item(const Value *list, uint32_t from_end) {
    Values items = items_of(list);
    if (from_end < items.count)
        return items.items[items.count - 1 - from_end]->literal;
    const Literal *whole = list && list->stage == STAGE_CONSTANT ? list->literal : NULL;
    return whole && from_end < whole->items.count
               ? whole->items.items[whole->items.count - 1 - from_end]
               : NULL;
}

static bool leaves_a_size_to_inference(const Value *shape) {
    enum { MOST_AXES = 8 };
    for (uint32_t i = 0; i < MOST_AXES; i++)
        if (is_number(constant_item(shape, i), -1))
            return true;
    return false;
}

static Openness of_operand(const Survey *s, const Value *operand) {
    const Type *type = operand->type;
    bool is_scalar = type->kind == TYPE_INT || type->kind == TYPE_FLOAT ||
                     (type->has_rank && !type->sizes.count);
    return is_scalar ? SIZES_LAST_IS_ONE : openness_of(s, operand);
}

// A fixed size other than 1 would settle the open one.
static Openness of_broadcast(const Survey *s, const Node *node) {
    Openness left = of_operand(s, node->inputs.items[0]);
    Openness right = of_operand(s, node->inputs.items[1]);
    if (left == SIZES_SOME_OPEN || right == SIZES_SOME_OPEN || !left || !right)
        return SIZES_NOT_KNOWN_OPEN;
    return left > right ? left : right;
}

static Openness of_all(const Survey *s, Values items) {
    Openness least = items.count ? SIZES_LAST_OPEN : SIZES_NOT_KNOWN_OPEN;
    for (uint32_t i = 0; i < items.count; i++)
        if (openness_of(s, items.items[i]) < least)
            least = openness_of(s, items.items[i]);
    return least >= SIZES_SOME_OPEN ? least : SIZES_NOT_KNOWN_OPEN;
}

// resize(self, output_size, ...), and FPNs' resize to the width of another map
static Openness of_resize(const Survey *s, const Node *node) {
    Values sizes = items_of(node_input(node, 1));
    const Node *width = sizes.count ? vec_last(sizes)->node : NULL;
    while (width && node_is_one_of(width, "Int NumToTensor") && width->inputs.count)
        width = width->inputs.items[0]->node;
    bool is_open_width = width && node_is_one_of(width, "size") &&
                         (argument_is(width, 1, -1) || argument_is(width, 1, 3)) &&
                         openness_of(s, node_input(width, 0)) == SIZES_LAST_OPEN;
    return is_open_width || (sizes.count && s->is_unfolded[vec_last(sizes)->id])
               ? SIZES_LAST_OPEN
               : SIZES_NOT_KNOWN_OPEN;
}

static bool selects_by_mask(const Node *node) {
    Values indices = items_of(node_input(node, 1));
    return node_is_one_of(node, "index") && indices.count == 1 && indices.items[0]->node &&
           indices.items[0]->stage == STAGE_RUN_TIME &&
           node_is_one_of(indices.items[0]->node, "eq ne lt le gt ge");
}

static Openness of_result(const Survey *s, const Node *node) {
    Openness first = openness_of(s, node_input(node, 0));
    Openness moved = first >= SIZES_SOME_OPEN ? SIZES_SOME_OPEN : SIZES_NOT_KNOWN_OPEN;
    bool on_first_axis = argument_is(node, 1, 0);
    if (node_is_one_of(node, KEEP_SIZES))
        return first;
    if (node_is_one_of(node, SLIDE_WINDOWS))
        return first == SIZES_SOME_OPEN ? SIZES_NOT_KNOWN_OPEN : first;
    if (node_is_one_of(node, "constant_pad_nd") ||
        (node_is_one_of(node, "select unsqueeze") && on_first_axis))
        return first == SIZES_LAST_OPEN ? first : SIZES_NOT_KNOWN_OPEN;
    if (node_is_one_of(node, ARITHMETIC) && node->inputs.count > 1)
        return of_broadcast(s, node);
    if (node_is_one_of(node, "stack cat")) {
        Openness all = of_all(s, items_of(node_input(node, 0)));
        return all && !on_first_axis ? SIZES_SOME_OPEN : all;
    }
    if (node_is_one_of(node, "view reshape") && moved)
        return leaves_a_size_to_inference(node_input(node, 1)) ? moved : SIZES_NOT_KNOWN_OPEN;
    if (node_is_one_of(node, "view reshape adaptive_avg_pool2d"))
        return is_number(constant_item(node_input(node, 1), 0), 1) ? SIZES_LAST_IS_ONE
                                                                   : SIZES_NOT_KNOWN_OPEN;
    if (node_is_one_of(node, RESIZES))
        return of_resize(s, node);
    if (selects_by_mask(node))
        return SIZES_SOME_OPEN;
    return node_is_one_of(node, "permute transpose flatten") ? moved : SIZES_NOT_KNOWN_OPEN;
}

static void survey_node(void *context, Node *node) {
    Survey *s = context;
    if (node->outputs.count != 1)
        return;
    uint32_t id = node->outputs.items[0]->id;
    s->is_unfolded[id] = is_unfolded(s, node);
    s->openness[id] = of_result(s, node);
}

const Openness *find_open_sizes(const Graph *graph) {
    Survey survey = {arena_array(graph->arena, Openness, graph->value_count),
                     arena_array(graph->arena, bool, graph->value_count)};
    block_walk(graph->body, survey_node, &survey);
    return survey.openness;
}
