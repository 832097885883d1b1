// What ONNX Runtime refuses of a valid model: its versions, and nodes that have no CPU kernel.
#include "check/targets/targets.h"

static const VersionLimits *const past_newest = runtime_releases + RUNTIME_RELEASE_COUNT;

static Facts upgrade_facts(const TargetCheck *target, const VersionLimits *upgrade) {
    return (Facts){.upgrade = upgrade_text(target, upgrade < past_newest ? upgrade->release : 0)};
}

// Of the IR, given no domain.
static int limit_on(const VersionLimits *limits, const char *domain) {
    return domain ? newest_opset_of(limits, domain) : limits->ir_version;
}

static bool check_version(TargetCheck *target, const char *domain, int64_t version) {
    int limit = limit_on(target->versions, domain);
    if (!limit || version <= limit)
        return true;
    const VersionLimits *upgrade = target->versions;
    while (upgrade < past_newest && limit_on(upgrade, domain) < version)
        upgrade++;
    Facts facts = upgrade_facts(target, upgrade);
    facts.found = number_text(target->check->arena, version);
    facts.limit = number_text(target->check->arena, limit);
    facts.domain = domain ? domain_text(target->check->arena, domain) : NULL;
    flag_for(target, NULL, NULL,
             domain ? MSG_RUNTIME_UNSUPPORTED_OPSET : MSG_RUNTIME_UNSUPPORTED_IR_VERSION, facts);
    return false;
}

// The pass that lays tensors out for the GPU does not know the oldest opsets.
static void check_gpu_opset(TargetCheck *target) {
    const OpsetImport *import = import_of(target->check, NULL, "");
    int oldest = target->tabled.older->oldest_gpu_opset;
    Arena *arena = target->check->arena;
    target->is_all_on_cpu = import && import->version > 0 && import->version < oldest;
    if (target->is_all_on_cpu)
        flag_for(target, NULL, NULL, MSG_RUNTIME_FALLBACK_OPSET,
                 (Facts){.found = number_text(arena, import->version),
                         .limit = number_text(arena, oldest)});
}

void check_runtime_versions(TargetCheck *target) {
    OpsetImports imports = target->check->model->imports;
    check_version(target, NULL, target->check->model->ir_version);
    for (uint32_t i = 0; i < imports.count; i++)
        if (imports.items[i].version <= INT32_MAX) // Else it is no version at all.
            target->opsets_load &=
                check_version(target, imports.items[i].domain, imports.items[i].version);
    check_gpu_opset(target);
}

typedef struct {
    const Inference *v;
    int64_t opset;
} Need;

// NULL for one that is omitted.
static const Type *operand_type(Need need, bool is_output, uint32_t index) {
    if (is_output)
        return index < need.v->node->outputs.count ? output_type(need.v, index) : NULL;
    return has_input(need.v, index) ? input_type(need.v, index) : NULL;
}

static bool is_half(const Type *type) {
    return type->kind == TYPE_TENSOR && type->dtype == DTYPE_FLOAT16;
}

static bool has_half_input(Need need) {
    for (uint32_t i = 0; i < MOST_KERNEL_OPERANDS; i++) {
        const Type *type = operand_type(need, false, i);
        if (type && (is_half(type) || !type->dtype))
            return true;
    }
    return false;
}

// The runtime wraps a float16 node that has no kernel in casts to float.
static const Type *misfit_of(const Kernel *kernel, Need need, bool widens) {
    static const Type single = {.kind = TYPE_TENSOR, .dtype = DTYPE_FLOAT32};
    for (uint32_t i = 0; i < kernel->operand_count; i++) {
        KernelOperand operand = kernel->operands[i];
        const Type *type = operand_type(need, operand.is_output, operand.index);
        if (type &&
            !type_set_has(&onnx_type_sets[operand.types], widens && is_half(type) ? &single : type))
            return type;
    }
    return NULL;
}

static bool any_serves(Kernels kernels, Need need, bool widens) {
    for (uint32_t i = 0; i < kernels.count; i++) {
        const Kernel *kernel = kernels.items[i];
        if (kernel->first_opset <= need.opset && need.opset <= kernel->last_opset &&
            !misfit_of(kernel, need, widens))
            return true;
    }
    return false;
}

static bool can_run(Kernels kernels, Kernels expansions, Need need) {
    return any_serves(kernels, need, false) ||
           (has_half_input(need) && any_serves(kernels, need, true)) ||
           any_serves(expansions, need, false);
}

static const VersionLimits *first_to_run(const TargetCheck *target, const OpSchema *schema,
                                         Need need) {
    const VersionLimits *upgrade = target->versions + 1;
    while (upgrade < past_newest &&
           !can_run(kernels_of(target->check->arena, schema, upgrade->release),
                    expansions_of(target->check->arena, schema, upgrade->release), need))
        upgrade++;
    return upgrade;
}

static const char *needed_types(Arena *arena, const Kernel *kernel, Need need) {
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < kernel->operand_count; i++) {
        KernelOperand operand = kernel->operands[i];
        const Type *type = operand_type(need, operand.is_output, operand.index);
        if (type) {
            buf_separate(&text, operand.is_output ? " to " : " with ");
            buf_puts(&text, bare_type_text(arena, type));
        }
    }
    return buf_text(&text);
}

static const char *served_types(Arena *arena, Kernels kernels) {
    enum { MOST_KERNELS = 6 };
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < kernels.count && i < MOST_KERNELS; i++) {
        buf_separate(&text, "; or ");
        for (uint32_t j = 0; j < kernels.items[i]->operand_count; j++) {
            KernelOperand operand = kernels.items[i]->operands[j];
            buf_puts(&text, j == 0 ? "" : operand.is_output ? " to " : " with ");
            buf_puts(&text, type_set_text(arena, &onnx_type_sets[operand.types]));
        }
    }
    return buf_text(&text);
}

static void flag_missing_kernel(TargetCheck *target, const Node *node, Need need) {
    const Meaning *meaning = meaning_of(target->check, node);
    Kernels offered = target->kernels[node->onnx->op->id];
    Kernels expansions = target->expansions[node->onnx->op->id];
    for (uint32_t i = 0; i < expansions.count && !offered.count; i++)
        if (expansions.items[i]->first_opset <= need.opset &&
            need.opset <= expansions.items[i]->last_opset)
            offered = (Kernels){expansions.items + i, 1};
    Facts facts = upgrade_facts(target, first_to_run(target, meaning->schema, need));
    facts.op = schema_text(target->check->arena, meaning->schema);
    if (offered.count) {
        facts.found = needed_types(target->check->arena, offered.items[0], need);
        facts.expected = served_types(target->check->arena, offered);
    }
    flag_for(target, node, NULL,
             offered.count ? MSG_RUNTIME_UNSUPPORTED_NO_KERNEL_FOR_TYPE
                           : MSG_RUNTIME_UNSUPPORTED_NO_KERNEL,
             facts);
}

void flag_unregistered(TargetCheck *target, const Node *node) {
    int64_t opset = meaning_of(target->check, node)->opset;
    const char *name = table_name_of(target->check->arena, node->onnx->op);
    const VersionLimits *upgrade = target->versions + 1;
    for (const OpSchema *schema = NULL; upgrade < past_newest; upgrade++)
        if ((schema = runtime_schema(name, opset, upgrade->release)) && !schema->is_withdrawn)
            break;
    Facts facts = upgrade_facts(target, upgrade);
    facts.domain = domain_text(target->check->arena, node->onnx->op->domain);
    facts.op = quote_name(target->check->arena, node->onnx->op->callee);
    flag_for(target, node, NULL, MSG_RUNTIME_UNSUPPORTED_OPERATOR, facts);
}

static bool is_idle_dropout(SeenNode seen) {
    const Node *node = seen.v->node;
    for (uint32_t i = 1; i < node->inputs.count; i++)
        if (has_input(seen.v, i) && !input_contents(seen.v, i))
            return false;
    return node->inputs.items[0]->node && !is_block_result(node->outputs.items[0]) &&
           (node->outputs.count == 1 || !is_needed(seen, node->outputs.items[1]));
}

static bool passes_its_input_on(const Inference *v) {
    if (is_op(v, "Cast"))
        return input_type(v, 0)->dtype && input_type(v, 0)->dtype == output_type(v, 0)->dtype;
    return (is_op(v, "Dropout") || is_op(v, "Identity")) && v->node->outputs.count == 1 &&
           v->node->inputs.count < 3;
}

// Its default optimizations remove a node that does nothing, unless it joins a graph's input to its
// output. Between two nodes, that includes a Dropout with constant settings and an unread mask.
bool is_optimized_away(SeenNode seen) {
    const Node *node = seen.v->node;
    if (is_op(seen.v, "Dropout") && is_idle_dropout(seen))
        return true;
    return passes_its_input_on(seen.v) &&
           (node->inputs.items[0]->node || !is_block_result(node->outputs.items[0]));
}

void check_cpu_kernel(TargetCheck *target, const Inference *v) {
    uint32_t id = v->node->onnx->op->id;
    Need need = {v, meaning_of(target->check, v->node)->opset};
    if (!is_op(v, "Constant") && // It becomes an initializer.
        !can_run(target->kernels[id], target->expansions[id], need))
        flag_missing_kernel(target, v->node, need);
}
