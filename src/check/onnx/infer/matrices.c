// Products of matrices.
#include "check/onnx/infer/infer.h"

// A vector is a row on the left and a column on the right, and that axis is then dropped.
static void matmul(Inference *v) {
    uint32_t second = is_op(v, "QLinearMatMul") ? 3 : 1;
    Shape a = expect_rank_between(v, 0, 1, MOST_AXES);
    Shape b = expect_rank_between(v, second, 1, MOST_AXES);
    expect_equal(v, 0, size_at(&a, -1), second, size_at(&b, b.rank == 1 ? -1 : -2));
    Shape result = expect_broadcast(v, 0, shape_part(&a, 0, a.rank - 2), second,
                                    shape_part(&b, 0, b.rank - 2));
    if (a.rank > 1)
        push_size(&result, size_at(&a, -2));
    if (b.rank > 1)
        push_size(&result, size_at(&b, -1));
    yield_shape(v, 0, result);
}

static void gemm(Inference *v) {
    enum { TAKES_ANY_RANK = 29 };
    bool is_plain = v->schema->since < TAKES_ANY_RANK;
    Shape a = expect_rank_between(v, 0, is_plain ? 2 : 1, is_plain ? 2 : MOST_AXES);
    Shape b = expect_rank(v, 1, 2);
    if (is_plain && !has_rank(&a))
        a = shape_of_rank(2);
    int inner = a.rank - (attribute_int(v, "transA", 0) && a.rank > 1 ? 2 : 1);
    int flips_b = attribute_int(v, "transB", 0) != 0;
    expect_equal(v, 0, size_at(&a, inner), 1, size_at(&b, flips_b));
    Shape result = with_axis_removed(&a, inner);
    push_size(&result, size_at(&b, !flips_b));
    Shape c =
        is_run(v) && has_rank(&result) ? expect_rank_between(v, 2, 0, result.rank) : UNKNOWN_SHAPE;
    for (int back = -1; back >= -c.rank; back--)
        if (size_at(&c, back) != 1)
            expect_size(v, 2, back, size_at(&result, back));
    yield_shape(v, 0, result);
}

static void determinant(Inference *v) {
    Shape shape = expect_rank_between(v, 0, 2, MOST_AXES);
    expect_size(v, 0, -1, size_at(&shape, -2));
    yield_shape(v, 0, shape_part(&shape, 0, shape.rank - 2));
}

enum { LABELS = 'z' + 1 };

typedef struct {
    int64_t sizes[LABELS];
    uint32_t uses[LABELS], owners[LABELS];
    Shape ellipsis;
} Labels;

static bool is_label(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

static void refuse_equation(Inference *v, const char *expected) {
    Arena *arena = text_arena(v);
    conflict(v, MSG_INVALID_NODE_ATTRIBUTE_VALUE,
             (Facts){.attribute = "equation",
                     .found = quote_name(
                         arena, str_copy(arena, find_attribute(v, "equation")->strings[0])),
                     .expected = expected});
}

// Returns how many labels the term has. term := (letter | "..." | " ")*
static int count_labels(Inference *v, Str term) {
    size_t dots = str_find(term, STR("..."));
    int count = 0;
    for (size_t i = 0; i < term.size && !v->has_conflict; i++)
        if (is_label(term.data[i]))
            count += count <= MOST_AXES;
        else if (term.data[i] != ' ' && (i < dots || i - dots >= strlen("...")))
            refuse_equation(v, phrases[PHRASE_EQUATION_OF_LETTERS]);
    return count;
}

static void bind_label(Inference *v, Labels *labels, int label, uint32_t index, int64_t size) {
    int64_t *bound = &labels->sizes[label];
    if (!labels->uses[label]++ || *bound == 1) {
        *bound = size;
        labels->owners[label] = index;
    } else if (size != 1 && is_run(v)) {
        *bound = is_fixed(*bound) || is_fixed(size) || *bound == size
                     ? expect_equal(v, labels->owners[label], *bound, index, size)
                     : SIZE_UNKNOWN;
    }
}

static void bind_term(Inference *v, Labels *labels, Str term, uint32_t index) {
    int count = count_labels(v, term);
    size_t dots = str_find(term, STR("..."));
    Shape shape = expect_rank_between(v, index, count, dots == STR_NOT_FOUND ? count : MOST_AXES);
    int axis = 0;
    for (size_t i = 0; i < term.size && !v->has_conflict; i++)
        if (is_label(term.data[i])) {
            bind_label(v, labels, term.data[i], index, size_at(&shape, axis++));
        } else if (i == dots) {
            int end = has_rank(&shape) ? axis + shape.rank - count : axis;
            labels->ellipsis =
                expect_broadcast(v, 0, labels->ellipsis, index, shape_part(&shape, axis, end));
            axis = end;
        }
}

static Shape explicit_result(Inference *v, const Labels *labels, Str term) {
    Shape result = SCALAR_SHAPE;
    count_labels(v, term);
    size_t dots = str_find(term, STR("..."));
    for (size_t i = 0; i < term.size && !v->has_conflict; i++)
        if (i == dots)
            push_sizes(&result, labels->ellipsis);
        else if (is_label(term.data[i]) && labels->uses[(int)term.data[i]])
            push_size(&result, labels->sizes[(int)term.data[i]]);
        else if (is_label(term.data[i]))
            refuse_equation(v, phrases[PHRASE_EQUATION_OF_KNOWN_LABELS]);
    return result;
}

// equation := term ("," term)* ("->" term)?
static void einsum(Inference *v) {
    const OnnxAttribute *attribute = find_attribute(v, "equation");
    if (!attribute)
        return;
    Str equation = attribute->strings[0];
    size_t arrow = str_find(equation, STR("->"));
    Str terms = str_take(equation, arrow);
    uint32_t commas = 0;
    for (size_t i = 0; i < terms.size; i++)
        commas += terms.data[i] == ',';
    if (commas + 1 != v->node->inputs.count)
        refuse_equation(v, phrases[PHRASE_EQUATION_WITH_EVERY_TERM]);
    Labels labels = {.ellipsis = SCALAR_SHAPE};
    for (uint32_t i = 0; i <= commas && !v->has_conflict; i++)
        bind_term(v, &labels, str_split(&terms, ','), i);
    Shape implicit = labels.ellipsis;
    for (int label = 0; label < LABELS; label++)
        if (labels.uses[label] == 1)
            push_size(&implicit, labels.sizes[label]);
    yield_shape(v, 0,
                arrow == STR_NOT_FOUND
                    ? implicit
                    : explicit_result(v, &labels, str_drop(equation, arrow + 2)));
}

// As [batch, heads, sequence, head size]. In three axes, the heads lie side by side in the last.
static Shape by_heads(Inference *v, uint32_t index, const char *attribute) {
    Shape shape = expect_rank_between(v, index, 3, 4);
    if (shape.rank != 3)
        return has_rank(&shape) ? shape : shape_of_rank(4);
    int64_t heads = attribute_int(v, attribute, 0);
    if (heads <= 0)
        refuse_argument(v, attribute, (Numbers){&heads, 1}, phrases[PHRASE_HEADS_FOR_RANK_THREE]);
    return SHAPE(shape.sizes[0], heads > 0 ? heads : SIZE_UNKNOWN, shape.sizes[1],
                 is_run(v) ? expect_multiple(v, index, shape.sizes[2], heads)
                           : size_quotient(shape.sizes[2], heads));
}

static void attention(Inference *v) {
    enum { PAST_KEY = 4, PAST_VALUE };
    Shape query = by_heads(v, 0, "q_num_heads");
    Shape key = by_heads(v, 1, "kv_num_heads");
    Shape value = by_heads(v, 2, "kv_num_heads");
    Shape past = expect_rank(v, PAST_KEY, 4);
    expect_rank(v, PAST_VALUE, 4);
    if (is_run(v)) {
        expect_equal(v, 0, query.sizes[3], 1, key.sizes[3]);
        prefer_equal(v, 1, key.sizes[2], 2, value.sizes[2]);
    }
    int64_t total = size_sum(has_input(v, PAST_KEY) ? size_at(&past, 2) : 0, key.sizes[2]);
    const int64_t *q = query.sizes;
    int rank = input_shape(v, 0).rank;
    if (rank != RANK_UNKNOWN)
        yield_shape(v, 0,
                    rank == 3 ? SHAPE(q[0], q[2], size_product(q[1], value.sizes[3]))
                              : SHAPE(q[0], q[1], q[2], value.sizes[3]));
    yield_shape(v, 1, SHAPE(q[0], key.sizes[1], total, key.sizes[3]));
    yield_shape(v, 2, SHAPE(q[0], value.sizes[1], total, value.sizes[3]));
    yield_shape(v, 3, SHAPE(q[0], q[1], q[2], total));
}

static void rotary_embedding(Inference *v) {
    by_heads(v, 0, "num_heads");
    keep_shape(v);
}

const InferenceRule matrix_rules[] = {
    {"MatMul MatMulInteger QLinearMatMul", matmul},
    {"Gemm", gemm},
    {"Det", determinant},
    {"Einsum", einsum},
    {"Attention", attention},
    {"RotaryEmbedding", rotary_embedding},
    {0},
};
