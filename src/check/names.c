#include "check/check.h"

bool describe_missing_name(Arena *arena, const char *name, Facts *facts) {
    Release other = release_with_name(str_from(name));
    if (!other)
        return false;
    const Substitute *substitute = find_substitute(str_from(name));
    facts->name = name;
    facts->value = release_name(arena, other);
    facts->expected = phrase(arena, PHRASE_RELEASE_WITH_NAME, *facts);
    if (substitute)
        facts->expected = phrase(arena, PHRASE_THIS_OR_THAT,
                                 (Facts){.value = substitute->advice, .other = facts->expected});
    return true;
}
