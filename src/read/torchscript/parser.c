// Recursive descent. Indentation carries no meaning, so pasted and re-indented text reads the same.
#include "read/torchscript/torchscript.h"

typedef struct {
    Scanner *s;
    Graph *graph;
    Map values;   // By name. Each `graph(` starts its names afresh.
    Map sections; // Nodes such as prim::fork_0, whose graph follows in a `with` section.
} GraphParser;

typedef struct {
    const char *name;
    const Type *type;
} ValueDefinition;
typedef Vec(ValueDefinition) Definitions;

static void parse_nodes(GraphParser *p, Block *block, const char *terminator);

// Names come from attribute names and dict keys, so they may hold almost anything, even spaces.
static Str parse_name(Scanner *s) {
    scan_expect(s, "%");
    const char *start = s->at;
    while (scan_rest(s).size && !is_any_of(*s->at, ",)\n") &&
           !str_starts_with(scan_rest(s), STR(" :")))
        s->at++;
    return str_trim(str_between(start, s->at));
}

// definitions := ("%" name ":" type),* closer
static Definitions parse_definitions(GraphParser *p, const char *closer) {
    Scanner *s = p->s;
    Definitions definitions = {0};
    for (bool more = !scan_accept(s, closer); more; more = scan_next_item(s, closer)) {
        ValueDefinition definition = {.name = str_copy(s->arena, parse_name(s))};
        scan_expect(s, ":");
        definition.type = parse_type(s, p->graph);
        vec_push(s->arena, &definitions, definition);
    }
    return definitions;
}

static void declare(GraphParser *p, Value *value) {
    map_put(p->s->arena, &p->values, str_from(value->name), value);
}

// uses := "(" ("%" name),* ")"
static Values parse_uses(GraphParser *p) {
    enum { MOST_SHOWN = 60 };
    Scanner *s = p->s;
    Values uses = {0};
    scan_expect(s, "(");
    for (bool more = !scan_accept(s, ")"); more; more = scan_next_item(s, ")")) {
        Str name = parse_name(s);
        Value *value = map_get(&p->values, name);
        if (value)
            vec_push(s->arena, &uses, value);
        else if (!scan_rest(s).size)
            scan_fail_expecting(s, "`)`");
        else
            scan_fail(s, format(s->arena, "%%%s is used but never defined",
                                abbreviate(s->arena, name, MOST_SHOWN)));
    }
    return uses;
}

// block := "(" definitions ":" node* terminator uses
static void parse_block(GraphParser *p, Block *block, const char *terminator) {
    if (!scan_enter(p->s))
        return;
    scan_expect(p->s, "(");
    Definitions parameters = parse_definitions(p, ")");
    for (uint32_t i = 0; i < parameters.count; i++) {
        ValueDefinition parameter = parameters.items[i];
        declare(p, graph_add_parameter(p->graph, block, parameter.name, parameter.type));
    }
    scan_expect(p->s, ":");
    parse_nodes(p, block, terminator);
    block->results = parse_uses(p);
    scan_leave(p->s);
}

// attributes := "[" (name "=" value),* "]"
static void parse_attributes(Scanner *s, Node *node) {
    if (!scan_adjacent(s, "["))
        return;
    for (bool more = !scan_accept(s, "]"); more; more = scan_next_item(s, "]")) {
        Attribute attribute = {.name = str_copy(s->arena, scan_word(s, ":"))};
        scan_expect(s, "=");
        attribute.value = parse_attribute_value(s);
        vec_push(s->arena, &node->attributes, attribute);
    }
}

// Whether `text`, which follows a "(", is the rest of a node's inputs and then of its line.
static bool ends_a_node(Str text) {
    size_t size = 0;
    while (size < text.size && !is_any_of(text.data[size], ")\n"))
        size++;
    Str after = str_drop(text, size);
    if ((size && text.data[0] != '%') || !str_starts_with(after, STR(")")))
        return false;
    after = str_drop(after, 1);
    return str_starts_with(after, STR(", scope:")) || str_starts_with(after, STR(" # ")) ||
           !after.size || after.data[0] == '\n' || after.data[0] == '\r';
}

// A PythonOp's other arguments are unquoted Python text, with any brackets and line ends in it.
static void skip_python_arguments(Scanner *s) {
    for (scan_expect(s, "("); scan_rest(s).size; s->at++) {
        if (str_starts_with(scan_rest(s), STR(")(")) && ends_a_node(str_drop(scan_rest(s), 2))) {
            s->at++;
            return;
        }
    }
}

// operator := namespace "::" name attributes? | "^" name attributes? "(" text ")"
static Node *parse_operator(GraphParser *p, Block *block) {
    Scanner *s = p->s;
    bool is_python = scan_accept(s, "^");
    Str name = scan_word(s, ":.<>");
    if (!is_python && !str_contains(name, STR("::"))) {
        s->at = name.data;
        scan_fail_expecting(s, "an operator such as aten::add");
    }
    const char *copy = str_copy(s->arena, name);
    Node *node = graph_add_node(p->graph, block, is_python ? op_shape(OP_PYTHON)->name : copy);
    if (is_python && !str_starts_with(scan_rest(s), STR("[")))
        seen_up_to(p->graph, RELEASE(1, 12));
    parse_attributes(s, node);
    if (is_python) {
        node->name = copy;
        skip_python_arguments(s);
    } else if (name.size && is_digit(name.data[name.size - 1])) {
        map_put(s->arena, &p->sections, name, node);
    }
    return node;
}

static bool take_last_number(Str *text, uint32_t *number) {
    int64_t value = 0;
    Str digits = str_after_last(*text, ':');
    if (digits.size == text->size || !str_to_int(digits, &value) || value < 0 || value > INT32_MAX)
        return false;
    text->size -= digits.size + 1;
    *number = (uint32_t)value;
    return true;
}

// trailer := (", scope: " text)? (" # " file ":" line ":" column)? end-of-line
static void parse_trailer(Scanner *s, Node *node) {
    Str line = scan_peek_line(s);
    Str scope = str_take(line, str_find(line, STR(" # ")));
    Str location = str_drop(line, scope.size + strlen(" # "));
    if (str_starts_with(scope, STR(", scope:"))) {
        node->scope = str_copy(s->arena, str_trim(str_drop(scope, strlen(", scope:"))));
    } else if (str_trim(scope).size) {
        scan_fail_expecting(s, "the end of the line");
        return;
    }
    Frame frame = {0};
    if (take_last_number(&location, &frame.column) && take_last_number(&location, &frame.line)) {
        frame.file = str_copy(s->arena, location);
        vec_push(s->arena, &node->stack, frame);
    }
    s->at = str_end(line);
}

// node := definitions "=" operator uses trailer ("block" number block)*
static void parse_node(GraphParser *p, Block *block) {
    Scanner *s = p->s;
    uint32_t line = scan_line(s);
    Definitions outputs = parse_definitions(p, "=");
    Node *node = parse_operator(p, block);
    node->input_line = line;
    node->inputs = parse_uses(p);
    parse_trailer(s, node);
    while (scan_accept(s, "block")) {
        scan_word(s, "");
        parse_block(p, graph_add_block(p->graph, node), "->");
    }
    for (uint32_t i = 0; i < outputs.count; i++)
        declare(p, graph_add_output(p->graph, node, outputs.items[i].name, outputs.items[i].type));
    if (!fits_its_operator(node) && !scan_rest(s).size)
        scan_fail_expecting(s, "a block");
    else if (!fits_its_operator(node))
        scan_fail(s, format(s->arena, "the inputs, outputs and blocks of %s on line %u do not fit",
                            node->op, line));
    if (node->inputs.count == 1 && equals(node->op, "prim::RaiseException"))
        seen_up_to(p->graph, RELEASE(1, 10));
}

static void parse_nodes(GraphParser *p, Block *block, const char *terminator) {
    while (scan_sees(p->s, "%") || scan_sees(p->s, "="))
        parse_node(p, block);
    if (!scan_accept(p->s, terminator))
        scan_fail_expecting(p->s, format(p->s->arena, "a node or `%s`", terminator));
}

// section := "with" operator "_" number "=" graph
// Returns the node that owns the next section, unless that belongs to an enclosing graph.
static Node *parse_section_heading(GraphParser *p) {
    Scanner *s = p->s;
    const char *start = s->at;
    Node *owner = scan_accept(s, "with ") ? map_get(&p->sections, scan_word(s, ":")) : NULL;
    if (!owner || owner->blocks.count || !scan_accept(s, "=") || !scan_accept(s, "graph")) {
        s->at = start;
        return NULL;
    }
    Str numbered = str_from(owner->op);
    size_t suffix = str_after_last(numbered, '_').size + 1;
    owner->op = str_copy(s->arena, str_take(numbered, numbered.size - suffix));
    if (equals(owner->op, op_shape(OP_FORK)->name) && owner->outputs.count == 1)
        owner->kind = OP_FORK;
    return owner;
}

// A section's graph becomes a block of its node, and so counts as nested as deeply as that node.
static uint32_t depth_of(const Node *node) { return node ? 1 + depth_of(node->parent->owner) : 0; }

// graph := "graph" block section*
static void parse_graph(Scanner *s, Graph *graph, Block *body) {
    GraphParser parser = {.s = s, .graph = graph};
    s->depth = depth_of(body->owner);
    parse_block(&parser, body, "return");
    for (Node *owner = NULL; (owner = parse_section_heading(&parser));)
        parse_graph(s, graph, graph_add_block(graph, owner));
}

// Moves past the "graph" of the line's "graph(%" or "graph():", if it has one.
static bool find_graph_in_line(Scanner *s, Str line) {
    size_t offset = str_find(line, STR("graph(%"));
    if (offset == STR_NOT_FOUND && str_ends_with(line, STR("graph():")))
        offset = line.size - strlen("graph():");
    if (offset == STR_NOT_FOUND)
        return false;
    Str before = str_take(line, offset);
    if ((offset && is_word(line.data[offset - 1])) || str_ends_with(before, STR("def ")))
        return false; // Python, such as "def build_graph():".
    s->at = line.data + offset + strlen("graph");
    return true;
}

void torchscript_read(Arena *arena, Input *input) {
    Scanner s = scanner_start(arena, input->text);
    for (scan_skip_space(&s); scan_rest(&s).size; scan_skip_space(&s)) {
        Str line = scan_peek_line(&s);
        if (!find_graph_in_line(&s, line)) {
            s.at = str_end(line);
            continue;
        }
        Graph *graph = graph_new(arena, DIALECT_TORCHSCRIPT);
        graph->input_line = scan_line(&s);
        parse_graph(&s, graph, graph->body);
        if (!scan_failed(&s))
            vec_push(arena, &input->graphs, graph);
    }
    input->damage = s.damage;
}
