// A symbolic that the user registers replaces whatever the tables say of an operator.
#pragma once

#include "check/finding.h"
#include "project/project.h"
#include "read/input.h"

// Revises the findings about translations. The sources are read only if there are any.
void weigh_registrations(Findings *findings, const Input *input, Project *project);
