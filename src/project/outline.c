#include "project/project.h"

static bool is_statement(const PyNode *node) {
    return node->kind >= PY_EXPRESSION && node->kind <= PY_ERROR;
}

static bool is_docstring(const PyNode *node) {
    return node->kind == PY_EXPRESSION && node->operand->kind == PY_STRING;
}

static bool is_definition(const PyNode *node) {
    return node->kind == PY_FUNCTION || node->kind == PY_LAMBDA || node->kind == PY_CLASS;
}

// What a node has beside its kind, operator and children.
static Str label_of(Arena *arena, const PyNode *node) {
    switch (node->kind) {
    case PY_NAME:
    case PY_NUMBER:
    case PY_ERROR:
        return node->text;
    case PY_STRING:
    case PY_BYTES:
        return py_string_value(arena, node);
    case PY_ATTRIBUTE:
    case PY_KEYWORD:
        return node->attribute.name;
    case PY_PARAMETER:
        return node->parameter.name;
    case PY_ALIAS:
        return node->alias.name;
    case PY_IMPORT_FROM:
        return node->import.module;
    default:
        return STR("");
    }
}

static void spell(Buf *out, const PyNode *node, bool with_blocks) {
    buf_putc(out, (char)node->kind);
    buf_putc(out, (char)node->op);
    buf_add(out, label_of(out->arena, node));
    for (uint32_t i = 0; i < py_child_lists(node->kind); i++) {
        buf_putc(out, '(');
        py_each(child, node->children[i]) {
            if (!is_statement(child) || (with_blocks && !is_docstring(child)))
                spell(out, child, with_blocks);
        }
        buf_putc(out, ')');
    }
}

static const char *digest(const Buf *spelling) {
    uint64_t hash = str_hash(buf_str(spelling));
    return format(spelling->arena, "%06x", (unsigned)((hash ^ hash >> 32) & 0xFFFFFF));
}

const char *fingerprint_of(Arena *arena, const PyNode *node) {
    Buf spelling = {.arena = arena};
    spell(&spelling, node, false);
    return digest(&spelling);
}

const char *id_of(Arena *arena, const PyNode *expression) {
    Str name = py_dotted_name(arena, expression);
    return name.size ? str_copy(arena, name) : fingerprint_of(arena, expression);
}

const char *fingerprint_of_script(Arena *arena, const Source *script, const Source *caller) {
    const Source *sources[] = {script, caller};
    Buf spelling = {.arena = arena};
    for (size_t i = 0; i < countof(sources); i++) {
        PyModules cells = syntax_of(sources[i]);
        py_each(node, cells.count ? cells.items[0].body : NULL) {
            if (node->kind != PY_CLASS && !is_docstring(node))
                spell(&spelling, node, true);
        }
    }
    return digest(&spelling);
}

static bool spell_option(const PyNode *node, void *spelling) {
    bool is_about_options = str_contains(node->text, STR("opset")) ||
                            str_contains(node->text, STR("OPSET")) ||
                            str_contains(node->text, STR("dynamo"));
    if (is_about_options && is_statement(node) && !is_docstring(node))
        spell(spelling, node, false);
    return is_about_options && node->kind >= PY_IF;
}

const char *fingerprint_of_options(Arena *arena, const Source *script, const Source *caller) {
    Buf spelling = {.arena = arena};
    walk_source(script, spell_option, &spelling);
    walk_source(caller, spell_option, &spelling);
    return digest(&spelling);
}

typedef struct {
    Arena *arena;
    NamedDefinitions *found;
    Map *counts;
    NamedDefinition around; // Empty at the top.
} DefinitionSearch;

static bool add_definition(const PyNode *node, void *context) {
    const DefinitionSearch *search = context;
    if (!is_definition(node))
        return true;
    Arena *arena = search->arena;
    NamedDefinition around = search->around;
    Str own = node->kind == PY_LAMBDA  ? STR("<lambda>")
              : node->kind == PY_CLASS ? node->class_.name
                                       : node->function.name;
    const char *name = str_copy(arena, own);
    name = around.node ? format(arena, "%s.%s", around.name, name) : name;
    uint32_t *count = map_get(search->counts, str_from(name));
    count = count ? count : arena_new(arena, uint32_t);
    map_put(arena, search->counts, str_from(name), count);
    DefinitionSearch inner = *search;
    inner.around = (NamedDefinition){++*count > 1 ? format(arena, "%s#%u", name, *count) : name,
                                     node, py_is(around.node, PY_CLASS) ? around.name : NULL};
    vec_push(arena, search->found, inner.around);
    for (uint32_t i = 0; i < py_child_lists(node->kind); i++)
        py_walk(node->children[i], add_definition, &inner);
    return false;
}

NamedDefinitions definitions_in(Arena *arena, const Source *source) {
    NamedDefinitions found = {0};
    walk_source(source, add_definition, &(DefinitionSearch){arena, &found, &(Map){0}});
    return found;
}

typedef struct {
    Arena *arena;
    Outline *outline;
    uint32_t statement;
} Outliner;

static void add_decision(Outliner *o, const char *prefix, Landmark decision) {
    decision.id = format(o->arena, "%s%s", prefix, id_of(o->arena, decision.node));
    decision.statement = o->statement;
    vec_push(o->arena, &o->outline->decisions, decision);
}

static bool add_variable(const PyNode *node, void *context) {
    Outliner *o = context;
    if (node->kind == PY_NAME) {
        const char *id = format(o->arena, "%s@%s", str_copy(o->arena, node->text),
                                o->outline->statements.items[o->statement].id);
        vec_push(o->arena, &o->outline->variables, ((Landmark){node, id, o->statement}));
    }
    return node->kind == PY_TUPLE || node->kind == PY_LIST || node->kind == PY_STARRED;
}

static void add_clauses(Outliner *o, const PyNode *comprehension) {
    const PyNode *element = comprehension->comprehension.element;
    py_each(clause, comprehension->comprehension.clauses) {
        Landmark decision = {clause->clause.iterable, .owner = comprehension, .body = element};
        add_decision(o, "for:", decision);
        py_each(condition, clause->clause.conditions) {
            decision.node = condition;
            add_decision(o, "", decision);
        }
        py_walk(clause->clause.target, add_variable, o);
    }
}

static void add_landmarks(Outliner *o, const PyNode *node) {
    switch (node->kind) {
    case PY_IF:
    case PY_WHILE:
    case PY_CONDITIONAL:
        add_decision(
            o, node->kind == PY_WHILE ? "while:" : "",
            (Landmark){node->branch.test, .owner = node, node->branch.body, node->branch.orelse});
        break;
    case PY_FOR:
        add_decision(o, "for:", (Landmark){node->loop.iterable, .owner = node, node->loop.body});
        py_walk(node->loop.target, add_variable, o);
        break;
    case PY_TRY:
        if (node->try_.handlers)
            add_decision(o, "except:", (Landmark){node, .owner = node, node->try_.handlers});
        break;
    case PY_GENERATOR ... PY_DICT_COMP:
        add_clauses(o, node);
        break;
    case PY_WALRUS:
    case PY_ASSIGN ... PY_AUGMENTED:
        py_walk(node->assign.targets, add_variable, o);
        break;
    case PY_CALL:
        vec_push(o->arena, &o->outline->calls,
                 ((Landmark){node, id_of(o->arena, node->call.callee), o->statement}));
        break;
    default:
        break;
    }
}

static void add_list(Outliner o, const PyNode *list) {
    uint32_t around = o.statement;
    py_each(node, list) {
        if (is_docstring(node))
            continue;
        if (is_statement(node)) {
            o.statement = o.outline->statements.count;
            vec_push(o.arena, &o.outline->statements,
                     ((Landmark){node, fingerprint_of(o.arena, node), around, .body = list}));
        }
        add_landmarks(&o, node);
        for (uint32_t i = 0; i < py_child_lists(node->kind) && !is_definition(node); i++)
            add_list(o, node->children[i]);
    }
}

Outline outline_of(Arena *arena, const PyNode *function) {
    Outline outline = {0};
    vec_push(arena, &outline.statements,
             ((Landmark){function, fingerprint_of(arena, function), .body = function}));
    add_list((Outliner){arena, &outline}, function->function.body);
    return outline;
}

const Landmark *statement_at(const Outline *outline, const char *at) {
    uint32_t i = outline->statements.count - 1;
    while (i && !str_holds(outline->statements.items[i].node->text, at))
        i--;
    return &outline->statements.items[i];
}

const char *fingerprint_of_run(Arena *arena, const Outline *outline, const Map *ran) {
    Landmarks statements = outline->statements;
    Map blocks = {0};
    for (uint32_t i = 0; i < statements.count; i++) {
        const Landmark *each = &statements.items[i];
        if (!each->statement || map_get(ran, str_from(each->id)))
            map_add(arena, &blocks, (Str){(const char *)&each->body, sizeof(PyNode *)});
    }
    Buf spelling = {.arena = arena};
    for (uint32_t i = 0; i < statements.count; i++) {
        const Landmark *each = &statements.items[i];
        if (map_get(&blocks, (Str){(const char *)&each->body, sizeof(PyNode *)}))
            buf_printf(&spelling, "%s %s\n", statements.items[each->statement].id, each->id);
    }
    return digest(&spelling);
}
