// Limits of the lists in scripted code. Each comment gives the schema's leading inputs.
#include "check/torchscript/limits/limits.h"

static bool is_pieces(const Node *node, uint32_t index) {
    static const char splits[] = "split split_with_sizes unbind chunk tensor_split";
    if (argument_is_made_by(node, index, "list"))
        return argument_is_made_by(node->inputs.items[index]->node, 0, splits);
    return argument_is_made_by(node, index, splits);
}

// cat(tensors), stack(tensors), __getitem__(list): a split needs its pieces unpacked at once.
static bool reads_pieces(const Node *node) { return is_pieces(node, 0); }

// add(list, other)
static bool joins_pieces(const Node *node) { return is_pieces(node, 1); }

static bool argument_is_changed(const Node *node, uint32_t index) {
    return index < node->inputs.count && node->inputs.items[index]->mutated;
}

// The passes fold a join only of two lists that are written out and never changed.
static bool joins_unfolded_lists(const Node *node) {
    return argument_is_list_of(node, 0, TYPE_TENSOR) &&
           (argument_is_changed(node, 0) || argument_is_changed(node, 1) || reads_pieces(node));
}

// __contains__(list, item). Even a constant list fails, as it has become a tensor by then.
static bool searches_integers(const Node *node) {
    if (!argument_is_list_of(node, 0, TYPE_INT))
        return false;
    return argument_is_from(node, 0, STAGE_CONSTANT) || argument_is_made_by(node, 0, "size") ||
           argument_is_from(node, 0, STAGE_RUN_TIME) || argument_is_from(node, 1, STAGE_RUN_TIME);
}

// sum(list), max(list)
static bool takes_list(const Node *node) { return argument_type(node, 0)->kind == TYPE_LIST; }

// tolist(self, rank, element_type)
static bool makes_nested_list(const Node *node) { return argument_exceeds(node, 1, 1); }

static const Limit limits[] = {
    {"cat stack __getitem__", reads_pieces, MSG_UNSUPPORTED_ARGUMENT_LIST_OF_PIECES},
    {"add", joins_pieces, MSG_UNSUPPORTED_ARGUMENT_JOINED_PIECES},
    {"add", joins_unfolded_lists, MSG_UNSUPPORTED_ARGUMENT_JOINED_LISTS},
    {"__contains__", searches_integers, MSG_UNSUPPORTED_ARGUMENT_LIST_SEARCH},
    {"sum", takes_list, MSG_UNSUPPORTED_ARGUMENT_LIST_SUM},
    {"max", takes_list, MSG_UNSUPPORTED_ARGUMENT_LIST_MAX},
    {"tolist", makes_nested_list, MSG_UNSUPPORTED_ARGUMENT_NESTED_TOLIST},
};

const Limits list_limits = {limits, countof(limits)};
