// A program as print(program) and print_readable() write it: a line of Python for each node.
#include "read/program/program.h"

// What a name stands for. One field is set.
typedef struct {
    Value *value;
    Node *node;    // That has no annotation, so its uses show how many outputs it has.
    Str attribute; // Of `self`: a subgraph, or a constant.
} PrintedBinding;

// One class.
typedef struct {
    ProgramBuilder *b;
    Damage *damage;
    const ProgramListing *listing;
    Block *block;
    Map bindings, children;
    uint32_t unnamed_children; // Taken so far.
    ListedLine line;
} PrintedScope;

static void read_class(ProgramBuilder *b, Damage *damage, ProgramListing *listing, Block *block);

static void bind_name(PrintedScope *s, Str name, PrintedBinding fields) {
    PrintedBinding *binding = arena_new(s->b->arena, PrintedBinding);
    *binding = fields;
    map_put(s->b->arena, &s->bindings, name, binding);
}

static PrintedBinding binding_of(const PrintedScope *s, const PyNode *name) {
    const PrintedBinding *binding = py_is(name, PY_NAME) ? map_get(&s->bindings, name->text) : NULL;
    return binding ? *binding : (PrintedBinding){0};
}

static void annotate(ProgramBuilder *b, Value *value, const PyNode *annotation) {
    const Type *type = annotated_type(b->arena, annotation);
    if (type)
        value->type = type;
}

// Outputs that nothing uses are not printed, but the later ones keep their places.
static Value *nth_output(ProgramBuilder *b, Node *node, int64_t index) {
    enum { MOST_SKIPPED = 64 };
    if (index < 0 || index > node->outputs.count + MOST_SKIPPED)
        index = node->outputs.count;
    while (node->outputs.count <= index)
        graph_add_output(b->graph, node, node->name, &unknown_type);
    return node->outputs.items[index];
}

// 2.4 calls every subgraph "<lambda>", and prints them in the order of their uses.
static ProgramListing *subgraph_named(PrintedScope *s, Str name) {
    ProgramListing *child = map_get(&s->children, name);
    if (!child && s->unnamed_children < s->listing->children.count &&
        map_get(&s->children, STR("<lambda>"))) {
        child = s->listing->children.items[s->unnamed_children++];
        map_put(s->b->arena, &s->children, name, child);
    }
    return child;
}

// A subgraph that is called several times is read once.
static Argument read_attribute(PrintedScope *s, Node *node, Str name) {
    ProgramListing *child =
        node && starts_with(node->op, "higher_order::") ? subgraph_named(s, name) : NULL;
    if (child && !child->is_taken)
        read_class(s->b, s->damage, child, graph_add_block(s->b->graph, node));
    Argument argument = {0};
    if (!child)
        vec_push(s->b->arena, &argument.values,
                 outside_value(s->b, str_copy(s->b->arena, name), NULL));
    return argument;
}

// `node` takes any subgraphs among the arguments. It is NULL for a graph's results.
static Argument read_argument(PrintedScope *s, Node *node, const PyNode *expression) {
    Argument argument = {0};
    PrintedBinding binding = binding_of(s, expression);
    if (py_is(expression, PY_LIST) || py_is(expression, PY_TUPLE)) {
        argument = empty_list(s->b);
        py_each(item, expression->sequence.items)
            add_item(s->b, &argument, read_argument(s, node, item));
    } else if (binding.attribute.size) {
        argument = read_attribute(s, node, binding.attribute);
    } else if (binding.node || binding.value) {
        vec_push(s->b->arena, &argument.values,
                 binding.node ? nth_output(s->b, binding.node, 0) : binding.value);
    } else {
        argument.literal = printed_constant(s->b->arena, expression);
        argument.is_complex = argument.literal == &opaque_literal && !py_is(expression, PY_NAME) &&
                              str_ends_with(expression->text, STR("j"));
        if (py_is(expression, PY_NAME) && argument.literal == &opaque_literal)
            pass_over(s->b, format(s->b->arena, "the name %s, which nothing defines",
                                   str_copy(s->b->arena, expression->text)));
    }
    return argument;
}

static Node *start_node(PrintedScope *s, Str target) {
    Node *node = add_operation(s->b, s->block, target);
    node->input_line = s->line.number;
    node->stack = s->line.stack;
    return node;
}

static Node *read_call(PrintedScope *s, const PyNode *call) {
    Arena *arena = s->b->arena;
    Node *node = start_node(s, str_from(call_target(arena, call)));
    py_each(given, call->call.arguments) {
        bool is_named = py_is(given, PY_KEYWORD);
        Argument argument = read_argument(s, node, is_named ? given->attribute.value : given);
        argument.name = is_named ? str_copy(arena, given->attribute.name) : NULL;
        add_argument(s->b, node, argument);
    }
    return node;
}

// Arithmetic on sizes. `right` is NULL for a unary operator. Returns NULL if FX never prints it.
static Node *read_operator(PrintedScope *s, PyOp op, const PyNode *left, const PyNode *right) {
    const char *target = operator_target(s->b->arena, op);
    if (!target)
        return NULL;
    Node *node = start_node(s, str_from(target));
    add_argument(s->b, node, read_argument(s, node, left));
    if (right)
        add_argument(s->b, node, read_argument(s, node, right));
    return node;
}

static Node *read_operation(PrintedScope *s, const PyNode *value) {
    switch (value->kind) {
    case PY_CALL:
        return read_call(s, value);
    case PY_UNARY:
        return read_operator(s, value->op, value->operand, NULL);
    case PY_BINARY:
        return read_operator(s, value->op, value->binary.left, value->binary.right);
    case PY_COMPARE:
        return read_operator(s, value->compare.comparisons->op, value->compare.left,
                             value->compare.comparisons->operand);
    case PY_SUBSCRIPT:
        return read_operator(s, PY_NO_OP, value->subscript.value, value->subscript.index);
    default:
        return NULL;
    }
}

// What `name = value` binds the name to; nothing if the value is not understood.
static PrintedBinding read_value(PrintedScope *s, const char *name, const PyNode *value,
                                 bool is_annotated) {
    int64_t index = 0;
    if (py_is(value, PY_NAME))
        return binding_of(s, value);
    if (!value || str_starts_with(value->text, STR("self.")) ||
        str_starts_with(value->text, STR("getattr(self")))
        return value && !is_annotated
                   ? (PrintedBinding){.attribute = str_after_last(value->text, '.')}
                   : (PrintedBinding){outside_value(s->b, name, NULL)};
    Node *unpacked = py_is(value, PY_SUBSCRIPT) ? binding_of(s, value->subscript.value).node : NULL;
    if (unpacked && py_int_value(value->subscript.index, &index)) {
        Value *output = nth_output(s->b, unpacked, index);
        output->name = name;
        return (PrintedBinding){output};
    }
    Node *node = read_operation(s, value);
    if (node)
        node->name = name;
    return node && is_annotated ? (PrintedBinding){nth_output(s->b, node, 0)}
                                : (PrintedBinding){.node = node};
}

static bool read_assignment(PrintedScope *s, const PyNode *statement) {
    const PyNode *target = statement->assign.targets;
    const PyNode *value = statement->assign.value;
    // Names are freed after their last use. An unlifted module flattens inputs that it has
    // declared.
    if (py_is(value, PY_NONE) || (value && str_starts_with(value->text, STR("fx_pytree."))))
        return true;
    const PyNode *annotation = statement->assign.annotation;
    PrintedBinding binding = read_value(s, str_copy(s->b->arena, target->text), value, annotation);
    if (binding.value)
        annotate(s->b, binding.value, annotation);
    bind_name(s, target->text, binding);
    return binding.value || binding.node || binding.attribute.size;
}

static bool read_statement(PrintedScope *s, const PyNode *statement) {
    if (py_is(statement, PY_ASSIGN) || py_is(statement, PY_ANNOTATED))
        return read_assignment(s, statement);
    if (!py_is(statement, PY_RETURN))
        return false;
    const PyNode *returned = statement->operand;
    if (py_is(returned, PY_CALL)) // pytree.tree_unflatten(results, spec)
        returned = returned->call.arguments;
    if (returned)
        add_results(s->b, s->block, read_argument(s, NULL, returned));
    return true;
}

static void fail(PrintedScope *s, const char *cause) {
    if (!s->damage->cause)
        *s->damage = (Damage){cause, .line = s->line.number};
}

// "f32[2, s0]" has the symbol s0 for its axis 1.
static void note_dynamic_axes(ProgramBuilder *b, const char *input, const PyNode *annotation) {
    Str text = py_string_value(b->arena, annotation);
    str_split(&text, '[');
    Str sizes = str_split(&text, ']');
    for (int64_t index = 0; sizes.size; index++) {
        Str size = str_trim(str_split(&sizes, ','));
        if (size.size && !is_digit(size.data[0]))
            vec_push(b->arena, &b->program->axes,
                     ((DynamicAxis){str_copy(b->arena, size), .input = input, .index = index}));
    }
}

static void read_parameters(PrintedScope *s) {
    Arena *arena = s->b->arena;
    Str head = str_from(format(arena, "%s pass", str_copy(arena, s->line.text)));
    const PyNode *function = py_parse(arena, head, s->line.number).body;
    if (!py_is(function, PY_FUNCTION) || !function->function.parameters) {
        fail(s, "expected a whole `def forward(self, ...):` on one line");
        return;
    }
    py_each(parameter, function->function.parameters->next) {
        Value *value = graph_add_parameter(
            s->b->graph, s->block, str_copy(arena, parameter->parameter.name), &unknown_type);
        annotate(s->b, value, parameter->parameter.annotation);
        if (s->block == s->b->graph->body)
            note_dynamic_axes(s->b, value->name, parameter->parameter.annotation);
        bind_name(s, parameter->parameter.name, (PrintedBinding){value});
    }
}

static void read_class(ProgramBuilder *b, Damage *damage, ProgramListing *listing, Block *block) {
    PrintedScope s = {b, damage, listing, block, .line = listing->head};
    listing->is_taken = true;
    for (uint32_t i = 0; i < listing->children.count; i++)
        map_put(b->arena, &s.children, listing->children.items[i]->name,
                listing->children.items[i]);
    read_parameters(&s);
    for (uint32_t i = 0; i < listing->statements.count && !damage->cause; i++) {
        s.line = listing->statements.items[i];
        py_each(statement, py_parse(b->arena, s.line.text, s.line.number).body) {
            if (read_statement(&s, statement))
                continue;
            if (i + 1 == listing->statements.count)
                fail(&s, "it is cut short in this line");
            pass_over(b, format(b->arena, "line %u", s.line.number));
        }
    }
    if (!listing->is_whole)
        fail(&s, "it ends before its `return`");
}

static void expect_subgraphs(ProgramBuilder *b) {
    for (uint32_t i = 0; i < b->graph->nodes.count; i++) {
        const Node *node = b->graph->nodes.items[i];
        if (!node->blocks.count &&
            is_one_of(str_from(node->op),
                      "higher_order::cond higher_order::while_loop higher_order::scan "
                      "higher_order::wrap_with_autocast higher_order::wrap_with_set_grad_enabled"))
            pass_over(b, format(b->arena, "the subgraphs of line %u, which the text leaves out",
                                node->input_line));
    }
}

void printed_read(Arena *arena, Input *input) {
    if (!str_contains(input->text, STR("(torch.nn.Module):")))
        return;
    ListingCursor cursor = {arena, input->text, 1};
    for (ProgramListing *listing = NULL; (listing = next_listing(&cursor));) {
        ProgramBuilder b = start_program(arena);
        Damage damage = {0};
        b.graph->input_line = listing->head.number;
        read_class(&b, &damage, listing, b.graph->body);
        if (damage.cause) {
            input->kind = INPUT_DAMAGED_PROGRAM;
            input->damage = damage;
            continue;
        }
        expect_subgraphs(&b);
        read_printed_signature(&b, cursor.rest);
        finish_program(&b);
        vec_push(arena, &input->graphs, b.graph);
    }
}
