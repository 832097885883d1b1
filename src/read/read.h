// What every reader shares: the input that it fills, and the JSON and ZIP containers.
#pragma once

#include "ir/ir.h"

#include <jansson.h>

// From an input's bytes to what it holds. The reader is chosen by content.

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
    INPUT_DAMAGED_LOCK,
    INPUT_DAMAGED_RECORD,
    INPUT_DAMAGED_SOURCE,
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

typedef struct Lock Lock;
typedef struct Log Log;
typedef struct Record Record;
typedef struct PythonFile PythonFile;

typedef struct Input Input;

// The model that a recorded export wrote, as it finally stands.
typedef struct {
    const Input *input; // NULL if it is no longer there.
    bool is_changed;    // After the export, so the record describes an earlier file.
} SavedModel;

typedef struct {
    const char *path;
    const Log *log;
} NearbyLog;

typedef struct {
    const char *path;
    const Graph *graph;
} NearbyModel;

struct Input {
    InputKind kind;
    Vec(Graph *) graphs;
    const Log *log; // What a text tells of failures. Each of these three may be NULL.
    const Record *record;
    const PythonFile *file;
    const Lock *lock;         // May be NULL.
    const PythonFile *pasted; // The code that stands in a log's text, or NULL.
    const char *saved_class;  // Of the module in an unfinished archive, or NULL.
    Damage damage;
    Str text; // As UTF-8. Empty for a binary input.

    // Its companions.
    const SavedModel *saved_models; // One for each export of a record.
    Vec(NearbyLog) nearby_logs;     // Beside PyTorch's own SARIF report: those that tell of one.
    Vec(NearbyModel) nearby_models; // That a runtime's failure in a log may be about.
    Vec(File) open_files;
};

// json.c: JSON as Python writes it, through jansson.

// Bare NaN and Infinity become strings, and integers that do not fit 64 bits become reals.
// NULL, with `damage` set, if the text is not JSON. The caller releases it with json_decref.
json_t *json_parse(Arena *arena, Str text, Damage *damage);

// These take NULL and values of the wrong type, so that look-ups chain.
// Follows keys that are separated by dots.
const json_t *json_at(const json_t *value, const char *path);
// The one member of an object that stands for a tagged union. The tag is "" if it is no such
// object.
typedef struct {
    const char *tag;
    const json_t *value;
} Variant;
Variant json_variant(const json_t *object);
// A copy in the arena, or NULL if it is no string.
const char *json_text(Arena *arena, const json_t *value);

// zip.c: ZIP archives. Only the members that are asked for are read.

typedef struct {
    const char *name; // Without the top folder, if all members share one.
    uint64_t size, packed_size;
    uint64_t offset; // Of its local header.
    uint32_t checksum;
    uint16_t method;
    bool is_encrypted;
} Member;

typedef struct {
    Arena *arena;
    Str bytes;
    struct z_stream_s *inflater;
    Vec(Member) members;
    Map by_name;
    uint64_t unpacked;   // So far; the limit is on the sum.
    const char *problem; // The first fault met, or NULL.
} Zip;

Zip zip_open(Arena *arena, Str bytes);
void zip_close(Zip *zip);
// NULL if there is none.
const Member *zip_find(const Zip *zip, const char *name);
// The member's bytes, checked against its checksum. Empty, with `problem` set, if it cannot be
// read. They may be a slice of the archive's, so no terminator follows them.
Str zip_read(Zip *zip, const Member *member);
