// Operators that make a tensor from a description, and those for signals.
#include "check/onnx/infer/infer.h"

static void constant_from_numbers(Inference *v, const OnnxAttribute *value) {
    bool is_list = value->kind >= HOLDS_FLOATS;
    yield_dtype(v, 0, value->integers ? DTYPE_INT64 : value->reals ? DTYPE_FLOAT32 : DTYPE_STRING);
    yield_shape(v, 0, is_list ? SHAPE(value->count) : SCALAR_SHAPE);
    if (value->strings || value->count > LIMIT_CONSTANT_ITEMS)
        return;
    Contents *contents = arena_new(v->walk->arena, Contents);
    *contents = (Contents){value->count, value->integers, value->reals};
    yield_contents(v, contents);
}

static void constant(Inference *v) {
    OnnxAttributes attributes = v->node->onnx->attributes;
    const OnnxAttribute *value = NULL;
    uint32_t count = 0;
    for (uint32_t i = 0; i < attributes.count; i++) {
        const char *name = attributes.items[i].name;
        const OnnxAttribute *given = starts_with(name, "__") ? NULL : find_attribute(v, name);
        value = given ? given : value;
        count += given != NULL;
    }
    if (count != 1) {
        conflict(v, MSG_INVALID_NODE_ONE_OF, (Facts){.names = phrases[PHRASE_VALUE_ATTRIBUTES]});
    } else if (value->tensors.count) {
        yield_type(v, 0, value->tensors.items[0]->type);
        yield_contents(v, contents_of_tensor(v->walk->arena, value->tensors.items[0]));
    } else if (value->integers || value->reals || value->strings) {
        constant_from_numbers(v, value);
    }
}

static void constant_of_shape(Inference *v) {
    const OnnxAttribute *value = find_attribute(v, "value");
    const OnnxTensor *tensor = value && value->tensors.count ? value->tensors.items[0] : NULL;
    if (tensor && (tensor->dims.count != 1 || tensor->dims.items[0] != 1))
        conflict(v, MSG_INVALID_NODE_ATTRIBUTE_VALUE,
                 (Facts){.attribute = "value",
                         .found = type_text(text_arena(v), tensor->type, (Strings){0}),
                         .expected = phrases[PHRASE_ONE_ELEMENT]});
    yield_dtype(v, 0, tensor ? tensor->type->dtype : DTYPE_FLOAT32);
    expect_rank(v, 0, 1);
    yield_shape(v, 0, input_as_shape(v, 0));
}

// The count of a range of floats depends on how each implementation rounds.
static int64_t range_length(Inference *v) {
    Numbers start = input_numbers(v, 0);
    Numbers limit = input_numbers(v, 1);
    Numbers delta = input_numbers(v, 2);
    const Contents *end = input_contents(v, 1);
    if (start.count != 1 || delta.count != 1 || !end || end->count != 1)
        return SIZE_UNKNOWN;
    int64_t step = delta.items[0];
    if (end->sizes)
        return start.items[0] == 0 && step == 1 ? end->sizes[0] : SIZE_UNKNOWN;
    int64_t span = 0;
    if (step == 0 && is_run(v))
        refuse_argument(v, "delta", delta, phrases[PHRASE_NOT_ZERO]);
    if (!limit.count || step == 0 ||
        __builtin_sub_overflow(limit.items[0], start.items[0], &span) || span == INT64_MIN)
        return SIZE_UNKNOWN;
    return (span > 0) == (step > 0) ? span / step + (span % step != 0) : 0;
}

static void range(Inference *v) {
    bool is_written_out = input_contents(v, 0) && input_contents(v, 1) && input_contents(v, 2);
    for (uint32_t i = 0; i < v->node->inputs.count; i++)
        if (is_run(v))
            expect_one_element(v, i);
        else if (is_written_out)
            expect_rank(v, i, 0);
    yield_shape(v, 0, SHAPE(range_length(v)));
}

static void random_tensor(Inference *v) {
    Numbers sizes = attribute_numbers(v, "shape");
    Shape shape = shape_of_rank(sizes.is_given ? sizes.count : RANK_UNKNOWN);
    for (int axis = 0; axis < shape.rank; axis++) {
        if (sizes.items[axis] < 0)
            refuse_argument(v, "shape", sizes, phrases[PHRASE_NO_NEGATIVE_SIZES]);
        shape.sizes[axis] = sizes.items[axis];
    }
    yield_shape(v, 0, shape);
}

static void eye_like(Inference *v) { yield_shape(v, 0, expect_rank(v, 0, 2)); }

static void multinomial(Inference *v) {
    Shape x = expect_rank(v, 0, 2);
    int64_t samples = attribute_int(v, "sample_size", 1);
    yield_shape(v, 0, SHAPE(size_at(&x, 0), samples < 0 ? SIZE_UNKNOWN : samples));
}

static int64_t scalar_size(Inference *v, uint32_t index) {
    Numbers number = input_numbers(v, index);
    return number.count == 1 && number.items[0] > 0 ? number.items[0] : SIZE_UNKNOWN;
}

static int64_t one_sided(int64_t length) { return size_changed(size_quotient(length, 2), 1); }

static void signal_window(Inference *v) {
    Numbers size = input_numbers(v, 0);
    if (size.is_known)
        expect_rank(v, 0, 0);
    if (size.count == 1 && size.items[0] <= 0)
        refuse_argument(v, "size", size, "1 or more");
    yield_shape(v, 0, SHAPE(scalar_size(v, 0)));
}

static void mel_weights(Inference *v) {
    yield_shape(v, 0, SHAPE(one_sided(scalar_size(v, 1)), scalar_size(v, 0)));
}

static int64_t dft_length(Inference *v, int64_t size, bool is_one_sided, bool is_inverse) {
    int64_t length = has_input(v, 1) ? scalar_size(v, 1) : size;
    if (is_one_sided && is_inverse && !has_input(v, 1))
        return size_product(size_changed(size, -1), 2);
    return is_one_sided && !is_inverse ? one_sided(length) : length;
}

// The last axis holds a real part, or a real and an imaginary one.
static void dft(Inference *v) {
    enum { AXIS_IS_INPUT = 20 };
    Shape shape = expect_rank_between(v, 0, 2, MOST_AXES);
    Numbers given = argument_numbers(v, "axis", 2);
    bool is_one_sided = attribute_int(v, "onesided", 0);
    bool is_inverse = attribute_int(v, "inverse", 0);
    if (!has_rank(&shape))
        return;
    if (is_one_sided)
        expect_size(v, 0, -1, is_inverse ? 2 : 1);
    if (given.is_known)
        expect_rank(v, 2, 0);
    if (given.is_given == given.is_known) {
        int64_t asked = number_or(given, 0, v->schema->since >= AXIS_IS_INPUT ? -2 : 1);
        int axis = expect_axis(v, asked, shape.rank);
        if (axis == shape.rank - 1)
            refuse_argument(v, "axis", (Numbers){&asked, 1}, phrases[PHRASE_NOT_LAST_AXIS]);
        shape.sizes[axis] = dft_length(v, shape.sizes[axis], is_one_sided, is_inverse);
    } else if (is_one_sided || has_input(v, 1)) {
        shape = shape_of_rank(shape.rank);
    }
    shape.sizes[shape.rank - 1] = is_one_sided && is_inverse ? 1 : 2;
    yield_shape(v, 0, shape);
}

// onnx and the runtime have different defaults for `onesided`.
static void stft(Inference *v) {
    enum { STEP = 1, WINDOW, FRAME_LENGTH };
    Shape signal = input_shape(v, 0);
    expect_rank_between(v, 0, 2, 3);
    if (signal.rank == 2 && is_run(v) &&
        !v->walk->activation) // As the TorchScript exporter writes.
        flag_node(v->walk->check, v->node, MSG_SHAPE_MISMATCH_FLAT_SIGNAL,
                  (Facts){.operand = operand_text(v, 0)});
    Shape window = expect_rank(v, WINDOW, 1);
    int64_t length =
        expect_equal(v, WINDOW, size_at(&window, 0), FRAME_LENGTH, scalar_size(v, FRAME_LENGTH));
    int64_t slack = is_fixed(length) ? size_changed(size_at(&signal, 1), -length) : SIZE_UNKNOWN;
    int64_t sides = attribute_int(v, "onesided", -1);
    yield_shape(v, 0,
                SHAPE(size_at(&signal, 0),
                      size_changed(size_quotient(slack, scalar_size(v, STEP)), 1),
                      sides < 0 ? SIZE_UNKNOWN
                      : sides   ? one_sided(length)
                                : length,
                      2));
}

const InferenceRule generator_rules[] = {
    {"Constant", constant},
    {"ConstantOfShape", constant_of_shape},
    {"Range", range},
    {"RandomNormal RandomUniform", random_tensor},
    {"EyeLike", eye_like},
    {"Multinomial", multinomial},
    {"BlackmanWindow HammingWindow HannWindow", signal_window},
    {"MelWeightMatrix", mel_weights},
    {"DFT", dft},
    {"STFT", stft},
    {0},
};
