// A bounded abstract interpreter of Python. It runs nothing.
#pragma once

#include "project/project.h"
#include "rules/rules.h"

// term.c: what is known of a Python value without running anything.

typedef struct Term Term;
typedef Vec(Term *) Terms;

// A piece of syntax, and the file that it is in.
typedef struct {
    const Source *source;
    const PyNode *node;
} Syntax;

typedef enum { USE_NONE, USE_POSSIBLE, USE_SURE } Use;

// A computation during an export. The exporters drop those that reach no output.
typedef struct Flow Flow;
struct Flow {
    Vec(Flow *) sources;
    bool is_loose;                  // It may need none of its sources.
    bool is_choice;                 // It is one of its sources, and the source does not show which.
    bool is_ordered, needs_subject; // Scratch for asking whether every path needs a computation.
    bool stays_loose;               // Even where a locked run has shown that data is passed on.
    Use use;
};

// The latest thing that a value depends on.
typedef enum {
    FROM_CONSTANT,
    FROM_UNKNOWN, // Settings that the source does not show.
    FROM_SAMPLE,  // Tracing took it out of a tensor, so the model has it as a constant.
    FROM_SIZE,
    FROM_MAYBE_INPUT,
    FROM_WEIGHT,
    FROM_INPUT,
} Origin;

// An axis of an input that the export asks to be dynamic.
typedef struct {
    const char *input;
    int64_t index;
    const Term *tensor;
} Axis;

// Why the analysis knows less than the source says. A value that is the worse for it carries it.
typedef struct {
    MessageId message;
    Syntax at;
    const char *name, *cause; // Of a module that was not read.
} Gap;

// Each kind is followed by the fields that it uses.
typedef enum {
    TERM_UNKNOWN, // integer: its truth, if `is_known`
    TERM_CHOICE,  // items: the alternatives; inner: the model that an unseen call may hand back
    TERM_NONE,
    TERM_BOOL,   // integer
    TERM_INT,    // integer, real, axis
    TERM_FLOAT,  // real, axis
    TERM_STRING, // text
    TERM_TENSOR, // dtype; items: the sizes, or without `has_rank` at most the first;
                 // inner: the tensor that it is a view of, unless by indexing
    TERM_ARRAY,  // Of NumPy.
    TERM_TUPLE,  // items; keys: the field names of a named tuple
    TERM_LIST,   // items. Also a set, a range and any iterator.
    TERM_DICT,   // keys, items. The key of an entry that may be absent is in a TERM_CHOICE.
                 // inner: the object whose __dict__ it is

    TERM_IMPORT,   // made; text: the module; keys: none, or the name taken from it; integer: the
                   // level
    TERM_MODULE,   // made; members; items: the imports of its `import *`
    TERM_EXTERNAL, // text: a dotted name in a library, or a built-in
    TERM_FUNCTION, // made; members: the scope around it; inner: its class; content: its module;
                   // items: the bound self; args: a command's options
    TERM_CLASS,    // made; members; items: the order of resolution
    TERM_INSTANCE, // inner: its class; members; text, args: a library's class; content
    TERM_METHOD,   // inner: the receiver; text: the name
    TERM_SUPER,    // inner: the class to start after; items: self
    TERM_PARTIAL,  // inner, args
    TERM_WRAPPER,  // inner, wrapping; args: those of torch.export.export
} TermKind;

typedef enum {
    WRAP_SCRIPT,
    WRAP_SCRIPT_IF_TRACING,
    WRAP_TRACE,
    WRAP_IGNORE,
    WRAP_PARALLEL,
    WRAP_PROGRAM,
} WrapperKind;

typedef enum { BIND_INSTANCE, BIND_NOTHING, BIND_CLASS, BIND_PROPERTY } Binding;

// A variable or an attribute.
typedef struct Table Table;
typedef struct {
    Term *value; // NULL while it is unset.
    const Table *table;
    uint32_t visit; // With `other`: scratch for merging the arms of a branch.
    Term *other;
    Str name;
} Slot;

// A scope, or an object's attributes.
struct Table {
    Map by_name;
    Vec(Slot *) slots;
    Table *outer;
    uint32_t born;
    bool is_attributes;
};

typedef struct {
    const char *keyword; // NULL if it is given by position.
    Term *value;
    const PyNode *node; // As written. NULL if it came out of * or **.
} Arg;

typedef struct {
    Vec(Arg) list;                  // In the order given.
    bool has_star, has_double_star; // There may be more by position, or by keyword.
    Terms unplaced;                 // What those come from.
    Syntax blamed; // Where a finding goes if the call is not written anywhere. May be empty.
} Args;

// For a call of which nothing is known.
extern const Args unknown_args;

// A check makes up to millions, so each byte shows in its time.
struct Term {
    TermKind kind : 8;
    Origin origin : 8;
    DType dtype : 8;
    Binding binding : 4;
    WrapperKind wrapping : 4;
    uint32_t born; // Orders it against the branches that are open.
    Flow *flow;    // NULL outside an export, and for constants.
    Syntax made;
    const Gap *gap; // May be NULL.
    uint32_t visit; // Scratch for walks.

    bool is_known : 1;     // The value of a number or a string. For a size, the sample's.
    bool is_open : 1;      // A container whose items are only examples of what it may hold.
    bool is_filled : 1;    // It is open, but not empty.
    bool may_be_empty : 1; // An unknown count or collection that the source hints may be zero or
                           // empty.
    bool is_computed : 1;  // An unknown result of a layer: tensors, each of which needs its input.

    bool is_version : 1;  // It tells which release of a library is installed.
    bool is_of_model : 1; // It may be a module, or hold one.
    bool is_altered : 1;  // Code that we cannot see may have rewritten it, or decorates it.
    bool is_exposed : 1;  // A module that such code was given, with no sign of rewriting.
    bool is_command : 1;  // A function that click, typer or fire calls.
    bool is_stand_in : 1; // For what such code may have put in the place of an attribute.
    bool is_unset : 1;    // It stands for the paths on which an attribute was not set.
    bool may_be_own : 1;  // An unknown that may be the project's code, such as a pickled model.
    bool is_buffer : 1;   // A tensor that a module registered.
    bool is_listed : 1;   // A layer that the model holds only in a plain container.
    bool is_record : 1;   // A dataclass.
    bool is_enum_member : 1;
    bool expects_failure : 1; // A test that is marked so.
    bool has_rank : 1;
    bool goes_both_ways : 1; // A test that a locked run saw to be true at times, and false at
                             // others.

    int64_t integer;
    double real;
    const char *text;
    const Axis *axis;        // The dynamic axis that a number follows.
    const Axis *tensor_axis; // Any dynamic axis of the tensor whose size a number follows.
    Terms items, keys;
    Term *inner;
    Term *content; // The list or dict of a container module.
    Table *members;
    const Args *args;
    uint32_t sure_count; // So many of an open list's first items are surely there.
};

// These take NULL.
static inline bool term_is(const Term *term, TermKind kind) { return term && term->kind == kind; }
static inline bool is_number(const Term *term) {
    return term && term->kind >= TERM_BOOL && term->kind <= TERM_FLOAT;
}
static inline bool is_sequence(const Term *term) {
    return term_is(term, TERM_TUPLE) || term_is(term, TERM_LIST);
}
static inline bool is_container(const Term *term) {
    return is_sequence(term) || term_is(term, TERM_DICT);
}
static inline bool is_closed_sequence(const Term *term) {
    return term && is_sequence(term) && !term->is_open;
}
static inline bool is_known_int(const Term *term) {
    return term_is(term, TERM_INT) && term->is_known;
}
static inline bool is_vague(const Term *term) { return !term || term->kind <= TERM_CHOICE; }
// An unknown depth is taken to be at least one, unless the source hints otherwise.
static inline bool is_positive_count(const Term *term) {
    if (is_known_int(term))
        return term->integer > 0;
    return (term->kind == TERM_UNKNOWN || term->kind == TERM_INT) && !term->may_be_empty &&
           term->origin < FROM_MAYBE_INPUT;
}
// NULL unless it is a known string.
static inline const char *string_of(const Term *term) {
    return term_is(term, TERM_STRING) && term->is_known ? term->text : NULL;
}
// Whether it is a library's name that starts so.
static inline bool is_external(const Term *term, const char *prefix) {
    return term_is(term, TERM_EXTERNAL) && starts_with(term->text, prefix);
}

Answer truth_of(const Term *term);
Answer are_equal(const Term *left, const Term *right);

// These return NULL if it is not given. The position counts the positional arguments.
Term *positional(const Args *args, uint32_t position);
Term *keyword(const Args *args, const char *name);
Term *argument_of(const Args *args, uint32_t position, const char *name);
uint32_t count_by_position(const Args *args);

// Whether a function of the project, or an object of one of its classes, is among them.
bool holds_own_code(const Args *args);

// NULL if it is unset.
Term *table_get(const Table *table, Str name);

// forms.c: matching a call's arguments to the inputs of an operator.

typedef struct {
    const Callable *callable;
    const Args *args;        // A method's start with the tensor.
    const Args *settings;    // Those that a layer was made with, or NULL.
    bool has_tensor_numbers; // A tensor may stand for a number, as a last resort.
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

// An abstract interpreter for Python. It follows what the source decides, takes both arms of what
// it does not, and answers "unknown" to all else. Nothing of the input is ever executed.
//
// It reports nothing itself. While it follows an export into the model, it tells the checks in the
// folder above what happens, through the on_* functions at the end of this header.

// Whatever one of these cuts off is recorded with cut_short(), and reported if an export needs it.
enum {
    LIMIT_STEPS = 400000,        // For one statement of the script. Then calls are not entered.
    LIMIT_MODEL_STEPS = 1000000, // For building one model, and for one export.
    LIMIT_TOTAL_STEPS = 2000000, // For the script. Its exports may take one model's steps more.
    LIMIT_LOOP_STEPS = 40000,    // Outside a model. Then the remaining trips are taken as one.
    LIMIT_IMPORT_STEPS = 8000,   // For one statement of a module that is imported.
    LIMIT_DECORATOR_STEPS = 300, // More goes into docstrings and the like.
    LIMIT_DATA_CHOICES = 32,     // Values other than code and layers that one value may be.
    LIMIT_BRANCHED_STEPS =
        100000, // On paths that may not be taken: to build models, and in one export.
    LIMIT_EVALUATION_DEPTH = 1500,
    LIMIT_RECURSION = 2, // Where the source does not decide when it ends.
    LIMIT_ITEMS = 1024,  // Of a container, a range or a choice; a larger one is open.
    LIMIT_NESTING = 32,  // Of containers.
    LIMIT_ANCESTORS = 32,
    LIMIT_DESCRIBED_VALUES = 20000, // In one argument of an export.
    LIMIT_OPERATIONS = 20000,       // Of one export, that differ in their place or arguments.
};
// So many keys or alternatives are compared in the time of one step.
enum { ITEMS_PER_STEP = 16 };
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
    GUARD_NARROW,   // try, with no except clause that recovers from a missing name.
    GUARD_HANDLED,  // Any other try and except.
    GUARD_VERSION,  // A test of what is installed.
    GUARD_EXPECTED, // pytest.raises
} Guard;

// How a statement ends.
typedef enum { EXIT_NEXT, EXIT_CONTINUE, EXIT_BREAK, EXIT_RETURN, EXIT_RAISE } Exit;

// How the code that is being evaluated was reached.
typedef struct {
    bool is_branched;     // Through a branch that may not be taken.
    bool is_unsure;       // Through something else that may not be as it seems.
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
    bool is_suspended;      // A context manager has reached its `yield`.
    bool has_unsure_return; // One was in a branch that is decided before run time.
    uint32_t depth;         // Of a module's own statements.
    uint32_t guesses;       // How often the recursion that led here might have ended instead.
    Term *result;
    Syntax returned; // The last `return`.
    Map shared;      // Names that are global or nonlocal, to their Table.
};

typedef struct {
    Slot *slot;
    Term *value;
} Write;
typedef Vec(Write) Writes;

typedef struct SourceExport SourceExport;
typedef struct SourceCheck SourceCheck;
typedef struct Replay Replay;

typedef struct {
    Arena *arena;
    Imports *imports;
    SourceCheck *check;
    SourceExport *export; // NULL unless a model is being followed.
    Replay *replay;       // NULL unless the export is one of a lock.

    Activation *frame;
    const PyNode *node; // The expression or statement at hand.
    Path path;
    bool is_import_unsure; // With `import_guard`: how the module that is being run was reached.
    Guard import_guard;
    Writes trail; // The old values of what the open arms wrote.
    uint32_t clock, depth;
    uint32_t steps, step_limit;
    uint32_t branched_steps, counted_steps; // The first is brought up to date at each expression.
    const Gap *cut;                         // The latest.

    Map modules;      // By path.
    Terms defined;    // Every function and class, in order.
    Map entered;      // The functions that were evaluated, by node.
    Map clobbered;    // Names of attributes that were set on objects that we lost track of.
    Map patched;      // What was assigned to names in libraries.
    bool has_surgery; // Attributes with unknown names were set on such objects.
    Syntax returned;  // The `return` of the call that ended last.
    Map registered;   // By name, what the decorators of libraries' registries were given.
} Machine;

static inline bool is_branched(const Machine *m) {
    return m->path.is_branched || m->path.exits_taken;
}
static inline bool is_unsure(const Machine *m) { return m->path.is_unsure || is_branched(m); }
static inline bool is_replaying(const Machine *m) { return m->replay && m->export; }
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
Term *new_wrapper(Machine *m, WrapperKind wrapping, Term *inner);
Term *copy_term(Machine *m, const Term *term);
// Makes `term` depend on `source` and on all that it holds, and returns it. The source may be NULL.
Term *depend(Machine *m, Term *term, const Term *source);
Term *depend_on_args(Machine *m, Term *term, const Args *args);
Term *loosen(Term *term);
// An unknown value that may depend on `source`.
Term *unknown_from(Machine *m, const Term *source);
// An unknown value that is looked up by a name that the source does not show.
Term *may_be_own(Term *term);
// An item or a field of an unknown value.
Term *part_of(Machine *m, const Term *whole);
// The result of a layer or operator that we do not see, which surely needs its first tensor.
Term *computed_from(Machine *m, Term *result, const Args *args);
void depend_on_either(Machine *m, Term *term, const Term *left, const Term *right);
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
Fork fork_begin(Machine *m, bool both_count);
void fork_switch(Machine *m, Fork *fork, Exit first);
Exit fork_end(Machine *m, Fork *fork, Exit second);
void raise_guard(Machine *m, Guard guard);
// Of the path, and of the imports that led to it.
Guard strongest_guard(const Machine *m);
// Calls `apply` on each alternative but None, each on a path of its own, and merges the results.
Term *for_each_alternative(Machine *m, const Term *choice,
                           Term *(*apply)(Machine *m, Term *alternative, const void *context),
                           const void *context);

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
void count_branched_steps(Machine *m);
// Whether this is a path of a model that may not be taken, and such paths have had their share.
bool has_branched_too_much(const Machine *m);
// Whether evaluation is nested too deeply to go on, in which case it is cut short.
bool is_too_deep(Machine *m);
Term *with_gap(Term *term, const Gap *gap);

// names.c
Term *run_module(Machine *m, const Source *source, const char *name);
Term *read_name(Machine *m, Str name);
void write_name(Machine *m, Str name, Term *value);
void share_name(Machine *m, Str name, bool is_global);
// Code that we do not see may rebind the flags, numbers and strings among these variables.
void forget_settings(Machine *m, Table *variables);
// Code that we do not see may call the function, and so rebind what it declares `global`.
void forget_globals_of(Machine *m, const Term *function);
void run_import(Machine *m, const PyNode *statement);
// As importlib.util makes it of a file.
Term *import_file(Machine *m, const char *path);
// As importlib.import_module gives it.
Term *import_by_name(Machine *m, const char *name);
Term *module_attribute(Machine *m, Term *module, Str name);
// The module whose variables `globals()` or `models.__dict__` are. NULL for anything else.
Term *module_of_variables(Machine *m, const PyNode *node);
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
// A `value` of NULL deletes it.
void assign_attribute(Machine *m, Term *target, Str name, Term *value);
// As types.MethodType does. NULL unless it is a function and an object.
Term *bind_function(Machine *m, Term *function, Term *self);
// getattr, hasattr, setattr and delattr
Term *call_reflection(Machine *m, const char *name, Term *target, const Args *args);
// NULL unless the object is of a class of the project that defines the method.
Term *call_own_method(Machine *m, Term *object, const char *name, Term *first, Term *second);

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
void replace_item(Machine *m, Term *list, uint32_t at, Term *value);
void extend_items(Machine *m, Term *list, Term *iterable);
void put_entry(Machine *m, Term *dict, Term *key, Term *value);
void update_entries(Machine *m, Term *dict, Term *other);
// NULL if the dict surely has no such key.
Term *get_entry(Machine *m, Term *dict, Term *key);
Answer contains(const Term *container, const Term *item);
// One of its items, without saying which.
Term *any_item(Machine *m, Term *container);
// How many of its first items it surely has.
static inline uint32_t sure_items(const Term *list) {
    return list->is_open ? list->sure_count : list->items.count;
}
// An item as it comes out of its container.
Term *taken_from(Machine *m, Term *container, Term *item);
Term *new_pair(Machine *m, Term *first, Term *second);
Term *call_container_method(Machine *m, Term *container, const char *name, const Args *args);

// calls.c, definitions.c
Args *evaluate_arguments(Machine *m, const PyNode *arguments);
Term *evaluate_call(Machine *m, const PyNode *node);
Term *call_term(Machine *m, Term *callee, const Args *args);
// `yield`, or `yield from` if it is iterable. A context manager stops there.
void yield_value(Machine *m, Term *value, bool is_iterable);
Term *call_unknown(Machine *m, Term *receiver, const Args *args);
// The same for code that may be part of a model, so that an export which needs it says so.
Term *call_unseen(Machine *m, Term *receiver, const Args *args);
// What an unseen function gives for a model may be that model.
Term *handed_back(Machine *m, const Args *args, Term *result);
// Of the name of a function that we do not see: "fuse_modules", "convert_sync_batchnorm".
bool sounds_like_rewriting(Str name);
Term *define_function(Machine *m, const PyNode *node);
Term *define_class(Machine *m, const PyNode *node);
Term *decorate(Machine *m, Term *definition, const PyNode *decorators);
// What a library's registry was given under this name, or NULL.
Term *find_registered(const Machine *m, const Term *name);
Term *instantiate(Machine *m, Term *class, const Args *args);
// Searches the classes that follow `after`, or all. NULL if none of the project's has it.
Term *class_member(const Term *class, const Term *after, Str name);
// The first base that is a library's and whose name starts so, or NULL.
const char *library_base(const Term *class, const char *prefix);
Answer is_instance(const Term *term, const Term *class);
// The parameters of a function that its caller fills, so without a bound `self`.
const PyNode *open_parameters(const Term *function);

// metaclasses.c
void run_metaclass(Machine *m, Term *class);
// What `type` does, as super().__new__ and as type.__new__ ask for it. NULL for any other call.
Term *call_type_method(Machine *m, Term *class, const char *name, const Args *args);
Term *call_type_function(Machine *m, const char *name, const Args *args);
// A value or a plain method that a class has from its metaclass. May be NULL.
Term *metaclass_member(Machine *m, Term *class, Str name);
// Through its metaclass's __call__, if that is the project's.
Term *call_class(Machine *m, Term *class, const Args *args);

// strings.c: each returns NULL for what it does not know.
Term *evaluate_fstring(Machine *m, const PyNode *node);
const char *text_of(Machine *m, const Term *value);
Term *interpolate(Machine *m, const Term *pattern, Term *values);
Term *call_string_method(Machine *m, const Term *string, const char *name, const Args *args);

// files.c: paths, as far as they lead to the project's modules. Likewise.
bool is_path(const Term *term);
// NULL unless it is a known string or path.
const char *path_of(const Term *term);
Term *call_path_function(Machine *m, const char *name, const Args *args);
Term *call_path_method(Machine *m, Term *path, const char *name, const Args *args);
Term *path_attribute(Machine *m, const Term *path, Str name);

// options.c: the script's command line. Likewise.
Term *call_option_function(Machine *m, const char *name, const Args *args);
Term *call_parser_method(Machine *m, Term *parser, const char *name, const Args *args);
// False if the decorator is not one of click's or typer's.
bool decorate_command(Machine *m, Term *function, const char *name, const PyNode *decorator);
// What a parameter or an option with this default is. `fallback` is NULL if it has none.
Term *option_value(Machine *m, Term *fallback);

// copies.c
Term *copy_object(Machine *m, Term *object, bool is_deep);

// modules.c: torch.nn.Module.
bool is_module(const Term *term);
// Whether it is one of these classes of torch.nn, or derives from it directly.
bool is_layer(const Term *layer, const char *names);
void initialize_layer(Machine *m, Term *layer, const Args *args);
// Sets an attribute, which in a container module is an item too. `name` is NULL if it is unknown.
void set_member(Machine *m, Term *module, const char *name, Term *value);
// As module.train(mode) does.
void switch_mode(Machine *m, Term *module, Term *mode);
bool is_lightning_class(const Term *class);
Term *export_lightning_module(Machine *m, Term *module, const Args *args);
bool is_module_attribute(Str name);
// What was set under names that are unknown, or NULL.
Term *unnamed_members(const Term *module);
Term *call_module_method(Machine *m, Term *module, const char *name, const Args *args);
// Calls `visit` on the module and on each that it registers, or also on those in plain containers.
void walk_modules(Machine *m, Term *module, bool enters_containers,
                  void (*visit)(Machine *m, Term *module, void *context), void *context);

// builtins.c, libraries.c, methods.c, tensors.c, shapes.c
Term *call_builtin(Machine *m, const char *name, const Args *args);
// As int, round, floor or ceil does. `otherwise` unless it is a known constant, and not negative.
Term *round_constant(Machine *m, const Term *number, const char *function, Term *otherwise);
Term *call_library(Machine *m, const char *name, const Args *args);
Term *new_instance(Machine *m, const char *class_name, const Args *args);
Term *call_instance(Machine *m, Term *instance, const Args *args);
Term *call_method(Machine *m, Term *receiver, const char *name, const Args *args);
Term *new_buffer(Machine *m, Term *value);
Term *custom_operator_named(Machine *m, const Term *qualified_name);
Term *new_tensor(Machine *m);
Term *tensor_attribute(Machine *m, Term *tensor, Str name);
Term *tensor_size(Machine *m, Term *tensor, int64_t axis);
// Each returns NULL if PyTorch has no such name. A layer gives its settings and its inputs.
Term *call_tensor_method(Machine *m, Term *tensor, const char *name, const Args *args);
Term *call_operation(Machine *m, const char *name, const Args *args, const Args *settings);
void update_in_place(Machine *m, Term *tensor, const Term *update);
// Of a function or method: "add_", but not "__add__".
bool is_in_place(const char *name);
// Sets the sizes and the type of the elements, where they follow from the arguments.
// The call has no callable if it makes a tensor of Python values.
void infer_shape(Machine *m, Term *result, const char *name, Invocation call);
void infer_broadcast(Term *result, const Term *left, const Term *right);

// What the interpreter tells the checks. Outside an export, all but the first three do nothing.

// How a model's code is being read.
typedef enum { CAPTURE_NONE, CAPTURE_TRACE, CAPTURE_SCRIPT, CAPTURE_PROGRAM } Capture;
Capture capture_of(const Machine *m);
// What `module.training` is during the export.
Answer is_training(Machine *m, const Term *module);

// ../export.c, ../imports.c
Term *on_export(Machine *m, Callee callee, const Args *args);
// torch.onnx._export, under this name.
Term *on_private_export(Machine *m, const char *name, const Args *args);
// An option of the script has a default. Returns whether this reading of the script takes it.
bool on_default(Machine *m);
void on_import(Machine *m, const PyNode *statement);
// The attribute expression `node` has given this.
void on_library_name(Machine *m, const PyNode *node, const Term *named);

// ../coverage.c
// The export needs something that has this gap, which may be NULL.
void on_gap(Machine *m, const Gap *gap);
// The export runs a function that a library's decorator has had.
void on_altered_code(Machine *m);
// It follows an object of one of the project's classes.
void on_own_layer(Machine *m, const Term *layer);
// Code that the source does not show made `result`, which is returned. `callee` may be NULL.
Term *on_unseen_call(Machine *m, const Term *callee, const Args *args, Term *result);
// The same for a function of Python or PyTorch, which hides only the code that it is given to call.
Term *on_library_call(Machine *m, const Args *args, Term *result);

// ../operations.c
void on_operation(Machine *m, Invocation invocation, const Term *result);
// Code that fails to export where the probe of the message does.
void on_construct(Machine *m, MessageId message, const char *op, const Term *result);
// tensor[lower:upper:step] gave `result`. Each of the three may be NULL.
void on_slice(Machine *m, Term *tensor, Term *const bounds[3], const Term *result);
// `name` is "namespace::operator".
void on_custom_operator(Machine *m, const char *name, const Term *result);
void on_higher_order(Machine *m, const char *name, const Term *result);

// ../values.c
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

// ../layers.c
void on_layer_call(Machine *m, const Term *layer, const Args *args, const Term *result);
void on_buffer_update(Machine *m);
// To the values of a tensor, and not only to its shape.
void on_write(Machine *m, const Term *tensor);
Term *on_function_apply(Machine *m, Term *function_class, const Args *args);

// ../scripted.c
void on_store(Machine *m, Term *container, const Term *item);
void on_read(Machine *m, Term *container, const Term *key, Term *result);
void on_dict_method(Machine *m, const Term *dict, const char *name, Term *result);
void on_print(Machine *m, const Args *args);
void on_python_call(Machine *m, const Term *function, const Term *result);
// A value comes out of a branch or a loop that is decided at run time. Returns what it is then.
Term *on_join(Machine *m, Term *first, Term *second);

// ../locked/: what a real run showed. Without a lock, these leave things as they are.
// Makes the call.
Term *on_call(Machine *m, const PyNode *node, Term *callee, const Args *args);
// Each returns the value to go on with. `target` is a name or a parameter.
Term *on_assignment(Machine *m, const PyNode *target, Term *value);
Term *on_decision(Machine *m, const PyNode *test, Term *value);
Term *on_iteration(Machine *m, const PyNode *iterable, Term *items);
Term *on_insertion(Machine *m, const Term *container, Term *item);
// Of a `try`.
bool is_never_handled(const Machine *m, const PyNode *statement);
