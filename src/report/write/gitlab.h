// The report as GitLab's Code Quality JSON.
#pragma once

#include "report/report.h"

void write_gitlab(Buf *out, const Report *report);
