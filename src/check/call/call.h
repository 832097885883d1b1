// An export call, whether recorded or read from source.
#pragma once

#include "check/check.h"

// call.c: checks of an exporter's call: its keywords, the model, the sample inputs, names and axes.

// A mechanical change of the call that removes a finding. Whoever has the source makes the edit.
typedef enum {
    REPAIR_NONE,
    REPAIR_UNPACK,        // Put `*` before the subject.
    REPAIR_WRAP,          // Make the subject the only item of a tuple.
    REPAIR_APPEND_DICT,   // Add `{}` at the end of the subject, which is a tuple.
    REPAIR_DROP_ARGUMENT, // Remove the argument whose value is the subject.
    REPAIR_APPEND_TEXT,   // Put `text` after the subject: ".module".
    REPAIR_LIST,          // Make the subject the only item of a list.
} RepairKind;

// A finding, which has no place yet, and the part of the call that it is about.
typedef struct {
    Finding *finding;
    const CallArgument *argument; // NULL for the call as a whole, and for what `forward` returns.
    const Object *subject;        // That argument's value or the output, or a part. May be NULL.
    bool is_about_output;
    RepairKind repair;
    const char *text;
} CallFault;
typedef Vec(CallFault) CallFaults;

// The argument for a parameter of the callee, by position or by keyword. NULL if none is seen.
const CallArgument *call_argument(const Call *call, Release release, const char *name);
Answer call_uses_dynamo(const Call *call, Release release);

// What the files of this folder share.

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
} ParameterBinding;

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
    bool is_named; // The dynamo exporter is given a name for it.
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
    Vec(ParameterBinding) bindings;
    Leaves inputs, outputs;
    Vec(AxisRequest) dynamic_axes;
} CallCheck;

// An unknown release is taken as the newest.
CallCheck check_call(Findings *findings, const Call *call, Release release);

// The fault stays valid until the next is added.
CallFault *add_call_fault(CallCheck *c, const CallArgument *argument, MessageId message,
                          Facts facts);
// NULL if the option is absent or None. One that a star may give is there, with an unknown value.
const CallArgument *given_option(const CallCheck *c, const char *name);
const char *callee_name(Callee callee);
// "\"a\", \"b\""
const char *quoted_list(Arena *arena, Strings names);

static inline bool holds(const CallCheck *c, Trait trait) {
    return has_trait(c->release, trait) == ANSWER_YES;
}
// Whether torch.export captures the model, in a release whose ONNX exporter has this trait.
static inline bool captures_with(const CallCheck *c, Trait trait) {
    return c->route == ROUTE_TORCH_EXPORT || (c->route == ROUTE_DYNAMO && holds(c, trait));
}

// "past_0" for the first item of `past`. `name` may be NULL, at the root of an output.
const char *flat_item_name(Arena *arena, const char *name, const Object *container, uint32_t index);
bool is_in_parameter_order(const CallCheck *c);
void flatten_values(CallCheck *c);
// Whether it is one of the cache classes of transformers.
bool is_cache(const Object *value);
// Empty, and true, if the option is absent. False if any of its names is unknown.
bool given_names(const CallCheck *c, const char *option_name, Strings *names);

// Returns whether the callee exists.
bool check_call_keywords(CallCheck *c);
void check_call_model(CallCheck *c);
void check_call_inputs(CallCheck *c);
void check_call_types(CallCheck *c);
void check_call_names(CallCheck *c);
void check_dynamic_axes(CallCheck *c);
void check_dynamic_shapes(CallCheck *c);
// For dynamic_axes and dynamic_shapes alike.
void request_axis(CallCheck *c, const CallArgument *asker, AxisRequest request);
