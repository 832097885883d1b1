#include "project/project.h"
#include "rules/rules.h"

#define SYMBOLIC_REGISTRARS                                                                        \
    "register_custom_op_symbolic custom_onnx_symbolic onnx_symbolic _onnx_symbolic register_op"
#define PYTREE_REGISTRARS                                                                          \
    "register_pytree_node _register_pytree_node register_dataclass register_constant"

typedef struct {
    Arena *arena;
    Sources sources;
    const Source *source; // The one being searched.
    Str wanted;
    int opset;
    Registration best;
    Map registrar_names; // What the sources also call PyTorch's registering functions.
} RegistrationSearch;

static void note(RegistrationSearch *search, const PyNode *node, Answer answer) {
    bool is_surer =
        answer == ANSWER_YES ? search->best.answer != ANSWER_YES : search->best.answer == ANSWER_NO;
    if (is_surer)
        search->best = (Registration){answer, search->source, node->line};
}

// The function that a call or a decorator uses, with the file's aliases resolved.
static Str callee_of(const RegistrationSearch *search, const PyNode *node) {
    return qualified_name(search->source, node->kind == PY_CALL ? node->call.callee : node);
}

static bool calls(const RegistrationSearch *search, const PyNode *node, const char *last_names) {
    return node->kind == PY_CALL &&
           is_one_of(str_after_last(callee_of(search, node), '.'), last_names);
}

static bool contains_any(Str text, const char *words) {
    for (Str rest = str_from(words); rest.size;)
        if (str_contains(text, str_split(&rest, ' ')))
            return true;
    return false;
}

static bool spells_any(const Source *source, const void *words) {
    return contains_any(source->file->code, words);
}

// By position, or under one of these keywords. NULL if there is none.
static const PyNode *argument(const PyNode *call, uint32_t position, const char *keywords) {
    py_each(each, call->call.arguments) {
        if (each->kind == PY_KEYWORD && is_one_of(each->attribute.name, keywords))
            return each->attribute.value;
    }
    const PyNode *given = py_nth(call->call.arguments, position);
    return py_is(given, PY_KEYWORD) ? NULL : given;
}

// A function of another package whose name says that it registers such things. One that the
// sources define is not guessed at, since its own code is searched.
static bool seems_to_register(const RegistrationSearch *search, Str callee, const char *subjects) {
    if (map_get(&search->registrar_names, str_after_last(callee, '.')) ||
        contains_any(callee, "torch_export_patches RewriterContext"))
        return true;
    bool registers = str_contains(callee, STR("regist")) && !str_contains(callee, STR("unregist"));
    if (!registers || !contains_any(callee, subjects))
        return false;
    for (uint32_t i = 0; i < search->sources.count; i++)
        if (defines(search->sources.items[i], PY_FUNCTION, str_after_last(callee, '.')))
            return false;
    return true;
}

static bool is_wanted_operator(const RegistrationSearch *search, Str space, Str name) {
    Str wanted_space = search->wanted;
    return str_equals(space.size ? space : STR("aten"), str_split(&wanted_space, ':')) &&
           str_equals(registry_name(name), registry_name(str_after_last(search->wanted, ':')));
}

// As _dispatch_opset_version has it, a function serves the opsets from its own on, and one for the
// base opset or below serves the lower ones too.
static bool serves_opset(const RegistrationSearch *search, const PyNode *call) {
    enum { BASE_OPSET = 9 };
    uint32_t position = calls(search, call, "register_custom_op_symbolic") ? 2 : 1;
    int64_t opset = 0;
    return !search->opset ||
           !py_int_value(argument(call, position, "opset_version opset"), &opset) ||
           opset <= search->opset || opset <= BASE_OPSET;
}

// "aten::hypot", the exporter's short form "::hypot", or a name with its domain given apart.
static void note_symbolic(RegistrationSearch *search, const PyNode *call) {
    Str name = py_string_value(search->arena, argument(call, 0, "symbolic_name name opname"));
    Str space = name;
    space = str_contains(name, STR("::"))
                ? str_split(&space, ':')
                : py_string_value(search->arena, argument(call, 2, "domain"));
    if (!name.data)
        note(search, call, ANSWER_UNKNOWN);
    else if (is_wanted_operator(search, space, str_after_last(name, ':')) &&
             serves_opset(search, call))
        note(search, call, ANSWER_YES);
}

// torch.onnx.symbolic_opset9.triu = ...
static bool replaces_symbolic(const RegistrationSearch *search, const PyNode *node) {
    const PyNode *target = node->kind == PY_ASSIGN ? node->assign.targets : NULL;
    return py_is(target, PY_ATTRIBUTE) &&
           str_contains(qualified_name(search->source, target), STR("opset")) &&
           is_wanted_operator(search, STR(""), target->attribute.name);
}

// As in functools.partial(register_custom_op_symbolic, opset_version=9).
static bool passes_on(const RegistrationSearch *search, const PyNode *call,
                      const char *last_names) {
    py_each(each, call->call.arguments) {
        if (is_one_of(str_after_last(qualified_name(search->source, each), '.'), last_names))
            return true;
    }
    return false;
}

static bool find_symbolic(const PyNode *node, void *context) {
    RegistrationSearch *search = context;
    if (node->kind != PY_CALL) {
        if (replaces_symbolic(search, node))
            note(search, node, ANSWER_UNKNOWN);
    } else if (calls(search, node, SYMBOLIC_REGISTRARS) ||
               seems_to_register(search, callee_of(search, node),
                                 "symbolic onnx_op custom_op contrib_ops _onnx_")) {
        note_symbolic(search, node);
    } else if (passes_on(search, node, SYMBOLIC_REGISTRARS)) {
        note(search, node, ANSWER_UNKNOWN);
    }
    return true;
}

// "NAMESPACE.NAME", and any overload, of torch.ops.NAMESPACE.NAME. Empty for any other expression.
static Str operator_named_by(const RegistrationSearch *search, const PyNode *node) {
    Str name = py_is(node, PY_ATTRIBUTE) ? qualified_name(search->source, node) : STR("");
    if (str_starts_with(name, STR("torch.ops.")))
        name = str_drop(name, strlen("torch.ops."));
    else if (!str_starts_with(name, STR("aten.")))
        return STR("");
    return str_contains(name, STR(".")) ? name : STR("");
}

// Returns whether the node names an operator.
static bool note_operator(RegistrationSearch *search, const PyNode *node, Answer answer) {
    Str rest = operator_named_by(search, node);
    Str space = str_split(&rest, '.');
    if (space.size && is_wanted_operator(search, space, str_split(&rest, '.')))
        note(search, node, answer);
    return space.size;
}

// A table may be built anywhere in its file. A key is an entry, and so may be any other operator
// that is named but not called.
static bool find_table_entry(const PyNode *node, void *context) {
    RegistrationSearch *search = context;
    if (node->kind == PY_PAIR)
        note_operator(search, node->pair.key, ANSWER_YES);
    if (node->kind == PY_ASSIGN && py_is(node->assign.targets, PY_SUBSCRIPT))
        note_operator(search, node->assign.targets->subscript.index, ANSWER_YES);
    if (node->kind == PY_CALL && callee_of(search, node).size) {
        py_walk(node->call.arguments, find_table_entry, search);
        return false;
    }
    return !note_operator(search, node, ANSWER_UNKNOWN);
}

static bool has_only_operator_keys(RegistrationSearch *search, const PyNode *table) {
    py_each(pair, py_is(table, PY_DICT) ? table->sequence.items : NULL) {
        if (pair->kind != PY_PAIR || !operator_named_by(search, pair->pair.key).size)
            return false;
    }
    return py_is(table, PY_DICT);
}

typedef struct {
    RegistrationSearch *search;
    const PyNode *use; // Of the variable, as the table.
    bool is_defined, is_open;
} TableVariable;

static bool is_the_variable(const TableVariable *table, const PyNode *node) {
    return py_is(node, PY_NAME) && str_equals(node->text, table->use->text);
}

// Anything but `table = {operator: f}` and `table[operator] = f` may add entries that we cannot
// read.
static bool find_open_use(const PyNode *node, void *context) {
    TableVariable *table = context;
    const PyNode *target = node->kind == PY_ASSIGN ? node->assign.targets : NULL;
    if (is_the_variable(table, target) &&
        has_only_operator_keys(table->search, node->assign.value)) {
        table->is_defined = true;
        return false;
    }
    if (py_is(target, PY_SUBSCRIPT) && is_the_variable(table, target->subscript.value))
        return !operator_named_by(table->search, target->subscript.index).size;
    table->is_open |= node != table->use && is_the_variable(table, node);
    return true;
}

static bool shows_every_entry(RegistrationSearch *search, const PyNode *table) {
    if (!py_is(table, PY_NAME))
        return py_is(table, PY_NONE) || has_only_operator_keys(search, table);
    TableVariable variable = {search, table};
    walk_source(search->source, find_open_use, &variable);
    return variable.is_defined && !variable.is_open;
}

static bool find_table(const PyNode *node, void *context) {
    RegistrationSearch *search = context;
    bool is_keyword = node->kind == PY_KEYWORD;
    Str name = is_keyword ? node->attribute.name : py_string_value(search->arena, node);
    if (!str_equals(name, STR("custom_translation_table")) || search->best.answer == ANSWER_YES)
        return true;
    walk_source(search->source, find_table_entry, search);
    if (!is_keyword || !shows_every_entry(search, node->attribute.value))
        note(search, node, ANSWER_UNKNOWN);
    return false;
}

static bool find_decomposition(const PyNode *node, void *context) {
    RegistrationSearch *search = context;
    Str name =
        node->kind == PY_ATTRIBUTE ? node->attribute.name : py_string_value(search->arena, node);
    if (calls(search, node, "register_decomposition") ||
        str_equals(name, STR("CompositeImplicitAutograd")))
        note(search, node, ANSWER_UNKNOWN);
    return true;
}

static bool registers_pytrees(const RegistrationSearch *search, const PyNode *node) {
    return seems_to_register(search, callee_of(search, node),
                             "pytree register_dataclass register_constant register_cache "
                             "register_additional");
}

// A name in lower case is a variable, which may hold any class.
static bool find_pytree(const PyNode *node, void *context) {
    RegistrationSearch *search = context;
    if (node->kind == PY_CLASS && str_equals(node->class_.name, search->wanted)) {
        py_each(decorator, node->class_.decorators) {
            if (registers_pytrees(search, decorator))
                note(search, node, ANSWER_YES);
        }
    }
    if (node->kind != PY_CALL || !registers_pytrees(search, node))
        return true;
    Str name = str_after_last(qualified_name(search->source, argument(node, 0, "cls")), '.');
    if (str_equals(name, search->wanted))
        note(search, node, ANSWER_YES);
    else if (!name.size || *name.data < 'A' || *name.data > 'Z')
        note(search, node, ANSWER_UNKNOWN);
    return true;
}

static Str defined_name(const RegistrationSearch *search, const PyNode *call) {
    return py_string_value(search->arena, argument(call, 0, "ns name qualname"));
}

static bool find_namespace(const PyNode *node, void *context) {
    RegistrationSearch *search = context;
    if (node->kind != PY_CALL)
        return true;
    Str name = defined_name(search, node);
    bool is_definition = calls(search, node, "Library custom_op") ||
                         str_ends_with(callee_of(search, node), STR("library.define"));
    if (is_definition && name.data && str_equals(str_split(&name, ':'), search->wanted))
        note(search, node, ANSWER_YES);
    return true;
}

static bool find_opaque_kernel(const PyNode *node, void *context) {
    RegistrationSearch *search = context;
    if (calls(search, node, "custom_op") && str_equals(defined_name(search, node), search->wanted))
        note(search, node, ANSWER_YES);
    return true;
}

static bool find_export(const PyNode *node, void *context) {
    RegistrationSearch *search = context;
    if (node->kind == PY_CALL && str_ends_with(callee_of(search, node), STR("onnx.export")))
        note(search, node, ANSWER_YES);
    return true;
}

// A file that has none of the words is not parsed.
typedef struct {
    bool (*find)(const PyNode *, void *);
    const char *words;
    const char *registrars; // That any of the sources may have renamed. May be NULL.
} Finder;

static const Finder finders[] = {
    [REGISTERS_SYMBOLIC] = {find_symbolic, "regist symbolic opset _patches Rewriter",
                            SYMBOLIC_REGISTRARS},
    [REGISTERS_TRANSLATION] = {find_table, "custom_translation_table"},
    [REGISTERS_DECOMPOSITION] = {find_decomposition, "decomposition CompositeImplicit"},
    [REGISTERS_PYTREE] = {find_pytree, "regist _patches Rewriter", PYTREE_REGISTRARS},
    [REGISTERS_NAMESPACE] = {find_namespace, "ibrary custom_op"},
    [REGISTERS_OPAQUE_KERNEL] = {find_opaque_kernel, "custom_op"},
    [REGISTERS_EXPORT] = {find_export, "onnx"},
};

Registration find_registration(Arena *arena, Sources sources, RegistrationKind kind, Str name,
                               int opset) {
    Finder finder = finders[kind];
    RegistrationSearch search = {arena, sources, .wanted = name, .opset = opset,
                                 .best = {ANSWER_NO}};
    for (uint32_t i = 0; finder.registrars && i < sources.count; i++)
        if (test_once(sources.items[i], spells_any, finder.registrars))
            add_other_names(sources.items[i], finder.registrars, &search.registrar_names);
    for (uint32_t i = 0; i < sources.count && search.best.answer != ANSWER_YES; i++) {
        search.source = sources.items[i];
        if (search.registrar_names.count || test_once(search.source, spells_any, finder.words))
            walk_source(search.source, finder.find, &search);
    }
    return search.best;
}
