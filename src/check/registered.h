// A symbolic that the user registers replaces whatever the tables say of an operator.
#pragma once

#include "check/finding.h"
#include "read/input.h"
#include "read/sources.h"

// Revises the findings about translations. The sources are read only if there are any.
void weigh_registrations(Findings *findings, const Input *input, SourceFinder *sources);
