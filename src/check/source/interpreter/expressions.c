#include "check/source/interpreter/interpreter.h"

static Term *evaluate_number(Machine *m, const PyNode *node) {
    int64_t integer;
    if (py_int_value(node, &integer))
        return new_int(m, integer);
    Term *term = new_term(m, TERM_FLOAT);
    term->is_known = py_real_value(node, &term->real);
    return term->is_known ? term : new_unknown(m);
}

static Term *evaluate_sequence(Machine *m, const PyNode *node) {
    Term *sequence = new_term(m, node->kind == PY_TUPLE ? TERM_TUPLE : TERM_LIST);
    Path path = m->path;
    py_each(item, node->sequence.items) {
        bool is_spread = item->kind == PY_STARRED;
        Term *value = evaluate_node(m, is_spread ? item->operand : item);
        m->path.exits_taken = 0; // Filling a display is not a change that could be skipped.
        (is_spread ? extend_items : append_item)(m, sequence, value);
        m->path = path;
        if (node->kind == PY_LIST)
            on_store(m, sequence, value);
    }
    sequence->is_open |=
        node->kind == PY_SET && sequence->items.count > 1 && !string_of(sequence->items.items[0]);
    return sequence;
}

static Term *evaluate_dict(Machine *m, const PyNode *node) {
    Term *dict = depend(m, new_term(m, TERM_DICT), NULL);
    Path path = m->path;
    py_each(item, node->sequence.items) {
        Term *key = item->kind == PY_PAIR ? evaluate_node(m, item->pair.key) : NULL;
        Term *value = evaluate_node(m, key ? item->pair.value : item->operand);
        m->path.exits_taken = 0;
        if (key)
            put_entry(m, dict, key, value);
        else
            update_entries(m, dict, value);
        m->path = path;
    }
    return dict;
}

bool is_run_time_test(const Machine *m, const Term *test) {
    if (test->goes_both_ways)
        return true;
    return capture_of(m) == CAPTURE_SCRIPT && (test->origin >= FROM_WEIGHT || test->axis);
}

// An unknown value whose truth is nonetheless known, as that of `unknown and False`.
static Term *with_truth(Machine *m, const Term *term, Answer truth) {
    Term *result = unknown_from(m, term);
    result->is_known = true;
    result->integer = truth == ANSWER_YES;
    return result;
}

static Term *evaluate_logic(Machine *m, const PyNode *node, const PyNode *branch) {
    Answer decisive = answer(node->op == PY_OR);
    Term *left = evaluate_test(m, node->binary.left, branch);
    if (truth_of(left) == decisive)
        return left;
    bool is_open = truth_of(left) == ANSWER_UNKNOWN;
    Fork fork = is_open ? fork_begin(m, is_run_time_test(m, left)) : (Fork){0};
    if (is_open && left->is_version)
        raise_guard(m, GUARD_VERSION);
    Term *right = branch ? evaluate_test(m, node->binary.right, branch)
                         : evaluate_node(m, node->binary.right);
    if (!is_open)
        return right;
    fork_switch(m, &fork, EXIT_NEXT);
    fork_end(m, &fork, EXIT_NEXT);
    if (branch && truth_of(right) == decisive)
        return with_truth(m, left, decisive);
    if (!branch)
        return merge(m, node->op == PY_OR ? without_none(left) : left, right, fork.both_count);
    Term *result = depend(m, unknown_from(m, left), right);
    result->axis = left->axis ? left->axis : right->axis;
    return result;
}

static bool is_logic(const PyNode *node) {
    return node->kind == PY_BINARY && (node->op == PY_AND || node->op == PY_OR);
}

Term *evaluate_test(Machine *m, const PyNode *test, const PyNode *branch) {
    const PyNode *outer = m->node;
    Term *value;
    m->depth++;
    if (is_too_deep(m)) {
        value = new_unknown(m);
    } else if (is_logic(test)) {
        value = evaluate_logic(m, test, branch);
    } else if (test->kind == PY_UNARY && test->op == PY_NOT) {
        value = apply_unary(m, PY_NOT, evaluate_test(m, test->operand, branch));
    } else {
        value = evaluate_node(m, test);
        m->node = test;
        on_test(m, value, branch);
    }
    m->depth--;
    m->node = outer;
    return on_decision(m, test, value);
}

static Term *evaluate_attribute(Machine *m, const PyNode *node) {
    Term *owner = evaluate_node(m, node->attribute.value);
    Term *attribute = get_attribute(m, owner, node->attribute.name);
    if (owner->kind == TERM_EXTERNAL || owner->kind == TERM_TENSOR)
        on_library_name(m, node, attribute);
    return attribute;
}

static Term *evaluate_conditional(Machine *m, const PyNode *node) {
    Term *test = evaluate_test(m, node->branch.test, node);
    bool is_run_time = is_run_time_test(m, test);
    if (truth_of(test) != ANSWER_UNKNOWN && !is_run_time)
        return evaluate_node(m, truth_of(test) == ANSWER_YES ? node->branch.body
                                                             : node->branch.orelse);
    Guard guard = m->path.guard;
    raise_guard(m, test->is_version ? GUARD_VERSION : GUARD_NONE);
    Fork fork = fork_begin(m, is_run_time);
    Term *first = evaluate_node(m, node->branch.body);
    fork_switch(m, &fork, EXIT_NEXT);
    Term *second = evaluate_node(m, node->branch.orelse);
    fork_end(m, &fork, EXIT_NEXT);
    m->path.guard = guard;
    Term *result = is_run_time ? on_join(m, first, second) : merge(m, first, second, false);
    result->is_version |= test->is_version && result != first && result != second;
    return result;
}

static Term *evaluate_comparisons(Machine *m, const PyNode *node) {
    Term *left = evaluate_node(m, node->compare.left), *result = NULL;
    py_each(step, node->compare.comparisons) {
        Term *right = evaluate_node(m, step->operand);
        Term *holds = apply_comparison(m, step->op, left, right);
        if (!result || truth_of(result) == ANSWER_YES || truth_of(holds) == ANSWER_NO)
            result = holds;
        if (truth_of(result) == ANSWER_NO)
            break;
        left = right;
    }
    return result ? result : left;
}

static Term *evaluate_operation(Machine *m, const PyNode *node) {
    if (is_logic(node))
        return evaluate_logic(m, node, NULL);
    if (node->kind == PY_UNARY)
        return apply_unary(m, node->op,
                           node->op == PY_NOT ? evaluate_test(m, node->operand, NULL)
                                              : evaluate_node(m, node->operand));
    Term *left = evaluate_node(m, node->binary.left);
    return apply_binary(m, node->op, left, evaluate_node(m, node->binary.right));
}

static Term *evaluate_walrus(Machine *m, const PyNode *node) {
    Term *value = evaluate_node(m, node->assign.value);
    assign(m, node->assign.targets, value);
    return value;
}

static Term *evaluate_subscript(Machine *m, const PyNode *node) {
    Term *module = module_of_variables(m, node->subscript.value);
    if (!module)
        return read_subscript(m, evaluate_node(m, node->subscript.value), node->subscript.index);
    const char *name = string_of(evaluate_node(m, node->subscript.index));
    Term *found = name ? module_attribute(m, module, str_from(name)) : NULL;
    return found ? found : may_be_own(new_unknown(m));
}

static Term *evaluate_kind(Machine *m, const PyNode *node) {
    switch (node->kind) {
    case PY_NAME:
        return read_name(m, node->text);
    case PY_NUMBER:
        return evaluate_number(m, node);
    case PY_STRING:
        return new_string(m, node->text.size < LONGEST_STRING
                                 ? str_copy(m->arena, py_string_value(m->arena, node))
                                 : NULL);
    case PY_FSTRING:
        return evaluate_fstring(m, node);
    case PY_TRUE:
    case PY_FALSE:
        return new_answer(m, answer(node->kind == PY_TRUE));
    case PY_NONE:
        return new_term(m, TERM_NONE);
    case PY_TUPLE:
    case PY_LIST:
    case PY_SET:
        return evaluate_sequence(m, node);
    case PY_DICT:
        return evaluate_dict(m, node);
    case PY_GENERATOR:
    case PY_LIST_COMP:
    case PY_SET_COMP:
    case PY_DICT_COMP:
        return evaluate_comprehension(m, node);
    case PY_ATTRIBUTE:
        return evaluate_attribute(m, node);
    case PY_SUBSCRIPT:
        return evaluate_subscript(m, node);
    case PY_CALL:
        return evaluate_call(m, node);
    case PY_UNARY:
    case PY_BINARY:
        return evaluate_operation(m, node);
    case PY_COMPARE:
        return evaluate_comparisons(m, node);
    case PY_CONDITIONAL:
        return evaluate_conditional(m, node);
    case PY_WALRUS:
        return evaluate_walrus(m, node);
    case PY_LAMBDA:
        return define_function(m, node);
    case PY_STARRED:
    case PY_AWAIT:
    case PY_YIELD:
    case PY_YIELD_FROM: {
        Term *value = node->operand ? evaluate_node(m, node->operand) : new_term(m, TERM_NONE);
        yield_value(m, value, node->kind == PY_YIELD_FROM);
        return unknown_from(m, value);
    }
    default:
        return new_unknown(m);
    }
}

Term *evaluate_node(Machine *m, const PyNode *node) {
    if (is_too_deep(m))
        return with_gap(new_unknown(m), m->cut);
    const PyNode *outer = m->node;
    m->node = node;
    m->depth++;
    m->steps++;
    count_branched_steps(m);
    Term *value = evaluate_kind(m, node);
    m->depth--;
    m->node = outer;
    return value;
}
