// Layers that the model does not register, what it updates in place, and autograd Functions.
#include "check/source/source.h"

#include <ctype.h>

static void mark_listed(Machine *m, Term *layer, void *is_listed) {
    (void)m;
    layer->is_listed = is_listed;
}

void find_listed_layers(Machine *m) {
    walk_modules(m, m->export->model, true, mark_listed, m);
    walk_modules(m, m->export->model, false, mark_listed, NULL);
}

static bool traces_weights(const Callable *callable) {
    for (size_t i = 0; i < callable->trace_count; i++)
        if (operator_is(callable->traces[i].op, OPERATOR_HAS_WEIGHTS))
            return true;
    return false;
}

// A recurrent layer is named after its operator: LSTM runs aten::lstm, and RNN aten::rnn_tanh.
static bool is_named_for_weights(Arena *arena, const char *layer) {
    Buf op = {.arena = arena};
    buf_puts(&op, "aten::");
    for (const char *at = str_after_last(str_from(layer), '.').data; *at; at++)
        buf_putc(&op, (char)tolower((unsigned char)*at));
    return operator_is(buf_text(&op), OPERATOR_HAS_WEIGHTS) ||
           operator_is(format(arena, "%s_tanh", buf_text(&op)), OPERATOR_HAS_WEIGHTS);
}

// A layer that makes tensors of its own takes their `dtype`, and one with an `affine` switch makes
// weights only if that is on. Where its parameters were not measured, its operators tell.
static Answer has_weights(Arena *arena, const Term *layer) {
    const Callable *callable = find_callable(layer->text);
    if (!callable && !starts_with(layer->text, "torch.nn."))
        return ANSWER_NO;
    if (!callable)
        return is_named_for_weights(arena, layer->text) ? ANSWER_YES : ANSWER_UNKNOWN;
    const CallForm *form = callable->forms;
    if (!form->takes && traces_weights(callable))
        return ANSWER_YES;
    if (form->gives == GIVES_OTHER)
        return ANSWER_UNKNOWN;
    if (!form->takes || !is_one_of(STR("dtype"), form->takes))
        return ANSWER_NO;
    if (!strstr(form->takes, "affine"))
        return ANSWER_YES;
    Invocation call = {callable, &unknown_args, layer->args};
    const Term *affine = python_argument(call, form, "affine");
    affine = affine ? affine : python_argument(call, form, "elementwise_affine");
    return affine ? truth_of(affine) : ANSWER_UNKNOWN;
}

// A weight fixes the size that it multiplies, and attention's reshaping fixes a size of 1.
static void check_dynamic_sizes(Machine *m, const Term *layer, const Term *input) {
    const char *name = str_after_last(str_from(layer->text), '.').data;
    bool is_attention = starts_with(name, "Transformer") || equals(name, "MultiheadAttention");
    for (uint32_t i = 0; i < input->items.count; i++) {
        const Term *size = input->items.items[i];
        if (!size->axis)
            continue;
        Facts facts = axis_facts(m, size->axis);
        facts.type = name;
        facts.size = "1";
        if (equals(name, "Linear") && input->has_rank && i + 1 == input->items.count)
            suspect(m, MSG_FIXED_AXIS_BY_WEIGHT, facts, NULL);
        else if (is_attention && capture_of(m) == CAPTURE_PROGRAM && size->is_known &&
                 size->integer == 1)
            suspect(m, MSG_FIXED_AXIS_SIZE_ONE, facts, NULL)->when.at = size->axis->tensor->made;
    }
}

// The tracer takes the weight of a layer in a plain list for a constant, and refuses a constant
// that needs gradients.
static void check_listed_layer(Machine *m, const Term *layer) {
    Answer is_weighted = has_weights(m->arena, layer);
    if (is_weighted == ANSWER_NO)
        return;
    Facts facts = {
        .type = str_after_last(str_from(layer->text), '.').data,
        .line = format(m->arena, "%u", site_of(layer->made.source, layer->made.node->text).line)};
    Suspect *listed = suspect(m, MSG_UNCAPTURABLE_CODE_LISTED_LAYER, facts, NULL);
    if (project_mentions(m, "requires_grad") || project_mentions(m, "add_module") ||
        project_mentions(m, "setattr"))
        listed->finding.condition = phrases[PHRASE_LAYER_MAY_BE_REGISTERED];
    else if (is_weighted == ANSWER_UNKNOWN)
        listed->finding.condition = phrases[PHRASE_LAYER_MAY_LACK_WEIGHTS];
}

void on_layer_call(Machine *m, const Term *layer, const Args *args, const Term *result) {
    if (!m->export || !layer->text)
        return;
    if (term_is(positional(args, 0), TERM_TENSOR))
        check_dynamic_sizes(m, layer, positional(args, 0));
    record_invocation(m, lower_recurrent_layer(m, layer, args), result);
    if (capture_of(m) == CAPTURE_TRACE && layer->is_listed && layer->args)
        check_listed_layer(m, layer);
}

void on_buffer_update(Machine *m) {
    if (!m->export || is_unsure(m))
        return;
    const PyNode *node = m->node;
    while (node->kind == PY_CALL || node->kind == PY_SUBSCRIPT || node->kind == PY_ASSIGN ||
           node->kind == PY_AUGMENTED)
        node = node->kind == PY_CALL && node->call.callee->kind == PY_ATTRIBUTE
                   ? node->call.callee->attribute.value
                   : node->children[0];
    suspect(m, MSG_DROPPED_UPDATE_PROGRAM_STATE, (Facts){.name = quote(m->arena, node->text)},
            NULL);
}

// The TorchScript exporter does not carry a write back from a view, which matters if the tensor
// behind it is read afterwards.
void on_write(Machine *m, const Term *tensor) {
    Term *base = tensor->kind == TERM_TENSOR ? tensor->inner : NULL;
    bool is_torchscript = capture_of(m) == CAPTURE_TRACE || capture_of(m) == CAPTURE_SCRIPT;
    if (!base || base->is_buffer || !is_torchscript || is_unsure(m))
        return;
    Term *loss = depend(m, new_unknown(m), NULL);
    update_in_place(m, base, loss);
    Facts facts = {.name = phrases[PHRASE_VIEWED_TENSOR]};
    suspect(m, MSG_DROPPED_UPDATE_VIEW, facts, loss)->needs_sure_use = true;
}

static Term *run_function_body(Machine *m, Term *class, const Args *args) {
    Args *all = arena_new(m->arena, Args);
    *all = (Args){.has_star = args->has_star, .unplaced = args->unplaced};
    if (!class_member(class, NULL, STR("setup_context")))
        add_arg(m, all, NULL,
                new_term(m, TERM_ARRAY)); // The context, whose attributes are its own.
    for (uint32_t i = 0; i < args->list.count; i++)
        vec_push(m->arena, &all->list, args->list.items[i]);
    return call_term(m, get_attribute(m, class, STR("forward")), all);
}

// A `symbolic` hides the body. Without one, newer releases translate the body, and older ones
// refuse. Scripting leaves a call into Python, which the newer ones cannot take apart.
Term *on_function_apply(Machine *m, Term *class, const Args *args) {
    Capture capture = capture_of(m);
    if (capture != CAPTURE_TRACE && capture != CAPTURE_SCRIPT)
        return run_function_body(m, class, args);
    const SourceExport *export = m->export;
    Target target = export->setting.target;
    bool has_symbolic = class_member(class, NULL, STR("symbolic"));
    bool can_inline = !probe_fails(MSG_AUTOGRAD_FUNCTION_NEEDS_SYMBOLIC, target);
    if (!has_symbolic && can_inline && !export->keeps_functions && capture == CAPTURE_TRACE)
        return run_function_body(m, class, args);
    Path outer = m->path;
    m->path.is_hidden = true;
    const Term *hidden = run_function_body(m, class, args);
    m->path = outer;
    Term *result =
        depend_on_args(m, hidden->kind == TERM_TENSOR ? new_tensor(m) : new_unknown(m), args);
    result->is_computed = result->kind == TERM_UNKNOWN;
    Facts facts = {.name = str_copy(m->arena, class->made.node->class_.name)};
    bool is_refused = !has_symbolic && !export->skips_operators &&
                      registers_symbolic(m, "prim::PythonOp") == ANSWER_NO;
    if (capture == CAPTURE_SCRIPT && can_inline && !export->keeps_functions)
        suspect(m, MSG_AUTOGRAD_FUNCTION_SCRIPTED, facts, result);
    else if (hidden->kind == TERM_TUPLE &&
             probe_fails(MSG_TUPLE_NOT_FORWARDED_FUNCTION_RESULT, target))
        suspect(m, MSG_TUPLE_NOT_FORWARDED_FUNCTION_RESULT, facts, result);
    else if (is_refused)
        suspect(m,
                can_inline ? MSG_AUTOGRAD_FUNCTION_NOT_INLINED : MSG_AUTOGRAD_FUNCTION_NO_SYMBOLIC,
                facts, result)
            ->when.is_unsure |= class->is_altered;
    // The older ones forgive an operator whose result the symbolic does not use.
    return has_symbolic && !can_inline ? loosen(result) : result;
}
