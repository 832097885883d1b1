// Operators for strings and for classical machine learning.
#include "check/onnx/infer/infer.h"

static void string_split(Inference *v) {
    Shape pieces = input_shape(v, 0);
    yield_shape(v, 1, pieces);
    push_size(&pieces, SIZE_UNKNOWN);
    yield_shape(v, 0, pieces);
}

static void string_normalizer(Inference *v) {
    Shape x = expect_rank_between(v, 0, 1, 2);
    if (x.rank == 2)
        expect_size(v, 0, 0, 1);
    Shape result = shape_part(&x, 0, x.rank - 1);
    push_size(&result, SIZE_UNKNOWN);
    yield_shape(v, 0, result);
}

static void tf_idf(Inference *v) {
    Shape x = expect_rank_between(v, 0, 1, 2);
    Numbers indexes = attribute_numbers(v, "ngram_indexes");
    int64_t last = SIZE_UNKNOWN;
    for (int i = 0; i < indexes.count && !v->has_conflict; i++) {
        if (indexes.items[i] < 0)
            refuse_argument(v, "ngram_indexes", indexes, phrases[PHRASE_NO_NEGATIVE_NUMBERS]);
        last = indexes.items[i] > last ? indexes.items[i] : last;
    }
    Shape result = shape_part(&x, 0, x.rank - 1);
    push_size(&result, size_changed(last, 1));
    yield_shape(v, 0, result);
}

static void tree_ensemble(Inference *v) {
    Shape x = expect_rank(v, 0, 2);
    int64_t targets = attribute_int(v, "n_targets", SIZE_UNKNOWN);
    yield_shape(v, 0, SHAPE(size_at(&x, 0), targets < 0 ? SIZE_UNKNOWN : targets));
}

static void label_encoder(Inference *v) {
    enum { HAS_KEYS_AND_VALUES = 2 };
    if (v->schema->since >= HAS_KEYS_AND_VALUES && !output_type(v, 0)->dtype)
        conflict(v, MSG_INVALID_NODE_ONE_OF, (Facts){.names = phrases[PHRASE_VALUES_ATTRIBUTES]});
    keep_shape(v);
}

const InferenceRule feature_rules[] = {
    {"StringSplit", string_split},
    {"StringNormalizer", string_normalizer},
    {"TfIdfVectorizer", tf_idf},
    {"ai.onnx.ml::TreeEnsemble", tree_ensemble},
    {"ai.onnx.ml::LabelEncoder", label_encoder},
    {0},
};
