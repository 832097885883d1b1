// Following an export into its model.
#include "check/source/source.h"

const Term *forward_of(Machine *m, Term *model) {
    if (model->kind == TERM_WRAPPER && model->wrapping <= WRAP_PARALLEL &&
        model->wrapping != WRAP_TRACE)
        model = model->inner;
    if (!is_module(model) || look_up_attribute(m, model, STR("__call__")))
        return NULL;
    const Term *forward = look_up_attribute(m, model, STR("forward"));
    return term_is(forward, TERM_FUNCTION) && !forward->is_altered ? forward : NULL;
}

static Answer own_mode(const Machine *m, const Term *module) {
    while (module->kind == TERM_WRAPPER)
        module = module->inner;
    if (module->kind != TERM_INSTANCE)
        return ANSWER_UNKNOWN;
    const Term *mode = table_get(module->members, STR("training"));
    if (mode && truth_of(mode) == ANSWER_NO)
        return ANSWER_NO;
    // from_pretrained() and the like return a model in eval mode.
    bool is_hidden = module->is_altered || map_get(&m->clobbered, STR("training")) ||
                     (module->inner ? library_base(module->inner, "") != module->text
                                    : !starts_with(module->text, "torch."));
    return is_hidden ? ANSWER_UNKNOWN : mode ? truth_of(mode) : ANSWER_YES;
}

// A model whose mode we cannot see is taken to be in eval mode, as nearly all exported ones are.
Answer is_training(Machine *m, const Term *module) {
    if (!m->export->keeps_mode)
        return m->export->training;
    return answer(own_mode(m, m->export->model) == ANSWER_YES && own_mode(m, module) == ANSWER_YES);
}

static void find_training_layer(Machine *m, Term *layer, void *found) {
    const char *name =
        layer->text && !layer->inner ? str_after_last(str_from(layer->text), '.').data : "";
    const Term *rate = layer->args ? argument_of(layer->args, 0, "p") : NULL;
    bool is_dropout = starts_with(name, "Dropout") && (!rate || truth_of(rate) == ANSWER_YES);
    if ((is_dropout || starts_with(name, "BatchNorm")) && own_mode(m, layer) == ANSWER_YES &&
        !*(const char **)found)
        *(const char **)found = name;
}

const char *training_layer_of(Machine *m, Term *model) {
    const char *found = NULL;
    if (own_mode(m, model) == ANSWER_YES)
        walk_modules(m, model, false, find_training_layer, (void *)&found);
    return found;
}

typedef struct {
    Str name;
    bool is_read;
} NameSearch;

static bool find_name(const PyNode *node, void *context) {
    NameSearch *search = context;
    search->is_read |= node->kind == PY_ERROR ||
                       (node->kind == PY_NAME && (str_equals(node->text, search->name) ||
                                                  is_one_of(node->text, "locals vars eval")));
    return !search->is_read;
}

// Only a parameter that `forward` never mentions is surely unused.
static void check_unread_inputs(Machine *m, const Args *inputs) {
    const Term *forward = forward_of(m, m->export->model);
    uint32_t position = 0;
    py_each(parameter, forward ? open_parameters(forward) : NULL) {
        const char *name = str_copy(m->arena, parameter->parameter.name);
        NameSearch search = {parameter->parameter.name};
        if (parameter->op > PY_POSITIONAL_ONLY)
            return;
        py_walk(forward->made.node->function.body, find_name, &search);
        if (term_is(argument_of(inputs, position++, name), TERM_TENSOR) && !search.is_read &&
            *name != '_')
            add_source_finding(m,
                               (Occasion){{forward->made.source, parameter}, false, m->path.guard},
                               (Finding){MSG_UNUSED_INPUT_DROPPED, {.name = name}});
    }
}

// A language model of transformers returns its cache unless it is told not to.
static void check_returned_cache(Machine *m, const Args *inputs) {
    const Term *model = m->export->model;
    const char *name = model->kind == TERM_INSTANCE && !model->inner ? model->text : "";
    bool is_seq2seq = ends_with(name, "ForConditionalGeneration") || ends_with(name, "Seq2SeqLM");
    bool is_decoder = ends_with(name, "ForCausalLM") || ends_with(name, "LMHeadModel");
    const char *cache = is_seq2seq ? "EncoderDecoderCache" : "DynamicCache";
    if ((!is_seq2seq && !is_decoder) || keyword(inputs, "past_key_values") ||
        project_mentions(m, "use_cache"))
        return;
    bool is_stock = !is_seq2seq && project_mentions(m, STOCK_CACHE_REGISTRATION);
    if (is_stock || registers_class(m, str_from(cache)) == ANSWER_NO)
        add_source_finding(m, occasion(m),
                           (Finding){is_stock ? MSG_UNFLATTENABLE_TYPE_STOCK_REGISTRATION
                                              : MSG_UNFLATTENABLE_TYPE_CACHE_OUTPUT,
                                     {.type = cache, .name = "past_key_values", .role = "output"},
                                     .condition = phrases[PHRASE_CACHE_MAY_BE_OFF]});
}

Term *follow_model(Machine *m, const Args *sample, const Args *options) {
    SourceExport *export = m->export;
    Term *model = export->model;
    bool is_program = capture_of(m) == CAPTURE_PROGRAM;
    export->is_frozen =
        model->kind == TERM_WRAPPER && model->wrapping == WRAP_SCRIPT && is_module(model->inner);
    export->steering = new_unknown(m);
    export->effects = new_table(m, NULL, true);
    Args *inputs = make_inputs(m, sample, options);
    find_listed_layers(m);
    m->returned = (Syntax){0};
    export->inputs = inputs;
    Term *output = call_term(m, model, inputs);
    Syntax returned = m->returned;
    mark_used(m, export->steering, USE_POSSIBLE);
    mark_used(m, output, USE_SURE);
    if (is_program) {
        check_returned_cache(m, inputs);
    } else {
        check_unread_inputs(m, inputs);
        check_scripted_interface(m, inputs, output, returned);
    }
    check_operations(m);
    confirm_suspects(m, output);
    bool has_lost_choices =
        m->branched_steps > LIMIT_BRANCHED_STEPS ||
        (export->gap && export->gap->message == MSG_INCOMPLETE_ANALYSIS_MANY_CHOICES);
    if ((export->may_hide_own_code || has_lost_choices) && !m->check->has_guessed)
        check_possible_parts(m);
    m->returned = returned;
    return model->kind == TERM_WRAPPER && model->wrapping == WRAP_SCRIPT ? new_unknown(m) : output;
}
