// What all parts of the archive reader share: the first fault, and a budget of work.
#pragma once

#include "read/zip.h"

enum {
    // A step is some 64 bytes of memory. Inlining and shared references multiply what a small
    // archive asks for. A scripted Mask R-CNN takes under a million.
    LIMIT_ARCHIVE_STEPS = 16 << 20,
    // Calls, blocks and expressions together, and also types and pickled values.
    LIMIT_ARCHIVE_NESTING = 400,
    BYTES_PER_STEP = 64,
    BYTES_SCANNED_PER_STEP = 512,
    BYTES_PER_SYNTAX_NODE = 4,
};

typedef struct {
    Arena *arena;
    Zip *zip;
    const char *problem; // The first fault met, or NULL. It ends every loop.
    uint64_t steps;
    uint32_t depth;
    Map code_files; // By path.
} Reader;

void reader_fail(Reader *reader, const char *problem);
// Each of these is false once there is a problem.
bool reader_spend(Reader *reader, uint64_t steps);
// Brackets a recursive call, which must be left only if it was entered.
bool reader_enter(Reader *reader);
void reader_leave(Reader *reader);

// A copy that is paid for.
const char *reader_keep(Reader *reader, Str text) __attribute__((returns_nonnull));
// "a.b", or "b" if the first is empty.
const char *reader_path(Reader *reader, const char *parent, Str name);
// The member's bytes; empty, after failing, if it is absent or damaged.
Str reader_member(Reader *reader, const char *name);
