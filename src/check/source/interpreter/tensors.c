// Tensors, and the calls that compute them.
#include "check/source/interpreter/interpreter.h"

Term *new_tensor(Machine *m) { return depend(m, new_term(m, TERM_TENSOR), NULL); }

static Term *of_sizes_only(Term *term) {
    if (term->flow)
        term->flow->stays_loose = true;
    return loosen(term);
}

// The exporters mostly fold a size, and then its tensor need not be computed.
Term *tensor_size(Machine *m, Term *tensor, int64_t axis) {
    int64_t at = axis < 0 && tensor->has_rank ? axis + tensor->items.count : axis;
    bool is_listed = at >= 0 && at < tensor->items.count;
    Term *size = is_listed ? copy_term(m, tensor->items.items[at]) : new_term(m, TERM_INT);
    size->flow = NULL;
    size->tensor_axis = NULL;
    for (uint32_t i = 0; i < tensor->items.count && !size->tensor_axis; i++)
        size->tensor_axis = tensor->items.items[i]->axis;
    if (size->origin < FROM_SIZE && tensor->origin > FROM_SAMPLE)
        size->origin = FROM_SIZE;
    else if (!size->is_known && size->origin == FROM_CONSTANT)
        size->origin = FROM_UNKNOWN;
    return of_sizes_only(
        depend(m, size, capture_of(m) == CAPTURE_PROGRAM ? NULL : &(Term){.flow = tensor->flow}));
}

static Term *tensor_shape(Machine *m, Term *tensor) {
    Term *shape = new_term(m, TERM_TUPLE);
    shape->is_open = !tensor->has_rank;
    shape->inner = tensor->has_rank ? NULL : tensor;
    for (uint32_t i = 0; i < (tensor->has_rank ? tensor->items.count : 1); i++)
        vec_push(m->arena, &shape->items,
                 tensor_size(m, tensor, tensor->has_rank ? (int64_t)i : -1));
    return shape;
}

static Term *tensor_rank(Machine *m, const Term *tensor) {
    Term *rank = new_int(m, tensor->items.count);
    rank->is_known = tensor->has_rank;
    rank->origin = tensor->has_rank ? FROM_CONSTANT : FROM_UNKNOWN;
    return rank;
}

static Term *element_count(Machine *m, Term *tensor) {
    Term *count = tensor_size(m, tensor, 0);
    for (uint32_t i = 1; i < tensor->items.count; i++)
        count = apply_binary(m, PY_MULTIPLY, count, tensor_size(m, tensor, i));
    count->is_known &= tensor->has_rank;
    return count;
}

// Of a tuple, each item is.
static Term *as_view_of(Term *result, Term *base) {
    if (result->kind == TERM_TENSOR)
        result->inner = base;
    for (uint32_t i = 0; result->kind == TERM_TUPLE && i < result->items.count; i++)
        as_view_of(result->items.items[i], base);
    return result;
}

Term *tensor_attribute(Machine *m, Term *tensor, Str name) {
    if (is_one_of(name, "shape"))
        return tensor_shape(m, tensor);
    if (is_one_of(name, "ndim"))
        return tensor_rank(m, tensor);
    if (is_one_of(name, "data"))
        return tensor;
    if (is_one_of(name, "T mT real imag"))
        return as_view_of(depend(m, new_tensor(m), tensor), tensor);
    return is_one_of(name,
                     "dtype device layout is_cuda requires_grad is_sparse is_nested grad grad_fn")
               ? new_unknown(m)
               : NULL;
}

// What was computed from it before keeps the old flow.
void update_in_place(Machine *m, Term *tensor, const Term *update) {
    if (!m->export ||
        (tensor->kind != TERM_TENSOR && tensor->kind != TERM_UNKNOWN && tensor->kind != TERM_ARRAY))
        return;
    if (tensor->is_buffer)
        on_buffer_update(m);
    const Term old = {.flow = tensor->flow};
    tensor->flow = NULL;
    depend(m, tensor, &old);
    // In a locked run, a loop or a branch that is followed has surely run.
    if (is_replaying(m) ? is_branched(m) : is_conditional(m, tensor->born) || m->path.exits_taken)
        depend_on_either(m, tensor, update, NULL);
    else
        depend(m, tensor, update);
}

static Term *some_tensors(Machine *m, const Term *source) {
    Term *result = depend(m, new_unknown(m), source);
    result->is_computed = true;
    return result;
}

static Term *result_of(Machine *m, const CallForm *form, Term *tensor) {
    if (form->gives == GIVES_TENSOR)
        return tensor;
    if (form->gives == GIVES_OTHER)
        return some_tensors(m, tensor);
    Term *tuple = new_term(m, TERM_TUPLE);
    for (uint32_t i = 0; i < (form->gives == GIVES_TUPLE ? form->results : 1); i++)
        vec_push(m->arena, &tuple->items, depend(m, new_tensor(m), tensor));
    tuple->is_record = form->gives == GIVES_TUPLE;
    tuple->is_open = tuple->is_filled = form->gives == GIVES_TENSORS;
    return tuple;
}

// NULL if the forms that fit the call disagree about what it gives.
static const CallForm *common_form(Invocation call) {
    const CallForm *common = NULL;
    bool is_any = !count_fitting_forms(call);
    for (size_t i = 0; i < call.callable->form_count; i++) {
        const CallForm *form = &call.callable->forms[i];
        if (!is_any && !form_fits(call, form))
            continue;
        if (common && (common->gives != form->gives || common->results != form->results))
            return NULL;
        common = form;
    }
    return common;
}

// These take only the sizes or the type of some tensor.
static bool reads_no_data(const char *name) {
    return ends_with(name, "_like") || ends_with(name, "_as") || starts_with(name, "new_") ||
           equals(name, "to");
}

static Term *compute(Machine *m, const char *name, const Args *args) {
    Term *tensor = new_tensor(m);
    if (!reads_no_data(name))
        return depend_on_args(m, tensor, args);
    Term *shapes = of_sizes_only(depend_on_args(m, new_unknown(m), args));
    shapes->origin = shapes->origin > FROM_SIZE ? FROM_SIZE : shapes->origin;
    bool keeps_data = ends_with(name, "_as") || equals(name, "to");
    return depend(m, depend(m, tensor, shapes), keeps_data ? positional(args, 0) : NULL);
}

static Term *give_result(Machine *m, Invocation call, Term *tensor) {
    const CallForm *form = keyword(call.args, "as_tuple") ? NULL : common_form(call);
    if (is_one_of(str_after_last(str_from(call.callable->name), '.'), "equal allclose is_nonzero"))
        return tensor; // A bool, which a branch needs the data for just the same.
    if (form && form->gives == GIVES_OTHER && form->op && !form->takes)
        return unknown_from(m, &(Term){.origin = FROM_UNKNOWN}); // is_floating_point and the like
    const Term *wants_indices =
        keyword(call.settings ? call.settings : call.args, "return_indices");
    bool may_add_indices = wants_indices && truth_of(wants_indices) != ANSWER_NO;
    return form && !may_add_indices ? result_of(m, form, tensor) : some_tensors(m, tensor);
}

bool is_in_place(const char *name) { return ends_with(name, "_") && !ends_with(name, "__"); }

// The in-place form of a view, such as squeeze_, gives its tensor the shape of that view.
static bool reshapes_in_place(Arena *arena, const char *method) {
    const char *plain = format(arena, "aten::%s", str_copy(arena, registry_name(str_from(method))));
    return operator_is(plain, OPERATOR_VIEW) || starts_with(method, "resize");
}

// Source does not show the strides, by which a conversion or a reshape may give a copy or the very
// tensor. The exporter follows a write to a slice.
static bool gives_view(Arena *arena, const char *method) {
    return operator_is(format(arena, "aten::%s", method), OPERATOR_VIEW) &&
           !is_one_of(str_from(method), "to contiguous pin_memory resolve_conj resolve_neg "
                                        "reshape reshape_as flatten ravel select");
}

Term *call_operation(Machine *m, const char *name, const Args *args, const Args *settings) {
    const char *last = str_after_last(str_from(name), '.').data;
    Invocation call = {find_callable(name), args, settings};
    bool is_factory =
        is_one_of(str_from(name), "torch.tensor torch.as_tensor torch.from_numpy torch.Tensor "
                                  "torch.FloatTensor torch.LongTensor");
    if (!call.callable && !is_factory)
        return NULL;
    Term *first = positional(args, 0);
    if (equals(last, "equal") && term_is(first, TERM_TENSOR) && first == positional(args, 1) &&
        capture_of(m) == CAPTURE_TRACE)
        return new_answer(m, ANSWER_YES);
    Term *tensor = compute(m, last, args);
    if (is_factory && first && first->kind != TERM_ARRAY)
        tensor = on_leaving(m, LEAVE_AS_TENSOR, first, new_tensor(m));
    infer_shape(m, tensor, last, call);
    if (is_factory)
        return tensor;
    if (!first || !is_in_place(last)) {
        Term *result = give_result(m, call, tensor);
        if (first && gives_view(m->arena, last))
            as_view_of(result, first);
        on_operation(m, call, result);
        return result;
    }
    on_operation(m, call, tensor);
    update_in_place(m, first, tensor);
    if (reshapes_in_place(m->arena, last)) {
        first->has_rank = false;
        first->items = (Terms){0};
    } else {
        on_write(m, first);
    }
    return first;
}

static Term *describe_tensor(Machine *m, Term *tensor, Str name, const Args *args) {
    Term *axis = argument_of(args, 0, "dim");
    if (is_one_of(name, "size"))
        return axis ? tensor_size(m, tensor, is_known_int(axis) ? axis->integer : INT32_MAX)
                    : tensor_shape(m, tensor);
    if (is_one_of(name, "dim ndimension"))
        return tensor_rank(m, tensor);
    if (is_one_of(name, "numel nelement"))
        return element_count(m, tensor);
    if (is_one_of(name, "item"))
        return on_leaving(m, LEAVE_AS_NUMBER, tensor, new_term(m, TERM_FLOAT));
    if (is_one_of(name, "tolist"))
        return on_leaving(m, LEAVE_AS_LIST, tensor, new_unknown(m));
    return is_one_of(name, "numpy") ? on_leaving(m, LEAVE_AS_ARRAY, tensor, new_term(m, TERM_ARRAY))
                                    : NULL;
}

Term *call_tensor_method(Machine *m, Term *tensor, const char *name, const Args *args) {
    Term *result = describe_tensor(m, tensor, str_from(name), args);
    if (result)
        return result;
    if (is_one_of(str_from(name), "cpu cuda detach requires_grad_"))
        return tensor;
    Args *all = arena_new(m->arena, Args);
    *all = (Args){.has_star = args->has_star,
                  .has_double_star = args->has_double_star,
                  .unplaced = args->unplaced};
    add_arg(m, all, NULL, tensor);
    for (uint32_t i = 0; i < args->list.count; i++)
        vec_push(m->arena, &all->list, args->list.items[i]);
    const char *qualified = format(m->arena, "torch.Tensor.%s", name);
    return map_get(&m->patched, str_from(qualified)) ? NULL
                                                     : call_operation(m, qualified, all, NULL);
}
