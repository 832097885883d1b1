#include "rules/traits.h"

#include <stdlib.h>

static int by_name(const void *key, const void *entry) {
    const Str *name = key;
    const char *other = ((const OperatorTraits *)entry)->name;
    int order = strncmp(name->data, other, name->size);
    return order ? order : -(other[name->size] != '\0');
}

bool operator_is(const char *op, unsigned traits) {
    Str name = {op, strcspn(op, ".")};
    const OperatorTraits *entry =
        bsearch(&name, operator_traits, OPERATOR_TRAITS_COUNT, sizeof(OperatorTraits), by_name);
    return entry && entry->traits & traits;
}
