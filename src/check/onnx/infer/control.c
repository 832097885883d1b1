// Operators with subgraphs.
#include "check/onnx/infer/infer.h"

static bool has_count(Inference *v, const char *attribute, const char *part, uint32_t found,
                      uint32_t expected) {
    if (found != expected)
        type_conflict(v, MSG_INVALID_NODE_SUBGRAPH,
                      (Facts){.attribute = attribute,
                              .found = number_text(text_arena(v), found),
                              .expected = format_count(text_arena(v), expected, part)});
    return found == expected;
}

// NULL unless it takes and gives these many values. Inputs with initializers may come last.
static const Block *subgraph(Inference *v, const char *attribute, uint32_t inputs,
                             uint32_t outputs) {
    const OnnxAttribute *given = find_attribute(v, attribute);
    const Block *block = given ? given->block : NULL;
    if (!block)
        return NULL;
    uint32_t count = block->onnx->inputs.count;
    while (count > inputs && initializer_of(block->parameters.items[count - 1]))
        count--;
    return has_count(v, attribute, "input", count, inputs) &&
                   has_count(v, attribute, "output", block->results.count, outputs)
               ? block
               : NULL;
}

static void walk_subgraph(Inference *v, const Block *block, const Known *arguments,
                          bool is_certain) {
    bool may_not_run = v->walk->may_not_run;
    v->walk->may_not_run |= !is_certain;
    walk_block(v->walk, block, arguments);
    v->walk->may_not_run = may_not_run;
    v->has_walked_blocks = true;
}

static const char *result_text(const Inference *v, const Block *block, uint32_t index) {
    Arena *arena = text_arena(v);
    return format(arena, "%s (%s)", quote_name(arena, block->results.items[index]->name),
                  bare_type_text(arena, result_type(v->walk, block, index)));
}

static void branch(Inference *v) {
    InferenceWalk *walk = v->walk;
    const Block *then_block = subgraph(v, "then_branch", 0, v->node->outputs.count);
    const Block *else_block = subgraph(v, "else_branch", 0, v->node->outputs.count);
    if (!then_block || !else_block)
        return;
    Numbers condition = input_numbers(v, 0);
    if (is_run(v))
        expect_one_element(v, 0);
    if (is_run(v) && condition.count == 1)
        then_block = else_block = condition.items[0] ? then_block : else_block;
    walk_subgraph(v, then_block, NULL, then_block == else_block);
    if (else_block != then_block)
        walk_subgraph(v, else_block, NULL, false);
    for (uint32_t i = 0; i < v->node->outputs.count; i++) {
        const Type *a = result_type(walk, then_block, i);
        const Type *b = result_type(walk, else_block, i);
        if (clash_between(a, b) == CLASH_TYPE)
            type_conflict(v, MSG_TYPE_MISMATCH_SUBGRAPH,
                          (Facts){.operand = result_text(v, then_block, i),
                                  .other = result_text(v, else_block, i)});
        else
            yield_type(v, i, either_type(walk->arena, a, b));
    }
}

// A body may return a plain value for one that went in as an optional.
static void carry(Inference *v, uint32_t input, const Block *body, uint32_t result,
                  uint32_t output) {
    const Type *before = input_type(v, input);
    const Type *after = result_type(v->walk, body, result);
    if (before->kind == TYPE_OPTIONAL && after->kind != TYPE_OPTIONAL)
        before = element_of(before);
    if (clash_between(before, after) == CLASH_TYPE)
        type_conflict(
            v, MSG_TYPE_MISMATCH_SUBGRAPH,
            (Facts){.operand = operand_text(v, input), .other = result_text(v, body, result)});
    else
        yield_type(v, output,
                   without_shapes(v->walk->arena, after->kind == TYPE_UNKNOWN ? before : after));
}

// The results of all iterations, along a new axis.
static void stack(Inference *v, uint32_t output, const Type *each, int64_t axis, int64_t length) {
    Shape shape = shape_of_type(each);
    int at = expect_axis(v, axis, has_rank(&shape) ? shape.rank + 1 : RANK_UNKNOWN);
    yield_dtype(v, output, each->dtype);
    yield_shape(v, output, with_axis_inserted(&shape, at, length));
}

// outputs = Loop(trips, go_on, carried), where the body is (counter, go_on, carried) -> (go_on,
// carried, scanned). A carried value's shape may change from one iteration to the next.
static void loop(Inference *v) {
    Arena *arena = v->walk->arena;
    uint32_t inputs = v->node->inputs.count;
    uint32_t outputs = v->node->outputs.count;
    if (outputs + LOOP_CARRIED_INPUT < inputs)
        type_conflict(v, MSG_INVALID_NODE_CARRIED,
                      (Facts){.found = format_count(text_arena(v), outputs, "output"),
                              .expected = number_text(text_arena(v), inputs - LOOP_CARRIED_INPUT)});
    const Block *body = subgraph(v, "body", inputs, outputs + 1);
    if (!body)
        return;
    Known *arguments = arena_array(arena, Known, inputs);
    for (uint32_t i = 0; i < inputs; i++)
        arguments[i].type = i < LOOP_CARRIED_INPUT
                                ? tensor_of(arena, i ? DTYPE_BOOL : DTYPE_INT64, &UNKNOWN_SHAPE)
                                : without_shapes(arena, input_type(v, i));
    walk_subgraph(v, body, arguments, false);
    for (uint32_t i = 0; i < outputs; i++)
        if (i + LOOP_CARRIED_INPUT < inputs)
            carry(v, i + LOOP_CARRIED_INPUT, body, i + 1, i);
        else
            stack(v, i, result_type(v->walk, body, i + 1), 0, SIZE_UNKNOWN);
}

// Returns the count of iterations.
static int64_t slice_scanned(Inference *v, uint32_t states, Known *arguments) {
    Numbers axes = attribute_numbers(v, "scan_input_axes");
    if (axes.is_given)
        expect_length(v, "scan_input_axes", axes.count, v->node->inputs.count - states);
    int64_t length = SIZE_UNKNOWN;
    for (uint32_t i = states; i < v->node->inputs.count; i++) {
        Shape shape = input_shape(v, i);
        int axis = expect_axis(v, number_or(axes, (int)(i - states), 0), shape.rank);
        length = expect_equal(v, states, length, i, size_at(&shape, axis));
        shape = v->has_conflict ? UNKNOWN_SHAPE : with_axis_removed(&shape, axis);
        arguments[i].type = tensor_of(v->walk->arena, input_type(v, i)->dtype, &shape);
    }
    return length;
}

// Its first version had a batch axis and other inputs, and its body is walked knowing nothing.
static void scan(Inference *v) {
    enum { WITHOUT_BATCHES = 9 };
    uint32_t inputs = v->node->inputs.count;
    int64_t scanned = attribute_int(v, "num_scan_inputs", 1);
    if (v->schema->since < WITHOUT_BATCHES)
        return;
    if (scanned < 1 || scanned > inputs) {
        refuse_argument(v, "num_scan_inputs", (Numbers){&scanned, 1},
                        phrases[PHRASE_WITHIN_INPUT_COUNT]);
        return;
    }
    const Block *body = subgraph(v, "body", inputs, v->node->outputs.count);
    if (!body)
        return;
    uint32_t states = inputs - (uint32_t)scanned;
    Known *arguments = arena_array(v->walk->arena, Known, inputs);
    for (uint32_t i = 0; i < states; i++)
        arguments[i].type = input_type(v, i);
    int64_t length = slice_scanned(v, states, arguments);
    walk_subgraph(v, body, arguments, length > 0);
    Numbers axes = attribute_numbers(v, "scan_output_axes");
    for (uint32_t i = 0; i < v->node->outputs.count; i++)
        if (i < states) {
            carry(v, i, body, i, i);
            if (!is_run(v) &&
                clash_between(input_type(v, i), result_type(v->walk, body, i)) == CLASH_SHAPE)
                expect_shape(v, i, shape_of_type(result_type(v->walk, body, i)));
            yield_shape(v, i, input_shape(v, i));
        } else {
            stack(v, i, result_type(v->walk, body, i), number_or(axes, (int)(i - states), 0),
                  length);
        }
}

static void sequence_map(Inference *v) {
    Arena *arena = v->walk->arena;
    uint32_t inputs = v->node->inputs.count;
    const Block *body = subgraph(v, "body", inputs, v->node->outputs.count);
    if (!body)
        return;
    Known *arguments = arena_array(arena, Known, inputs);
    for (uint32_t i = 0; i < inputs; i++) {
        const Type *type = input_type(v, i);
        arguments[i].type = type->kind == TYPE_LIST ? element_of(type) : type;
    }
    walk_subgraph(v, body, arguments, false);
    for (uint32_t i = 0; i < v->node->outputs.count; i++)
        yield_type(
            v, i,
            holder_of(arena, TYPE_LIST, without_shapes(arena, result_type(v->walk, body, i))));
}

const InferenceRule control_rules[] = {
    {"If", branch}, {"Loop", loop}, {"Scan", scan}, {"SequenceMap", sequence_map}, {0},
};
