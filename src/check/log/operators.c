#include "check/log/log.h"
#include "read/log/log.h"

const char *qualified_operator(Arena *arena, const char *name) {
    if (!name || strchr(name, ' '))
        return name;
    Str rest = str_from(name);
    Str space = STR("aten");
    while (rest.size > 1 && is_any_of(*rest.data, "'`\"") && *rest.data == str_end(rest)[-1])
        rest = str_take(str_drop(rest, 1), rest.size - 2);
    take_prefix(&rest, "torch.ops.");
    take_suffix(&rest, ".default");
    if (take_prefix(&rest, "prim_"))
        space = STR("prim");
    else if (!take_until(&rest, "::", &space))
        take_until(&rest, ".", &space);
    // The exporter takes "__and__" for an in-place operator, and names it "__and_".
    bool is_clipped = str_starts_with(rest, STR("__")) && str_ends_with(rest, STR("_")) &&
                      !str_ends_with(rest, STR("__"));
    return format(arena, "%s::%s%s", space.size ? str_copy(arena, space) : "aten",
                  str_copy(arena, rest), is_clipped ? "_" : "");
}

static const char *operator_between(Arena *arena, const char *text, const char *start,
                                    const char *end) {
    Str rest = str_from(text);
    Str name = {0};
    bool is_there = take_until(&rest, start, &name) && take_until(&rest, end, &name);
    return is_there ? qualified_operator(arena, str_copy(arena, name)) : NULL;
}

// Translations are named after their operators, and call one another.
static const char *outermost_translation(Arena *arena, Stack stack) {
    for (uint32_t i = stack.count; i-- > 0;) {
        const Frame *frame = &stack.items[i];
        const char *op = frame->function && frame_is_in(frame, "/symbolic_opset")
                             ? qualified_operator(arena, frame->function)
                             : NULL;
        if (op && (find_operator(str_from(op)) || find_operator(registry_name(str_from(op)))))
            return op;
    }
    return NULL;
}

const char *operator_being_translated(Arena *arena, const Failure *failure) {
    const char *op = NULL;
    for (uint32_t i = 0; i < failure->chain.count && !op; i++) {
        const Exception *exception = &failure->chain.items[i];
        op = operator_between(arena, exception->text, "call_function[target=torch.ops.", "]");
        op = op ? op : operator_between(arena, exception->text, "(Occurred when translating ", ")");
        op = op ? op : outermost_translation(arena, exception->stack);
    }
    return op;
}

// Works where the operator is translated, and the probe of the message, if any, does not fail.
static bool works(const void *context, Target target) {
    const Diagnosis *diagnosis = context;
    if (probe_fails(diagnosis->message, target))
        return false;
    if (!diagnosis->facts.op)
        return true;
    const Translation *translation = find_translation(diagnosis->facts.op, target);
    return translation && translation->support > SUPPORT_FAILED;
}

// If the release is not known, the failure itself rules out those in which the operator works.
static Setting setting_that_fails(const Diagnosis *diagnosis, Setup setup, Release newest_release) {
    Setting setting = setting_for(EXPORTER_TORCHSCRIPT, setup, newest_release);
    for (size_t i = MEASURED_RELEASE_COUNT; i-- > 0 && !setup.release;) {
        const MeasuredRelease *measured = &measured_releases[i];
        if (!works(diagnosis, setting.target))
            break;
        if (measured->release < setting.target.release && measured->newest_opset >= setup.opset)
            setting = setting_for(EXPORTER_TORCHSCRIPT, setup, measured->release);
    }
    return setting;
}

static void name_the_lack(Diagnosis *diagnosis, Setting setting, bool is_measured) {
    if (!diagnosis->upgrade.release)
        return;
    if (is_measured && diagnosis->upgrade.release == setting.target.release)
        diagnosis->message = MSG_OPSET_TOO_LOW_LOGGED_OPERATOR;
    else
        diagnosis->message = MSG_UNSUPPORTED_OPERATOR_LOGGED_IN_THIS_RELEASE;
}

static void offer_upgrade(Verdict *verdict, Diagnosis *diagnosis, Setup setup,
                          Release newest_release) {
    Arena *arena = verdict->findings.arena;
    Setting setting = setting_that_fails(diagnosis, setup, newest_release);
    bool is_missing = diagnosis->message == MSG_UNSUPPORTED_OPERATOR_AT_ANY_OPSET;
    bool fails_there = !works(diagnosis, setting.target);
    bool is_older = !setup.release || setup.release < setting.target.release;
    if (!fails_there && !(is_missing && is_older))
        return;
    diagnosis->upgrade = lowest_upgrade(setting.target, works, diagnosis);
    // A release before the measured one would have named a higher opset, if it had known one.
    bool is_measured = fails_there && !(is_missing && is_older && setup.release);
    if (is_measured)
        diagnosis->facts.release = release_name(arena, setting.target.release);
    if (is_missing)
        name_the_lack(diagnosis, setting, is_measured);
    diagnosis->facts.lowest = format(arena, "%d", diagnosis->upgrade.opset);
    if (setup.release)
        vec_push(arena, &verdict->settings, setting);
}

void offer_remedies(Verdict *verdict, Diagnosis *diagnosis, Setup setup, Release newest_release) {
    const Message *message = &messages[diagnosis->message];
    bool is_missing = diagnosis->message == MSG_UNSUPPORTED_OPERATOR_AT_ANY_OPSET;
    if (is_missing || message->probe.count)
        offer_upgrade(verdict, diagnosis, setup, newest_release);
    const char *op = diagnosis->facts.op;
    bool lacks_translation = is_missing || message->rule == RULE_OPSET_TOO_LOW;
    if (op && lacks_translation && find_rewrite(op)) {
        diagnosis->rewrite = find_rewrite(op);
        if (message->rule == RULE_OPSET_TOO_LOW && !diagnosis->upgrade.release)
            diagnosis->rewrite = NULL;
    }
}
