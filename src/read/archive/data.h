// What the values in data.pkl and constants.pkl stand for. No storage is ever read.
#pragma once

#include "ir/graph.h"
#include "read/archive/pickle.h"

const Literal *literal_of(Reader *reader, Pickled *value);
// With its dtype and sizes; NULL if the value is no tensor.
const Type *tensor_type_of(Reader *reader, const Pickled *value);
// Adds each storage under the value once, named after the first attribute that holds it.
void add_weights(Reader *reader, Weights *weights, Pickled *value, const char *folder,
                 const char *name);
