// Puts what check/call finds on the call's own text, and turns its repairs into edits.
#include "check/call/call.h"
#include "check/script/review.h"

static bool is_within(Str part, Str whole) {
    return part.data >= whole.data && str_end(part) <= str_end(whole);
}

static const PyNode *value_of(const PyNode *argument) {
    return argument->kind == PY_KEYWORD ? argument->attribute.value : argument;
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

static void add_edit(Machine *m, Finding *finding, const char *start, const char *end,
                     const char *text) {
    Unit *unit = m->export->call.unit;
    Edit edit = {site_of(m, unit, str_between(start, end)),
                 script_spelling(m->arena, unit->script, text)};
    vec_push(m->arena, &finding->edits, edit);
}

static void surround(Machine *m, Finding *finding, Str code, const char *before,
                     const char *after) {
    if (*before)
        add_edit(m, finding, code.data, code.data, before);
    if (*after)
        add_edit(m, finding, str_end(code), str_end(code), after);
}

static const char *skip_blanks(const char *at, const char *end, int step, const char *blanks) {
    while (at != end && is_any_of(at[step < 0 ? -1 : 0], blanks))
        at += step;
    return at;
}

// From the end of the previous argument, so that the edits for neighbours abut. Where a comment
// lies between the two, the argument goes with its own comma and line instead.
static void drop_argument(Machine *m, Finding *finding, Str argument, Str call) {
    const char *comma = skip_blanks(argument.data, call.data, -1, " \t\r\n") - 1;
    Str line = str_after_last(str_between(call.data, comma), '\n');
    if (*comma == ',' && !str_contains(line, STR("#"))) {
        add_edit(m, finding, comma, str_end(argument), "");
        return;
    }
    const char *start = skip_blanks(argument.data, call.data, -1, " \t");
    const char *end = skip_blanks(str_end(argument), str_end(call), 1, " \t\r");
    if (*end == ',')
        end = skip_blanks(end + 1, str_end(call), 1, " \t\r");
    bool is_alone = start[-1] == '\n' && *end == '\n';
    add_edit(m, finding, is_alone ? start : argument.data,
             end + is_alone - (!is_alone && end[-1] == '\r'), "");
}

static bool is_primary(const PyNode *node) {
    return node->kind <= PY_CALL && node->kind != PY_SLICE && !node->is_parenthesized;
}

static void append_dict(Machine *m, Finding *finding, const PyNode *tuple) {
    const PyNode *last = py_is(tuple, PY_TUPLE)
                             ? py_nth(tuple->sequence.items, py_count(tuple->sequence.items) - 1)
                             : NULL;
    if (last && !last->is_parenthesized) {
        bool is_only = last == tuple->sequence.items && str_ends_with(tuple->text, STR(",)"));
        surround(m, finding, is_only ? str_take(tuple->text, tuple->text.size - 1) : last->text, "",
                 is_only ? " {}" : ", {}");
    } else if (is_primary(tuple)) {
        surround(m, finding, tuple->text, "(*", ", {})");
    }
}

static void unpack_argument(Machine *m, Finding *finding, const PyNode *value) {
    Str inside = str_take(str_drop(value->text, 1), value->text.size - 2);
    if (value->kind == PY_TUPLE && value->sequence.items &&
        !str_ends_with(str_trim(inside), STR(",")) && !str_contains(inside, STR("\n"))) {
        add_edit(m, finding, value->text.data, inside.data, "");
        add_edit(m, finding, str_end(inside), str_end(value->text), "");
    } else if (is_primary(value) || value->kind == PY_TUPLE) {
        surround(m, finding, value->text, "*", "");
    }
}

// A function may be called with other values too, so only what it makes itself is repaired.
static bool is_own_value(const Machine *m, const Term *value) {
    const Term *function = m->frame->function;
    return value->made.unit == m->export->call.unit &&
           (!function || is_within(value->made.node->text, function->made.node->text));
}

static void add_repair(Machine *m, Finding *finding, const CallFault *fault,
                       const PyNode *argument) {
    const PyNode *value = value_of(argument);
    if (fault->repair == REPAIR_DROP_ARGUMENT && argument->kind == PY_KEYWORD)
        drop_argument(m, finding, argument->text, m->export->call.node->text);
    if (fault->subject != fault->argument->value || !is_own_value(m, fault->subject->origin))
        return;
    if (fault->repair == REPAIR_UNPACK && argument == value)
        unpack_argument(m, finding, value);
    else if (fault->repair == REPAIR_WRAP && !(value->is_parenthesized && value->kind != PY_TUPLE))
        surround(m, finding, value->text, "(", ",)");
    else if (fault->repair == REPAIR_APPEND_DICT)
        append_dict(m, finding, value);
    else if (fault->repair == REPAIR_APPEND_TEXT && is_primary(value))
        surround(m, finding, value->text, "", fault->text);
    else if (fault->repair == REPAIR_REPLACE)
        add_edit(m, finding, value->text.data, str_end(value->text), fault->text);
}

// dynamo_export(model, a, b) is export(model, (a, b), dynamo=True), which returns the same kind of
// object.
static void replace_dynamo_export(Machine *m, Finding *finding, const PyNode *call,
                                  const Args *args) {
    const PyNode *callee = call->call.callee, *first = py_nth(call->call.arguments, 1),
                 *last = first;
    py_each(argument, call->call.arguments) {
        if (argument->kind == PY_KEYWORD || argument->kind == PY_DOUBLE_STARRED ||
            argument->is_parenthesized)
            return;
        last = argument;
    }
    const Term *value = positional(args, count_by_position(args) - 1);
    if (!first || callee->kind != PY_ATTRIBUTE || is_container(value))
        return;
    add_edit(m, finding, callee->attribute.name.data, str_end(callee->attribute.name), "export");
    surround(m, finding, str_between(first->text.data, str_end(last->text)), "(",
             first == last ? ",), dynamo=True" : "), dynamo=True");
}

// The smallest part of the call that shows the fault.
static Syntax place_of(const Machine *m, const CallFault *fault, const PyNode *argument,
                       Syntax returned) {
    Syntax call = m->export->call;
    const Term *subject = fault->subject ? fault->subject->origin : NULL;
    if (fault->is_about_output)
        return returned.node ? returned : call;
    if (!argument)
        return (Syntax){call.unit, call.node->kind == PY_CALL ? call.node->call.callee : call.node};
    bool is_part = subject && fault->subject != fault->argument->value &&
                   subject->made.unit == call.unit &&
                   is_within(subject->made.node->text, argument->text);
    return (Syntax){call.unit, is_part ? subject->made.node : argument};
}

void check_export_call(Machine *m, const Call *call, const Args *args, Syntax returned) {
    CallFaults faults = check_call(&(Findings){m->arena}, call, m->review->release);
    for (uint32_t i = 0; i < faults.count; i++) {
        const CallFault *fault = &faults.items[i];
        const PyNode *argument = written_argument(m, args, fault->argument);
        Finding finding = *fault->finding;
        if (messages[finding.message].level == LEVEL_NOTE)
            continue;
        if (argument && fault->repair)
            add_repair(m, &finding, fault, argument);
        if (finding.message == MSG_REMOVED_API_FUNCTION && call->callee == CALL_DYNAMO_EXPORT &&
            (!m->review->release || m->review->release >= DYNAMO_DEFAULT_SINCE) &&
            m->export->call.node->kind == PY_CALL)
            replace_dynamo_export(m, &finding, m->export->call.node, args);
        if (object_is(fault->subject, OBJECT_INSTANCE) && fault->subject->class_name &&
            ends_with(fault->subject->class_name, ".DynamicCache") &&
            capture_of(m) == CAPTURE_PROGRAM)
            finding.condition = "the export fails unless transformers is older than 4.56";
        remark(m, (Occasion){place_of(m, fault, argument, returned), false, m->path.guard},
               finding);
    }
}
