// Matching a call's arguments to the inputs of an operator.
#include "check/source/interpreter/interpreter.h"

bool next_input(Inputs *inputs, FormInput *input) {
    Str word = str_split(&inputs->rest, ' ');
    if (str_equals(word, STR("*"))) {
        inputs->is_keyword_only = true;
        word = str_split(&inputs->rest, ' ');
    }
    *input = (FormInput){.name = str_split(&word, ':'), .is_keyword_only = inputs->is_keyword_only};
    input->kind = str_split(&word, '=');
    input->fallback = word;
    return input->name.size;
}

static bool is_method(Invocation call) { return starts_with(call.callable->name, "torch.Tensor."); }
static bool is_main_input(Str name) { return is_one_of(name, "self input"); }

static Term *by_keyword(const Args *args, Str name) {
    for (uint32_t i = 0; i < args->list.count; i++) {
        const char *given = args->list.items[i].keyword;
        if (given &&
            (str_equals(str_from(given), name) || (is_main_input(name) && equals(given, "input"))))
            return args->list.items[i].value;
    }
    return NULL;
}

// Python code passes its arguments on under the same names. A layer was given them when it was
// made.
static Given given_through_python(Invocation call, const CallForm *form, FormInput input,
                                  uint32_t index) {
    const Args *args = call.settings ? call.settings : call.args;
    Str names = str_from(form->takes);
    if (!index && str_equals(input.kind, STR("tensor")))
        return (Given){argument_of(call.args, 0, "input"), true};
    for (uint32_t position = 0; names.size; position++)
        if (str_equals(str_split(&names, ' '), input.name)) {
            Term *value = positional(args, position);
            value = value ? value : by_keyword(args, input.name);
            return (Given){value, value || (!args->has_star && !args->has_double_star)};
        }
    return (Given){0};
}

Term *python_argument(Invocation call, const CallForm *form, const char *name) {
    return form->takes ? given_through_python(call, form, (FormInput){str_from(name)}, 1).value
                       : NULL;
}

Given given_for(Invocation call, const CallForm *form, FormInput input, uint32_t index) {
    if (form->takes)
        return given_through_python(call, form, input, index);
    // A method's receiver is `self` wherever that stands, as in where(condition, self, other).
    const char *self = strstr(form->inputs, "self:");
    if (is_method(call) && self && self != form->inputs)
        index = self == input.name.data ? 0 : index + (input.name.data < self);
    Term *value = input.is_keyword_only ? NULL : positional(call.args, index);
    value = value ? value : by_keyword(call.args, input.name);
    return (Given){value, value || (!call.args->has_star && !call.args->has_double_star)};
}

static bool may_be(const Term *value, Str kind) {
    if (is_vague(value) || value->kind == TERM_NONE || value->kind > TERM_DICT)
        return true;
    if (str_equals(kind, STR("tensor")))
        return value->kind == TERM_TENSOR;
    if (str_equals(kind, STR("number")))
        return is_number(value);
    if (str_equals(kind, STR("string")))
        return value->kind == TERM_STRING;
    if (str_equals(kind, STR("ints")))
        return is_sequence(value) || value->kind == TERM_INT || value->kind == TERM_FLOAT;
    return !str_equals(kind, STR("tensors")) || is_sequence(value);
}

bool form_fits(Invocation call, const CallForm *form) {
    if (!form->op || form->takes)
        return true;
    uint32_t used = 0, index = 0;
    FormInput input;
    for (Inputs inputs = {str_from(form->inputs)}; next_input(&inputs, &input); index++) {
        Given given = given_for(call, form, input, index);
        bool is_converted = call.has_tensor_numbers && term_is(given.value, TERM_TENSOR) &&
                            is_one_of(input.kind, "number");
        if (given.value ? !is_converted && !may_be(given.value, input.kind)
                        : given.is_known && !input.fallback.size)
            return false;
        used += given.value != NULL;
    }
    return used >= call.args->list.count;
}

uint32_t count_fitting_forms(Invocation call) {
    uint32_t count = 0;
    for (size_t i = 0; i < call.callable->form_count; i++)
        count += form_fits(call, &call.callable->forms[i]);
    return count;
}
