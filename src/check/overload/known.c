// Which traits a call shows. Source and scripted graphs leave many types open.
#include "check/overload/overload.h"

typedef enum { NEEDS_DTYPE, NEEDS_RANK, NEEDS_SIZES } TypeDetail;

static bool has_open_size(const Type *tensor) {
    for (uint32_t i = 0; i < tensor->sizes.count; i++)
        if (tensor->sizes.items[i] == SIZE_UNKNOWN)
            return true;
    return false;
}

static bool shows(const BoundCall *call, const Type *tensor, TypeDetail need) {
    if (need == NEEDS_DTYPE)
        return tensor->dtype != DTYPE_UNKNOWN;
    bool has_sizes = call->has_symbolic_sizes || !has_open_size(tensor);
    return tensor->has_rank && (need == NEEDS_RANK || has_sizes);
}

static bool all_show(const BoundCall *call, Values values, TypeDetail need) {
    for (uint32_t i = 0; i < values.count; i++)
        if (values.items[i]->type->kind == TYPE_TENSOR && !shows(call, values.items[i]->type, need))
            return false;
    return true;
}

static TypeDetail need_of(Str aspect) {
    if (is_one_of(aspect, "dtype complex integer mixed casts"))
        return NEEDS_DTYPE;
    return is_one_of(aspect, "rank scalar") ? NEEDS_RANK : NEEDS_SIZES;
}

static bool shows_call_trait(const BoundCall *call, Str aspect) {
    const Type *lead = first_tensor(call->tensors);
    TypeDetail need = need_of(aspect);
    if (is_one_of(aspect, "zero level"))
        return true;
    if (str_equals(aspect, STR("dynamic")))
        return call->has_symbolic_sizes;
    if (str_equals(aspect, STR("complex")) && takes_complex(call->node))
        return true;
    if (lead && is_one_of(aspect, "integer scalar single divides"))
        return shows(call, lead, need);
    bool needs_result = !lead || is_one_of(aspect, "same casts grows doubles shrinks");
    return all_show(call, call->tensors, need) &&
           (!needs_result || all_show(call, first_result(call->node), need));
}

// Tensors of different ranks differ in shape, whatever their sizes.
static bool shows_likeness(const BoundCall *call, const Type *tensor) {
    const Type *lead = first_tensor(call->tensors);
    if (lead->has_rank && tensor->has_rank && lead->sizes.count != tensor->sizes.count)
        return true;
    return shows(call, lead, NEEDS_SIZES) && shows(call, tensor, NEEDS_SIZES);
}

bool shows_trait(const BoundCall *call, Str trait) {
    Str subject = str_split(&trait, '.');
    if (str_equals(subject, STR("call")))
        return shows_call_trait(call, trait);
    if (str_equals(subject, STR("result")))
        return all_show(call, first_result(call->node), need_of(trait));
    const BoundArgument *bound = bound_argument(call, subject);
    const Type *tensor = bound ? first_tensor(bound->argument.values) : NULL;
    if (tensor && str_equals(trait, STR("uniform")))
        return all_show(call, bound->argument.values, NEEDS_SIZES);
    if (!tensor || !is_one_of(trait, "dtype rank least most alike"))
        return true;
    return str_equals(trait, STR("alike")) ? shows_likeness(call, tensor)
                                           : shows(call, tensor, need_of(trait));
}
