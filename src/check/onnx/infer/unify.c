#include "check/onnx/infer/infer.h"

static const Type shapeless[] = {
#define X(id, ...) {.kind = TYPE_TENSOR, .dtype = DTYPE_##id},
    DTYPES(X)
#undef X
};

const Type *tensor_of(Arena *arena, DType dtype, const Shape *shape) {
    if (!has_rank(shape))
        return &shapeless[dtype];
    Type *type = new_tensor_type(arena, dtype, true);
    type->sizes.count = type->sizes.capacity = (uint32_t)shape->rank;
    type->sizes.items = arena_array(arena, int64_t, type->sizes.count);
    for (int axis = 0; axis < shape->rank; axis++)
        type->sizes.items[axis] = shape->sizes[axis];
    return type;
}

const Type *holder_of(Arena *arena, TypeKind kind, const Type *element) {
    // No operator takes deeper ones, and a chain of faulty nodes must not build them without end.
    enum { MOST_NESTED = 3 };
    const Type *inner = element;
    for (int depth = 0; depth < MOST_NESTED && inner->elements.count; depth++)
        inner = vec_last(inner->elements);
    Type *type = arena_new(arena, Type);
    type->kind = kind;
    vec_push(arena, &type->elements, inner->elements.count ? &unknown_type : element);
    return type;
}

const Type *element_of(const Type *type) {
    return type->kind == TYPE_LIST || type->kind == TYPE_OPTIONAL ? type->elements.items[0]
                                                                  : &unknown_type;
}

static bool is_holder(const Type *type) {
    return type->kind == TYPE_LIST || type->kind == TYPE_OPTIONAL;
}

static bool is_dense(const Type *type) { return type->kind == TYPE_TENSOR && !type->is_sparse; }

const Type *without_shapes(Arena *arena, const Type *type) {
    if (is_holder(type))
        return holder_of(arena, type->kind, without_shapes(arena, element_of(type)));
    return is_dense(type) ? &shapeless[type->dtype] : type;
}

Clash clash_between(const Type *a, const Type *b) {
    if (a == b || a->kind == TYPE_UNKNOWN || b->kind == TYPE_UNKNOWN)
        return CLASH_NONE;
    if (a->kind != b->kind || (a->dtype && b->dtype && a->dtype != b->dtype))
        return CLASH_TYPE;
    Clash worst = CLASH_NONE;
    for (uint32_t i = 0; i < a->elements.count; i++) {
        Clash clash = clash_between(a->elements.items[i], b->elements.items[i]);
        worst = clash > worst ? clash : worst;
    }
    if (!a->has_rank || !b->has_rank)
        return worst;
    if (a->sizes.count != b->sizes.count)
        return CLASH_SHAPE;
    for (uint32_t axis = 0; axis < a->sizes.count; axis++)
        if (sizes_conflict(a->sizes.items[axis], b->sizes.items[axis]))
            return CLASH_SHAPE;
    return CLASH_NONE;
}

const Type *merged_type(Arena *arena, const Type *a, const Type *b) {
    if (a->kind == TYPE_UNKNOWN)
        return b;
    if (a == b || b->kind == TYPE_UNKNOWN)
        return a;
    if (is_holder(a))
        return holder_of(arena, a->kind, merged_type(arena, element_of(a), element_of(b)));
    if (!is_dense(a) || !is_dense(b))
        return b;
    Shape shape = shape_of_type(a->has_rank ? a : b);
    bool is_as_a = a->dtype && (a->has_rank || !b->has_rank);
    for (int axis = 0; axis < shape.rank && a->has_rank; axis++) {
        shape.sizes[axis] = better_size(shape.sizes[axis], type_size(b, axis));
        is_as_a &= shape.sizes[axis] == a->sizes.items[axis];
    }
    return is_as_a ? a : tensor_of(arena, a->dtype ? a->dtype : b->dtype, &shape);
}

const Type *either_type(Arena *arena, const Type *a, const Type *b) {
    if (a->kind == TYPE_UNKNOWN || b->kind == TYPE_UNKNOWN)
        return without_shapes(arena, a->kind == TYPE_UNKNOWN ? b : a);
    if (is_holder(a))
        return holder_of(arena, a->kind, either_type(arena, element_of(a), element_of(b)));
    if (a == b || !is_dense(a))
        return a;
    Shape shape = shape_of_type(a);
    if (!b->has_rank || a->sizes.count != b->sizes.count)
        shape = UNKNOWN_SHAPE;
    for (int axis = 0; axis < shape.rank; axis++)
        if (shape.sizes[axis] != b->sizes.items[axis])
            shape.sizes[axis] = SIZE_UNKNOWN;
    return tensor_of(arena, a->dtype ? a->dtype : b->dtype, &shape);
}
