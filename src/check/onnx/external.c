// Data that is kept in other files. They are measured, and never opened.
#include "check/onnx/onnx.h"

#include <errno.h>
#include <sys/stat.h>

typedef struct {
    const char *fault; // NULL if it is a regular file, or a link to one.
    uint64_t size;
} DataFile;

static const DataFile *measure(OnnxCheck *check, const char *location) {
    DataFile *file = map_get(&check->files, str_from(location));
    if (file)
        return file;
    file = arena_new(check->arena, DataFile);
    struct stat status;
    if (stat(path_join(check->arena, check->verdict->project->input_folder, location), &status) !=
        0)
        file->fault = errno == ENOENT ? "there is no such file" : strerror(errno);
    else if (!S_ISREG(status.st_mode))
        file->fault = "it is not a regular file";
    else
        file->size = (uint64_t)status.st_size;
    map_put(check->arena, &check->files, str_from(location), file);
    return file;
}

// By its text alone, and on any system.
static bool stays_below(Arena *arena, const char *location) {
    const char *path = path_portable(arena, location);
    bool has_drive = is_word(path[0]) && path[1] == ':' && path[2] == '/';
    return path[0] != '/' && !has_drive && !equals(path, "..") && !starts_with(path, "../");
}

static bool take_number(OnnxCheck *check, ModelPart subject, const char *part, const char *text,
                        int64_t *number) {
    if (!text || (str_to_int(str_from(text), number) && *number >= 0))
        return true;
    flag(check, subject, MSG_EXTERNAL_DATA_BAD_NUMBER,
         (Facts){.part = part, .found = quote_name(check->arena, text)});
    return false;
}

static void check_extent(OnnxCheck *check, ModelPart subject, const OnnxTensor *tensor,
                         Facts facts) {
    Arena *arena = check->arena;
    uint64_t needed = raw_size_of(tensor);
    int64_t offset = 0;
    int64_t length = 0;
    if (!take_number(check, subject, "offset", tensor->offset, &offset) ||
        !take_number(check, subject, "length", tensor->length, &length))
        return;
    // To the runtime, a length of 0 is none.
    if (length && (uint64_t)length != needed && !tensor->is_segment) {
        flag(check, subject, MSG_EXTERNAL_DATA_LENGTH,
             (Facts){.type = type_text(arena, tensor->type, (Strings){0}),
                     .expected = format_count(arena, needed, "byte"),
                     .found = number_text(arena, length)});
    } else if (check->verdict->project->input_is_stream) {
        flag_model(check, MSG_EXTERNAL_DATA_UNCHECKED, (Facts){0});
    } else {
        const DataFile *file = measure(check, tensor->location);
        facts.cause = file->fault;
        facts.found = format_count(arena, file->size, "byte");
        if (file->fault || (uint64_t)offset + (tensor->is_segment ? 0 : needed) > file->size)
            flag(check, subject, file->fault ? MSG_EXTERNAL_DATA_MISSING : MSG_EXTERNAL_DATA_SHORT,
                 facts);
    }
}

void check_external(OnnxCheck *check, ModelPart subject, const OnnxTensor *tensor) {
    const char *location = tensor->location ? tensor->location : "";
    Facts facts = {.path = quote_name(check->arena, location)};
    if (tensor->fields)
        flag(check, subject, MSG_EXTERNAL_DATA_ALSO_INLINE,
             (Facts){.found = data_field_name(tensor->fields)});
    else if (tensor->type->dtype == DTYPE_STRING)
        flag(check, subject, MSG_EXTERNAL_DATA_STRINGS, facts);
    else if (!*location)
        flag(check, subject, MSG_EXTERNAL_DATA_NO_LOCATION, facts);
    else if (!stays_below(check->arena, location))
        flag(check, subject, MSG_EXTERNAL_DATA_OUTSIDE, facts);
    else
        check_extent(check, subject, tensor, facts);
}
