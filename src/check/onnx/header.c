// Versions, imports and declared types. Mirrors check_model and check_value_info.
#include "check/onnx/checks.h"
#include "check/onnx/naming.h"

enum { FIRST_IR_WITH_OPSETS = 3, FIRST_IR_WITH_FREE_INITIALIZERS = 4 };

static Str import_key(Arena *arena, const OnnxFunction *function, const char *domain) {
    return str_from(format(arena, "%u %s", function ? function->id + 1 : 0, domain));
}

const OpsetImport *import_of(const Audit *audit, const OnnxFunction *function, const char *domain) {
    static const OpsetImport implied = {"", 1};
    const OnnxModel *model = audit->model;
    if (!*domain && !model->imports.count && model->ir_version &&
        model->ir_version < FIRST_IR_WITH_OPSETS)
        return &implied;
    return map_get(&audit->imports, import_key(audit->arena, function, domain));
}

static void index_imports(Audit *audit, const OnnxFunction *function, OpsetImports imports) {
    Arena *arena = audit->arena;
    for (uint32_t i = 0; i < imports.count; i++) {
        OpsetImport *import = &imports.items[i];
        map_put(arena, &audit->imports, import_key(arena, function, import->domain), import);
        int newest = newest_opset_of(&onnx_standard, import->domain);
        bool is_version =
            import->version >= (*import->domain ? 0 : 1) && import->version <= INT32_MAX;
        if (is_version && !(newest && import->version > newest))
            continue;
        flag(audit, function ? block_subject(audit, function->body) : (Subject){"the model"},
             is_version ? MSG_INCOMPLETE_ANALYSIS_NEWER_ONNX : MSG_MALFORMED_MODEL_BAD_OPSET,
             (Facts){.found = number_text(arena, import->version),
                     .domain = domain_text(arena, import->domain),
                     .limit = number_text(arena, newest)});
    }
}

void audit_unique(Audit *audit, Subject owner, const char *part, Strings names) {
    Map seen = {0};
    for (uint32_t i = 0; i < names.count && !has_heard_enough(audit); i++)
        if (!map_add(audit->arena, &seen, str_from(names.items[i])))
            flag(audit, owner, MSG_DUPLICATE_NAME_ENTRY,
                 (Facts){.part = part, .name = quote_name(audit->arena, names.items[i])});
}

void audit_header(Audit *audit) {
    const OnnxModel *model = audit->model;
    bool has_opsets = model->ir_version >= FIRST_IR_WITH_OPSETS;
    if (model->ir_version <= 0)
        flag_model(audit, MSG_MALFORMED_MODEL_NO_IR_VERSION, (Facts){0});
    else if (!has_opsets && model->imports.count)
        flag_model(audit, MSG_MALFORMED_MODEL_OPSET_IN_OLD_IR,
                   (Facts){.found = number_text(audit->arena, model->ir_version)});
    if (!model->imports.count && (has_opsets || model->ir_version <= 0))
        flag_model(audit, MSG_MALFORMED_MODEL_NO_OPSET, (Facts){0});
    if (model->not_utf8)
        flag_model(audit, MSG_MALFORMED_MODEL_NOT_UTF8,
                   (Facts){.offset = format_grouped(audit->arena, model->not_utf8)});
    audit_unique(audit, (Subject){"the model"}, "metadata key", model->metadata_keys);
    index_imports(audit, NULL, model->imports);
    for (uint32_t i = 0; i < model->functions.count; i++)
        index_imports(audit, model->functions.items[i], model->functions.items[i]->imports);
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

bool is_element_too_new(const Audit *audit, DType dtype) {
    return audit->model->ir_version > 0 && audit->model->ir_version < first_ir_with(dtype);
}

void audit_element_type(Audit *audit, Subject subject, DType dtype) {
    if (is_element_too_new(audit, dtype))
        flag(audit, subject, MSG_MALFORMED_MODEL_DTYPE_NEEDS_IR,
             (Facts){.found = onnx_element_names[dtype_to_onnx(dtype)],
                     .expected = number_text(audit->arena, first_ir_with(dtype)),
                     .limit = number_text(audit->arena, audit->model->ir_version)});
}

// Only an outermost tensor needs a shape.
static const char *missing_part(const Type *type, bool is_outermost) {
    if (type->kind == TYPE_UNKNOWN)
        return is_outermost ? "type" : "type for what it holds";
    if (type->kind == TYPE_TENSOR && !type->dtype)
        return "element type";
    if (type->kind == TYPE_TENSOR)
        return is_outermost && !type->has_rank ? "shape" : NULL;
    if (type->kind == TYPE_DICT && !type->elements.items[0]->dtype)
        return "key type";
    return type->elements.count ? missing_part(vec_last(type->elements), false) : NULL;
}

static void audit_declaration(Audit *audit, const char *kind, Declaration declaration,
                              bool must_be_whole) {
    const Type *innermost = declaration.type;
    while (innermost->elements.count)
        innermost = vec_last(innermost->elements);
    const char *missing = must_be_whole ? missing_part(declaration.type, true) : NULL;
    // Any other value may be untyped, but the runtime refuses a tensor type with no element type.
    if (declaration.is_used && innermost->kind == TYPE_TENSOR && !innermost->dtype)
        missing = "element type";
    if (!missing && !declaration.foreign_element && !is_element_too_new(audit, innermost->dtype))
        return;
    Subject subject = named_subject(audit->arena, kind, declaration.name);
    if (declaration.foreign_element && audit->model->ir_version <= onnx_standard.ir_version)
        flag(audit, subject, MSG_MALFORMED_MODEL_UNKNOWN_DTYPE,
             (Facts){.found = number_text(audit->arena, declaration.foreign_element)});
    else if (missing && !declaration.foreign_element)
        flag(audit, subject, MSG_MALFORMED_MODEL_INCOMPLETE_TYPE, (Facts){.part = missing});
    audit_element_type(audit, subject, innermost->dtype);
}

static void flag_unnamed(Audit *audit, const Block *block, const char *kind, uint32_t index) {
    Subject subject = block_subject(audit, block);
    subject.text = subject.brief = format(audit->arena, "%s %u of %s", kind, index, subject.text);
    flag(audit, subject, MSG_MALFORMED_MODEL_UNNAMED, (Facts){0});
}

static void audit_interface(Audit *audit, const Block *block, const char *kind, Declarations list) {
    for (uint32_t i = 0; i < list.count && !has_heard_enough(audit); i++)
        if (*list.items[i].name)
            audit_declaration(audit, kind, list.items[i], block == audit->graph->body);
        else if (block->owner || !block->onnx->function)
            flag_unnamed(audit, block, kind, i);
}

static void audit_initializer_names(Audit *audit, const Block *block) {
    int64_t ir_version = audit->model->ir_version;
    uint32_t first = block->onnx->inputs.count;
    for (uint32_t i = first; i < block->parameters.count && !has_heard_enough(audit); i++) {
        const Value *value = block->parameters.items[i];
        if (!*value->name)
            flag_unnamed(audit, block, "initializer", i - first);
        else if (ir_version > 0 && ir_version < FIRST_IR_WITH_FREE_INITIALIZERS &&
                 !value->onnx->earlier && !initializer_of(value)->is_sparse)
            flag(audit, maker_subject(audit, value), MSG_MALFORMED_MODEL_INITIALIZER_NOT_INPUT,
                 (Facts){.found = number_text(audit->arena, ir_version)});
    }
}

void audit_declarations(Audit *audit, const Block *block) {
    const OnnxBlock *onnx = block->onnx;
    if (!*onnx->name && !has_heard_enough(audit))
        flag(audit, block_subject(audit, block), MSG_MALFORMED_MODEL_UNNAMED, (Facts){0});
    if (block == audit->graph->body && !onnx->outputs.count && block->nodes.count)
        flag_if(audit, onnx->inputs.count ? "it passes onnx.checker, and loads" : NULL,
                block_subject(audit, block), MSG_MALFORMED_MODEL_NO_OUTPUTS, (Facts){0});
    audit_interface(audit, block, "input", onnx->inputs);
    audit_interface(audit, block, "output", onnx->outputs);
    for (uint32_t i = 0; i < onnx->value_infos.count && !has_heard_enough(audit); i++)
        audit_declaration(audit, "value", onnx->value_infos.items[i], false);
    audit_initializer_names(audit, block);
}
