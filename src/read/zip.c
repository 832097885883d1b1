#include "read/zip.h"

#include "base/bounds.h"

#include <limits.h>
#include <minizip/unzip.h>

// minizip reads through these, from the mapped file.
typedef struct {
    Str bytes;
    uint64_t at;
} Cursor;

static void *open_cursor(void *cursor, const void *name, int mode) {
    (void)name, (void)mode;
    return cursor;
}

static uLong read_cursor(void *opaque, void *stream, void *into, uLong size) {
    Cursor *cursor = opaque;
    (void)stream;
    Str part = str_take(str_drop(cursor->bytes, cursor->at), size);
    memcpy(into, part.data, part.size);
    cursor->at += part.size;
    return part.size;
}

static ZPOS64_T tell_cursor(void *opaque, void *stream) {
    (void)stream;
    return ((Cursor *)opaque)->at;
}

static long seek_cursor(void *opaque, void *stream, ZPOS64_T offset, int origin) {
    Cursor *cursor = opaque;
    (void)stream;
    if (origin != ZLIB_FILEFUNC_SEEK_SET)
        offset += origin == ZLIB_FILEFUNC_SEEK_END ? cursor->bytes.size : cursor->at;
    if (offset > cursor->bytes.size)
        return -1;
    cursor->at = offset;
    return 0;
}

static int do_nothing(void *opaque, void *stream) {
    (void)opaque, (void)stream;
    return 0;
}

static Str refuse(Zip *zip, const char *problem) {
    zip->problem = zip->problem ? zip->problem : problem;
    return STR("");
}

static void add_member(Zip *zip, uint64_t archive_size) {
    char name[PATH_MAX] = {0};
    unz_file_info64 info;
    unz64_file_pos position;
    if (unzGetCurrentFileInfo64(zip->handle, &info, name, sizeof name - 1, NULL, 0, NULL, 0) !=
            UNZ_OK ||
        unzGetFilePos64(zip->handle, &position) != UNZ_OK) {
        refuse(zip, "its list of members is damaged");
        return;
    }
    if (info.compressed_size > archive_size ||
        (info.compression_method == 0 && info.compressed_size != info.uncompressed_size))
        refuse(zip, format(zip->arena, "it gives a wrong size for %s", name));
    Member member = {str_copy(zip->arena, str_from(name)), info.uncompressed_size,
                     info.compressed_size, position.pos_in_zip_directory, position.num_of_file};
    vec_push(zip->arena, &zip->members, member);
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
    Cursor *cursor = arena_new(arena, Cursor);
    cursor->bytes = bytes;
    zlib_filefunc64_def functions = {.zopen64_file = open_cursor,
                                     .zread_file = read_cursor,
                                     .ztell64_file = tell_cursor,
                                     .zseek64_file = seek_cursor,
                                     .zclose_file = do_nothing,
                                     .zerror_file = do_nothing,
                                     .opaque = cursor};
    Zip zip = {arena, unzOpen2_64("", &functions)};
    if (!zip.handle) {
        refuse(&zip,
               format(arena,
                      "it is cut short or damaged: its %s bytes do not end in a list of members",
                      format_grouped(arena, bytes.size)));
        return zip;
    }
    unz_global_info64 info = {0};
    unzGetGlobalInfo64(zip.handle, &info);
    for (uint64_t i = 0; i < info.number_entry && !zip.problem; i++) {
        if ((i ? unzGoToNextFile : unzGoToFirstFile)(zip.handle) == UNZ_OK)
            add_member(&zip, bytes.size);
        else
            refuse(&zip, "its list of members is damaged");
    }
    index_members(&zip);
    return zip;
}

void zip_close(Zip *zip) {
    if (zip->handle)
        unzClose(zip->handle);
    zip->handle = NULL;
}

const Member *zip_find(const Zip *zip, const char *name) {
    return map_get(&zip->by_name, str_from(name));
}

static bool unpack(Zip *zip, const Member *member, char *into) {
    unz64_file_pos position = {member->directory_offset, member->index};
    if (unzGoToFilePos64(zip->handle, &position) != UNZ_OK ||
        unzOpenCurrentFile(zip->handle) != UNZ_OK)
        return false;
    int count = unzReadCurrentFile(zip->handle, into, (unsigned)member->size);
    return unzCloseCurrentFile(zip->handle) == UNZ_OK && count == (int)member->size;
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
    char *bytes = arena_array(arena, char, member->size + 1);
    if (!unpack(zip, member, bytes))
        return refuse(zip, format(arena, "%s does not match its size and checksum", member->name));
    return (Str){bytes, member->size};
}
