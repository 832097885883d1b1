#include "rules/rules.h"

static bool is_in(const VersionedName *entry, const ExportInterface *measured) {
    Extent releases = {name_spans + entry->releases.first, entry->releases.count};
    return extent_covers(releases, (Target){measured->release});
}

bool lacks_name(Release release, Str name) {
    const VersionedName *entry = find_by_name(versioned_names, name);
    Neighbours near = measured_neighbours(release);
    return entry && !is_in(entry, near.older) && !is_in(entry, near.newer);
}

bool may_lack_name(Release release, Str name) {
    Neighbours near = measured_neighbours(release);
    for (Str rest = name; rest.size;) {
        Str part = str_split(&rest, '.');
        Str prefix = str_take(name, (size_t)(part.data - name.data) + part.size);
        const VersionedName *entry = find_by_name(versioned_names, prefix);
        if (entry && !(is_in(entry, near.older) && is_in(entry, near.newer)))
            return true;
    }
    return false;
}

bool lacks_keyword(Release release, const char *name) {
    Neighbours near = measured_neighbours(release);
    if (names_parameter(near.older, name) || names_parameter(near.newer, name))
        return false;
    for (size_t i = 0; i < EXPORT_INTERFACE_COUNT; i++)
        if (names_parameter(&export_interfaces[i], name))
            return true;
    return false;
}

Release release_with_name(Str name) {
    const VersionedName *entry = find_by_name(versioned_names, name);
    if (!entry)
        return RELEASE_UNKNOWN;
    Span latest = name_spans[entry->releases.first + entry->releases.count - 1];
    return lacks_name(RELEASE_UNKNOWN, name) ? latest.last : latest.first;
}

const Substitute *find_substitute(Str name) { return find_by_name(substitutes, name); }
