// The model that an export wrote, against what the call asked for, and on its own.
#include "base/file.h"
#include "base/path.h"
#include "check/call/watched/watch.h"
#include "check/check.h"

#include <sys/stat.h>

static void check_opset(Watch *w, const WrittenModel *model) {
    const CallArgument *asked = given_option(&w->review, "opset_version");
    if (asked && asked->value->has_integer && model->opset && model->opset != asked->value->integer)
        add_at_call(w, MSG_UNSUPPORTED_OPSET_NOT_CONVERTED,
                    (Facts){.opset = format(w->arena, "%lld", (long long)asked->value->integer),
                            .value = format(w->arena, "%d", model->opset)});
}

static void check_collisions(Watch *w, WrittenValues values, const char *option_name) {
    Strings names = {0};
    given_names(&w->review, option_name, &names);
    for (uint32_t i = 0; i < values.count && i < names.count; i++)
        if (values.items[i].definitions > 1)
            add_at_call(w, MSG_NAME_MISMATCH_COLLIDES,
                        (Facts){.name = values.items[i].name, .option = option_name});
}

// The TorchScript exporter drops inputs, and adds some.
static void check_flat_inputs(Watch *w) {
    Strings names = w->export->flat_inputs;
    const Leaves *leaves = &w->review.inputs;
    Strings given = {0};
    given_names(&w->review, "input_names", &given);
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

static Stack where_fixed(const Watch *w, Leaf leaf, int64_t axis) {
    const Attempt *attempt = &w->export->attempts.items[0];
    for (uint32_t i = 0; i < attempt->fixed_sizes.count; i++) {
        const FixedSize *fixed = &attempt->fixed_sizes.items[i];
        if (fixed->axis == axis && names_leaf(w->arena, fixed->input, leaf) &&
            user_frame(w->verdict, fixed->stack))
            return fixed->stack;
    }
    return w->export->stack;
}

static void check_axis(Watch *w, Leaf leaf, WrittenValue input, int64_t axis) {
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
static void check_axes(Watch *w, const WrittenModel *model) {
    const Review *r = &w->review;
    if (r->route != ROUTE_DYNAMO || r->inputs.ports.count != model->inputs.count)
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

static bool is_as_written(const char *path, const WrittenModel *model, bool is_copy) {
    struct stat status;
    return path && stat(path, &status) == 0 && S_ISREG(status.st_mode) &&
           status.st_size == model->bytes &&
           (is_copy || (status.st_mtim.tv_sec == model->modified / 1000000000 &&
                        status.st_mtim.tv_nsec == model->modified % 1000000000));
}

static bool place_on_user_line(Watch *w, Finding *finding, const void *context) {
    (void)context;
    if (!user_frame(w->verdict, stack_of_finding(finding)))
        finding->stack = w->export->stack;
    return true;
}

static void lint_file(Watch *w, const char *path, bool is_copy) {
    Verdict *verdict = w->verdict;
    File file;
    if (file_open(path, &file))
        return;
    uint32_t first = count_findings(verdict);
    Input input = read_input(w->arena, "", file.bytes);
    SourceFinder before = *verdict->sources;
    verdict->sources->input_folder = path_parent(w->arena, path);
    verdict->sources->input_is_stream = is_copy; // The files beside it were not copied.
    if (input.graphs.count && input.graphs.items[0]->dialect == DIALECT_ONNX) {
        check_graph(verdict, input.graphs.items[0]);
        vec_push(w->arena, &verdict->written, ((Written){input.graphs.items[0], w->export->stack}));
    }
    verdict->sources->input_folder = before.input_folder;
    verdict->sources->input_is_stream = before.input_is_stream;
    keep_findings(w, first, place_on_user_line, NULL);
    file_close(&file);
}

static void lint_model(Watch *w, const WrittenModel *model) {
    if (is_as_written(model->path, model, false))
        lint_file(w, model->path, false);
    else if (is_as_written(model->copy, model, true))
        lint_file(w, model->copy, true);
    else
        add_at_call(w, MSG_INCOMPLETE_ANALYSIS_MODEL_GONE,
                    (Facts){.name = model->path ? model->path : "a buffer"});
}

void weigh_written(Watch *w) {
    const WrittenModel *model = w->export->written;
    check_flat_inputs(w);
    if (!model)
        return;
    check_opset(w, model);
    check_collisions(w, model->inputs, "input_names");
    check_collisions(w, model->outputs, "output_names");
    check_axes(w, model);
    lint_model(w, model);
}
