// A program as JSON, after torch._export.serde.schema.
#include "read/program/program.h"

#include <math.h>

enum { NEWEST_SCHEMA_MAJOR = 8, NEWEST_SCHEMA_MINOR = 20 };

typedef struct {
    ProgramBuilder b;
    Map stacks; // By their text, which most nodes repeat.
    const char *damage;
} JsonProgramReader;

// One graph. Its names mean nothing in the graphs inside it.
typedef struct {
    JsonProgramReader *reader;
    ProgramBuilder *b;
    const json_t *json;
    Block *block;
    Map values;
} SerializedScope;

static void read_graph(JsonProgramReader *reader, const json_t *json, Block *block);

static void fail(JsonProgramReader *reader, const char *cause) {
    reader->damage = reader->damage ? reader->damage : cause;
}

static Str text_of(const json_t *value) {
    return json_is_string(value) ? str_from(json_string_value(value)) : STR("");
}

// size := {"as_int": 3} | {"as_expr": {"expr_str": sympy's "Integer(3)", or any other text}}
static int64_t read_size(const json_t *size) {
    const json_t *integer = json_at(size, "as_int");
    if (json_is_integer(integer))
        return json_integer_value(integer) < 0 ? SIZE_UNKNOWN : json_integer_value(integer);
    Str text = text_of(json_at(size, "as_expr.expr_str"));
    if (str_starts_with(text, STR("Integer(")) && str_ends_with(text, STR(")")))
        text = str_drop(str_take(text, text.size - 1), strlen("Integer("));
    return size_from_source(text);
}

static const Type *read_tensor_type(Arena *arena, const json_t *tensor) {
    DType dtype = dtype_from_serialized(json_integer_value(json_at(tensor, "dtype")));
    Type *type = new_tensor_type(arena, dtype, true);
    const json_t *sizes = json_at(tensor, "sizes");
    for (size_t i = 0; i < json_array_size(sizes); i++)
        vec_push(arena, &type->sizes, read_size(json_array_get(sizes, i)));
    return type;
}

static void define(SerializedScope *s, Value *value) {
    static const struct {
        const char *table;
        Type type;
    } scalars[] = {{"sym_int_values", {TYPE_INT}},
                   {"sym_bool_values", {TYPE_BOOL}},
                   {"sym_float_values", {TYPE_FLOAT}}};
    map_put(s->b->arena, &s->values, str_from(value->name), value);
    for (size_t i = 0; i < countof(scalars); i++)
        if (json_object_get(json_at(s->json, scalars[i].table), value->name))
            value->type = &scalars[i].type;
    const json_t *tensor = json_object_get(json_at(s->json, "tensor_values"), value->name);
    if (tensor)
        value->type = read_tensor_type(s->b->arena, tensor);
}

// Whatever wraps it, a value is {"name": ...} or {"as_name": ...}. NULL for anything else.
static const char *value_name(const json_t *json) {
    const json_t *name = json_at(json, "name") ? json_at(json, "name") : json_at(json, "as_name");
    if (name)
        return json_at(json, "graph") ? NULL : json_string_value(name);
    return json_variant(json).value ? value_name(json_variant(json).value) : NULL;
}

static Argument read_reference(SerializedScope *s, const char *name) {
    Value *value = map_get(&s->values, str_from(name));
    if (!value) {
        fail(s->reader, format(s->b->arena, "the value %s is used, but nothing makes it", name));
        return (Argument){.literal = &opaque_literal};
    }
    Argument argument = {0};
    vec_push(s->b->arena, &argument.values, value);
    return argument;
}

static const Literal *named_constant(ProgramBuilder *b, const char *name) {
    return name ? literal_string(b->arena, str_from(name)) : &opaque_literal;
}

// What JSON has no number for is a string.
static const Literal *read_float(ProgramBuilder *b, const json_t *json) {
    Str text = text_of(json);
    double infinity = str_starts_with(text, STR("-")) ? -INFINITY : INFINITY;
    return literal_float(b->arena, !text.size                     ? json_number_value(json)
                                   : str_equals(text, STR("NaN")) ? NAN
                                                                  : infinity);
}

// `tag` is that of the argument, or of the list that the constant is an item of.
static const Literal *read_constant(ProgramBuilder *b, const char *tag, const json_t *json) {
    if (equals(tag, "as_none"))
        return &none_literal;
    if (equals(tag, "as_scalar_type"))
        return named_constant(b, dtype_source(json_integer_value(json)));
    if (equals(tag, "as_layout"))
        return named_constant(b, layout_source(json_integer_value(json)));
    if (equals(tag, "as_memory_format"))
        return named_constant(b, memory_format_source(json_integer_value(json)));
    if (starts_with(tag, "as_float") || json_is_real(json))
        return read_float(b, json);
    if (json_is_integer(json) || json_is_boolean(json))
        return literal_int(b->arena, json_integer_value(json) + json_is_true(json));
    if (json_is_string(json))
        return literal_string(b->arena, text_of(json));
    if (!is_one_of(str_from(tag), "as_device as_complex as_string_to_argument"))
        pass_over(b, format(b->arena, "an argument of the kind \"%s\"", tag));
    return &opaque_literal;
}

// `node` takes any graphs among the arguments. It is NULL for a graph's results.
static Argument read_argument(SerializedScope *s, Node *node, const char *tag, const json_t *json) {
    if (json_is_array(json) && !equals(tag, "as_none")) {
        Argument list = empty_list(s->b);
        for (size_t i = 0; i < json_array_size(json); i++)
            add_item(s->b, &list, read_argument(s, node, tag, json_array_get(json, i)));
        return list;
    }
    if (node && equals(tag, "as_graph")) {
        read_graph(s->reader, json_at(json, "graph"), graph_add_block(s->b->graph, node));
        return (Argument){0};
    }
    Variant inner = json_variant(json);
    if (starts_with(inner.tag, "as_") && !equals(inner.tag, "as_name"))
        return read_argument(s, node, inner.tag, inner.value);
    if (value_name(json))
        return read_reference(s, value_name(json));
    return (Argument){.literal = read_constant(s->b, tag, json),
                      .is_complex = equals(tag, "as_complex")};
}

static void add_outputs(SerializedScope *s, Node *node, const json_t *json) {
    const char *name = value_name(json);
    if (name)
        define(s, graph_add_output(s->b->graph, node, str_copy(s->b->arena, str_from(name)),
                                   &unknown_type));
    else if (json_variant(json).value)
        add_outputs(s, node, json_variant(json).value);
    for (size_t i = 0; i < json_array_size(json); i++)
        add_outputs(s, node, json_array_get(json, i));
}

static Stack read_stack(JsonProgramReader *reader, Str text) {
    Stack *stack = map_get(&reader->stacks, text);
    if (!stack) {
        stack = arena_new(reader->b.arena, Stack);
        *stack = read_stack_trace(reader->b.arena, text);
        map_put(reader->b.arena, &reader->stacks, text, stack);
    }
    return *stack;
}

static void read_node(SerializedScope *s, const json_t *json) {
    Arena *arena = s->b->arena;
    Str target = text_of(json_at(json, "target"));
    const json_t *inputs = json_at(json, "inputs");
    if (!target.size || !json_is_array(inputs))
        fail(s->reader, "a node has no target, or no inputs");
    Node *node = add_operation(s->b, s->block, target);
    node->stack = read_stack(s->reader, text_of(json_at(json, "metadata.stack_trace")));
    node->scope = read_module_stack(arena, text_of(json_at(json, "metadata.nn_module_stack")));
    for (size_t i = 0; i < json_array_size(inputs); i++) {
        const json_t *input = json_array_get(inputs, i);
        Argument argument = read_argument(s, node, "", json_at(input, "arg"));
        if (text_of(json_at(input, "name")).size)
            argument.name = json_text(arena, json_at(input, "name"));
        add_argument(s->b, node, argument);
    }
    add_outputs(s, node, json_at(json, "outputs"));
    node->name = json_text(arena, json_at(json, "name"));
    if (!node->name && node->outputs.count)
        node->name = node->outputs.items[0]->name;
}

static void read_parameter(SerializedScope *s, const json_t *json) {
    const char *name = value_name(json);
    Value *value = graph_add_parameter(
        s->b->graph, s->block, str_copy(s->b->arena, str_from(name ? name : "")), &unknown_type);
    if (name)
        define(s, value);
    else
        value->literal = read_argument(s, NULL, "", json).literal;
}

static void read_graph(JsonProgramReader *reader, const json_t *json, Block *block) {
    SerializedScope scope = {reader, &reader->b, json, block};
    const json_t *inputs = json_at(json, "inputs");
    const json_t *nodes = json_at(json, "nodes");
    const json_t *outputs = json_at(json, "outputs");
    if (!json_is_array(inputs) || !json_is_array(nodes) || !json_is_array(outputs))
        fail(reader, "a graph lacks its inputs, nodes or outputs");
    for (size_t i = 0; i < json_array_size(inputs); i++)
        read_parameter(&scope, json_array_get(inputs, i));
    for (size_t i = 0; i < json_array_size(nodes) && !reader->damage; i++)
        read_node(&scope, json_array_get(nodes, i));
    add_results(&reader->b, block, read_argument(&scope, NULL, "", outputs));
}

// An assertion calls an axis by its symbol, "Symbol('s0', ...)", and a guard by its input.
static void note_dynamic_axes(ProgramBuilder *b, const char *input, const json_t *sizes) {
    for (size_t i = 0; i < json_array_size(sizes); i++) {
        Str text = text_of(json_at(json_array_get(sizes, i), "as_expr.expr_str"));
        if (!str_equals(str_split(&text, '\''), STR("Symbol(")))
            continue;
        DynamicAxis axis = {str_copy(b->arena, str_split(&text, '\'')), .input = input,
                            .index = (int64_t)i};
        vec_push(b->arena, &b->program->axes, axis);
        axis.symbol = format(b->arena, "L['%s'].size()[%zu]", input, i);
        vec_push(b->arena, &b->program->axes, axis);
    }
}

static void read_assumptions(ProgramBuilder *b, const json_t *program) {
    const json_t *tensors = json_at(program, "graph_module.graph.tensor_values");
    Values inputs = b->graph->body->parameters;
    for (uint32_t i = 0; i < inputs.count; i++) {
        const char *name = inputs.items[i]->name;
        note_dynamic_axes(b, name, json_at(json_object_get(tensors, name), "sizes"));
    }
    const json_t *guards = json_at(program, "guards_code");
    for (size_t i = 0; i < json_array_size(guards); i++)
        vec_push(b->arena, &b->program->guards,
                 str_copy(b->arena, text_of(json_array_get(guards, i))));
}

// Before 2.5 a program did not name its release.
static void read_versions(ProgramBuilder *b, const json_t *program) {
    long long major = json_integer_value(json_at(program, "schema_version.major"));
    long long minor = json_integer_value(json_at(program, "schema_version.minor"));
    if (major > NEWEST_SCHEMA_MAJOR ||
        (major == NEWEST_SCHEMA_MAJOR && minor > NEWEST_SCHEMA_MINOR))
        b->program->newer_schema = format(b->arena, "%lld.%lld", major, minor);
    b->graph->setup.release = release_parse(text_of(json_at(program, "torch_version")));
    if (!b->graph->setup.release && !b->program->newer_schema)
        b->graph->newest_release = RELEASE(2, 4);
}

void program_read_json(Arena *arena, const json_t *program, Input *input) {
    JsonProgramReader reader = {start_program(arena)};
    ProgramBuilder *b = &reader.b;
    read_versions(b, program);
    read_graph(&reader, json_at(program, "graph_module.graph"), b->graph->body);
    if (reader.damage) {
        const char *newer = b->program->newer_schema;
        input->kind = INPUT_DAMAGED_PROGRAM;
        input->damage.cause =
            newer ? format(arena, "its schema, %s, is newer than exportlint knows, and %s", newer,
                           reader.damage)
                  : reader.damage;
        return;
    }
    read_serialized_signature(b, program);
    read_assumptions(b, program);
    finish_program(b);
    vec_push(arena, &input->graphs, b->graph);
}
