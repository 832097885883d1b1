#include "read/config/config.h"

#include <fnmatch.h>
#include <limits.h>

static bool part_matches(Str pattern, Str name) {
    char pattern_text[NAME_MAX + 1] = "";
    char name_text[NAME_MAX + 1] = "";
    if (pattern.size > NAME_MAX || name.size > NAME_MAX)
        return false;
    memcpy(pattern_text, pattern.data, pattern.size);
    memcpy(name_text, name.data, name.size);
    return fnmatch(pattern_text, name_text, 0) == 0;
}

// On a mismatch only the latest "**" takes one part more, so the time is never exponential.
static bool parts_match(Str pattern, Str path, bool starts_anywhere, bool may_end_early) {
    Str retry_pattern = starts_anywhere ? pattern : (Str){0};
    Str retry_path = path;
    while (pattern.size || (path.size && !may_end_early)) {
        Str part = str_split(&pattern, '/');
        if (str_equals(part, STR("**"))) {
            if (!pattern.size)
                return true;
            retry_pattern = pattern;
            retry_path = path;
        } else if (!path.size || !part_matches(part, str_split(&path, '/'))) {
            if (!retry_pattern.size || !retry_path.size)
                return false;
            str_split(&retry_path, '/');
            pattern = retry_pattern;
            path = retry_path;
        }
    }
    return true;
}

static bool any_matches(Patterns patterns, const char *path, bool may_end_early) {
    const char *below = patterns.patterns.count ? path_below(patterns.folder, path) : NULL;
    for (uint32_t i = 0; i < patterns.patterns.count; i++) {
        Str pattern = str_from(patterns.patterns.items[i]);
        pattern.size -= str_ends_with(pattern, STR("/"));
        bool is_anchored = str_contains(pattern, STR("/"));
        pattern = str_drop(pattern, str_starts_with(pattern, STR("./")) ? 2 : *pattern.data == '/');
        if ((below || !is_anchored) &&
            parts_match(pattern, str_from(below ? below : path + 1), !is_anchored, may_end_early))
            return true;
    }
    return false;
}

bool matches_path(Patterns patterns, const char *path) {
    return any_matches(patterns, path, false);
}

bool covers_path(Patterns patterns, const char *path) { return any_matches(patterns, path, true); }

bool glob_matches(Str glob, Str path) { return parts_match(glob, path, false, false); }
