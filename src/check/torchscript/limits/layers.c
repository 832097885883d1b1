// Limits of the operators behind torch.nn. Each comment gives the schema's leading inputs.
#include "check/torchscript/limits/limits.h"

// scaled_dot_product_attention(query, key, value, mask, dropout, is_causal, scale, enable_gqa)
static bool has_attention_scale(const Node *node) { return literal_is_number(argument(node, 6)); }
static bool groups_queries(const Node *node) { return argument_is(node, 7, true); }

static bool has_two_masks(const Node *node) {
    return argument_is_given(node, 3) && argument_is(node, 5, true);
}

static bool has_double_mask(const Node *node) {
    return argument_type(node, 3)->dtype == DTYPE_FLOAT64;
}

// threshold(self, threshold, value)
static bool is_not_relu(const Node *node) {
    return argument_is_not(node, 1, 0) || argument_is_not(node, 2, 0);
}

// softplus(self, beta)
static bool has_beta(const Node *node) { return argument_is_not(node, 1, 1); }

// feature_dropout(input, p, train), and the alpha dropouts
static bool is_training(const Node *node) { return argument_is(node, 2, true); }

// cross_entropy_loss(self, target, weight, reduction, ignore_index, label_smoothing)
static bool smooths_labels(const Node *node) { return argument_exceeds(node, 5, 0); }

// lstm(input, [batch_sizes,] hx, params, has_biases, num_layers, dropout, train, bidirectional)
// A projection shows only as one more weight for each layer and direction.
static bool projects_state(const Node *node) {
    uint32_t params = argument_is_list_of(node, 1, TYPE_TENSOR) ? 2 : 3;
    const Literal *has_biases = argument(node, params + 1);
    const Literal *layers = argument(node, params + 2);
    const Literal *is_bidirectional = argument(node, params + 5);
    if (!literal_is_number(has_biases) || !literal_is_number(layers) ||
        !literal_is_number(is_bidirectional))
        return false;
    double plain =
        layers->real * (has_biases->real != 0 ? 4 : 2) * (is_bidirectional->real != 0 ? 2 : 1);
    return argument(node, params)->items.count > plain;
}

static bool drops_packed_output(const Node *node) {
    return argument_is_made_by(node, 0, "_pack_padded_sequence") && node->outputs.count &&
           !is_used_after(node->outputs.items[0], node);
}

// pixel_shuffle(self, factor)
static bool is_not_image_batch(const Node *node) {
    return argument_type(node, 0)->has_rank && !argument_has_rank(node, 0, 4);
}

// embedding_bag(weight, indices, offsets, scale_grad_by_freq, mode, sparse, per_sample_weights,
//               include_last_offset, padding_idx)
static bool skips_padding(const Node *node) { return argument_exceeds(node, 8, -1); }

// embedding_renorm(self, indices, max_norm, norm_type), whose translation truncates norm_type
static bool renorms_by_other_norm(const Node *node) {
    const Literal *order = argument(node, 3);
    return literal_is_number(order) && (order->real < 1 || order->real >= 3);
}

// fake_quantize_*(self, scale, zero_point, [axis,] quant_min, quant_max)
static bool is_not_eight_bits(const Node *node) {
    uint32_t min = node->inputs.count - 2, max = node->inputs.count - 1;
    return (argument_is_not(node, min, 0) && argument_is_not(node, min, INT8_MIN)) ||
           (argument_is_not(node, max, INT8_MAX) && argument_is_not(node, max, UINT8_MAX));
}

static bool is_seven_bits(const Node *node) {
    return argument_is(node, 3, 0) && argument_is(node, 4, INT8_MAX);
}

static bool has_scale_from_data(const Node *node) {
    return argument_is_from(node, 1, STAGE_RUN_TIME);
}

// instance_norm(input, weight, bias). Channels are seldom dynamic, so only where the type says so,
// or a reshape hides them.
static bool may_lack_channels(const Node *node) {
    const Type *input = argument_type(node, 0);
    bool is_dynamic = input->has_rank && type_size(input, 1) == SIZE_UNKNOWN;
    return argument_is_none(node, 1) &&
           (is_dynamic || argument_is_made_by(node, 0, "view reshape"));
}

// batch_norm(input, weight, bias, running_mean)
static bool has_no_statistics(const Node *node) { return argument_is_none(node, 3); }

// _convolution(input, weight), where the weight is view(self, [..., width])
static bool has_computed_kernel(const Node *node) {
    if (!argument_is_made_by(node, 1, "view reshape"))
        return false;
    const Value *sizes = node_input(node->inputs.items[1]->node, 1);
    return made_by(sizes, OP_LIST_CONSTRUCT) &&
           argument_is_from(sizes->node, sizes->node->inputs.count - 1, STAGE_SIZE);
}

#define ATTENTION "scaled_dot_product_attention"
#define PER_TENSOR "fake_quantize_per_tensor_affine"

static const Limit limits[] = {
    {ATTENTION, groups_queries, MSG_UNSUPPORTED_ARGUMENT_ATTENTION_GROUPS},
    {ATTENTION, has_two_masks, MSG_UNSUPPORTED_ARGUMENT_ATTENTION_MASKS},
    {ATTENTION, has_double_mask, MSG_UNSUPPORTED_ARGUMENT_ATTENTION_DOUBLE_MASK},
    {ATTENTION, has_attention_scale, MSG_UNSUPPORTED_ARGUMENT_ATTENTION_SCALE},
    {"threshold", is_not_relu, MSG_UNSUPPORTED_ARGUMENT_THRESHOLD},
    {"softplus", has_beta, MSG_UNSUPPORTED_ARGUMENT_SOFTPLUS_BETA},
    {"feature_dropout alpha_dropout feature_alpha_dropout", is_training,
     MSG_UNSUPPORTED_ARGUMENT_TRAINING_DROPOUT},
    {"cross_entropy_loss", smooths_labels, MSG_UNSUPPORTED_ARGUMENT_LABEL_SMOOTHING},
    {"lstm", projects_state, MSG_UNSUPPORTED_ARGUMENT_LSTM_PROJECTION},
    {"lstm gru rnn_tanh rnn_relu", drops_packed_output, MSG_UNSUPPORTED_ARGUMENT_PACKED_STATE_ONLY},
    {"pixel_shuffle pixel_unshuffle", is_not_image_batch, MSG_UNSUPPORTED_ARGUMENT_SHUFFLE_RANK},
    {"embedding_bag", skips_padding, MSG_UNSUPPORTED_ARGUMENT_BAG_PADDING},
    {"embedding_renorm", renorms_by_other_norm, MSG_UNSUPPORTED_ARGUMENT_EMBEDDING_NORM},
    {PER_TENSOR " fake_quantize_per_channel_affine", is_not_eight_bits,
     MSG_UNSUPPORTED_ARGUMENT_QUANTIZE_RANGE},
    {PER_TENSOR, is_seven_bits, MSG_UNSUPPORTED_ARGUMENT_QUANTIZE_REDUCED_RANGE},
    {PER_TENSOR, has_scale_from_data, MSG_NON_CONSTANT_ARGUMENT_QUANTIZE_SCALE},
    {"instance_norm", may_lack_channels, MSG_NEEDS_STATIC_SIZE_INSTANCE_NORM},
    {"batch_norm", has_no_statistics, MSG_NEEDS_STATIC_SIZE_BATCH_NORM},
    {"_convolution conv1d conv2d conv3d", has_computed_kernel, MSG_NEEDS_STATIC_SIZE_KERNEL},
};

const Limits layer_limits = {limits, countof(limits)};
