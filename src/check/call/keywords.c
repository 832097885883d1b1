// The call against the exporter's own signature.
#include "check/call/call.h"

static bool check_exists(CallCheck *r) {
    Callee callee = r->call->callee;
    if (callee != CALL_DYNAMO_EXPORT || r->call->signature.is_known ||
        has_trait(r->release, TRAIT_HAS_DYNAMO_EXPORT) != ANSWER_NO)
        return true;
    const char *instead = holds(r, TRAIT_DYNAMO_TAKES_OPTIONS) ? phrases[PHRASE_EXPORT_WITH_DYNAMO]
                                                               : phrases[PHRASE_PLAIN_EXPORT];
    add_call_fault(r, NULL, MSG_REMOVED_API_FUNCTION,
                   (Facts){.function = callee_name(callee), .value = instead});
    return false;
}

static Answer takes_keyword(const CallCheck *r, const char *name) {
    if (r->call->signature.is_known)
        return answer(find_formal(&r->call->signature, name));
    Neighbours near = measured_neighbours(r->release);
    bool is_named = names_parameter(near.newer, name);
    // A release after the newest may have new keywords, but gets no old one back.
    bool may_be_new = r->release > near.newer->release && !lacks_keyword(r->release, name);
    if (is_named != names_parameter(near.older, name) || (may_be_new && !is_named))
        return ANSWER_UNKNOWN;
    return answer(is_named);
}

static Answer ignores_unknown_keywords(const CallCheck *r) {
    const Signature *signature = &r->call->signature;
    return signature->is_known ? answer(has_formal_kind(signature, FORMAL_DOUBLE_STAR))
                               : has_trait(r->release, TRAIT_IGNORES_UNKNOWN_KEYWORDS);
}

// The nearest measured release that has the keyword, older ones first. NULL if none has.
static const ExportInterface *release_with(const CallCheck *r, const char *name) {
    const ExportInterface *found = NULL;
    const ExportInterface *here = measured_neighbours(r->release).newer;
    for (const ExportInterface *it = export_interfaces;
         it < export_interfaces + EXPORT_INTERFACE_COUNT && !(found && it >= here); it++)
        if (names_parameter(it, name))
            found = it;
    return found;
}

static void check_keyword(CallCheck *r, const CallArgument *argument) {
    const char *name = argument->keyword;
    if (takes_keyword(r, name) != ANSWER_NO)
        return;
    const ExportInterface *here = measured_neighbours(r->release).newer;
    const ExportInterface *other = release_with(r, name);
    Answer is_ignored = ignores_unknown_keywords(r);
    Facts facts = {.function = callee_name(r->call->callee),
                   .name = name,
                   .value = other ? release_name(r->arena, other->release) : NULL};
    bool was_removed = other && other < here;
    MessageId message = was_removed ? MSG_REMOVED_API_KEYWORD
                        : other     ? MSG_REMOVED_API_NEWER_KEYWORD
                                    : MSG_REMOVED_API_UNKNOWN_KEYWORD;
    CallFault *fault = add_call_fault(
        r, argument, is_ignored == ANSWER_YES ? MSG_REMOVED_API_IGNORED_KEYWORD : message, facts);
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

static uint32_t most_positional(const CallCheck *r) {
    if (r->call->signature.is_known)
        return count_positional(&r->call->signature);
    Neighbours near = measured_neighbours(r->release);
    uint32_t older = count_words(near.older->positional);
    uint32_t newer = count_words(near.newer->positional);
    return older > newer ? older : newer;
}

static void check_positions(CallCheck *r) {
    uint32_t given = 0;
    while (given < r->call->arguments.count && !r->call->arguments.items[given].keyword)
        given++;
    uint32_t limit = most_positional(r);
    if (given > limit)
        add_call_fault(r, &r->call->arguments.items[limit], MSG_ARGUMENT_MISMATCH_TOO_MANY_OPTIONS,
                       (Facts){.function = callee_name(r->call->callee),
                               .limit = format_count(r->arena, limit, "argument"),
                               .count = format(r->arena, "%u", given)});
}

static void check_required(CallCheck *r) {
    Neighbours near = measured_neighbours(r->release);
    Str names = str_from(near.newer->positional);
    for (uint32_t i = 0; i < near.older->required && i < near.newer->required; i++) {
        const char *name = str_copy(r->arena, str_split(&names, ' '));
        if (!given_option(r, name) && !call_argument(r->call, r->release, name))
            add_call_fault(r, NULL, MSG_ARGUMENT_MISMATCH_MISSING_OPTION,
                           (Facts){.function = callee_name(r->call->callee), .name = name});
    }
}

bool check_call_keywords(CallCheck *r) {
    if (r->call->callee != CALL_ONNX_EXPORT)
        return check_exists(r);
    for (uint32_t i = 0; i < r->call->arguments.count; i++)
        if (r->call->arguments.items[i].keyword)
            check_keyword(r, &r->call->arguments.items[i]);
    check_positions(r);
    check_required(r);
    return true;
}
