#include "ir/ir.h"

static Release parse_below(Str text, int64_t major_limit) {
    int64_t major = 0;
    int64_t minor = 0;
    if (!str_to_int(str_split(&text, '.'), &major) || !str_to_int(str_split(&text, '.'), &minor))
        return RELEASE_UNKNOWN;
    bool plausible = major >= 1 && major < major_limit && minor >= 0 && minor < 1000;
    return plausible ? RELEASE(major, minor) : RELEASE_UNKNOWN;
}

Release release_parse(Str text) { return parse_below(text, 100); }

Release runtime_release_parse(Str text) { return parse_below(text, 10000); }

const char *release_name(Arena *arena, Release release) {
    return format(arena, "%u.%u", release >> 16, release & 0xFFFF);
}
