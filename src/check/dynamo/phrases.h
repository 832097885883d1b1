// Says in plain words what about a call makes it fail.
#pragma once

#include "check/dynamo/judge.h"

// "ord="nuc" and `self` of rank 3". Empty if no condition is worth naming.
const char *describe_conditions(const BoundCall *call, const Condition *conditions);
// "`query` of rank 4". NULL unless a change of one argument is known to help.
const char *describe_alternatives(const BoundCall *call, const DynamoFailure *failure);
// "an empty tensor" for "empty".
const char *describe_corner(const char *corner);
