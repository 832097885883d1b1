#include "check/log/log.h"
#include "read/log/log.h"

const char *qualified_operator(Arena *arena, const char *name) {
    if (!name || strchr(name, ' '))
        return name;
    Str rest = str_from(name);
    Str space = STR("aten");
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

Str base_name(const char *op) {
    Str name = str_after_last(str_from(op), ':');
    name = str_split(&name, '.');
    while (take_suffix(&name, "_"))
        continue;
    return name;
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
    const Finding *finding = context;
    const Message *message = &messages[finding->message];
    if (extent_covers(message->probe, target))
        return false;
    if (!finding->facts.op)
        return true;
    const Translation *translation = find_translation(finding->facts.op, target);
    return translation && translation->support > SUPPORT_FAILED;
}

// If the release is not known, the failure itself rules out those in which the operator works.
static Setting setting_that_fails(const Finding *finding, Setup setup, Release newest_release) {
    Setting setting = torchscript_setting(setup, newest_release);
    for (size_t i = MEASURED_RELEASE_COUNT; i-- > 0 && !setup.release;) {
        const MeasuredRelease *measured = &measured_releases[i];
        if (!works(finding, setting.target))
            break;
        if (measured->release < setting.target.release && measured->newest_opset >= setup.opset)
            setting = torchscript_setting(setup, measured->release);
    }
    return setting;
}

static void name_the_lack(Finding *finding, Setting setting, bool is_measured) {
    if (!finding->upgrade.release)
        return;
    if (is_measured && finding->upgrade.release == setting.target.release)
        finding->message = MSG_OPSET_TOO_LOW_LOGGED_OPERATOR;
    else
        finding->message = MSG_UNSUPPORTED_OPERATOR_LOGGED_IN_THIS_RELEASE;
}

static void offer_upgrade(Verdict *verdict, Finding *finding, Setup setup, Release newest_release) {
    Arena *arena = verdict->findings.arena;
    Setting setting = setting_that_fails(finding, setup, newest_release);
    bool is_missing = finding->message == MSG_UNSUPPORTED_OPERATOR_AT_ANY_OPSET;
    bool fails_there = !works(finding, setting.target);
    bool is_older = !setup.release || setup.release < setting.target.release;
    if (!fails_there && !(is_missing && is_older))
        return;
    finding->upgrade = lowest_upgrade(setting.target, works, finding);
    // A release before the measured one would have named a higher opset, if it had known one.
    bool is_measured = fails_there && !(is_missing && is_older && setup.release);
    if (is_measured)
        finding->facts.release = release_name(arena, setting.target.release);
    if (is_missing)
        name_the_lack(finding, setting, is_measured);
    finding->facts.lowest = format(arena, "%d", finding->upgrade.opset);
    if (setup.release)
        vec_push(arena, &verdict->settings, setting);
}

void offer_remedies(Verdict *verdict, Finding *finding, Setup setup, Release newest_release) {
    const Message *message = &messages[finding->message];
    bool is_missing = finding->message == MSG_UNSUPPORTED_OPERATOR_AT_ANY_OPSET;
    if (is_missing || message->probe.count)
        offer_upgrade(verdict, finding, setup, newest_release);
    const char *op = finding->facts.op;
    bool lacks_translation = is_missing || message->rule == RULE_OPSET_TOO_LOW;
    if (op && lacks_translation && find_rewrite(op)) {
        finding->rewrite = find_rewrite(op);
        if (message->rule == RULE_OPSET_TOO_LOW && !finding->upgrade.release)
            finding->rewrite = NULL;
    }
}
