// What the exporter that is built on torch.export would make of a program.
#pragma once

#include "check/finding.h"
#include "check/setting.h"

// `newest_release` is the newest that fits the input, if that is known.
Setting dynamo_setting(Setup asked, Release newest_release);
void check_dynamo_export(Findings *findings, Graph *graph, Setting setting);
