// The model's own functions. Mirrors check_function and check_function_call_cycles.
#include "check/onnx/checks.h"
#include "check/onnx/naming.h"

// All are the checker's.
enum { LIMIT_CALL_DEPTH = 100, LIMIT_FUNCTIONS = 10000, FIRST_IR_WITH_FUNCTIONS = 8 };

typedef Vec(const OnnxFunction *) Functions;

static Str function_key(Arena *arena, const char *domain, const char *name) {
    return str_from(format(arena, "%s:%s", domain ? domain : "", name));
}

const OnnxFunction *function_called(const Audit *audit, const OnnxOperator *op) {
    return map_get(&audit->functions, function_key(audit->arena, op->domain, op->callee));
}

void index_functions(Audit *audit) {
    if (audit->model->functions.count > LIMIT_FUNCTIONS)
        flag_model(audit, MSG_MALFORMED_MODEL_FUNCTION_COUNT,
                   (Facts){.limit = format_grouped(audit->arena, LIMIT_FUNCTIONS)});
    for (uint32_t i = 0; i < audit->model->functions.count; i++) {
        const OnnxFunction *function = audit->model->functions.items[i];
        Str key = function_key(audit->arena, function->domain, function->name);
        if (map_get(&audit->functions, key))
            flag_model(
                audit, MSG_DUPLICATE_NAME_ENTRY,
                (Facts){.part = "function", .name = quote_name(audit->arena, function->name)});
        map_put(audit->arena, &audit->functions, key, (void *)function);
    }
}

static void audit_head(Audit *audit, const OnnxFunction *function) {
    Subject subject = block_subject(audit, function->body);
    if (!function->domain && audit->model->ir_version >= FIRST_IR_WITH_FUNCTIONS)
        flag(audit, subject, MSG_MALFORMED_MODEL_NO_FUNCTION_DOMAIN, (Facts){0});
    Strings outputs = {0};
    for (uint32_t i = 0; i < function->body->results.count; i++)
        vec_push(audit->arena, &outputs, function->body->results.items[i]->name);
    audit_unique(audit, subject, "output", outputs);
    Strings attributes = {0};
    for (uint32_t i = 0; i < function->attributes.count; i++)
        vec_push(audit->arena, &attributes, function->attributes.items[i]);
    for (uint32_t i = 0; i < function->defaults.count; i++)
        vec_push(audit->arena, &attributes, function->defaults.items[i].name);
    audit_unique(audit, subject, "attribute", attributes);
}

// A function may import another opset than the model only if its operators are the same in both.
static void audit_opset(Audit *audit, const OnnxOperator *op) {
    Arena *arena = audit->arena;
    const Meaning *meaning = &audit->meanings[op->id];
    const OpsetImport *outer = import_of(audit, NULL, op->domain);
    if (meaning->standing != STANDING_DEFINED || !meaning->schema || meaning->schema->first ||
        !outer || outer->version < 1 ||
        standard_schema(meaning->schema->name, outer->version) == meaning->schema)
        return;
    flag(audit, block_subject(audit, op->function->body), MSG_MALFORMED_MODEL_FUNCTION_OPSET,
         (Facts){.found = number_text(arena, meaning->opset),
                 .expected = number_text(arena, outer->version),
                 .domain = domain_text(arena, op->domain),
                 .op = meaning->schema->name});
}

typedef enum { UNSEEN, ON_PATH, SEEN } Progress;

typedef struct {
    Audit *audit;
    Functions *callees; // Both by function.
    Progress *progress;
    Functions path;
} Search;

static void flag_recursion(Search *search, const OnnxFunction *function) {
    Audit *audit = search->audit;
    Buf path = {.arena = audit->arena};
    for (uint32_t i = 0; i < search->path.count; i++)
        if (path.size || search->path.items[i] == function)
            buf_printf(&path, "%s -> ", quote_name(audit->arena, search->path.items[i]->name));
    buf_puts(&path, quote_name(audit->arena, function->name));
    flag(audit, block_subject(audit, function->body), MSG_MALFORMED_MODEL_RECURSION,
         (Facts){.path = buf_text(&path)});
}

static void follow_calls(Search *search, const OnnxFunction *function) {
    Audit *audit = search->audit;
    Progress *progress = &search->progress[function->id];
    if (*progress == ON_PATH && !audit->is_recursive[function->id]) {
        audit->is_recursive[function->id] = true;
        flag_recursion(search, function);
    }
    if (*progress != UNSEEN || has_heard_enough(audit))
        return;
    if (search->path.count == LIMIT_CALL_DEPTH) {
        flag(audit, block_subject(audit, function->body), MSG_MALFORMED_MODEL_CALL_DEPTH,
             (Facts){.limit = number_text(audit->arena, LIMIT_CALL_DEPTH)});
        return;
    }
    *progress = ON_PATH;
    vec_push(audit->arena, &search->path, function);
    for (uint32_t i = 0; i < search->callees[function->id].count; i++)
        follow_calls(search, search->callees[function->id].items[i]);
    search->path.count--;
    *progress = SEEN;
}

void audit_functions(Audit *audit) {
    const OnnxModel *model = audit->model;
    uint32_t count = model->functions.count;
    audit->is_recursive = arena_array(audit->arena, bool, count);
    Search search = {audit, arena_array(audit->arena, Functions, count),
                     arena_array(audit->arena, Progress, count)};
    for (uint32_t i = 0; i < count; i++)
        audit_head(audit, model->functions.items[i]);
    for (uint32_t i = 0; i < model->operators.count; i++) {
        const OnnxOperator *op = model->operators.items[i];
        if (op->function && audit->meanings[i].function)
            vec_push(audit->arena, &search.callees[op->function->id], audit->meanings[i].function);
        if (op->function)
            audit_opset(audit, op);
    }
    for (uint32_t i = 0; i < count; i++)
        follow_calls(&search, model->functions.items[i]);
}
