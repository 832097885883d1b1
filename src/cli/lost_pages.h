// Reading past the end of a mapped file that has shrunk raises SIGBUS.
#pragma once

#include <stdbool.h>

// From then on, a lost page outside `survives_lost_pages` ends the process with status 2.
void catch_lost_pages(void);
// False if `work` was abandoned. What it holds outside an arena is then never released.
bool survives_lost_pages(void (*work)(void *), void *context);
