#include "check/overload/overload.h"

#include <math.h>

const Type *first_tensor(Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        if (values.items[i]->type->kind == TYPE_TENSOR)
            return values.items[i]->type;
    return NULL;
}

Values first_result(const Node *node) {
    Values results = node->outputs;
    results.count = results.count > 0;
    return results;
}

static const char *number_word(double number) {
    static const char *const small[] = {"-2", "-1", "0", "1", "2", "3"};
    if (!isfinite(number))
        return isnan(number) ? "nan" : number > 0 ? "inf" : "-inf";
    if (number < 1e15 && number > -1e15 && number != (double)(int64_t)number)
        return number > 0 ? "fraction" : "-fraction";
    return number > 3 ? "many" : number < -2 ? "-many" : small[(int)number + 2];
}

static const char *count_word(int64_t count, int64_t most) {
    static const char *const digits[] = {"0", "1", "2", "3", "4", "5"};
    return count >= 0 && count <= most ? digits[count] : "many";
}

static const char *dtype_word(DType dtype) {
    static const char *const words[] = {
        [DTYPE_FLOAT8_E4M3] = "float8_e4m3fn",
        [DTYPE_FLOAT8_E5M2] = "float8_e5m2",
        [DTYPE_BOOL] = "bool",
        [DTYPE_UINT8] = "uint8",
        [DTYPE_INT8] = "int8",
        [DTYPE_INT16] = "int16",
        [DTYPE_INT32] = "int32",
        [DTYPE_INT64] = "int64",
        [DTYPE_FLOAT16] = "float16",
        [DTYPE_BFLOAT16] = "bfloat16",
        [DTYPE_FLOAT32] = "float32",
        [DTYPE_FLOAT64] = "float64",
        [DTYPE_COMPLEX64] = "complex64",
        [DTYPE_COMPLEX128] = "complex128",
    };
    return dtype < countof(words) ? words[dtype] : NULL;
}

// A symbolic size counts as 2 or more, as it does for torch.export.
static const char *extreme_size_word(const Type *tensor, bool wants_most) {
    int64_t found = 1;
    for (uint32_t i = 0; i < tensor->sizes.count; i++) {
        int64_t size = tensor->sizes.items[i] == SIZE_UNKNOWN ? 2 : tensor->sizes.items[i];
        if (!i || (size > found) == wants_most)
            found = size;
    }
    return count_word(found, 1);
}

static const char *tensor_word(const Type *tensor, Str aspect) {
    if (str_equals(aspect, STR("dtype")))
        return dtype_word(tensor->dtype);
    if (str_equals(aspect, STR("rank")))
        return count_word(tensor->sizes.count, 5);
    return is_one_of(aspect, "least most") ? extreme_size_word(tensor, aspect.data[0] == 'm')
                                           : NULL;
}

static const char *extreme_item_word(const Literal *list, bool wants_most) {
    const Literal *found = NULL;
    for (uint32_t i = 0; i < list->items.count; i++) {
        const Literal *item = list->items.items[i];
        if (!literal_is_number(item))
            return NULL;
        if (!found || (item->real > found->real) == wants_most)
            found = item;
    }
    return found ? number_word(found->real) : NULL;
}

static const char *value_word(const Argument *argument) {
    const Literal *literal = argument->literal;
    if (argument->is_list || argument->is_complex)
        return argument->is_list ? "list" : "complex";
    if (literal_is_number(literal))
        return number_word(literal->real);
    if (literal_is(literal, LITERAL_STRING))
        return literal->string + (starts_with(literal->string, "torch.") ? strlen("torch.") : 0);
    return literal_is(literal, LITERAL_NONE) ? "none"
           : first_tensor(argument->values)  ? "tensor"
                                             : NULL;
}

static const char *uniformity_word(Values tensors) {
    for (uint32_t i = 1; i < tensors.count; i++)
        if (has_other_sizes(tensors.items[i]->type, tensors.items[0]->type))
            return "no";
    return "yes";
}

static const char *argument_word(const Argument *argument, Str aspect) {
    const Type *tensor = first_tensor(argument->values);
    const Literal *literal = argument->literal;
    if (!aspect.size)
        return value_word(argument);
    if (str_equals(aspect, STR("type")))
        return !literal_is_number(literal) ? NULL : literal->kind == LITERAL_INT ? "int" : "float";
    if (argument->is_list && str_equals(aspect, STR("length")))
        return count_word(literal->items.count, 5);
    if (tensor && argument->is_list && str_equals(aspect, STR("tensors")))
        return count_word(argument->values.count, 5);
    if (tensor && str_equals(aspect, STR("uniform")))
        return uniformity_word(argument->values);
    if (tensor)
        return tensor_word(tensor, aspect);
    return argument->is_list && is_one_of(aspect, "least most")
               ? extreme_item_word(literal, aspect.data[0] == 'm')
               : NULL;
}

static const char *likeness_word(const BoundCall *call, const Argument *argument) {
    const Type *tensor = first_tensor(argument->values);
    if (!tensor)
        return NULL;
    const Type *lead = first_tensor(call->tensors);
    if (tensor->sizes.count != lead->sizes.count)
        return tensor->sizes.count < lead->sizes.count ? "lower-rank" : "higher-rank";
    return has_other_sizes(tensor, lead) ? "no" : "yes";
}

const char *trait_word(const BoundCall *call, Str trait) {
    if (!shows_trait(call, trait))
        return NULL;
    Str subject = str_split(&trait, '.');
    Values results = call->node->outputs;
    if (str_equals(subject, STR("call")))
        return call_trait_word(call, trait);
    if (str_equals(subject, STR("result")) && trait.size)
        return results.count && results.items[0]->type->kind == TYPE_TENSOR
                   ? tensor_word(results.items[0]->type, trait)
                   : NULL;
    const BoundArgument *bound = bound_argument(call, subject);
    if (!bound)
        return NULL;
    return str_equals(trait, STR("alike")) ? likeness_word(call, &bound->argument)
                                           : argument_word(&bound->argument, trait);
}

bool meets_condition(const BoundCall *call, const Condition *condition) {
    const char *word = trait_word(call, str_from(condition->trait));
    return word && is_one_of(str_from(word), condition->words);
}
