// ZIP archives. Only the members that are asked for are read.
#pragma once

#include "base/buf.h"
#include "base/map.h"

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
