#include "project/project.h"

typedef struct {
    Str name, origin;
} Renaming;

struct SourceIndex {
    Arena *arena;
    bool is_parsed, has_names;
    PyModules cells;
    Vec(PyComment) comments; // Of all cells, in order.
    Map aliases;             // Of Str: what a name was imported or assigned as.
    Vec(Renaming) renamings; // Every binding, also of attributes.
    Map classes, functions, variables, starred_modules;
    PyNodes *by_line;
    Map qualified_names; // Of Str, by the text of the expression.
    Map tests;           // Of MadeTest.
};

SourceIndex *new_index(Arena *arena) {
    SourceIndex *index = arena_new(arena, SourceIndex);
    index->arena = arena;
    return index;
}

PyModules syntax_of(const Source *source) {
    SourceIndex *index = source->index;
    for (uint32_t i = 0; !index->is_parsed && i < source->file->cells.count; i++) {
        PyModule cell = py_parse(index->arena, source->file->cells.items[i], 1);
        vec_push(index->arena, &index->cells, cell);
        for (uint32_t j = 0; j < cell.comments.count; j++)
            vec_push(index->arena, &index->comments, cell.comments.items[j]);
    }
    index->is_parsed = true;
    return index->cells;
}

void walk_source(const Source *source, bool (*visit)(const PyNode *, void *), void *context) {
    PyModules cells = syntax_of(source);
    for (uint32_t i = 0; i < cells.count; i++)
        py_walk(cells.items[i].body, visit, context);
}

typedef struct {
    SourceTest *test;
    const void *subject;
    bool holds;
} MadeTest;

static Str key_of(const MadeTest *made) {
    return (Str){(const char *)made, offsetof(MadeTest, holds)};
}

bool test_once(const Source *source, SourceTest *test, const void *subject) {
    SourceIndex *index = source->index;
    MadeTest *made = map_get(&index->tests, key_of(&(MadeTest){test, subject}));
    if (!made) {
        made = arena_new(index->arena, MadeTest);
        *made = (MadeTest){test, subject, test(source, subject)};
        map_put(index->arena, &index->tests, key_of(made), made);
    }
    return made->holds;
}

static Str dotted(Arena *arena, Str first, Str rest) {
    if (!first.size || !rest.size)
        return first.size ? first : rest;
    Buf name = {.arena = arena};
    buf_add(&name, first);
    buf_putc(&name, '.');
    buf_add(&name, rest);
    return buf_str(&name);
}

static Str resolve(const SourceIndex *index, const PyNode *node) {
    Str name = py_dotted_name(index->arena, node);
    Str attributes = name;
    const Str *origin = map_get(&index->aliases, str_split(&attributes, '.'));
    return origin ? dotted(index->arena, *origin, attributes) : name;
}

// The first binding counts, as in `try: import a as x` with a fallback.
static void add_alias(SourceIndex *index, Str name, Str origin) {
    vec_push(index->arena, &index->renamings, ((Renaming){name, origin}));
    if (map_get(&index->aliases, name))
        return;
    Str *kept = arena_new(index->arena, Str);
    *kept = origin;
    map_put(index->arena, &index->aliases, name, kept);
}

// `save = torch.onnx.export` counts, also through partial(). `y = x` does not, since only what was
// imported has an origin.
static void add_assignment(SourceIndex *index, const PyNode *node) {
    const PyNode *target = node->assign.targets;
    const PyNode *value = node->assign.value;
    if (target->kind == PY_ATTRIBUTE)
        vec_push(index->arena, &index->renamings,
                 ((Renaming){target->attribute.name, resolve(index, value)}));
    if (target->kind != PY_NAME)
        return;
    map_add(index->arena, &index->variables, target->text);
    if (str_equals(py_called_name(value), STR("partial")))
        value = value->call.arguments;
    Str name = py_dotted_name(index->arena, value);
    if (name.size && map_get(&index->aliases, str_split(&name, '.')))
        add_alias(index, target->text, resolve(index, value));
}

static void add_import(SourceIndex *index, const PyNode *node) {
    py_each(item, node->import.aliases) {
        Str name = item->alias.name;
        if (node->kind == PY_IMPORT && !item->alias.as.size)
            name = str_split(&name, '.'); // `import a.b` binds a.
        Str origin = dotted(index->arena, node->import.module, name);
        if (node->import.level)
            origin = str_from(format(index->arena, ".%s", str_copy(index->arena, origin)));
        if (str_equals(name, STR("*")))
            map_add(index->arena, &index->starred_modules, node->import.module);
        else
            add_alias(index, item->alias.as.size ? item->alias.as : name, origin);
    }
}

// One table serves every scope, since a file seldom imports two things under one name.
static bool add_names(const PyNode *node, void *context) {
    SourceIndex *index = context;
    if (node->kind == PY_IMPORT || node->kind == PY_IMPORT_FROM)
        add_import(index, node);
    else if (node->kind == PY_ASSIGN)
        add_assignment(index, node);
    else if (node->kind == PY_CLASS)
        map_add(index->arena, &index->classes, node->class_.name);
    else if (node->kind == PY_FUNCTION)
        map_add(index->arena, &index->functions, node->function.name);
    return node->kind >= PY_IF; // Only these hold statements.
}

static const SourceIndex *with_names(const Source *source) {
    if (!source->index->has_names)
        walk_source(source, add_names, source->index);
    source->index->has_names = true;
    return source->index;
}

// A cached file is asked again after every edit, and must not grow by it.
Str qualified_name(const Source *source, const PyNode *node) {
    SourceIndex *index = source->index;
    if (!py_is_dotted_name(node))
        return STR("");
    Str *name = map_get(&index->qualified_names, node->text);
    if (!name) {
        name = arena_new(index->arena, Str);
        *name = resolve(with_names(source), node);
        map_put(index->arena, &index->qualified_names, node->text, name);
    }
    return *name;
}

void add_other_names(const Source *source, const char *last_names, Map *names) {
    const SourceIndex *index = with_names(source);
    for (uint32_t i = 0; i < index->renamings.count; i++) {
        Renaming renaming = index->renamings.items[i];
        if (renaming.origin.size && is_one_of(str_after_last(renaming.origin, '.'), last_names))
            map_add(index->arena, names, renaming.name);
    }
}

bool imports_all_of(const Source *source, const char *module) {
    return map_get(&with_names(source)->starred_modules, str_from(module));
}

// Here and below, the search of the text only spares most files the parse.
bool defines(const Source *source, PyKind kind, Str name) {
    if (!str_contains(source->file->code, name))
        return false;
    const SourceIndex *index = with_names(source);
    if (kind == PY_ASSIGN)
        return map_get(&index->variables, name);
    return map_get(kind == PY_CLASS ? &index->classes : &index->functions, name);
}

typedef struct {
    Arena scratch;
    const Source *source;
    Str prefix;
    bool is_found;
} Mention;

static Str word_of(Arena *arena, const PyNode *node) {
    switch (node->kind) {
    case PY_NAME:
        return node->text;
    case PY_ATTRIBUTE:
    case PY_KEYWORD:
        return node->attribute.name;
    case PY_STRING:
        return py_string_value(arena, node);
    default:
        return STR("");
    }
}

static bool find_mention(const PyNode *node, void *context) {
    Mention *mention = context;
    bool is_docstring = node->kind == PY_EXPRESSION && py_is(node->operand, PY_STRING);
    if (mention->is_found || is_docstring)
        return false;
    mention->is_found = str_starts_with(word_of(&mention->scratch, node), mention->prefix) ||
                        str_starts_with(qualified_name(mention->source, node), mention->prefix);
    return true;
}

bool code_mentions(Sources sources, const char *prefix) {
    Mention mention = {.prefix = str_from(prefix)};
    for (uint32_t i = 0; i < sources.count && !mention.is_found; i++) {
        mention.source = sources.items[i];
        if (str_contains(mention.source->file->code, str_after_last(mention.prefix, '.')))
            walk_source(mention.source, find_mention, &mention);
    }
    arena_free(&mention.scratch);
    return mention.is_found;
}

static bool add_to_line(const PyNode *node, void *context) {
    const Source *source = context;
    bool is_method_call = node->kind == PY_CALL && node->call.callee->kind == PY_ATTRIBUTE;
    uint32_t line =
        is_method_call ? line_at(source, node->call.callee->attribute.name.data) : node->line;
    if (line <= source->lines.count)
        vec_push(source->index->arena, &source->index->by_line[line], node);
    return true;
}

PyNodes nodes_on_line(const Source *source, uint32_t line) {
    SourceIndex *index = source->index;
    if (line > source->lines.count || source->file->offsets)
        return (PyNodes){0};
    if (!index->by_line) {
        index->by_line = arena_array(index->arena, PyNodes, source->lines.count + 1);
        walk_source(source, add_to_line, (void *)source);
    }
    return index->by_line[line];
}

// The first comment that starts at this byte of the code or later. NULL if there is none.
static const PyComment *comment_from(const SourceIndex *index, const char *code) {
    uint32_t low = 0;
    for (uint32_t high = index->comments.count; low < high;) {
        uint32_t middle = low + (high - low) / 2;
        if (index->comments.items[middle].text.data < code)
            low = middle + 1;
        else
            high = middle;
    }
    return low < index->comments.count ? &index->comments.items[low] : NULL;
}

static Str line_around(Str code, const char *at) {
    Str rest = str_between(str_after_last(str_between(code.data, at), '\n').data, str_end(code));
    return str_split(&rest, '\n');
}

Str code_line_at(const Source *source, const char *at) {
    return line_around(source->file->code, code_at(source->file, at));
}

Str comment_near(const Source *source, const char *at, bool is_above) {
    Str line = code_line_at(source, at);
    if (is_above && line.data == source->file->code.data)
        return STR("");
    line = is_above ? line_around(source->file->code, line.data - 1) : line;
    syntax_of(source);
    const PyComment *comment = comment_from(source->index, line.data);
    if (!comment || comment->text.data >= str_end(line) || (is_above && !comment->is_alone))
        return STR("");
    return comment->text;
}

Str code_on_line(const Source *source, uint32_t line) {
    Str text = source_line(source, line);
    Str comment =
        text.size && !source->file->offsets ? comment_near(source, text.data, false) : STR("");
    return str_trim(comment.size ? str_between(text.data, comment.data) : text);
}

Str comment_in_quote(Arena *arena, Str line) {
    if (!str_contains(line, STR("#")))
        return STR("");
    PyModule parsed = py_parse(arena, line, 1);
    return parsed.comments.count ? parsed.comments.items[0].text : STR("");
}
