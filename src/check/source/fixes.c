// Turns the repairs of check/call into edits. One is offered only if it is right for the user's
// release and for every value that reaches the call, and drops no side effect.
#include "check/source/source.h"

static const PyNode *value_of(const PyNode *argument) {
    return argument->kind == PY_KEYWORD ? argument->attribute.value : argument;
}

static void add_edit(Machine *m, Finding *finding, const char *start, const char *end,
                     const char *text) {
    const Source *source = m->export->call.source;
    Edit edit = {site_of(source, str_between(start, end)),
                 file_spelling(m->arena, source->file, text)};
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

// The comma after an argument, past any comments. NULL if there is none.
static const char *comma_after(const char *at, const char *end) {
    for (at = skip_blanks(at, end, 1, " \t\r\n\\"); at < end && *at == '#';) {
        Str rest = str_between(at, end);
        str_split(&rest, '\n');
        at = skip_blanks(rest.data, end, 1, " \t\r\n\\");
    }
    return at < end && *at == ',' ? at : NULL;
}

// From the end of the previous argument, so that the edits for neighbours abut. Where a comment
// lies between the two, the argument goes with its own comma and line instead. Either way it takes
// one comma, so any number of these edits that do not overlap leave a sound call.
static void drop_argument(Machine *m, Finding *finding, Str argument, Str call) {
    const char *comma = skip_blanks(argument.data, call.data, -1, " \t\r\n") - 1;
    Str line = str_after_last(str_between(call.data, comma), '\n');
    if (*comma == ',' && !str_contains(line, STR("#"))) {
        add_edit(m, finding, comma, str_end(argument), "");
        return;
    }
    const char *start = skip_blanks(argument.data, call.data, -1, " \t");
    const char *end = skip_blanks(str_end(argument), str_end(call), 1, " \t\r");
    comma = comma_after(end, str_end(call));
    if (comma == end)
        end = skip_blanks(end + 1, str_end(call), 1, " \t\r");
    else if (comma)
        add_edit(m, finding, comma, comma + 1, "");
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

static bool find_effect(const PyNode *node, void *found) {
    switch (node->kind) {
    case PY_CALL:
    case PY_WALRUS:
    case PY_AWAIT:
    case PY_YIELD:
    case PY_YIELD_FROM:
    case PY_STARRED: // This and a comprehension use up an iterator.
    case PY_FOR_CLAUSE:
        *(bool *)found = true;
        return false;
    default:
        return true;
    }
}

static bool may_have_effect(const PyNode *expression) {
    bool found = false;
    py_walk(expression, find_effect, &found);
    return found;
}

// dynamo_export(model, a, b) is export(model, (a, b), dynamo=True), which returns the same kind of
// object. But export() takes no plain function, and takes a last dict for keywords.
static void replace_dynamo_export(Machine *m, Finding *finding, const Call *call) {
    const PyNode *node = m->export->call.node, *callee = node->call.callee;
    const PyNode *first = py_nth(node->call.arguments, 1), *last = first;
    py_each(argument, node->call.arguments) {
        bool is_plain = argument->kind < PY_STARRED && !argument->is_parenthesized;
        if (!is_plain)
            return;
        last = argument;
    }
    if (!first || callee->kind != PY_ATTRIBUTE || call->model.kind != MODEL_MODULE ||
        vec_last(call->arguments).value->kind != OBJECT_TENSOR)
        return;
    add_edit(m, finding, callee->attribute.name.data, str_end(callee->attribute.name), "export");
    surround(m, finding, str_between(first->text.data, str_end(last->text)), "(",
             first == last ? ",), dynamo=True" : "), dynamo=True");
}

static void repair_argument(Machine *m, Finding *finding, const CallFault *fault,
                            const PyNode *argument) {
    const PyNode *value = value_of(argument);
    if (fault->repair == REPAIR_DROP_ARGUMENT && argument != value && !may_have_effect(value))
        drop_argument(m, finding, argument->text, m->export->call.node->text);
    else if (fault->repair == REPAIR_UNPACK && argument == value)
        unpack_argument(m, finding, value);
    else if (fault->repair == REPAIR_WRAP && !(value->is_parenthesized && value->kind != PY_TUPLE))
        surround(m, finding, value->text, "(", ",)");
    else if (fault->repair == REPAIR_APPEND_DICT)
        append_dict(m, finding, value);
    else if (fault->repair == REPAIR_APPEND_TEXT && is_primary(value))
        surround(m, finding, value->text, "", fault->text);
    else if (fault->repair == REPAIR_LIST)
        surround(m, finding, value->text, "[", "]");
}

// The release has the same fault, or is too old for the call to be meant for it.
static bool suits_release(Machine *m, Call call, const CallFault *fault, Release release) {
    if (!m->export->setting.asked.exporter)
        call.uses_dynamo = ANSWER_UNKNOWN; // Each release has its own default.
    CallFaults faults = check_call(&(Findings){m->arena}, &call, release).faults;
    for (uint32_t i = 0; i < faults.count; i++) {
        const CallFault *other = &faults.items[i];
        if (other->finding->message == MSG_REMOVED_API_NEWER_KEYWORD ||
            (other->repair == fault->repair && other->argument == fault->argument))
            return true;
    }
    return false;
}

static bool suits_every_release(Machine *m, const Call *call, const CallFault *fault) {
    for (size_t i = 0; i < EXPORT_INTERFACE_COUNT; i++)
        if (!fault->repair || !suits_release(m, *call, fault, export_interfaces[i].release))
            return false;
    return true;
}

// A variable that holds the exporter may hold another function at another time.
static bool names_exporter(const Machine *m) {
    Syntax call = m->export->call;
    if (!py_is(call.node, PY_CALL) || !is_exporter(m->arena, call.source, call.node->call.callee))
        return false;
    Str name = py_dotted_name(m->arena, call.node->call.callee);
    return !name.size || !defines(call.source, PY_ASSIGN, str_split(&name, '.'));
}

void add_fix(Machine *m, Finding *finding, const Call *call, const CallFault *fault,
             const PyNode *argument) {
    Release release = m->check->release;
    // An export that may work is left as it is, but for a keyword that it ignores.
    bool may_work = finding_level(finding) != LEVEL_ERROR && fault->repair != REPAIR_DROP_ARGUMENT;
    if (m->export->call.node->kind != PY_CALL || m->path.guard || may_work)
        return;
    if (argument && fault->repair && fault->subject == fault->argument->value)
        repair_argument(m, finding, fault, argument);
    else if (finding->message == MSG_REMOVED_API_FUNCTION &&
             has_trait(release, TRAIT_DYNAMO_BY_DEFAULT) == ANSWER_YES)
        replace_dynamo_export(m, finding, call);
    if (!finding->edits.count || !names_exporter(m)) {
        finding->edits = (Edits){0};
    } else if (!release && !suits_every_release(m, call, fault)) {
        finding->edits = (Edits){0};
        vec_push(m->arena, &finding->more_help,
                 messages[MSG_INCOMPLETE_ANALYSIS_FIX_NEEDS_RELEASE].help);
    } else {
        vec_push(m->arena, &vec_last(m->check->visits).fixes, finding->edits);
    }
}
