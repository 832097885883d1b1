// Reshape, whose element counts are compared with the symbols that both sides share struck out.
#include "check/onnx/infer/infer.h"

// An element count: a number, times some sizes that are not known.
typedef struct {
    int64_t number;
    Shape others;
} Count;

static Count count_of(const Shape *shape, int skipped_axis) {
    Count count = {1, SCALAR_SHAPE};
    for (int axis = 0; axis < shape->rank; axis++)
        if (axis != skipped_axis && is_fixed(shape->sizes[axis]))
            count.number = size_product(count.number, shape->sizes[axis]);
        else if (axis != skipped_axis)
            push_size(&count.others, shape->sizes[axis]);
    return count;
}

static void strike_shared(Count *a, Count *b) {
    for (int i = a->others.rank; i-- > 0;)
        for (int j = 0; j < b->others.rank; j++)
            if (is_symbol(a->others.sizes[i]) && a->others.sizes[i] == b->others.sizes[j]) {
                a->others = with_axis_removed(&a->others, i);
                b->others = with_axis_removed(&b->others, j);
                break;
            }
}

static bool can_be_equal(const Count *a, const Count *b) {
    if (a->others.rank && b->others.rank)
        return true;
    if (!a->others.rank && !b->others.rank)
        return a->number == b->number;
    const Count *open = a->others.rank ? a : b;
    const Count *closed = a->others.rank ? b : a;
    return open->number ? closed->number % open->number == 0 : closed->number == 0;
}

static void refuse_target(Inference *v, const Shape *target, int wildcard) {
    Arena *arena = text_arena(v);
    Buf text = {.arena = arena};
    for (int axis = 0; axis < target->rank; axis++) {
        buf_separate(&text, ",");
        buf_puts(&text, axis == wildcard
                            ? "-1"
                            : size_text(arena, target->sizes[axis], v->walk->symbol_names));
    }
    conflict(
        v, MSG_SHAPE_MISMATCH_RESHAPE,
        (Facts){.operand = operand_text(v, 0), .expected = format(arena, "[%s]", buf_text(&text))});
}

static void balance(Inference *v, const Shape *source, Shape *target, int wildcard) {
    Count from = count_of(source, -1);
    Count to = count_of(target, wildcard);
    strike_shared(&from, &to);
    if (!is_fixed(from.number) || !is_fixed(to.number))
        return;
    if (wildcard < 0) {
        if (is_run(v) && !can_be_equal(&from, &to))
            refuse_target(v, target, wildcard);
    } else if (!from.others.rank && to.number && from.number % to.number) {
        if (is_run(v) || !to.others.rank)
            refuse_target(v, target, wildcard);
    } else if (!to.others.rank && to.number) {
        if (!from.others.rank)
            target->sizes[wildcard] = from.number / to.number;
        else if (from.others.rank == 1 && from.number == to.number)
            target->sizes[wildcard] = from.others.sizes[0];
    }
}

// A 0 copies the input's size, and one -1 takes what is left.
static Shape read_target(Inference *v, const Shape *source, const Contents *written,
                         int *wildcard) {
    Shape target = shape_of_rank(written->count);
    Numbers numbers = {written->integers, target.rank};
    for (int axis = 0; axis < target.rank; axis++) {
        int64_t number = numbers.items[axis];
        bool copies = number == 0 && !attribute_int(v, "allowzero", 0);
        if (written->sizes && written->sizes[axis])
            target.sizes[axis] = written->sizes[axis];
        else if (number == -1 && *wildcard < 0)
            *wildcard = axis;
        else if (number < 0)
            refuse_argument(v, "shape", numbers, phrases[PHRASE_ONE_INFERRED_SIZE]);
        else if (copies && has_rank(source) && axis >= source->rank)
            refuse_argument(v, "shape", numbers, phrases[PHRASE_NO_ZEROS_PAST_RANK]);
        else
            target.sizes[axis] = copies ? size_at(source, axis) : number;
    }
    return target;
}

void infer_reshape(Inference *v) {
    Shape source = input_shape(v, 0);
    const Contents *written = input_contents(v, 1);
    if (is_run(v))
        expect_rank(v, 1, 1);
    if (!written || !written->integers) {
        // Before this version, inference in onnx takes no rank from the length of the list.
        enum { RANK_FROM_LENGTH = 14 };
        bool has_length = is_run(v) || v->schema->since >= RANK_FROM_LENGTH;
        yield_shape(v, 0, has_length ? input_as_shape(v, 1) : UNKNOWN_SHAPE);
        return;
    }
    int wildcard = -1;
    Shape target = read_target(v, &source, written, &wildcard);
    if (has_rank(&source) && has_rank(&target))
        balance(v, &source, &target, wildcard);
    yield_shape(v, 0, target);
}
