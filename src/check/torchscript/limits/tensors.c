// Limits of arithmetic, reductions and sampling. Each comment gives the schema's leading inputs.
#include "check/torchscript/limits/limits.h"

static bool is_integer(const Type *type) {
    return type->kind == TYPE_INT || dtype_is_integer(type->dtype);
}

// __or__(self, other), and the other bitwise operators
static bool has_integer_operand(const Node *node) {
    return is_integer(argument_type(node, 0)) || is_integer(argument_type(node, 1));
}

// add(self, other, alpha)
static bool scales_operand(const Node *node) { return argument_is_not(node, 2, 1); }

// sum(self, [dim, keepdim,] dtype)
static bool converts_dtype(const Node *node) {
    return (node->inputs.count == 2 || node->inputs.count == 4) &&
           literal_is_number(argument(node, node->inputs.count - 1));
}

// norm(self, p)
static bool is_other_p_norm(const Node *node) {
    return argument_is_not(node, 1, 1) && argument_is_not(node, 1, 2);
}

// frobenius_norm(self, dim)
static bool has_no_dims(const Node *node) { return argument_is_empty_list(node, 1); }

// linalg_norm(self, ord, dim), and its forms for matrices and vectors
static bool reduces_matrices(const Node *node) {
    return argument(node, 2)->items.count == 2 ||
           (argument_is_none(node, 2) && argument_has_rank(node, 0, 2));
}

static bool needs_singular_values(const Node *node) {
    return argument_is_string(node, 1, "nuc") ||
           ((argument_is(node, 1, 2) || argument_is(node, 1, -2)) && reduces_matrices(node));
}

static bool counts_nonzeros(const Node *node) { return argument_is(node, 1, 0); }

// sort(self, dim, descending) or sort(self, stable, dim, descending)
static bool sorts_ascending(const Node *node) {
    return node->inputs.count == 3 && argument_is(node, 2, false);
}
static bool names_stability(const Node *node) { return node->inputs.count == 4; }

// topk(self, k, dim, largest)
static bool takes_smallest(const Node *node) { return argument_is(node, 3, false); }

// multinomial(self, num_samples, replacement)
static bool draws_without_replacement(const Node *node) {
    return argument_exceeds(node, 1, 1) && argument_is(node, 2, false);
}

// randint([low,] high, size, dtype) or randint_like(self, [low,] high, dtype)
static bool omits_low(const Node *node) {
    return node_is_one_of(node, "randint") ? argument_is_list_of(node, 1, TYPE_INT)
                                           : argument_is_none(node, 2);
}

static bool has_bound_from_data(const Node *node) {
    return argument_is_from(node, 0, STAGE_RUN_TIME) || argument_is_from(node, 1, STAGE_RUN_TIME);
}

// stft(self, n_fft, hop_length, win_length, window, normalized, onesided, return_complex,
//      align_to_window), or with center and pad_mode after the window
static bool is_plain_stft(const Node *node) { return argument_type(node, 6)->kind != TYPE_STRING; }
static bool returns_complex(const Node *node) {
    return is_plain_stft(node) && argument_is(node, 7, true);
}
static bool aligns_to_window(const Node *node) {
    return is_plain_stft(node) && argument_is_given(node, 8);
}

// contiguous(self, memory_format)
static bool is_channels_last_3d(const Node *node) {
    enum { CHANNELS_LAST_3D = 3 };
    return argument_is(node, 1, CHANNELS_LAST_3D);
}

static const Limit limits[] = {
    {"__or__ bitwise_or", has_integer_operand, MSG_UNSUPPORTED_ARGUMENT_INTEGER_OR},
    {"__and__", has_integer_operand, MSG_UNSUPPORTED_ARGUMENT_INTEGER_AND},
    {"__xor__", has_integer_operand, MSG_UNSUPPORTED_ARGUMENT_INTEGER_XOR},
    {"bitwise_not", has_integer_operand, MSG_UNSUPPORTED_ARGUMENT_INTEGER_NOT},
    {"add sub rsub", scales_operand, MSG_UNSUPPORTED_ARGUMENT_ALPHA},
    {"sum mean prod", converts_dtype, MSG_UNSUPPORTED_ARGUMENT_REDUCTION_DTYPE},
    {"norm", is_other_p_norm, MSG_UNSUPPORTED_ARGUMENT_NORM_ORDER},
    {"frobenius_norm", has_no_dims, MSG_UNSUPPORTED_ARGUMENT_WHOLE_NORM},
    {"linalg_norm linalg_matrix_norm", needs_singular_values,
     MSG_UNSUPPORTED_ARGUMENT_SINGULAR_NORM},
    {"linalg_norm", counts_nonzeros, MSG_UNSUPPORTED_ARGUMENT_ZERO_NORM},
    {"linalg_vector_norm", counts_nonzeros, MSG_UNSUPPORTED_ARGUMENT_ZERO_VECTOR_NORM},
    {"sort argsort", names_stability, MSG_UNSUPPORTED_ARGUMENT_STABLE_SORT},
    {"sort", sorts_ascending, MSG_UNSUPPORTED_ARGUMENT_ASCENDING_SORT},
    {"topk", takes_smallest, MSG_UNSUPPORTED_ARGUMENT_SMALLEST_K},
    {"multinomial", draws_without_replacement, MSG_UNSUPPORTED_ARGUMENT_NO_REPLACEMENT},
    {"randint randint_like", omits_low, MSG_UNSUPPORTED_ARGUMENT_RANDINT_LOW},
    {"randint", has_bound_from_data, MSG_NON_CONSTANT_ARGUMENT_RANDINT_BOUND},
    {"stft", returns_complex, MSG_UNSUPPORTED_ARGUMENT_COMPLEX_STFT},
    {"stft", aligns_to_window, MSG_UNSUPPORTED_ARGUMENT_STFT_ALIGNMENT},
    {"contiguous", is_channels_last_3d, MSG_UNSUPPORTED_ARGUMENT_MEMORY_FORMAT},
};

const Limits tensor_limits = {limits, countof(limits)};
