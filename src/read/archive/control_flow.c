// Branches and loops. The printer writes their outputs as assignments; this makes them SSA again.
#include "read/archive/archive.h"

typedef Vec(Str) Names;

// What to restore after a block.
typedef struct {
    Block *block;
    VariableScope *scope;
} BlockPosition;

static BlockPosition open_block(Lowering *l, Node *owner) {
    BlockPosition outer = {l->block, l->call.scope};
    l->block = graph_add_block(l->graph, owner);
    l->call.scope = new_scope(l, outer.scope);
    l->call.scope->is_nested = true;
    return outer;
}

static BlockPosition close_block(Lowering *l, BlockPosition outer) {
    BlockPosition inner = {l->block, l->call.scope};
    l->block = outer.block;
    l->call.scope = outer.scope;
    return inner;
}

static BlockPosition lower_arm(Lowering *l, Node *branch, const PyNode *statements) {
    BlockPosition outer = open_block(l, branch);
    lower_statements(l, statements);
    return close_block(l, outer);
}

static const Type *type_of_variable(const Variable *variable) {
    return variable->declared ? variable->declared : variable->value->type;
}

static void merge_variable(Lowering *l, Node *branch, const BlockPosition arms[2], Str name) {
    const Variable *a = find_variable(arms[0].scope, name), *b = find_variable(arms[1].scope, name);
    if (!a || !b || !a->value || !b->value)
        return;
    vec_push(l->arena, &arms[0].block->results, a->value);
    vec_push(l->arena, &arms[1].block->results, b->value);
    const Type *type = unify_types(l->reader, type_of_variable(a), type_of_variable(b));
    assign_variable(l, name, emit_output(l, branch, type));
}

void lower_if(Lowering *l, const PyNode *statement) {
    Values condition = lower_each(l, statement->branch.test);
    Node *branch = emit(l, "prim::If", statement->text.data, condition);
    BlockPosition arms[2];
    arms[0] = lower_arm(l, branch, statement->branch.body);
    arms[1] = lower_arm(l, branch, statement->branch.orelse);
    for (int arm = 0; arm < 2; arm++)
        for (uint32_t i = 0; i < arms[arm].scope->names.count; i++) {
            Str name = arms[arm].scope->names.items[i];
            if (!arm || !map_get(&arms[0].scope->variables, name))
                merge_variable(l, branch, arms, name);
        }
}

typedef struct {
    Lowering *lowering;
    Map seen;
    Names carried;
} Survey;

static void note_target(Survey *survey, const PyNode *target) {
    Lowering *l = survey->lowering;
    const Variable *variable = find_variable(l->call.scope, target->text);
    if (variable && variable->value && map_add(l->arena, &survey->seen, target->text))
        vec_push(l->arena, &survey->carried, target->text);
}

// A loop carries the variables from before it that its body assigns.
static bool survey_statement(const PyNode *node, void *context) {
    Survey *survey = context;
    if (!reader_spend(survey->lowering->reader, 1))
        return false;
    if (node->kind == PY_ASSIGN || node->kind == PY_ANNOTATED) {
        const PyNode *targets = node->assign.targets;
        py_each(target, targets->kind == PY_TUPLE ? targets->sequence.items : targets) {
            reader_spend(survey->lowering->reader, 1);
            note_target(survey, target);
        }
    }
    return node->kind >= PY_IF && node->kind <= PY_WITH;
}

// for counter in range(trips), or while flag, where the body ends by assigning the flag.
static Values loop_controls(Lowering *l, const PyNode *statement) {
    bool is_for = statement->kind == PY_FOR;
    const PyNode *head = is_for ? statement->loop.iterable : statement->branch.test;
    bool is_range = head->kind == PY_CALL && py_is_name(head->call.callee, "range") &&
                    py_count(head->call.arguments) == 1;
    Value *control = is_for && !is_range
                         ? refuse(l, statement)
                         : lower_expression(l, is_for ? head->call.arguments : head, NULL);
    Values controls = {0};
    vec_push(l->arena, &controls, is_for ? control : emit_int(l, &int_type, INT64_MAX));
    vec_push(l->arena, &controls, is_for ? emit_int(l, &bool_type, true) : control);
    return controls;
}

static void start_body(Lowering *l, Node *loop, Names carried) {
    for (uint32_t i = 0; i < carried.count; i++) {
        const Variable *initial = find_variable(l->call.scope, carried.items[i]);
        const Type *type = type_of_variable(initial);
        vec_push(l->arena, &loop->inputs, initial->value);
        assign_variable(l, carried.items[i],
                        emit_parameter(l, l->block, unify_types(l->reader, type, type)));
    }
}

// An inlined argument may be narrower than its parameter, as None is, so the body has a say in
// the types.
static void finish_body(Lowering *l, const PyNode *statement, Names carried) {
    for (uint32_t i = 0; i < carried.count; i++) {
        Value *next = find_variable(l->call.scope, carried.items[i])->value;
        Value *parameter = l->block->parameters.items[i + LOOP_CARRIED_IN_BODY];
        next = next ? next : refuse(l, statement);
        parameter->type = unify_types(l->reader, parameter->type, next->type);
        vec_push(l->arena, &l->block->results, next);
    }
}

void lower_loop(Lowering *l, const PyNode *statement) {
    bool is_for = statement->kind == PY_FOR;
    const PyNode *body = is_for ? statement->loop.body : statement->branch.body;
    Survey survey = {l};
    if (!is_for)
        map_add(l->arena, &survey.seen, statement->branch.test->text);
    py_walk(body, survey_statement, &survey);
    Node *loop = emit(l, "prim::Loop", statement->text.data, loop_controls(l, statement));

    BlockPosition outer = open_block(l, loop);
    Value *counter = emit_parameter(l, l->block, &int_type);
    start_body(l, loop, survey.carried);
    if (py_is(is_for ? statement->loop.target : NULL, PY_NAME))
        assign_variable(l, statement->loop.target->text, counter);
    lower_statements(l, body);
    vec_push(l->arena, &l->block->results,
             is_for ? loop->inputs.items[1] : lower_expression(l, statement->branch.test, NULL));
    finish_body(l, statement, survey.carried);
    Values parameters = close_block(l, outer).block->parameters;

    for (uint32_t i = 0; i < survey.carried.count; i++)
        assign_variable(l, survey.carried.items[i],
                        emit_output(l, loop, parameters.items[i + LOOP_CARRIED_IN_BODY]->type));
}
