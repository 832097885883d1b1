#include "rules/rules.h"

// In a table whose rows start with their name.
static size_t first_named(const void *rows, size_t count, size_t row_size, const char *name) {
    size_t low = 0;
    for (size_t high = count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strcmp((const char *)rows + middle * row_size, name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static const OpSchema *in_force(const OpSchema *rows, size_t count, const char *name, int64_t opset,
                                Release release) {
    const OpSchema *found = NULL;
    for (size_t i = first_named(rows, count, sizeof *rows, name);
         i < count && equals(rows[i].name, name); i++)
        if (rows[i].since <= opset && rows[i].first <= release && release <= rows[i].last)
            found = &rows[i];
    return found;
}

const OpSchema *standard_schema(const char *name, int64_t opset) {
    return in_force(standard_schemas, STANDARD_SCHEMA_COUNT, name, opset, RELEASE_UNKNOWN);
}

const OpSchema *runtime_schema(const char *name, int64_t opset, Release release) {
    return in_force(runtime_schemas, RUNTIME_SCHEMA_COUNT, name, opset, release);
}

const OpSchema *first_standard_schema(const char *name, int64_t from_opset) {
    const OpSchema *rows = standard_schemas;
    for (size_t i = first_named(rows, STANDARD_SCHEMA_COUNT, sizeof *rows, name);
         i < STANDARD_SCHEMA_COUNT && equals(rows[i].name, name); i++)
        if (rows[i].since >= from_opset && !rows[i].is_withdrawn)
            return &rows[i];
    return NULL;
}

static Kernels serving(Arena *arena, const Kernel *rows, size_t count, const OpSchema *schema,
                       Release release) {
    Kernels found = {0};
    for (size_t i = first_named(rows, count, sizeof *rows, schema->name);
         i < count && equals(rows[i].name, schema->name); i++)
        if (rows[i].since == schema->since && rows[i].first <= release && release <= rows[i].last)
            vec_push(arena, &found, &rows[i]);
    return found;
}

Kernels kernels_of(Arena *arena, const OpSchema *schema, Release release) {
    return serving(arena, runtime_kernels, RUNTIME_KERNEL_COUNT, schema, release);
}

Kernels expansions_of(Arena *arena, const OpSchema *schema, Release release) {
    return serving(arena, runtime_expansions, RUNTIME_EXPANSION_COUNT, schema, release);
}

const VersionLimits *nearest_runtime(Release release) {
    size_t index = RUNTIME_RELEASE_COUNT - 1;
    while (index && runtime_releases[index].release > release)
        index--;
    return &runtime_releases[index];
}

int newest_opset_of(const VersionLimits *limits, const char *domain) {
    const OpsetLimit *opsets = &onnx_opset_limits[limits->opsets.first];
    for (uint32_t i = 0; i < limits->opsets.count; i++)
        if (equals(opsets[i].domain, domain))
            return opsets[i].newest;
    return 0;
}

const SchemaFormal *formal_at(Slice formals, uint32_t index) {
    if (index < formals.count)
        return &onnx_formals[formals.first + index];
    const SchemaFormal *last =
        formals.count ? &onnx_formals[formals.first + formals.count - 1] : NULL;
    return last && last->kind >= FORMAL_VARIADIC ? last : NULL;
}

// The form of `outer` around a value of the type `inner`, which is no plain tensor.
static Form wrapped_form(Form outer, const Type *inner) {
    if (inner->kind == TYPE_LIST)
        return outer == FORM_TENSOR     ? FORM_SEQ
               : outer == FORM_OPTIONAL ? FORM_OPTIONAL_SEQ
                                        : FORM_COUNT;
    if (inner->kind == TYPE_DICT && (outer == FORM_TENSOR || outer == FORM_SEQ)) {
        DType key = inner->elements.items[0]->dtype;
        if (key == DTYPE_STRING)
            return outer == FORM_SEQ ? FORM_SEQ_MAP_STRING : FORM_MAP_STRING;
        if (key == DTYPE_INT64 || key == DTYPE_UNKNOWN)
            return outer == FORM_SEQ ? FORM_SEQ_MAP_INT64 : FORM_MAP_INT64;
    }
    if (outer != FORM_TENSOR)
        return FORM_COUNT;
    return inner->kind == TYPE_OPTIONAL ? FORM_OPTIONAL
           : inner->is_sparse           ? FORM_SPARSE
                                        : FORM_COUNT;
}

bool type_set_has(const TypeSet *set, const Type *type) {
    Form form = FORM_TENSOR;
    for (; type->elements.count; type = vec_last(type->elements))
        form = wrapped_form(form, type);
    if (type->kind == TYPE_UNKNOWN)
        return true;
    if (type->kind != TYPE_TENSOR || type->is_sparse)
        form = wrapped_form(form, type);
    uint64_t wanted = type->dtype ? UINT64_C(1) << dtype_to_onnx(type->dtype) : UINT64_MAX;
    return form != FORM_COUNT && set->elements[form] & wanted;
}
