// Operators that keep or broadcast their inputs' shapes, and those that reduce them.
#include "check/onnx/infer/infer.h"

enum { FIRST_OPSET_THAT_BROADCASTS = 7 };

// The earlier input that a conflict with input `index` is about.
static uint32_t rival_of(const Inference *v, uint32_t index) {
    Shape shape = input_shape(v, index);
    for (uint32_t i = 1; i < index && i < MOST_AXES; i++) {
        Shape earlier = input_shape(v, i);
        for (int back = -1; back >= -shape.rank; back--)
            if (size_at(&earlier, back) > 1 && size_at(&shape, back) > 1 &&
                size_at(&earlier, back) != size_at(&shape, back))
                return i;
    }
    return 0;
}

static void broadcast(Inference *v) {
    Shape shape = input_shape(v, 0);
    if (v->schema->since >= FIRST_OPSET_THAT_BROADCASTS)
        for (uint32_t i = 1; i < v->node->inputs.count && !v->has_conflict; i++)
            shape = expect_broadcast(v, rival_of(v, i), shape, i, input_shape(v, i));
    yield_shape(v, 0, shape);
}

static void bit_cast(Inference *v) {
    uint32_t from = dtype_bytes(input_type(v, 0)->dtype);
    uint32_t to = dtype_bytes(output_type(v, 0)->dtype);
    if (from && to && from != to)
        type_conflict(v, MSG_INVALID_NODE_ATTRIBUTE_VALUE,
                      (Facts){.attribute = "to",
                              .found = bare_type_text(text_arena(v), output_type(v, 0)),
                              .expected = phrase(text_arena(v), PHRASE_AS_WIDE_AS_OPERAND,
                                                 (Facts){.operand = operand_text(v, 0)})});
    keep_shape(v);
}

static void mod(Inference *v) {
    enum { TAKES_ANY_FLOATS = 28 };
    int64_t fmod = attribute_int(v, "fmod", 0);
    if (is_run(v) && !fmod && dtype_is_float(input_type(v, 0)->dtype) &&
        v->schema->since < TAKES_ANY_FLOATS)
        conflict(
            v, MSG_INVALID_NODE_ATTRIBUTE_VALUE,
            (Facts){.attribute = "fmod", .found = "0", .expected = "1 for floating-point inputs"});
    broadcast(v);
}

static void prelu(Inference *v) {
    if (is_run(v))
        broadcast(v);
    else
        keep_shape(v);
}

static void clip(Inference *v) {
    for (uint32_t i = 1; i <= 2 && is_run(v); i++)
        expect_one_element(v, i);
    keep_shape(v);
}

static void dropout(Inference *v) {
    expect_rank(v, 1, 0);
    expect_rank(v, 2, 0);
    keep_shape(v);
    yield_shape(v, 1, input_shape(v, 0));
}

static void softmax(Inference *v) {
    enum { CHECKS_AXIS = 11, DEFAULTS_TO_LAST = 13 };
    if (v->schema->since >= CHECKS_AXIS)
        expect_axis(v, attribute_int(v, "axis", v->schema->since >= DEFAULTS_TO_LAST ? -1 : 1),
                    input_shape(v, 0).rank);
    keep_shape(v);
}

static void cumulative(Inference *v) {
    Numbers axis = input_numbers(v, 1);
    if (is_run(v))
        expect_one_element(v, 1);
    if (is_run(v) && axis.count)
        expect_axis(v, axis.items[0], input_shape(v, 0).rank);
    keep_shape(v);
}

// A scale of more than one element goes along an axis, or in blocks.
static void quantization(Inference *v) {
    Shape x = input_shape(v, 0);
    Shape scale = input_shape(v, 1);
    if (is_run(v) && scale.rank == 1 && scale.sizes[0] > 1 && !attribute_int(v, "block_size", 0)) {
        int axis = expect_axis(v, attribute_int(v, "axis", 1), x.rank);
        expect_equal(v, 0, size_at(&x, axis), 1, scale.sizes[0]);
    }
    keep_shape(v);
}

static void dynamic_quantization(Inference *v) {
    keep_shape(v);
    yield_shape(v, 1, SCALAR_SHAPE);
    yield_shape(v, 2, SCALAR_SHAPE);
}

static Shape reduced(const Shape *shape, uint32_t axes, bool keeps_axes) {
    Shape result = has_rank(shape) ? SCALAR_SHAPE : UNKNOWN_SHAPE;
    for (int axis = 0; axis < shape->rank; axis++)
        if (keeps_axes || !(axes >> axis & 1))
            push_size(&result, axes >> axis & 1 ? 1 : shape->sizes[axis]);
    return result;
}

static void reduce(Inference *v) {
    Shape shape = input_shape(v, 0);
    Numbers axes = argument_numbers(v, "axes", 1);
    bool keeps_axes = attribute_int(v, "keepdims", 1) == 1;
    if (is_run(v) && axes.count)
        expect_rank(v, 1, 1);
    if (axes.is_given && !axes.is_known) {
        yield_shape(v, 0, keeps_axes && is_run(v) ? shape_of_rank(shape.rank) : UNKNOWN_SHAPE);
        return;
    }
    uint32_t chosen = axes.count || attribute_int(v, "noop_with_empty_axes", 0) ? 0 : UINT32_MAX;
    for (int i = 0; i < axes.count && !v->has_conflict; i++)
        chosen |= 1U << expect_axis(v, axes.items[i], shape.rank);
    yield_shape(v, 0, reduced(&shape, chosen, keeps_axes));
}

static void arg_extreme(Inference *v) {
    Shape shape = input_shape(v, 0);
    int axis = expect_axis(v, attribute_int(v, "axis", 0), shape.rank);
    yield_shape(v, 0, reduced(&shape, 1U << axis, attribute_int(v, "keepdims", 1) == 1));
}

const InferenceRule elementwise_rules[] = {
    {"Abs Acos Acosh Asin Asinh Atan Atanh Bernoulli BitwiseNot Cast CastLike Ceil Celu "
     "Cos "
     "Cosh Elu Erf Exp Expm1 Floor Gelu HardSigmoid HardSwish IsInf IsNaN LeakyRelu Log Log1p "
     "LogCumSumExp LpNormalization MeanVarianceNormalization Mish Neg Not RandomNormalLike "
     "RandomUniformLike Reciprocal RegexFullMatch Relu Round Selu Shrink Sigmoid Sign Sin Sinh "
     "Softplus Softsign Sqrt Swish Tan Tanh ThresholdedRelu ai.onnx.ml::Binarizer "
     "ai.onnx.ml::CategoryMapper com.microsoft::BiasGelu "
     "com.microsoft::FastGelu com.microsoft::Gelu com.microsoft::QuickGelu "
     "com.microsoft::SkipLayerNormalization com.microsoft::SkipSimplifiedLayerNormalization",
     keep_shape},
    {"Add And BitShift BitwiseAnd BitwiseOr BitwiseXor Div Equal Greater GreaterOrEqual Less "
     "LessOrEqual Max Mean Min Mul Or Pow StringConcat Sub Sum Where Xor",
     broadcast},
    {"BitCast", bit_cast},
    {"Mod", mod},
    {"PRelu", prelu},
    {"Clip", clip},
    {"Dropout", dropout},
    {"Hardmax LogSoftmax Softmax", softmax},
    {"CumProd CumSum", cumulative},
    {"DequantizeLinear QuantizeLinear", quantization},
    {"DynamicQuantizeLinear", dynamic_quantization},
    {"ReduceL1 ReduceL2 ReduceLogSum ReduceLogSumExp ReduceMax ReduceMean ReduceMin ReduceProd "
     "ReduceSum ReduceSumSquare",
     reduce},
    {"ArgMax ArgMin", arg_extreme},
    {0},
};
