// The traits of a call as a whole.
#include "check/overload/overload.h"

static const Literal *literal_of(const BoundCall *call, Str name) {
    const BoundArgument *bound = bound_argument(call, name);
    return bound ? bound->argument.literal : NULL;
}

// Gets one tensor, and the first that the call takes.
typedef bool TensorTest(const Type *tensor, const Type *lead);

static bool any_tensor(Values values, TensorTest *test, const Type *lead) {
    for (uint32_t i = 0; i < values.count; i++)
        if (values.items[i]->type->kind == TYPE_TENSOR && test(values.items[i]->type, lead))
            return true;
    return false;
}

static bool has_size(const Type *tensor, int64_t size, uint32_t from_axis) {
    for (uint32_t i = from_axis; i < tensor->sizes.count; i++)
        if (tensor->sizes.items[i] == size)
            return true;
    return false;
}

static bool any_size(Values values, int64_t size, uint32_t from_axis) {
    for (uint32_t i = 0; i < values.count; i++)
        if (has_size(values.items[i]->type, size, from_axis))
            return true;
    return false;
}

static bool has_other_dtype(const Type *tensor, const Type *lead) {
    return tensor->dtype != lead->dtype;
}

bool has_other_sizes(const Type *tensor, const Type *lead) {
    size_t bytes = lead->sizes.count * sizeof(int64_t);
    return tensor->sizes.count != lead->sizes.count ||
           (bytes && memcmp(tensor->sizes.items, lead->sizes.items, bytes) != 0);
}

static bool has_axis_grown(const Type *tensor, const Type *lead, int64_t factor) {
    for (uint32_t i = 0; i < lead->sizes.count && tensor->sizes.count == lead->sizes.count; i++) {
        int64_t before = lead->sizes.items[i];
        int64_t after = tensor->sizes.items[i];
        if (before != SIZE_UNKNOWN && after > before && after / factor >= before)
            return true;
    }
    return false;
}

static bool any_tall(Values values) {
    enum { FEW_ROWS = 25 };
    for (uint32_t i = 0; i < values.count; i++) {
        const Type *type = values.items[i]->type;
        int64_t rows = type->sizes.count > 1 ? type_size(type, -2) : 1;
        if (rows == SIZE_UNKNOWN || rows > FEW_ROWS)
            return true;
    }
    return false;
}

bool takes_complex(const Node *node) {
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (dtype_is_complex(node->inputs.items[i]->type->dtype))
            return true;
    return false;
}

// A number is a list of one.
static uint32_t item_count(const Literal *literal) {
    return literal_is(literal, LITERAL_SEQUENCE) ? literal->items.count : 1;
}

static const Literal *item_at(const Literal *literal, uint32_t index) {
    return literal_is(literal, LITERAL_SEQUENCE) ? literal->items.items[index] : literal;
}

static bool is_single(const Type *lead, const Literal *axes) {
    int64_t rank = lead->sizes.count;
    bool has_axis = false;
    for (uint32_t i = 0; i < item_count(axes); i++) {
        const Literal *axis = item_at(axes, i);
        if (!literal_is(axis, LITERAL_INT) || axis->integer < -rank || axis->integer >= rank)
            continue;
        if (type_size(lead, axis->integer) != 1)
            return false;
        has_axis = true;
    }
    for (int64_t axis = 0; !has_axis && axis < rank; axis++)
        if (type_size(lead, axis) != 1)
            return false;
    return rank > 0;
}

static bool has_zero_argument(const BoundCall *call) {
    for (uint32_t i = 0; i < call->arguments.count; i++) {
        const BoundArgument *bound = &call->arguments.items[i];
        const Literal *literal = bound->argument.literal;
        bool is_zero =
            !bound->is_flag && !is_one_of(bound->name, "dim dimension axis dims dim0 dim1 dim2");
        for (uint32_t j = 0; is_zero && j < item_count(literal); j++)
            is_zero = literal_is_number(item_at(literal, j)) && item_at(literal, j)->real == 0;
        if (is_zero)
            return true;
    }
    return false;
}

static bool divides(const Type *lead, const Literal *wanted) {
    uint32_t count = literal_is(wanted, LITERAL_SEQUENCE) ? wanted->items.count : 0;
    for (uint32_t i = 1; i <= count && i <= lead->sizes.count; i++) {
        const Literal *item = wanted->items.items[count - i];
        int64_t part = literal_is(item, LITERAL_INT) ? item->integer : 0;
        int64_t size = type_size(lead, -(int64_t)i);
        if (part != 1 && (part <= 0 || size < 0 || size % part))
            return false;
    }
    return true;
}

static bool has_level_bounds(const BoundCall *call) {
    const Literal *low = literal_of(call, STR("min"));
    const Literal *high = literal_of(call, STR("max"));
    return literal_is_number(low) && literal_is_number(high) && low->real == high->real;
}

// How the first result compares with the first tensor.
static bool result_answer(const Type *result, const Type *lead, Str aspect) {
    if (str_equals(aspect, STR("same")))
        return !has_other_sizes(result, lead);
    if (str_equals(aspect, STR("casts")))
        return has_other_dtype(result, lead);
    if (str_equals(aspect, STR("shrinks")))
        return has_axis_grown(lead, result, 1);
    return has_axis_grown(result, lead, str_equals(aspect, STR("doubles")) ? 2 : 1);
}

static bool lead_answer(const BoundCall *call, const Type *lead, Str aspect) {
    if (str_equals(aspect, STR("integer")))
        return !dtype_is_float(lead->dtype) && !dtype_is_complex(lead->dtype);
    if (str_equals(aspect, STR("scalar")))
        return !lead->sizes.count;
    if (str_equals(aspect, STR("single")))
        return is_single(lead, literal_of(call, STR("dim")));
    if (str_equals(aspect, STR("mixed")))
        return any_tensor(call->tensors, has_other_dtype, lead);
    if (str_equals(aspect, STR("alike")))
        return !any_tensor(call->tensors, has_other_sizes, lead);
    return divides(lead, literal_of(call, STR("output_size")));
}

static bool call_answer(const BoundCall *call, Str aspect) {
    Values inputs = call->tensors;
    const Type *result = first_tensor(first_result(call->node));
    const Type *lead = first_tensor(inputs) ? first_tensor(inputs) : result;
    if (str_equals(aspect, STR("complex")))
        return takes_complex(call->node);
    if (str_equals(aspect, STR("empty")))
        return any_size(inputs, 0, 0) || any_size(first_result(call->node), 0, 0);
    if (str_equals(aspect, STR("tall")))
        return any_tall(inputs);
    if (is_one_of(aspect, "zero level"))
        return aspect.data[0] == 'z' ? has_zero_argument(call) : has_level_bounds(call);
    if (is_one_of(aspect, "same casts grows doubles shrinks"))
        return lead && result && result_answer(result, lead, aspect);
    return lead ? lead_answer(call, lead, aspect) : is_one_of(aspect, "alike divides");
}

const char *call_trait_word(const BoundCall *call, Str aspect) {
    Values inputs = call->tensors;
    if (!str_equals(aspect, STR("dynamic")))
        return call_answer(call, aspect) ? "yes" : "no";
    return any_size(inputs, SIZE_UNKNOWN, 1)   ? "inner"
           : any_size(inputs, SIZE_UNKNOWN, 0) ? "first"
                                               : "no";
}
