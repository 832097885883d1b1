// unsupported-operator, opset-too-low, custom-operator, non-constant-argument, and the use of
// the limits in limits/.
#include "check/overload/overload.h"
#include "check/torchscript/limits/limits.h"
#include "check/torchscript/torchscript.h"

// The passes dissolve these, or ToONNX handles them in code, so no registry lists them.
static bool needs_no_translation(const Node *node) {
    return starts_with(node->op, "onnx::") ||
           node_is_one_of(node, "Constant If Loop ListConstruct ListUnpack Uninitialized device "
                                "TupleConstruct TupleUnpack TupleIndex TupleSlice CreateObject "
                                "GetAttr SetAttr CallMethod CallFunction isinstance NumToTensor "
                                "ModuleContainerIndex Int Float Bool IntImplicit FloatImplicit "
                                "ScalarImplicit copy_");
}

static const Translation *usable_translation(const Node *node, Target target) {
    const Translation *translation = find_translation(node->op, target);
    return translation && translation->support != SUPPORT_REFUSED ? translation : NULL;
}

// The passes turn some in-place operators into others, with other inputs.
static bool signature_applies(const Node *node) {
    return !ends_with(node->op, "_") || ends_with(node->op, "__");
}

// The first input that must be a constant and is known only at `stage`, or NULL.
static const Value *late_argument(const Node *node, const Translation *translation, Stage stage) {
    enum { MASK_BITS = 32 };
    for (uint32_t i = 0; i < node->inputs.count && i < MASK_BITS && signature_applies(node); i++)
        if (translation->constant_inputs >> i & 1 && node->inputs.items[i]->stage == stage)
            return node->inputs.items[i];
    return NULL;
}

static bool has_too_many_inputs(const Node *node, const Translation *translation) {
    return signature_applies(node) && node->inputs.count > translation->most_inputs;
}

static bool exports_at(const void *context, Target target) {
    const Node *node = context;
    if (find_limit(node, target, LEVEL_ERROR))
        return false;
    const Translation *translation = usable_translation(node, target);
    return needs_no_translation(node) || (translation && !has_too_many_inputs(node, translation) &&
                                          !late_argument(node, translation, STAGE_RUN_TIME));
}

static bool passed_its_probe(const void *context, Target target) {
    const Translation *translation = usable_translation(context, target);
    return translation && translation->support == SUPPORT_EXPORTS;
}

// If the calls that failed here export at a higher opset, this one is at fault; else they were odd.
static bool is_opset_at_fault(const Node *node, Target target) {
    const Translation *translation = usable_translation(node, target);
    return translation && translation->support == SUPPORT_FAILED &&
           lowest_upgrade(target, passed_its_probe, node).release == target.release;
}

static bool is_worth_offering(const void *node, Target target) {
    return exports_at(node, target) && !is_opset_at_fault(node, target);
}

static Target find_upgrade(const GraphCheck *check, const Node *node) {
    return lowest_upgrade(check->target, is_worth_offering, node);
}

static Facts target_facts(GraphCheck *check, Target upgrade) {
    return (Facts){.release = release_name(check->arena, check->target.release),
                   .opset = format(check->arena, "%d", check->target.opset),
                   .lowest = format(check->arena, "%d", upgrade.opset)};
}

static Finding *report_with_remedies(GraphCheck *check, const Node *node, MessageId message,
                                     Target upgrade) {
    Finding *finding = report(check, node, message, target_facts(check, upgrade));
    finding->upgrade = upgrade;
    return finding;
}

static void report_untranslated(GraphCheck *check, const Node *node) {
    Target upgrade = find_upgrade(check, node);
    MessageId message = MSG_UNSUPPORTED_OPERATOR_AT_ANY_OPSET;
    if (upgrade.release == check->target.release)
        message = MSG_OPSET_TOO_LOW_OPERATOR;
    else if (upgrade.release != RELEASE_UNKNOWN)
        message = MSG_UNSUPPORTED_OPERATOR_IN_THIS_RELEASE;
    else if (!is_pytorch_operator(node->op) && !find_operator(str_from(node->op)))
        message = MSG_CUSTOM_OPERATOR_UNKNOWN;
    Finding *finding = report_with_remedies(check, node, message, upgrade);
    finding->rewrite =
        rewrite_if_it_fits(&(NodeCall){check->arena, .node = node}, find_rewrite(node->op));
}

static void report_late_argument(GraphCheck *check, const Node *node, MessageId message,
                                 const Value *argument) {
    uint32_t position = 0;
    while (node->inputs.items[position] != argument)
        position++;
    Facts facts = target_facts(check, check->target);
    Facts nth = {.count = format(check->arena, "%u", position + 1)};
    facts.name = variable_or(check, argument, phrase(check->arena, PHRASE_NTH_ARGUMENT, nth));
    Finding *finding = report(check, node, message, facts);
    if (message == MSG_NON_CONSTANT_ARGUMENT_FROM_DATA)
        finding->upgrade = find_upgrade(check, node);
}

// Schemas gain inputs over time, so too few may only mean that the graph is from an older release,
// or that an archive left out defaults which we do not know.
static bool misfits_signature(const GraphCheck *check, const Node *node,
                              const Translation *translation) {
    return has_too_many_inputs(node, translation) ||
           (check->setting.asked.release == check->target.release && signature_applies(node) &&
            !node_attribute(node, "as_written") && node->inputs.count < translation->fewest_inputs);
}

static bool check_arguments(GraphCheck *check, const Node *node, const Translation *translation) {
    const Value *from_data = late_argument(node, translation, STAGE_RUN_TIME);
    const Value *from_size = late_argument(node, translation, STAGE_SIZE);
    if (misfits_signature(check, node, translation)) {
        Target upgrade =
            has_too_many_inputs(node, translation) ? find_upgrade(check, node) : (Target){0};
        report_with_remedies(check, node, MSG_UNSUPPORTED_ARGUMENT_OVERLOAD, upgrade)->facts.count =
            format_count(check->arena, node->inputs.count, "argument");
    } else if (from_data) {
        report_late_argument(check, node, MSG_NON_CONSTANT_ARGUMENT_FROM_DATA, from_data);
    } else if (from_size) {
        report_late_argument(check, node,
                             fails_here(check, MSG_NON_CONSTANT_ARGUMENT_FROM_SIZE)
                                 ? MSG_NON_CONSTANT_ARGUMENT_FROM_SIZE
                                 : MSG_NEEDS_STATIC_SIZE_ARGUMENT,
                             from_size);
    } else {
        return false;
    }
    return true;
}

static bool check_failed_probe(GraphCheck *check, const Node *node) {
    if (!is_opset_at_fault(node, check->target))
        return false;
    report_with_remedies(check, node, MSG_OPSET_TOO_LOW_PROBE_FAILED, find_upgrade(check, node));
    return true;
}

static void report_limit(GraphCheck *check, const Node *node, MessageId message) {
    // Where the probe with two masks does not fail, PyTorch refuses the call itself.
    bool may_upgrade = messages[message].level == LEVEL_ERROR &&
                       message != MSG_UNSUPPORTED_ARGUMENT_ATTENTION_MASKS;
    Finding *finding = report_with_remedies(check, node, message,
                                            may_upgrade ? find_upgrade(check, node) : (Target){0});
    // A trace keeps the mode that it was made in, but the original module is put in eval mode.
    if (message == MSG_UNSUPPORTED_ARGUMENT_TRAINING_DROPOUT && may_be_traced_module(check))
        set_doubt(finding, DOUBT_TRACED_MODULE);
}

static bool check_limit(GraphCheck *check, const Node *node, Target target, Level level) {
    const Limit *limit = find_limit(node, target, level);
    if (limit)
        report_limit(check, node, limit->message);
    return limit != NULL;
}

// An operator that is translated elsewhere, though never with these arguments, is blamed for them.
static bool check_lasting_limit(GraphCheck *check, const Node *node) {
    const MeasuredRelease *newest = &measured_releases[MEASURED_RELEASE_COUNT - 1];
    Target target = {newest->release, newest->newest_opset};
    return usable_translation(node, target) && check_limit(check, node, target, LEVEL_ERROR);
}

static bool is_folded_random(const GraphCheck *check, const Node *node) {
    if (!node_is_one_of(node, "randint normal") ||
        has_behaviour(KEEPS_RANDOM_CONSTANTS, check->target))
        return false;
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (node->inputs.items[i]->stage > STAGE_ATTRIBUTE ||
            node->inputs.items[i]->type->kind == TYPE_TENSOR)
            return false;
    return true;
}

// One release has no translation for this, but a pass that takes it apart.
static bool is_decomposed(const GraphCheck *check, const Node *node) {
    return node_is_one_of(node, "linear") && !has_behaviour(REFUSES_SCRIPTED_LINEAR, check->target);
}

static bool handles_reported_tuples(const Node *node) {
    for (uint32_t i = 0; i < node->inputs.count; i++)
        if (type_holds(node->inputs.items[i]->type, TYPE_TUPLE))
            return true;
    return node->outputs.count && node->outputs.items[0]->type->kind == TYPE_TUPLE;
}

bool check_operator(GraphCheck *check, const Node *node) {
    if (needs_no_translation(node))
        return check_limit(check, node, check->target, LEVEL_ERROR);
    if (handles_reported_tuples(node) || is_folded_random(check, node))
        return true;
    const Translation *translation = usable_translation(node, check->target);
    if (!translation) {
        if (!is_decomposed(check, node) && !check_lasting_limit(check, node))
            report_untranslated(check, node);
        return true;
    }
    if (check_limit(check, node, check->target, LEVEL_ERROR) ||
        check_arguments(check, node, translation) || check_failed_probe(check, node) ||
        check_limit(check, node, check->target, LEVEL_WARNING))
        return true;
    check_limit(check, node, check->target, LEVEL_NOTE); // The node is translated all the same.
    return false;
}
