// Limits of pooling and resampling. Each comment gives the schema's leading inputs.
#include "check/torchscript/limits/limits.h"

// adaptive_*_pool(self, output_size)
static bool pools_to_grid(const Node *node) {
    return argument_has_other_than(node, 1, 1) || argument_is_from(node, 1, STAGE_SIZE);
}

// The translation takes every input for a batch, so it pairs output_size with the axes from 2 on.
static bool pools_unevenly(const Node *node) {
    const Literal *targets = argument(node, 1);
    for (uint32_t i = 0; i < targets->items.count; i++) {
        const Literal *target = targets->items.items[i];
        int64_t size = type_size(argument_type(node, 0), (int64_t)i + 2);
        if (size > 0 && literal_is(target, LITERAL_INT) && target->integer > 0 &&
            size % target->integer)
            return true;
    }
    return false;
}

static bool pools_unknown_size(const Node *node) {
    return argument_has_other_than(node, 1, 1) &&
           type_size(argument_type(node, 0), -1) == SIZE_UNKNOWN;
}

static bool pools_to_size_from_data(const Node *node) {
    return argument_is_from(node, 1, STAGE_RUN_TIME);
}

static bool pools_to_size_from_size(const Node *node) {
    return argument_is_from(node, 1, STAGE_SIZE);
}

// avg_pool(self, kernel_size, stride, padding, ceil_mode, count_include_pad, divisor_override)
static bool overrides_divisor(const Node *node) { return argument_is_given(node, 6); }

// max_pool(self, kernel_size, stride, padding, dilation, ceil_mode)
static bool is_dilated(const Node *node) { return argument_has_other_than(node, 4, 1); }
static bool rounds_size_up(const Node *node) { return argument_is(node, 5, true); }

// upsample_*linear*(self, output_size, align_corners)
// __interpolate(input, size, scale_factor, mode, align_corners)
static bool aligns_corners(const Node *node) {
    return argument_is(node, node_is_one_of(node, "__interpolate") ? 4 : 2, true);
}

// grid_sampler(input, grid, ...)
static bool samples_volume(const Node *node) {
    return argument_has_rank(node, 0, 5) || argument_has_rank(node, 1, 5);
}

#define ADAPTIVE_POOLS                                                                             \
    "adaptive_avg_pool1d adaptive_avg_pool2d adaptive_avg_pool3d adaptive_max_pool1d "             \
    "adaptive_max_pool2d adaptive_max_pool3d"
#define MAX_POOLS                                                                                  \
    "max_pool1d max_pool2d max_pool3d max_pool1d_with_indices max_pool2d_with_indices "            \
    "max_pool3d_with_indices"

static const Limit limits[] = {
    {ADAPTIVE_POOLS, pools_unevenly, MSG_UNSUPPORTED_ARGUMENT_UNEVEN_POOL},
    {ADAPTIVE_POOLS, pools_to_size_from_data, MSG_NON_CONSTANT_ARGUMENT_POOL_SIZE},
    {ADAPTIVE_POOLS, pools_to_size_from_size, MSG_NON_CONSTANT_ARGUMENT_POOL_BY_SIZE},
    {ADAPTIVE_POOLS, pools_unknown_size, MSG_NEEDS_STATIC_SIZE_UNKNOWN_POOL},
    {ADAPTIVE_POOLS, pools_to_grid, MSG_NEEDS_STATIC_SIZE_POOL},
    {"avg_pool2d avg_pool3d", overrides_divisor, MSG_UNSUPPORTED_ARGUMENT_POOL_DIVISOR},
    {MAX_POOLS, is_dilated, MSG_UNSUPPORTED_ARGUMENT_POOL_DILATION},
    {MAX_POOLS, rounds_size_up, MSG_NEEDS_STATIC_SIZE_CEIL_MODE},
    {"upsample_linear1d upsample_bilinear2d upsample_trilinear3d __interpolate", aligns_corners,
     MSG_UNSUPPORTED_ARGUMENT_ALIGN_CORNERS},
    {"grid_sampler", samples_volume, MSG_UNSUPPORTED_ARGUMENT_VOLUME_GRID},
};

const Limits pooling_limits = {limits, countof(limits)};
