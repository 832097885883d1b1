#include "check/dynamo/dynamo.h"
#include "read/python/python.h"

// A guard as sympy prints it, "Eq(Mod(s0, 4), 0)", or as Python, "L['x'].size()[2] % 4 == 0".
typedef struct {
    Arena *arena;
    DynamicAxes axes;
    const PyNode *whole;
    PyOp op; // PY_NO_OP unless it is one comparison.
    const PyNode *left, *right;
} SizeGuard;

static SizeGuard as_guard(Arena *arena, const PyNode *node, DynamicAxes axes) {
    SizeGuard guard = {arena, axes, node};
    Str called = py_called_name(node);
    if (is_one_of(called, "Eq Ne") && py_count(node->call.arguments) == 2) {
        guard.op = str_equals(called, STR("Eq")) ? PY_EQUAL : PY_NOT_EQUAL;
        guard.left = node->call.arguments;
        guard.right = guard.left->next;
    } else if (py_is(node, PY_COMPARE) && py_count(node->compare.comparisons) == 1) {
        guard.op = node->compare.comparisons->op;
        guard.left = node->compare.left;
        guard.right = node->compare.comparisons->operand;
    }
    return guard;
}

static SizeGuard parse_guard(Arena *arena, const char *condition, DynamicAxes axes) {
    return as_guard(arena, py_parse_expression(arena, str_from(condition), 1), axes);
}

// NULL if the term is anything but one axis.
static const DynamicAxis *axis_of(const SizeGuard *guard, const PyNode *term) {
    for (uint32_t i = 0; term && i < guard->axes.count; i++)
        if (str_equals(term->text, str_from(guard->axes.items[i].symbol)))
            return &guard->axes.items[i];
    return NULL;
}

typedef struct {
    const PyNode *left, *right; // NULL if the term is no such operation.
} Operands;

static Operands operands_of(const PyNode *term, PyOp op) {
    if (!term)
        return (Operands){0};
    if (term->kind == PY_BINARY && term->op == op)
        return (Operands){term->binary.left, term->binary.right};
    bool is_mod = op == PY_MODULO && is_one_of(py_called_name(term), "Mod PythonMod");
    if (is_mod && py_count(term->call.arguments) == 2)
        return (Operands){term->call.arguments, term->call.arguments->next};
    return (Operands){0};
}

// An axis that must be a multiple of `factor`. It is NULL if the guard says something else.
typedef struct {
    const DynamicAxis *axis;
    int64_t factor;
} Multiple;

// s % 4 == 0, or 4 * (s // 4) == s
static Multiple multiple_in(const SizeGuard *guard) {
    int64_t factor = 0;
    int64_t other = 0;
    if (guard->op != PY_EQUAL)
        return (Multiple){0};
    Operands remainder = operands_of(guard->left, PY_MODULO);
    if (py_int_value(remainder.right, &factor) && py_int_value(guard->right, &other) && !other)
        return (Multiple){axis_of(guard, remainder.left), factor};
    Operands product = operands_of(guard->left, PY_MULTIPLY);
    Operands quotient = operands_of(product.right, PY_FLOOR_DIVIDE);
    if (!py_int_value(product.left, &factor) || !py_int_value(quotient.right, &other))
        return (Multiple){0};
    const DynamicAxis *axis = axis_of(guard, quotient.left);
    return (Multiple){factor == other && axis == axis_of(guard, guard->right) ? axis : NULL,
                      factor};
}

static const char *axis_name(Arena *arena, const DynamicAxis *axis) {
    return axis->name ? axis->name
                      : format(arena, "%s.shape[%lld]", axis->input, (long long)axis->index);
}

const char *spell_axis(Arena *arena, const DynamicAxis *axis) {
    return format(arena, "`%s`", axis_name(arena, axis));
}

static const char *spell_term(const SizeGuard *guard, const PyNode *term);

static const char *spell_operand(const SizeGuard *guard, const PyNode *term) {
    bool is_compound = py_is(term, PY_BINARY) || operands_of(term, PY_MODULO).left;
    return format(guard->arena, is_compound ? "(%s)" : "%s", spell_term(guard, term));
}

static const char *spell_call(const SizeGuard *guard, const PyNode *call) {
    Str name = py_called_name(call);
    Buf text = {.arena = guard->arena};
    py_each(argument, call->call.arguments) {
        buf_separate(&text, ", ");
        buf_puts(&text, spell_term(guard, argument));
    }
    name = str_equals(name, STR("Max"))   ? STR("max")
           : str_equals(name, STR("Min")) ? STR("min")
                                          : name;
    return format(guard->arena, "%s(%s)", str_copy(guard->arena, name), buf_text(&text));
}

// As Python, in the user's names.
static const char *spell_term(const SizeGuard *guard, const PyNode *term) {
    static const char *const signs[] = {[PY_OR] = "or",
                                        [PY_AND] = "and",
                                        [PY_BIT_OR] = "or",
                                        [PY_BIT_AND] = "and",
                                        [PY_ADD] = "+",
                                        [PY_SUBTRACT] = "-",
                                        [PY_MULTIPLY] = "*",
                                        [PY_DIVIDE] = "/",
                                        [PY_FLOOR_DIVIDE] = "//",
                                        [PY_MODULO] = "%",
                                        [PY_POWER] = "**",
                                        [PY_EQUAL] = "==",
                                        [PY_NOT_EQUAL] = "!=",
                                        [PY_LESS] = "<",
                                        [PY_LESS_EQUAL] = "<=",
                                        [PY_GREATER] = ">",
                                        [PY_GREATER_EQUAL] = ">=",
                                        [PY_VAR_KEYWORD] = NULL};
    Arena *arena = guard->arena;
    if (axis_of(guard, term))
        return axis_name(arena, axis_of(guard, term));
    SizeGuard inner = as_guard(arena, term, guard->axes);
    if (signs[inner.op])
        return format(arena, "%s %s %s", spell_term(guard, inner.left), signs[inner.op],
                      spell_term(guard, inner.right));
    PyOp op = py_is(term, PY_BINARY) ? term->op : PY_MODULO;
    Operands operands = operands_of(term, op);
    if (operands.left && signs[op])
        return format(arena, "%s %s %s", spell_operand(guard, operands.left), signs[op],
                      spell_operand(guard, operands.right));
    if (py_is(term, PY_UNARY) && term->op == PY_NEGATE)
        return format(arena, "-%s", spell_operand(guard, term->operand));
    return py_is(term, PY_CALL) ? spell_call(guard, term) : str_copy(arena, term->text);
}

// NULL if there are no better words than the formula.
static const char *spell_relation(const SizeGuard *guard) {
    static const Phrase relations[] = {
        [PY_EQUAL] = PHRASE_SIZE_IS,         [PY_NOT_EQUAL] = PHRASE_SIZE_IS_NOT,
        [PY_LESS] = PHRASE_SIZE_IS_BELOW,    [PY_LESS_EQUAL] = PHRASE_SIZE_IS_AT_MOST,
        [PY_GREATER] = PHRASE_SIZE_IS_ABOVE, [PY_GREATER_EQUAL] = PHRASE_SIZE_IS_AT_LEAST};
    const DynamicAxis *axis = axis_of(guard, guard->left);
    const DynamicAxis *other = axis_of(guard, guard->right);
    bool is_simple = axis && (other || py_is(guard->right, PY_NUMBER));
    if (!is_simple || guard->op < PY_EQUAL || guard->op > PY_GREATER_EQUAL)
        return NULL;
    Arena *arena = guard->arena;
    return phrase(
        arena, relations[guard->op],
        (Facts){.name = spell_axis(arena, axis),
                .value = other ? spell_axis(arena, other) : spell_term(guard, guard->right)});
}

const char *spell_assumption(Arena *arena, const char *condition, DynamicAxes axes) {
    SizeGuard guard = parse_guard(arena, condition, axes);
    Multiple multiple = multiple_in(&guard);
    if (multiple.axis)
        return phrase(arena, PHRASE_SIZE_IS_MULTIPLE,
                      (Facts){.name = spell_axis(arena, multiple.axis),
                              .value = format(arena, "%lld", (long long)multiple.factor)});
    const char *relation = spell_relation(&guard);
    if (relation)
        return relation;
    return format(arena, "`%s`", guard.whole ? spell_term(&guard, guard.whole) : condition);
}

const char *advise_on_assumption(Arena *arena, const char *condition, DynamicAxes axes) {
    SizeGuard guard = parse_guard(arena, condition, axes);
    Multiple multiple = multiple_in(&guard);
    if (!multiple.axis)
        return phrases[PHRASE_SERVE_EVERY_SIZE];
    return phrase(arena, PHRASE_PAD_WITHOUT_BRANCH,
                  (Facts){.value = format(arena, "%lld", (long long)multiple.factor)});
}

// A program does not tell who asked for a guard. These operators add guards of each form, for sizes
// that PyTorch refuses too. NULL for the other forms, which nearly any operator may add.
static const char *operators_that_require(const SizeGuard *guard) {
    const DynamicAxis *axis = axis_of(guard, guard->left);
    const DynamicAxis *other = axis_of(guard, guard->right);
    if (multiple_in(guard).axis && operands_of(guard->left, PY_MODULO).left)
        return "view reshape _unsafe_view unflatten pixel_unshuffle chunk split tensor_split glu";
    if (guard->op == PY_EQUAL && axis && other && equals(axis->input, other->input))
        return "t transpose permute numpy_T mT view reshape matmul mm bmm einsum linalg_inv "
               "linalg_det linalg_solve scaled_dot_product_attention";
    bool is_limit = guard->op == PY_LESS || guard->op == PY_LESS_EQUAL;
    return is_limit && axis && py_is(guard->right, PY_NUMBER) ? "slice narrow pad" : NULL;
}

// x.view(n, -1) takes any size. x.view(n, -1, 4) and x.view(n, size // 4, 4) do not.
static bool splits_an_axis(const Program *program, const Node *reshape) {
    for (uint32_t i = 0; i < reshape->inputs.count; i++) {
        const Node *maker = reshape->inputs.items[i]->node;
        if (maker && starts_with(maker->op, "_operator::"))
            return true;
    }
    Arguments arguments = program->arguments.items[reshape->id];
    const Literal *shape = arguments.count == 2 ? arguments.items[1].literal : NULL;
    bool infers = false;
    bool has_factor = false;
    for (uint32_t i = 0; shape && i < shape->items.count; i++) {
        const Literal *size = shape->items.items[i];
        infers |= size && size->integer == -1;
        has_factor |= size && size->integer > 1;
    }
    return !shape || (infers && has_factor);
}

static bool may_be_required(const Graph *graph, const SizeGuard *guard) {
    const char *names = operators_that_require(guard);
    bool is_multiple = multiple_in(guard).axis;
    for (uint32_t i = 0; names && i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        Str name = plain_operator_name(node->op);
        if (is_multiple && is_one_of(name, "view reshape") && !splits_an_axis(graph->program, node))
            continue;
        if (is_one_of(name, names))
            return true;
    }
    return !names;
}

static void check_guard(ProgramCheck *check, const char *condition, uint32_t input_line) {
    Arena *arena = check->arena;
    DynamicAxes axes = check->graph->program->axes;
    SizeGuard guard = parse_guard(arena, condition, axes);
    if (may_be_required(check->graph, &guard))
        return;
    Facts facts = {.condition = spell_assumption(arena, condition, axes),
                   .other = advise_on_assumption(arena, condition, axes)};
    report_in_program(check, NULL, MSG_SIZE_ASSUMPTION_IN_PROGRAM, facts)->input_line = input_line;
}

// "Runtime assertion failed for expression Eq(Mod(s53, 4), 0) on node 'eq'". NULL for other nodes.
static const char *asserted_by(Arena *arena, const Program *program, const Node *node) {
    if (!equals(node->op, "aten::_assert_scalar"))
        return NULL;
    const Argument *message = find_argument(program, node, 1, "assert_msg");
    if (!message || !literal_is(message->literal, LITERAL_STRING))
        return NULL;
    Str text = str_from(message->literal->string);
    Str start = STR("Runtime assertion failed for expression ");
    if (!str_starts_with(text, start))
        return NULL;
    text = str_drop(text, start.size);
    return str_copy(arena, str_take(text, str_find(text, STR(" on node "))));
}

void check_program_assumptions(ProgramCheck *check) {
    enum { MOST_GUARDS = 1000 };
    const Graph *graph = check->graph;
    const Program *program = graph->program;
    uint32_t count = 0;
    for (; count < program->guards.count && count < MOST_GUARDS; count++)
        check_guard(check, program->guards.items[count], graph->input_line);
    for (uint32_t i = 0; i < graph->nodes.count && count < MOST_GUARDS; i++) {
        const char *condition = asserted_by(check->arena, program, graph->nodes.items[i]);
        if (condition) // Its stack is that of whichever node came before it.
            check_guard(check, condition, graph->nodes.items[i]->input_line);
        count += condition != NULL;
    }
}
