#include "check/run/run.h"

static void check_opset(RunExport *run, const ExportedModel *model) {
    const CallArgument *asked = given_option(&run->call, "opset_version");
    if (asked && asked->value->has_integer && model->opset && model->opset != asked->value->integer)
        add_at_call(run, MSG_UNSUPPORTED_OPSET_NOT_CONVERTED,
                    (Facts){.opset = format(run->arena, "%lld", (long long)asked->value->integer),
                            .value = format(run->arena, "%d", model->opset)});
}

static void check_collisions(RunExport *run, ExportedValues values, const char *option_name) {
    Strings names = {0};
    given_names(&run->call, option_name, &names);
    for (uint32_t i = 0; i < values.count && i < names.count; i++)
        if (values.items[i].definitions > 1)
            add_at_call(run, MSG_NAME_MISMATCH_COLLIDES,
                        (Facts){.name = values.items[i].name, .option = option_name});
}

// The TorchScript exporter drops inputs, and adds some.
static void check_flat_inputs(RunExport *run) {
    Strings names = run->export->flat_inputs;
    const Leaves *leaves = &run->call.inputs;
    Strings given = {0};
    given_names(&run->call, "input_names", &given);
    bool is_known = leaves->is_known && leaves->ports.count == names.count;
    for (uint32_t i = 0; i < names.count; i++) {
        Facts nth = {.count = format(run->arena, "%u", i + 1)};
        Leaf leaf =
            is_known ? leaves->ports.items[i] : (Leaf){phrase(run->arena, PHRASE_NTH_INPUT, nth)};
        bool is_named = i < given.count;
        bool is_sample = !leaf.is_default && object_is(leaf.value, OBJECT_TENSOR);
        if (names.items[i] && leaf.is_default && !is_named)
            add_at_call(run, MSG_UNUSED_INPUT_FROM_DEFAULT,
                        (Facts){.name = leaf.parameter, .value = names.items[i]});
        else if (!names.items[i] && (is_named || is_sample))
            add_at_call(run, MSG_UNUSED_INPUT_DROPPED,
                        (Facts){.name = is_named ? given.items[i] : leaf.name});
    }
}

static bool names_leaf(Arena *arena, const char *source, Leaf leaf) {
    return strstr(source, format(arena, "['%s']", leaf.key ? leaf.key : leaf.parameter));
}

static Stack where_fixed(const RunExport *run, Leaf leaf, int64_t axis) {
    const Attempt *attempt = &run->export->attempts.items[0];
    for (uint32_t i = 0; i < attempt->fixed_sizes.count; i++) {
        const FixedSize *fixed = &attempt->fixed_sizes.items[i];
        if (fixed->axis == axis && names_leaf(run->arena, fixed->input, leaf) &&
            user_frame(run->verdict->project, fixed->stack))
            return fixed->stack;
    }
    return run->export->stack;
}

static void check_axis(RunExport *run, Leaf leaf, ExportedValue input, int64_t axis) {
    int64_t index = axis < 0 ? axis + input.sizes.count : axis;
    if (index < 0 || index >= input.sizes.count || input.sizes.items[index] == SIZE_UNKNOWN)
        return;
    int64_t size = input.sizes.items[index];
    Facts facts = {.name = input.name,
                   .axis = format(run->arena, "%lld", (long long)axis),
                   .size = format(run->arena, "%lld", (long long)size)};
    if (size > 1)
        add_at_call(run, MSG_FIXED_AXIS_CAME_OUT_FIXED, facts)->stack =
            where_fixed(run, leaf, index);
    else
        add_at_call(run, MSG_FIXED_AXIS_CAME_OUT_ONE, facts);
}

// The dynamo exporter keeps every tensor input, so those that are known line up.
static void check_axes(RunExport *run, const ExportedModel *model) {
    const CallCheck *call = &run->call;
    if (call->route != ROUTE_DYNAMO || !model->inputs.count ||
        call->inputs.ports.count != model->inputs.count)
        return;
    Map places = {0};
    for (uint32_t i = 0; i < call->inputs.ports.count; i++) {
        Leaf *leaf = &call->inputs.ports.items[i];
        map_put(run->arena, &places, (Str){(const char *)&leaf->value, sizeof(void *)}, leaf);
    }
    for (uint32_t i = 0; i < call->dynamic_axes.count; i++) {
        const AxisRequest *request = &call->dynamic_axes.items[i];
        const Leaf *leaf = map_get(&places, (Str){(const char *)&request->tensor, sizeof(void *)});
        if (leaf)
            check_axis(run, *leaf, model->inputs.items[leaf - call->inputs.ports.items],
                       request->axis);
    }
}

Graph *saved_graph(const RunExport *run) {
    const Input *input = run->saved.input;
    bool is_onnx = input && input->graphs.count && input->graphs.items[0]->dialect == DIALECT_ONNX;
    return is_onnx ? input->graphs.items[0] : NULL;
}

const Comparison *final_comparison(const RunExport *run) {
    const Verification *seen = run->export->verification;
    const ExportedModel *model = run->export->model;
    if (!model || !seen->again_stamp.modified)
        return run->saved.is_changed ? NULL : &seen->first;
    if (run->saved.is_changed)
        return is_same_stamp(seen->again_stamp, model->final) ? &seen->again : NULL;
    // The script may have edited the returned model before it saved it.
    return is_same_stamp(seen->again_stamp, model->stamp) ? &seen->again : &seen->first;
}

static void check_presence(RunExport *run, const ExportedModel *model) {
    const Input *input = run->saved.input;
    Facts facts = {.name = model->path ? model->path : phrases[PHRASE_A_BUFFER]};
    bool is_replaced =
        input ? input->kind == INPUT_UNDERSTOOD && !saved_graph(run) : model->is_overwritten;
    if (is_replaced)
        add_at_call(run, MSG_INCOMPLETE_ANALYSIS_MODEL_REPLACED, facts);
    else if (!input)
        add_at_call(run, MSG_INCOMPLETE_ANALYSIS_MODEL_GONE, facts);
}

// Empty if the graph has no such input.
static Sizes sizes_of_input(Arena *arena, const Graph *graph, const char *name) {
    Sizes sizes = {0};
    for (uint32_t i = 0; i < graph->body->parameters.count; i++) {
        const Value *input = graph->body->parameters.items[i];
        if (!input->name || !equals(input->name, name))
            continue;
        for (uint32_t axis = 0; axis < input->type->sizes.count; axis++) {
            int64_t size = input->type->sizes.items[axis];
            vec_push(arena, &sizes, size < 0 ? SIZE_UNKNOWN : size);
        }
    }
    return sizes;
}

// The script may have converted the opset or freed an axis itself.
static void check_changed_model(RunExport *run, ExportedModel model) {
    const Graph *graph = saved_graph(run);
    ExportedValues exported = model.inputs;
    model.inputs = (ExportedValues){0};
    for (uint32_t i = 0; graph && i < exported.count; i++) {
        const char *name = exported.items[i].name;
        vec_push(run->arena, &model.inputs,
                 ((ExportedValue){name, sizes_of_input(run->arena, graph, name)}));
    }
    check_axes(run, &model);
}

void check_exported_model(RunExport *run) {
    const ExportedModel *model = run->export->model;
    check_flat_inputs(run);
    if (!model)
        return;
    check_presence(run, model);
    if (run->saved.is_changed) {
        check_changed_model(run, *model);
        return;
    }
    check_opset(run, model);
    check_collisions(run, model->inputs, "input_names");
    check_collisions(run, model->outputs, "output_names");
    check_axes(run, model);
}
