// Convolutions and pooling: operators that slide a window over [batch, channels, spatial...].
#include "check/onnx/infer/infer.h"

enum { SPATIAL = 2 }; // The first such axis.

typedef struct {
    int count; // Of spatial axes.
    Shape kernel;
    Numbers strides, dilations, pads;
    bool pads_itself, rounds_up;
} Window;

static Numbers per_axis(Inference *v, const char *name, int count) {
    Numbers numbers = attribute_numbers(v, name);
    if (numbers.count)
        expect_length(v, name, numbers.count, count);
    return numbers;
}

// `kernel` is from the weights, if there are any.
static Window read_window(Inference *v, int count, Shape kernel) {
    Numbers stated = attribute_numbers(v, "kernel_shape");
    if (stated.is_given) {
        expect_length(v, "kernel_shape", stated.count, count);
        kernel = shape_of_rank(stated.count);
        for (int i = 0; i < kernel.rank; i++)
            kernel.sizes[i] = stated.items[i];
    }
    Window window = {count, kernel, per_axis(v, "strides", count)};
    window.dilations = per_axis(v, "dilations", count);
    window.pads = per_axis(v, "pads", 2 * count);
    window.pads_itself =
        attribute_is(v, "auto_pad", "SAME_UPPER") || attribute_is(v, "auto_pad", "SAME_LOWER");
    window.rounds_up = attribute_int(v, "ceil_mode", 0) != 0;
    return window;
}

static int64_t reach_of(const Window *window, int i) {
    int64_t gaps = size_changed(size_at(&window->kernel, i), -1);
    return size_changed(size_product(gaps, number_or(window->dilations, i, 1)), 1);
}

static int64_t padding_of(const Window *window, int i) {
    return size_sum(number_or(window->pads, i, 0), number_or(window->pads, window->count + i, 0));
}

// Where releases of onnx and the runtime differ, the size is unknown.
static int64_t positions(Inference *v, const Window *window, int i, int64_t size, bool is_pooling) {
    int64_t stride = number_or(window->strides, i, 1);
    int64_t reach = reach_of(window, i);
    int64_t padding = padding_of(window, i);
    if (window->pads_itself)
        return window->pads.is_given || window->rounds_up || (is_pooling && window->dilations.count)
                   ? SIZE_UNKNOWN
                   : size_quotient(size_changed(size, stride - 1), stride);
    if (!is_fixed(reach) || !is_fixed(padding) || (padding && attribute_is(v, "auto_pad", "VALID")))
        return SIZE_UNKNOWN;
    if (stride == 1 && padding == reach - 1)
        return size;
    int64_t padded = size_changed(size, padding);
    if (is_fixed(padded) && padded < reach && is_run(v) && !is_pooling)
        conflict(v, MSG_SHAPE_MISMATCH_WINDOW,
                 (Facts){.operand = operand_text(v, 0),
                         .found = number_text(text_arena(v), padded),
                         .expected = number_text(text_arena(v), reach)});
    if (padded < reach)
        return SIZE_UNKNOWN;
    int64_t steps = (padded - reach) / stride + (window->rounds_up && (padded - reach) % stride);
    bool starts_in_padding = size_product(steps, stride) >= size + number_or(window->pads, i, 0);
    return window->rounds_up && starts_in_padding ? SIZE_UNKNOWN : steps + 1;
}

static Shape slid(Inference *v, const Shape *x, const Window *window, int64_t channels,
                  bool is_pooling) {
    Shape result = SHAPE(size_at(x, 0), channels);
    for (int i = 0; i < window->count && !v->has_conflict; i++)
        push_size(&result, positions(v, window, i, size_at(x, SPATIAL + i), is_pooling));
    return result;
}

static void check_weights(Inference *v, uint32_t weights, const Window *window, int64_t channels) {
    Shape x = input_shape(v, 0);
    if (sizes_conflict(size_at(&x, 1), channels))
        conflict(v, MSG_SHAPE_MISMATCH_CHANNELS,
                 (Facts){.operand = operand_text(v, 0),
                         .found = format_count(text_arena(v), (size_t)x.sizes[1], "channel"),
                         .other = operand_text(v, weights),
                         .expected = number_text(text_arena(v), channels)});
    expect_rank(v, weights, SPATIAL + window->count);
    for (int i = 0; i < window->count; i++)
        expect_size(v, weights, SPATIAL + i, size_at(&window->kernel, i));
    expect_multiple(v, weights, type_size(input_type(v, weights), 0), attribute_int(v, "group", 1));
    if (window->pads.is_given && find_attribute(v, "auto_pad") &&
        !attribute_is(v, "auto_pad", "NOTSET") && !attribute_is(v, "auto_pad", ""))
        conflict(v, MSG_INVALID_NODE_ONE_OF, (Facts){.names = phrases[PHRASE_AUTO_PAD_AND_PADS]});
}

// The input's shape, with the rank of the weights if its own is unknown.
static Shape convolved_input(Inference *v, uint32_t weights) {
    Shape x = expect_rank_between(v, 0, SPATIAL + 1, MOST_AXES);
    if (has_rank(&x) && !find_attribute(v, "kernel_shape"))
        expect_rank(v, weights, x.rank);
    return has_rank(&x) || !is_run(v)
               ? x
               : shape_of_rank(expect_rank_between(v, weights, SPATIAL + 1, MOST_AXES).rank);
}

static void conv(Inference *v) {
    uint32_t weights = is_op(v, "QLinearConv") ? 3 : 1;
    Shape x = convolved_input(v, weights);
    Shape w = input_shape(v, weights);
    if (!has_rank(&x))
        return;
    Window window = read_window(v, x.rank - SPATIAL, shape_part(&w, SPATIAL, w.rank));
    if (is_run(v))
        check_weights(v, weights, &window,
                      size_product(size_at(&w, 1), attribute_int(v, "group", 1)));
    Shape bias = is_op(v, "Conv") ? input_shape(v, 2) : UNKNOWN_SHAPE;
    if (is_run(v) && bias.rank == 1)
        prefer_equal(v, 2, bias.sizes[0], weights, size_at(&w, 0));
    yield_shape(v, 0, slid(v, &x, &window, size_at(&w, 0), false));
}

static int64_t spread(const Window *window, int i, int64_t size, int64_t extra) {
    int64_t padding = padding_of(window, i);
    if (window->pads_itself || !is_fixed(padding) || extra < 0)
        return SIZE_UNKNOWN;
    int64_t last_start = size_product(size_changed(size, -1), number_or(window->strides, i, 1));
    return size_changed(size_sum(size_sum(last_start, reach_of(window, i)), extra), -padding);
}

static void conv_transpose(Inference *v) {
    Shape x = convolved_input(v, 1);
    Shape w = input_shape(v, 1);
    if (!has_rank(&x))
        return;
    Window window = read_window(v, x.rank - SPATIAL, shape_part(&w, SPATIAL, w.rank));
    if (is_run(v))
        check_weights(v, 1, &window, size_at(&w, 0));
    Numbers stated = attribute_numbers(v, "output_shape");
    Numbers extra = attribute_numbers(v, "output_padding");
    Shape result = SHAPE(x.sizes[0], size_product(size_at(&w, 1), attribute_int(v, "group", 1)));
    for (int i = 0; i < window.count; i++)
        if (!stated.is_given)
            push_size(&result, spread(&window, i, x.sizes[SPATIAL + i], number_or(extra, i, 0)));
        else
            push_size(&result, stated.count == window.count && is_fixed(stated.items[i])
                                   ? stated.items[i]
                                   : SIZE_UNKNOWN);
    yield_shape(v, 0, result);
}

static void pool(Inference *v) {
    Numbers kernel = attribute_numbers(v, "kernel_shape");
    Numbers pads = attribute_numbers(v, "pads");
    for (int i = 0; i < pads.count && pads.count == 2 * (int64_t)kernel.count && !v->has_conflict;
         i++)
        if (pads.items[i] >= kernel.items[i % kernel.count])
            refuse_argument(v, "pads", pads, phrases[PHRASE_BELOW_KERNEL]);
    Shape x = expect_rank_between(v, 0, SPATIAL, MOST_AXES);
    if (!has_rank(&x))
        return;
    Window window = read_window(v, x.rank - SPATIAL, UNKNOWN_SHAPE);
    Shape result = slid(v, &x, &window, x.sizes[1], true);
    yield_shape(v, 0, result);
    yield_shape(v, 1, result);
}

static void max_unpool(Inference *v) {
    Shape x = expect_rank_between(v, 0, SPATIAL, MOST_AXES);
    if (!has_rank(&x))
        return;
    Window window = read_window(v, x.rank - SPATIAL, UNKNOWN_SHAPE);
    expect_shape(v, 2, SHAPE(x.rank));
    Shape result = SHAPE(x.sizes[0], type_size(input_type(v, 1), 1));
    for (int i = 0; i < window.count; i++)
        push_size(&result, spread(&window, i, x.sizes[SPATIAL + i], 0));
    yield_shape(v, 0, has_input(v, 2) ? shape_of_rank(x.rank) : result);
}

static void global_pool(Inference *v) {
    Shape shape = is_run(v) ? expect_rank_between(v, 0, SPATIAL + 1, MOST_AXES) : input_shape(v, 0);
    for (int axis = SPATIAL; axis < shape.rank; axis++)
        shape.sizes[axis] = 1;
    yield_shape(v, 0, shape.rank < SPATIAL ? UNKNOWN_SHAPE : shape);
}

const InferenceRule window_rules[] = {
    {"Conv ConvInteger DeformConv QLinearConv", conv},
    {"ConvTranspose", conv_transpose},
    {"AveragePool LpPool MaxPool", pool},
    {"MaxUnpool", max_unpool},
    {"GlobalAveragePool GlobalLpPool GlobalMaxPool", global_pool},
    {0},
};
