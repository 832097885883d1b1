#include "read/detect/detect.h"
#include "read/archive/archive.h"
#include "read/lock/lock.h"
#include "read/log/log.h"
#include "read/onnx/onnx.h"
#include "read/program/program.h"
#include "read/record/record.h"
#include "read/source/source.h"

// Logs hold colour codes, backspaces and bells, but only a stray one of the other control bytes.
static bool looks_like_text(Str bytes) {
    enum { SAMPLE = 512, BYTES_PER_STRAY = 50 };
    size_t strays = 0;
    Str sample = str_take(bytes, SAMPLE);
    for (size_t i = 0; i < sample.size; i++) {
        char byte = sample.data[i];
        strays += (unsigned char)byte < ' ' && !is_space(byte) && !is_any_of(byte, "\a\b\x1b");
    }
    return strays * BYTES_PER_STRAY <= sample.size;
}

// An export that succeeds may print nothing of note, and that is no fault of its log.
static InputKind name_plain_text(const char *path, Str text) {
    InputKind kind = name_foreign_text(text);
    if (!equals(path, "-") && !path_has_extension(path, "log out"))
        return kind;
    return kind == INPUT_OTHER_TEXT ? INPUT_QUIET_OUTPUT
           : kind == INPUT_EMPTY    ? INPUT_NO_OUTPUT
                                    : kind;
}

static Input read_text(Arena *arena, const char *path, Str text) {
    Input input = {.kind = INPUT_UNDERSTOOD, .text = text};
    if (record_read(arena, &input) || program_read_text(arena, &input))
        return input;
    log_read(arena, &input);
    if (input.log && input.log->failures.count && !input.log->is_report)
        input.pasted = pasted_code(arena, equals(path, "-") ? "stdin" : path, text);
    if (input.kind == INPUT_UNDERSTOOD && input.damage.cause)
        input.kind = INPUT_DAMAGED_TEXT;
    else if (input.kind == INPUT_UNDERSTOOD && !input.graphs.count && !input.log)
        input.kind = name_plain_text(path, text);
    return input;
}

static Input read_zip(Arena *arena, Str bytes) {
    Zip zip = zip_open(arena, bytes);
    Input input = {.kind = INPUT_OTHER_ARCHIVE};
    if (zip.problem)
        input = (Input){.kind = INPUT_DAMAGED_ARCHIVE, .damage = {zip.problem}};
    else if (!program_read_archive(arena, &zip, &input))
        archive_read(arena, &zip, &input);
    zip_close(&zip);
    return input;
}

static Input read_lock(Arena *arena, Str bytes) {
    Input input = {.text = decode_text(arena, bytes)};
    input.lock = lock_read(arena, bytes, &input.damage);
    input.kind = input.lock ? INPUT_UNDERSTOOD : INPUT_DAMAGED_LOCK;
    return input;
}

Input read_input(Arena *arena, const char *path, Str bytes) {
    enum { SAMPLE = 1024 };
    if (str_equals(str_after_last(str_from(path), '/'), STR(LOCK_NAME)))
        return read_lock(arena, bytes);
    if (str_starts_with(bytes, STR("PK\x03\x04")))
        return read_zip(arena, bytes);
    InputKind foreign = name_foreign_binary(bytes);
    if (foreign != INPUT_OTHER_BINARY)
        return (Input){.kind = foreign};
    if (path_has_extension(path, SOURCE_EXTENSIONS))
        return source_read(arena, path, bytes);
    if (looks_like_text(decode_text(arena, str_take(bytes, SAMPLE))) &&
        !onnx_has_usual_start(bytes))
        return read_text(arena, path, decode_text(arena, bytes));
    return onnx_read(arena, bytes);
}

bool may_hold_model(Arena *arena, Str start) {
    static const char *const headings[] = {
        "graph(%", "graph():", "ExportedProgram:", "(torch.nn.Module):", "\"graph_module\":"};
    if (str_starts_with(start, STR("PK\x03\x04")))
        return !may_be_checkpoint(start);
    if (onnx_has_usual_start(start))
        return true;
    Str text = decode_text(arena, start);
    for (size_t i = 0; i < countof(headings); i++)
        if (str_contains(text, str_from(headings[i])))
            return true;
    return false;
}
