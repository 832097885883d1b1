#include "rules/rules.h"

// Their constructors hide their parameters behind *args, so no release has a measured call of them.
static const CallForm unmeasured_form = {GIVES_OTHER};
static const Callable recurrent_layers[] = {
    {"torch.nn.GRU", &(const Trace){"aten::gru"}, 1, &unmeasured_form, 1},
    {"torch.nn.LSTM", &(const Trace){"aten::lstm"}, 1, &unmeasured_form, 1},
    {"torch.nn.RNN", &(const Trace){"aten::rnn_tanh"}, 1, &unmeasured_form, 1},
};

const Callable *find_callable(const char *name) {
    const Callable *found = find_by_name(callables, str_from(name));
    for (size_t i = 0; !found && i < countof(recurrent_layers); i++)
        if (equals(name, recurrent_layers[i].name))
            found = &recurrent_layers[i];
    return found;
}

const MovedName *find_moved_name(const char *name) {
    for (size_t i = 0; i < MOVED_NAME_COUNT; i++)
        if (equals(moved_names[i].name, name))
            return &moved_names[i];
    return NULL;
}
