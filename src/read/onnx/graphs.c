// Graphs and functions, and the names that are in scope in them.
#include "read/onnx/onnx.h"

enum { NODE_OUTPUT_FIELD = 2 };

static Value *visible_value(const NameScope *scope, Str name) {
    for (; scope; scope = scope->outer) {
        Value *value = map_get(&scope->values, name);
        if (value)
            return value;
    }
    return NULL;
}

Value *resolve_onnx_name(ModelReader *reader, const NameScope *scope, const char *name) {
    Value *value = visible_value(scope, str_from(name));
    if (!value) {
        value = arena_new(reader->arena, Value);
        *value = (Value){.id = reader->graph->value_count++,
                         .name = keep_text(reader, name),
                         .type = &unknown_type};
    }
    return value;
}

static void annotate(ModelReader *reader, Value *value, OnnxValue facts) {
    OnnxValue *kept = arena_new(reader->arena, OnnxValue);
    *kept = facts;
    value->onnx = kept;
}

static void define(ModelReader *reader, NameScope *scope, Value *value, OnnxValue facts) {
    if (facts.initializer || facts.earlier)
        annotate(reader, value, facts);
    if (*value->name)
        map_put(reader->scratch, &scope->values, str_from(value->name), value);
}

static const Type *declared_type(const NameScope *scope, Str name, const Type *otherwise) {
    const Type *type = map_get(&scope->declared_types, name);
    return type ? type : otherwise;
}

void define_onnx_output(ModelReader *reader, NameScope *scope, Node *node, const char *name) {
    Str key = str_from(name);
    Value *value = graph_add_output(reader->graph, node, keep_text(reader, name),
                                    declared_type(scope, key, &unknown_type));
    define(reader, scope, value, (OnnxValue){.earlier = visible_value(scope, key)});
}

// Unlike a node's output, an input or an initializer may hide a value of an enclosing graph.
static void define_input(ModelReader *reader, NameScope *scope, Declaration input) {
    Value *value = graph_add_parameter(reader->graph, scope->block, input.name, input.type);
    define(reader, scope, value,
           (OnnxValue){.earlier = map_get(&scope->values, str_from(input.name))});
}

static void define_initializer(ModelReader *reader, NameScope *scope, const OnnxTensor *tensor) {
    Value *earlier = map_get(&scope->values, str_from(tensor->name));
    if (earlier && !earlier->onnx) { // The default of an input.
        annotate(reader, earlier, (OnnxValue){tensor});
        return;
    }
    const Type *type = declared_type(scope, str_from(tensor->name), tensor->type);
    define(reader, scope, graph_add_parameter(reader->graph, scope->block, tensor->name, type),
           (OnnxValue){tensor, earlier});
}

static Declarations read_declarations(ModelReader *reader, const Container *graph,
                                      const char *field) {
    Declarations declarations = {0};
    Cursor cursor = wire_list(graph, field);
    vec_allot(reader->arena, &declarations, cursor.count);
    for (const Onnx__ValueInfo *proto = NULL; (proto = wire_next(&cursor));)
        vec_push(reader->arena, &declarations,
                 read_onnx_declaration(reader, proto->name, proto->type));
    return declarations;
}

static void note_types(ModelReader *reader, NameScope *scope, Declarations declarations) {
    Map *types = &scope->declared_types;
    if (declarations.count)
        map_reserve(reader->scratch, types, types->count + declarations.count);
    for (uint32_t i = 0; i < declarations.count; i++) {
        Declaration declaration = declarations.items[i];
        if (declaration.type->kind != TYPE_UNKNOWN && *declaration.name)
            map_put(reader->scratch, types, str_from(declaration.name), (void *)declaration.type);
    }
}

static void read_initializers(ModelReader *reader, NameScope *scope, const Container *graph) {
    Cursor dense = wire_list(graph, "initializer");
    for (const Onnx__Tensor *proto = NULL; (proto = wire_next(&dense));)
        define_initializer(reader, scope, read_onnx_tensor(reader, proto, NULL));
    Cursor sparse = wire_list(graph, "sparse_initializer");
    for (const Onnx__SparseTensor *proto = NULL; (proto = wire_next(&sparse));)
        define_initializer(reader, scope, read_onnx_sparse_tensor(reader, proto, NULL));
}

static NameScope begin_block(ModelReader *reader, Block *block, const OnnxBlock *onnx,
                             const NameScope *outer) {
    NameScope scope = {.block = block, .outer = outer};
    block->onnx = onnx;
    vec_push(reader->arena, &reader->model->blocks, block);
    for (uint32_t i = 0; i < onnx->inputs.count; i++)
        define_input(reader, &scope, onnx->inputs.items[i]);
    note_types(reader, &scope, onnx->value_infos);
    note_types(reader, &scope, onnx->outputs);
    return scope;
}

static void finish_block(ModelReader *reader, NameScope *scope, const Container *container) {
    Block *block = scope->block;
    Cursor nodes = wire_list(container, "node");
    vec_allot(reader->arena, &block->nodes, nodes.count);
    if (!reader->graph->nodes.count)
        vec_allot(reader->arena, &reader->graph->nodes, nodes.count);
    map_reserve(reader->scratch, &scope->values, scope->values.count + nodes.count);
    for (const Onnx__Node *proto = NULL; (proto = wire_next(&nodes));) {
        map_prefetch(&scope->values, wire_peek(&nodes, NODE_OUTPUT_FIELD));
        read_onnx_node(reader, scope, proto);
    }
    Declarations hints = block->onnx->value_infos;
    for (uint32_t i = 0; i < hints.count; i++) {
        const Value *value = map_get(&scope->values, str_from(hints.items[i].name));
        hints.items[i].is_used = value && value->type == hints.items[i].type;
    }
    Declarations outputs = block->onnx->outputs;
    for (uint32_t i = 0; i < outputs.count; i++)
        vec_push(reader->arena, &block->results,
                 resolve_onnx_name(reader, scope, outputs.items[i].name));
}

void read_onnx_graph(ModelReader *reader, Onnx__Span *const *parts, size_t count, Block *block,
                     const NameScope *outer) {
    Container graph = wire_open(&reader->wire, parts, count, &onnx__graph__descriptor);
    if (!graph.fields)
        return;
    OnnxBlock *onnx = arena_new(reader->arena, OnnxBlock);
    onnx->name = keep_text(reader, ((const Onnx__Graph *)graph.fields)->name);
    onnx->function = reader->function;
    onnx->inputs = read_declarations(reader, &graph, "input");
    onnx->outputs = read_declarations(reader, &graph, "output");
    onnx->value_infos = read_declarations(reader, &graph, "value_info");
    NameScope scope = begin_block(reader, block, onnx, outer);
    read_initializers(reader, &scope, &graph);
    finish_block(reader, &scope, &graph);
}

OpsetImports read_onnx_imports(ModelReader *reader, const Container *container) {
    OpsetImports imports = {0};
    Cursor cursor = wire_list(container, "opset_import");
    for (const Onnx__OperatorSet *proto = NULL; (proto = wire_next(&cursor));)
        vec_push(reader->arena, &imports,
                 ((OpsetImport){keep_domain(reader, proto->domain), proto->version}));
    return imports;
}

static Declarations untyped(ModelReader *reader, char *const *names, size_t count) {
    Declarations declarations = {0};
    for (size_t i = 0; i < count; i++)
        vec_push(reader->arena, &declarations, read_onnx_declaration(reader, names[i], NULL));
    return declarations;
}

static OnnxFunction *read_function_head(ModelReader *reader, const Container *container) {
    const Onnx__Function *proto = container->fields;
    OnnxFunction *function = arena_new(reader->arena, OnnxFunction);
    *function = (OnnxFunction){.id = reader->model->functions.count,
                               .name = keep_callee(reader, proto->name, proto->overload),
                               .domain = proto->domain ? keep_domain(reader, proto->domain) : NULL,
                               .body = arena_new(reader->arena, Block)};
    function->imports = read_onnx_imports(reader, container);
    for (size_t i = 0; i < proto->n_attribute; i++)
        vec_push(reader->arena, &function->attributes, keep_text(reader, proto->attribute[i]));
    Cursor defaults = wire_list(container, "attribute_proto");
    for (const Onnx__Attribute *source = NULL; (source = wire_next(&defaults));)
        vec_push(reader->arena, &function->defaults,
                 read_onnx_attribute(reader, source, function->name));
    return function;
}

void read_onnx_function(ModelReader *reader, Onnx__Span *const *part) {
    Container container = wire_open(&reader->wire, part, 1, &onnx__function__descriptor);
    const Onnx__Function *proto = container.fields;
    if (!proto)
        return;
    reader->function = read_function_head(reader, &container);
    reader->operators = (Map){0};
    vec_push(reader->arena, &reader->model->functions, reader->function);
    OnnxBlock *onnx = arena_new(reader->arena, OnnxBlock);
    *onnx = (OnnxBlock){.name = reader->function->name, .function = reader->function};
    onnx->inputs = untyped(reader, proto->input, proto->n_input);
    onnx->outputs = untyped(reader, proto->output, proto->n_output);
    NameScope scope = begin_block(reader, reader->function->body, onnx, NULL);
    finish_block(reader, &scope, &container);
}
