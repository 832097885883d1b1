// Shapes as plain values. A size is a number, SIZE_UNKNOWN or a symbol.
#pragma once

#include "ir/onnx.h"

// A tensor with more axes is treated as one of unknown rank.
enum { MOST_AXES = 12, RANK_UNKNOWN = -1 };

typedef struct {
    int rank;
    int64_t sizes[MOST_AXES];
} Shape;

#define SHAPE(...)                                                                                 \
    ((Shape){(int)(sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t)), {__VA_ARGS__}})
#define SCALAR_SHAPE ((Shape){0})
#define UNKNOWN_SHAPE ((Shape){RANK_UNKNOWN})

static inline bool is_fixed(int64_t size) { return size >= 0; }
static inline bool has_rank(const Shape *shape) { return shape->rank != RANK_UNKNOWN; }
static inline bool sizes_conflict(int64_t a, int64_t b) {
    return is_fixed(a) && is_fixed(b) && a != b;
}
// The more telling of two sizes that are equal.
static inline int64_t better_size(int64_t a, int64_t b) {
    return is_fixed(b) || a == SIZE_UNKNOWN ? b : a;
}

// These give SIZE_UNKNOWN for what they cannot tell, and on overflow.
int64_t size_sum(int64_t a, int64_t b);
int64_t size_product(int64_t a, int64_t b);
int64_t size_quotient(int64_t a, int64_t b);
// `change` may be negative.
int64_t size_changed(int64_t size, int64_t change);
// A negative axis counts from the end.
int64_t size_at(const Shape *shape, int axis);
// Of the axes from `first` up to `end`.
int64_t product_of_sizes(const Shape *shape, int first, int end);
int64_t element_count(const Shape *shape);

Shape shape_of_type(const Type *type);
// With every size unknown.
Shape shape_of_rank(int64_t rank);
// The axes from `first` up to `end`, as far as it has them.
Shape shape_part(const Shape *shape, int first, int end);
void push_size(Shape *shape, int64_t size);
void push_sizes(Shape *shape, Shape more);
Shape with_axis_inserted(const Shape *shape, int axis, int64_t size);
Shape with_axis_removed(const Shape *shape, int axis);
