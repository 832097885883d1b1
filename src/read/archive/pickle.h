// Pickles as inert data. Nothing is imported or called: a call is only noted, with its arguments.
#pragma once

#include "ir/literal.h"
#include "read/archive/reader.h"

typedef enum {
    PICKLED_NONE,
    PICKLED_BOOL,
    PICKLED_INT,
    PICKLED_FLOAT,
    PICKLED_STRING, // Also bytes.
    PICKLED_TUPLE,
    PICKLED_LIST,
    PICKLED_DICT,    // Keys and values alternate in `items`.
    PICKLED_GLOBAL,  // `text` is "module.name".
    PICKLED_CALL,    // `text` names the callee, and `items` are its arguments.
    PICKLED_STORAGE, // A persistent id: ("storage", type, key, device, count)
    PICKLED_OTHER,
} PickledKind;

// References may be shared, and may form cycles.
typedef struct Pickled Pickled;
struct Pickled {
    PickledKind kind;
    bool is_visited; // By the walk that finds the weights.
    union {
        int64_t integer;
        double real;
        Str text;
    };
    Vec(Pickled *) items;
    Pickled *state;      // What BUILD gave to an object, or NULL.
    const void *meaning; // What its user made of it, so that a shared value is converted once.
};

// NULL, after failing, if the member is absent or damaged.
Pickled *pickle_read(Reader *reader, const char *member);

// These take NULL and values of any kind.
static inline bool pickled_is(const Pickled *value, PickledKind kind) {
    return value && value->kind == kind;
}
static inline Pickled *pickled_item(const Pickled *value, uint64_t index) {
    return value && index < value->items.count ? value->items.items[index] : NULL;
}
// Empty if it has none.
Str pickled_text(const Pickled *value);
// -1 if it is no integer.
int64_t pickled_int(const Pickled *value);
// From a dict with strings for keys; NULL if absent.
Pickled *pickled_entry(const Pickled *dict, Str key);
