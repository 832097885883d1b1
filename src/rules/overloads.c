#include "rules/overloads.h"

#include <stdlib.h>

static int by_name(const void *name, const void *entry) {
    return strcmp(name, ((const OperatorSignatures *)entry)->name);
}

const OperatorSignatures *find_operator_signatures(const char *name) {
    return bsearch(name, operator_signatures, OPERATOR_SIGNATURES_COUNT, sizeof(OperatorSignatures),
                   by_name);
}
