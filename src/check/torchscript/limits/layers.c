// Limits of the operators behind torch.nn. Each comment gives the schema's leading inputs.
#include "check/torchscript/limits/arguments.h"
#include "check/torchscript/limits/limits.h"

// adaptive_*_pool(self, output_size)
static bool pools_to_grid(const Node *node) { return argument_has_other_than(node, 1, 1); }

static bool pools_unevenly(const Node *node) {
    const Literal *targets = argument(node, 1);
    for (uint32_t i = 0; i < targets->items.count; i++) {
        const Literal *target = targets->items.items[i];
        int64_t size = type_size(argument_type(node, 0), (int64_t)i - targets->items.count);
        if (size > 0 && literal_is(target, LITERAL_INT) && target->integer > 0 &&
            size % target->integer)
            return true;
    }
    return false;
}

static bool pools_unknown_size(const Node *node) {
    return pools_to_grid(node) && type_size(argument_type(node, 0), -1) == SIZE_UNKNOWN;
}

// grid_sampler(input, grid, ...)
static bool samples_volume(const Node *node) {
    return argument_has_rank(node, 0, 5) || argument_has_rank(node, 1, 5);
}

// scaled_dot_product_attention(query, key, value, mask, dropout, is_causal, scale, enable_gqa)
static bool has_attention_scale(const Node *node) { return literal_is_number(argument(node, 6)); }

#define ADAPTIVE_POOLS                                                                             \
    "adaptive_avg_pool1d adaptive_avg_pool2d adaptive_avg_pool3d adaptive_max_pool1d "             \
    "adaptive_max_pool2d adaptive_max_pool3d"

static const Limit limits[] = {
    {ADAPTIVE_POOLS, pools_unevenly, MSG_UNSUPPORTED_ARGUMENT_UNEVEN_POOL},
    {ADAPTIVE_POOLS, pools_unknown_size, MSG_NEEDS_STATIC_SIZE_UNKNOWN_POOL},
    {ADAPTIVE_POOLS, pools_to_grid, MSG_NEEDS_STATIC_SIZE_POOL},
    {"grid_sampler", samples_volume, MSG_UNSUPPORTED_ARGUMENT_VOLUME_GRID},
    {"scaled_dot_product_attention", has_attention_scale, MSG_UNSUPPORTED_ARGUMENT_ATTENTION_SCALE},
};

const Limits layer_limits = {limits, countof(limits)};
