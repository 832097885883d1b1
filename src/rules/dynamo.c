#include "rules/rules.h"

const DynamoRelease *nearest_dynamo_release(Release release) {
    size_t index = 0;
    while (index + 1 < DYNAMO_RELEASE_COUNT && dynamo_releases[index].release < release)
        index++;
    return &dynamo_releases[index];
}

// The first overload that does not sort before `name`, or the end of the table.
static const Overload *first_from(const char *name) {
    size_t low = 0;
    for (size_t high = OVERLOAD_COUNT; low < high;) {
        size_t middle = (low + high) / 2;
        if (strcmp(table_text(overloads[middle].name), name) < 0)
            low = middle + 1;
        else
            high = middle;
    }
    return &overloads[low];
}

const Overload *find_overload(const char *name) { return find_by_name(overloads, str_from(name)); }

const Overload *measured_overload(const Overload *overload, const DynamoRelease *release) {
    bool is_like = standing_in(overload, release).status == OVERLOAD_LIKE_TWIN;
    const Overload *twin = is_like ? find_overload(table_text(overload->twin)) : NULL;
    return twin ? twin : overload;
}

const char *without_overload(Arena *arena, const char *name) {
    const char *colons = strstr(name, "::");
    const char *dot = strchr(colons ? colons : name, '.');
    return dot ? str_copy(arena, str_between(name, dot)) : name;
}

static Outlook overload_outlook(const Overload *overload, const DynamoRelease *release) {
    Standing standing = standing_in(overload, release);
    if (standing.status == OVERLOAD_UNMEASURED)
        return (Outlook){OUTLOOK_UNKNOWN};
    if (standing.status != OVERLOAD_MISSING && standing.status != OVERLOAD_FAILING)
        return (Outlook){OUTLOOK_EXPORTS};
    for (size_t i = 0; i < overload->failures.count; i++) {
        const DynamoFailure *failure = &dynamo_failures[overload->failures.first + i];
        if (failure->cause != CAUSE_COMPLEX && failure->span.first <= release->release &&
            release->release <= failure->span.last)
            return (Outlook){OUTLOOK_FAILS, failure->culprit, failure->has_symbolic};
    }
    return (Outlook){OUTLOOK_FAILS, .has_symbolic = standing.has_symbolic};
}

// A dot sorts before every character of a name, so an operator's overloads stand together.
static bool is_overload_of(const Overload *overload, const char *op) {
    if (overload == overloads + OVERLOAD_COUNT)
        return false;
    const char *name = table_text(overload->name);
    return starts_with(name, op) && (!name[strlen(op)] || name[strlen(op)] == '.');
}

Outlook dynamo_outlook(const char *op, Release release) {
    const DynamoRelease *measured = nearest_dynamo_release(release);
    Outlook outlook = {OUTLOOK_UNKNOWN};
    for (const Overload *each = first_from(op); is_overload_of(each, op); each++) {
        const char *writes = table_text(each->writes);
        bool is_out_form = writes && !starts_with(writes, "0:");
        Outlook own = overload_outlook(measured_overload(each, measured), measured);
        if (own.kind == OUTLOOK_UNKNOWN || (is_out_form && !equals(table_text(each->name), op)))
            continue;
        if (outlook.kind != OUTLOOK_UNKNOWN && outlook.kind != own.kind)
            return (Outlook){OUTLOOK_DEPENDS};
        if (outlook.kind == OUTLOOK_UNKNOWN)
            outlook = own;
    }
    return outlook;
}

const DynamoRelease *dynamo_upgrade(const char *op, Release release) {
    for (const DynamoRelease *newer = nearest_dynamo_release(release) + 1;
         newer < dynamo_releases + DYNAMO_RELEASE_COUNT; newer++)
        if (dynamo_outlook(op, newer->release).kind == OUTLOOK_EXPORTS)
            return newer;
    return NULL;
}

const Rewrite *find_dynamo_rewrite(const char *op, Release release) {
    const Rewrite *rewrite = find_rewrite(op);
    for (size_t i = 0; rewrite && i < DYNAMO_REWRITE_COUNT; i++)
        if (equals(dynamo_rewrites[i].original, rewrite->original))
            return dynamo_rewrites[i].in[nearest_dynamo_release(release) - dynamo_releases]
                       ? rewrite
                       : NULL;
    return NULL;
}
