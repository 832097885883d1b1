#include "read/detect/detect.h"

#include <strings.h>

// The PROTO opcode and a version. Before 1.6, torch.save wrote bare pickles.
static bool is_pickle(Str bytes) {
    return bytes.size > 2 && bytes.data[0] == '\x80' && bytes.data[1] >= 2 && bytes.data[1] <= 5;
}

// A little-endian 64-bit length, then a JSON header of that length.
static bool is_safetensors(Str bytes) {
    return str_starts_with(str_drop(bytes, 4), STR("\0\0\0\0{\""));
}

InputKind name_foreign_binary(Str bytes) {
    if (str_starts_with(bytes, STR("\x1f\x8b")))
        return INPUT_OTHER_ARCHIVE;
    if (is_pickle(bytes))
        return INPUT_LEGACY_CHECKPOINT;
    return is_safetensors(bytes) ? INPUT_SAFETENSORS : INPUT_OTHER_BINARY;
}

// torch.save writes its pickle before any tensor, and stores it as it is. torch.jit.save writes the
// tensors first, and its pickle starts with a class of `__torch__`.
bool may_be_checkpoint(Str start) {
    enum { METHOD_OFFSET = 8, FIRST_NAME_END = 128 };
    size_t pickle = str_find(start, STR("/data.pkl"));
    if (pickle == STR_NOT_FOUND)
        return start.size < FIRST_NAME_END;
    bool is_compressed = start.data[METHOD_OFFSET] != 0;
    bool has_tensor_first = str_contains(str_take(start, pickle), STR("/data/"));
    bool has_code = str_contains(start, STR("__torch__")) || str_contains(start, STR("/code/"));
    return !is_compressed && !has_tensor_first && !has_code;
}

static bool starts_with_tag(Str text, const char *tag) {
    return text.size >= strlen(tag) && strncasecmp(text.data, tag, strlen(tag)) == 0;
}

InputKind name_foreign_text(Str text) {
    text = str_trim(text);
    if (!text.size)
        return INPUT_EMPTY;
    if (str_starts_with(text, STR("version https://git-lfs.")))
        return INPUT_LFS_POINTER;
    if (starts_with_tag(text, "<!doctype html") || starts_with_tag(text, "<html"))
        return INPUT_WEB_PAGE;
    return INPUT_OTHER_TEXT;
}
