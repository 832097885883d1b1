// Sequences and optionals.
#include "check/onnx/infer/infer.h"

static bool is_mistyped(const Inference *v) {
    return v->walk->check->marks[v->node->id] & MARK_MISTYPED;
}

static void yield_sequence(Inference *v, const Type *element) {
    if (!is_mistyped(v))
        yield_type(v, 0, holder_of(v->walk->arena, TYPE_LIST, element));
}

static void sequence_empty(Inference *v) {
    DType dtype = dtype_named_by(v, "dtype", DTYPE_FLOAT32);
    yield_sequence(v, tensor_of(v->walk->arena, dtype, &UNKNOWN_SHAPE));
}

static void sequence_construct(Inference *v) {
    const Type *element = input_type(v, 0);
    for (uint32_t i = 1; i < v->node->inputs.count; i++)
        if (clash_between(element, input_type(v, i)) != CLASH_TYPE)
            element = either_type(v->walk->arena, element, input_type(v, i));
    yield_sequence(v, element);
}

static void sequence_insert(Inference *v) {
    const Type *element = element_of(input_type(v, 0));
    if (clash_between(element, input_type(v, 1)) == CLASH_TYPE)
        type_conflict(v, MSG_TYPE_MISMATCH_MIXED,
                      (Facts){.operand = operand_text(v, 0), .other = operand_text(v, 1)});
    else
        yield_sequence(v, either_type(v->walk->arena, element, input_type(v, 1)));
}

static void sequence_erase(Inference *v) { yield_sequence(v, element_of(input_type(v, 0))); }

static void sequence_at(Inference *v) {
    if (!is_mistyped(v))
        yield_type(v, 0, element_of(input_type(v, 0)));
}

static void scalar_result(Inference *v) { yield_shape(v, 0, SCALAR_SHAPE); }

static void split_to_sequence(Inference *v) {
    Shape shape = input_shape(v, 0);
    int axis = expect_axis(v, attribute_int(v, "axis", 0), shape.rank);
    expect_rank_between(v, 1, 0, 1);
    shape.sizes[axis] = has_input(v, 1) ? SIZE_UNKNOWN : 1;
    // Only the runtime drops the axis when it is also given a scalar split.
    if (!attribute_int(v, "keepdims", 1))
        shape = has_input(v, 1) ? UNKNOWN_SHAPE : with_axis_removed(&shape, axis);
    yield_sequence(v, tensor_of(v->walk->arena, input_type(v, 0)->dtype, &shape));
}

static void concat_from_sequence(Inference *v) {
    const Type *element = element_of(input_type(v, 0));
    Shape shape = shape_of_type(element);
    bool stacks = attribute_int(v, "new_axis", 0);
    int axis = expect_axis(v, attribute_int(v, "axis", 0),
                           has_rank(&shape) ? shape.rank + stacks : RANK_UNKNOWN);
    Shape rest = stacks ? shape : with_axis_removed(&shape, axis);
    yield_dtype(v, 0, element->dtype);
    yield_shape(v, 0, with_axis_inserted(&rest, axis, SIZE_UNKNOWN));
}

static void optional(Inference *v) {
    const OnnxAttribute *stated = find_attribute(v, "type");
    const Type *element =
        !has_input(v, 0) && stated && stated->type ? stated->type : input_type(v, 0);
    if (!has_input(v, 0) && !stated)
        conflict(v, MSG_INVALID_NODE_ONE_OF, (Facts){.names = phrases[PHRASE_INPUT_AND_TYPE]});
    if (!is_mistyped(v))
        yield_type(v, 0, holder_of(v->walk->arena, TYPE_OPTIONAL, element));
}

static void optional_element(Inference *v) {
    const Type *type = input_type(v, 0);
    if (!is_mistyped(v))
        yield_type(v, 0, type->kind == TYPE_OPTIONAL ? element_of(type) : type);
}

const InferenceRule sequence_rules[] = {
    {"SequenceEmpty", sequence_empty},
    {"SequenceConstruct", sequence_construct},
    {"SequenceInsert", sequence_insert},
    {"SequenceErase", sequence_erase},
    {"SequenceAt", sequence_at},
    {"OptionalHasElement SequenceLength", scalar_result},
    {"SplitToSequence", split_to_sequence},
    {"ConcatFromSequence", concat_from_sequence},
    {"Optional", optional},
    {"OptionalGetElement", optional_element},
    {0},
};
