#include "read/archive/archive.h"
#include "rules/rules.h"

// From 2.0 on, a traced module keeps the inputs that it was traced with.
static const Pickled *sample_inputs(ArchiveReader *reader) {
    const char *member = "traced_inputs.pkl";
    return zip_find(reader->zip, member)
               ? pickled_entry(pickle_read(reader, member), STR("forward"))
               : NULL;
}

static Values add_inputs(Lowering *l, const SavedObject *module, const PyNode *forward) {
    const Pickled *samples = sample_inputs(l->reader);
    Block *body = l->graph->body;
    py_each(parameter, forward->function.parameters) {
        const Type *type = type_of_annotation(l->reader, parameter->parameter.annotation);
        uint32_t index = body->parameters.count;
        const Type *sample = tensor_type_of(l->reader, pickled_item(samples, index - 1ULL));
        if (sample && type->kind == TYPE_TENSOR)
            type = sample;
        emit_parameter(l, body, index ? type : &module->type)->name =
            reader_keep(l->reader, parameter->parameter.name);
    }
    return body->parameters;
}

// A module with no forward method gives a graph with no result.
static Graph *lower_module(ArchiveReader *reader, Pickled *root) {
    Graph *graph = graph_new(reader->arena, DIALECT_TORCHSCRIPT);
    graph->newest_release = release_with_name(STR("torch.jit.save"));
    graph->is_archived = true;
    graph->setup.exporter = EXPORTER_TORCHSCRIPT;
    Lowering l = {reader, reader->arena, graph, graph->body};
    l.constants = pickle_read(reader, "constants.pkl");
    add_weights(reader, &graph->weights, root, "data", "");
    add_weights(reader, &graph->weights, l.constants, "constants", "a constant");
    const SavedObject *module = instance_of(reader, root, NULL, STR(""));
    if (!module->class) {
        reader_fail(reader, format(reader->arena, "it lacks the code of %s", module->type.name));
        return graph;
    }
    const PyNode *forward = map_get(&module->class->methods, STR("forward"));
    l.call = (MethodFrame){module->class->file, .module = module->scope};
    if (forward) {
        Value *result = inline_function(&l, l.call, forward, add_inputs(&l, module, forward));
        vec_push(reader->arena, &graph->body->results, result);
    }
    return graph;
}

static bool has_code(const Zip *zip) {
    for (uint32_t i = 0; i < zip->members.count; i++)
        if (starts_with(zip->members.items[i].name, "code/"))
            return true;
    return zip_find(zip, "constants.pkl");
}

// torch.jit.save writes the data first, so one that raised leaves only that.
static InputKind name_checkpoint(const Pickled *root) {
    if (!pickled_is(root, PICKLED_CALL))
        return INPUT_CHECKPOINT;
    if (str_starts_with(root->text, STR("__torch__.")))
        return INPUT_UNFINISHED_ARCHIVE;
    return pickled_entry(root->state, STR("_modules")) ? INPUT_PICKLED_MODULE : INPUT_CHECKPOINT;
}

void archive_read(Arena *arena, Zip *zip, Input *input) {
    if (!zip_find(zip, "data.pkl"))
        return;
    ArchiveReader reader = {arena, zip};
    Pickled *root = pickle_read(&reader, "data.pkl");
    if (!has_code(zip)) {
        input->kind = name_checkpoint(root);
        if (input->kind == INPUT_UNFINISHED_ARCHIVE)
            input->saved_class = str_copy(arena, pickled_text(root));
        return;
    }
    if (!pickled_is(root, PICKLED_CALL))
        reader_fail(&reader, "its data.pkl holds no module");
    Graph *graph = root && !reader.problem ? lower_module(&reader, root) : NULL;
    *input = (Input){reader.problem ? INPUT_DAMAGED_ARCHIVE : INPUT_UNDERSTOOD,
                     .damage.cause = reader.problem};
    if (!reader.problem)
        vec_push(arena, &input->graphs, graph);
}
