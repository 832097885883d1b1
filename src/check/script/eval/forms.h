// Matching a call's arguments to the inputs of an operator.
#pragma once

#include "check/script/eval/term.h"
#include "rules/calls.h"

typedef struct {
    const Callable *callable;
    const Args *args;     // A method's start with the tensor.
    const Args *settings; // Those that a layer was made with, or NULL.
} Invocation;

typedef struct {
    Str name, kind;
    Str fallback; // "None", "[]", an integer, or "?" for another value. Empty if it is required.
    bool is_keyword_only;
} FormInput;

// Start with `(Inputs){str_from(form->inputs)}`.
typedef struct {
    Str rest;
    bool is_keyword_only;
} Inputs;
bool next_input(Inputs *inputs, FormInput *input);

typedef struct {
    Term *value;   // NULL if none is seen.
    bool is_known; // If there is none, the default applies.
} Given;
Given given_for(Invocation call, const CallForm *form, FormInput input, uint32_t index);

// What Python code around the operator was given for its own parameter. NULL if nothing is seen.
Term *python_argument(Invocation call, const CallForm *form, const char *name);

bool form_fits(Invocation call, const CallForm *form);
uint32_t count_fitting_forms(Invocation call);
