// The model that an export wrote, against what the call asked for, and on its own.
#include "read/detect/detect.h"
#include "reconcile/reconcile.h"

#include <sys/stat.h>

static void check_opset(RunExport *w, const ExportedModel *model) {
    const CallArgument *asked = given_option(&w->call, "opset_version");
    if (asked && asked->value->has_integer && model->opset && model->opset != asked->value->integer)
        add_at_call(w, MSG_UNSUPPORTED_OPSET_NOT_CONVERTED,
                    (Facts){.opset = format(w->arena, "%lld", (long long)asked->value->integer),
                            .value = format(w->arena, "%d", model->opset)});
}

static void check_collisions(RunExport *w, ExportedValues values, const char *option_name) {
    Strings names = {0};
    given_names(&w->call, option_name, &names);
    for (uint32_t i = 0; i < values.count && i < names.count; i++)
        if (values.items[i].definitions > 1)
            add_at_call(w, MSG_NAME_MISMATCH_COLLIDES,
                        (Facts){.name = values.items[i].name, .option = option_name});
}

// The TorchScript exporter drops inputs, and adds some.
static void check_flat_inputs(RunExport *w) {
    Strings names = w->export->flat_inputs;
    const Leaves *leaves = &w->call.inputs;
    Strings given = {0};
    given_names(&w->call, "input_names", &given);
    for (uint32_t i = 0; i < names.count; i++) {
        bool is_known = leaves->is_known && leaves->ports.count == names.count;
        Leaf leaf =
            is_known ? leaves->ports.items[i] : (Leaf){format(w->arena, "number %u", i + 1)};
        if (leaf.is_default && names.items[i] && i >= given.count)
            add_at_call(w, MSG_UNUSED_INPUT_FROM_DEFAULT,
                        (Facts){.name = leaf.parameter, .value = names.items[i]});
        else if (!names.items[i] &&
                 (i < given.count || (!leaf.is_default && object_is(leaf.value, OBJECT_TENSOR))))
            add_at_call(w, MSG_UNUSED_INPUT_DROPPED,
                        (Facts){.name = i < given.count ? given.items[i] : leaf.name});
    }
}

static bool names_leaf(Arena *arena, const char *source, Leaf leaf) {
    return strstr(source, format(arena, "['%s']", leaf.key ? leaf.key : leaf.parameter));
}

static Stack where_fixed(const RunExport *w, Leaf leaf, int64_t axis) {
    const Attempt *attempt = &w->export->attempts.items[0];
    for (uint32_t i = 0; i < attempt->fixed_sizes.count; i++) {
        const FixedSize *fixed = &attempt->fixed_sizes.items[i];
        if (fixed->axis == axis && names_leaf(w->arena, fixed->input, leaf) &&
            user_frame(w->verdict->project, fixed->stack))
            return fixed->stack;
    }
    return w->export->stack;
}

static void check_axis(RunExport *w, Leaf leaf, ExportedValue input, int64_t axis) {
    int64_t index = axis < 0 ? axis + input.sizes.count : axis;
    if (index < 0 || index >= input.sizes.count || input.sizes.items[index] == SIZE_UNKNOWN)
        return;
    int64_t size = input.sizes.items[index];
    Facts facts = {.name = input.name,
                   .axis = format(w->arena, "%lld", (long long)axis),
                   .size = format(w->arena, "%lld", (long long)size)};
    if (size > 1)
        add_at_call(w, MSG_FIXED_AXIS_CAME_OUT_FIXED, facts)->stack = where_fixed(w, leaf, index);
    else
        add_at_call(w, MSG_FIXED_AXIS_CAME_OUT_ONE, facts);
}

// The dynamo exporter keeps every tensor input, so those that are known line up.
static void check_axes(RunExport *w, const ExportedModel *model) {
    const CallCheck *r = &w->call;
    if (r->route != ROUTE_DYNAMO || !model->inputs.count ||
        r->inputs.ports.count != model->inputs.count)
        return;
    Map places = {0};
    for (uint32_t i = 0; i < r->inputs.ports.count; i++) {
        Leaf *leaf = &r->inputs.ports.items[i];
        map_put(w->arena, &places, (Str){(const char *)&leaf->value, sizeof(void *)}, leaf);
    }
    for (uint32_t i = 0; i < r->dynamic_axes.count; i++) {
        const AxisRequest *request = &r->dynamic_axes.items[i];
        const Leaf *leaf = map_get(&places, (Str){(const char *)&request->tensor, sizeof(void *)});
        if (leaf)
            check_axis(w, *leaf, model->inputs.items[leaf - r->inputs.ports.items], request->axis);
    }
}

// All zeros if there is no such file.
static FileStamp stamp_of(const char *path) {
    struct stat status;
    if (!path || stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return (FileStamp){0};
    return (FileStamp){status.st_size,
                       ((int64_t)status.st_mtim.tv_sec * 1000000000) + status.st_mtim.tv_nsec};
}

static bool is_in_place(const ExportedModel *model) {
    FileStamp now = stamp_of(model->path);
    return !model->is_overwritten && now.modified && is_same_stamp(now, model->final);
}

static bool place_on_user_line(RunExport *w, Finding *finding, const void *context) {
    (void)context;
    if (!user_frame(w->verdict->project, stack_of_finding(finding)))
        finding->stack = w->export->stack;
    return true;
}

// Returns the model, or NULL if the file holds none.
static const Graph *check_model_file(RunExport *w, const char *path, bool is_copy) {
    Verdict *verdict = w->verdict;
    File file;
    if (file_open(path, &file))
        return NULL;
    uint32_t first = count_findings(verdict);
    Input input = read_input(w->arena, "", file.bytes);
    Project before = *verdict->project;
    verdict->project->input_folder = path_parent(w->arena, path);
    verdict->project->input_is_stream = is_copy; // The files beside it were not copied.
    bool is_onnx = input.graphs.count && input.graphs.items[0]->dialect == DIALECT_ONNX;
    if (is_onnx) {
        check_graph(verdict, input.graphs.items[0]);
        vec_push(w->arena, &verdict->exported_graphs,
                 ((ExportedGraph){input.graphs.items[0], w->export->stack}));
    } else if (input.kind == INPUT_UNDERSTOOD) {
        add_at_call(w, MSG_INCOMPLETE_ANALYSIS_MODEL_REPLACED, (Facts){.name = path});
    }
    check_readable(&verdict->findings, &input);
    verdict->project->input_folder = before.input_folder;
    verdict->project->input_is_stream = before.input_is_stream;
    keep_findings(w, first, place_on_user_line, NULL);
    file_close(&file);
    return is_onnx ? input.graphs.items[0] : NULL;
}

static const Graph *check_saved_model(RunExport *w, const ExportedModel *model) {
    if (is_in_place(model))
        return check_model_file(w, model->path, false);
    if (model->stamp.bytes && stamp_of(model->copy).bytes == model->stamp.bytes)
        return check_model_file(w, model->copy, true);
    add_at_call(w,
                model->is_overwritten ? MSG_INCOMPLETE_ANALYSIS_MODEL_REPLACED
                                      : MSG_INCOMPLETE_ANALYSIS_MODEL_GONE,
                (Facts){.name = model->path ? model->path : "a buffer"});
    return NULL;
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
static void check_changed_model(RunExport *w, ExportedModel model) {
    const Graph *graph = check_saved_model(w, &model);
    ExportedValues exported = model.inputs;
    model.inputs = (ExportedValues){0};
    for (uint32_t i = 0; graph && i < exported.count; i++) {
        const char *name = exported.items[i].name;
        vec_push(w->arena, &model.inputs,
                 ((ExportedValue){name, sizes_of_input(w->arena, graph, name)}));
    }
    check_axes(w, &model);
}

void weigh_exported_model(RunExport *w) {
    const ExportedModel *model = w->export->model;
    check_flat_inputs(w);
    if (!model)
        return;
    w->is_model_changed = is_in_place(model) && !is_same_stamp(model->stamp, model->final);
    if (w->is_model_changed) {
        check_changed_model(w, *model);
        return;
    }
    check_opset(w, model);
    check_collisions(w, model->inputs, "input_names");
    check_collisions(w, model->outputs, "output_names");
    check_axes(w, model);
    check_saved_model(w, model);
}
