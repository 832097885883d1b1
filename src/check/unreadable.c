#include "check/unreadable.h"

#include "base/buf.h"

void check_readable(Findings *findings, const Input *input) {
    static const MessageId causes[] = {
        [INPUT_DAMAGED_TEXT] = MSG_UNREADABLE_INPUT_DAMAGED_GRAPH,
        [INPUT_DAMAGED_ONNX] = MSG_UNREADABLE_INPUT_DAMAGED_ONNX,
        [INPUT_TRUNCATED_ONNX] = MSG_UNREADABLE_INPUT_TRUNCATED_ONNX,
        [INPUT_EMPTY] = MSG_UNREADABLE_INPUT_EMPTY,
        [INPUT_LFS_POINTER] = MSG_UNREADABLE_INPUT_LFS_POINTER,
        [INPUT_WEB_PAGE] = MSG_UNREADABLE_INPUT_WEB_PAGE,
        [INPUT_CHECKPOINT] = MSG_UNREADABLE_INPUT_CHECKPOINT,
        [INPUT_SAFETENSORS] = MSG_UNREADABLE_INPUT_SAFETENSORS,
        [INPUT_TORCHSCRIPT_ARCHIVE] = MSG_UNREADABLE_INPUT_TORCHSCRIPT_ARCHIVE,
        [INPUT_EXPORTED_PROGRAM] = MSG_UNREADABLE_INPUT_EXPORTED_PROGRAM,
        [INPUT_OTHER_ARCHIVE] = MSG_UNREADABLE_INPUT_OTHER_ARCHIVE,
        [INPUT_OTHER_TEXT] = MSG_UNREADABLE_INPUT_OTHER_TEXT,
        [INPUT_OTHER_BINARY] = MSG_UNREADABLE_INPUT_OTHER_BINARY,
    };
    if (input->kind == INPUT_GRAPHS)
        return;
    Facts facts = {.cause = input->damage.cause,
                   .offset = format_grouped(findings->arena, input->damage.offset)};
    Finding *finding = add_finding(findings, causes[input->kind], facts);
    finding->input_line = input->damage.line;
    finding->input_column = input->damage.column;
}
