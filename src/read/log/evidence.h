// What a log's lines say of the release and the opset.
#pragma once

#include "ir/failure.h"
#include "read/log/lines.h"

typedef struct {
    Release stated;    // By PyTorch or a tool that ran it.
    Release mentioned; // In a list of packages, or in prose.
    int opset;
    bool has_several_releases, has_several_opsets;
} Evidence;

void weigh_line(Evidence *evidence, Str line);
// Fills in the log's setup, and the newest release that its failures and warnings fit.
void conclude(const Evidence *evidence, Log *log);
