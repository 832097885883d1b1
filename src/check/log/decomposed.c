#include "check/log/log.h"

static bool ends_in(Arena *arena, const Overload *overload, const char *op) {
    for (size_t i = 0; i < overload->failure_count; i++) {
        const DynamoFailure *failure = &overload->failures[i];
        if (failure->cause == CAUSE_MISSING && failure->culprit &&
            equals(without_overload(arena, failure->culprit), op))
            return true;
    }
    return false;
}

Strings origins_of(Arena *arena, const Finding *finding) {
    Strings origins = {0};
    if (finding->message != MSG_UNSUPPORTED_OPERATOR_LOGGED_NO_FUNCTION)
        return origins;
    const char *op = without_overload(arena, finding->facts.op);
    for (size_t i = 0; i < OVERLOAD_COUNT; i++) {
        const char *name =
            ends_in(arena, &overloads[i], op) ? without_overload(arena, overloads[i].name) : NULL;
        bool is_public = name && !strstr(name, "::_") && !ends_with(name, "_") &&
                         starts_with(name, "aten::") && !equals(name, op);
        if (is_public && !(origins.count && equals(vec_last(origins), name)))
            vec_push(arena, &origins, name);
    }
    return origins;
}

// An operator that usually exports has failed for its arguments, unless the release is known to be
// older.
static const DynamoRelease *upgrade_for(const char *op, Release release) {
    const DynamoRelease *nearest = nearest_dynamo_release(release);
    if (dynamo_outlook(op, nearest->release).kind == OUTLOOK_EXPORTS)
        return release && nearest->release > release ? nearest : NULL;
    return dynamo_upgrade(op, release);
}

static bool is_custom(const char *op) {
    Str name = str_from(op);
    return !is_one_of(str_split(&name, ':'), "aten prims higher_order operator python quantized "
                                             "quantized_decomposed torchvision") &&
           strstr(op, "::");
}

void offer_dynamo_remedies(Arena *arena, Finding *finding, const char *origin, Release release) {
    enum { MOST_ORIGINS = 6 };
    if (finding->message != MSG_UNSUPPORTED_OPERATOR_LOGGED_NO_FUNCTION)
        return;
    Strings origins = origins_of(arena, finding);
    if (is_custom(finding->facts.op)) {
        finding->message = MSG_CUSTOM_OPERATOR_LOGGED_NO_FUNCTION;
        return;
    }
    if (origin) {
        finding->message = MSG_UNSUPPORTED_OPERATOR_DECOMPOSED;
        finding->facts.culprit = finding->facts.op;
        finding->facts.op = origin;
    } else if (origins.count && !finding->site.source) {
        vec_push(arena, &finding->more_help,
                 format(arena, "look for %s too, which can end in it",
                        join(arena, origins, MOST_ORIGINS)));
    }
    const char *op = finding->facts.op;
    finding->rewrite =
        find_dynamo_rewrite(without_overload(arena, op), release ? release : UINT32_MAX);
    const DynamoRelease *upgrade = upgrade_for(op, release);
    if (upgrade)
        vec_push(arena, &finding->more_help,
                 format(arena, "or upgrade to PyTorch %s and onnxscript %s, which translate it",
                        release_name(arena, upgrade->release), upgrade->onnxscript));
}
