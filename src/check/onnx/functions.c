// The model's own functions. Mirrors check_function and check_function_call_cycles.
#include "check/onnx/onnx.h"

// All are the checker's.
enum { LIMIT_CALL_DEPTH = 100, LIMIT_FUNCTIONS = 10000, FIRST_IR_WITH_FUNCTIONS = 8 };

typedef Vec(const OnnxFunction *) Functions;

static Str function_key(Arena *arena, const char *domain, const char *name) {
    return str_from(format(arena, "%s:%s", domain ? domain : "", name));
}

const OnnxFunction *function_called(const OnnxCheck *check, const OnnxOperator *op) {
    return map_get(&check->functions, function_key(check->arena, op->domain, op->callee));
}

void index_functions(OnnxCheck *check) {
    if (check->model->functions.count > LIMIT_FUNCTIONS)
        flag_model(check, MSG_MALFORMED_MODEL_FUNCTION_COUNT,
                   (Facts){.limit = format_grouped(check->arena, LIMIT_FUNCTIONS)});
    for (uint32_t i = 0; i < check->model->functions.count; i++) {
        const OnnxFunction *function = check->model->functions.items[i];
        Str key = function_key(check->arena, function->domain, function->name);
        if (map_get(&check->functions, key))
            flag_model(
                check, MSG_DUPLICATE_NAME_ENTRY,
                (Facts){.part = "function", .name = quote_name(check->arena, function->name)});
        map_put(check->arena, &check->functions, key, (void *)function);
    }
}

static void check_head(OnnxCheck *check, const OnnxFunction *function) {
    ModelPart subject = block_subject(check, function->body);
    if (!function->domain && check->model->ir_version >= FIRST_IR_WITH_FUNCTIONS)
        flag(check, subject, MSG_MALFORMED_MODEL_NO_FUNCTION_DOMAIN, (Facts){0});
    Strings outputs = {0};
    for (uint32_t i = 0; i < function->body->results.count; i++)
        vec_push(check->arena, &outputs, function->body->results.items[i]->name);
    check_unique(check, subject, "output", outputs);
    Strings attributes = {0};
    for (uint32_t i = 0; i < function->attributes.count; i++)
        vec_push(check->arena, &attributes, function->attributes.items[i]);
    for (uint32_t i = 0; i < function->defaults.count; i++)
        vec_push(check->arena, &attributes, function->defaults.items[i].name);
    check_unique(check, subject, "attribute", attributes);
}

// A function may import another opset than the model only if its operators are the same in both.
static void check_opset(OnnxCheck *check, const OnnxOperator *op) {
    Arena *arena = check->arena;
    const Meaning *meaning = &check->meanings[op->id];
    const OpsetImport *outer = import_of(check, NULL, op->domain);
    if (meaning->standing != STANDING_DEFINED || !meaning->schema || meaning->schema->first ||
        !outer || outer->version < 1 ||
        standard_schema(meaning->schema->name, outer->version) == meaning->schema)
        return;
    flag(check, block_subject(check, op->function->body), MSG_MALFORMED_MODEL_FUNCTION_OPSET,
         (Facts){.found = number_text(arena, meaning->opset),
                 .expected = number_text(arena, outer->version),
                 .domain = domain_text(arena, op->domain),
                 .op = meaning->schema->name});
}

typedef enum { UNSEEN, ON_PATH, SEEN } Progress;

typedef struct {
    OnnxCheck *check;
    Functions *callees; // Both by function.
    Progress *progress;
    Functions path;
} CycleSearch;

static void flag_recursion(CycleSearch *search, const OnnxFunction *function) {
    OnnxCheck *check = search->check;
    Buf path = {.arena = check->arena};
    for (uint32_t i = 0; i < search->path.count; i++)
        if (path.size || search->path.items[i] == function)
            buf_printf(&path, "%s -> ", quote_name(check->arena, search->path.items[i]->name));
    buf_puts(&path, quote_name(check->arena, function->name));
    flag(check, block_subject(check, function->body), MSG_MALFORMED_MODEL_RECURSION,
         (Facts){.path = buf_text(&path)});
}

static void follow_calls(CycleSearch *search, const OnnxFunction *function) {
    OnnxCheck *check = search->check;
    Progress *progress = &search->progress[function->id];
    if (*progress == ON_PATH && !check->is_recursive[function->id]) {
        check->is_recursive[function->id] = true;
        flag_recursion(search, function);
    }
    if (*progress != UNSEEN || has_too_many_faults(check))
        return;
    if (search->path.count == LIMIT_CALL_DEPTH) {
        flag(check, block_subject(check, function->body), MSG_MALFORMED_MODEL_CALL_DEPTH,
             (Facts){.limit = number_text(check->arena, LIMIT_CALL_DEPTH)});
        return;
    }
    *progress = ON_PATH;
    vec_push(check->arena, &search->path, function);
    for (uint32_t i = 0; i < search->callees[function->id].count; i++)
        follow_calls(search, search->callees[function->id].items[i]);
    search->path.count--;
    *progress = SEEN;
}

void check_onnx_functions(OnnxCheck *check) {
    const OnnxModel *model = check->model;
    uint32_t count = model->functions.count;
    check->is_recursive = arena_array(check->arena, bool, count);
    CycleSearch search = {check, arena_array(check->arena, Functions, count),
                          arena_array(check->arena, Progress, count)};
    for (uint32_t i = 0; i < count; i++)
        check_head(check, model->functions.items[i]);
    for (uint32_t i = 0; i < model->operators.count; i++) {
        const OnnxOperator *op = model->operators.items[i];
        if (op->function && check->meanings[i].function)
            vec_push(check->arena, &search.callees[op->function->id], check->meanings[i].function);
        if (op->function)
            check_opset(check, op);
    }
    for (uint32_t i = 0; i < count; i++)
        follow_calls(&search, model->functions.items[i]);
}
