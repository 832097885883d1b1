// What rules/ says, as the rule compiler builds it in, and the look-ups in it.
#pragma once

#include "catalog_ids.h"
#include "ir/ir.h"

// catalog.c: what rules/ says, compiled in at build time by src/rules/compiler.

// At every start the loader copies each page that holds a pointer. So the large tables hold none:
// a list is a Slice of a shared array, and a text is an array or a TableText.
typedef struct {
    uint16_t first, count;
} Slice;

typedef struct {
    uint32_t offset; // In table_texts. 0 for none.
} TableText;

extern const char table_texts[];
static inline const char *table_text(TableText text) {
    return text.offset ? table_texts + text.offset : NULL;
}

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

// What a rule or a message is `about`, which is all that reconcile/ asks of it.
typedef enum {
    ABOUT_CALL = 1 << 0,          // The export call, and not the model's code.
    ABOUT_API = 1 << 1,           // A name that only some releases have.
    ABOUT_NEWER_RELEASE = 1 << 2, // The code was written for a later PyTorch.
    ABOUT_MISSING_INPUT = 1 << 3, // `forward` got fewer inputs than it takes.
    ABOUT_UNKNOWN_NAME = 1 << 4,  // A name that is none of those that the call gives.
    ABOUT_SIGNATURE = 1 << 5,     // The parameters of `forward`.
    ABOUT_INTERFACE = 1 << 6,     // What the inputs and outputs of a finished model will be.
    ABOUT_WHOLE_MODEL = 1 << 7,   // Its size or opset, which a call and a graph both show.
    ABOUT_CAPTURE = 1 << 8,       // Code that cannot be turned into a graph.
    ABOUT_DICT = 1 << 9,
    ABOUT_TUPLE = 1 << 10,
    ABOUT_FUNCTION_RESULT = 1 << 11,     // What an autograd Function returns.
    ABOUT_TRANSLATION = 1 << 12,         // One node's translation, which a registered one replaces.
    ABOUT_MISSING_TRANSLATION = 1 << 13, // The lack of any.
    ABOUT_INVALID_TRANSLATION = 1 << 14, // One that may pass, and then fail ONNX's checker.
    ABOUT_HIDDEN_TRANSLATION = 1 << 15,  // One that may exist though no graph shows it.
    ABOUT_OPERANDS = 1 << 16,            // The arguments that one call of an operator has.
    ABOUT_SCHEMA = 1 << 17,              // An ONNX node against the definition of its operator.
    ABOUT_RUNTIME = 1 << 18,             // What a runtime refuses of a valid model.
    ABOUT_HAZARD = 1 << 19,              // As a warning, it holds though the export succeeds.
    ABOUT_WRONG_VALUES = 1 << 20,        // It may be why a model differs from PyTorch.
    ABOUT_UNLOADABLE = 1 << 21,          // The export may succeed, with a model that does not load.
    ABOUT_PREDICTED_VALUES = 1 << 22,    // A comparison that agrees refutes it.
    ABOUT_PREDICTED_REFUSAL = 1 << 23,   // A model that runs refutes it.
    ABOUT_GAP = 1 << 24,                 // Something was not checked.
    ABOUT_HIDDEN_CAUSE = 1 << 25,        // An outer exception, without the one that caused it.
    ABOUT_SETUP = 1 << 26, // The environment or the model is broken before any export.
} Topic;

typedef struct {
    const char *name;
    RuleId rule;
    Level level;
    unsigned topics; // Its own and its rule's.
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
    // The operator's parameters, space-separated, as "name=value" where the rewrite holds only for
    // that value. May be NULL.
    const char *arguments;
} Rewrite;

extern const Rule rules[RULE_COUNT]; // By id.
extern const Message messages[MESSAGE_COUNT];
extern const char *const phrases[PHRASE_COUNT];
extern const LogSignature log_signatures[LOG_SIGNATURE_COUNT];
extern const char *const node_templates[NODE_TEMPLATE_COUNT]; // Of rules/logs/nodes.yaml.
extern const Extent behaviours[BEHAVIOUR_COUNT];
extern const MeasuredRelease measured_releases[MEASURED_RELEASE_COUNT]; // Oldest first.
extern const Operator operators[OPERATOR_COUNT];                        // By name.
extern const Rewrite rewrites[REWRITE_COUNT];

const char *level_name(Level level);
// NULL if there is none.
const Rule *find_rule(const char *id);
const char *fill_placeholders(Arena *arena, const char *pattern, const Facts *facts);
// A condition, a further line of help or a part of a message, from the `phrases` in rules/.
const char *phrase(Arena *arena, Phrase id, Facts facts);
// The field for a placeholder; NULL if no rule file has one of that name.
const char **fact_slot(Facts *facts, Str name);

// A generated array whose entries start with their name, and the hash table that comes with it.
typedef struct {
    const void *entries;
    size_t entry_size;
    bool has_table_texts; // Or else the names are pointers.
    const uint16_t *index;
    size_t index_size; // A power of two.
} NamedTable;

// NULL if there is no such entry.
#define find_by_name(table, wanted)                                                                \
    search_by_name(&(NamedTable){table, sizeof *(table),                                           \
                                 _Generic((table)->name, TableText                                 \
                                          : true, default                                          \
                                          : false),                                                \
                                 table##_index, countof(table##_index)},                           \
                   wanted)
const void *search_by_name(const NamedTable *table, Str name);

// calls.c: what PyTorch's Python names stand for, as measured by tools/measure_calls.py.

// Tracing records the operator for every call, in the releases from `first` to `last`.
typedef struct {
    const char *op;
    Release first, last;
} Trace;

typedef enum { GIVES_OTHER, GIVES_TENSOR, GIVES_TENSORS, GIVES_TUPLE } Gives;

// One way to call a name.
typedef struct {
    Gives gives;
    uint32_t results; // Of a tuple.
    const char *op;   // With its overload. NULL for Python code that does not come down to one.
    // The operator's, space-separated: "name:kind" or "name:kind=default", and "*" before those
    // that are given by keyword only.
    const char *inputs;
    const char *takes; // The names that Python code around the operator takes instead. May be NULL.
} CallForm;

typedef struct {
    const char *name; // "torch.linalg.inv", "torch.Tensor.median", "torch.nn.MaxUnpool2d"
    const Trace *traces;
    size_t trace_count;
    const CallForm *forms;
    size_t form_count;
} Callable;

// A name that a package no longer exports from a module.
typedef struct {
    const char *name;                 // With its module.
    const char *last, *first_without; // Measured releases of the package.
    const char *new_module;           // NULL if it is gone.
} MovedName;

extern const Callable callables[CALLABLE_COUNT]; // By name.
extern const MovedName moved_names[MOVED_NAME_COUNT];

// Both return NULL if there is none.
const Callable *find_callable(const char *name);
const MovedName *find_moved_name(const char *name);

// support.c: questions to the measured tables.

enum { LOWEST_OPSET = 7 };

// A measured release, and an opset that it takes.
typedef struct {
    Release release;
    int opset;
} Target;

// Between two measured releases, the newer: it refuses less, and a false error is the worse fault.
const MeasuredRelease *nearest_measured(Release release);

bool extent_covers(Extent extent, Target target);
static inline bool has_behaviour(Behaviour behaviour, Target target) {
    return extent_covers(behaviours[behaviour], target);
}

// Without a final underscore: the exporter translates an in-place operator as the plain one.
Str registry_name(Str name);
// NULL if no measured release knows the operator.
const Operator *find_operator(Str name);
// NULL if the exporter has none for a node with this operator.
const Translation *find_translation(const char *op, Target target);
const Rewrite *find_rewrite(const char *op);

// The least change that makes `works` true: a higher opset, else a newer release too.
// `release` is RELEASE_UNKNOWN if there is no such target.
Target lowest_upgrade(Target from, bool (*works)(const void *context, Target target),
                      const void *context);

// dynamo.c: questions to the measured tables of the exporter that is built on torch.export.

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

// The trait has one of these space-separated words; docs/contributing/programs.md lists the traits.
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
    TableText name; // "aten::sort.stable"
    Standing in[DYNAMO_RELEASE_COUNT];
    TableText writes; // Space-separated "position:name" of arguments. May be none.
    TableText twin;   // May be none.
    // Space-separated "name" or "name=default"; "?" starts a boolean. None if nothing needs it.
    TableText signature;
    Slice failures; // In dynamo_failures.
} Overload;

// The releases under which a rewrite exported and gave its original's numbers.
typedef struct {
    const char *original;
    bool in[DYNAMO_RELEASE_COUNT];
} DynamoRewrite;

extern const DynamoRelease dynamo_releases[DYNAMO_RELEASE_COUNT]; // Oldest first.
extern const Overload overloads[OVERLOAD_COUNT];                  // By name.
extern const DynamoFailure dynamo_failures[];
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

// numbers.c: the calls whose models went wrong in ONNX Runtime, by tools/measure_numbers.py.

typedef enum {
    FAULT_TYPE, // A node is given a dtype that ONNX does not allow.
    FAULT_LOAD,
    FAULT_RUN,
    FAULT_SHAPE,
    FAULT_DTYPE,
    FAULT_VALUES,
} ModelFault;

typedef struct {
    Span span;
    ModelFault kind;
    const Condition *when;    // Ends at a NULL trait.
    const Condition *usually; // Likewise. They count as met by a call that does not show them.
    const char *otherwise;    // Words of the first condition's trait that were right. May be NULL.
    uint32_t outputs;         // A bit for each result that has the fault; 0 for all.
} TranslationFault;

typedef struct {
    const char *name, *signature; // As an Overload's.
    const char *kinds;            // A letter for each input of a TorchScript node, or NULL.
    const TranslationFault *faults;
    size_t fault_count;
} FaultyOverload;

typedef struct {
    const FaultyOverload *items;
    size_t count;
} FaultyOverloads;

typedef struct {
    const Release *releases; // Oldest first.
    size_t release_count;
    FaultyOverloads overloads; // By name.
} FaultTable;

typedef struct {
    Release older, newer;
} ReleasePair;

extern const FaultTable dynamo_faults, torchscript_faults;

const FaultTable *fault_table(Exporter exporter);
// All those of the operator that `overload` belongs to.
FaultyOverloads faulty_overloads_of(const FaultTable *table, Str overload);
// The measured releases on either side of one. `older` is unknown if there is none.
ReleasePair compared_neighbours(const FaultTable *table, Release release);
// Under this release, or under the newest if it is newer still.
bool were_numbers_compared(Exporter exporter, Release release);

// onnx.c: the measured tables of ONNX and ONNX Runtime.

enum { ONNX_NAME_SIZE = 64, MOST_TYPE_VARIABLES = 32, MOST_KERNEL_OPERANDS = 12 };

// What holds the elements.
typedef enum {
    FORM_TENSOR,
    FORM_SEQ,
    FORM_OPTIONAL,
    FORM_OPTIONAL_SEQ,
    FORM_SPARSE,
    FORM_MAP_INT64,
    FORM_MAP_STRING,
    FORM_SEQ_MAP_INT64,
    FORM_SEQ_MAP_STRING,
    FORM_COUNT, // Also any form that no operator takes.
} Form;

typedef struct {
    uint64_t elements[FORM_COUNT]; // A bit for each number of TensorProto.DataType.
} TypeSet;

typedef enum { FORMAL_SINGLE, FORMAL_OPTIONAL, FORMAL_VARIADIC, FORMAL_MIXED } SchemaFormalKind;

// An operator's input or output.
typedef struct {
    char name[ONNX_NAME_SIZE];
    SchemaFormalKind kind;
    uint16_t variable; // Formals with the same one have the same type, unless they are mixed.
    uint16_t types;    // In onnx_type_sets.
} SchemaFormal;

typedef struct {
    char name[ONNX_NAME_SIZE];
    AttributeKind kind;
    bool is_required;
} AttributeSpec;

// One version of an operator.
typedef struct {
    char name[ONNX_NAME_SIZE]; // "Add", "com.microsoft::Gelu"
    Release first, last;       // Of the runtime that has it. Unknown for the standard's.
    int since;
    bool is_withdrawn;
    bool is_open; // It takes any further attribute.
    uint32_t fewest_inputs, fewest_outputs;
    uint32_t output_counts; // A bit for each count that is allowed, or 0 if all are.
    Slice inputs, outputs;  // In onnx_formals.
    Slice attributes;       // In onnx_attribute_specs.
} OpSchema;

typedef struct {
    bool is_output;
    uint8_t index;
    uint16_t types; // In onnx_type_sets.
} KernelOperand;

// A CPU kernel, or an operator's expansion into others that have kernels.
typedef struct {
    char name[ONNX_NAME_SIZE];
    Release first, last;
    int since; // Of the operator's version that it serves.
    int first_opset, last_opset;
    uint32_t operand_count;
    KernelOperand operands[MOST_KERNEL_OPERANDS];
} Kernel;

typedef struct {
    char domain[ONNX_NAME_SIZE];
    int newest;
} OpsetLimit;

typedef struct {
    Release release; // Unknown for the standard.
    int ir_version;
    Slice opsets; // In onnx_opset_limits.
} VersionLimits;

extern const char onnx_element_names[ONNX_ELEMENT_COUNT][ONNX_NAME_SIZE]; // By number.
extern const TypeSet onnx_type_sets[];
extern const SchemaFormal onnx_formals[];
extern const AttributeSpec onnx_attribute_specs[];
extern const OpsetLimit onnx_opset_limits[];
extern const VersionLimits onnx_standard, runtime_releases[RUNTIME_RELEASE_COUNT]; // Oldest first.
// These are in order of name, then of `since`.
extern const OpSchema standard_schemas[STANDARD_SCHEMA_COUNT],
    runtime_schemas[RUNTIME_SCHEMA_COUNT];
extern const Kernel runtime_kernels[RUNTIME_KERNEL_COUNT];
extern const Kernel runtime_expansions[RUNTIME_EXPANSION_COUNT];

typedef Vec(const Kernel *) Kernels;

// Each of these three may give NULL. The version in force may be a withdrawn one.
const OpSchema *standard_schema(const char *name, int64_t opset);
const OpSchema *first_standard_schema(const char *name, int64_t from_opset);
const OpSchema *runtime_schema(const char *name, int64_t opset, Release release);
Kernels kernels_of(Arena *arena, const OpSchema *schema, Release release);
Kernels expansions_of(Arena *arena, const OpSchema *schema, Release release);

// The newest that is no newer than `release`, or else the oldest.
const VersionLimits *nearest_runtime(Release release);
// 0 if there is no limit on that domain.
int newest_opset_of(const VersionLimits *limits, const char *domain);

// NULL past the last, unless that is variadic.
const SchemaFormal *formal_at(Slice formals, uint32_t index);
// What is not known of the type counts in its favour.
bool type_set_has(const TypeSet *set, const Type *type);

// targets.c: the runtimes that a model may be meant for, from rules/tables/targets.
//
// Their large arrays hold no pointers either. A text is an offset in `runtime_text`.

typedef enum {
    RUNTIME_IS_ONNXRUNTIME = 1 << 0,  // Any build of it: it has those limits on versions.
    RUNTIME_IS_CPU_PROVIDER = 1 << 1, // It has those kernels too.
    RUNTIME_IS_UNMEASURED = 1 << 2,   // Its table is read from its source.
} RuntimeKind;

typedef struct {
    const char *name, *title; // "openvino", "OpenVINO"
    const char *extension;    // What adds an operator to it: "a plugin". NULL for ONNX Runtime.
    unsigned kinds;
    Slice releases; // In tabled_releases, oldest first.
    Slice limits;   // In node_limits, by operator.
} RuntimeTable;

typedef struct {
    Release release;
    uint32_t build;         // The version that was run, or the commit that was read.
    uint32_t own_operators; // Space-separated: those that neither ONNX nor ONNX Runtime defines.
    int oldest_gpu_opset;   // It leaves an older model to the CPU. May be 0.
    bool sorts_nodes;       // It loads a graph whose nodes are out of order.
} TabledRelease;

typedef enum { NODE_REFUSED, NODE_DIFFERS, NODE_ON_CPU } LimitOutcome; // The gravest first.

// What becomes of the nodes of an operator that meet some conditions: "mode=linear cubic;X.rank=5".
typedef struct {
    uint32_t op, when;
    uint32_t unless; // For some of those traits, the words with which such a node worked.
    Release first, last;
    uint8_t outcome; // A LimitOutcome.
    bool is_thin;    // Too few probes bear the conditions out.
} NodeLimit;

typedef struct {
    const NodeLimit *items;
    uint32_t count;
} NodeLimits;

typedef struct {
    const char *op, *when;
    const char *runtimes; // Space-separated names of those that it was tested for.
    const char *original, *rewrite;
    const char *where; // A constant that the rewrite needs. May be NULL.
} NodeRewrite;

// A runtime that the user named, or has installed.
typedef struct {
    const RuntimeTable *table;
    Release release;    // Unknown stands for the newest.
    const char *source; // ".venv" or "uv.lock", if the release was found there.
} Runtime;
typedef Vec(Runtime) Runtimes;

// The same twice, unless the release lies between two.
typedef struct {
    const TabledRelease *older, *newer;
} TabledNeighbours;

extern const RuntimeTable runtime_tables[RUNTIME_TABLE_COUNT];
extern const TabledRelease tabled_releases[];
extern const NodeLimit node_limits[];
extern const char runtime_text[];
extern const NodeRewrite node_rewrites[NODE_REWRITE_COUNT];

// ONNX Runtime's, which is assumed when no runtime is named.
static const RuntimeTable *const cpu_provider = runtime_tables;

// Both return NULL if there is none.
const RuntimeTable *find_runtime(Str name);
const Runtime *named_runtime(Runtimes runtimes, const RuntimeTable *table);
static inline const TabledRelease *newest_tabled(const RuntimeTable *table) {
    return &tabled_releases[table->releases.first + table->releases.count - 1];
}
TabledNeighbours tabled_neighbours(Runtime runtime);
// Under any release.
NodeLimits limits_of(const RuntimeTable *table, const char *op);

// overloads.c: the signatures of TorchScript's operators, as measured by
// tools/measure_signatures.py.

typedef struct {
    TableText text; // "(_: Tensor, _: int=-1, *, alpha: number=1) -> (Tensor, Tensor)"
    // The first measured release with each of the last parameters, where the overload is older.
    Slice added; // In parameter_releases.
} OperatorSignature;

typedef struct {
    TableText name;
    Slice overloads; // In overload_signatures, in the order in which the compiler tries them.
} OperatorSignatures;

extern const Release parameter_releases[];
extern const OperatorSignature overload_signatures[];
extern const OperatorSignatures operator_signatures[OPERATOR_SIGNATURES_COUNT]; // By name.

// NULL if the operator has no defaults and gives one tensor, or is not PyTorch's own.
const OperatorSignatures *find_operator_signatures(const char *name);

// remedies.c: known faults inside libraries, and what gets past them.

typedef struct {
    Release first, last;
} Releases;

// Something that a user can change without editing a library.
typedef struct {
    const char *name, *help;
    const char *mention; // The words by which other help offers the same. May be NULL.
    Releases releases;
    Exporter exporter;   // That it changes to, if any.
    bool is_spelled_out; // Its help says more than its code, since it changes the sample too.
    bool needs_evidence; // It is offered only where the recorder saw that it is at hand.
} KnownChange;

// A finding shows it by having all of these that are not NULL.
typedef struct {
    const char *op;
    const char *says;    // A part of the exception, or of an operand's description.
    const char *through; // A part of the path of a frame, and perhaps ":function".
    const char *rule;    // A rule's id, or a message's name.
} FaultSign;

typedef struct {
    const char *name;
    const FaultSign *signs; // Any one is enough.
    size_t sign_count;
    const char *cause, *advice; // Either may be NULL.
    const char *changes;        // Space-separated names, best first.
    Exporter exporter;          // Unspecified for both.
    Releases releases;
    bool is_only_if_tried; // The signs are weak, so a retry must show that a change helps.
} KnownFault;

extern const KnownChange known_changes[KNOWN_CHANGE_COUNT];
extern const KnownFault known_faults[KNOWN_FAULT_COUNT]; // The first that fits applies.

// An unknown release stands for the newest.
bool releases_cover(Releases releases, Release release);
// Both may return NULL.
const KnownChange *find_change(Str name);
const KnownChange *change_to_exporter(Exporter exporter);

// signatures.c: how torch.onnx.export reads its call in each release, as tools/measure_interface.py
// saw it.

typedef enum {
    TRAIT_HAS_DYNAMO_EXPORT,
    TRAIT_HAS_TORCH_EXPORT,
    TRAIT_HAS_PRIVATE_EXPORT, // torch.onnx._export
    TRAIT_DYNAMO_BY_DEFAULT,
    TRAIT_IGNORES_UNKNOWN_KEYWORDS,

    // Of the TorchScript exporter.
    TRAIT_TRAILING_DICT_IS_KEYWORDS,
    TRAIT_MISSING_BECOMES_NONE,   // A parameter that such a dict leaves out.
    TRAIT_DEFAULTS_BECOME_INPUTS, // Even without such a dict.
    TRAIT_NUMBERS_ARE_INPUTS,
    TRAIT_REFUSES_DATA_PARALLEL,
    TRAIT_REFUSES_MISSING_AXIS,
    TRAIT_REFUSES_DYNAMIC_SHAPES,
    TRAIT_REFUSES_NAMES_AS_STRING,
    TRAIT_TAKES_TRACED_KERNEL, // A tensor's size, as the kernel_size of a pool.

    // Of dynamo=True. Without the first, that is only another way to call dynamo_export.
    TRAIT_DYNAMO_TAKES_OPTIONS,
    TRAIT_DYNAMO_REFUSES_SCRIPTED,
    TRAIT_DYNAMO_REFUSES_DATA_PARALLEL,
    TRAIT_DYNAMO_REFUSES_OBJECTS,
    TRAIT_DYNAMO_REFUSES_ARRAYS,
    TRAIT_DYNAMO_REFUSES_LIST, // In place of the tuple of inputs.
    TRAIT_DYNAMO_REFUSES_WRONG_SHAPES,
    TRAIT_DYNAMO_REFUSES_MISSING_AXIS,
    TRAIT_DYNAMO_AXES_GO_BY_ORDER,
    TRAIT_DYNAMO_AXES_SHIFT_KEYWORDS, // With dynamic_axes, keywords are passed by position.
    TRAIT_DYNAMO_AXES_KEEP_NAMES,
    TRAIT_DYNAMO_SLICES_BY_DATA,
    TRAIT_DYNAMO_KEEPS_TRAINING_MODE,
    TRAIT_DYNAMO_KEEPS_KEYWORD_ORDER, // Rather than that of the parameters.
} Trait;

typedef struct {
    Release release;
    const char *positional, *keyword_only; // Space-separated names.
    uint32_t required;                     // How many of the first have no default.
    int lowest_opset, highest_opset;       // With which the TorchScript exporter returns.
    uint32_t traits;                       // A bit for each.
} ExportInterface;

extern const ExportInterface export_interfaces[EXPORT_INTERFACE_COUNT]; // Oldest first.

// The measured releases on either side of one. Only what both say is taken as known.
typedef struct {
    const ExportInterface *older, *newer;
} Neighbours;

// An unknown release is taken as the newest.
Neighbours measured_neighbours(Release release);
Answer has_trait(Release release, Trait trait);
bool names_parameter(const ExportInterface *interface, const char *name);

// names.c: the names that only some releases have, as measured by tools/measure_names.py.

typedef struct {
    TableText name; // "torch.jit.script"
    Slice releases; // Of export_interfaces, in name_spans.
} VersionedName;

typedef struct {
    const char *name;
    const char *substitute; // What other advice can name in its place. May be NULL.
    const char *advice;     // For code that uses it.
} Substitute;

extern const Span name_spans[];
extern const VersionedName versioned_names[VERSIONED_NAME_COUNT]; // Both by name.
extern const Substitute substitutes[SUBSTITUTE_COUNT];

// Both are true only of what another release has, and the measured neighbours both lack.
bool lacks_name(Release release, Str name);
bool lacks_keyword(Release release, const char *name);
// Either measured neighbour lacks the name, or a module on the way to it.
bool may_lack_name(Release release, Str name);
// The last with a name that is gone, or the first with a new one. Unknown for any other name.
Release release_with_name(Str name);
// May be NULL.
const Substitute *find_substitute(Str name);

// traits.c: what PyTorch's operators are like, as measured by tools/measure_traits.py.

typedef enum {
    OPERATOR_VIEW = 1 << 0,             // Its results may share the storage of its first input.
    OPERATOR_WRITES_TENSOR = 1 << 1,    // It writes to its first input, if that is a tensor.
    OPERATOR_WRITES_CONTAINER = 1 << 2, // Likewise, if that is a list or a dict.
    OPERATOR_RANDOM = 1 << 3,           // Some calls draw random numbers, as lstm does for dropout.
    OPERATOR_HAS_WEIGHTS = 1 << 4,
    OPERATOR_SIZED_BY_DATA = 1 << 5, // The result's shape may depend on the values of an input.
    OPERATOR_READS_DATA = 1 << 6,    // It makes a Python value of a tensor's values.
    OPERATOR_ELEMENTWISE = 1 << 7,   // The result has the shape that the inputs broadcast to.

    // The dtype that an elementwise operator gives, when its tensors all have the same one.
    OPERATOR_PREDICATE = 1 << 8,    // Always bool.
    OPERATOR_KEEPS_FLOAT = 1 << 9,  // Theirs, if that is a floating-point type.
    OPERATOR_KEEPS_DTYPE = 1 << 10, // Also an integer type or bool, unless a number promotes it.
} OperatorTrait;

typedef struct {
    const char *name;
    unsigned traits;
} OperatorTraits;

extern const OperatorTraits operator_traits[OPERATOR_TRAITS_COUNT]; // By name.

// Whether `op`, such as "aten::add" or "aten::add.Tensor", has any of the OperatorTraits in the
// mask. Another package's operator has none.
bool operator_is(const char *op, unsigned traits);
