// What ONNX Runtime refuses of a valid model: its versions, and nodes that have no CPU kernel.
#include "check/onnx/onnx.h"

static const VersionLimits *const past_newest = runtime_releases + RUNTIME_RELEASE_COUNT;

static const char *runtime_text(Arena *arena, Release release) {
    return format(arena, "ONNX Runtime %s", release_name(arena, release));
}

static const char *found_runtime_text(Arena *arena, Runtime found, Release measured) {
    Facts facts = {.runtime = runtime_text(arena, found.release),
                   .path = found.source,
                   .release = release_name(arena, measured)};
    facts.runtime = phrase(arena, PHRASE_RUNTIME_FOUND, facts);
    return found.release == measured ? facts.runtime : phrase(arena, PHRASE_RUNTIME_NEAREST, facts);
}

void choose_runtime(OnnxCheck *check) {
    Arena *arena = check->arena;
    Runtime asked = check->verdict->request.runtime;
    check->runtime = nearest_runtime(asked.release ? asked.release : UINT32_MAX);
    const char *assumed = runtime_text(arena, check->runtime->release);
    if (!asked.is_named) {
        check->runtime_doubt = phrases[PHRASE_RUNTIME_NOT_NAMED];
        assumed = phrase(arena, PHRASE_RUNTIME_ASSUMED, (Facts){.runtime = assumed});
    } else if (asked.release && asked.release != check->runtime->release) {
        if (asked.release > check->runtime->release)
            check->runtime_doubt = phrases[PHRASE_RUNTIME_IS_NEWER];
        Facts facts = {.runtime = runtime_text(arena, asked.release),
                       .release = release_name(arena, check->runtime->release)};
        assumed = phrase(arena, PHRASE_RUNTIME_NEAREST, facts);
    }
    if (asked.source)
        assumed = found_runtime_text(arena, asked, check->runtime->release);
    vec_push(arena, &check->verdict->assumptions, assumed);
}

static Facts runtime_facts(const OnnxCheck *check, const VersionLimits *upgrade) {
    Arena *arena = check->arena;
    Facts facts = {.runtime = runtime_text(arena, check->runtime->release), .upgrade = ""};
    if (upgrade != past_newest)
        facts.upgrade = phrase(arena, PHRASE_OR_NEWER_RUNTIME,
                               (Facts){.runtime = runtime_text(arena, upgrade->release)});
    return facts;
}

// Of the IR, given no domain.
static int limit_on(const VersionLimits *limits, const char *domain) {
    return domain ? newest_opset_of(limits, domain) : limits->ir_version;
}

static bool check_version(OnnxCheck *check, const char *domain, int64_t version) {
    int limit = limit_on(check->runtime, domain);
    if (!limit || version <= limit)
        return true;
    const VersionLimits *upgrade = check->runtime;
    while (upgrade < past_newest && limit_on(upgrade, domain) < version)
        upgrade++;
    Facts facts = runtime_facts(check, upgrade);
    facts.found = number_text(check->arena, version);
    facts.limit = number_text(check->arena, limit);
    facts.domain = domain ? domain_text(check->arena, domain) : NULL;
    flag_model(check, domain ? MSG_RUNTIME_UNSUPPORTED_OPSET : MSG_RUNTIME_UNSUPPORTED_IR_VERSION,
               facts);
    return false;
}

void check_runtime_versions(OnnxCheck *check) {
    OpsetImports imports = check->model->imports;
    check_version(check, NULL, check->model->ir_version);
    check->opsets_load = true;
    for (uint32_t i = 0; i < imports.count; i++)
        if (imports.items[i].version <= INT32_MAX) // Else it is no version at all.
            check->opsets_load &=
                check_version(check, imports.items[i].domain, imports.items[i].version);
}

typedef struct {
    OperandType *type_of;
    const void *context;
    int64_t opset;
} Need;

static bool is_half(const Type *type) {
    return type->kind == TYPE_TENSOR && type->dtype == DTYPE_FLOAT16;
}

static bool has_half_input(Need need) {
    for (uint32_t i = 0; i < MOST_KERNEL_OPERANDS; i++) {
        const Type *type = need.type_of(need.context, false, i);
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
        const Type *type = need.type_of(need.context, operand.is_output, operand.index);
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

static const VersionLimits *first_to_run(const OnnxCheck *check, const OpSchema *schema,
                                         Need need) {
    const VersionLimits *upgrade = check->runtime + 1;
    while (upgrade < past_newest &&
           !can_run(kernels_of(check->arena, schema, upgrade->release),
                    expansions_of(check->arena, schema, upgrade->release), need))
        upgrade++;
    return upgrade;
}

static const char *needed_types(Arena *arena, const Kernel *kernel, Need need) {
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < kernel->operand_count; i++) {
        KernelOperand operand = kernel->operands[i];
        const Type *type = need.type_of(need.context, operand.is_output, operand.index);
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

static void flag_missing_kernel(OnnxCheck *check, const Node *node, Need need) {
    const Meaning *meaning = meaning_of(check, node);
    Kernels offered = meaning->kernels;
    for (uint32_t i = 0; i < meaning->expansions.count && !offered.count; i++)
        if (meaning->expansions.items[i]->first_opset <= need.opset &&
            need.opset <= meaning->expansions.items[i]->last_opset)
            offered = (Kernels){meaning->expansions.items + i, 1};
    Facts facts = runtime_facts(check, first_to_run(check, meaning->schema, need));
    facts.op = schema_text(check->arena, meaning->schema);
    if (offered.count) {
        facts.found = needed_types(check->arena, offered.items[0], need);
        facts.expected = served_types(check->arena, offered);
    }
    flag_node(check, node,
              offered.count ? MSG_RUNTIME_UNSUPPORTED_NO_KERNEL_FOR_TYPE
                            : MSG_RUNTIME_UNSUPPORTED_NO_KERNEL,
              facts);
}

static void flag_custom(OnnxCheck *check, const Node *node, int64_t opset) {
    const char *name = table_name_of(check->arena, node->onnx->op);
    const VersionLimits *upgrade = check->runtime + 1;
    for (const OpSchema *schema = NULL; upgrade < past_newest; upgrade++)
        if ((schema = runtime_schema(name, opset, upgrade->release)) && !schema->is_withdrawn)
            break;
    Facts facts = runtime_facts(check, upgrade);
    facts.domain = domain_text(check->arena, node->onnx->op->domain);
    facts.op = quote_name(check->arena, node->onnx->op->callee);
    flag_node(check, node, MSG_RUNTIME_UNSUPPORTED_OPERATOR, facts);
}

static bool is_result(const Value *value) {
    Values results = value->block->results;
    for (uint32_t i = 0; i < results.count; i++)
        if (results.items[i] == value)
            return true;
    return false;
}

// The runtime's default optimizations remove these, unless they join a graph's input to its output.
static bool is_removed(const Node *node, const OpSchema *schema) {
    return is_one_of(str_from(schema->name), "Dropout Identity") && node->outputs.count == 1 &&
           node->inputs.count < 3 &&
           (node->inputs.items[0]->node || !is_result(node->outputs.items[0]));
}

void check_runnable(OnnxCheck *check, const Node *node, OperandType *type_of, const void *context) {
    const Meaning *meaning = meaning_of(check, node);
    Need need = {type_of, context, meaning->opset};
    if (check->marks[node->id] & (MARK_BROKEN | MARK_MISTYPED | MARK_UNRUNNABLE))
        return;
    if (equals(node->onnx->op->type, "Constant")) // It becomes an initializer.
        return;
    if (meaning->standing == STANDING_CUSTOM)
        flag_custom(check, node, meaning->opset);
    else if (!meaning->schema || !check->opsets_load ||
             can_run(meaning->kernels, meaning->expansions, need) ||
             is_removed(node, meaning->schema))
        return;
    else
        flag_missing_kernel(check, node, need);
    check->marks[node->id] |= MARK_UNRUNNABLE;
}
