#include "rules/rules.h"

Neighbours measured_neighbours(Release release) {
    const ExportInterface *newer = export_interfaces;
    const ExportInterface *newest = &export_interfaces[EXPORT_INTERFACE_COUNT - 1];
    while (newer < newest && (release == RELEASE_UNKNOWN || newer->release < release))
        newer++;
    bool is_between = newer > export_interfaces && release && release < newer->release;
    return (Neighbours){newer - is_between, newer};
}

Answer has_trait(Release release, Trait trait) {
    Neighbours near = measured_neighbours(release);
    uint32_t bit = 1U << trait;
    return (near.older->traits ^ near.newer->traits) & bit ? ANSWER_UNKNOWN
                                                           : answer(near.newer->traits & bit);
}

bool names_parameter(const ExportInterface *interface, const char *name) {
    return is_one_of(str_from(name), interface->positional) ||
           is_one_of(str_from(name), interface->keyword_only);
}
