// An export call: which exporter it reaches, and what it gives the model.
#include "check/source/source.h"

Capture capture_of(const Machine *m) {
    if (!m->export)
        return CAPTURE_NONE;
    if (m->export->setting.exporter == EXPORTER_DYNAMO)
        return CAPTURE_PROGRAM;
    return m->path.is_scripted ? CAPTURE_SCRIPT : CAPTURE_TRACE;
}

static Call describe_call(Machine *m, Callee callee, const Args *args) {
    Call call = {callee, .has_star = args->has_star, .has_double_star = args->has_double_star};
    for (int is_keyword = 0; is_keyword < 2; is_keyword++)
        for (uint32_t i = 0; i < args->list.count; i++) {
            const Arg *arg = &args->list.items[i];
            if ((arg->keyword != NULL) == is_keyword)
                vec_push(m->arena, &call.arguments,
                         ((CallArgument){arg->keyword, describe_term(m, arg->value)}));
        }
    return call;
}

// The call's arguments by the names of their parameters, without those that are None.
static Args *named_options(Machine *m, const Call *call) {
    Args *options = arena_new(m->arena, Args);
    options->has_double_star = call->has_star || call->has_double_star;
    for (Str names =
             STR("model args kwargs input_names dynamic_axes dynamic_shapes opset_version dynamo "
                 "training operator_export_type custom_translation_table autograd_inlining");
         names.size;) {
        const char *name = str_copy(m->arena, str_split(&names, ' '));
        const CallArgument *argument = call_argument(call, m->check->release, name);
        if (argument && argument->value->kind != OBJECT_NONE)
            add_arg(m, options, name, (Term *)argument->value->origin);
    }
    return options;
}

static void add_keywords(Machine *m, Args *sample, Term *dict) {
    for (uint32_t i = 0; dict->kind == TERM_DICT && i < dict->keys.count; i++)
        if (string_of(dict->keys.items[i]))
            add_arg(m, sample, dict->keys.items[i]->text, dict->items.items[i]);
    sample->has_double_star |= dict->kind != TERM_DICT || dict->is_open;
}

static Args *sample_of(Machine *m, Callee callee, const Args *args, const Args *options) {
    Args *sample = arena_new(m->arena, Args);
    Term *given = keyword(options, "args"), *keywords = keyword(options, "kwargs");
    if (callee == CALL_DYNAMO_EXPORT) {
        *sample = (Args){.has_star = args->has_star, .has_double_star = args->has_double_star};
        for (uint32_t i = 1; i < args->list.count; i++)
            vec_push(m->arena, &sample->list, args->list.items[i]);
        return sample;
    }
    if (term_is(given, TERM_TENSOR))
        add_arg(m, sample, NULL, given);
    else
        sample->has_star =
            given ? given->kind != TERM_TUPLE || given->is_open : options->has_double_star;
    for (uint32_t i = 0; !sample->has_star && term_is(given, TERM_TUPLE) && i < given->items.count;
         i++) {
        Term *item = given->items.items[i];
        if (item->kind == TERM_DICT && i + 1 == given->items.count && callee == CALL_ONNX_EXPORT &&
            !keywords)
            add_keywords(m, sample, item);
        else
            add_arg(m, sample, NULL, item);
    }
    if (keywords)
        add_keywords(m, sample, keywords);
    return sample;
}

// Returns whether the exporter is certain.
static bool settle_setting(Machine *m, SourceExport *export, Call *call, const Args *options) {
    const SourceCheck *check = m->check;
    bool is_dynamo_default = has_trait(check->release, TRAIT_DYNAMO_BY_DEFAULT) == ANSWER_YES;
    Answer uses_dynamo = call_uses_dynamo(call, check->release);
    if (export->private_name)
        uses_dynamo = call->uses_dynamo = ANSWER_NO;
    if (!uses_dynamo && !keyword(options, "dynamo") && !options->has_double_star)
        uses_dynamo = call->uses_dynamo = answer(is_dynamo_default);
    const Term *opset = keyword(options, "opset_version");
    bool is_named = keyword(options, "dynamo") || call->callee != CALL_ONNX_EXPORT ||
                    call->model.kind == MODEL_PROGRAM || export->private_name;
    Setup evidence = {0};
    if (is_named && uses_dynamo)
        evidence.exporter = uses_dynamo == ANSWER_YES ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT;
    if (is_known_int(opset) && opset->integer > 0 && opset->integer < OPSET_OPEN)
        evidence.opset = (int)opset->integer;
    Setup asked = setup_in_force(check->request, evidence);
    asked.release = check->release;
    if (call->callee != CALL_ONNX_EXPORT)
        asked.exporter = EXPORTER_DYNAMO;
    else if (asked.exporter)
        call->uses_dynamo = answer(asked.exporter == EXPORTER_DYNAMO);
    bool is_dynamo = asked.exporter ? asked.exporter == EXPORTER_DYNAMO : is_dynamo_default;
    export->knows_opset = asked.opset || (!opset && !options->has_double_star);
    export->setting =
        setting_for(is_dynamo ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT, asked, RELEASE_UNKNOWN);
    ExportVisit visit = {export->call.node, call->callee, export->setting, !asked.exporter,
                         .function = m->frame->function};
    vec_push(m->arena, &m->check->visits, visit);
    return asked.exporter || uses_dynamo;
}

static void read_options(SourceExport *export, const Args *options) {
    const Term *mode = keyword(options, "training"),
               *route = keyword(options, "operator_export_type");
    bool is_eval = !mode || (mode->kind == TERM_EXTERNAL && ends_with(mode->text, ".EVAL"));
    export->keeps_mode = export->setting.exporter == EXPORTER_DYNAMO;
    export->training = is_eval || truth_of(mode) == ANSWER_NO ? ANSWER_NO : ANSWER_UNKNOWN;
    export->translations = keyword(options, "custom_translation_table");
    const Term *inlines = keyword(options, "autograd_inlining");
    export->keeps_functions = inlines && truth_of(inlines) == ANSWER_NO;
    export->skips_operators =
        export->callee == CALL_TORCH_EXPORT ||
        (route && !(route->kind == TERM_EXTERNAL && ends_with(route->text, ".ONNX")));
}

// The TorchScript exporter calls model.train(False) for the length of the export. Returns the mode
// to go back to, or NULL if nothing changed.
static Term *enter_eval_mode(Machine *m, const SourceExport *export) {
    if (export->keeps_mode || export->training != ANSWER_NO || !is_module(export->model))
        return NULL;
    Term *mode = table_get(export->model->members, STR("training"));
    if (mode && truth_of(mode) == ANSWER_NO)
        return NULL;
    switch_mode(m, export->model, new_answer(m, ANSWER_NO));
    return mode ? mode : new_answer(m, ANSWER_YES);
}

static Term *follow_export(Machine *m, Callee callee, const Args *args, const char *private_name) {
    if (m->export || m->replay)
        return new_unknown(m);
    const Gap *earlier_cut = m->cut;
    Call call = describe_call(m, callee, args);
    Args *options = named_options(m, &call);
    Term *model = keyword(options, "model");
    SourceExport export = {here(m), callee, .model = model ? without_none(model) : new_unknown(m)};
    export.private_name = private_name;
    call.model = describe_model(m, export.model);
    Path outer = m->path;
    m->path.is_unsure = !settle_setting(m, &export, &call, options) || m->has_surgery;
    m->path.weak_before = outer.exits_taken ? m->clock + 1 : outer.weak_before;
    m->path.is_branched = false;
    m->path.exits_taken = 0;
    read_options(&export, options);
    const Args *sample = sample_of(m, callee, args, options);
    if (call.model.kind == MODEL_PROGRAM)
        sample = export.model->args;
    Term *former_mode = enter_eval_mode(m, &export);
    m->export = &export;
    Budget budget = begin_model_budget(m);
    uint32_t branched_steps = m->branched_steps;
    // Once the classes were checked one by one, little is gained by trying every variant again.
    m->branched_steps = m->check->has_guessed ? LIMIT_BRANCHED_STEPS - LIMIT_BRANCHED_STEPS / 8 : 0;
    on_gap(m, m->path.gap);
    Term *output = follow_model(m, sample, options);
    call.model.output = describe_term(m, output);
    m->path.is_unsure = false;
    check_export_call(m, &call, args, m->returned);
    report_coverage(m, args, m->cut != earlier_cut ? m->cut : NULL);
    m->cut = earlier_cut;
    m->export = NULL;
    m->path = outer;
    m->branched_steps = branched_steps;
    end_model_budget(m, budget);
    if (former_mode)
        switch_mode(m, export.model, former_mode);
    if (callee != CALL_TORCH_EXPORT)
        return new_unknown(m);
    Term *program = new_wrapper(m, WRAP_PROGRAM, export.model);
    program->args = sample;
    return program;
}

Term *on_export(Machine *m, Callee callee, const Args *args) {
    return follow_export(m, callee, args, NULL);
}

// It takes the first arguments of torch.onnx.export, and always uses the TorchScript exporter.
Term *on_private_export(Machine *m, const char *name, const Args *args) {
    return follow_export(m, CALL_ONNX_EXPORT, args, name);
}

bool on_default(Machine *m) {
    m->check->has_defaults = true;
    return !m->check->ignores_defaults;
}
