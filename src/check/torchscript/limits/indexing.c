// Limits of slicing, padding, gathering and scattering. Each comment gives the schema's leading
// inputs.
#include "check/torchscript/limits/limits.h"

// slice(self, dim, start, end, step). A list's slice has no dim, and none of these limits.
static bool slices_tensor(const Node *node) { return argument_type(node, 0)->kind == TYPE_TENSOR; }
static bool has_step(const Node *node) {
    return slices_tensor(node) && argument_is_not(node, 4, 1);
}

static bool has_bound_from(const Node *node, Stage stage) {
    return slices_tensor(node) &&
           (argument_is_from(node, 2, stage) || argument_is_from(node, 3, stage));
}

static bool slices_by_data(const Node *node) { return has_bound_from(node, STAGE_RUN_TIME); }
static bool slices_by_size(const Node *node) { return has_bound_from(node, STAGE_SIZE); }

// pad(self, pad, mode), constant_pad_nd(self, pad), split(self, sizes)
static bool has_sizes_from_data(const Node *node) {
    return argument_is_from(node, 1, STAGE_RUN_TIME);
}
static bool has_sizes_from_size(const Node *node) { return argument_is_from(node, 1, STAGE_SIZE); }

static bool wraps_by_data(const Node *node) {
    return has_sizes_from_data(node) && argument_is_string(node, 2, "circular");
}

// pad(self, pad, mode, value) or constant_pad_nd(self, pad, value)
static bool has_value_from_data(const Node *node) {
    return argument_is_from(node, node->inputs.count - 1, STAGE_RUN_TIME);
}

// roll(self, shifts, dims)
static bool rolls_flattened(const Node *node) { return argument_is_empty_list(node, 2); }

// squeeze(self, dim)
static bool squeezes_several(const Node *node) { return argument(node, 1)->items.count > 1; }

// gather(self, dim, index, sparse_grad)
static bool has_sparse_gradient(const Node *node) { return argument_is(node, 3, true); }

// scatter(self, dim, index, src, reduce) and scatter_reduce(..., reduce, include_self)
static bool names_reduction(const Node *node) { return argument(node, 4)->kind == LITERAL_STRING; }
static bool averages(const Node *node) { return argument_is_string(node, 4, "mean"); }
static bool excludes_self(const Node *node) { return argument_is(node, 5, false); }

// index_add(self, dim, index, source, alpha)
static bool scales_source(const Node *node) { return argument_is_not(node, 4, 1); }

static bool adds_more_rows_than_it_has(const Node *node) {
    const Literal *dim = argument(node, 1);
    if (dim->kind != LITERAL_INT)
        return false;
    int64_t rows = type_size(argument_type(node, 0), dim->integer);
    return rows != SIZE_UNKNOWN && type_size(argument_type(node, 3), dim->integer) > rows;
}

static bool always(const Node *node) {
    (void)node;
    return true;
}

#define PADS                                                                                       \
    "pad constant_pad_nd reflection_pad1d reflection_pad2d reflection_pad3d replication_pad1d "    \
    "replication_pad2d replication_pad3d"

static const Limit limits[] = {
    {"slice", has_step, MSG_UNSUPPORTED_ARGUMENT_SLICE_STEP},
    {"slice", slices_by_data, MSG_NON_CONSTANT_ARGUMENT_SLICE},
    {"slice", slices_by_size, MSG_NON_CONSTANT_ARGUMENT_SLICE_BY_SIZE},
    {"slice", slices_by_size, MSG_NEEDS_STATIC_SIZE_SLICE},
    {"pad", wraps_by_data, MSG_NON_CONSTANT_ARGUMENT_CIRCULAR_PAD},
    {PADS, has_sizes_from_data, MSG_NON_CONSTANT_ARGUMENT_PAD},
    {"pad constant_pad_nd", has_value_from_data, MSG_NON_CONSTANT_ARGUMENT_PAD_VALUE},
    {PADS, has_sizes_from_size, MSG_NON_CONSTANT_ARGUMENT_PAD_BY_SIZE},
    {PADS, has_sizes_from_size, MSG_NEEDS_STATIC_SIZE_PAD},
    {"split split_with_sizes", has_sizes_from_data, MSG_NON_CONSTANT_ARGUMENT_SPLIT},
    {"split split_with_sizes", has_sizes_from_size, MSG_NON_CONSTANT_ARGUMENT_SPLIT_BY_SIZE},
    {"roll", rolls_flattened, MSG_UNSUPPORTED_ARGUMENT_FLAT_ROLL},
    {"squeeze", squeezes_several, MSG_UNSUPPORTED_ARGUMENT_SQUEEZE_SEVERAL},
    {"gather", has_sparse_gradient, MSG_UNSUPPORTED_ARGUMENT_SPARSE_GRADIENT},
    {"scatter", names_reduction, MSG_UNSUPPORTED_ARGUMENT_SCATTER_REDUCTION},
    {"scatter_reduce", averages, MSG_UNSUPPORTED_ARGUMENT_SCATTER_MEAN},
    {"scatter_reduce", excludes_self, MSG_UNSUPPORTED_ARGUMENT_SCATTER_WITHOUT_SELF},
    {"index_add", scales_source, MSG_UNSUPPORTED_ARGUMENT_INDEX_ADD_ALPHA},
    {"index_add", adds_more_rows_than_it_has, MSG_UNSUPPORTED_ARGUMENT_INDEX_ADD_REPEATS},
    {"repeat_interleave", always, MSG_NEEDS_STATIC_SIZE_REPEAT},
    {"unfold", always, MSG_NEEDS_STATIC_SIZE_UNFOLD},
};

const Limits indexing_limits = {limits, countof(limits)};
