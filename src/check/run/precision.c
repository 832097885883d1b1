// The first values of a model that float16 cannot hold, from their ranges on the sample.
#include "check/onnx/onnx.h"
#include "check/run/run.h"

// From the first a value rounds to infinity, and below the second to 0. Below the third it keeps
// fewer than four bits.
static const double OVERFLOWS = 65520, VANISHES = 0x1p-25, FADES = 0x1p-21;
enum { MOST_FINDINGS = 10, MOST_KEPT = 8, MOST_STEPS = 4 };

typedef struct {
    RunExport *run;
    const Graph *graph;
    Map ranges; // By the value's name.
    Map places; // Of the findings so far.
} RangeCheck;

// All zeros for a value that fits.
static ValueRange range_of(const RangeCheck *check, const Value *value) {
    const ValueRange *range = value ? map_get(&check->ranges, str_from(value->name)) : NULL;
    return range ? *range : (ValueRange){0};
}

static bool overflows(ValueRange range) { return range.largest >= OVERFLOWS; }
static bool fades(ValueRange range) { return range.name && range.largest < FADES; }
static bool loses_elements(ValueRange range) { return range.name && range.smallest < VANISHES; }

// May be NULL.
static const Value *first_where(const RangeCheck *check, Values values,
                                bool (*is_out)(ValueRange)) {
    for (uint32_t i = 0; i < values.count; i++)
        if (is_out(range_of(check, values.items[i])))
            return values.items[i];
    return NULL;
}

static bool is_type(const Node *node, const char *types) {
    return is_one_of(str_from(node->onnx->op->type), types);
}

static bool is_given(const Value *value) {
    return !value->node || is_type(value->node, "Constant");
}

// The node, and those after it up to where the values fit again.
static const char *nodes_to_keep(const RangeCheck *check, const Node *first,
                                 bool (*is_out)(ValueRange)) {
    Arena *arena = check->run->arena;
    Nodes nodes = check->graph->nodes;
    bool *is_kept = arena_array(arena, bool, nodes.count);
    Strings names = {0};
    for (uint32_t i = first->id; i < nodes.count; i++) {
        const Node *node = nodes.items[i];
        is_kept[i] = node == first;
        for (uint32_t j = 0; j < node->inputs.count; j++) {
            const Value *input = node->inputs.items[j];
            is_kept[i] |=
                input && input->node && is_kept[input->node->id] && is_out(range_of(check, input));
        }
        if (is_kept[i] && node->name)
            vec_push(arena, &names, quote_name(arena, node->name));
    }
    return join(arena, names, MOST_KEPT);
}

// A layer that the model repeats is reported once.
static void report(RangeCheck *check, const Node *node, MessageId message, double size,
                   bool (*is_out)(ValueRange)) {
    RunExport *run = check->run;
    const Frame *line = node->stack.count ? node->stack.items : &(Frame){"", node->id};
    const char *place = format(run->arena, "%d %s:%u", (int)message, line->file, line->line);
    if (!map_add(run->arena, &check->places, str_from(place)) ||
        check->places.count > MOST_FINDINGS)
        return;
    Facts facts = {.op = node->onnx->op->type,
                   .value = format(run->arena, "%.3g", size),
                   .names = nodes_to_keep(check, node, is_out)};
    Finding *finding = add_finding(&run->verdict->findings, message, facts);
    finding->graph = check->graph;
    finding->node = node;
}

static void check_given_values(RangeCheck *check, const Node *node) {
    for (uint32_t i = 0; i < node->inputs.count; i++) {
        const Value *value = node->inputs.items[i];
        ValueRange range = range_of(check, value);
        if (!range.name || !is_given(value))
            continue;
        bool is_input = !value->node && !initializer_of(value);
        if (overflows(range))
            report(check, node,
                   is_input ? MSG_FLOAT16_RANGE_INPUT_OVERFLOWS
                            : MSG_FLOAT16_RANGE_CONSTANT_OVERFLOWS,
                   range.largest, overflows);
        else if (!is_input && range.count == 1 && loses_elements(range))
            report(check, node, MSG_FLOAT16_RANGE_CONSTANT_VANISHES, range.largest, loses_elements);
    }
}

// Most tensors have a few elements near 0, which matters only to a node that divides by them.
// Returns the first value on the way there that loses some, or NULL.
static const Value *lost_divisor(const RangeCheck *check, const Node *node) {
    if (!is_type(node, "Div Log Reciprocal"))
        return NULL;
    const Value *value = node_input(node, is_type(node, "Div"));
    if (value && value->node && is_type(value->node, "Sqrt"))
        value = node_input(value->node, 0);
    if (!loses_elements(range_of(check, value)))
        return NULL;
    for (int step = 0; step < MOST_STEPS && value->node; step++) {
        const Value *earlier = first_where(check, value->node->inputs, loses_elements);
        if (!earlier)
            break;
        value = earlier;
    }
    return is_given(value) ? NULL : value;
}

static void check_node_ranges(RangeCheck *check, const Node *node) {
    check_given_values(check, node);
    const Value *large = first_where(check, node->outputs, overflows);
    if (large && !first_where(check, node->inputs, overflows))
        report(check, node, MSG_FLOAT16_RANGE_OVERFLOWS, range_of(check, large).largest, overflows);
    // What a sum or a difference leaves near 0 is rounding, and 0 serves as well.
    const Value *small =
        is_type(node, "Conv Div Exp Gemm MatMul Mul Pow ReduceProd ReduceSumSquare")
            ? first_where(check, node->outputs, fades)
            : NULL;
    if (small && !first_where(check, node->inputs, fades))
        report(check, node, MSG_FLOAT16_RANGE_VANISHES, range_of(check, small).largest, fades);
    const Value *divisor = lost_divisor(check, node);
    if (divisor && !fades(range_of(check, divisor)))
        report(check, divisor->node, MSG_FLOAT16_RANGE_DIVISOR_VANISHES,
               range_of(check, divisor).smallest, loses_elements);
}

void check_precision(RunExport *run) {
    const Verification *seen = run->export->verification;
    if (!seen || !seen->ranges.is_asked || has_unfinished_repeat(run->export, REPEAT_PRECISION))
        return;
    RangeCheck check = {run, saved_graph(run)};
    if (seen->ranges.skipped || !check.graph) {
        const char *cause = seen->ranges.skipped ? brief_error(run->arena, seen->ranges.skipped)
                                                 : phrases[PHRASE_FILE_CHANGED];
        add_at_call(run, MSG_INCOMPLETE_ANALYSIS_RANGES_NOT_MEASURED, (Facts){.exception = cause});
        return;
    }
    for (uint32_t i = 0; i < seen->ranges.values.count; i++) {
        ValueRange *range = &seen->ranges.values.items[i];
        map_put(run->arena, &check.ranges, str_from(range->name), range);
    }
    Nodes nodes = check.graph->body->nodes;
    for (uint32_t i = 0; i < nodes.count; i++)
        if (!is_type(nodes.items[i], "Constant"))
            check_node_ranges(&check, nodes.items[i]);
    if (check.places.count > MOST_FINDINGS)
        add_at_call(run, MSG_INCOMPLETE_ANALYSIS_RANGES_CUT_SHORT,
                    (Facts){.limit = number_text(run->arena, MOST_FINDINGS),
                            .found = number_text(run->arena, (int64_t)check.places.count)});
}
