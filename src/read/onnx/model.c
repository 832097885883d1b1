#include "read/onnx/model.h"

#include "base/map.h"
#include "onnx.pb-c.h"
#include "read/onnx/wire.h"

typedef struct Scope Scope;
struct Scope {
    Graph *graph;
    Block *block;
    Map values;
    const Scope *outer;
};

static void read_graph(Graph *graph, const Onnx__Graph *proto, Block *block, const Scope *outer);

static const char *or_empty(const char *text) { return text ? text : ""; }

static void declare(Scope *scope, Value *value) {
    map_put(scope->graph->arena, &scope->values, str_from(value->name), value);
}

static void add_parameter(Scope *scope, const char *name, const Type *type) {
    declare(scope, graph_add_parameter(scope->graph, scope->block, or_empty(name), type));
}

// An omitted optional input, or a name with no definition above it, is a value that nothing makes.
static Value *look_up(const Scope *scope, const char *name) {
    for (const Scope *visible = scope; visible; visible = visible->outer) {
        Value *value = map_get(&visible->values, str_from(name));
        if (value)
            return value;
    }
    Block nowhere = {0};
    Value *undefined = graph_add_parameter(scope->graph, &nowhere, name, &unknown_type);
    undefined->block = NULL;
    return undefined;
}

static const Type *read_declared_type(Arena *arena, const Onnx__Type *proto) {
    if (!proto || !proto->tensor_type)
        return &unknown_type;
    const Onnx__Shape *shape = proto->tensor_type->shape;
    Type *type = arena_new(arena, Type);
    *type = (Type){.kind = TYPE_TENSOR,
                   .dtype = dtype_from_onnx(proto->tensor_type->elem_type),
                   .has_rank = shape != NULL};
    for (size_t i = 0; shape && i < shape->n_dim; i++)
        vec_push(arena, &type->sizes,
                 shape->dim[i]->has_dim_value ? shape->dim[i]->dim_value : SIZE_UNKNOWN);
    return type;
}

static const Type *read_tensor_type(Arena *arena, const Onnx__Tensor *tensor) {
    Type *type = arena_new(arena, Type);
    *type =
        (Type){.kind = TYPE_TENSOR, .dtype = dtype_from_onnx(tensor->data_type), .has_rank = true};
    for (size_t i = 0; i < tensor->n_dims; i++)
        vec_push(arena, &type->sizes, tensor->dims[i]);
    return type;
}

static void add_weight(Graph *graph, const char *name, const Onnx__Tensor *tensor) {
    if (tensor && tensor->payload_bytes)
        vec_push(graph->arena, &graph->weights, ((Weight){or_empty(name), tensor->payload_bytes}));
}

static const Literal *read_literal(Arena *arena, const Onnx__Attribute *proto) {
    if (proto->has_i)
        return literal_int(arena, proto->i);
    if (proto->has_f)
        return literal_float(arena, proto->f);
    if (!proto->s && !proto->n_ints)
        return &opaque_literal;
    Literal *literal = arena_new(arena, Literal);
    *literal = (Literal){.kind = proto->s ? LITERAL_STRING : LITERAL_SEQUENCE, .string = proto->s};
    for (size_t i = 0; i < proto->n_ints; i++)
        vec_push(arena, &literal->items, literal_int(arena, proto->ints[i]));
    return literal;
}

static void read_attribute(Scope *scope, Node *node, const Onnx__Attribute *proto,
                           const char *output) {
    Graph *graph = scope->graph;
    Attribute attribute = {or_empty(proto->name), read_literal(graph->arena, proto)};
    vec_push(graph->arena, &node->attributes, attribute);
    add_weight(graph, output, proto->t);
    for (size_t i = 0; i < proto->n_tensors; i++)
        add_weight(graph, output, proto->tensors[i]);
    if (proto->g)
        read_graph(graph, proto->g, graph_add_block(graph, node), scope);
    for (size_t i = 0; i < proto->n_graphs; i++)
        read_graph(graph, proto->graphs[i], graph_add_block(graph, node), scope);
}

static void read_node(Scope *scope, const Onnx__Node *proto) {
    Graph *graph = scope->graph;
    const char *domain = or_empty(proto->domain);
    const char *op =
        format(graph->arena, "%s::%s", !*domain || equals(domain, "ai.onnx") ? "onnx" : domain,
               or_empty(proto->op_type));
    Node *node = graph_add_node(graph, scope->block, op);
    node->name = proto->name;
    for (size_t i = 0; i < proto->n_input; i++)
        vec_push(graph->arena, &node->inputs, look_up(scope, proto->input[i]));
    for (size_t i = 0; i < proto->n_attribute; i++)
        read_attribute(scope, node, proto->attribute[i], proto->n_output ? proto->output[0] : op);
    for (size_t i = 0; i < proto->n_output; i++)
        declare(scope, graph_add_output(graph, node, proto->output[i], &unknown_type));
}

// Initializers become parameters after the inputs, as weights are in a TorchScript graph.
static void read_initializer(Scope *scope, const Onnx__Tensor *tensor, const Type *type) {
    add_weight(scope->graph, tensor->name, tensor);
    if (!map_get(&scope->values, str_from(or_empty(tensor->name))))
        add_parameter(scope, tensor->name, type);
}

static void read_graph(Graph *graph, const Onnx__Graph *proto, Block *block, const Scope *outer) {
    Arena *arena = graph->arena;
    Scope scope = {.graph = graph, .block = block, .outer = outer};
    for (size_t i = 0; i < proto->n_input; i++)
        add_parameter(&scope, proto->input[i]->name,
                      read_declared_type(arena, proto->input[i]->type));
    for (size_t i = 0; i < proto->n_initializer; i++)
        read_initializer(&scope, proto->initializer[i],
                         read_tensor_type(arena, proto->initializer[i]));
    for (size_t i = 0; i < proto->n_sparse_initializer; i++)
        if (proto->sparse_initializer[i]->values)
            read_initializer(&scope, proto->sparse_initializer[i]->values, &unknown_type);
    for (size_t i = 0; i < proto->n_node; i++)
        read_node(&scope, proto->node[i]);
    for (size_t i = 0; i < proto->n_output; i++)
        vec_push(arena, &block->results, look_up(&scope, or_empty(proto->output[i]->name)));
}

static void *allocate(void *arena, size_t size) { return arena_alloc(arena, size, 1); }

static void free_nothing(void *arena, void *memory) {
    (void)arena;
    (void)memory;
}

bool onnx_has_usual_start(Str bytes) {
    return bytes.size >= 2 && bytes.data[0] == '\x08' && bytes.data[1] > 0 && bytes.data[1] < ' ';
}

static Input refuse(Str bytes, InputKind kind, Damage damage) {
    return (Input){.kind = onnx_has_usual_start(bytes) ? kind : INPUT_OTHER_BINARY,
                   .damage = damage};
}

Input onnx_read(Arena *arena, Str bytes) {
    Outline outline = onnx_outline(arena, bytes);
    if (outline.damage.cause)
        return refuse(bytes, outline.is_truncated ? INPUT_TRUNCATED_ONNX : INPUT_DAMAGED_ONNX,
                      outline.damage);
    ProtobufCAllocator allocator = {allocate, free_nothing, arena};
    const Onnx__Model *model =
        onnx__model__unpack(&allocator, outline.model.size, (const uint8_t *)outline.model.data);
    if (!model)
        return refuse(bytes, INPUT_DAMAGED_ONNX, (Damage){.cause = "a number in it is malformed"});
    if (!model->graph)
        return refuse(bytes, INPUT_TRUNCATED_ONNX,
                      (Damage){.cause = "a graph should follow", .offset = bytes.size});
    Graph *graph = graph_new(arena, DIALECT_ONNX);
    graph->file_bytes = bytes.size;
    read_graph(graph, model->graph, graph->body, NULL);
    Input input = {.kind = INPUT_UNDERSTOOD};
    vec_push(arena, &input.graphs, graph);
    return input;
}
