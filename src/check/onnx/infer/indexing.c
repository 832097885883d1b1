// Operators that select elements, or write them at indices.
#include "check/onnx/infer/infer.h"

static int64_t clamped(int64_t index, int64_t size, int64_t least, int64_t most) {
    index = index < 0 ? index + size : index;
    index = index > most ? most : index;
    return index < least ? least : index;
}

Stretch stretch_of(int64_t size, int64_t start, int64_t end, int64_t step) {
    int64_t first = clamped(start, size, 0, step > 0 ? size : size - 1);
    int64_t stop = clamped(end, size, step > 0 ? 0 : -1, step > 0 ? size : size - 1);
    int64_t span = step > 0 ? stop - first : first - stop;
    int64_t stride = step > 0 ? step : step == INT64_MIN ? INT64_MAX : -step;
    return (Stretch){first, span > 0 && size ? (span - 1) / stride + 1 : 0, step};
}

SliceArguments slice_arguments(const Inference *v) {
    return (SliceArguments){argument_numbers(v, "starts", 1), argument_numbers(v, "ends", 2),
                            argument_numbers(v, "axes", 3), input_numbers(v, 4)};
}

Shape sizes_taken(const Inference *v) {
    Shape shape = input_shape(v, 0);
    Stretch taken = stretch_of(has_rank(&shape) ? shape.rank : 0, attribute_int(v, "start", 0),
                               attribute_int(v, "end", INT64_MAX), 1);
    return shape_part(&shape, (int)taken.first, (int)(taken.first + taken.count));
}

static int64_t sliced_size(int64_t size, SliceArguments a, int i) {
    int64_t step = number_or(a.steps, i, 1);
    if (!a.starts.is_known || !a.ends.is_known || a.steps.is_given != a.steps.is_known || !step)
        return SIZE_UNKNOWN;
    int64_t end = a.ends.items[i];
    // Going backwards, the runtime takes the largest integers for the front, and onnx does not.
    if (step < 0 && (end == INT32_MAX || end == INT64_MAX))
        return SIZE_UNKNOWN;
    if (is_fixed(size))
        return stretch_of(size, a.starts.items[i], end, step).count;
    return a.starts.items[i] == 0 && end >= INT32_MAX && step == 1 ? size : SIZE_UNKNOWN;
}

static void slice(Inference *v) {
    Shape shape = input_shape(v, 0);
    SliceArguments a = slice_arguments(v);
    Shape starts = input_shape(v, 1);
    int64_t count = a.starts.is_known ? a.starts.count : size_at(&starts, 0);
    for (uint32_t i = 1; i < v->node->inputs.count && is_run(v); i++)
        expect_shape(v, i, SHAPE(count));
    count = better_size(count, a.axes.is_known ? a.axes.count : SIZE_UNKNOWN);
    expect_length(v, "starts", a.starts.is_known ? a.starts.count : SIZE_UNKNOWN, count);
    expect_length(v, "ends", a.ends.is_known ? a.ends.count : SIZE_UNKNOWN, count);
    expect_length(v, "steps", a.steps.is_known ? a.steps.count : SIZE_UNKNOWN, count);
    expect_distinct_axes(v, "axes", a.axes, shape.rank);
    if (!has_rank(&shape) || !is_fixed(count) || a.axes.is_given != a.axes.is_known) {
        yield_shape(v, 0, shape_of_rank(shape.rank));
        return;
    }
    for (int i = 0; i < count && !v->has_conflict; i++) {
        int axis = expect_axis(v, number_or(a.axes, i, i), shape.rank);
        if (number_or(a.steps, i, 1) == 0)
            refuse_argument(v, "steps", a.steps, phrases[PHRASE_NO_ZEROS]);
        shape.sizes[axis] = sliced_size(shape.sizes[axis], a, i);
    }
    yield_shape(v, 0, shape);
}

static void expect_indices_within(Inference *v, int64_t size) {
    Numbers indices = input_numbers(v, 1);
    for (int i = 0; i < indices.count && is_fixed(size) && is_run(v); i++)
        if (indices.items[i] < -size || indices.items[i] >= size)
            conflict(v, MSG_SHAPE_MISMATCH_INDEX,
                     (Facts){.found = number_text(text_arena(v), indices.items[i]),
                             .expected = number_text(text_arena(v), size),
                             .operand = operand_text(v, 0)});
}

static void gather(Inference *v) {
    Shape data = expect_rank_between(v, 0, 1, MOST_AXES);
    int axis = expect_axis(v, attribute_int(v, "axis", 0), data.rank);
    expect_indices_within(v, size_at(&data, axis));
    Shape result = shape_part(&data, 0, axis);
    push_sizes(&result, input_shape(v, 1));
    push_sizes(&result, shape_part(&data, axis + 1, data.rank));
    yield_shape(v, 0, result);
}

static void check_element_indices(Inference *v) {
    Shape data = input_shape(v, 0);
    expect_rank(v, 1, data.rank);
    expect_indices_within(v,
                          size_at(&data, expect_axis(v, attribute_int(v, "axis", 0), data.rank)));
}

static void gather_elements(Inference *v) {
    if (is_run(v))
        check_element_indices(v);
    yield_shape(v, 0, input_shape(v, 1));
}

static void scatter_elements(Inference *v) {
    if (is_run(v)) {
        check_element_indices(v);
        expect_shape(v, 2, input_shape(v, 1));
    }
    keep_shape(v);
}

// The shape of what the index tuples pick.
static Shape picked(Inference *v, int64_t batch_axes) {
    Shape data = expect_rank_between(v, 0, 1, MOST_AXES);
    Shape indices = expect_rank_between(v, 1, 1, MOST_AXES);
    int64_t indexed = size_changed(size_at(&indices, -1), batch_axes);
    if (!has_rank(&data) || !is_fixed(indexed) || indexed > MOST_AXES || batch_axes < 0)
        return UNKNOWN_SHAPE;
    expect_rank_between(v, 0, (int)indexed, MOST_AXES);
    Shape result = shape_part(&indices, 0, indices.rank - 1);
    push_sizes(&result, shape_part(&data, (int)indexed, data.rank));
    return result;
}

static void gather_nd(Inference *v) {
    yield_shape(v, 0, picked(v, attribute_int(v, "batch_dims", 0)));
}

static void scatter_nd(Inference *v) {
    if (is_run(v))
        expect_shape(v, 2, picked(v, 0));
    keep_shape(v);
}

// What is left of an input when some slices along the attribute `axis` are dropped.
static Shape thinned(Inference *v) {
    Shape shape = input_shape(v, 0);
    if (!find_attribute(v, "axis"))
        return shape_of_rank(1);
    shape.sizes[expect_axis(v, attribute_int(v, "axis", 0), shape.rank)] = SIZE_UNKNOWN;
    return shape;
}

static void compress(Inference *v) {
    expect_rank_between(v, 0, 1, MOST_AXES);
    yield_shape(v, 0, thinned(v));
}

static void unique(Inference *v) {
    yield_shape(v, 0, thinned(v));
    for (uint32_t i = 1; i < v->node->outputs.count; i++)
        yield_shape(v, i, shape_of_rank(1));
}

// onnx and the runtime differ on a scalar.
static void non_zero(Inference *v) {
    int rank = input_shape(v, 0).rank;
    yield_shape(v, 0, SHAPE(rank > 0 ? rank : SIZE_UNKNOWN, SIZE_UNKNOWN));
}

static void one_hot(Inference *v) {
    Shape indices = expect_rank_between(v, 0, 1, MOST_AXES);
    expect_rank_between(v, 1, 0, 1);
    expect_one_element(v, 1);
    expect_shape(v, 2, SHAPE(2));
    double depth = 0;
    bool is_known = input_scalar(v, 1, &depth) && depth >= 1 && depth < INT32_MAX;
    int axis = expect_axis(v, attribute_int(v, "axis", -1),
                           has_rank(&indices) ? indices.rank + 1 : RANK_UNKNOWN);
    yield_shape(v, 0, with_axis_inserted(&indices, axis, is_known ? (int64_t)depth : SIZE_UNKNOWN));
}

static void top_k(Inference *v) {
    Shape shape = input_shape(v, 0);
    int axis = expect_axis(v, attribute_int(v, "axis", -1), shape.rank);
    Numbers k = argument_numbers(v, "k", 1);
    int64_t size = size_at(&shape, axis);
    if (is_run(v) || k.is_known)
        expect_shape(v, 1, SHAPE(1));
    if (k.count && (k.items[0] < 0 || (is_fixed(size) && k.items[0] > size)))
        refuse_argument(v, "k", k,
                        phrase(text_arena(v), PHRASE_WITHIN_AXIS_OF_OPERAND,
                               (Facts){.operand = operand_text(v, 0)}));
    shape.sizes[axis] = number_or(k, 0, SIZE_UNKNOWN);
    if (!k.is_known && !is_run(v))
        shape = shape_of_rank(shape.rank);
    yield_shape(v, 0, shape);
    yield_shape(v, 1, shape);
}

static void shape_of(Inference *v) {
    Shape taken = sizes_taken(v);
    yield_shape(v, 0, SHAPE(has_rank(&taken) ? taken.rank : SIZE_UNKNOWN));
}

static void size_of(Inference *v) { yield_shape(v, 0, SCALAR_SHAPE); }

const InferenceRule indexing_rules[] = {
    {"Slice", slice},
    {"Gather", gather},
    {"GatherElements", gather_elements},
    {"Scatter ScatterElements", scatter_elements},
    {"GatherND", gather_nd},
    {"ScatterND", scatter_nd},
    {"TensorScatter", keep_shape},
    {"Compress", compress},
    {"Unique", unique},
    {"NonZero", non_zero},
    {"OneHot", one_hot},
    {"TopK", top_k},
    {"Shape", shape_of},
    {"Size", size_of},
    {0},
};
