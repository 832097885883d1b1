// Findings and settings in words.
#pragma once

#include "check/finding.h"
#include "check/setting.h"
#include "report/report.h"

Statement state_finding(Arena *arena, const Finding *finding);
// "PyTorch 2.4, TorchScript exporter, opset 13", with what was assumed.
const char *state_setting(Arena *arena, Setting setting);
