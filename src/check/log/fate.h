// Whether a failure ended the program, or the export at least.
#pragma once

#include "ir/failure.h"

typedef enum {
    FATE_FATAL,
    FATE_SURVIVED, // The user's program caught it, and went on.
    FATE_INTERNAL, // The exporter caught it, and went on.
} Fate;

Fate fate_of(const Log *log, const Failure *failure, bool is_recognized);
// A launcher's word that a process or a task which it started has failed.
bool is_echo(const Failure *failure);
