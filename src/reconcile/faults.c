#include "reconcile/reconcile.h"

// Whether the stack has a frame in `place` inside the user's innermost one. With `ends_there`, it
// must be inside the innermost `forward` too.
static bool passes_through(Project *project, const Finding *finding, const char *place,
                           bool ends_there) {
    Str function = str_from(place);
    const char *path = str_copy(project->arena, str_split(&function, ':'));
    Stack stack = stack_of_finding(finding);
    const Frame *user = user_frame(project, stack);
    for (uint32_t i = 0; i < stack.count; i++) {
        const Frame *frame = &stack.items[i];
        bool is_function = frame->function && str_equals(function, str_from(frame->function));
        if (frame_is_in(frame, path) && (is_function || !function.size))
            return true;
        if (frame == user || (ends_there && frame->function && equals(frame->function, "forward")))
            break;
    }
    return false;
}

static bool says(const Finding *finding, const char *words) {
    const Facts *facts = &finding->facts;
    const char *const texts[] = {finding->exception, facts->operand, facts->found,
                                 facts->arguments};
    for (size_t i = 0; i < countof(texts); i++)
        if (texts[i] && strstr(texts[i], words))
            return true;
    return false;
}

static bool has_operator(const Finding *finding, const char *op) {
    Str name = str_from(operator_of(finding) ? operator_of(finding) : "");
    return str_equals(str_split(&name, '.'), str_from(op));
}

// A sign that names no rule fits only a failure, and no warning.
static bool is_of_rule(const Finding *finding, const char *rule) {
    const Message *message = &messages[finding->message];
    if (!rule)
        return message->level == LEVEL_ERROR || finding->is_proven;
    return equals(rule, message->name) || equals(rule, rules[message->rule].id);
}

// A place alone is weak evidence, since any mistake may raise there.
static bool shows(Project *project, const Finding *finding, const KnownFault *fault,
                  const FaultSign *sign) {
    bool is_weak = !sign->rule && !sign->op && !sign->says;
    if (is_weak && rule_of(finding) == RULE_FORWARD_FAILS)
        return false;
    if (!is_of_rule(finding, sign->rule))
        return false;
    if ((sign->op && !has_operator(finding, sign->op)) ||
        (sign->says && !says(finding, sign->says)))
        return false;
    return !sign->through ||
           passes_through(project, finding, sign->through, is_weak && fault->cause);
}

static bool was_cured(const Finding *finding, const KnownFault *fault) {
    const Attempt *cure = finding->cured_by;
    return cure && is_one_of(str_from(vec_last(cure->switches).name), fault->changes);
}

const KnownFault *find_fault(Project *project, const Finding *finding, Setup setup) {
    for (const KnownFault *fault = known_faults; fault < known_faults + KNOWN_FAULT_COUNT;
         fault++) {
        bool is_other = fault->exporter && setup.exporter && fault->exporter != setup.exporter;
        if (is_other || !releases_cover(fault->releases, setup.release))
            continue;
        if (fault->is_only_if_tried && !was_cured(finding, fault))
            continue;
        for (size_t i = 0; i < fault->sign_count; i++)
            if (shows(project, finding, fault, &fault->signs[i]))
                return fault;
    }
    return NULL;
}
