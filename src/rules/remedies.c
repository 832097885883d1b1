#include "rules/rules.h"

bool releases_cover(Releases releases, Release release) {
    return release ? releases.first <= release && release <= releases.last
                   : releases.last == UINT32_MAX;
}

const KnownChange *find_change(Str name) {
    for (size_t i = 0; i < KNOWN_CHANGE_COUNT; i++)
        if (str_equals(name, str_from(known_changes[i].name)))
            return &known_changes[i];
    return NULL;
}

const KnownChange *change_to_exporter(Exporter exporter) {
    for (size_t i = 0; i < KNOWN_CHANGE_COUNT && exporter; i++)
        if (known_changes[i].exporter == exporter)
            return &known_changes[i];
    return NULL;
}
