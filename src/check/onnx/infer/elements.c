// The element types of outputs that no input's type variable decides.
#include "check/onnx/infer/infer.h"

DType dtype_named_by(Inference *v, const char *attribute, DType otherwise) {
    const OnnxAttribute *given = find_attribute(v, attribute);
    if (!given || given->kind != HOLDS_INT)
        return otherwise;
    DType dtype = dtype_from_onnx(given->integers[0]);
    if (!dtype && v->walk->check->model->ir_version <= onnx_standard.ir_version)
        type_conflict(v, MSG_INVALID_NODE_ATTRIBUTE_VALUE,
                      (Facts){.attribute = attribute,
                              .found = number_text(text_arena(v), given->integers[0]),
                              .expected = phrases[PHRASE_A_TENSOR_TYPE]});
    return dtype;
}

static void cast(Inference *v) { yield_dtype(v, 0, dtype_named_by(v, "to", DTYPE_UNKNOWN)); }

static void like_input(Inference *v) {
    yield_dtype(v, 0, dtype_named_by(v, "dtype", input_type(v, 0)->dtype));
}

static void random_numbers(Inference *v) {
    yield_dtype(v, 0,
                dtype_named_by(v, "dtype", is_op(v, "Multinomial") ? DTYPE_INT32 : DTYPE_FLOAT32));
}

static void signal_window(Inference *v) {
    yield_dtype(v, 0, dtype_named_by(v, "output_datatype", DTYPE_FLOAT32));
}

static void packed(Inference *v) {
    yield_dtype(
        v, 0, dtype_named_by(v, is_op(v, "Pack") ? "output_type" : "output_dtype", DTYPE_UNKNOWN));
}

// Here 0 stands for the default.
static DType requested_output(Inference *v, DType otherwise) {
    return attribute_int(v, "output_dtype", 0) ? dtype_named_by(v, "output_dtype", otherwise)
                                               : otherwise;
}

static void quantize(Inference *v) {
    DType zero_point = input_type(v, 2)->dtype;
    DType dtype = requested_output(v, has_input(v, 2) ? zero_point : DTYPE_UINT8);
    if (dtype && zero_point && dtype != zero_point)
        type_conflict(v, MSG_INVALID_NODE_ATTRIBUTE_VALUE,
                      (Facts){.attribute = "output_dtype",
                              .found = onnx_element_names[dtype_to_onnx(dtype)],
                              .expected = phrase(text_arena(v), PHRASE_TYPE_OF_OPERAND,
                                                 (Facts){.operand = operand_text(v, 2)})});
    yield_dtype(v, 0, dtype);
}

static void dequantize(Inference *v) {
    yield_dtype(v, 0, requested_output(v, input_type(v, 1)->dtype));
}

static void layer_statistics(Inference *v) {
    DType dtype = dtype_from_onnx(attribute_int(v, "stash_type", dtype_to_onnx(DTYPE_FLOAT32)));
    yield_dtype(v, 1, dtype);
    yield_dtype(v, 2, dtype);
}

static bool lists(const Inference *v, const char *attribute) {
    const OnnxAttribute *given = find_attribute(v, attribute);
    return given && given->count;
}

static DType class_labels(const Inference *v) {
    return lists(v, "classlabels_strings") ? DTYPE_STRING : DTYPE_INT64;
}

static void classifier(Inference *v) { yield_dtype(v, 0, class_labels(v)); }

static void zip_map(Inference *v) {
    Arena *arena = v->walk->arena;
    Type *map = arena_new(arena, Type);
    map->kind = TYPE_DICT;
    vec_push(arena, &map->elements, tensor_of(arena, class_labels(v), &UNKNOWN_SHAPE));
    vec_push(arena, &map->elements, tensor_of(arena, DTYPE_FLOAT32, &UNKNOWN_SHAPE));
    yield_type(v, 0, holder_of(arena, TYPE_LIST, map));
}

static void cast_map(Inference *v) {
    yield_dtype(v, 0,
                attribute_is(v, "cast_to", "TO_STRING")  ? DTYPE_STRING
                : attribute_is(v, "cast_to", "TO_INT64") ? DTYPE_INT64
                                                         : DTYPE_FLOAT32);
}

static void dict_vectorizer(Inference *v) {
    const Type *map = input_type(v, 0);
    yield_dtype(v, 0, map->kind == TYPE_DICT ? vec_last(map->elements)->dtype : DTYPE_UNKNOWN);
}

static void category_mapper(Inference *v) {
    DType from = input_type(v, 0)->dtype;
    yield_dtype(v, 0, from == DTYPE_STRING ? DTYPE_INT64 : from ? DTYPE_STRING : DTYPE_UNKNOWN);
}

static void label_encoder(Inference *v) {
    const OnnxAttribute *tensor = find_attribute(v, "values_tensor");
    if (v->schema->since == 1)
        category_mapper(v);
    else if (tensor && tensor->tensors.count)
        yield_dtype(v, 0, tensor->tensors.items[0]->type->dtype);
    else
        yield_dtype(v, 0,
                    lists(v, "values_strings")  ? DTYPE_STRING
                    : lists(v, "values_int64s") ? DTYPE_INT64
                    : lists(v, "values_floats") ? DTYPE_FLOAT32
                                                : DTYPE_UNKNOWN);
}

const InferenceRule element_rules[] = {
    {"BitCast Cast", cast},
    {"Bernoulli EyeLike RandomNormalLike RandomUniformLike", like_input},
    {"Multinomial RandomNormal RandomUniform", random_numbers},
    {"BlackmanWindow HammingWindow HannWindow MelWeightMatrix", signal_window},
    {"DequantizePacked Pack", packed},
    {"QuantizeLinear", quantize},
    {"DequantizeLinear", dequantize},
    {"LayerNormalization", layer_statistics},
    {"ai.onnx.ml::LinearClassifier ai.onnx.ml::SVMClassifier ai.onnx.ml::TreeEnsembleClassifier",
     classifier},
    {"ai.onnx.ml::ZipMap", zip_map},
    {"ai.onnx.ml::CastMap", cast_map},
    {"ai.onnx.ml::DictVectorizer", dict_vectorizer},
    {"ai.onnx.ml::CategoryMapper", category_mapper},
    {"ai.onnx.ml::LabelEncoder", label_encoder},
    {0},
};
