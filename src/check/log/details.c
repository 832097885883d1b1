#include "check/log/log.h"
#include "read/log/log.h"

enum { MOST_DETAILS = 8 };

// "- Not all values of time = L['x'].size()[1] in the specified range satisfy ..."
static bool is_constraint(Str line) {
    bool names_axis = str_contains(line, STR(".size()[")) || str_contains(line, STR(".shape["));
    return str_starts_with(line, STR("- ")) && names_axis;
}

// Removes and returns the assignments that follow "Suggested fixes:".
static const char *take_fixes(Arena *arena, Str *text) {
    Buf fixes = {.arena = arena};
    for (Str rest = *text; rest.size; *text = rest) {
        Str line = str_trim(str_split(&rest, '\n'));
        if (!str_contains(line, STR(" = ")))
            break;
        buf_separate(&fixes, "; ");
        buf_add(&fixes, line);
    }
    return buf_text(&fixes);
}

Strings details_of(Arena *arena, const char *exception) {
    Strings details = {0};
    for (Str rest = str_from(exception); rest.size && details.count < MOST_DETAILS;) {
        Str line = str_trim(str_split(&rest, '\n'));
        if (str_starts_with(line, STR("Caused by: ")))
            vec_push(arena, &details, str_copy(arena, line));
        else if (is_constraint(line))
            vec_push(arena, &details, str_copy(arena, str_drop(line, strlen("- "))));
        else if (match_shape(line, "9. torch._check"))
            vec_push(arena, &details,
                     phrase(arena, PHRASE_SUGGESTED_CHECK,
                            (Facts){.value = str_copy(arena,
                                                      str_drop(line, match_shape(line, "9. ")))}));
        else if (str_equals(line, STR("Suggested fixes:")))
            vec_push(arena, &details,
                     format(arena, "Suggested fixes: %s", take_fixes(arena, &rest)));
    }
    return details;
}
