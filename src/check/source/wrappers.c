// Python code whose operator depends on its arguments, so that no table of forms can name it.
#include "check/source/source.h"

// What a function was given after its input, or what a layer was made with.
static Term *setting_of(Invocation call, uint32_t position, const char *name) {
    return argument_of(call.settings ? call.settings : call.args, position + !call.settings, name);
}

static bool is_spelled_out(const Args *args) { return !args->has_star && !args->has_double_star; }

static Term *or_else(Term *given, Term *fallback) {
    return given && given->kind != TERM_NONE ? given : fallback;
}

// `op` has its overload. The call is blamed as `original` is, which may be NULL.
static Invocation invocation_of(Machine *m, const char *op, const char *inputs,
                                const Args *original, Term *const operands[], size_t count) {
    CallForm *form = arena_new(m->arena, CallForm);
    Trace *trace = arena_new(m->arena, Trace);
    Callable *callable = arena_new(m->arena, Callable);
    Args *args = arena_new(m->arena, Args);
    *form = (CallForm){GIVES_TENSOR, .op = op, .inputs = inputs};
    *trace = (Trace){without_overload(m->arena, op), 0,
                     measured_releases[MEASURED_RELEASE_COUNT - 1].release};
    *callable = (Callable){op, trace, 1, form, 1};
    args->blamed = original ? original->blamed : args->blamed;
    for (size_t i = 0; i < count; i++)
        add_arg(m, args, NULL, operands[i]);
    return (Invocation){callable, args};
}

// NULL for a mode whose operator needs no check, or depends on a rank that is not known.
static const char *resizing_operator(Machine *m, const char *mode, uint32_t axes,
                                     bool is_smoothed) {
    if (is_one_of(str_from(mode), "bilinear bicubic"))
        return format(m->arena,
                      is_smoothed ? "aten::_upsample_%s2d_aa.vec" : "aten::upsample_%s2d.vec",
                      mode);
    if (is_one_of(str_from(mode), "linear trilinear"))
        return format(m->arena, "aten::upsample_%s%dd.vec", mode, *mode == 'l' ? 1 : 3);
    if (equals(mode, "nearest-exact") && capture_of(m) == CAPTURE_TRACE)
        return format(m->arena, "aten::_upsample_nearest_exact%ud.vec", axes ? axes : 2);
    return NULL;
}

// F.interpolate(input, size, scale_factor, mode, align_corners, recompute_scale_factor, antialias)
static Invocation lower_resizing(Machine *m, Invocation call, Term *input) {
    const char *mode = string_of(setting_of(call, 2, "mode"));
    uint32_t axes = input->has_rank && input->items.count > 2 ? input->items.count - 2 : 0;
    Term *none = new_term(m, TERM_NONE), *size = or_else(setting_of(call, 0, "size"), none);
    if (mode && equals(mode, "area") && axes && size != none)
        return invocation_of(m, format(m->arena, "aten::adaptive_avg_pool%ud.default", axes),
                             "self:tensor output_size:ints", call.args, (Term *[]){input, size}, 2);
    const Term *antialias = call.settings ? NULL : setting_of(call, 5, "antialias");
    const char *op =
        mode ? resizing_operator(m, mode, axes, antialias && truth_of(antialias) == ANSWER_YES)
             : NULL;
    if (!op)
        return (Invocation){0};
    bool is_open = !is_spelled_out(call.settings ? call.settings : call.args);
    Term *aligns = or_else(setting_of(call, 3, "align_corners"),
                           is_open ? new_unknown(m) : new_answer(m, ANSWER_NO));
    Term *operands[] = {input, size, aligns, or_else(setting_of(call, 1, "scale_factor"), none)};
    return invocation_of(m, op,
                         "input:tensor output_size:ints align_corners:number scale_factors:ints",
                         call.args, operands, countof(operands));
}

// A layer has a weight if it is `affine`, and gives an input without a batch axis one.
static Invocation lower_instance_norm(Machine *m, Invocation call, Term *input) {
    const Term *weight =
        python_argument(call, call.callable->forms, call.settings ? "affine" : "weight");
    if (!input->has_rank || !is_spelled_out(call.settings ? call.settings : call.args) ||
        (weight && truth_of(weight) != ANSWER_NO))
        return (Invocation){0};
    if (call.settings && input->items.count == spatial_rank(call.callable->name) + 1)
        input =
            call_tensor_method(m, input, "unsqueeze", &(Args){{&(Arg){NULL, new_int(m, 0)}, 1}});
    return invocation_of(m, "aten::instance_norm", "input:tensor weight:tensor", call.args,
                         (Term *[]){input, new_term(m, TERM_NONE)}, 2);
}

// Scripting keeps such code as an operator of its own.
Invocation lower_wrapper(Machine *m, Invocation call) {
    const CallForm *form = call.callable->forms;
    Term *input = argument_of(call.args, 0, "input");
    if (!input || capture_of(m) == CAPTURE_SCRIPT)
        return (Invocation){0};
    if (is_one_of(str_from(call.callable->name),
                  "torch.nn.functional.interpolate torch.nn.Upsample"))
        return lower_resizing(m, call, input);
    if (capture_of(m) == CAPTURE_TRACE && form->takes && equals(form->op, "aten::instance_norm"))
        return lower_instance_norm(m, call, input);
    return (Invocation){0};
}

// Constant bounds suit every opset. No limit depends on the axis.
Invocation lower_slice(Machine *m, Term *tensor, Term *const bounds[3]) {
    bool is_computed = (bounds[0] && bounds[0]->origin >= FROM_SIZE) ||
                       (bounds[1] && bounds[1]->origin >= FROM_SIZE);
    if (!is_computed && !bounds[2])
        return (Invocation){0};
    Term *zero = new_int(m, 0);
    Term *operands[] = {tensor, zero, or_else(bounds[0], zero),
                        or_else(bounds[1], new_int(m, INT64_MAX)),
                        or_else(bounds[2], new_int(m, 1))};
    return invocation_of(m, "aten::slice.Tensor",
                         "self:tensor dim:number start:number end:number step:number", NULL,
                         operands, countof(operands));
}

static Term *tensor_list(Machine *m, int64_t count) {
    Term *list = new_term(m, TERM_LIST);
    for (int64_t i = 0; i < count; i++)
        vec_push(m->arena, &list->items, new_tensor(m));
    return list;
}

// RNNBase.forward passes on its weights: for each layer and direction two, two biases and a
// projection.
static Term *recurrent_weights(Machine *m, const Term *layers, const Term *bias, const Term *both,
                               const Term *projection) {
    enum { MOST_LAYERS = 64 };
    bool is_counted = is_known_int(layers) && layers->integer > 0 && layers->integer <= MOST_LAYERS;
    if (!is_counted || !truth_of(bias) || !truth_of(both) || !truth_of(projection))
        return NULL;
    int64_t directions = truth_of(both) == ANSWER_YES ? 2 : 1;
    int64_t each = (truth_of(bias) == ANSWER_YES ? 4 : 2) + (truth_of(projection) == ANSWER_YES);
    return tensor_list(m, layers->integer * directions * each);
}

// NULL unless it is a recurrent layer whose function is known.
static const Callable *recurrent_function(const Term *layer) {
    if (is_layer(layer, "GRU LSTM"))
        return find_callable(is_layer(layer, "GRU") ? "torch.gru" : "torch.lstm");
    if (!is_layer(layer, "RNN"))
        return NULL;
    const Term *activation = argument_of(layer->args, 3, "nonlinearity");
    const char *name = activation ? string_of(activation) : "tanh";
    return name ? find_callable(equals(name, "relu") ? "torch.rnn_relu" : "torch.rnn_tanh") : NULL;
}

// nn.LSTM(input_size, hidden_size, num_layers, bias, batch_first, dropout, bidirectional,
// proj_size)
Invocation lower_recurrent_layer(Machine *m, const Term *layer, const Args *args) {
    const Args *made = layer->args;
    const Callable *function = made && is_spelled_out(made) ? recurrent_function(layer) : NULL;
    Term *input = argument_of(args, 0, "input");
    if (!function || !term_is(input, TERM_TENSOR))
        return (Invocation){0};
    uint32_t shift = is_layer(layer, "RNN"); // By `nonlinearity`.
    Term *no = new_answer(m, ANSWER_NO);
    Term *layers = or_else(argument_of(made, 2, "num_layers"), new_int(m, 1));
    Term *bias = or_else(argument_of(made, 3 + shift, "bias"), new_answer(m, ANSWER_YES));
    Term *batch_first = or_else(argument_of(made, 4 + shift, "batch_first"), no);
    Term *dropout = or_else(argument_of(made, 5 + shift, "dropout"), new_int(m, 0));
    Term *both = or_else(argument_of(made, 6 + shift, "bidirectional"), no);
    Term *projection = or_else(argument_of(made, 7 + shift, "proj_size"), no);
    if (!is_known_int(layers) && capture_of(m) != CAPTURE_PROGRAM) // No limit there depends on it.
        layers = new_int(m, 1);
    Term *weights = recurrent_weights(m, layers, bias, both, projection);
    Term *state = is_layer(layer, "LSTM") ? tensor_list(m, 2) : new_tensor(m);
    Term *operands[] = {input, state, weights, bias, layers, dropout, no, both, batch_first};
    const CallForm *form = function->forms;
    return weights ? invocation_of(m, form->op, form->inputs, args, operands, countof(operands))
                   : (Invocation){0};
}
