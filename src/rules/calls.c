#include "rules/calls.h"

#include <stdlib.h>

static int compare_to_callable(const void *name, const void *callable) {
    return strcmp(name, ((const Callable *)callable)->name);
}

const Callable *find_callable(const char *name) {
    return bsearch(name, callables, CALLABLE_COUNT, sizeof(Callable), compare_to_callable);
}

const MovedName *find_moved_name(const char *name) {
    for (size_t i = 0; i < MOVED_NAME_COUNT; i++)
        if (equals(moved_names[i].name, name))
            return &moved_names[i];
    return NULL;
}
