// The report as GitHub's workflow commands, which become annotations, and then as text for the log.
#pragma once

#include "report/report.h"

void write_github(Buf *out, const Report *report);
