// The report as a person reads it.
#pragma once

#include "report/report.h"

void write_text(Buf *out, const Report *report, bool colour);
