// Questions to the measured tables of the exporter that is built on torch.export.
#pragma once

#include "rules/support.h"

// What its translations are written in. A lower opset is reached by converting the finished model.
enum { DYNAMO_BASE_OPSET = 18 };

typedef struct {
    const char *onnxscript; // It supplies most translations.
    Release release;
    int default_opset, newest_opset;
    bool lowers_opset;        // It tries to convert a model to below DYNAMO_BASE_OPSET.
    bool refuses_newer_opset; // Above `newest_opset` it raises, and does not keep a lower one.
} DynamoRelease;

typedef enum {
    OVERLOAD_UNMEASURED,
    OVERLOAD_MISSING,    // It has neither a translation nor a decomposition.
    OVERLOAD_FAILING,    // Every ordinary call fails.
    OVERLOAD_DECOMPOSED, // Into operators that are translated.
    OVERLOAD_TRANSLATED,
    OVERLOAD_LIKE_TWIN, // It writes to an argument, and fares as its functional twin does.
} OverloadStatus;

// Of one overload in one release.
typedef struct {
    uint8_t status;       // An OverloadStatus.
    uint8_t lowest_opset; // That the finished model converts to. 0 if that was not measured.
    bool is_real_only;    // Its translation takes no complex tensor.
    bool has_symbolic;    // It is missing, but the TorchScript exporter took the same call.
    uint8_t ignored;      // A bit for each of the first tensors that only lends its type or sizes.
} Standing;

typedef enum {
    CAUSE_MISSING,       // The culprit has no translation.
    CAUSE_COMPLEX,       // It has none for complex tensors.
    CAUSE_TRANSLATION,   // Its translation raises.
    CAUSE_DECOMPOSITION, // PyTorch raises before anything is translated.
} Cause;

// The trait has one of these space-separated words; docs/programs.md lists the traits.
typedef struct {
    const char *trait, *words;
} Condition;

// Calls of an overload that fail.
typedef struct {
    Span span;
    Cause cause;
    const char *culprit;         // NULL if it is the overload itself, or unknown.
    const Condition *conditions; // Ends at a NULL trait.
    const Condition *sure_if;    // They explain the measurements as well, so both must hold.
    const char *otherwise;       // Words of the first condition's trait that export. May be NULL.
    const char *untried;         // Space-separated corners in which no failure was seen.
    uint32_t outputs;            // A bit for each result that needs the culprit; 0 for any.
    bool is_thin;                // Too few calls bear the conditions out.
    bool has_symbolic;           // The TorchScript exporter took such a call.
} DynamoFailure;

typedef struct {
    const char *name; // "aten::sort.stable"
    Standing in[DYNAMO_RELEASE_COUNT];
    const char *writes; // Space-separated "position:name" of arguments. May be NULL.
    const char *twin;   // May be NULL.
    // Space-separated "name" or "name=default"; "?" starts a boolean. NULL if nothing needs it.
    const char *signature;
    const DynamoFailure *failures;
    size_t failure_count;
} Overload;

// The releases under which a rewrite exported and gave its original's numbers.
typedef struct {
    const char *original;
    bool in[DYNAMO_RELEASE_COUNT];
} DynamoRewrite;

extern const DynamoRelease dynamo_releases[DYNAMO_RELEASE_COUNT]; // Oldest first.
extern const Overload overloads[OVERLOAD_COUNT];                  // By name.
extern const DynamoRewrite dynamo_rewrites[DYNAMO_REWRITE_COUNT];

// Between two measured releases, the newer.
const DynamoRelease *nearest_dynamo_release(Release release);

// NULL if no measured release has it.
const Overload *find_overload(const char *name);
// The overload whose measurements hold for this one: its twin, or itself.
const Overload *measured_overload(const Overload *overload, const DynamoRelease *release);
static inline Standing standing_in(const Overload *overload, const DynamoRelease *release) {
    return overload->in[release - dynamo_releases];
}

// "aten::sort" of "aten::sort.stable".
const char *without_overload(Arena *arena, const char *name);

typedef enum {
    OUTLOOK_UNKNOWN,
    OUTLOOK_FAILS,   // Every ordinary call of every overload does.
    OUTLOOK_DEPENDS, // On the overload.
    OUTLOOK_EXPORTS, // With real tensors, and but for some arguments.
} OutlookKind;

typedef struct {
    OutlookKind kind;
    const char *culprit; // What a failing operator is decomposed into. May be NULL.
    bool has_symbolic;   // The TorchScript exporter took a call that fails here.
} Outlook;

// For an operator whose arguments are not known: "aten::cumprod", or one overload of it.
Outlook dynamo_outlook(const char *op, Release release);
// The lowest measured release after this one under which the operator exports. May be NULL.
const DynamoRelease *dynamo_upgrade(const char *op, Release release);
// NULL unless there is one that was shown to work under this exporter. `op` has no overload.
const Rewrite *find_dynamo_rewrite(const char *op, Release release);
