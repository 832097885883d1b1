// The contents of small integer tensors: the arithmetic with which exporters compute shapes.
//
// A rule runs after the output's shape has been inferred without conflict.
#include "check/onnx/infer/infer.h"

// One element: a number, or else an unknown or a symbolic size.
typedef struct {
    int64_t number;
    int64_t size; // 0 for a number.
} FoldedItem;

static const FoldedItem unknown_term = {0, SIZE_UNKNOWN};

static FoldedItem term_of_size(int64_t size) {
    return is_fixed(size) ? (FoldedItem){size} : (FoldedItem){0, size};
}

static FoldedItem term_at(const Contents *contents, int64_t index) {
    if (!contents || !contents->integers || index < 0 || index >= contents->count)
        return unknown_term;
    return (FoldedItem){contents->integers[index], contents->sizes ? contents->sizes[index] : 0};
}

// An operand that is broadcast in any other way than from one element is not followed.
static FoldedItem operand_at(const Inference *v, uint32_t input, int64_t index) {
    const Contents *contents = input_contents(v, input);
    Shape output = shape_of_type(output_type(v, 0));
    if (contents && contents->count == 1)
        return term_at(contents, 0);
    return contents && contents->count == element_count(&output) ? term_at(contents, index)
                                                                 : unknown_term;
}

// Calls `element` for each element of the output.
static void fold_with(Inference *v, FoldedItem (*element)(const Inference *v, int64_t index)) {
    DType dtype = output_type(v, 0)->dtype;
    Shape shape = shape_of_type(output_type(v, 0));
    int64_t count = element_count(&shape);
    if ((dtype != DTYPE_INT64 && dtype != DTYPE_INT32 && dtype != DTYPE_BOOL) || !is_fixed(count) ||
        count > LIMIT_CONSTANT_ITEMS)
        return;
    int64_t *integers = arena_array(v->walk->arena, int64_t, 2 * (size_t)count);
    int64_t *sizes = integers + count;
    Contents *contents = arena_new(v->walk->arena, Contents);
    *contents = (Contents){(uint32_t)count, integers};
    for (int64_t i = 0; i < count; i++) {
        FoldedItem term = element(v, i);
        if (dtype == DTYPE_INT32 && term.number != (int32_t)term.number)
            term = unknown_term;
        if (dtype == DTYPE_BOOL)
            term = term.size ? unknown_term : (FoldedItem){term.number != 0};
        integers[i] = term.number;
        sizes[i] = term.size;
        contents->sizes = term.size ? sizes : contents->sizes;
    }
    yield_contents(v, contents);
}

static FoldedItem shape_element(const Inference *v, int64_t index) {
    Shape taken = sizes_taken(v);
    return term_of_size(size_at(&taken, (int)index));
}

static FoldedItem size_element(const Inference *v, int64_t index) {
    (void)index;
    Shape shape = input_shape(v, 0);
    return term_of_size(element_count(&shape));
}

static FoldedItem copied_element(const Inference *v, int64_t index) {
    return operand_at(v, 0, index);
}

static FoldedItem filled_element(const Inference *v, int64_t index) {
    (void)index;
    const OnnxAttribute *value = find_attribute(v, "value");
    Int64s fill = value && value->tensors.count ? value->tensors.items[0]->integers : (Int64s){0};
    return fill.count ? (FoldedItem){fill.items[0]} : unknown_term;
}

static FoldedItem gathered_element(const Inference *v, int64_t index) {
    Shape data = input_shape(v, 0);
    FoldedItem position = term_at(input_contents(v, 1), index);
    if (data.rank != 1 || position.size || !is_fixed(data.sizes[0]))
        return unknown_term;
    return term_at(input_contents(v, 0),
                   position.number + (position.number < 0 ? data.sizes[0] : 0));
}

static FoldedItem joined_element(const Inference *v, int64_t index) {
    for (uint32_t i = 0; i < v->node->inputs.count; i++) {
        Shape part = input_shape(v, i);
        if (part.rank != 1 || !is_fixed(part.sizes[0]))
            break;
        if (index < part.sizes[0])
            return term_at(input_contents(v, i), index);
        index -= part.sizes[0];
    }
    return unknown_term;
}

// Along the first axis only.
static FoldedItem sliced_element(const Inference *v, int64_t index) {
    SliceArguments a = slice_arguments(v);
    Shape data = input_shape(v, 0);
    int64_t axis = number_or(a.axes, 0, 0);
    int64_t width = product_of_sizes(&data, 1, data.rank);
    if (a.starts.count != 1 || a.ends.count != 1 || (axis != 0 && axis != -data.rank) ||
        !input_contents(v, 0) || !is_fixed(size_at(&data, 0)) || width <= 0)
        return unknown_term;
    Stretch taken =
        stretch_of(data.sizes[0], a.starts.items[0], a.ends.items[0], number_or(a.steps, 0, 1));
    return term_at(input_contents(v, 0),
                   (taken.first + index / width * taken.step) * width + index % width);
}

static FoldedItem transposed_element(const Inference *v, int64_t index) {
    Shape data = input_shape(v, 0);
    if (data.rank != 2 || number_or(attribute_numbers(v, "perm"), 0, 1) != 1 || data.sizes[0] <= 0)
        return unknown_term;
    return term_at(input_contents(v, 0),
                   index % data.sizes[0] * data.sizes[1] + index / data.sizes[0]);
}

static FoldedItem chosen_element(const Inference *v, int64_t index) {
    FoldedItem condition = operand_at(v, 0, index);
    return condition.size ? unknown_term : operand_at(v, condition.number ? 1 : 2, index);
}

static FoldedItem unary_element(const Inference *v, int64_t index) {
    FoldedItem a = operand_at(v, 0, index);
    if (a.size || a.number == INT64_MIN)
        return unknown_term;
    return (FoldedItem){is_op(v, "Not")                   ? !a.number
                        : is_op(v, "Neg") || a.number < 0 ? -a.number
                                                          : a.number};
}

// A size is never negative, and an identity leaves it as it is.
static FoldedItem with_symbol(const Inference *v, FoldedItem a, FoldedItem b) {
    FoldedItem symbol = a.size ? a : b;
    FoldedItem other = a.size ? b : a;
    if (!is_symbol(symbol.size))
        return unknown_term;
    if (is_op(v, "Equal") && (other.size ? other.size == symbol.size : other.number < 0))
        return (FoldedItem){other.size != 0};
    bool is_identity = (other.number == 1 && (is_op(v, "Mul") || (is_op(v, "Div") && a.size))) ||
                       (other.number == 0 && (is_op(v, "Add") || (is_op(v, "Sub") && a.size)));
    return is_identity && !other.size ? symbol : unknown_term;
}

static FoldedItem arithmetic_element(const Inference *v, int64_t index) {
    FoldedItem left = operand_at(v, 0, index);
    FoldedItem right = operand_at(v, 1, index);
    if (left.size || right.size)
        return with_symbol(v, left, right);
    int64_t a = left.number;
    int64_t b = right.number;
    int64_t result = 0;
    if (is_op(v, "Div") || is_op(v, "Mod"))
        return a < 0 || b <= 0 ? unknown_term : (FoldedItem){is_op(v, "Div") ? a / b : a % b};
    bool overflows = is_op(v, "Add")   ? __builtin_add_overflow(a, b, &result)
                     : is_op(v, "Sub") ? __builtin_sub_overflow(a, b, &result)
                                       : __builtin_mul_overflow(a, b, &result);
    return overflows ? unknown_term : (FoldedItem){result};
}

static FoldedItem compared_element(const Inference *v, int64_t index) {
    FoldedItem left = operand_at(v, 0, index);
    FoldedItem right = operand_at(v, 1, index);
    if (left.size || right.size || v->node->inputs.count != 2)
        return with_symbol(v, left, right);
    int64_t a = left.number;
    int64_t b = right.number;
    if (is_op(v, "Max") || is_op(v, "Or"))
        return (FoldedItem){a > b ? a : b};
    if (is_op(v, "Min") || is_op(v, "And"))
        return (FoldedItem){a < b ? a : b};
    const char *name = v->schema->name;
    return (FoldedItem){a == b ? ends_with(name, "Equal")
                               : starts_with(name, a < b ? "Less" : "Greater")};
}

static FoldedItem product_element(const Inference *v, int64_t index) {
    const Contents *contents = input_contents(v, 0);
    Shape output = shape_of_type(output_type(v, 0));
    int64_t product = contents && !index && element_count(&output) == 1 ? 1 : SIZE_UNKNOWN;
    for (uint32_t i = 0; contents && i < contents->count && product != SIZE_UNKNOWN; i++) {
        FoldedItem term = term_at(contents, i);
        product = term.number < 0 ? SIZE_UNKNOWN
                                  : size_product(product, term.size ? term.size : term.number);
    }
    return term_of_size(product);
}

static void same_contents(Inference *v) { yield_contents(v, input_contents(v, 0)); }

#define FOLDER(name)                                                                               \
    static void fold_##name(Inference *v) { fold_with(v, name##_element); }
FOLDER(shape)
FOLDER(size)
FOLDER(copied)
FOLDER(filled)
FOLDER(gathered)
FOLDER(joined)
FOLDER(sliced)
FOLDER(transposed)
FOLDER(chosen)
FOLDER(unary)
FOLDER(arithmetic)
FOLDER(compared)
FOLDER(product)

const InferenceRule folding_rules[] = {
    {"Flatten Identity Reshape Squeeze Unsqueeze", same_contents},
    {"Shape", fold_shape},
    {"Size", fold_size},
    {"Cast CastLike Expand", fold_copied},
    {"ConstantOfShape", fold_filled},
    {"Gather", fold_gathered},
    {"Concat", fold_joined},
    {"Slice", fold_sliced},
    {"Transpose", fold_transposed},
    {"Where", fold_chosen},
    {"Abs Neg Not", fold_unary},
    {"Add Div Mod Mul Sub", fold_arithmetic},
    {"And Equal Greater GreaterOrEqual Less LessOrEqual Max Min Or", fold_compared},
    {"ReduceProd", fold_product},
    {0},
};
