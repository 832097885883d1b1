#include "read/python/parser/parser.h"

#define LEAF                                                                                       \
    { 0, offsetof(PyNode, children) }
#define SHAPE(member, lists)                                                                       \
    { lists, offsetof(PyNode, children) + sizeof(((PyNode *)0)->member) }

// clang-format off
static const struct {
    uint8_t lists, size;
} shapes[] = {
    [PY_NAME ... PY_BYTES] = LEAF,
    [PY_FSTRING] = SHAPE(sequence, 1),
    [PY_TRUE ... PY_ELLIPSIS] = LEAF,
    [PY_TUPLE ... PY_DICT] = SHAPE(sequence, 1),
    [PY_GENERATOR ... PY_DICT_COMP] = SHAPE(comprehension, 2),
    [PY_ATTRIBUTE] = SHAPE(attribute, 1),
    [PY_SUBSCRIPT] = SHAPE(subscript, 2),
    [PY_SLICE] = SHAPE(slice, 3),
    [PY_CALL] = SHAPE(call, 2),
    [PY_UNARY] = SHAPE(operand, 1),
    [PY_BINARY] = SHAPE(binary, 2),
    [PY_COMPARE] = SHAPE(compare, 2),
    [PY_CONDITIONAL] = SHAPE(branch, 3),
    [PY_WALRUS] = SHAPE(assign, 3),
    [PY_LAMBDA] = SHAPE(function, 5),
    [PY_STARRED ... PY_EXPRESSION] = SHAPE(operand, 1),
    [PY_ASSIGN ... PY_AUGMENTED] = SHAPE(assign, 3),
    [PY_RETURN] = SHAPE(operand, 1),
    [PY_RAISE ... PY_ASSERT] = SHAPE(pair, 2),
    [PY_DELETE ... PY_NONLOCAL] = SHAPE(sequence, 1),
    [PY_IMPORT ... PY_IMPORT_FROM] = SHAPE(import, 1),
    [PY_TYPE_ALIAS] = SHAPE(function, 5),
    [PY_PASS ... PY_CONTINUE] = LEAF,
    [PY_IF ... PY_WHILE] = SHAPE(branch, 3),
    [PY_FOR] = SHAPE(loop, 4),
    [PY_WITH] = SHAPE(with, 2),
    [PY_TRY] = SHAPE(try_, 4),
    [PY_MATCH] = SHAPE(match, 2),
    [PY_FUNCTION] = SHAPE(function, 5),
    [PY_CLASS] = SHAPE(class_, 4),
    [PY_ERROR] = LEAF,
    [PY_KEYWORD] = SHAPE(attribute, 1),
    [PY_DOUBLE_STARRED] = SHAPE(operand, 1),
    [PY_PAIR] = SHAPE(pair, 2),
    [PY_COMPARISON] = SHAPE(operand, 1),
    [PY_FIELD] = SHAPE(pair, 2),
    [PY_FOR_CLAUSE] = SHAPE(clause, 3),
    [PY_PARAMETER] = SHAPE(parameter, 2),
    [PY_ALIAS] = SHAPE(alias, 0),
    [PY_WITH_ITEM] = SHAPE(pair, 2),
    [PY_HANDLER] = SHAPE(handler, 2),
    [PY_CASE] = SHAPE(case_, 3),
    [PY_AS_PATTERN] = SHAPE(pair, 2),
};
// clang-format on

size_t py_node_size(PyKind kind) { return shapes[kind].size; }
uint32_t py_child_lists(PyKind kind) { return shapes[kind].lists; }

void py_walk(const PyNode *list, bool (*visit)(const PyNode *node, void *context), void *context) {
    py_each(node, list) {
        if (visit(node, context))
            for (uint32_t i = 0; i < shapes[node->kind].lists; i++)
                py_walk(node->children[i], visit, context);
    }
}

uint32_t py_count(const PyNode *list) {
    uint32_t count = 0;
    for (; list; list = list->next)
        count++;
    return count;
}

const PyNode *py_nth(const PyNode *list, uint32_t index) {
    for (; list && index; index--)
        list = list->next;
    return list;
}

bool py_is_name(const PyNode *node, const char *name) {
    return py_is(node, PY_NAME) && str_equals(node->text, str_from(name));
}

static void add_dotted(Buf *name, const PyNode *node) {
    if (node->kind == PY_ATTRIBUTE) {
        add_dotted(name, node->attribute.value);
        buf_putc(name, '.');
    }
    buf_add(name, node->kind == PY_ATTRIBUTE ? node->attribute.name : node->text);
}

Str py_called_name(const PyNode *node) {
    const PyNode *callee = py_is(node, PY_CALL) ? node->call.callee : NULL;
    if (py_is(callee, PY_ATTRIBUTE))
        return callee->attribute.name;
    return py_is(callee, PY_NAME) ? callee->text : STR("");
}

bool py_is_dotted_name(const PyNode *node) {
    while (py_is(node, PY_ATTRIBUTE))
        node = node->attribute.value;
    return py_is(node, PY_NAME);
}

Str py_dotted_name(Arena *arena, const PyNode *node) {
    size_t size = 0;
    const PyNode *root = node;
    for (; py_is(root, PY_ATTRIBUTE); root = root->attribute.value)
        size += 1 + root->attribute.name.size;
    if (!py_is(root, PY_NAME))
        return STR("");
    if (node->text.size == root->text.size + size) // Written without spaces or parentheses.
        return node->text;
    Buf name = {.arena = arena};
    add_dotted(&name, node);
    return buf_str(&name);
}
