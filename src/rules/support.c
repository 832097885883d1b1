#include "rules/rules.h"

const MeasuredRelease *nearest_measured(Release release) {
    size_t index = 0;
    while (index + 1 < MEASURED_RELEASE_COUNT && measured_releases[index].release < release)
        index++;
    return &measured_releases[index];
}

static bool span_covers(Span span, Target target) {
    return target.release >= span.first && target.release <= span.last &&
           target.opset >= span.first_opset && target.opset <= span.last_opset;
}

bool extent_covers(Extent extent, Target target) {
    for (size_t i = 0; i < extent.count; i++)
        if (span_covers(extent.spans[i], target))
            return true;
    return false;
}

const Operator *find_operator(Str name) { return find_by_name(operators, name); }

// Another package's operators are measured only under the releases that it was installed with.
static Release release_measured_with(const Operator *entry, Release release) {
    if (is_pytorch_operator(entry->name))
        return release;
    Release nearest = entry->translations[0].span.first;
    for (size_t i = 0; i < entry->count; i++)
        if (entry->translations[i].span.first <= release)
            nearest = entry->translations[i].span.first;
    return nearest;
}

static const Translation *translation_named(Str name, Target target) {
    const Operator *entry = find_operator(name);
    if (!entry)
        return NULL;
    target.release = release_measured_with(entry, target.release);
    for (size_t i = 0; i < entry->count; i++)
        if (span_covers(entry->translations[i].span, target))
            return &entry->translations[i];
    return NULL;
}

Str registry_name(Str name) { return str_take(name, name.size - str_ends_with(name, STR("_"))); }

const Translation *find_translation(const char *op, Target target) {
    const Translation *found = translation_named(registry_name(str_from(op)), target);
    return found ? found : translation_named(str_from(op), target);
}

const Rewrite *find_rewrite(const char *op) {
    if (!starts_with(op, "aten::"))
        return NULL;
    Str name = str_from(op + strlen("aten::"));
    for (size_t i = 0; i < REWRITE_COUNT; i++)
        if (is_one_of(name, rewrites[i].operators) ||
            is_one_of(registry_name(name), rewrites[i].operators))
            return &rewrites[i];
    return NULL;
}

Target lowest_upgrade(Target from, bool (*works)(const void *context, Target target),
                      const void *context) {
    for (size_t i = 0; i < MEASURED_RELEASE_COUNT; i++) {
        const MeasuredRelease *measured = &measured_releases[i];
        Target target = {measured->release, from.opset};
        for (; target.release >= from.release && target.opset <= measured->newest_opset;
             target.opset++)
            if (works(context, target))
                return target;
    }
    return (Target){RELEASE_UNKNOWN, 0};
}
