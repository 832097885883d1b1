#include "read/input.h"

#include "base/unicode.h"
#include "read/foreign.h"
#include "read/onnx/model.h"
#include "read/torchscript/parser.h"

// Logs hold colour codes, backspaces and bells, but none of the other control bytes.
static bool looks_like_text(Str bytes) {
    enum { SAMPLE = 512 };
    Str sample = str_take(bytes, SAMPLE);
    for (size_t i = 0; i < sample.size; i++) {
        char byte = sample.data[i];
        if ((unsigned char)byte < ' ' && !is_space(byte) && !is_any_of(byte, "\a\b\x1b"))
            return false;
    }
    return true;
}

static Input read_text(Arena *arena, Str text) {
    Input input = {.kind = INPUT_GRAPHS, .text = text};
    torchscript_read(arena, &input);
    if (input.damage.cause)
        input.kind = INPUT_DAMAGED_TEXT;
    else if (!input.graphs.count)
        input.kind = name_foreign_text(text);
    return input;
}

Input read_input(Arena *arena, Str bytes) {
    enum { SAMPLE = 1024 };
    InputKind foreign = name_foreign_binary(bytes);
    if (foreign != INPUT_OTHER_BINARY)
        return (Input){.kind = foreign};
    if (looks_like_text(decode_text(arena, str_take(bytes, SAMPLE))) &&
        !onnx_has_usual_start(bytes))
        return read_text(arena, decode_text(arena, bytes));
    return onnx_read(arena, bytes);
}
