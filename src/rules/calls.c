#include "rules/rules.h"

const Callable *find_callable(const char *name) { return find_by_name(callables, str_from(name)); }

const MovedName *find_moved_name(const char *name) {
    for (size_t i = 0; i < MOVED_NAME_COUNT; i++)
        if (equals(moved_names[i].name, name))
            return &moved_names[i];
    return NULL;
}
