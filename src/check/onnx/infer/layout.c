// Operators that rearrange, join or split tensors.
#include "check/onnx/infer/infer.h"

static void identity(Inference *v) {
    if (type_set_has(&onnx_type_sets[formal_at(v->schema->inputs, 0)->types], input_type(v, 0)))
        yield_type(v, 0, input_type(v, 0));
}

static void flatten(Inference *v) {
    Shape shape = input_shape(v, 0);
    int64_t given = attribute_int(v, "axis", 1);
    int axis = given == shape.rank ? shape.rank : expect_axis(v, given, shape.rank);
    yield_shape(
        v, 0, SHAPE(product_of_sizes(&shape, 0, axis), product_of_sizes(&shape, axis, shape.rank)));
}

// onnx takes an empty list for no axes, and the runtime for all.
static void squeeze(Inference *v) {
    Shape shape = input_shape(v, 0);
    Numbers axes = argument_numbers(v, "axes", 1);
    if (is_run(v) && axes.count)
        expect_rank_between(v, 1, 0, 1);
    if (!has_rank(&shape) || (axes.is_given && !axes.count))
        return;
    uint32_t chosen = 0;
    for (int i = 0; i < axes.count && !v->has_conflict; i++)
        chosen |= 1U << expect_axis(v, axes.items[i], shape.rank);
    Shape result = SCALAR_SHAPE;
    for (int axis = 0; axis < shape.rank; axis++)
        if (chosen >> axis & 1)
            expect_size(v, 0, axis, 1);
        else if (!axes.is_given && !is_fixed(shape.sizes[axis]))
            result = UNKNOWN_SHAPE;
        else if (axes.is_given || shape.sizes[axis] != 1)
            push_size(&result, shape.sizes[axis]);
    yield_shape(v, 0, result);
}

static void unsqueeze(Inference *v) {
    Shape shape = input_shape(v, 0);
    Numbers axes = argument_numbers(v, "axes", 1);
    if (!has_rank(&shape) || !axes.is_known)
        return;
    Shape result = shape_of_rank((int64_t)shape.rank + axes.count);
    uint32_t chosen = expect_distinct_axes(v, "axes", axes, result.rank);
    for (int axis = 0, next = 0; axis < result.rank; axis++)
        result.sizes[axis] = chosen >> axis & 1 ? 1 : size_at(&shape, next++);
    yield_shape(v, 0, result);
}

static void transpose(Inference *v) {
    Shape shape = input_shape(v, 0);
    Numbers perm = attribute_numbers(v, "perm");
    for (int i = 0; i < perm.count && !v->has_conflict; i++)
        if (perm.items[i] < 0)
            refuse_argument(v, "perm", perm, phrases[PHRASE_NO_NEGATIVE_AXES]);
    expect_distinct_axes(v, "perm", perm, perm.count);
    if (perm.count)
        expect_length(v, "perm", perm.count, shape.rank);
    Shape result = shape_of_rank(shape.rank);
    for (int axis = 0; axis < result.rank && !v->has_conflict; axis++)
        result.sizes[axis] = size_at(&shape, (int)number_or(perm, axis, shape.rank - 1 - axis));
    yield_shape(v, 0, result);
}

// The runtime passes over an empty input, whatever its other sizes.
static void concat(Inference *v) {
    Shape result = input_shape(v, 0);
    bool has_empty = false;
    bool are_lists = true;
    for (uint32_t i = 0; i < v->node->inputs.count; i++) {
        Shape shape = input_shape(v, i);
        if (!has_rank(&shape))
            return;
        has_empty |= element_count(&shape) == 0;
        are_lists &= shape.rank == 1;
    }
    if (is_run(v) && has_empty && !are_lists)
        return;
    int axis = expect_axis(v, attribute_int(v, "axis", 1), result.rank);
    for (uint32_t i = 1; i < v->node->inputs.count && !v->has_conflict; i++) {
        Shape shape = expect_rank(v, i, result.rank);
        for (int j = 0; j < shape.rank; j++)
            result.sizes[j] = j == axis ? size_sum(result.sizes[j], shape.sizes[j])
                                        : expect_equal(v, 0, result.sizes[j], i, shape.sizes[j]);
    }
    yield_shape(v, 0, result);
}

static void check_parts(Inference *v, Numbers parts, int64_t whole) {
    int64_t sum = 0;
    expect_length(v, "split", parts.count, v->node->outputs.count);
    for (int i = 0; i < parts.count && !v->has_conflict; i++) {
        if (parts.items[i] < 0)
            refuse_argument(v, "split", parts, phrases[PHRASE_NO_NEGATIVE_SIZES]);
        sum = size_sum(sum, parts.items[i]);
    }
    if (sizes_conflict(sum, whole))
        refuse_argument(v, "split", parts,
                        phrase(text_arena(v), PHRASE_ADDS_UP,
                               (Facts){.size = number_text(text_arena(v), whole)}));
}

// Returns the size of each part but the last, which may be smaller.
static int64_t even_part(Inference *v, int64_t whole) {
    enum { HAS_NUM_OUTPUTS = 18 };
    int64_t count = v->node->outputs.count;
    if (v->schema->since < HAS_NUM_OUTPUTS)
        return expect_multiple(v, 0, whole, count);
    Numbers asked = attribute_numbers(v, "num_outputs");
    if (number_or(asked, 0, count) != count)
        refuse_argument(
            v, "num_outputs", asked,
            phrase(text_arena(v), PHRASE_OUTPUT_COUNT,
                   (Facts){.count = number_text(text_arena(v), v->node->outputs.count)}));
    return size_quotient(size_changed(whole, count - 1), count);
}

static void split(Inference *v) {
    enum { HAS_NUM_OUTPUTS = 18 };
    Shape shape = input_shape(v, 0);
    Numbers parts = argument_numbers(v, "split", 1);
    if (v->schema->since >= HAS_NUM_OUTPUTS && parts.is_given == !!find_attribute(v, "num_outputs"))
        conflict(v, MSG_INVALID_NODE_ONE_OF,
                 (Facts){.names = phrases[PHRASE_SPLIT_AND_NUM_OUTPUTS]});
    int axis = expect_axis(v, attribute_int(v, "axis", 0), shape.rank);
    int64_t left = size_at(&shape, axis);
    if (parts.count)
        check_parts(v, parts, left);
    int64_t each = parts.is_given ? SIZE_UNKNOWN : even_part(v, left);
    for (uint32_t i = 0; i < v->node->outputs.count && !v->has_conflict; i++) {
        bool is_rest = i + 1 == v->node->outputs.count && is_fixed(each);
        shape.sizes[axis] = number_or(parts, (int)i, is_rest ? left : each);
        left = is_fixed(each) ? size_changed(left, -each) : SIZE_UNKNOWN;
        yield_shape(v, i, shape);
    }
}

static void expand(Inference *v) {
    if (!is_run(v) && !input_contents(v, 1)) // Else a scalar passes for a list of one.
        expect_rank(v, 1, 1);
    yield_shape(v, 0, expect_broadcast(v, 0, input_shape(v, 0), 1, input_as_shape(v, 1)));
}

static void tile(Inference *v) {
    enum { HAS_REPEATS = 6 };
    if (v->schema->since < HAS_REPEATS)
        return;
    Shape shape = input_shape(v, 0);
    if (is_run(v) || input_contents(v, 1)) {
        Shape list = expect_rank(v, 1, 1);
        expect_length(v, "repeats", size_at(&list, 0), shape.rank);
    }
    Shape repeats = input_as_shape(v, 1);
    for (int axis = 0; axis < shape.rank; axis++)
        shape.sizes[axis] = size_product(shape.sizes[axis], size_at(&repeats, axis));
    yield_shape(v, 0, shape);
}

static void pad(Inference *v) {
    Shape shape = input_shape(v, 0);
    Numbers pads = argument_numbers(v, "pads", 1);
    Numbers axes = input_numbers(v, 3);
    expect_distinct_axes(v, "axes", axes, shape.rank);
    if (!has_rank(&shape) || !pads.is_known || axes.is_given != axes.is_known) {
        yield_shape(v, 0, shape_of_rank(shape.rank));
        return;
    }
    int count = axes.is_given ? axes.count : shape.rank;
    expect_length(v, "pads", pads.count, INT64_C(2) * count);
    for (int i = 0; i < count && !v->has_conflict; i++) {
        int64_t *size = &shape.sizes[expect_axis(v, number_or(axes, i, i), shape.rank)];
        *size = size_changed(size_changed(*size, pads.items[i]), pads.items[count + i]);
    }
    yield_shape(v, 0, shape);
}

static void trilu(Inference *v) { yield_shape(v, 0, expect_rank_between(v, 0, 2, MOST_AXES)); }

static void reverse_sequence(Inference *v) {
    Shape shape = expect_rank_between(v, 0, 2, MOST_AXES);
    Shape lengths = expect_rank(v, 1, 1);
    int64_t batch_axis = attribute_int(v, "batch_axis", 1);
    if (batch_axis == attribute_int(v, "time_axis", 0))
        refuse_argument(v, "batch_axis", (Numbers){&batch_axis, 1}, phrases[PHRASE_NOT_TIME_AXIS]);
    if (is_run(v))
        expect_equal(v, 0, size_at(&shape, batch_axis != 0), 1, size_at(&lengths, 0));
    yield_shape(v, 0, shape);
}

const InferenceRule layout_rules[] = {
    {"Identity", identity},
    {"Reshape", infer_reshape},
    {"Flatten", flatten},
    {"Squeeze", squeeze},
    {"Unsqueeze", unsqueeze},
    {"Transpose", transpose},
    {"Concat", concat},
    {"Split", split},
    {"Expand", expand},
    {"Tile", tile},
    {"Pad", pad},
    {"Trilu", trilu},
    {"ReverseSequence", reverse_sequence},
    {0},
};
