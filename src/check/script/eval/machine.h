// An abstract interpreter for Python. It follows what the source decides, takes both arms of what
// it does not, and answers "unknown" to all else. Nothing of the input is ever executed.
//
// It judges nothing. While it follows an export into the model it tells the checks in the folder
// above what happens, through ../events.h.
#pragma once

#include "check/script/eval/term.h"

// Whatever one of these cuts off is recorded with cut_short(), and reported if an export needs it.
enum {
    LIMIT_STEPS = 400000,        // For one statement of the script. Then calls are not entered.
    LIMIT_MODEL_STEPS = 1000000, // For building one model, and for one export.
    LIMIT_TOTAL_STEPS = 2000000, // For the script. Its exports may take one model's steps more.
    LIMIT_LOOP_STEPS = 40000,    // Outside a model. Then the remaining trips are taken as one.
    LIMIT_IMPORT_STEPS = 8000,   // For one statement of a module that is imported.
    LIMIT_DECORATOR_STEPS = 300, // More goes into docstrings and the like.
    LIMIT_EVALUATION_DEPTH = 1500,
    LIMIT_RECURSION = 4, // Where the source does not decide when it ends.
    LIMIT_ITEMS = 1024,  // Of a container or a range; a larger one is open.
    LIMIT_NESTING = 32,  // Of containers.
    LIMIT_ANCESTORS = 32,
    LIMIT_CHOICES = 32,
    LIMIT_DESCRIBED_VALUES = 20000, // In one argument of an export.
    LIMIT_OPERATIONS = 20000,       // Of one export, that differ in their place or arguments.
};
// A longer string is one whose text is not known, so both arms of a test on it are followed.
enum { LONGEST_STRING = 4096 };

typedef enum {
    BOUND_STEPS,
    BOUND_LOOP,
    BOUND_DEPTH,
    BOUND_RECURSION,
    BOUND_SIZE,
    BOUND_CHOICES,
} Bound;

// What stands between a failure and the user, from the least to the most.
typedef enum {
    GUARD_NONE,
    GUARD_HANDLED,  // try and except
    GUARD_VERSION,  // A test of what is installed.
    GUARD_EXPECTED, // pytest.raises
} Guard;

// How a statement ends.
typedef enum { EXIT_NEXT, EXIT_CONTINUE, EXIT_BREAK, EXIT_RETURN, EXIT_RAISE } Exit;

// How the code that is being evaluated was reached.
typedef struct {
    bool is_unsure;       // Through a branch that may not be taken.
    unsigned exits_taken; // A bit for each Exit by which an arm has left already.
    uint32_t weak_before; // A write to what is older than this may not happen.
    uint32_t arm_start;
    Guard guard;
    bool is_scripted;
    bool is_hidden;   // The exporter does not look at what happens here.
    bool is_building; // In the constructor of a model.
    const Gap *gap;   // In a trip that stands for all that a bound cut off a loop.
} Path;

// A running function, class body or module.
typedef struct Activation Activation;
struct Activation {
    Activation *caller;
    Term *module;
    Table *scope;
    Term *function; // May be NULL.
    Term *self;
    bool is_suspended; // A context manager has reached its `yield`.
    uint32_t depth;    // Of a module's own statements.
    uint32_t guesses;  // How often the recursion that led here might have ended instead.
    Term *result;
    Syntax returned; // The last `return`.
    Map shared;      // Names that are global or nonlocal, to their Table.
};

typedef struct {
    Slot *slot;
    Term *value;
} Write;
typedef Vec(Write) Writes;

typedef struct Export Export;
typedef struct Review Review;

typedef struct {
    Arena *arena;
    Imports *imports;
    Review *review;
    Export *export; // NULL unless a model is being followed.

    Activation *frame;
    const PyNode *node; // The expression or statement at hand.
    Path path;
    Writes trail; // The old values of what the open arms wrote.
    uint32_t clock, depth;
    uint32_t steps, step_limit;
    const Gap *cut; // The latest.

    Map modules;      // By path.
    Terms defined;    // Every function and class, in order.
    Map entered;      // The functions that were evaluated, by node.
    Map clobbered;    // Names of attributes that were set on objects that we lost track of.
    Map patched;      // What was assigned to names in libraries.
    bool has_surgery; // Attributes with unknown names were set on such objects.
    Syntax returned;  // The `return` of the call that ended last.
} Machine;

static inline bool is_unsure(const Machine *m) { return m->path.is_unsure || m->path.exits_taken; }
static inline bool has_budget(const Machine *m) {
    return m->steps < m->step_limit && m->steps < LIMIT_TOTAL_STEPS + LIMIT_MODEL_STEPS;
}
static inline Syntax here(const Machine *m) {
    return (Syntax){m->frame->module->made.source, m->node};
}
// For maps whose keys are nodes.
static inline Str node_key(const PyNode *node) {
    return (Str){(const char *)&node->text, sizeof(Str)};
}

// values.c
Term *new_term(Machine *m, TermKind kind);
Term *new_unknown(Machine *m);
Term *new_answer(Machine *m, Answer value);
Term *new_int(Machine *m, int64_t value);
Term *new_string(Machine *m, const char *text);
Term *new_external(Machine *m, const char *name);
Term *new_wrapper(Machine *m, Wrapping wrapping, Term *inner);
Term *copy_term(Machine *m, const Term *term);
// Makes `term` depend on `source` and on all that it holds, and returns it. The source may be NULL.
Term *depend(Machine *m, Term *term, const Term *source);
Term *depend_on_args(Machine *m, Term *term, const Args *args);
Term *loosen(Term *term);
// An unknown value that may depend on `source`.
Term *unknown_from(Machine *m, const Term *source);
// What is one or the other. Either may be NULL. `both_count` if the model decides at run time.
Term *merge(Machine *m, Term *left, Term *right, bool both_count);
// A choice between one value and None is that value wherever None would raise.
Term *without_none(Term *term);
void add_arg(Machine *m, Args *args, const char *keyword, Term *value);

// paths.c
typedef struct {
    Path outer;
    uint32_t mark;
    bool both_count;
    Exit first_exit;
    unsigned exits_taken;
    Writes first;
} Fork;
Table *new_table(Machine *m, Table *outer, bool is_attributes);
void table_set(Machine *m, Table *table, Str name, Term *value);
// Whether a change to something this old may not happen.
bool is_conditional(const Machine *m, uint32_t born);
bool is_maybe_skipped(const Machine *m, uint32_t born);
Fork fork_begin(Machine *m, bool both_count);
void fork_switch(Machine *m, Fork *fork, Exit first);
Exit fork_end(Machine *m, Fork *fork, Exit second);
void raise_guard(Machine *m, Guard guard);

// bounds.c
void renew_budget(Machine *m);
// A model has steps of its own, which the code around it does not pay for.
typedef struct {
    uint32_t steps, step_limit;
} Budget;
Budget begin_model_budget(Machine *m);
void end_model_budget(Machine *m, Budget outer);
// The gap at the code at hand. It is for a value to carry, and matters only if that is called.
Gap *new_gap(Machine *m, MessageId message);
const Gap *gap_of_bound(Machine *m, Bound bound);
// The same where code is left out, which matters to the model that is being built or exported.
const Gap *cut_short(Machine *m, Bound bound);
// Whether evaluation is nested too deeply to go on, in which case it is cut short.
bool is_too_deep(Machine *m);
Term *with_gap(Term *term, const Gap *gap);

// names.c
Term *run_module(Machine *m, const Source *source, const char *name);
Term *read_name(Machine *m, Str name);
void write_name(Machine *m, Str name, Term *value);
void share_name(Machine *m, Str name, bool is_global);
void run_import(Machine *m, const PyNode *statement);
Term *module_attribute(Machine *m, Term *module, Str name);
Term *external_attribute(Machine *m, const Term *external, Str name);

// expressions.c, operators.c, subscripts.c, attributes.c
Term *evaluate_node(Machine *m, const PyNode *node);
// Evaluates a condition. `branch` is the statement or expression that it steers.
Term *evaluate_test(Machine *m, const PyNode *test, const PyNode *branch);
// Whether a scripted model decides this when it runs, so that both arms are exported.
bool is_run_time_test(const Machine *m, const Term *test);
Term *apply_unary(Machine *m, PyOp op, Term *operand);
Term *apply_binary(Machine *m, PyOp op, Term *left, Term *right);
Term *apply_comparison(Machine *m, PyOp op, Term *left, Term *right);
Term *read_subscript(Machine *m, Term *target, const PyNode *index);
void write_subscript(Machine *m, Term *target, const PyNode *index, Term *value);
Term *get_attribute(Machine *m, Term *target, Str name);
// NULL if the source does not show it.
Term *look_up_attribute(Machine *m, Term *target, Str name);
void assign_attribute(Machine *m, Term *target, Str name, Term *value);

// statements.c, loops.c
Exit run_block(Machine *m, const PyNode *statements);
void assign(Machine *m, const PyNode *target, Term *value);
Exit run_for(Machine *m, const PyNode *loop);
Exit run_while(Machine *m, const PyNode *loop);
Term *evaluate_comprehension(Machine *m, const PyNode *node);
// A new list of what iterating gives.
Term *iterate(Machine *m, Term *iterable);

// containers.c
void append_item(Machine *m, Term *list, Term *item);
void extend_items(Machine *m, Term *list, Term *iterable);
void put_entry(Machine *m, Term *dict, Term *key, Term *value);
void update_entries(Machine *m, Term *dict, Term *other);
// NULL if the dict surely has no such key.
Term *get_entry(Machine *m, Term *dict, Term *key);
Answer contains(const Term *container, const Term *item);
// One of its items, without saying which.
Term *any_item(Machine *m, Term *container);
// An item as it comes out of its container.
Term *taken_from(Machine *m, Term *container, Term *item);
Term *new_pair(Machine *m, Term *first, Term *second);
Term *call_container_method(Machine *m, Term *container, const char *name, const Args *args);

// calls.c, definitions.c
Term *evaluate_call(Machine *m, const PyNode *node);
Term *call_term(Machine *m, Term *callee, const Args *args);
Term *call_unknown(Machine *m, Term *receiver, const Args *args);
// The same for code that may be part of a model, so that an export which needs it says so.
Term *call_unseen(Machine *m, Term *receiver, const Args *args);
Term *define_function(Machine *m, const PyNode *node);
Term *define_class(Machine *m, const PyNode *node);
Term *decorate(Machine *m, Term *definition, const PyNode *decorators);
Term *instantiate(Machine *m, Term *class, const Args *args);
// Searches the classes that follow `after`, or all. NULL if none of the project's has it.
Term *class_member(const Term *class, const Term *after, Str name);
// The first base that is a library's and whose name starts so, or NULL.
const char *library_base(const Term *class, const char *prefix);
Answer is_instance(const Term *term, const Term *class);

// builtins.c, libraries.c, methods.c, tensors.c, shapes.c
Term *call_builtin(Machine *m, const char *name, const Args *args);
Term *call_library(Machine *m, const char *name, const Args *args);
bool is_module(const Term *term);
void initialize_layer(Machine *m, Term *layer, const Args *args);
Term *call_instance(Machine *m, Term *instance, const Args *args);
Term *call_method(Machine *m, Term *receiver, const char *name, const Args *args);
Term *new_buffer(Machine *m, Term *value);
Term *custom_operator_named(Machine *m, const Term *qualified_name);
// Calls `visit` on the module and on each that it registers, or also on those in plain containers.
void walk_modules(Machine *m, Term *module, bool enters_containers,
                  void (*visit)(Machine *m, Term *module, void *context), void *context);
Term *new_tensor(Machine *m);
Term *tensor_attribute(Machine *m, Term *tensor, Str name);
Term *tensor_size(Machine *m, Term *tensor, int64_t axis);
// Each returns NULL if PyTorch has no such name. A layer gives its settings and its inputs.
Term *call_tensor_method(Machine *m, Term *tensor, const char *name, const Args *args);
Term *call_operation(Machine *m, const char *name, const Args *args, const Args *settings);
void update_in_place(Machine *m, Term *tensor, const Term *update);
// Sets the sizes and the type of the elements, where they follow from the arguments.
void infer_shape(Machine *m, Term *result, const char *name, const Args *args,
                 const Args *settings);
void infer_broadcast(Term *result, const Term *left, const Term *right);
DType dtype_named(const Term *term);
