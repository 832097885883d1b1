#include "rules/rules.h"

const OperatorSignatures *find_operator_signatures(const char *name) {
    return find_by_name(operator_signatures, str_from(name));
}
