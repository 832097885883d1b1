// Data that is kept in other files.
#include "check/onnx/onnx.h"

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
    } else if (!tensor->data_file->is_measured) {
        flag_model(check, MSG_EXTERNAL_DATA_UNCHECKED, (Facts){0});
    } else {
        const DataFile *file = tensor->data_file;
        facts.cause = file->fault;
        facts.found = format_count(arena, file->size, "byte");
        if (file->fault || (uint64_t)offset + (tensor->is_segment ? 0 : needed) > file->size)
            flag(check, subject, file->fault ? MSG_EXTERNAL_DATA_MISSING : MSG_EXTERNAL_DATA_SHORT,
                 facts);
    }
}

void check_external(OnnxCheck *check, ModelPart subject, const OnnxTensor *tensor) {
    const char *location = tensor->data_file ? tensor->data_file->location : "";
    Facts facts = {.path = quote_name(check->arena, location)};
    if (tensor->fields)
        flag(check, subject, MSG_EXTERNAL_DATA_ALSO_INLINE,
             (Facts){.found = data_field_name(tensor->fields)});
    else if (tensor->type->dtype == DTYPE_STRING)
        flag(check, subject, MSG_EXTERNAL_DATA_STRINGS, facts);
    else if (!*location)
        flag(check, subject, MSG_EXTERNAL_DATA_NO_LOCATION, facts);
    else if (tensor->data_file->is_outside)
        flag(check, subject, MSG_EXTERNAL_DATA_OUTSIDE, facts);
    else
        check_extent(check, subject, tensor, facts);
}
