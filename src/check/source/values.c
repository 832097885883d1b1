// frozen-value, data-dependent-code and fixed-axis: a tensor's value or size gets into Python.
#include "check/source/source.h"

static bool is_from_data(const Term *term) {
    return (term->kind == TERM_TENSOR || is_number(term)) && term->origin >= FROM_MAYBE_INPUT;
}

Facts axis_facts(Machine *m, const Axis *axis) {
    return (Facts){.axis = format(m->arena, "%lld", (long long)axis->index), .name = axis->input};
}

// torch._check may settle what capture could not otherwise know.
static void refuse_capture(Machine *m, MessageId message, const Term *value) {
    Suspect *refusal = suspect(m, message, (Facts){0}, NULL);
    if (value->origin == FROM_MAYBE_INPUT)
        refusal->finding.condition = phrases[PHRASE_MAY_DEPEND_ON_DATA];
    else if (value->kind != TERM_TENSOR && project_mentions(m, "torch._check"))
        refusal->finding.condition = phrases[PHRASE_CHECK_MAY_SETTLE];
}

static Term *leave_trace(Machine *m, Leaving how, const Term *source, Term *result) {
    static const MessageId frozen[] = {[LEAVE_AS_NUMBER] = MSG_FROZEN_VALUE_TRACED_NUMBER,
                                       [LEAVE_AS_LENGTH] = MSG_FROZEN_VALUE_TRACED_LENGTH,
                                       [LEAVE_AS_LIST] = MSG_FROZEN_VALUE_TRACED_NUMBER,
                                       [LEAVE_AS_ARRAY] = MSG_FROZEN_VALUE_TRACED_ARRAY,
                                       [LEAVE_AS_TENSOR] = MSG_FROZEN_VALUE_REBUILT_TENSOR};
    const Term *sized = source; // torch.tensor([h, w])
    for (uint32_t i = 0; is_sequence(source) && i < source->items.count && !sized->axis; i++)
        sized = source->items.items[i];
    Origin origin = unknown_from(m, source)->origin;
    bool is_data = (origin == FROM_INPUT || origin == FROM_MAYBE_INPUT) &&
                   (source->kind == TERM_TENSOR || is_sequence(source));
    if (origin <= FROM_SAMPLE)
        return depend(m, result, source);
    depend(m, result, NULL)->origin = FROM_SAMPLE;
    if (is_data || sized->axis)
        suspect(m, sized->axis ? MSG_FROZEN_VALUE_DYNAMIC_SIZE : frozen[how],
                sized->axis ? axis_facts(m, sized->axis) : (Facts){0}, result);
    return result;
}

static Term *leave_program(Machine *m, Leaving how, const Term *source, Term *result) {
    bool is_int_of_size = source->axis && source->kind == TERM_INT && result->kind == TERM_INT;
    // The functions of `math` keep a size symbolic.
    if (is_int_of_size && how <= LEAVE_AS_LENGTH && !str_starts_with(m->node->text, STR("math.")))
        suspect(m, MSG_FIXED_AXIS_PYTHON_INT, axis_facts(m, source->axis), NULL);
    if (how == LEAVE_AS_ARRAY && source->origin >= FROM_MAYBE_INPUT)
        suspect(m, MSG_DATA_DEPENDENT_CODE_NUMPY, (Facts){0}, NULL)->finding.condition =
            phrases[PHRASE_STRICT_CAPTURE_OF_NUMPY];
    depend(m, result, source);
    // Only what came from a tensor's value is known to be beyond capture.
    if (is_number(result) && is_vague(source) && result->origin > FROM_SIZE)
        result->origin = FROM_SIZE;
    return result;
}

Term *on_leaving(Machine *m, Leaving how, const Term *source, Term *result) {
    Capture capture = capture_of(m);
    result->flow = NULL;
    if (capture == CAPTURE_SCRIPT || capture == CAPTURE_NONE) {
        result->axis = source->axis;
        return depend(m, result, source);
    }
    result->axis = NULL;
    result->origin = FROM_CONSTANT;
    return (capture == CAPTURE_TRACE ? leave_trace : leave_program)(m, how, source, result);
}

static bool is_check_or_log(const PyNode *statement) {
    const PyNode *call = statement->kind == PY_EXPRESSION ? statement->operand : NULL;
    return statement->kind == PY_RAISE || statement->kind == PY_ASSERT ||
           statement->kind == PY_PASS ||
           (py_is(call, PY_CALL) && is_one_of(str_after_last(call->call.callee->text, '.'),
                                              "print warn warning warning_once info debug error"));
}

// Whether the branch only validates or logs, so that the model is the same either way.
static bool only_validates(const PyNode *branch) {
    if (!py_is(branch, PY_IF))
        return py_is(branch, PY_ASSERT);
    bool is_harmless = !branch->branch.orelse;
    py_each(statement, branch->branch.body) {
        if (statement->kind == PY_RAISE)
            return true;
        is_harmless &= is_check_or_log(statement);
    }
    return is_harmless;
}

void on_test(Machine *m, const Term *test, const PyNode *branch) {
    Capture capture = capture_of(m);
    if (capture == CAPTURE_PROGRAM) {
        // Strict capture turns an assert into a check at run time.
        if (is_from_data(test) && !py_is(branch, PY_ASSERT))
            refuse_capture(m, MSG_DATA_DEPENDENT_CODE_BRANCH, test);
    } else if (capture == CAPTURE_TRACE && !only_validates(branch)) {
        if (is_from_data(test) && test->origin != FROM_WEIGHT)
            suspect(m, MSG_FROZEN_VALUE_TRACED_BRANCH, (Facts){0}, NULL);
        else if (test->axis && test->kind == TERM_BOOL)
            suspect(m, MSG_FROZEN_VALUE_DYNAMIC_BRANCH, axis_facts(m, test->axis), NULL);
        else if (test->origin == FROM_SAMPLE)
            depend(m, m->export->steering, test);
    }
}

void on_trip_count(Machine *m, const Term *count) {
    Capture capture = capture_of(m);
    if (capture == CAPTURE_PROGRAM && is_from_data(count))
        refuse_capture(m, MSG_DATA_DEPENDENT_CODE_INTEGER, count);
    else if (capture == CAPTURE_PROGRAM && count->axis)
        suspect(m, MSG_FIXED_AXIS_PYTHON_INT, axis_facts(m, count->axis), NULL);
    else if (capture == CAPTURE_TRACE && count->axis)
        suspect(m, MSG_FROZEN_VALUE_DYNAMIC_LOOP, axis_facts(m, count->axis), NULL);
    else if (capture == CAPTURE_TRACE && is_from_data(count) && count->origin != FROM_WEIGHT)
        suspect(m, MSG_FROZEN_VALUE_DATA_LOOP, (Facts){0}, NULL);
    else if (capture == CAPTURE_TRACE && count->origin == FROM_SAMPLE)
        depend(m, m->export->steering, count);
}

void check_slice_bound(Machine *m, const Term *bound) {
    Answer is_taken = has_trait(m->export->setting.target.release, TRAIT_DYNAMO_SLICES_BY_DATA);
    if (!bound || !is_from_data(bound) || bound->origin == FROM_MAYBE_INPUT ||
        is_taken == ANSWER_YES)
        return;
    refuse_capture(m, MSG_DATA_DEPENDENT_CODE_INTEGER, bound);
    if (is_taken == ANSWER_UNKNOWN)
        vec_last(m->export->suspects).finding.condition = phrases[PHRASE_MAY_SLICE_BY_DATA];
}
