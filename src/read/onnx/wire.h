// The pass over protobuf's wire format that makes a file safe for protobuf-c, which copies every
// payload, has no depth limit and cannot say where a file is damaged.
//
// It reads headers only, so the pages that hold tensor payloads are never touched, and it hands
// over one node or tensor at a time, so memory does not grow with protobuf-c's structures.
#pragma once

#include "base/buf.h"
#include "onnx.pb-c.h"
#include "read/input.h"

// Start with `(Wire){.arena = arena, .file = bytes}`. After any damage, nothing more is read.
typedef struct {
    Arena *arena;
    Str file;
    Damage damage;
    bool is_truncated; // The damage is only that the file ends too soon.
    uint64_t not_utf8; // The offset of the first such string, or 0.
    struct {
        uint8_t *data;
        size_t used, capacity;
    } copy, scratch; // Both are used again for each message.
} Wire;

// The occurrences of one of a container's lists.
typedef struct {
    Wire *wire;
    const ProtobufCFieldDescriptor *field;
    uint32_t count; // That are left.
    Str rest;
    Onnx__Span *const *next_part;
    int depth;
    size_t mark; // In the scratch memory.
} Cursor;

enum { MOST_CONTAINER_FIELDS = 10 };

// A Model, a Graph or a Function.
typedef struct {
    const ProtobufCMessageDescriptor *type;
    const void *fields; // Without its lists of messages. NULL if it is damaged.
    Cursor lists[MOST_CONTAINER_FIELDS];
} Container;

// The parts are merged, as protobuf merges a message that is written more than once.
Container wire_open(Wire *wire, Onnx__Span *const *parts, size_t count,
                    const ProtobufCMessageDescriptor *type);
Cursor wire_list(const Container *container, const char *field);
// NULL at the end. The message, and all that was unpacked after it, lasts until the next call.
const void *wire_next(Cursor *cursor);

// A hint of what is coming: that field of the next message. Empty if it is not at hand.
Str wire_peek(const Cursor *cursor, uint32_t number);

// Empty for NULL.
Str wire_bytes(const Wire *wire, const Onnx__Span *span);
bool take_varint(Str *bytes, uint64_t *value);
