// The call against the exporter's own signature.
#include "check/call/call.h"

static bool check_exists(CallCheck *c) {
    Callee callee = c->call->callee;
    if (callee != CALL_DYNAMO_EXPORT || c->call->signature.is_known ||
        has_trait(c->release, TRAIT_HAS_DYNAMO_EXPORT) != ANSWER_NO)
        return true;
    const char *instead = holds(c, TRAIT_DYNAMO_TAKES_OPTIONS) ? phrases[PHRASE_EXPORT_WITH_DYNAMO]
                                                               : phrases[PHRASE_PLAIN_EXPORT];
    add_call_fault(c, NULL, MSG_REMOVED_API_FUNCTION,
                   (Facts){.function = callee_name(callee), .value = instead});
    return false;
}

static Answer takes_keyword(const CallCheck *c, const char *name) {
    if (c->call->signature.is_known)
        return answer(find_formal(&c->call->signature, name));
    Neighbours near = measured_neighbours(c->release);
    bool is_named = names_parameter(near.newer, name);
    // A release after the newest may have new keywords, but gets no old one back.
    bool may_be_new = c->release > near.newer->release && !lacks_keyword(c->release, name);
    if (is_named != names_parameter(near.older, name) || (may_be_new && !is_named))
        return ANSWER_UNKNOWN;
    return answer(is_named);
}

static Answer ignores_unknown_keywords(const CallCheck *c) {
    const Signature *signature = &c->call->signature;
    return signature->is_known ? answer(has_formal_kind(signature, FORMAL_DOUBLE_STAR))
                               : has_trait(c->release, TRAIT_IGNORES_UNKNOWN_KEYWORDS);
}

// The nearest measured release that has the keyword, older ones first. NULL if none has.
static const ExportInterface *release_with(const CallCheck *c, const char *name) {
    const ExportInterface *found = NULL;
    const ExportInterface *here = measured_neighbours(c->release).newer;
    for (const ExportInterface *it = export_interfaces;
         it < export_interfaces + EXPORT_INTERFACE_COUNT && !(found && it >= here); it++)
        if (names_parameter(it, name))
            found = it;
    return found;
}

static void check_keyword(CallCheck *c, const CallArgument *argument) {
    const char *name = argument->keyword;
    if (takes_keyword(c, name) != ANSWER_NO)
        return;
    const ExportInterface *here = measured_neighbours(c->release).newer;
    const ExportInterface *other = release_with(c, name);
    Answer is_ignored = ignores_unknown_keywords(c);
    Facts facts = {.function = callee_name(c->call->callee),
                   .name = name,
                   .value = other ? release_name(c->arena, other->release) : NULL};
    bool was_removed = other && other < here;
    MessageId message = was_removed ? MSG_REMOVED_API_KEYWORD
                        : other     ? MSG_REMOVED_API_NEWER_KEYWORD
                                    : MSG_REMOVED_API_UNKNOWN_KEYWORD;
    CallFault *fault = add_call_fault(
        c, argument, is_ignored == ANSWER_YES ? MSG_REMOVED_API_IGNORED_KEYWORD : message, facts);
    if (is_ignored == ANSWER_UNKNOWN)
        fault->finding->condition = phrases[PHRASE_MAY_IGNORE_KEYWORDS];
    if (was_removed)
        fault->repair = REPAIR_DROP_ARGUMENT;
}

static uint32_t count_words(const char *words) {
    uint32_t count = 0;
    for (Str rest = str_from(words); rest.size; str_split(&rest, ' '))
        count++;
    return count;
}

static uint32_t most_positional(const CallCheck *c) {
    if (c->call->signature.is_known)
        return count_positional(&c->call->signature);
    Neighbours near = measured_neighbours(c->release);
    uint32_t older = count_words(near.older->positional);
    uint32_t newer = count_words(near.newer->positional);
    return older > newer ? older : newer;
}

static void check_positions(CallCheck *c) {
    uint32_t given = 0;
    while (given < c->call->arguments.count && !c->call->arguments.items[given].keyword)
        given++;
    uint32_t limit = most_positional(c);
    if (given > limit)
        add_call_fault(c, &c->call->arguments.items[limit], MSG_ARGUMENT_MISMATCH_TOO_MANY_OPTIONS,
                       (Facts){.function = callee_name(c->call->callee),
                               .limit = format_count(c->arena, limit, "argument"),
                               .count = format(c->arena, "%u", given)});
}

static void check_required(CallCheck *c) {
    Neighbours near = measured_neighbours(c->release);
    Str names = str_from(near.newer->positional);
    for (uint32_t i = 0; i < near.older->required && i < near.newer->required; i++) {
        const char *name = str_copy(c->arena, str_split(&names, ' '));
        if (!given_option(c, name) && !call_argument(c->call, c->release, name))
            add_call_fault(c, NULL, MSG_ARGUMENT_MISMATCH_MISSING_OPTION,
                           (Facts){.function = callee_name(c->call->callee), .name = name});
    }
}

bool check_call_keywords(CallCheck *c) {
    if (c->call->callee != CALL_ONNX_EXPORT)
        return check_exists(c);
    for (uint32_t i = 0; i < c->call->arguments.count; i++)
        if (c->call->arguments.items[i].keyword)
            check_keyword(c, &c->call->arguments.items[i]);
    check_positions(c);
    check_required(c);
    return true;
}
