#include "read/onnx/onnx.h"

bool onnx_has_usual_start(Str bytes) {
    return bytes.size >= 2 && bytes.data[0] == '\x08' && bytes.data[1] > 0 && bytes.data[1] < ' ';
}

static void read_model(ModelReader *reader) {
    Wire *wire = &reader->wire;
    Onnx__Span whole = {.size = wire->file.size};
    Onnx__Span *const parts[] = {&whole};
    Container container = wire_open(wire, parts, 1, &onnx__model__descriptor);
    const Onnx__Model *proto = container.fields;
    if (!proto)
        return;
    if (!proto->n_graph) {
        wire->damage = (Damage){.cause = "a graph should follow", .offset = wire->file.size};
        wire->is_truncated = true;
        return;
    }
    OnnxModel *model = reader->model;
    model->ir_version = proto->ir_version;
    model->imports = read_onnx_imports(reader, &container);
    Cursor metadata = wire_list(&container, "metadata_props");
    for (const Onnx__Entry *entry = NULL; (entry = wire_next(&metadata));)
        vec_push(reader->arena, &model->metadata_keys, keep_text(reader, entry->key));
    read_onnx_graph(reader, proto->graph, proto->n_graph, reader->graph->body, NULL);
    for (size_t i = 0; i < proto->n_function; i++)
        read_onnx_function(reader, proto->function + i);
    model->not_utf8 = wire->not_utf8;
}

static Input refusal(Arena *arena, const Wire *wire) {
    Input input = {.kind = wire->is_truncated ? INPUT_TRUNCATED_ONNX : INPUT_DAMAGED_ONNX,
                   .damage = wire->damage};
    input.damage.cause = str_copy(arena, str_from(wire->damage.cause));
    if (!onnx_has_usual_start(wire->file))
        input.kind = INPUT_OTHER_BINARY;
    return input;
}

Input onnx_read(Arena *arena, Str bytes) {
    Arena scratch = {0};
    ModelReader reader = {arena, &scratch, .wire = {.arena = &scratch, .file = bytes},
                          .graph = graph_new(arena, DIALECT_ONNX),
                          .model = arena_new(arena, OnnxModel)};
    reader.graph->file_bytes = bytes.size;
    reader.graph->onnx = reader.model;
    read_model(&reader);
    Input input = {.kind = INPUT_UNDERSTOOD};
    if (reader.wire.damage.cause)
        input = refusal(arena, &reader.wire);
    else
        vec_push(arena, &input.graphs, reader.graph);
    arena_free(&scratch);
    return input;
}
