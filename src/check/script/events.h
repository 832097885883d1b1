// What the interpreter tells the checks. Outside an export, all but the first two do nothing.
#pragma once

#include "check/script/eval/forms.h"
#include "check/script/eval/machine.h"

// How a model's code is being read.
typedef enum { CAPTURE_NONE, CAPTURE_TRACE, CAPTURE_SCRIPT, CAPTURE_PROGRAM } Capture;
Capture capture_of(const Machine *m);
// What `module.training` is during the export.
Answer is_training(Machine *m, const Term *module);

// export.c, imports.c
Term *on_export(Machine *m, Callee callee, const Args *args);
void on_import(Machine *m, const PyNode *statement);

// coverage.c
// The export needs something that has this gap, which may be NULL.
void on_gap(Machine *m, const Gap *gap);
// The export runs a function that a library's decorator has had.
void on_altered_code(Machine *m);
// Code that the source does not show made `result`, which is returned. `callee` may be NULL.
Term *on_unseen_call(Machine *m, const Term *callee, const Args *args, Term *result);
// The same for a function of Python or PyTorch, which hides only the code that it is given to call.
Term *on_library_call(Machine *m, const Args *args, Term *result);

// operations.c
void on_operation(Machine *m, Invocation invocation, const Term *result);
// Code that fails to export where the probe of the message does.
void on_construct(Machine *m, MessageId message, const char *op, const Term *result);
// `name` is "namespace::operator".
void on_custom_operator(Machine *m, const char *name, const Term *result);
void on_higher_order(Machine *m, const char *name, const Term *result);

// values.c
typedef enum {
    LEAVE_AS_NUMBER,
    LEAVE_AS_LENGTH,
    LEAVE_AS_LIST,
    LEAVE_AS_ARRAY,
    LEAVE_AS_TENSOR
} Leaving;
// A tensor or a size becomes a plain Python value, `result`, which depends on nothing so far.
Term *on_leaving(Machine *m, Leaving how, const Term *source, Term *result);
// `branch` is the syntax that the test steers, or NULL.
void on_test(Machine *m, const Term *test, const PyNode *branch);
// A loop makes as many trips as this number says.
void on_trip_count(Machine *m, const Term *count);

// layers.c
// `input` may be NULL.
void on_layer_call(Machine *m, const Term *layer, const Term *input, const Term *result);
void on_buffer_update(Machine *m);
Term *on_function_apply(Machine *m, Term *function_class, const Args *args);

// scripted.c
void on_store(Machine *m, Term *container, const Term *item);
void on_read(Machine *m, Term *container, const Term *key, Term *result);
void on_dict_method(Machine *m, const Term *dict, const char *name, Term *result);
void on_print(Machine *m, const Args *args);
void on_python_call(Machine *m, const Term *function, const Term *result);
// A run-time branch or loop ends, and the variables in `written` come out of it.
void on_join(Machine *m, const PyNode *statement, Writes written);
