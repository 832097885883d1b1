// One node in a walk: what its rules may ask, require and conclude.
//
// A rule may rely on the counts of inputs and outputs and on the types of attributes. After a
// conflict it may simply go on: only the first is reported, and its conclusions are dropped.
#pragma once

#include "check/onnx/infer/walk.h"
#include "check/onnx/naming.h"

typedef struct {
    Walk *walk;
    const Node *node;
    const OpSchema *schema; // May be NULL, but not for a rule.
    const char *leniency;   // While it is set, a conflict is a warning with these words.
    bool has_conflict;
    bool has_walked_blocks;
} Visit;

typedef void Inference(Visit *v);

// For what the standard forbids but neither the checker nor the runtime tests.
#define UNTESTED "ONNX Runtime may not notice, and compute something else"

// Tables of these end with an empty row.
typedef struct {
    const char *operators; // Space-separated.
    Inference *infer;
} InferenceRule;

extern const InferenceRule element_rules[], folding_rules[];
extern const InferenceRule control_rules[], elementwise_rules[], feature_rules[], generator_rules[],
    image_rules[], indexing_rules[], layer_rules[], layout_rules[], matrix_rules[],
    sequence_rules[], window_rules[];

// Numbers from an attribute or a constant input.
typedef struct {
    const int64_t *items;
    int count;
    bool is_given, is_known;
} Numbers;

static inline bool is_run(const Visit *v) { return v->walk->is_run; }
static inline bool is_op(const Visit *v, const char *name) { return equals(v->schema->name, name); }
static inline Arena *text_arena(const Visit *v) { return v->walk->audit->arena; }

// Asking. An input that is omitted has an unknown type and shape.
bool has_input(const Visit *v, uint32_t index);
const Type *input_type(const Visit *v, uint32_t index);
Shape input_shape(const Visit *v, uint32_t index);
// May be NULL.
const Contents *input_contents(const Visit *v, uint32_t index);
Numbers input_numbers(const Visit *v, uint32_t index);
// Of a tensor of one element, of any type.
bool input_scalar(const Visit *v, uint32_t index, double *value);
// The shape that an input spells out.
Shape input_as_shape(Visit *v, uint32_t index);
const Type *output_type(const Visit *v, uint32_t index);

// With a reference to a function's attribute resolved. NULL if absent.
const OnnxAttribute *find_attribute(const Visit *v, const char *name);
int64_t attribute_int(const Visit *v, const char *name, int64_t otherwise);
bool attribute_is(const Visit *v, const char *name, const char *text);
Numbers attribute_numbers(const Visit *v, const char *name);
// From the attribute in the versions that have it, and from the input in the others.
Numbers argument_numbers(const Visit *v, const char *name, uint32_t index);
static inline int64_t number_or(Numbers numbers, int index, int64_t otherwise) {
    return index < numbers.count ? numbers.items[index] : otherwise;
}

// Requiring. What is unknown passes.
void conflict(Visit *v, MessageId message, Facts facts);
void type_conflict(Visit *v, MessageId message, Facts facts);
// "'x' (float[2,3])"
const char *operand_text(const Visit *v, uint32_t index);
// Each returns the input's shape.
Shape expect_rank(Visit *v, uint32_t index, int rank);
Shape expect_rank_between(Visit *v, uint32_t index, int least, int most);
void expect_size(Visit *v, uint32_t index, int axis, int64_t size);
void expect_shape(Visit *v, uint32_t index, Shape shape);

void expect_one_element(Visit *v, uint32_t index);
// Of two sizes of two inputs. Returns the more telling.
int64_t expect_equal(Visit *v, uint32_t first, int64_t a, uint32_t second, int64_t b);
// The same as a warning, where the runtime does not look.
void prefer_equal(Visit *v, uint32_t first, int64_t a, uint32_t second, int64_t b);
// Returns the quotient.
int64_t expect_multiple(Visit *v, uint32_t index, int64_t size, int64_t factor);
// Returns it counted from 0, or 0 if the rank is unknown or too low.
int expect_axis(Visit *v, int64_t axis, int rank);
// Returns a bit for each.
uint32_t expect_distinct_axes(Visit *v, const char *name, Numbers axes, int rank);
void expect_length(Visit *v, const char *name, int64_t found, int64_t expected);
void refuse_argument(Visit *v, const char *name, Numbers found, const char *expected);
// Of shapes that come from two inputs.
Shape expect_broadcast(Visit *v, uint32_t first, Shape a, uint32_t second, Shape b);

// Concluding. An index past the node's outputs is ignored.
void yield_type(Visit *v, uint32_t index, const Type *type);
void yield_dtype(Visit *v, uint32_t index, DType dtype);
void yield_shape(Visit *v, uint32_t index, Shape shape);
void yield_contents(Visit *v, const Contents *contents);
// The first output has the shape of the first input.
void keep_shape(Visit *v);

// visit.c, for a node in a function.
void check_what_the_call_gives(Visit *v);
// elements.c
DType dtype_named_by(Visit *v, const char *attribute, DType otherwise);
// reshape.c
void infer_reshape(Visit *v);
// constraints.c
void bind_type_variables(Visit *v);
void check_output_types(Visit *v);
// choices.c
typedef struct Choice Choice;
typedef Vec(const Choice *) Choices;
Choices attribute_choices(Arena *arena, const OpSchema *schema);
void check_choices(Visit *v, Choices choices);
