// Checks of an exporter's call: its keywords, the model, the sample inputs, names and axes.
#pragma once

#include "check/finding.h"
#include "ir/call.h"

// A mechanical change of the call that removes a finding. Whoever has the source makes the edit.
typedef enum {
    REPAIR_NONE,
    REPAIR_UNPACK,        // Put `*` before the subject.
    REPAIR_WRAP,          // Make the subject the only item of a tuple.
    REPAIR_APPEND_DICT,   // Add `{}` at the end of the subject, which is a tuple.
    REPAIR_DROP_ARGUMENT, // Remove the argument whose value is the subject.
    REPAIR_APPEND_TEXT,   // Put `text` after the subject: ".module".
    REPAIR_LIST,          // Make the subject the only item of a list.
} Repair;

// A finding, which has no place yet, and the part of the call that it is about.
typedef struct {
    Finding *finding;
    const CallArgument *argument; // NULL for the call as a whole, and for what `forward` returns.
    const Object *subject;        // That argument's value or the output, or a part. May be NULL.
    bool is_about_output;
    Repair repair;
    const char *text;
} CallFault;
typedef Vec(CallFault) CallFaults;

// An unknown release is taken as the newest.
CallFaults check_call(Findings *findings, const Call *call, Release release);

// The argument for a parameter of the callee, by position or by keyword. NULL if none is seen.
const CallArgument *call_argument(const Call *call, Release release, const char *name);
Answer call_uses_dynamo(const Call *call, Release release);
