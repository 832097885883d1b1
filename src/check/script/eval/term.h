// What is known of a Python value without running anything.
#pragma once

#include "ir/call.h"
#include "project/project.h"
#include "rules/catalog.h"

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
    bool is_loose; // It may not need all its sources.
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
    TERM_CHOICE,  // items: the alternatives
    TERM_NONE,
    TERM_BOOL,   // integer
    TERM_INT,    // integer, real, axis
    TERM_FLOAT,  // real, axis
    TERM_STRING, // text
    TERM_TENSOR, // dtype; items: the sizes, or without `has_rank` at most the first
    TERM_ARRAY,  // Of NumPy.
    TERM_TUPLE,  // items; keys: the field names of a named tuple
    TERM_LIST,   // items. Also a set, a range and any iterator.
    TERM_DICT,   // keys, items. The key of an entry that may be absent is in a TERM_CHOICE.

    TERM_IMPORT,   // made; text: the module; keys: none, or the name taken from it; integer: the
                   // level
    TERM_MODULE,   // made; members; items: the imports of its `import *`
    TERM_EXTERNAL, // text: a dotted name in a library, or a built-in
    TERM_FUNCTION, // made; members: the scope around it; inner: its class; content: its module;
                   // items: the bound self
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
} Wrapping;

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

struct Term {
    TermKind kind;
    Origin origin;
    Flow *flow; // NULL outside an export, and for constants.
    Syntax made;
    const Gap *gap; // May be NULL.
    uint32_t born;  // Orders it against the branches that are open.
    uint32_t visit; // Scratch for walks.

    bool is_known;  // The value of a number or a string. For a size, the sample's.
    bool is_open;   // A container whose items are only examples of what it may hold.
    bool is_filled; // It is open, but not empty.

    bool is_version;      // It tells which release of a library is installed.
    bool is_of_model;     // It may be a module, or hold one.
    bool is_altered;      // Code that we cannot see has had it, or decorates it.
    bool is_stand_in;     // For what such code may have put in the place of an attribute.
    bool is_buffer;       // A tensor that a module registered.
    bool is_listed;       // A layer that the model holds only in a plain container.
    bool is_record;       // A dataclass.
    bool expects_failure; // A test that is marked so.
    bool has_rank;
    Binding binding;
    Wrapping wrapping;
    DType dtype;

    int64_t integer;
    double real;
    const char *text;
    const Axis *axis; // The dynamic axis that a number follows.
    Terms items, keys;
    Term *inner;
    Term *content; // The list or dict of a container module.
    Table *members;
    const Args *args;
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
