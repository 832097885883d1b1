#include "check/source/interpreter/interpreter.h"

static void unpack(Machine *m, const PyNode *targets, Term *value);

static Term *unpack_alternative(Machine *m, Term *value, const void *targets) {
    unpack(m, targets, value);
    return NULL;
}

static void unpack(Machine *m, const PyNode *targets, Term *value) {
    if (value->kind == TERM_CHOICE) {
        for_each_alternative(m, value, unpack_alternative, targets);
        return;
    }
    bool is_shape = is_sequence(value) && value->is_open && term_is(value->inner, TERM_TENSOR);
    Term *items = is_sequence(value) || value->kind == TERM_DICT ? iterate(m, value) : NULL;
    uint32_t count = py_count(targets), at = 0;
    bool is_exact = items && !items->is_open && items->items.count + 1 >= count;
    py_each(target, targets) {
        if (target->kind == PY_STARRED) {
            Term *rest = new_term(m, TERM_LIST);
            for (uint32_t i = count; is_exact && i <= items->items.count; i++)
                vec_push(m->arena, &rest->items, items->items.items[at++]);
            assign(m, target->operand, is_exact ? rest : unknown_from(m, value));
            is_shape = false;
        } else if (is_exact && at < items->items.count) {
            assign(m, target, items->items.items[at++]);
        } else if (is_shape) {
            assign(m, target, tensor_size(m, value->inner, at++));
        } else if (value->kind == TERM_TENSOR) {
            assign(m, target, depend(m, new_tensor(m), value));
        } else {
            assign(m, target, items ? any_item(m, items) : part_of(m, value));
        }
    }
}

static void assign_item(Machine *m, const PyNode *target, Term *value) {
    Term *module = module_of_variables(m, target->subscript.value);
    const char *name = module ? string_of(evaluate_node(m, target->subscript.index)) : NULL;
    if (name)
        table_set(m, module->members, str_from(name), value);
    else
        write_subscript(m, evaluate_node(m, target->subscript.value), target->subscript.index,
                        value);
}

void assign(Machine *m, const PyNode *target, Term *value) {
    if (target->kind == PY_NAME)
        write_name(m, target->text, on_assignment(m, target, value));
    else if (target->kind == PY_ATTRIBUTE)
        assign_attribute(m, evaluate_node(m, target->attribute.value), target->attribute.name,
                         value);
    else if (target->kind == PY_SUBSCRIPT)
        assign_item(m, target, value);
    else if (target->kind == PY_TUPLE || target->kind == PY_LIST)
        unpack(m, target->sequence.items, value);
}

// In `model = library.load_weights(model)` the model stays the same.
static Term *settle_handed_back(const PyNode *node, Term *value) {
    const PyNode *first =
        py_is(node->assign.value, PY_CALL) ? node->assign.value->call.arguments : NULL;
    bool is_handed_back = term_is(value, TERM_CHOICE) && value->is_exposed && first &&
                          str_equals(first->text, node->assign.targets->text);
    return is_handed_back ? value->inner : value;
}

static void run_assignment(Machine *m, const PyNode *node) {
    Term *value = node->assign.value ? evaluate_node(m, node->assign.value) : NULL;
    value = settle_handed_back(node, value);
    py_each(target, value ? node->assign.targets : NULL) assign(m, target, value);
}

static void run_update(Machine *m, const PyNode *node) {
    Term *old = evaluate_node(m, node->assign.targets);
    Term *operand = evaluate_node(m, node->assign.value);
    if (old->kind == TERM_INSTANCE && old->content) {
        extend_items(m, old->content, operand);
    } else if (old->kind == TERM_LIST && node->op == PY_ADD) {
        extend_items(m, old, operand);
        on_store(m, old, any_item(m, iterate(m, operand)));
    } else if (old->kind == TERM_DICT) {
        update_entries(m, old, operand);
    } else {
        if (old->is_buffer)
            on_buffer_update(m);
        on_write(m, old);
        assign(m, node->assign.targets, apply_binary(m, node->op, old, operand));
    }
}

static void delete_item(Machine *m, Term *owner) {
    call_unknown(m, owner->kind == TERM_INSTANCE && owner->content ? owner->content : owner,
                 &(Args){0});
}

static void run_delete(Machine *m, const PyNode *node) {
    py_each(target, node->sequence.items) {
        if (target->kind == PY_SUBSCRIPT)
            delete_item(m, evaluate_node(m, target->subscript.value));
        else if (target->kind == PY_ATTRIBUTE)
            assign(m, target, NULL);
        else
            assign(m, target, new_unknown(m));
    }
}

static Exit run_return(Machine *m, const PyNode *node) {
    Term *value = node->operand ? evaluate_node(m, node->operand) : new_term(m, TERM_NONE);
    // What the other paths go on to add to the function's own container is not in this result.
    uint32_t start = m->frame->scope->born;
    if (m->export && is_container(value) && value->born > start && m->path.arm_start > start)
        value = copy_term(m, value);
    m->frame->has_unsure_return |= m->path.is_unsure || m->path.is_branched;
    bool both_count = m->path.is_scripted && !m->frame->has_unsure_return;
    both_count |= is_replaying(m) && !is_unsure(m);
    m->frame->result =
        both_count ? on_join(m, m->frame->result, value) : merge(m, m->frame->result, value, false);
    m->frame->returned = here(m);
    return EXIT_RETURN;
}

// A version test that one arm leaves by also guards all that follows it.
static Exit run_if(Machine *m, const PyNode *node) {
    Term *test = evaluate_test(m, node->branch.test, node);
    bool is_run_time = is_run_time_test(m, test);
    if (truth_of(test) != ANSWER_UNKNOWN && !is_run_time)
        return run_block(m, truth_of(test) == ANSWER_YES ? node->branch.body : node->branch.orelse);
    Guard guard = m->path.guard;
    raise_guard(m, test->is_version ? GUARD_VERSION : GUARD_NONE);
    Fork fork = fork_begin(m, is_run_time);
    Exit first = run_block(m, node->branch.body);
    fork_switch(m, &fork, first);
    Exit second = run_block(m, node->branch.orelse);
    Exit exit = fork_end(m, &fork, second);

    if (first == second)
        m->path.guard = guard;
    return exit;
}

// Runs one of the handlers from `arm` on, or none.
static Exit run_one_of(Machine *m, const PyNode *arm) {
    Fork fork = fork_begin(m, false);
    if (arm->handler.name.size)
        write_name(m, arm->handler.name, new_unknown(m));
    fork_switch(m, &fork, run_block(m, arm->handler.body));
    Exit rest = EXIT_RAISE;
    m->depth++;
    if (arm->next && !is_too_deep(m))
        rest = run_one_of(m, arm->next);
    m->depth--;
    return fork_end(m, &fork, rest);
}

// Whether an AttributeError or an ImportError surely gets past the handler's types.
static bool is_other_exception(const PyNode *type) {
    if (py_is(type, PY_TUPLE)) {
        py_each(item, type->sequence.items) if (!py_is(item, PY_NAME) ||
                                                !is_other_exception(item)) return false;
        return true;
    }
    return py_is(type, PY_NAME) &&
           is_one_of(type->text, "AssertionError EOFError FileNotFoundError IndexError IOError "
                                 "KeyboardInterrupt KeyError MemoryError NotImplementedError "
                                 "OSError RuntimeError TypeError ValueError");
}

static bool ends_in_raise(const PyNode *block) {
    while (block && block->next)
        block = block->next;
    return py_is(block, PY_RAISE);
}

static Guard guard_of_handlers(const PyNode *handlers) {
    py_each(arm, handlers) if (!is_other_exception(arm->handler.type) &&
                               !ends_in_raise(arm->handler.body)) return GUARD_HANDLED;
    return GUARD_NARROW;
}

static Exit run_try(Machine *m, const PyNode *node) {
    Exit exit;
    if (node->try_.handlers && !is_never_handled(m, node)) {
        Guard guard = m->path.guard;
        raise_guard(m, guard_of_handlers(node->try_.handlers));
        Fork fork = fork_begin(m, false);
        m->path.is_branched = fork.outer.is_branched;
        exit = run_block(m, node->try_.body);
        fork_switch(m, &fork, exit == EXIT_NEXT ? run_block(m, node->try_.orelse) : exit);
        raise_guard(m, GUARD_HANDLED); // A handler may be the way for another release.
        exit = fork_end(m, &fork, run_one_of(m, node->try_.handlers));
        m->path.guard = guard;
    } else {
        exit = run_block(m, node->try_.body);
        exit = exit == EXIT_NEXT ? run_block(m, node->try_.orelse) : exit;
    }
    Exit last = run_block(m, node->try_.finally);
    return last == EXIT_NEXT ? exit : last;
}

static Guard guard_of_context(const PyNode *manager) {
    const PyNode *callee = py_is(manager, PY_CALL) ? manager->call.callee : manager;
    Str name = str_after_last(callee->text, '.');
    if (str_starts_with(name, STR("assertRaises")) || is_one_of(name, "raises assert_raises"))
        return GUARD_EXPECTED;
    return str_equals(name, STR("suppress")) ? GUARD_HANDLED : GUARD_NONE;
}

static Exit run_with(Machine *m, const PyNode *node) {
    Guard guard = m->path.guard;
    py_each(item, node->with.items) {
        Term *manager = evaluate_node(m, item->pair.key);
        Term *enter =
            manager->kind == TERM_INSTANCE ? look_up_attribute(m, manager, STR("__enter__")) : NULL;
        if (enter)
            call_term(m, enter, &(Args){0});
        m->has_surgery |= is_vague(manager) && (str_contains(item->pair.key->text, STR("patch")) ||
                                                str_contains(item->pair.key->text, STR("Patch")));
        raise_guard(m, guard_of_context(item->pair.key));
        if (item->pair.value)
            assign(m, item->pair.value, unknown_from(m, manager));
    }
    Exit exit = run_block(m, node->with.body);
    bool is_caught = exit == EXIT_RAISE && m->path.guard != guard;
    m->path.guard = guard;
    return is_caught ? EXIT_NEXT : exit;
}

static bool forget_name(const PyNode *node, void *machine) {
    if (node->kind == PY_NAME)
        write_name(machine, node->text, new_unknown(machine));
    return node->kind != PY_ATTRIBUTE && node->kind != PY_CALL;
}

// Literals, dotted names, `_` and their alternatives are decided.
static Answer matches(Machine *m, const Term *subject, const PyNode *pattern) {
    if (pattern->kind == PY_BINARY && pattern->op == PY_BIT_OR) {
        Answer left = matches(m, subject, pattern->binary.left);
        Answer right = left == ANSWER_YES ? left : matches(m, subject, pattern->binary.right);
        return right == ANSWER_NO ? left : right;
    }
    if (py_is_name(pattern, "_"))
        return ANSWER_YES;
    bool is_value =
        pattern->kind == PY_ATTRIBUTE || (pattern->kind > PY_NAME && pattern->kind <= PY_NONE);
    return is_value ? are_equal(subject, evaluate_node(m, pattern)) : ANSWER_UNKNOWN;
}

static Exit run_cases(Machine *m, const Term *subject, const PyNode *arm) {
    Answer is_taken = ANSWER_NO;
    while (arm && (is_taken = matches(m, subject, arm->case_.pattern)) == ANSWER_NO)
        arm = arm->next;
    if (!arm || is_too_deep(m))
        return EXIT_NEXT;
    py_walk(arm->case_.pattern, forget_name, m);
    if (is_taken == ANSWER_YES && !arm->case_.guard)
        return run_block(m, arm->case_.body);
    Fork fork = fork_begin(m, false);
    fork_switch(m, &fork, run_block(m, arm->case_.body));
    m->depth++;
    Exit rest = run_cases(m, subject, arm->next);
    m->depth--;
    return fork_end(m, &fork, rest);
}

static bool ends_program(const Machine *m, const PyNode *expression) {
    if (!is_one_of(py_called_name(expression), "exit quit _exit"))
        return false;
    Str name = qualified_name(here(m).source, expression->call.callee);
    return is_one_of(name, "exit quit sys.exit os._exit");
}

static void run_definition(Machine *m, const PyNode *node) {
    if (node->kind == PY_CLASS)
        write_name(m, node->class_.name,
                   decorate(m, define_class(m, node), node->class_.decorators));
    else
        write_name(m, node->function.name,
                   decorate(m, define_function(m, node), node->function.decorators));
}

static void run_simple(Machine *m, const PyNode *node) {
    if (node->kind == PY_EXPRESSION && node->operand->kind != PY_STRING) {
        evaluate_node(m, node->operand);
    } else if (node->kind == PY_ASSIGN || node->kind == PY_ANNOTATED) {
        run_assignment(m, node);
    } else if (node->kind == PY_AUGMENTED) {
        run_update(m, node);
    } else if (node->kind == PY_DELETE) {
        run_delete(m, node);
    } else if (node->kind == PY_ASSERT) {
        raise_guard(m, evaluate_test(m, node->pair.key, node)->is_version ? GUARD_VERSION
                                                                          : GUARD_NONE);
    } else if (node->kind == PY_GLOBAL || node->kind == PY_NONLOCAL) {
        py_each(name, node->sequence.items) share_name(m, name->text, node->kind == PY_GLOBAL);
    } else if (node->kind == PY_IMPORT || node->kind == PY_IMPORT_FROM) {
        run_import(m, node);
        on_import(m, node);
    } else if (node->kind == PY_FUNCTION || node->kind == PY_CLASS) {
        run_definition(m, node);
    } else if (node->kind == PY_ERROR) { // It may have done anything.
        m->path.is_unsure = true;
        on_gap(m, new_gap(m, MSG_INCOMPLETE_ANALYSIS_SYNTAX_ERROR));
    }
}

static Exit run_statement(Machine *m, const PyNode *node) {
    switch (node->kind) {
    case PY_RETURN:
        return run_return(m, node);
    case PY_RAISE:
        return EXIT_RAISE;
    case PY_BREAK:
        return EXIT_BREAK;
    case PY_CONTINUE:
        return EXIT_CONTINUE;
    case PY_IF:
        return run_if(m, node);
    case PY_FOR:
        return run_for(m, node);
    case PY_WHILE:
        return run_while(m, node);
    case PY_TRY:
        return run_try(m, node);
    case PY_WITH:
        return run_with(m, node);
    case PY_MATCH:
        return run_cases(m, evaluate_node(m, node->match.subject), node->match.cases);
    default:
        run_simple(m, node);
        return node->kind == PY_EXPRESSION && ends_program(m, node->operand) ? EXIT_RAISE
                                                                             : EXIT_NEXT;
    }
}

Exit run_block(Machine *m, const PyNode *statements) {
    const PyNode *outer = m->node;
    Exit exit = EXIT_NEXT;
    for (const PyNode *node = statements; node && exit == EXIT_NEXT && !is_too_deep(m);
         node = node->next) {
        if (m->depth == m->frame->depth && m->frame->scope == m->frame->module->members)
            renew_budget(m);
        m->node = node;
        m->depth++;
        m->steps++;
        exit = m->frame->is_suspended ? EXIT_RETURN : run_statement(m, node);
        m->depth--;
    }
    m->node = outer;
    return exit;
}
