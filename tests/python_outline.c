// Prints what the parser finds in each file named, for python_trees.py to compare with CPython.
// With "--count" first, it prints only the number of syntax errors.
#include "read/python/python.h"

#include <inttypes.h>
#include <stdio.h>

typedef struct {
    Arena *arena;
    Str source;
} Outline;

// clang-format off
static const char *const cpython_names[PY_AS_PATTERN + 1] = {
    [PY_NAME] = "Name", [PY_NUMBER ... PY_BYTES] = "Constant", [PY_FSTRING] = "JoinedStr",
    [PY_TRUE ... PY_ELLIPSIS] = "Constant", [PY_TUPLE] = "Tuple", [PY_LIST] = "List",
    [PY_SET] = "Set", [PY_DICT] = "Dict", [PY_GENERATOR] = "GeneratorExp",
    [PY_LIST_COMP] = "ListComp", [PY_SET_COMP] = "SetComp", [PY_DICT_COMP] = "DictComp",
    [PY_ATTRIBUTE] = "Attribute", [PY_SUBSCRIPT] = "Subscript", [PY_SLICE] = "Slice",
    [PY_CALL] = "Call", [PY_UNARY] = "UnaryOp", [PY_BINARY] = "BinOp", [PY_COMPARE] = "Compare",
    [PY_CONDITIONAL] = "IfExp", [PY_WALRUS] = "NamedExpr", [PY_LAMBDA] = "Lambda",
    [PY_STARRED] = "Starred", [PY_AWAIT] = "Await", [PY_YIELD] = "Yield",
    [PY_YIELD_FROM] = "YieldFrom", [PY_EXPRESSION] = "Expr", [PY_ASSIGN] = "Assign",
    [PY_ANNOTATED] = "AnnAssign", [PY_AUGMENTED] = "AugAssign", [PY_RETURN] = "Return",
    [PY_RAISE] = "Raise", [PY_ASSERT] = "Assert", [PY_DELETE] = "Delete", [PY_GLOBAL] = "Global",
    [PY_NONLOCAL] = "Nonlocal", [PY_IMPORT] = "Import", [PY_IMPORT_FROM] = "ImportFrom",
    [PY_TYPE_ALIAS] = "TypeAlias", [PY_PASS] = "Pass", [PY_BREAK] = "Break",
    [PY_CONTINUE] = "Continue", [PY_IF] = "If", [PY_WHILE] = "While", [PY_FOR] = "For",
    [PY_WITH] = "With", [PY_TRY] = "Try", [PY_MATCH] = "Match", [PY_FUNCTION] = "FunctionDef",
    [PY_CLASS] = "ClassDef", [PY_ERROR] = "Error", [PY_HANDLER] = "ExceptHandler",
};
// clang-format on

static void print_value(const Outline *outline, const PyNode *node) {
    int64_t integer = 0;
    double real = 0;
    Str string = py_string_value(outline->arena, node);
    if (node->kind == PY_NUMBER && py_int_value(node, &integer))
        printf(" %" PRId64, integer);
    else if (node->kind == PY_NUMBER && py_real_value(node, &real))
        printf(" %.17g", real);
    for (size_t i = 0; i < string.size; i++)
        printf(i ? "%02x" : " %02x", (unsigned char)string.data[i]);
}

static bool print_node(const PyNode *node, void *context) {
    Outline *outline = context;
    if (node->kind == PY_CASE) { // CPython has other nodes for patterns.
        py_walk(node->case_.guard, print_node, outline);
        py_walk(node->case_.body, print_node, outline);
        return false;
    }
    bool is_boolean = node->kind == PY_BINARY && (node->op == PY_AND || node->op == PY_OR);
    if (cpython_names[node->kind] && !is_boolean) {
        size_t start = (size_t)(node->text.data - outline->source.data);
        printf("%s %u %zu %zu", cpython_names[node->kind], node->line, start,
               start + node->text.size);
        print_value(outline, node);
        putchar('\n');
    }
    return node->kind != PY_GLOBAL && node->kind != PY_NONLOCAL;
}

static void print_module(Outline *outline, const PyModule *module) {
    py_walk(module->body, print_node, outline);
    for (uint32_t i = 0; i < module->comments.count; i++) {
        const PyComment *comment = &module->comments.items[i];
        printf("Comment %u %d %zu\n", comment->line, comment->is_alone, comment->text.size);
    }
    for (uint32_t i = 0; i < module->errors.count; i++)
        printf("Cause %u %s\n", module->errors.items[i].line, module->errors.items[i].cause);
    puts("End");
}

int main(int count, char **arguments) {
    bool only_counts = count > 1 && equals(arguments[1], "--count");
    for (int i = 1 + only_counts; i < count; i++) {
        Arena arena = {0};
        File file;
        if (file_open(arguments[i], &file))
            return 2;
        Outline outline = {&arena, file.bytes};
        if (!only_counts) { // A copy with no room after it, so that a sanitizer sees any overrun.
            char *copy = arena_alloc(&arena, file.bytes.size, 1);
            outline.source.data =
                file.bytes.size ? memcpy(copy, file.bytes.data, file.bytes.size) : "";
        }
        PyModule module = py_parse(&arena, outline.source, 1);
        if (only_counts)
            printf("%u\n", module.errors.count);
        else
            print_module(&outline, &module);
        file_close(&file);
        arena_free(&arena);
    }
    return 0;
}
