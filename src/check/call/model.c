// The kind of model, its mode and its size, and the opset.
#include "check/call/call.h"

static bool refuses_data_parallel(const CallCheck *c) {
    if (c->route == ROUTE_TORCHSCRIPT)
        return holds(c, TRAIT_REFUSES_DATA_PARALLEL);
    return c->route == ROUTE_DYNAMO && holds(c, TRAIT_DYNAMO_REFUSES_DATA_PARALLEL);
}

static void check_kind(CallCheck *c) {
    const CalledModel *model = &c->call->model;
    const CallArgument *argument = call_argument(c->call, c->release, "model");
    if (model->kind == MODEL_DATA_PARALLEL && refuses_data_parallel(c)) {
        CallFault *fault =
            add_call_fault(c, argument, MSG_UNEXPORTABLE_MODEL_DATA_PARALLEL, (Facts){0});
        fault->repair = REPAIR_APPEND_TEXT;
        fault->text = ".module";
    } else if (model->kind == MODEL_SCRIPTED && captures_with(c, TRAIT_DYNAMO_REFUSES_SCRIPTED)) {
        add_call_fault(c, argument, MSG_UNEXPORTABLE_MODEL_SCRIPTED, (Facts){0});
    } else if (model->kind == MODEL_OTHER && c->route != ROUTE_DYNAMO_EXPORT) {
        const char *type = object_type_name(&(Object){.class_name = model->class_name});
        add_call_fault(c, argument, MSG_UNEXPORTABLE_MODEL_NOT_A_MODULE, (Facts){.type = type});
    }
}

static bool keeps_mode(const CallCheck *c) {
    if (c->route != ROUTE_TORCHSCRIPT)
        return c->route == ROUTE_DYNAMO && holds(c, TRAIT_DYNAMO_KEEPS_TRAINING_MODE);
    const CallArgument *training = given_option(c, "training");
    return training && training->value->text && equals(training->value->text, "PRESERVE");
}

static void check_mode(CallCheck *c) {
    const char *layer = c->call->model.training_layer;
    if (!layer || !keeps_mode(c))
        return;
    add_call_fault(c, call_argument(c->call, c->release, "model"), MSG_TRAINING_MODE_LAYER,
                   (Facts){.name = layer});
}

static void check_opset(CallCheck *c) {
    const CallArgument *argument = given_option(c, "opset_version");
    if (!argument || !argument->value->has_integer)
        return;
    int64_t opset = argument->value->integer;
    Neighbours near = measured_neighbours(c->release);
    const MeasuredRelease *measured = nearest_measured(or_newest(c->release));
    // The table of releases is denser, but does not say whether a higher opset only warns.
    bool is_exact =
        near.older != near.newer && measured->release == c->release &&
        near.newer->highest_opset == nearest_measured(near.newer->release)->newest_opset;
    int highest = is_exact ? measured->newest_opset : near.newer->highest_opset;
    Facts facts = {.opset = format(c->arena, "%lld", (long long)opset),
                   .limit = format(c->arena, "%d", measured->newest_opset)};
    if (opset > highest && c->release <= near.newer->release) {
        add_call_fault(c, argument, MSG_UNSUPPORTED_OPSET_TOO_NEW, facts);
    } else if (opset < LOWEST_OPSET) {
        facts.value = format(c->arena, "%d", LOWEST_OPSET);
        Finding *finding =
            add_call_fault(c, argument, MSG_UNSUPPORTED_OPSET_TOO_OLD, facts)->finding;
        if (opset >= near.older->lowest_opset || opset >= near.newer->lowest_opset)
            finding->condition = phrases[PHRASE_MAY_WRITE_UNLOADABLE];
    }
}

// Only for a str does the exporter move the weights into files of their own.
static void check_destination(CallCheck *c) {
    const CallArgument *file = given_option(c, "f");
    const CallArgument *with_weights = given_option(c, "export_params");
    if (!file || !object_is(file->value, OBJECT_INSTANCE) ||
        (with_weights && !with_weights->value->integer))
        return;
    Weights weights = {0}; // The check sorts them.
    for (uint32_t i = 0; i < c->call->model.weights.count; i++)
        vec_push(c->arena, &weights, c->call->model.weights.items[i]);
    Finding *finding = check_weight_size(c->findings, weights);
    if (finding)
        vec_push(c->arena, &c->faults, ((CallFault){finding, file, file->value}));
}

void check_call_model(CallCheck *c) {
    check_kind(c);
    check_mode(c);
    if (c->route == ROUTE_TORCHSCRIPT) {
        check_opset(c);
        check_destination(c);
    }
}
