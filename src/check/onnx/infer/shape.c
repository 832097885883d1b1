#include "check/onnx/infer/infer.h"

int64_t size_sum(int64_t a, int64_t b) {
    if (a == 0)
        return b;
    return is_fixed(b) ? size_changed(a, b) : SIZE_UNKNOWN;
}

int64_t size_changed(int64_t size, int64_t change) {
    int64_t sum = 0;
    if (change == 0)
        return size;
    return is_fixed(size) && !__builtin_add_overflow(size, change, &sum) && sum >= 0 ? sum
                                                                                     : SIZE_UNKNOWN;
}

int64_t size_product(int64_t a, int64_t b) {
    int64_t product = 0;
    if (a == 1 || b == 0)
        return b;
    if (b == 1 || a == 0)
        return a;
    return is_fixed(a) && is_fixed(b) && !__builtin_mul_overflow(a, b, &product) ? product
                                                                                 : SIZE_UNKNOWN;
}

int64_t size_quotient(int64_t a, int64_t b) {
    if (b == 1)
        return a;
    return is_fixed(a) && b > 0 ? a / b : SIZE_UNKNOWN;
}

int64_t size_at(const Shape *shape, int axis) {
    int index = axis < 0 ? axis + shape->rank : axis;
    return index >= 0 && index < shape->rank ? shape->sizes[index] : SIZE_UNKNOWN;
}

int64_t product_of_sizes(const Shape *shape, int first, int end) {
    int64_t product = has_rank(shape) ? 1 : SIZE_UNKNOWN;
    for (int axis = first; axis < end; axis++)
        product = size_product(product, size_at(shape, axis));
    return product;
}

int64_t element_count(const Shape *shape) { return product_of_sizes(shape, 0, shape->rank); }

Shape shape_of_type(const Type *type) {
    if (type->kind != TYPE_TENSOR || !type->has_rank || type->sizes.count > MOST_AXES)
        return UNKNOWN_SHAPE;
    Shape shape = {(int)type->sizes.count};
    for (int axis = 0; axis < shape.rank; axis++)
        shape.sizes[axis] = type->sizes.items[axis];
    return shape;
}

Shape shape_of_rank(int64_t rank) {
    if (rank < 0 || rank > MOST_AXES)
        return UNKNOWN_SHAPE;
    Shape shape = {(int)rank};
    for (int axis = 0; axis < shape.rank; axis++)
        shape.sizes[axis] = SIZE_UNKNOWN;
    return shape;
}

Shape shape_part(const Shape *shape, int first, int end) {
    Shape part = has_rank(shape) ? SCALAR_SHAPE : UNKNOWN_SHAPE;
    for (int axis = first < 0 ? 0 : first; axis < end && axis < shape->rank; axis++)
        push_size(&part, shape->sizes[axis]);
    return part;
}

void push_size(Shape *shape, int64_t size) {
    if (shape->rank == MOST_AXES)
        shape->rank = RANK_UNKNOWN;
    if (has_rank(shape))
        shape->sizes[shape->rank++] = size;
}

void push_sizes(Shape *shape, Shape more) {
    if (!has_rank(&more))
        shape->rank = RANK_UNKNOWN;
    for (int axis = 0; axis < more.rank; axis++)
        push_size(shape, more.sizes[axis]);
}

Shape with_axis_inserted(const Shape *shape, int axis, int64_t size) {
    Shape result = shape_part(shape, 0, axis);
    push_size(&result, size);
    push_sizes(&result, shape_part(shape, axis, shape->rank));
    return result;
}

Shape with_axis_removed(const Shape *shape, int axis) {
    Shape result = shape_part(shape, 0, axis);
    push_sizes(&result, shape_part(shape, axis + 1, shape->rank));
    return result;
}
