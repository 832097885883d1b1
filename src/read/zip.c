// The records are those of PKWARE's APPNOTE, section 4.3. They are read by hand because Debian's
// minizip ignores ZIP64 sizes, which every archive over 4 GiB has, and its libzip would load
// OpenSSL at each start.
#include "read/read.h"

#include <zlib.h>

// The sizes of the records, without their names and comments.
enum { LOCAL_HEADER = 30, DIRECTORY_ENTRY = 46, END = 22, END64_LOCATOR = 20, END64 = 56 };
enum { METHOD_STORED = 0, METHOD_DEFLATED = 8, FLAG_ENCRYPTED = 1, EXTRA_ZIP64 = 1 };

static Str refuse(Zip *zip, const char *problem) {
    zip->problem = zip->problem ? zip->problem : problem;
    return STR("");
}

// A little-endian number. What lies past the end reads as 0.
static uint64_t field(Str record, size_t offset, size_t size) {
    Str bytes = str_take(str_drop(record, offset), size);
    uint64_t number = 0;
    for (size_t i = bytes.size; i-- > 0;)
        number = number << 8 | (uint8_t)bytes.data[i];
    return number;
}

// From the offset to the end of the file; empty unless such a record starts there.
static Str record_at(const Zip *zip, uint64_t offset, const char *signature, size_t size) {
    Str record = str_drop(zip->bytes, offset);
    return record.size >= size && str_starts_with(record, str_from(signature)) ? record : STR("");
}

typedef struct {
    uint64_t offset, count;
    bool is_found;
} Directory;

// The end record may be followed by a comment, and preceded by its 64-bit form.
static Directory find_directory(const Zip *zip) {
    for (size_t back = END; back <= zip->bytes.size && back <= END + UINT16_MAX; back++) {
        uint64_t at = zip->bytes.size - back;
        Str end = record_at(zip, at, "PK\5\6", END);
        if (!end.size)
            continue;
        Str locator = record_at(zip, at - END64_LOCATOR, "PK\6\7", END64_LOCATOR);
        if (!locator.size)
            return (Directory){field(end, 16, 4), field(end, 10, 2), true};
        end = record_at(zip, field(locator, 8, 8), "PK\6\6", END64);
        return (Directory){field(end, 48, 8), field(end, 32, 8), end.size > 0};
    }
    return (Directory){0};
}

// Each of these three that does not fit in 32 bits is in an extra field, in this order.
static void widen(Member *member, Str extras) {
    while (extras.size && field(extras, 0, 2) != EXTRA_ZIP64)
        extras = str_drop(extras, 4 + field(extras, 2, 2));
    Str wide = str_take(str_drop(extras, 4), field(extras, 2, 2));
    uint64_t *numbers[] = {&member->size, &member->packed_size, &member->offset};
    for (size_t i = 0; i < countof(numbers) && wide.size; i++) {
        if (*numbers[i] == UINT32_MAX) {
            *numbers[i] = field(wide, 0, 8);
            wide = str_drop(wide, 8);
        }
    }
}

// Returns the size of the entry. A local header may lack the sizes, so these are the ones to use.
static uint64_t add_member(Zip *zip, Str entry) {
    uint64_t name_size = field(entry, 28, 2), extras_size = field(entry, 30, 2);
    uint64_t size = DIRECTORY_ENTRY + name_size + extras_size + field(entry, 32, 2);
    if (entry.size < size) {
        refuse(zip, "its list of members is damaged");
        return size;
    }
    Member member = {
        .name = str_copy(zip->arena, str_take(str_drop(entry, DIRECTORY_ENTRY), name_size)),
        .is_encrypted = field(entry, 8, 2) & FLAG_ENCRYPTED,
        .method = (uint16_t)field(entry, 10, 2),
        .checksum = (uint32_t)field(entry, 16, 4),
        .packed_size = field(entry, 20, 4),
        .size = field(entry, 24, 4),
        .offset = field(entry, 42, 4),
    };
    widen(&member, str_take(str_drop(entry, DIRECTORY_ENTRY + name_size), extras_size));
    bool is_plain = member.method == METHOD_STORED && !member.is_encrypted;
    if (member.packed_size > zip->bytes.size || (is_plain && member.packed_size != member.size))
        refuse(zip, format(zip->arena, "it gives a wrong size for %s", member.name));
    vec_push(zip->arena, &zip->members, member);
    return size;
}

// PyTorch names the top folder after the file, as it was called when it was saved.
static void index_members(Zip *zip) {
    const char *first = zip->members.count ? zip->members.items[0].name : "";
    size_t prefix = strchr(first, '/') ? strcspn(first, "/") + 1 : 0;
    for (uint32_t i = 0; i < zip->members.count; i++)
        if (strncmp(zip->members.items[i].name, first, prefix) != 0)
            prefix = 0;
    for (uint32_t i = 0; i < zip->members.count; i++) {
        Member *member = &zip->members.items[i];
        member->name += prefix;
        map_put(zip->arena, &zip->by_name, str_from(member->name), member);
    }
}

Zip zip_open(Arena *arena, Str bytes) {
    Zip zip = {arena, bytes};
    Directory directory = find_directory(&zip);
    if (!directory.is_found)
        refuse(&zip,
               format(arena,
                      "it is cut short or damaged: its %s bytes do not end in a list of members",
                      format_grouped(arena, bytes.size)));
    for (uint64_t i = 0, at = directory.offset; i < directory.count && !zip.problem; i++)
        at += add_member(&zip, record_at(&zip, at, "PK\1\2", DIRECTORY_ENTRY));
    index_members(&zip);
    return zip;
}

void zip_close(Zip *zip) {
    if (zip->inflater)
        inflateEnd(zip->inflater);
    zip->inflater = NULL;
}

const Member *zip_find(const Zip *zip, const char *name) {
    return map_get(&zip->by_name, str_from(name));
}

// One stream serves all members, of which a traced model has thousands.
static Str inflated(Zip *zip, Str packed, uint64_t size) {
    if (!zip->inflater) {
        zip->inflater = arena_new(zip->arena, z_stream);
        if (inflateInit2(zip->inflater, -MAX_WBITS) != Z_OK)
            out_of_memory();
    }
    z_stream *stream = zip->inflater;
    char *bytes = arena_array(zip->arena, char, size + 1);
    inflateReset(stream);
    stream->next_in = (Bytef *)packed.data;
    stream->avail_in = (uInt)packed.size;
    stream->next_out = (Bytef *)bytes;
    stream->avail_out = (uInt)size + 1;
    return (Str){bytes, inflate(stream, Z_FINISH) == Z_STREAM_END ? stream->total_out : 0};
}

static Str unpack(Zip *zip, const Member *member) {
    if (member->is_encrypted)
        return refuse(zip, format(zip->arena, "%s is encrypted", member->name));
    if (member->method != METHOD_STORED && member->method != METHOD_DEFLATED)
        return refuse(zip, format(zip->arena, "%s is compressed by method %u, not by deflate",
                                  member->name, member->method));
    Str header = record_at(zip, member->offset, "PK\3\4", LOCAL_HEADER);
    Str bytes =
        str_take(str_drop(header, LOCAL_HEADER + field(header, 26, 2) + field(header, 28, 2)),
                 member->packed_size);
    if (member->method == METHOD_DEFLATED)
        bytes = inflated(zip, bytes, member->size);
    if (bytes.size != member->size ||
        crc32(0, (const Bytef *)bytes.data, (uInt)bytes.size) != member->checksum)
        return refuse(zip,
                      format(zip->arena, "%s does not match its size and checksum", member->name));
    return bytes;
}

Str zip_read(Zip *zip, const Member *member) {
    Arena *arena = zip->arena;
    const char *size = format_bytes(arena, member->size);
    if (member->size >> 20 > LIMIT_ANY_RATIO_MIB &&
        member->size / LIMIT_ZIP_RATIO > member->packed_size)
        return refuse(zip, format(arena, "%s would unpack to %s, over %d times its packed size",
                                  member->name, size, LIMIT_ZIP_RATIO));
    if (member->size > ((uint64_t)LIMIT_UNPACKED_MIB << 20) - zip->unpacked)
        return refuse(zip,
                      format(arena, "with %s (%s), its code and graphs pass the limit of %d MiB",
                             member->name, size, LIMIT_UNPACKED_MIB));
    zip->unpacked += member->size;
    return unpack(zip, member);
}
