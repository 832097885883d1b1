// What the checks of a call share.
#pragma once

#include "base/buf.h"
#include "base/map.h"
#include "check/call/call.h"
#include "rules/signatures.h"

// What reads the inputs and the options.
typedef enum {
    ROUTE_UNKNOWN,
    ROUTE_TORCHSCRIPT,
    ROUTE_DYNAMO, // torch.onnx.export, through torch.export.
    ROUTE_DYNAMO_EXPORT,
    ROUTE_TORCH_EXPORT,
} Route;

// A parameter of `forward`, and what it gets.
typedef struct {
    const char *name;
    const Object *value;
    const CallArgument *argument; // That holds it. NULL for a default that the exporter passes.
    uint32_t position;            // Of the parameter.
} Binding;

// A value that flattening does not take further apart.
typedef struct {
    const char *name;      // "batch_age" for the item "age" of `batch`.
    const char *key;       // The last name on the way to it. NULL if that is an index.
    const char *parameter; // NULL in an output.
    const Object *value;
    bool is_default;
} Leaf;

typedef struct {
    bool is_known;      // That these are all, and in this order.
    Vec(Leaf) ports;    // Those that become inputs or outputs of the model.
    uint32_t all_count; // With None and the other constants.
} Leaves;

// An axis of an input that is asked to be dynamic.
typedef struct {
    const char *name;
    const Object *tensor;
    int64_t axis;
} AxisRequest;

typedef struct {
    Arena *arena;
    Findings *findings;
    const Call *call;
    Release release;
    Route route;
    CallFaults faults;

    bool is_bound;    // The sample fits `forward`, and `bindings` has all of it.
    bool fills_stars; // Some of it goes to *args or **kwargs.
    Vec(Binding) bindings;
    Leaves inputs, outputs;
    Vec(AxisRequest) dynamic_axes;
} Review;

Review review_call(Findings *findings, const Call *call, Release release);

// The fault stays valid until the next is added.
CallFault *add_call_fault(Review *r, const CallArgument *argument, MessageId message, Facts facts);
// NULL if the option is absent or None. One that a star may give is there, with an unknown value.
const CallArgument *given_option(const Review *r, const char *name);
const char *callee_name(Callee callee);
// "\"a\", \"b\""
const char *quoted_list(Arena *arena, Strings names);

static inline bool holds(const Review *r, Trait trait) {
    return has_trait(r->release, trait) == ANSWER_YES;
}
// Whether torch.export captures the model, in a release whose ONNX exporter has this trait.
static inline bool captures_with(const Review *r, Trait trait) {
    return r->route == ROUTE_TORCH_EXPORT || (r->route == ROUTE_DYNAMO && holds(r, trait));
}

// "past_0" for the first item of `past`. `name` may be NULL, at the root of an output.
const char *flat_item_name(Arena *arena, const char *name, const Object *container, uint32_t index);
void flatten_values(Review *r);
// Whether it is one of the cache classes of transformers.
bool is_cache(const Object *value);
// Empty, and true, if the option is absent. False if any of its names is unknown.
bool given_names(const Review *r, const char *option_name, Strings *names);

// Returns whether the callee exists.
bool review_keywords(Review *r);
void review_model(Review *r);
void review_inputs(Review *r);
void review_types(Review *r);
void review_names(Review *r);
void review_dynamic_axes(Review *r);
void review_dynamic_shapes(Review *r);
// For both of those.
void request_axis(Review *r, const CallArgument *asker, AxisRequest request);
