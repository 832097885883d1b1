// The process: its terminal, clock, threads and signals.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { STANDARD_OUTPUT = 1, STANDARD_ERROR = 2 };

bool is_terminal(int descriptor);
// From an arbitrary start. It never goes back.
int64_t now_ms(void);

size_t usable_cores(void);
// Calls `work` on up to `count` threads at once, each with its own number from 0, and waits for
// them. Thread 0 is the caller's, so the work is done even if no other can be started.
void run_on_threads(size_t count, void (*work)(void *context, size_t thread), void *context);

// Turns a closed pipe and a limit on file size into errors of the write.
void catch_write_signals(void);

// Reading past the end of a mapped file that has shrunk raises SIGBUS. After this call, such a
// lost page outside `survives_lost_pages` ends the process with status 2.
void catch_lost_pages(void);
// False if `work` was abandoned. What it holds outside an arena is then never released.
bool survives_lost_pages(void (*work)(void *), void *context);
