#include "check/log/log.h"

static bool ends_in(Arena *arena, const Overload *overload, const char *op) {
    for (size_t i = 0; i < overload->failures.count; i++) {
        const DynamoFailure *failure = &dynamo_failures[overload->failures.first + i];
        if (failure->cause == CAUSE_MISSING && failure->culprit &&
            equals(without_overload(arena, failure->culprit), op))
            return true;
    }
    return false;
}

Strings origins_of(Arena *arena, const Diagnosis *diagnosis) {
    Strings origins = {0};
    if (diagnosis->message != MSG_UNSUPPORTED_OPERATOR_LOGGED_NO_FUNCTION)
        return origins;
    const char *op = without_overload(arena, diagnosis->facts.op);
    for (size_t i = 0; i < OVERLOAD_COUNT; i++) {
        const char *name = ends_in(arena, &overloads[i], op)
                               ? without_overload(arena, table_text(overloads[i].name))
                               : NULL;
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
    return strstr(op, "::") && !is_pytorch_operator(op) && !starts_with(op, "torchvision::");
}

void offer_dynamo_remedies(Arena *arena, Diagnosis *diagnosis, const char *origin,
                           Release release) {
    enum { MOST_ORIGINS = 6 };
    if (diagnosis->message != MSG_UNSUPPORTED_OPERATOR_LOGGED_NO_FUNCTION)
        return;
    Strings origins = origins_of(arena, diagnosis);
    if (is_custom(diagnosis->facts.op)) {
        diagnosis->message = MSG_CUSTOM_OPERATOR_LOGGED_NO_FUNCTION;
        return;
    }
    if (origin) {
        diagnosis->message = MSG_UNSUPPORTED_OPERATOR_DECOMPOSED;
        diagnosis->facts.culprit = diagnosis->facts.op;
        diagnosis->facts.op = origin;
    } else if (origins.count && !diagnosis->site.source) {
        vec_push(arena, &diagnosis->help,
                 phrase(arena, PHRASE_DECOMPOSED_FROM,
                        (Facts){.names = join(arena, origins, MOST_ORIGINS)}));
    }
    const char *op = diagnosis->facts.op;
    diagnosis->rewrite = find_dynamo_rewrite(without_overload(arena, op), or_newest(release));
    const DynamoRelease *upgrade = upgrade_for(op, release);
    if (upgrade)
        vec_push(arena, &diagnosis->help,
                 phrase(arena, PHRASE_UPGRADE_ONNXSCRIPT,
                        (Facts){.release = release_name(arena, upgrade->release),
                                .library = upgrade->onnxscript}));
}
