// An export that a lock describes. The interpreter follows today's text of its functions, and where
// the source does not show a callee, a branch or a value, the lock says what the real run did.
#pragma once

#include "check/source/source.h"

// binding.c: finding in today's source what the lock refers to.

typedef struct {
    const LockedFunction *locked;
    const Source *source;
    NamedDefinition definition;
    Outline outline;
    bool is_edited; // In the code that ran.
} BoundFunction;

typedef struct {
    Taken taken;
    bool is_weak; // The source has the last word, where it has one.
    bool is_loop_condition;
} Decision;

struct Replay {
    Project *project;
    const char *folder; // Of the lock.
    const LockedExport *locked;

    const Source *script;
    Syntax call;           // Empty if the lock has none, or it is gone.
    bool is_call_gone;     // So the export may be no more.
    bool is_script_edited; // Or the file with the call.
    // The locked one, with what an edit of the call has changed, and what the user asks for.
    Setup setup;
    bool may_have_other_opset, may_have_other_exporter;

    Vec(BoundFunction *) functions;
    Map by_name;
    Strings gone;
    Map decisions, calls, values; // By node: Decision, LockedCall, and summaries.

    Map definitions; // Of NamedDefinitions, by path.
    Map prototypes;  // An instance of each class, by name.
};

Replay *bind_export(Project *project, const char *folder, const LockedExport *locked, Setup given);
// NULL if the file or the definition is gone.
const NamedDefinition *find_locked_name(Replay *replay, LockedName name, const Source **source);
bool has_locked_setup(const Replay *replay);

typedef enum {
    CODE_UNLOCKED,  // In no function of the lock.
    CODE_NEW,       // A statement that was written or changed since, or did not run.
    CODE_NEAR_EDIT, // A statement that ran, in a function that was edited.
    CODE_UNCHANGED,
} Novelty;
Novelty novelty_at(const Replay *replay, const char *code);

// values.c: the values that summaries stand for.

// A value that needs all of `source`, which may be NULL.
Term *summarized(Machine *m, const PyNode *summary, const Term *source);
// `value` with what the summary adds to it. The summary may be NULL.
Term *conform(Machine *m, Term *value, const PyNode *summary);
// Whether a statement that is new since the lock made it.
bool is_from_edit(const Machine *m, const Term *value);

// definitions.c: the functions and objects of the model, however the script made them.

// Bound to an object of its class, if it is a method. NULL if it is gone.
Term *locked_callee(Machine *m, LockedCallee callee);

// calls.c

// Calls it with what its parameters held in the run, made from `source`.
Term *enter_locked(Machine *m, LockedCallee callee, const Term *source);

// export.c

// Fills the check with what today's code would make of the export. Returns the calls in new code
// whose callees neither the source nor the lock shows.
Strings follow_locked(SourceCheck *check, Imports *imports, Replay *replay);
// Where the script's imports and those of the model are looked for.
Imports imports_of_locked(Replay *replay);
