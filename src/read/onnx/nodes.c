// Nodes and their attributes.
#include "read/onnx/onnx.h"

// What the nodes of one operator share. Most have no attributes, and share all of it.
typedef struct {
    OnnxOperator op;
    OnnxNode bare;
    const char *qualified;
} Shared;

static const Shared *share_operator(ModelReader *reader, const Onnx__Node *proto) {
    const char *type = proto->op_type ? proto->op_type : "";
    const char *domain = proto->domain ? proto->domain : "";
    const char *overload = proto->overload ? proto->overload : "";
    bool is_plain = !*domain && !*overload && !strchr(type, '\n');
    Str key =
        str_from(is_plain ? type : format(reader->scratch, "%s\n%s\n%s", domain, type, overload));
    Shared *shared = map_get(&reader->operators, key);
    if (shared)
        return shared;
    shared = arena_new(reader->arena, Shared);
    shared->op = (OnnxOperator){reader->model->operators.count, keep_domain(reader, domain),
                                keep_text(reader, type), keep_callee(reader, type, overload),
                                reader->function};
    shared->bare.op = &shared->op;
    shared->qualified =
        format(reader->arena, "%s::%s", *shared->op.domain ? shared->op.domain : "onnx", type);
    vec_push(reader->arena, &reader->model->operators, &shared->op);
    map_put(reader->scratch, &reader->operators, is_plain ? str_from(shared->op.type) : key,
            shared);
    return shared;
}

static void read_scalars(ModelReader *reader, const Onnx__Attribute *proto, OnnxAttribute *into) {
    Arena *arena = reader->arena;
    if (into->kind == HOLDS_INT || into->kind == HOLDS_INTS) {
        int64_t *integers = arena_array(arena, int64_t, into->count);
        for (uint32_t i = 0; i < into->count; i++)
            integers[i] = into->kind == HOLDS_INT ? proto->i : proto->ints[i];
        into->integers = integers;
    } else if (into->kind == HOLDS_FLOAT || into->kind == HOLDS_FLOATS) {
        double *reals = arena_array(arena, double, into->count);
        for (uint32_t i = 0; i < into->count; i++)
            reals[i] = into->kind == HOLDS_FLOAT ? proto->f : proto->floats[i];
        into->reals = reals;
    } else if (into->kind == HOLDS_STRING || into->kind == HOLDS_STRINGS) {
        Str *strings = arena_array(arena, Str, into->count);
        for (uint32_t i = 0; i < into->count; i++)
            strings[i] = wire_bytes(&reader->wire,
                                    into->kind == HOLDS_STRING ? proto->s : proto->strings[i]);
        into->strings = strings;
    }
}

static void read_tensors(ModelReader *reader, const Onnx__Attribute *proto, const char *owner,
                         OnnxTensors *into) {
    Arena *arena = reader->arena;
    if (proto->t)
        vec_push(arena, into, read_onnx_tensor(reader, proto->t, owner));
    for (size_t i = 0; i < proto->n_tensors; i++)
        vec_push(arena, into, read_onnx_tensor(reader, proto->tensors[i], owner));
    if (proto->sparse_tensor)
        vec_push(arena, into, read_onnx_sparse_tensor(reader, proto->sparse_tensor, owner));
    for (size_t i = 0; i < proto->n_sparse_tensors; i++)
        vec_push(arena, into, read_onnx_sparse_tensor(reader, proto->sparse_tensors[i], owner));
}

OnnxAttribute read_onnx_attribute(ModelReader *reader, const Onnx__Attribute *proto,
                                  const char *owner) {
    const size_t counts[] = {
        [HOLDS_FLOAT] = proto->has_f != 0,
        [HOLDS_INT] = proto->has_i != 0,
        [HOLDS_STRING] = proto->s != NULL,
        [HOLDS_TENSOR] = proto->t != NULL,
        [HOLDS_GRAPH] = proto->n_g != 0,
        [HOLDS_FLOATS] = proto->n_floats,
        [HOLDS_INTS] = proto->n_ints,
        [HOLDS_STRINGS] = proto->n_strings,
        [HOLDS_TENSORS] = proto->n_tensors,
        [HOLDS_GRAPHS] = proto->n_graphs,
        [HOLDS_SPARSE_TENSOR] = proto->sparse_tensor != NULL,
        [HOLDS_SPARSE_TENSORS] = proto->n_sparse_tensors,
        [HOLDS_TYPE_PROTO] = proto->tp != NULL,
        [HOLDS_TYPE_PROTOS] = proto->n_type_protos,
    };
    OnnxAttribute attribute = {.name = keep_text(reader, proto->name)};
    if (proto->ref_attr_name && *proto->ref_attr_name)
        attribute.reference = keep_text(reader, proto->ref_attr_name);
    if (proto->type > 0 && (size_t)proto->type < countof(counts))
        attribute.kind = (AttributeKind)proto->type;
    for (size_t kind = 0; kind < countof(counts); kind++)
        attribute.held |= (uint32_t)(counts[kind] != 0) << kind;
    // A writer may leave out a scalar that is zero.
    bool is_scalar = attribute.kind >= HOLDS_FLOAT && attribute.kind <= HOLDS_STRING;
    attribute.count = is_scalar ? 1 : (uint32_t)counts[attribute.kind];
    read_scalars(reader, proto, &attribute);
    read_tensors(reader, proto, owner, &attribute.tensors);
    if (proto->tp)
        attribute.type = read_onnx_declaration(reader, "", proto->tp).type;
    return attribute;
}

static const Block *read_subgraph(ModelReader *reader, const NameScope *scope, Node *node,
                                  Onnx__Span *const *parts, size_t count) {
    Block *block = graph_add_block(reader->graph, node);
    read_onnx_graph(reader, parts, count, block, scope);
    return block;
}

static void read_attributes(ModelReader *reader, const NameScope *scope, Node *node,
                            const Onnx__Node *proto) {
    OnnxNode *onnx = arena_new(reader->arena, OnnxNode);
    onnx->op = node->onnx->op;
    node->onnx = onnx;
    const char *owner = proto->n_output ? keep_text(reader, proto->output[0]) : node->op;
    vec_allot(reader->arena, &onnx->attributes, proto->n_attribute);
    for (size_t i = 0; i < proto->n_attribute; i++) {
        const Onnx__Attribute *source = proto->attribute[i];
        OnnxAttribute attribute = read_onnx_attribute(reader, source, owner);
        if (source->n_g)
            attribute.block = read_subgraph(reader, scope, node, source->g, source->n_g);
        for (size_t j = 0; j < source->n_graphs; j++)
            read_subgraph(reader, scope, node, source->graphs + j, 1);
        vec_push(reader->arena, &onnx->attributes, attribute);
    }
}

void read_onnx_node(ModelReader *reader, NameScope *scope, const Onnx__Node *proto) {
    const Shared *shared = share_operator(reader, proto);
    Node *node = graph_add_node(reader->graph, scope->block, shared->qualified);
    node->onnx = &shared->bare;
    node->name = proto->name && *proto->name ? keep_text(reader, proto->name) : NULL;
    node->stack = read_onnx_stack(reader, proto);
    node->scope = read_onnx_scope(reader, proto);
    vec_allot(reader->arena, &node->inputs, proto->n_input);
    for (size_t i = 0; i < proto->n_input; i++)
        vec_push(reader->arena, &node->inputs,
                 *proto->input[i] ? resolve_onnx_name(reader, scope, proto->input[i]) : NULL);
    if (proto->n_attribute)
        read_attributes(reader, scope, node, proto);
    vec_allot(reader->arena, &node->outputs, proto->n_output);
    for (size_t i = 0; i < proto->n_output; i++)
        define_onnx_output(reader, scope, node, proto->output[i]);
}
