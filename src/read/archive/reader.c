#include "read/archive/archive.h"

void reader_fail(ArchiveReader *reader, const char *problem) {
    if (!reader->problem)
        reader->problem = problem;
}

bool reader_spend(ArchiveReader *reader, uint64_t steps) {
    reader->steps += steps;
    if (reader->steps > LIMIT_ARCHIVE_STEPS && !reader->problem)
        reader_fail(reader,
                    format(reader->arena, "its code and data expand past the limit of %s steps",
                           format_grouped(reader->arena, LIMIT_ARCHIVE_STEPS)));
    return !reader->problem;
}

bool reader_enter(ArchiveReader *reader) {
    if (reader->depth >= LIMIT_ARCHIVE_NESTING && !reader->problem)
        reader_fail(reader, format(reader->arena,
                                   "its calls, types or data nest deeper than the limit of %d",
                                   LIMIT_ARCHIVE_NESTING));
    if (!reader_spend(reader, 1))
        return false;
    reader->depth++;
    return true;
}

void reader_leave(ArchiveReader *reader) { reader->depth--; }

const char *reader_keep(ArchiveReader *reader, Str text) {
    return reader_spend(reader, text.size / BYTES_PER_STEP) ? str_copy(reader->arena, text) : "";
}

const char *reader_path(ArchiveReader *reader, const char *parent, Str name) {
    if (!reader_spend(reader, (strlen(parent) + name.size) / BYTES_PER_STEP))
        return "";
    return format(reader->arena, "%s%s%.*s", parent, *parent ? "." : "", (int)name.size, name.data);
}

Str reader_member(ArchiveReader *reader, const char *name) {
    const Member *member = zip_find(reader->zip, name);
    if (!member)
        reader_fail(reader, format(reader->arena, "it lacks %s", name));
    if (!member || reader->problem)
        return STR("");
    Str bytes = zip_read(reader->zip, member);
    reader_fail(reader, reader->zip->problem);
    return bytes;
}
