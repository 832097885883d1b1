// Puts what check/call finds on the call's own text.
#include "check/source/source.h"

static bool is_within(Str part, Str whole) {
    return part.data >= whole.data && str_end(part) <= str_end(whole);
}

// NULL if it was not written in the call itself.
static const PyNode *written_argument(const Machine *m, const Args *args,
                                      const CallArgument *argument) {
    for (uint32_t i = 0; argument && i < args->list.count; i++) {
        const Arg *arg = &args->list.items[i];
        if (arg->value == argument->value->origin && arg->keyword == argument->keyword &&
            arg->node && is_within(arg->node->text, m->export->call.node->text))
            return arg->node;
    }
    return NULL;
}

// The smallest part of the call that shows the fault.
static Syntax place_of(const Machine *m, const CallFault *fault, const PyNode *argument,
                       Syntax returned) {
    Syntax call = m->export->call;
    const Term *subject = fault->subject ? fault->subject->origin : NULL;
    if (fault->is_about_output)
        return returned.node ? returned : call;
    if (!argument)
        return (Syntax){call.source,
                        call.node->kind == PY_CALL ? call.node->call.callee : call.node};
    bool is_part = subject && fault->subject != fault->argument->value &&
                   subject->made.source == call.source &&
                   is_within(subject->made.node->text, argument->text);
    return (Syntax){call.source, is_part ? subject->made.node : argument};
}

static bool is_dynamic_cache(const Object *value) {
    return object_is(value, OBJECT_INSTANCE) && value->class_name &&
           ends_with(value->class_name, ".DynamicCache");
}

static void check_private_call(Machine *m) {
    const SourceExport *export = m->export;
    Release release = export->setting.target.release;
    Answer exists = has_trait(release, TRAIT_HAS_PRIVATE_EXPORT);
    if (exists == ANSWER_YES || !equals(export->private_name, "torch.onnx._export"))
        return;
    Facts facts = {.function = export->private_name,
                   .release = release_name(m->arena, release),
                   .value = phrases[PHRASE_PLAIN_EXPORT]};
    Occasion when = {place_of(m, &(CallFault){0}, NULL, (Syntax){0}), false, m->path.guard};
    const char *condition = exists == ANSWER_UNKNOWN ? phrases[PHRASE_MAY_STILL_EXIST] : NULL;
    add_source_finding(m, when, (Finding){MSG_REMOVED_API_FUNCTION, facts, .condition = condition});
}

void check_export_call(Machine *m, const Call *call, const Args *args, Syntax returned) {
    if (m->export->private_name)
        check_private_call(m);
    CallFaults faults = check_call(&(Findings){m->arena}, call, m->check->release).faults;
    for (uint32_t i = 0; i < faults.count; i++) {
        const CallFault *fault = &faults.items[i];
        const PyNode *argument = written_argument(m, args, fault->argument);
        Finding finding = *fault->finding;
        bool has_other_keywords = m->export->private_name && is_about(&finding, ABOUT_API);
        // Of PyTorch's own layers only attention fixes a size of 1, and layers.c reports that.
        const Term *model = m->export->model;
        bool is_harmless =
            finding.message == MSG_FIXED_AXIS_SIZE_ONE && is_module(model) && !model->inner;
        if (messages[finding.message].level == LEVEL_NOTE || has_other_keywords || is_harmless)
            continue;
        add_fix(m, &finding, call, fault, argument);
        if (is_dynamic_cache(fault->subject) && capture_of(m) == CAPTURE_PROGRAM)
            finding.condition = phrases[PHRASE_OLDER_TRANSFORMERS];
        add_source_finding(
            m, (Occasion){place_of(m, fault, argument, returned), false, m->path.guard}, finding);
    }
}
