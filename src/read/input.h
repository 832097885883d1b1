// From an input's bytes to what it holds. The reader is chosen by content.
#pragma once

#include "ir/graph.h"

#define SOURCE_EXTENSIONS "py ipynb"
#define MODEL_EXTENSIONS "onnx pt2"
#define ARCHIVE_EXTENSIONS "jit torchscript"
#define INPUT_EXTENSIONS                                                                           \
    SOURCE_EXTENSIONS " " MODEL_EXTENSIONS " " ARCHIVE_EXTENSIONS " ir graph pt pth"

typedef enum {
    INPUT_UNDERSTOOD,
    INPUT_DAMAGED_TEXT, // Graphs before the damage are still read.
    INPUT_DAMAGED_PROGRAM,
    INPUT_PACKAGE_WITHOUT_PROGRAM,
    INPUT_DAMAGED_ARCHIVE,
    INPUT_UNFINISHED_ARCHIVE,
    INPUT_DAMAGED_RECORD,
    INPUT_DAMAGED_SCRIPT,
    INPUT_DAMAGED_ONNX,
    INPUT_TRUNCATED_ONNX,
    INPUT_EMPTY,
    INPUT_QUIET_OUTPUT, // Of a script, with no sign of a failure.
    INPUT_NO_OUTPUT,
    INPUT_LFS_POINTER,
    INPUT_WEB_PAGE,
    INPUT_CHECKPOINT,
    INPUT_PICKLED_MODULE,
    INPUT_LEGACY_CHECKPOINT,
    INPUT_SAFETENSORS,

    INPUT_OTHER_ARCHIVE,
    INPUT_OTHER_TEXT,
    INPUT_OTHER_BINARY,
} InputKind;

typedef struct {
    const char *cause; // NULL if there is no damage.
    uint64_t offset;   // Of a byte, in a binary input.
    uint32_t line;     // From 1, in a text input.
    uint32_t column;   // In bytes, from 0.
} Damage;

typedef struct Log Log;
typedef struct Record Record;
typedef struct Script Script;

typedef struct {
    InputKind kind;
    Vec(Graph *) graphs;
    const Log *log; // What a text tells of failures. Each of these three may be NULL.
    const Record *record;
    const Script *script;
    const char *saved_class; // Of the module in an unfinished archive, or NULL.
    Damage damage;
    Str text; // As UTF-8. Empty for a binary input.
} Input;

// The result borrows from `bytes`. Only Python source and uneventful logs are known by `path`.
Input read_input(Arena *arena, const char *path, Str bytes);
// From a file's first bytes: whether it is worth reading for a graph or a saved model.
bool may_hold_model(Arena *arena, Str start);
