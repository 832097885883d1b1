// The types and shapes of an ONNX model's values.
#pragma once

#include "check/onnx/onnx.h"

// shape.c: shapes as plain values. A size is a number, SIZE_UNKNOWN or a symbol.

// A tensor with more axes is treated as one of unknown rank.
enum { MOST_AXES = 12, RANK_UNKNOWN = -1 };

typedef struct {
    int rank;
    int64_t sizes[MOST_AXES];
} Shape;

#define SHAPE(...)                                                                                 \
    ((Shape){(int)(sizeof((int64_t[]){__VA_ARGS__}) / sizeof(int64_t)), {__VA_ARGS__}})
#define SCALAR_SHAPE ((Shape){0})
#define UNKNOWN_SHAPE ((Shape){RANK_UNKNOWN})

static inline bool is_fixed(int64_t size) { return size >= 0; }
static inline bool has_rank(const Shape *shape) { return shape->rank != RANK_UNKNOWN; }
static inline bool sizes_conflict(int64_t a, int64_t b) {
    return is_fixed(a) && is_fixed(b) && a != b;
}
// The more telling of two sizes that are equal.
static inline int64_t better_size(int64_t a, int64_t b) {
    return is_fixed(b) || a == SIZE_UNKNOWN ? b : a;
}

// These give SIZE_UNKNOWN for what they cannot tell, and on overflow.
int64_t size_sum(int64_t a, int64_t b);
int64_t size_product(int64_t a, int64_t b);
int64_t size_quotient(int64_t a, int64_t b);
// `change` may be negative.
int64_t size_changed(int64_t size, int64_t change);
// A negative axis counts from the end.
int64_t size_at(const Shape *shape, int axis);
// Of the axes from `first` up to `end`.
int64_t product_of_sizes(const Shape *shape, int first, int end);
int64_t element_count(const Shape *shape);

Shape shape_of_type(const Type *type);
// With every size unknown.
Shape shape_of_rank(int64_t rank);
// The axes from `first` up to `end`, as far as it has them.
Shape shape_part(const Shape *shape, int first, int end);
void push_size(Shape *shape, int64_t size);
void push_sizes(Shape *shape, Shape more);
Shape with_axis_inserted(const Shape *shape, int axis, int64_t size);
Shape with_axis_removed(const Shape *shape, int axis);

// unify.c: making types, and combining what two sources say of one value.

typedef enum { CLASH_NONE, CLASH_SHAPE, CLASH_TYPE } Clash;

const Type *tensor_of(Arena *arena, DType dtype, const Shape *shape);
// A sequence or an optional.
const Type *holder_of(Arena *arena, TypeKind kind, const Type *element);
// What a sequence or an optional holds; unknown for any other type.
const Type *element_of(const Type *type);
const Type *without_shapes(Arena *arena, const Type *type);

Clash clash_between(const Type *a, const Type *b);
// All that either says, for two that do not clash.
const Type *merged_type(Arena *arena, const Type *a, const Type *b);
// What holds of a value that has one or the other, for two that do not clash in type.
const Type *either_type(Arena *arena, const Type *a, const Type *b);

// walk.c: following types and shapes through a model, twice.
//
// The walk for loading knows what onnx.shape_inference knows: declared shapes, and constants that
// are written out. Its conflicts make the checker or the runtime refuse the model, wherever they
// are. The walk for running also computes small integer tensors, and adds the conditions that only
// a kernel tests. It does not trust declared shapes, since a run does not.

// The elements of a small tensor.
typedef struct {
    uint32_t count;
    const int64_t *integers; // One of these two is set.
    const double *reals;
    const int64_t *sizes; // NULL if all are numbers. Else SIZE_UNKNOWN or a symbol for each that
                          // is not, and 0 for each that is.
} Contents;

typedef struct {
    const Type *type;         // NULL if nothing is known.
    const Contents *contents; // May be NULL.
} Known;

// The type of a function's input that the call leaves out.
extern const Type omitted_type;

typedef struct InferenceFrame InferenceFrame;
struct InferenceFrame {
    const Node *call;
    const OnnxFunction *function;
    const InferenceFrame *outer;
};

typedef struct Behaviours Behaviours;
typedef struct Inference Inference;

// Sees each node in both walks, once its outputs are inferred.
typedef struct {
    void (*observe)(void *context, const Inference *v);
    void *context;
} NodeObserver;

void check_types_and_shapes(OnnxCheck *check, NodeObserver observer);

typedef struct {
    OnnxCheck *check;
    Arena *arena; // For types and contents, which no finding keeps.
    NodeObserver observer;
    bool is_run;
    Known *known;           // By value.
    Behaviours *behaviours; // By operator.
    const InferenceFrame *activation;
    bool may_not_run;
    Strings symbol_names;
    uint64_t symbol_count;
    int depth;
    uint64_t steps_left;
    bool is_cut_short;
} InferenceWalk;

static inline const Type *known_type(const InferenceWalk *walk, const Value *value) {
    const Type *type = walk->known[value->id].type;
    return type ? type : &unknown_type;
}

// `arguments` has one for each of the block's inputs, or is NULL if they are not known.
void walk_block(InferenceWalk *walk, const Block *block, const Known *arguments);
// Returns whether the walk may go on.
bool spend_steps(InferenceWalk *walk, uint64_t steps);
// The type of a result of a block that has been walked.
const Type *result_type(const InferenceWalk *walk, const Block *block, uint32_t index);
// NULL if it is too large, or of a type whose values shapes never depend on.
const Contents *contents_of_tensor(Arena *arena, const OnnxTensor *tensor);

// One node in a walk: what its rules may ask, require and conclude.
//
// A rule may rely on the counts of inputs and outputs and on the types of attributes. After a
// conflict it may simply go on: only the first is reported, and its conclusions are dropped.

struct Inference {
    InferenceWalk *walk;
    const Node *node;
    const OpSchema *schema; // May be NULL, but not for a rule.
    const char *leniency;   // While it is set, a conflict is a warning with these words.
    bool has_conflict;
    bool has_walked_blocks;
};

typedef void InferFunction(Inference *v);

// Tables of these end with an empty row.
typedef struct {
    const char *operators; // Space-separated.
    InferFunction *infer;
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

static inline bool is_run(const Inference *v) { return v->walk->is_run; }
static inline bool is_op(const Inference *v, const char *name) {
    return equals(v->schema->name, name);
}
static inline Arena *text_arena(const Inference *v) { return v->walk->check->arena; }

// Asking. An input that is omitted has an unknown type and shape.
bool has_input(const Inference *v, uint32_t index);
const Type *input_type(const Inference *v, uint32_t index);
Shape input_shape(const Inference *v, uint32_t index);
// May be NULL.
const Contents *input_contents(const Inference *v, uint32_t index);
Numbers input_numbers(const Inference *v, uint32_t index);
// Of a tensor of one element, of any type.
bool input_scalar(const Inference *v, uint32_t index, double *value);
// The shape that an input spells out.
Shape input_as_shape(Inference *v, uint32_t index);
const Type *output_type(const Inference *v, uint32_t index);

// With a reference to a function's attribute resolved. NULL if absent.
const OnnxAttribute *find_attribute(const Inference *v, const char *name);
int64_t attribute_int(const Inference *v, const char *name, int64_t otherwise);
bool attribute_is(const Inference *v, const char *name, const char *text);
Numbers attribute_numbers(const Inference *v, const char *name);
// From the attribute in the versions that have it, and from the input in the others.
Numbers argument_numbers(const Inference *v, const char *name, uint32_t index);
static inline int64_t number_or(Numbers numbers, int index, int64_t otherwise) {
    return index < numbers.count ? numbers.items[index] : otherwise;
}

// Requiring. What is unknown passes.
void conflict(Inference *v, MessageId message, Facts facts);
void type_conflict(Inference *v, MessageId message, Facts facts);
// "'x' (float[2,3])"
const char *operand_text(const Inference *v, uint32_t index);
// Each returns the input's shape.
Shape expect_rank(Inference *v, uint32_t index, int rank);
Shape expect_rank_between(Inference *v, uint32_t index, int least, int most);
void expect_size(Inference *v, uint32_t index, int axis, int64_t size);
void expect_shape(Inference *v, uint32_t index, Shape shape);

void expect_one_element(Inference *v, uint32_t index);
// Of two sizes of two inputs. Returns the more telling.
int64_t expect_equal(Inference *v, uint32_t first, int64_t a, uint32_t second, int64_t b);
// The same as a warning, where the runtime does not look.
void prefer_equal(Inference *v, uint32_t first, int64_t a, uint32_t second, int64_t b);
// Returns the quotient.
int64_t expect_multiple(Inference *v, uint32_t index, int64_t size, int64_t factor);
// Returns it counted from 0, or 0 if the rank is unknown or too low.
int expect_axis(Inference *v, int64_t axis, int rank);
// Returns a bit for each.
uint32_t expect_distinct_axes(Inference *v, const char *name, Numbers axes, int rank);
void expect_length(Inference *v, const char *name, int64_t found, int64_t expected);
void refuse_argument(Inference *v, const char *name, Numbers found, const char *expected);
// Of shapes that come from two inputs.
Shape expect_broadcast(Inference *v, uint32_t first, Shape a, uint32_t second, Shape b);

// Concluding. An index past the node's outputs is ignored.
void yield_type(Inference *v, uint32_t index, const Type *type);
void yield_dtype(Inference *v, uint32_t index, DType dtype);
void yield_shape(Inference *v, uint32_t index, Shape shape);
void yield_contents(Inference *v, const Contents *contents);
// The first output has the shape of the first input.
void keep_shape(Inference *v);

// inference.c, for a node in a function.
void check_what_the_call_gives(Inference *v);
// elements.c
DType dtype_named_by(Inference *v, const char *attribute, DType otherwise);
// reshape.c
void infer_reshape(Inference *v);
// constraints.c
void bind_type_variables(Inference *v);
void check_output_types(Inference *v);
// choices.c
typedef struct Choice Choice;
typedef Vec(const Choice *) AttributeChoices;
AttributeChoices attribute_choices(Arena *arena, const OpSchema *schema);
void check_choices(Inference *v, AttributeChoices choices);

// What Slice and Shape take of an axis, for their shapes and for their contents.

typedef struct {
    int64_t first, count, step;
} Stretch;

// As Python clamps a slice. The size is a number, and the step is not 0.
Stretch stretch_of(int64_t size, int64_t start, int64_t end, int64_t step);

typedef struct {
    Numbers starts, ends, axes, steps;
} SliceArguments;

SliceArguments slice_arguments(const Inference *v);
// The sizes that a Shape node gives.
Shape sizes_taken(const Inference *v);
