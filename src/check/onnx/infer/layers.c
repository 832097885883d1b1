// Normalizations, recurrent layers and losses.
#include "check/onnx/infer/infer.h"

static void batch_normalization(Inference *v) {
    enum { PER_CHANNEL = 9, HAS_TRAINING_MODE = 14, INPUTS = 5 };
    Shape x = input_shape(v, 0);
    int since = v->schema->since;
    int64_t channels = x.rank == 1 ? 1 : size_at(&x, 1);
    for (uint32_t i = 1; i < INPUTS && since >= (is_run(v) ? PER_CHANNEL : HAS_TRAINING_MODE);
         i++) {
        expect_shape(v, i, SHAPE(channels));
        channels = better_size(channels, type_size(input_type(v, i), 0));
    }
    keep_shape(v);
    if (since < HAS_TRAINING_MODE)
        return;
    int64_t training = attribute_int(v, "training_mode", 0);
    if ((training != 0) != (v->node->outputs.count > 1))
        refuse_argument(v, "training_mode", (Numbers){&training, 1},
                        training ? phrases[PHRASE_ZERO_FOR_ONE_OUTPUT]
                                 : phrases[PHRASE_ONE_FOR_THREE_OUTPUTS]);
    yield_shape(v, 1, SHAPE(channels));
    yield_shape(v, 2, SHAPE(channels));
}

static void instance_normalization(Inference *v) {
    Shape x = is_run(v) ? expect_rank_between(v, 0, 3, MOST_AXES) : input_shape(v, 0);
    for (uint32_t i = 1; i <= 2 && is_run(v); i++)
        expect_shape(v, i, SHAPE(size_at(&x, 1)));
    keep_shape(v);
}

static void group_normalization(Inference *v) {
    if (!is_run(v))
        return;
    expect_multiple(v, 0, type_size(input_type(v, 0), 1), attribute_int(v, "num_groups", 1));
    keep_shape(v);
}

// Older runtimes compare only the element counts, and newer ones broadcast.
static void check_gain(Inference *v, uint32_t index, const Shape *x, int axis) {
    Shape gain = input_shape(v, index);
    if (sizes_conflict(element_count(&gain), product_of_sizes(x, axis, x->rank)))
        expect_broadcast(v, 0, *x, index, gain);
}

static void layer_normalization(Inference *v) {
    Shape shape = input_shape(v, 0);
    int axis = expect_axis(v, attribute_int(v, "axis", -1), shape.rank);
    for (uint32_t i = 1; i <= 2 && is_run(v); i++)
        check_gain(v, i, &shape, axis);
    keep_shape(v);
    for (; axis < shape.rank; axis++)
        shape.sizes[axis] = 1;
    yield_shape(v, 1, shape);
    yield_shape(v, 2, shape);
}

static void check_recurrent_weights(Inference *v, int64_t directions, int64_t hidden,
                                    int64_t features) {
    enum { W = 1, R, B };
    int64_t rows = size_product(hidden, is_op(v, "LSTM") ? 4 : is_op(v, "GRU") ? 3 : 1);
    v->leniency = is_op(v, "LSTM") ? phrases[PHRASE_MAY_GO_UNNOTICED] : NULL;
    expect_shape(v, W, SHAPE(directions, rows, SIZE_UNKNOWN));
    expect_equal(v, 0, features, W, type_size(input_type(v, W), 2));
    expect_shape(v, R, SHAPE(directions, rows, hidden));
    v->leniency = NULL;
    expect_shape(v, B, SHAPE(directions, size_product(rows, 2)));
}

static void recurrent(Inference *v) {
    enum { LENGTHS = 4, INITIAL_H, INITIAL_C, OUTPUTS_ALL_STEPS = 7 };
    if (v->schema->since < OUTPUTS_ALL_STEPS)
        return;
    Shape x = expect_rank(v, 0, 3);
    int is_batch_first = attribute_int(v, "layout", 0) != 0;
    int64_t steps = size_at(&x, is_batch_first);
    int64_t batch = size_at(&x, !is_batch_first);
    int64_t hidden = attribute_int(v, "hidden_size", SIZE_UNKNOWN);
    int64_t directions = attribute_is(v, "direction", "bidirectional") ? 2 : 1;
    Shape state =
        is_batch_first ? SHAPE(batch, directions, hidden) : SHAPE(directions, batch, hidden);
    if (is_run(v)) {
        check_recurrent_weights(v, directions, hidden, size_at(&x, 2));
        expect_shape(v, LENGTHS, SHAPE(batch));
        expect_shape(v, INITIAL_H, state);
        expect_shape(v, INITIAL_C, state);
    }
    yield_shape(v, 0, with_axis_inserted(&state, is_batch_first, steps));
    yield_shape(v, 1, state);
    yield_shape(v, 2, state);
}

static void loss(Inference *v) {
    Shape scores = expect_rank_between(v, 0, 2, MOST_AXES);
    expect_shape(v, 1, with_axis_removed(&scores, 1));
    expect_rank(v, 2, 1);
    yield_shape(v, 0, attribute_is(v, "reduction", "none") ? input_shape(v, 1) : SCALAR_SHAPE);
    yield_shape(v, 1, scores);
}

const InferenceRule layer_rules[] = {
    {"BatchNormalization", batch_normalization},
    {"InstanceNormalization", instance_normalization},
    {"GroupNormalization", group_normalization},
    {"LayerNormalization RMSNormalization", layer_normalization},
    {"LRN", keep_shape},
    {"GRU LSTM RNN", recurrent},
    {"NegativeLogLikelihoodLoss SoftmaxCrossEntropyLoss", loss},
    {0},
};
