// exportlint.lock: what `run --lock` saw of the project's code. See docs/contributing/lock.md.
#pragma once

#include "read/python/python.h"
#include "read/read.h"

#define LOCK_NAME "exportlint.lock"
#define LOCK_KEY "exportlint_lock"
enum { LOCK_VERSION = 1, LIMIT_LOCK_MIB = 64 };

// How a test came out, or whether the body of a loop or the handler of a `try` ran.
typedef enum { TAKEN_UNKNOWN, TAKEN_NEVER, TAKEN_ALWAYS, TAKEN_SOMETIMES, TAKEN_COUNT } Taken;
extern const char *const taken_names[TAKEN_COUNT];
// One for each place in the function that has the same test, in order.
typedef Vec(Taken) TakenList;

// A function or a class, which the file spells "models/net.py:Net.forward".
typedef struct {
    const char *path; // Below the lock's folder.
    const char *name;
    const char *whole;
} LockedName;

typedef struct {
    LockedName function;
    LockedName receiver; // Empty unless it differs from the class that defines the function.
} LockedCallee;
typedef Vec(LockedCallee) LockedCallees;

// All the calls of one expression, such as `self.conv`, in one function.
typedef struct {
    LockedCallees calls;   // They get the call's arguments, and give its result.
    LockedCallees reaches; // A library's code comes between, as that of nn.Sequential does.
    const PyNode *gives;   // May be NULL.
} LockedCall;

// What is said of a value is a summary: a Python expression such as `float32['x:0', _] | None`.
typedef struct {
    const char *name;
    const PyNode *summary;
} LockedValue;
typedef Vec(LockedValue) LockedValues;

typedef struct {
    LockedName name;
    bool is_constructor; // It ran before the export, so only its text is known.
    const char *text;    // A fingerprint.
    Map ran;             // The fingerprints of statements.
    LockedValues takes;
    Map sets;              // Of summaries, by "VARIABLE@STATEMENT".
    Map branches;          // Of TakenList, by the id of the decision.
    Map calls;             // Of LockedCall, by the id of the callee.
    LockedCallees callees; // Of all those calls.
} LockedFunction;

typedef struct {
    const char *script;
    const char *path; // Of the file with the export call. NULL if the project has none.
    // The id of the call's callee. The fingerprints of the call, of what the two files say of the
    // opset and the exporter, and of their code outside classes.
    const char *callee, *call, *options, *text;
} LockedScript;

typedef struct {
    LockedScript script;
    Setup setup;
    bool is_training;
    bool skips_operators; // It is a torch.export alone, or it falls back on ATen's operators.
    Strings translations;
    LockedCallees model;
    Vec(LockedFunction) functions;
    Map classes; // Of LockedValues: the attributes, by the class's whole name.
} LockedExport;

struct Lock {
    Vec(LockedExport) exports;
};

// lock.c

// NULL, with `damage` set, if the bytes are no lock that this exportlint can read.
Lock *lock_read(Arena *arena, Str bytes, Damage *damage);
