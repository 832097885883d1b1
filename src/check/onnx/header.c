// Versions, imports and declared types. Mirrors check_model and check_value_info.
#include "check/onnx/onnx.h"

enum { FIRST_IR_WITH_OPSETS = 3, FIRST_IR_WITH_FREE_INITIALIZERS = 4 };

static Str import_key(Arena *arena, const OnnxFunction *function, const char *domain) {
    return str_from(format(arena, "%u %s", function ? function->id + 1 : 0, domain));
}

const OpsetImport *import_of(const OnnxCheck *check, const OnnxFunction *function,
                             const char *domain) {
    static const OpsetImport implied = {"", 1};
    const OnnxModel *model = check->model;
    if (!*domain && !model->imports.count && model->ir_version &&
        model->ir_version < FIRST_IR_WITH_OPSETS)
        return &implied;
    return map_get(&check->imports, import_key(check->arena, function, domain));
}

static void index_imports(OnnxCheck *check, const OnnxFunction *function, OpsetImports imports) {
    Arena *arena = check->arena;
    for (uint32_t i = 0; i < imports.count; i++) {
        OpsetImport *import = &imports.items[i];
        map_put(arena, &check->imports, import_key(arena, function, import->domain), import);
        int newest = newest_opset_of(&onnx_standard, import->domain);
        bool is_version =
            import->version >= (*import->domain ? 0 : 1) && import->version <= INT32_MAX;
        if (is_version && !(newest && import->version > newest))
            continue;
        flag(check,
             function ? block_subject(check, function->body)
                      : (ModelPart){phrases[PHRASE_THE_MODEL]},
             is_version ? MSG_INCOMPLETE_ANALYSIS_NEWER_ONNX : MSG_MALFORMED_MODEL_BAD_OPSET,
             (Facts){.found = number_text(arena, import->version),
                     .domain = domain_text(arena, import->domain),
                     .limit = number_text(arena, newest)});
    }
}

void check_unique(OnnxCheck *check, ModelPart owner, const char *part, Strings names) {
    Map seen = {0};
    for (uint32_t i = 0; i < names.count && !has_too_many_faults(check); i++)
        if (!map_add(check->arena, &seen, str_from(names.items[i])))
            flag(check, owner, MSG_DUPLICATE_NAME_ENTRY,
                 (Facts){.part = part, .name = quote_name(check->arena, names.items[i])});
}

void check_onnx_header(OnnxCheck *check) {
    const OnnxModel *model = check->model;
    bool has_opsets = model->ir_version >= FIRST_IR_WITH_OPSETS;
    if (model->ir_version <= 0)
        flag_model(check, MSG_MALFORMED_MODEL_NO_IR_VERSION, (Facts){0});
    else if (!has_opsets && model->imports.count)
        flag_model(check, MSG_MALFORMED_MODEL_OPSET_IN_OLD_IR,
                   (Facts){.found = number_text(check->arena, model->ir_version)});
    if (!model->imports.count && (has_opsets || model->ir_version <= 0))
        flag_model(check, MSG_MALFORMED_MODEL_NO_OPSET, (Facts){0});
    if (model->not_utf8)
        flag_model(check, MSG_MALFORMED_MODEL_NOT_UTF8,
                   (Facts){.offset = format_grouped(check->arena, model->not_utf8)});
    check_unique(check, (ModelPart){phrases[PHRASE_THE_MODEL]}, "metadata key",
                 model->metadata_keys);
    index_imports(check, NULL, model->imports);
    for (uint32_t i = 0; i < model->functions.count; i++)
        index_imports(check, model->functions.items[i], model->functions.items[i]->imports);
}

static int first_ir_with(DType dtype) {
    static const int versions[] = {
        [DTYPE_BFLOAT16] = 4,
        [DTYPE_FLOAT8_E4M3] = 9,
        [DTYPE_FLOAT8_E5M2] = 9,
        [DTYPE_FLOAT8_E4M3_FNUZ] = 9,
        [DTYPE_FLOAT8_E5M2_FNUZ] = 9,
        [DTYPE_UINT4] = 10,
        [DTYPE_INT4] = 10,
        [DTYPE_FLOAT4_E2M1] = 11,
        [DTYPE_FLOAT8_E8M0] = 12,
        [DTYPE_UINT2] = 13,
        [DTYPE_INT2] = 13,
        [DTYPE_FLOAT6_E2M3] = 14,
        [DTYPE_FLOAT6_E3M2] = 14,
    };
    return dtype < countof(versions) ? versions[dtype] : 0;
}

bool is_element_too_new(const OnnxCheck *check, DType dtype) {
    return check->model->ir_version > 0 && check->model->ir_version < first_ir_with(dtype);
}

void check_element_type(OnnxCheck *check, ModelPart subject, DType dtype) {
    if (is_element_too_new(check, dtype))
        flag(check, subject, MSG_MALFORMED_MODEL_DTYPE_NEEDS_IR,
             (Facts){.found = onnx_element_names[dtype_to_onnx(dtype)],
                     .expected = number_text(check->arena, first_ir_with(dtype)),
                     .limit = number_text(check->arena, check->model->ir_version)});
}

// Only an outermost tensor needs a shape.
static const char *missing_part(const Type *type, bool is_outermost) {
    if (type->kind == TYPE_UNKNOWN)
        return is_outermost ? "type" : phrases[PHRASE_INNER_TYPE];
    if (type->kind == TYPE_TENSOR && !type->dtype)
        return "element type";
    if (type->kind == TYPE_TENSOR)
        return is_outermost && !type->has_rank ? "shape" : NULL;
    if (type->kind == TYPE_DICT && !type->elements.items[0]->dtype)
        return "key type";
    return type->elements.count ? missing_part(vec_last(type->elements), false) : NULL;
}

static void check_declaration(OnnxCheck *check, const char *kind, Declaration declaration,
                              bool must_be_whole) {
    const Type *innermost = declaration.type;
    while (innermost->elements.count)
        innermost = vec_last(innermost->elements);
    const char *missing = must_be_whole ? missing_part(declaration.type, true) : NULL;
    // Any other value may be untyped, but the runtime refuses a tensor type with no element type.
    if (declaration.is_used && innermost->kind == TYPE_TENSOR && !innermost->dtype)
        missing = "element type";
    if (!missing && !declaration.foreign_element && !is_element_too_new(check, innermost->dtype))
        return;
    ModelPart subject = named_subject(check->arena, kind, declaration.name);
    if (declaration.foreign_element && check->model->ir_version <= onnx_standard.ir_version)
        flag(check, subject, MSG_MALFORMED_MODEL_UNKNOWN_DTYPE,
             (Facts){.found = number_text(check->arena, declaration.foreign_element)});
    else if (missing && !declaration.foreign_element)
        flag(check, subject, MSG_MALFORMED_MODEL_INCOMPLETE_TYPE, (Facts){.part = missing});
    check_element_type(check, subject, innermost->dtype);
}

static void flag_unnamed(OnnxCheck *check, const Block *block, const char *kind, uint32_t index) {
    ModelPart subject = block_subject(check, block);
    subject.text = subject.brief = format(check->arena, "%s %u of %s", kind, index, subject.text);
    flag(check, subject, MSG_MALFORMED_MODEL_UNNAMED, (Facts){0});
}

static void check_onnx_interface(OnnxCheck *check, const Block *block, const char *kind,
                                 Declarations list) {
    for (uint32_t i = 0; i < list.count && !has_too_many_faults(check); i++)
        if (*list.items[i].name)
            check_declaration(check, kind, list.items[i], block == check->graph->body);
        else if (block->owner || !block->onnx->function)
            flag_unnamed(check, block, kind, i);
}

static void check_initializer_names(OnnxCheck *check, const Block *block) {
    int64_t ir_version = check->model->ir_version;
    uint32_t first = block->onnx->inputs.count;
    for (uint32_t i = first; i < block->parameters.count && !has_too_many_faults(check); i++) {
        const Value *value = block->parameters.items[i];
        if (!*value->name)
            flag_unnamed(check, block, "initializer", i - first);
        else if (ir_version > 0 && ir_version < FIRST_IR_WITH_FREE_INITIALIZERS &&
                 !value->onnx->earlier && !initializer_of(value)->is_sparse)
            flag(check, maker_subject(check, value), MSG_MALFORMED_MODEL_INITIALIZER_NOT_INPUT,
                 (Facts){.found = number_text(check->arena, ir_version)});
    }
}

void check_declarations(OnnxCheck *check, const Block *block) {
    const OnnxBlock *onnx = block->onnx;
    if (!*onnx->name && !has_too_many_faults(check))
        flag(check, block_subject(check, block), MSG_MALFORMED_MODEL_UNNAMED, (Facts){0});
    if (block == check->graph->body && !onnx->outputs.count && block->nodes.count)
        flag_if(check, onnx->inputs.count ? phrases[PHRASE_LOADS_ALL_THE_SAME] : NULL,
                block_subject(check, block), MSG_MALFORMED_MODEL_NO_OUTPUTS, (Facts){0});
    check_onnx_interface(check, block, "input", onnx->inputs);
    check_onnx_interface(check, block, "output", onnx->outputs);
    for (uint32_t i = 0; i < onnx->value_infos.count && !has_too_many_faults(check); i++)
        check_declaration(check, "value", onnx->value_infos.items[i], false);
    check_initializer_names(check, block);
}
