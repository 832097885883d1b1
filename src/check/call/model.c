// The kind of model, its mode and its size, and the opset.
#include "check/call/call.h"

static bool refuses_data_parallel(const CallCheck *r) {
    if (r->route == ROUTE_TORCHSCRIPT)
        return holds(r, TRAIT_REFUSES_DATA_PARALLEL);
    return r->route == ROUTE_DYNAMO && holds(r, TRAIT_DYNAMO_REFUSES_DATA_PARALLEL);
}

static void check_kind(CallCheck *r) {
    const CalledModel *model = &r->call->model;
    const CallArgument *argument = call_argument(r->call, r->release, "model");
    if (model->kind == MODEL_DATA_PARALLEL && refuses_data_parallel(r)) {
        CallFault *fault =
            add_call_fault(r, argument, MSG_UNEXPORTABLE_MODEL_DATA_PARALLEL, (Facts){0});
        fault->repair = REPAIR_APPEND_TEXT;
        fault->text = ".module";
    } else if (model->kind == MODEL_SCRIPTED && captures_with(r, TRAIT_DYNAMO_REFUSES_SCRIPTED)) {
        add_call_fault(r, argument, MSG_UNEXPORTABLE_MODEL_SCRIPTED, (Facts){0});
    } else if (model->kind == MODEL_OTHER && r->route != ROUTE_DYNAMO_EXPORT) {
        const char *type = object_type_name(&(Object){.class_name = model->class_name});
        add_call_fault(r, argument, MSG_UNEXPORTABLE_MODEL_NOT_A_MODULE, (Facts){.type = type});
    }
}

static bool keeps_mode(const CallCheck *r) {
    if (r->route != ROUTE_TORCHSCRIPT)
        return r->route == ROUTE_DYNAMO && holds(r, TRAIT_DYNAMO_KEEPS_TRAINING_MODE);
    const CallArgument *training = given_option(r, "training");
    return training && training->value->text && equals(training->value->text, "PRESERVE");
}

static void check_mode(CallCheck *r) {
    const char *layer = r->call->model.training_layer;
    if (!layer || !keeps_mode(r))
        return;
    add_call_fault(r, call_argument(r->call, r->release, "model"), MSG_TRAINING_MODE_LAYER,
                   (Facts){.name = layer});
}

static void check_opset(CallCheck *r) {
    const CallArgument *argument = given_option(r, "opset_version");
    if (!argument || !argument->value->has_integer)
        return;
    int64_t opset = argument->value->integer;
    Neighbours near = measured_neighbours(r->release);
    const MeasuredRelease *measured = nearest_measured(r->release ? r->release : UINT32_MAX);
    // The table of releases is denser, but does not say whether a higher opset only warns.
    bool is_exact =
        near.older != near.newer && measured->release == r->release &&
        near.newer->highest_opset == nearest_measured(near.newer->release)->newest_opset;
    int highest = is_exact ? measured->newest_opset : near.newer->highest_opset;
    Facts facts = {.opset = format(r->arena, "%lld", (long long)opset),
                   .limit = format(r->arena, "%d", measured->newest_opset)};
    if (opset > highest && r->release <= near.newer->release) {
        add_call_fault(r, argument, MSG_UNSUPPORTED_OPSET_TOO_NEW, facts);
    } else if (opset < LOWEST_OPSET) {
        facts.value = format(r->arena, "%d", LOWEST_OPSET);
        Finding *finding =
            add_call_fault(r, argument, MSG_UNSUPPORTED_OPSET_TOO_OLD, facts)->finding;
        if (opset >= near.older->lowest_opset || opset >= near.newer->lowest_opset)
            finding->condition = phrases[PHRASE_MAY_WRITE_UNLOADABLE];
    }
}

// Only for a str does the exporter move the weights into files of their own.
static void check_destination(CallCheck *r) {
    const CallArgument *file = given_option(r, "f");
    const CallArgument *with_weights = given_option(r, "export_params");
    if (!file || !object_is(file->value, OBJECT_INSTANCE) ||
        (with_weights && !with_weights->value->integer))
        return;
    Weights weights = {0}; // The check sorts them.
    for (uint32_t i = 0; i < r->call->model.weights.count; i++)
        vec_push(r->arena, &weights, r->call->model.weights.items[i]);
    Finding *finding = check_weight_size(r->findings, weights);
    if (finding)
        vec_push(r->arena, &r->faults, ((CallFault){finding, file, file->value}));
}

void check_call_model(CallCheck *r) {
    check_kind(r);
    check_mode(r);
    if (r->route == ROUTE_TORCHSCRIPT) {
        check_opset(r);
        check_destination(r);
    }
}
