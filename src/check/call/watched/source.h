// What the source of the scripts adds to a record.
#pragma once

#include "check/call/watched/watch.h"

// After all that the record itself shows. `watches` has one for each of its exports.
void weigh_source(Verdict *verdict, const Record *record, const Watch *watches);
