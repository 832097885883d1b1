// What rules/ says, compiled in at build time by src/rules/compiler.
#pragma once

#include "catalog_ids.h" // RuleId, MessageId, Behaviour and FACTS.
#include "ir/release.h"

typedef enum { LEVEL_NOTE, LEVEL_WARNING, LEVEL_ERROR } Level;

// What a check knows, for the {placeholders} of a message.
typedef struct {
#define X(name) const char *name;
    FACTS(X)
#undef X
} Facts;

// Both ranges include their ends.
typedef struct {
    Release first, last;
    int first_opset, last_opset;
} Span;
enum { OPSET_OPEN = 1000 };

// Where a probe made the real exporter raise.
typedef struct {
    const Span *spans;
    size_t count;
} Extent;

typedef struct {
    const char *id;
    Level level;
    const char *summary, *explanation, *remedy;
    const char *example_language, *failing_example, *passing_example;
} Rule;

typedef struct {
    const char *name;
    RuleId rule;
    Level level;
    const char *text, *help;
    Extent probe;
} Message;

typedef struct {
    const char *name, *pattern;
} GivenFact;

// How a log shows a message's problem. In a template, {name} captures a fact and {_} skips text.
typedef struct {
    const char *says;       // In "Type: message" of an exception or a warning.
    const char *through;    // In "file:function" of one of its frames. May be NULL.
    const char *after;      // In a warning before it. May be NULL.
    const GivenFact *facts; // Up to one with no name. May be NULL.
    MessageId message;
    bool is_warning;
    bool is_generic; // It applies only if no other does.
} LogSignature;

typedef struct {
    Release release;
    int default_opset, newest_opset;
} MeasuredRelease;

typedef enum {
    SUPPORT_REFUSED,  // Another package's operator, which that package gives no translation.
    SUPPORT_FAILED,   // Registered, but every call that we tried raised.
    SUPPORT_UNPROBED, // Registered; we could not make up a call.
    SUPPORT_EXPORTS,
} Support;

typedef struct {
    Span span;
    Support support;
    uint32_t fewest_inputs, most_inputs;
    uint32_t constant_inputs; // A bit for each input that must be a constant.
} Translation;

typedef struct {
    const char *name;
    const Translation *translations;
    size_t count;
} Operator;

typedef struct {
    const char *operators; // Space-separated names in aten::.
    const char *original, *rewrite;
    const char *caveat; // May be NULL.
    int opset;          // The lowest at which the rewrite exports.
} Rewrite;

extern const Rule rules[RULE_COUNT]; // By id.
extern const Message messages[MESSAGE_COUNT];
extern const LogSignature log_signatures[LOG_SIGNATURE_COUNT];
extern const Extent behaviours[BEHAVIOUR_COUNT];
extern const MeasuredRelease measured_releases[MEASURED_RELEASE_COUNT]; // Oldest first.
extern const Operator operators[OPERATOR_COUNT];                        // By name.
extern const Rewrite rewrites[REWRITE_COUNT];

const char *level_name(Level level);
// NULL if there is none.
const Rule *find_rule(const char *id);
const char *fill_placeholders(Arena *arena, const char *pattern, const Facts *facts);
// The field for a placeholder; NULL if no rule file has one of that name.
const char **fact_slot(Facts *facts, Str name);

// Searches a generated array that is sorted by name, and whose entries start with their name.
// NULL if there is no such entry.
#define find_by_name(table, name) search_by_name(table, countof(table), sizeof *(table), name)
const void *search_by_name(const void *table, size_t count, size_t entry_size, Str name);
