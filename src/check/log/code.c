#include "check/log/log.h"

typedef struct {
    const Source *source;
    const Finding *logged;
    Str name; // That is looked for.
    const PyNode *first;
    uint32_t count;
} CodeSearch;

static bool note(CodeSearch *search, const PyNode *node) {
    search->first = search->first ? search->first : node;
    search->count++;
    return true;
}

static Site site_at(const Source *source, const PyNode *node) {
    return node ? site_of(source, node->text) : (Site){0};
}

static bool find_tuple_assignment(const PyNode *node, void *context) {
    CodeSearch *search = context;
    if (node->kind == PY_ASSIGN && str_equals(node->assign.targets->text, search->name))
        note(search, node->assign.value);
    return true;
}

// As it is written there, or in the only assignment to its name.
static bool is_tuple_of_several(const Source *source, const PyNode *node) {
    CodeSearch search = {.name = node->text};
    if (node->kind == PY_NAME)
        walk_source(source, find_tuple_assignment, &search);
    const PyNode *value = search.count == 1 ? search.first : node;
    return value->kind == PY_TUPLE && py_count(value->sequence.items) > 1;
}

static bool find_packed_call(const PyNode *node, void *context) {
    CodeSearch *search = context;
    if (!str_equals(py_called_name(node), STR("dynamo_export")))
        return true;
    const PyNode *input = py_nth(node->call.arguments, 1);
    bool is_sole =
        input && (!input->next || str_starts_with(input->next->text, STR("export_options")));
    return !is_sole || !is_tuple_of_several(search->source, input) || note(search, input);
}

Site find_packed_inputs(const Source *source) {
    CodeSearch search = {.source = source};
    walk_source(source, find_packed_call, &search);
    return site_at(source, search.first);
}

static bool find_tuple_return(const PyNode *node, void *context) {
    if (node->kind == PY_RETURN && py_is(node->operand, PY_TUPLE))
        note(context, node);
    return node->kind != PY_FUNCTION;
}

static bool find_function_result(const PyNode *node, void *context) {
    bool is_function = node->kind == PY_CLASS && node->class_.bases &&
                       str_ends_with(node->class_.bases->text, STR("Function"));
    py_each(member, is_function ? node->class_.body : NULL) {
        if (member->kind == PY_FUNCTION && str_equals(member->function.name, STR("forward")))
            py_walk(member->function.body, find_tuple_return, context);
    }
    return true;
}

static bool find_apply(const PyNode *node, void *context) {
    CodeSearch *search = context;
    if (node->kind == PY_ATTRIBUTE && str_equals(node->attribute.name, STR("apply")) &&
        py_is_name(node->attribute.value, search->logged->facts.name))
        note(search, node);
    return true;
}

static bool find_operator_call(const PyNode *node, void *context) {
    CodeSearch *search = context;
    if (calls_operator(node, search->logged->facts.op))
        note(search, node);
    return true;
}

static bool find_quoted_line(const PyNode *node, void *context) {
    CodeSearch *search = context;
    bool is_statement = node->kind >= PY_EXPRESSION && node->kind < PY_FUNCTION;
    if (is_statement && str_starts_with(node->text, search->name))
        note(search, node);
    return true;
}

static Site sole(CodeSearch search, bool (*visit)(const PyNode *, void *)) {
    walk_source(search.source, visit, &search);
    return site_at(search.source, search.count == 1 ? search.first : NULL);
}

Site find_in_code(Project *project, const Source *source, const Finding *logged) {
    CodeSearch search = {.source = source, .logged = logged};
    if (is_about(logged, ABOUT_FUNCTION_RESULT))
        return sole(search, find_function_result);
    if (logged->message == MSG_AUTOGRAD_FUNCTION_LOGGED)
        return sole(search, find_apply);
    Site call = logged->facts.op ? sole(search, find_operator_call) : (Site){0};
    const Frame *frame = user_frame(project, logged->stack);
    if (call.source || !frame || !frame->code)
        return call;
    search.name = str_from(frame->code);
    return sole(search, find_quoted_line);
}
