#include "rules/rules.h"

bool operator_is(const char *op, unsigned traits) {
    Str name = {op, strcspn(op, ".")};
    const OperatorTraits *entry = find_by_name(operator_traits, name);
    return entry && entry->traits & traits;
}
