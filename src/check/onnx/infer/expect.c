// The conditions that rules put on shapes, and the reports of their conflicts.
#include "check/onnx/infer/infer.h"

enum { STEPS_FOR_A_MESSAGE = 64 };

static void report(Inference *v, Mark mark, MessageId message, Facts facts) {
    OnnxCheck *check = v->walk->check;
    uint8_t *marks = &check->marks[v->node->id];
    if (!(*marks & (mark | MARK_BROKEN | MARK_MISTYPED)) && !has_too_many_faults(check)) {
        facts.op = v->schema ? schema_text(check->arena, v->schema) : NULL;
        bool is_conditional = is_run(v) && v->walk->may_not_run;
        flag_if(check,
                is_conditional && !v->leniency ? phrases[PHRASE_SUBGRAPH_MAY_RUN] : v->leniency,
                node_subject(check, v->node), message, facts);
    }
    if (*marks & mark) // In a function that is called again. Wording the facts was costly.
        spend_steps(v->walk, STEPS_FOR_A_MESSAGE);
    *marks |= mark;
}

void conflict(Inference *v, MessageId message, Facts facts) {
    v->has_conflict = true;
    report(v, MARK_MISSHAPEN, message, facts);
}

void type_conflict(Inference *v, MessageId message, Facts facts) {
    report(v, MARK_MISTYPED, message, facts);
}

const char *operand_text(const Inference *v, uint32_t index) {
    const Value *value = node_input(v->node, index);
    Arena *arena = text_arena(v);
    return format(arena, "%s (%s)", quote_name(arena, value ? value->name : ""),
                  type_text(arena, input_type(v, index), v->walk->symbol_names));
}

Shape expect_rank_between(Inference *v, uint32_t index, int least, int most) {
    Shape shape = input_shape(v, index);
    if (!has_rank(&shape) || (shape.rank >= least && shape.rank <= most))
        return shape;
    const char *pattern = least == most ? "%d" : most == MOST_AXES ? "%d or more" : "%d to %d";
    conflict(v, MSG_SHAPE_MISMATCH_RANK,
             (Facts){.operand = operand_text(v, index),
                     .expected = format(text_arena(v), pattern, least, most)});
    return UNKNOWN_SHAPE;
}

Shape expect_rank(Inference *v, uint32_t index, int rank) {
    return rank == RANK_UNKNOWN ? input_shape(v, index) : expect_rank_between(v, index, rank, rank);
}

void expect_size(Inference *v, uint32_t index, int axis, int64_t size) {
    Shape shape = input_shape(v, index);
    if (sizes_conflict(size_at(&shape, axis), size))
        conflict(v, MSG_SHAPE_MISMATCH_SIZE,
                 (Facts){.operand = operand_text(v, index),
                         .index = number_text(text_arena(v), axis < 0 ? axis + shape.rank : axis),
                         .expected = number_text(text_arena(v), size)});
}

void expect_shape(Inference *v, uint32_t index, Shape shape) {
    expect_rank(v, index, shape.rank);
    for (int axis = 0; axis < shape.rank; axis++)
        expect_size(v, index, axis, shape.sizes[axis]);
}

void expect_one_element(Inference *v, uint32_t index) {
    Shape shape = input_shape(v, index);
    for (int axis = 0; axis < shape.rank; axis++)
        expect_size(v, index, axis, 1);
}

int64_t expect_equal(Inference *v, uint32_t first, int64_t a, uint32_t second, int64_t b) {
    if (sizes_conflict(a, b))
        conflict(v, MSG_SHAPE_MISMATCH_SIZES_DIFFER,
                 (Facts){.operand = operand_text(v, first),
                         .other = operand_text(v, second),
                         .found = number_text(text_arena(v), a),
                         .expected = number_text(text_arena(v), b)});
    return better_size(a, b);
}

void prefer_equal(Inference *v, uint32_t first, int64_t a, uint32_t second, int64_t b) {
    v->leniency = phrases[PHRASE_MAY_GO_UNNOTICED];
    expect_equal(v, first, a, second, b);
    v->leniency = NULL;
}

int64_t expect_multiple(Inference *v, uint32_t index, int64_t size, int64_t factor) {
    if (is_fixed(size) && factor > 0 && size % factor)
        conflict(v, MSG_SHAPE_MISMATCH_INDIVISIBLE,
                 (Facts){.operand = operand_text(v, index),
                         .found = number_text(text_arena(v), size),
                         .expected = number_text(text_arena(v), factor)});
    return size_quotient(size, factor);
}

int expect_axis(Inference *v, int64_t axis, int rank) {
    if (rank == RANK_UNKNOWN || rank > MOST_AXES)
        return 0;
    if (axis >= -rank && axis < rank)
        return (int)(axis < 0 ? axis + rank : axis);
    conflict(v, MSG_SHAPE_MISMATCH_AXIS,
             (Facts){.found = number_text(text_arena(v), axis),
                     .expected = number_text(text_arena(v), rank)});
    return 0;
}

uint32_t expect_distinct_axes(Inference *v, const char *name, Numbers axes, int rank) {
    uint32_t chosen = 0;
    for (int i = 0; i < axes.count && rank != RANK_UNKNOWN && rank <= MOST_AXES; i++) {
        uint32_t bit = 1U << expect_axis(v, axes.items[i], rank);
        if (chosen & bit && !v->has_conflict)
            refuse_argument(v, name, axes, phrases[PHRASE_NO_REPEATS]);
        if (v->has_conflict)
            break;
        chosen |= bit;
    }
    return chosen;
}

void expect_length(Inference *v, const char *name, int64_t found, int64_t expected) {
    if (sizes_conflict(found, expected))
        conflict(v, MSG_SHAPE_MISMATCH_LENGTH,
                 (Facts){.name = name,
                         .found = format_count(text_arena(v), (size_t)found, "value"),
                         .expected = number_text(text_arena(v), expected)});
}

void refuse_argument(Inference *v, const char *name, Numbers found, const char *expected) {
    Arena *arena = text_arena(v);
    conflict(
        v, MSG_SHAPE_MISMATCH_ARGUMENT,
        (Facts){.name = name,
                .found = found.count == 1
                             ? number_text(arena, found.items[0])
                             : numbers_text(arena, (Int64s){found.items, (uint32_t)found.count}),
                .expected = expected});
}

static bool have_one_name(const InferenceWalk *walk, int64_t a, int64_t b) {
    Strings names = walk->symbol_names;
    return is_symbol(a) && is_symbol(b) && symbol_number(a) < names.count &&
           symbol_number(b) < names.count &&
           names.items[symbol_number(a)] == names.items[symbol_number(b)];
}

static int64_t broadcast_size(const InferenceWalk *walk, int64_t a, int64_t b) {
    if (a == 1 || b == 1)
        return a == 1 ? b : a;
    if (is_fixed(a) || is_fixed(b))
        return is_fixed(a) ? a : b;
    return a == b || have_one_name(walk, a, b) ? a : SIZE_UNKNOWN;
}

Shape expect_broadcast(Inference *v, uint32_t first, Shape a, uint32_t second, Shape b) {
    if (!has_rank(&a) || !has_rank(&b))
        return UNKNOWN_SHAPE;
    Shape result = {a.rank > b.rank ? a.rank : b.rank};
    for (int back = 1; back <= result.rank; back++) {
        int64_t left = back <= a.rank ? a.sizes[a.rank - back] : 1;
        int64_t right = back <= b.rank ? b.sizes[b.rank - back] : 1;
        if (left != 1 && right != 1 && sizes_conflict(left, right))
            conflict(v, MSG_SHAPE_MISMATCH_BROADCAST,
                     (Facts){.operand = operand_text(v, first),
                             .other = operand_text(v, second),
                             .found = number_text(text_arena(v), left),
                             .expected = number_text(text_arena(v), right)});
        result.sizes[result.rank - back] = broadcast_size(v->walk, left, right);
    }
    return result;
}
