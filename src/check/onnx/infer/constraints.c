// An operator's type variables. Mirrors OpSchema::CheckInputOutputType.
#include "check/onnx/infer/infer.h"

static bool is_told(const Type *type) {
    while (type->elements.count)
        type = vec_last(type->elements);
    return type->kind != TYPE_UNKNOWN && (type->kind != TYPE_TENSOR || type->dtype);
}

// The tensor type that is the set's only member, or an unknown tensor or other type.
static const Type *sole_member(Arena *arena, const TypeSet *set) {
    for (int form = FORM_TENSOR + 1; form < FORM_COUNT; form++)
        if (set->elements[form])
            return &unknown_type;
    uint64_t bits = set->elements[FORM_TENSOR];
    DType dtype =
        bits & (bits - 1) || !bits ? DTYPE_UNKNOWN : dtype_from_onnx(__builtin_ctzll(bits));
    return tensor_of(arena, dtype, &UNKNOWN_SHAPE);
}

// `binders` holds, for each variable, one more than the index of the input that bound it.
static bool bind_input(Inference *v, uint32_t index, uint32_t *binders) {
    const SchemaFormal *formal = formal_at(v->schema->inputs, index);
    const Type *type = input_type(v, index);
    if (!formal || !is_told(type))
        return true;
    const TypeSet *allowed = &onnx_type_sets[formal->types];
    uint32_t *binder = &binders[formal->variable];
    if (!type_set_has(allowed, type)) {
        type_conflict(v, MSG_TYPE_MISMATCH_NOT_ALLOWED,
                      (Facts){.operand = operand_text(v, index),
                              .expected = type_set_text(text_arena(v), allowed),
                              .name = formal->name});
        return false;
    }
    if (formal->kind == FORMAL_MIXED)
        return true;
    if (*binder && clash_between(input_type(v, *binder - 1), type) == CLASH_TYPE) {
        type_conflict(
            v, MSG_TYPE_MISMATCH_MIXED,
            (Facts){.operand = operand_text(v, *binder - 1), .other = operand_text(v, index)});
        return false;
    }
    *binder = *binder ? *binder : index + 1;
    return true;
}

void bind_type_variables(Inference *v) {
    Arena *arena = v->walk->arena;
    uint32_t binders[MOST_TYPE_VARIABLES] = {0};
    bool fits = true;
    for (uint32_t i = 0; i < v->node->inputs.count && fits; i++)
        fits = bind_input(v, i, binders);
    for (uint32_t i = 0; i < v->node->outputs.count; i++) {
        const SchemaFormal *formal = formal_at(v->schema->outputs, i);
        uint32_t binder =
            formal && fits && formal->kind != FORMAL_MIXED ? binders[formal->variable] : 0;
        if (binder)
            yield_type(v, i, without_shapes(arena, input_type(v, binder - 1)));
        else if (formal)
            yield_type(v, i, sole_member(arena, &onnx_type_sets[formal->types]));
    }
}

void check_output_types(Inference *v) {
    for (uint32_t i = 0; i < v->node->outputs.count; i++) {
        const SchemaFormal *formal = formal_at(v->schema->outputs, i);
        const Type *type = output_type(v, i);
        if (!formal || type_set_has(&onnx_type_sets[formal->types], type))
            continue;
        type_conflict(
            v, MSG_TYPE_MISMATCH_OUTPUT,
            (Facts){.found = bare_type_text(text_arena(v), type),
                    .expected = type_set_text(text_arena(v), &onnx_type_sets[formal->types]),
                    .name = formal->name});
        yield_type(v, i, &unknown_type);
    }
}
