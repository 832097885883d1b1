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

static Invocation invocation_of(Machine *m, const char *op, const char *inputs, const Args *args) {
    CallForm *form = arena_new(m->arena, CallForm);
    Callable *callable = arena_new(m->arena, Callable);
    *form = (CallForm){GIVES_TENSOR, .op = op, .inputs = inputs};
    *callable = (Callable){op, .forms = form, .form_count = 1};
    return (Invocation){callable, args};
}

// F.interpolate(input, size, scale_factor, mode, align_corners, recompute_scale_factor, antialias)
Invocation lower_resizing(Machine *m, Invocation call) {
    const char *mode = string_of(setting_of(call, 2, "mode"));
    Term *input = argument_of(call.args, 0, "input");
    if (!mode || !input || !is_one_of(str_from(mode), "bilinear bicubic"))
        return (Invocation){0};
    const Term *antialias = call.settings ? NULL : setting_of(call, 5, "antialias");
    bool is_smoothed = antialias && truth_of(antialias) == ANSWER_YES;
    Term *none = new_term(m, TERM_NONE), *no = new_answer(m, ANSWER_NO);
    bool is_open = !is_spelled_out(call.settings ? call.settings : call.args);
    Args *args = arena_new(m->arena, Args);
    args->blamed = call.args->blamed;
    add_arg(m, args, NULL, input);
    add_arg(m, args, NULL, or_else(setting_of(call, 0, "size"), none));
    add_arg(m, args, NULL,
            or_else(setting_of(call, 3, "align_corners"), is_open ? new_unknown(m) : no));
    add_arg(m, args, NULL, or_else(setting_of(call, 1, "scale_factor"), none));
    const char *pattern = is_smoothed ? "aten::_upsample_%s2d_aa.vec" : "aten::upsample_%s2d.vec";
    return invocation_of(m, format(m->arena, pattern, mode),
                         "input:tensor output_size:ints align_corners:number scale_factors:ints",
                         args);
}

static Term *tensor_list(Machine *m, int64_t count) {
    Term *list = new_term(m, TERM_LIST);
    for (int64_t i = 0; i < count; i++)
        vec_push(m->arena, &list->items, new_tensor(m));
    return list;
}

// RNNBase.forward passes on its weights: two for each layer and direction, and two biases.
static Term *recurrent_weights(Machine *m, const Term *layers, const Term *bias, const Term *both) {
    enum { MOST_LAYERS = 64 };
    bool is_counted = is_known_int(layers) && layers->integer > 0 && layers->integer <= MOST_LAYERS;
    if (!is_counted || truth_of(bias) == ANSWER_UNKNOWN || truth_of(both) == ANSWER_UNKNOWN)
        return NULL;
    int64_t directions = truth_of(both) == ANSWER_YES ? 2 : 1;
    return tensor_list(m, layers->integer * directions * (truth_of(bias) == ANSWER_YES ? 4 : 2));
}

// NULL unless it is a recurrent layer whose function is known.
static const char *recurrent_function(Invocation call) {
    const char *layer = call.callable->name;
    if (equals(layer, "torch.nn.GRU") || equals(layer, "torch.nn.LSTM"))
        return ends_with(layer, "GRU") ? "torch.gru" : "torch.lstm";
    if (!equals(layer, "torch.nn.RNN"))
        return NULL;
    const Term *activation = setting_of(call, 3, "nonlinearity");
    const char *name = activation ? string_of(activation) : "tanh";
    return !name ? NULL : equals(name, "relu") ? "torch.rnn_relu" : "torch.rnn_tanh";
}

// nn.GRU(input_size, hidden_size, num_layers, bias, batch_first, dropout, bidirectional)
Invocation lower_recurrent_layer(Machine *m, Invocation call) {
    const Args *made = call.settings;
    const char *function = made && is_spelled_out(made) ? recurrent_function(call) : NULL;
    Term *input = argument_of(call.args, 0, "input");
    if (!function || !term_is(input, TERM_TENSOR))
        return (Invocation){0};
    uint32_t shift = starts_with(function, "torch.rnn"); // By `nonlinearity`.
    Term *no = new_answer(m, ANSWER_NO);
    Term *layers = or_else(argument_of(made, 2, "num_layers"), new_int(m, 1));
    Term *bias = or_else(argument_of(made, 3 + shift, "bias"), new_answer(m, ANSWER_YES));
    Term *batch_first = or_else(argument_of(made, 4 + shift, "batch_first"), no);
    Term *dropout = or_else(argument_of(made, 5 + shift, "dropout"), new_int(m, 0));
    Term *both = or_else(argument_of(made, 6 + shift, "bidirectional"), no);
    Term *weights = recurrent_weights(m, layers, bias, both);
    Term *state = equals(function, "torch.lstm") ? tensor_list(m, 2) : new_tensor(m);
    Term *operands[] = {input, state, weights, bias, layers, dropout, no, both, batch_first};
    Args *args = arena_new(m->arena, Args);
    args->blamed = call.args->blamed;
    for (size_t i = 0; weights && i < countof(operands); i++)
        add_arg(m, args, NULL, operands[i]);
    return (Invocation){weights ? find_callable(function) : NULL, args};
}
