// Python source: each export call, followed into its model.
#pragma once

#include "check/call/call.h"
#include "check/source/interpreter/interpreter.h"

// What the checks of a script share: one reading of it under one release, and the export at hand.

// A finding, and the export that it belongs to.
typedef struct {
    Finding *finding;
    const PyNode *call; // NULL for none.
} ExportFinding;

// One export call that was reached.
typedef struct {
    const PyNode *call;
    Callee callee;
    Setting setting;
    bool is_by_default; // The exporter is the release's default, since nothing names one.
    Vec(Edits) fixes;   // Those that are right for this visit.
    Term *function;     // That the call is in, or NULL.
} ExportVisit;
typedef Vec(ExportVisit) ExportVisits;

// An export call, however often it was reached.
typedef struct {
    Syntax call;
    bool is_reached, is_followed;
    bool has_known_caller;     // The script itself leads to it.
    bool has_caller_elsewhere; // It is judged as another file calls it.
    const Finding *note;       // That says what was not followed. May be NULL.
} ExportCoverage;

struct SourceCheck {
    Request request;
    Release release;       // Unknown if it is assumed.
    bool scripts_classes;  // Only the request's classes are checked, as scripted modules.
    bool ignores_defaults; // The script's options may have any value.
    bool has_defaults;     // It read options that have them.
    uint32_t steps;        // That this reading took.
    Vec(ExportFinding) findings;
    ExportVisits visits;
    ExportVisits blind_visits; // Of the calls that have a fix, with unknown arguments.
    Vec(ExportCoverage *) coverage;
    Map coverage_by_call;
    Strings matched_classes;
    Strings exporting_names; // Functions of other files that are known to export.
    Strings uncalled_names;  // Those of this file that export, and that it does not call.
    bool has_guessed;        // The project's classes were checked for a model that is not shown.
    bool has_unknown_caller; // The code at hand was entered though nothing is seen to call it.
    Map said;                // So that code that runs many times is reported once.
    Map registered;          // Of Answer: what the searches of the project found.
};

// Where the interpreter stood.
typedef struct {
    Syntax at;
    bool is_unsure;
    Guard guard;
    bool is_branched; // That is no doubt if every other path does the same.
} Occasion;

// A finding that holds if its subject reaches an output.
typedef struct {
    Occasion when;
    Finding finding;
    Flow *subject;
    bool is_effect;      // It holds if its line runs, and the subject only stands for that.
    bool needs_sure_use; // It does not hold if the outputs may need no more than a size.
} Suspect;

typedef struct {
    Occasion when;
    Invocation call; // Without a callable for an operator that is called by its own name.
    const char *op;  // That name.
    Vec(Flow *) results;
    Origin origin;
    bool is_scripted;
} Operation;

// A call of code that the source does not show.
typedef struct {
    Str name;
    const Flow *result;
} UnseenCall;

struct SourceExport {
    Syntax call;
    Callee callee;
    const char *private_name; // "torch.onnx._export", or NULL for a public function.
    Setting setting;
    Term *model;
    bool is_frozen;   // The model itself is scripted, so the exporter folds what it can.
    bool knows_opset; // Otherwise the setting has the newest.
    bool skips_operators;
    Answer training; // What the call asks for. Unknown leaves the model's own mode.
    bool keeps_mode;
    const Term *translations; // custom_translation_table, or NULL.
    bool keeps_functions;     // autograd_inlining=False
    Vec(Suspect) suspects;
    Vec(Operation) operations;
    Table *effects; // One variable, which depends on each effect so far, as branches merge them.
    Term *steering; // Depends on the frozen values that decide branches.
    const Args *inputs;
    const Gap *gap; // The first that the model has. May be NULL.
    bool is_model_unseen, may_be_altered;
    bool may_hide_own_code; // What was not seen may be made of the project's classes.
    bool is_guess;          // Those classes are being followed in its place.
    Vec(UnseenCall) unseen;
    Map called_classes; // By node.
};

// findings.c
Occasion occasion(const Machine *m);
// Places the finding and adds a copy of it. NULL if it is guarded, or has been said.
Finding *add_source_finding(Machine *m, Occasion when, Finding finding);
// Source code for a message: on one line, and short.
const char *quote(Arena *arena, Str code);

// suspects.c
// For the code at hand. With no `subject`, it holds if that code runs.
Suspect *suspect(Machine *m, MessageId message, Facts facts, const Term *subject);
// Marks what the term is computed from.
void mark_used(Machine *m, const Term *term, Use use);
void confirm_suspects(Machine *m, const Term *output);

// coverage.c
// Records whether the export at hand was followed to its end, and says what was not. `cut` is the
// bound that it reached, or NULL.
void report_coverage(Machine *m, const Args *args, const Gap *cut);
// The same for an export call of the script, unless it was reached.
void report_if_unreached(Machine *m, Syntax call);
Finding note_of_gap(Machine *m, const Gap *gap);
// The hidden callees whose results reach an output. `counts` may be NULL.
Strings unseen_names(Machine *m, bool (*counts)(const Machine *m, Str callee));
// "export.py:8:5"
const char *place_of_export(Arena *arena, Syntax call);

// spellings.c
bool is_exporter(Arena *arena, const Source *source, const PyNode *expression);
// The calls of PyTorch's exporters in the source, under the names that it gives them, and the
// statements with one that cannot be parsed.
PyNodes find_export_calls(Arena *arena, const Source *source);
// Whether it calls or mentions one.
bool spells_exporter(Arena *arena, const Source *source);

// model.c
// Follows the model with the sample, and returns what it returns. `options` are the export's.
Term *follow_model(Machine *m, const Args *sample, const Args *options);
// The function that the model's `forward` is, or NULL.
const Term *forward_of(Machine *m, Term *model);

// The class of a dropout or batch norm layer that is in training mode, or NULL.
const char *training_layer_of(Machine *m, Term *model);

// guesses.c
// Reports what would stop the export at hand in the classes that its hidden model may be made of.
void check_possible_parts(Machine *m);

// inputs.c
// The sample as `forward` gets it: copies that are the model's inputs, with their dynamic axes.
Args *make_inputs(Machine *m, const Args *sample, const Args *options);

// objects.c
const Type *type_of_tensor(Arena *arena, const Term *tensor);
// An Object's origin is its Term.
const Object *describe_term(Machine *m, const Term *term);
CalledModel describe_model(Machine *m, Term *model);

// registry.c
#define STOCK_CACHE_REGISTRATION "register_dynamic_cache_export_support"
// Whether a file of the project registers the operator, or the class by its last name.
// The first is for the exporter and the opset of the export at hand.
Answer registers_translation(Machine *m, const char *op);
Answer registers_symbolic(Machine *m, const char *op);
Answer registers_class(Machine *m, Str name);
bool project_mentions(Machine *m, const char *text);

// values.c
Facts axis_facts(Machine *m, const Axis *axis);
// torch.export needs a number here, and this one may come from a tensor's value.
void check_slice_bound(Machine *m, const Term *bound);

// operations.c
// Does nothing for a call without a callable.
void record_invocation(Machine *m, Invocation call, const Term *result);
void check_operations(Machine *m);

// lone_operator.c
// How many axes a name says that it works on: two for "pool2d", and otherwise one.
uint32_t spatial_rank(const char *op);
// What the exporter's own checks say of a graph that has only this operator. `form` may be NULL.
Findings check_alone(Machine *m, const Operation *operation, const char *op, const CallForm *form);
// Whether the call is one that is translated wrongly, by what the source shows of it. May be NULL.
Finding *check_numbers_alone(Machine *m, const Operation *operation, const CallForm *form);

// wrappers.c
// The call of an operator that Python code comes down to, which depends on its arguments. It has no
// callable if the call is not such code, or the arguments leave that open.
Invocation lower_wrapper(Machine *m, Invocation call);
Invocation lower_recurrent_layer(Machine *m, const Term *layer, const Args *args);
Invocation lower_slice(Machine *m, Term *tensor, Term *const bounds[3]);

// layers.c, scripted.c
void find_listed_layers(Machine *m);
void check_scripted_interface(Machine *m, const Args *inputs, const Term *output, Syntax returned);

// fixes.c
// Gives the finding the edits that mend the fault, if any are safe. `argument` may be NULL.
void add_fix(Machine *m, Finding *finding, const Call *call, const CallFault *fault,
             const PyNode *argument);

// calls.c
void check_export_call(Machine *m, const Call *call, const Args *args, Syntax returned);

// entries.c: finding the exports in a file, and evaluating the code that leads to them.

// Reads the first module of `imports` under the check's release, and fills the check.
void follow_source(SourceCheck *check, Imports *imports);

// relevance.c: telling, as cheaply as possible, whether a file may export a model.

// A search of the text for two words, which is all that most files get.
bool mentions_export(const PythonFile *file, Strings exported_classes);

// Whether the source imports a module of the project that spells an exporter.
bool imports_exporter(Imports *imports, const Source *source);

// Of a name that is called: "to_onnx", "Exporter".
bool sounds_like_export(Str name);
