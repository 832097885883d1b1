// What tracing froze: its warnings, without those about values that never change.
#include "check/log/log.h"
#include "reconcile/reconcile.h"

// NULL if it is not known which value of the sample that is.
static const Object *sample_at(const RunExport *w, const Attempt *attempt, int64_t index) {
    const Leaves *inputs = &w->call.inputs;
    bool lines_up = inputs->is_known && inputs->ports.count == attempt->sample_count;
    return lines_up && !attempt->changes.count && index >= 0 && index < attempt->sample_count
               ? inputs->ports.items[index].value
               : NULL;
}

// Whoever passes a Python number expects Python to read it.
static bool holds_data(const RunExport *w, const Attempt *attempt, Sizes inputs) {
    for (uint32_t i = 0; i < inputs.count; i++) {
        const Object *value = sample_at(w, attempt, inputs.items[i]);
        if (inputs.items[i] < attempt->sample_count && (!value || value->kind == OBJECT_TENSOR))
            return true;
    }
    return false;
}

static bool may_size_by_values(const char *op) {
    Str name = str_after_last(str_from(op), ':');
    bool is_foreign = !starts_with(op, "prim::") && !starts_with(op, "aten::");
    return is_foreign ||
           is_one_of(name, "nonzero nonzero_numpy argwhere where masked_select index unique "
                           "_unique _unique2 unique_dim unique_consecutive bincount one_hot "
                           "repeat_interleave item ScalarImplicit IntImplicit max min sum "
                           "_pack_padded_sequence PythonOp CallFunction CallMethod If Loop");
}

static bool is_dynamic_axis(const RunExport *w, const Object *tensor, int64_t axis) {
    int64_t rank = tensor->type ? tensor->type->sizes.count : 0;
    for (uint32_t i = 0; i < w->call.dynamic_axes.count; i++) {
        AxisRequest request = w->call.dynamic_axes.items[i];
        if (request.tensor == tensor && (!rank || (request.axis % rank - axis % rank) % rank == 0))
            return true;
    }
    return false;
}

static bool size_may_vary(const RunExport *w, const Attempt *attempt, const SizeOrigin *size) {
    bool follows_sample = false;
    for (uint32_t i = 0; i < size->inputs.count; i++)
        follows_sample |= size->inputs.items[i] < attempt->sample_count;
    if (!follows_sample)
        return false;
    for (uint32_t i = 0; i < size->operators.count; i++)
        if (may_size_by_values(size->operators.items[i]))
            return true;
    if (!given_option(&w->call, "dynamic_axes"))
        return false;
    const Object *input =
        size->operators.count ? NULL : sample_at(w, attempt, size->inputs.items[0]);
    return !input || !size->has_axis || is_dynamic_axis(w, input, size->axis);
}

static bool may_vary(const RunExport *w, const Attempt *attempt, const Conversion *conversion) {
    for (uint32_t i = 0; i < conversion->sizes.count; i++)
        if (size_may_vary(w, attempt, &conversion->sizes.items[i]))
            return true;
    return !conversion->has_origin || holds_data(w, attempt, conversion->inputs);
}

bool converts_only_constants(const RunExport *w, const Attempt *attempt, Stack line) {
    bool converts = false;
    for (uint32_t i = 0; i < attempt->conversions.count; i++) {
        const Conversion *conversion = &attempt->conversions.items[i];
        if (!share_user_line(w->verdict, conversion->stack, line))
            continue;
        if (may_vary(w, attempt, conversion))
            return false;
        converts = true;
    }
    return converts;
}

typedef struct {
    const Attempt *attempt;
    Stack stack;
} WarningOrigin;

// The other warnings are about the call or the graph, which are at hand.
static bool is_new_hazard(RunExport *w, Finding *finding, const void *context) {
    const WarningOrigin *origin = context;
    finding->stack =
        user_frame(w->verdict->project, origin->stack) ? origin->stack : w->export->stack;
    if (rule_of(finding) != RULE_FROZEN_VALUE || !is_hazard(finding))
        return false;
    const Finding *earlier = earlier_on_line(w, RULE_FROZEN_VALUE, finding->stack);
    bool is_of_whole_tensor = finding->message == MSG_FROZEN_VALUE_TRACED_ARRAY;
    return (!earlier || finding_level(earlier) < finding_level(finding)) &&
           (is_of_whole_tensor || !converts_only_constants(w, origin->attempt, finding->stack));
}

void weigh_warnings(RunExport *w, const Attempt *attempt) {
    for (uint32_t i = 0; i < attempt->warnings.count; i++) {
        uint32_t own = count_findings(w->verdict);
        explain_log(w->verdict, attempt->warnings.items[i].log, w->export->setup, own);
        keep_findings(w, own, is_new_hazard,
                      &(WarningOrigin){attempt, attempt->warnings.items[i].stack});
    }
    for (uint32_t i = 0; i < attempt->conversions.count; i++) {
        const Conversion *it = &attempt->conversions.items[i];
        if (equals(it->method, "__index__") && may_vary(w, attempt, it) &&
            !earlier_on_line(w, RULE_FROZEN_VALUE, it->stack))
            add_at_call(w, MSG_FROZEN_VALUE_WATCHED_RANGE, (Facts){0})->stack = it->stack;
    }
}
