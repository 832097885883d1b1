#include "check/check.h"

void check_readable(Findings *findings, const Input *input) {
    static const MessageId causes[] = {
        [INPUT_DAMAGED_TEXT] = MSG_UNREADABLE_INPUT_DAMAGED_GRAPH,
        [INPUT_DAMAGED_ONNX] = MSG_UNREADABLE_INPUT_DAMAGED_ONNX,
        [INPUT_TRUNCATED_ONNX] = MSG_UNREADABLE_INPUT_TRUNCATED_ONNX,
        [INPUT_QUIET_OUTPUT] = MSG_INCOMPLETE_ANALYSIS_QUIET_OUTPUT,
        [INPUT_NO_OUTPUT] = MSG_INCOMPLETE_ANALYSIS_NO_OUTPUT,
        [INPUT_EMPTY] = MSG_UNREADABLE_INPUT_EMPTY,
        [INPUT_LFS_POINTER] = MSG_UNREADABLE_INPUT_LFS_POINTER,
        [INPUT_WEB_PAGE] = MSG_UNREADABLE_INPUT_WEB_PAGE,
        [INPUT_CHECKPOINT] = MSG_UNREADABLE_INPUT_CHECKPOINT,
        [INPUT_SAFETENSORS] = MSG_UNREADABLE_INPUT_SAFETENSORS,
        [INPUT_PICKLED_MODULE] = MSG_UNREADABLE_INPUT_PICKLED_MODULE,
        [INPUT_LEGACY_CHECKPOINT] = MSG_UNREADABLE_INPUT_LEGACY_CHECKPOINT,
        [INPUT_PACKAGE_WITHOUT_PROGRAM] = MSG_UNREADABLE_INPUT_PACKAGE_WITHOUT_PROGRAM,
        [INPUT_UNFINISHED_ARCHIVE] = MSG_UNREADABLE_INPUT_UNFINISHED_ARCHIVE,
        [INPUT_DAMAGED_PROGRAM] = MSG_UNREADABLE_INPUT_DAMAGED_PROGRAM,
        [INPUT_DAMAGED_ARCHIVE] = MSG_UNREADABLE_INPUT_DAMAGED_ARCHIVE,
        [INPUT_DAMAGED_RECORD] = MSG_UNREADABLE_INPUT_DAMAGED_RECORD,
        [INPUT_DAMAGED_SOURCE] = MSG_UNREADABLE_INPUT_DAMAGED_SCRIPT,
        [INPUT_OTHER_ARCHIVE] = MSG_UNREADABLE_INPUT_OTHER_ARCHIVE,
        [INPUT_OTHER_TEXT] = MSG_UNREADABLE_INPUT_OTHER_TEXT,
        [INPUT_OTHER_BINARY] = MSG_UNREADABLE_INPUT_OTHER_BINARY,
    };
    if (input->kind == INPUT_UNDERSTOOD)
        return;
    Facts facts = {.cause = input->damage.cause,
                   .offset = format_grouped(findings->arena, input->damage.offset)};
    Finding *finding = add_finding(findings, causes[input->kind], facts);
    finding->input_line = input->damage.line;
    finding->input_column = input->damage.column;
}

void check_understood(Findings *findings, const Graph *graph) {
    enum { MOST_NAMED = 5 };
    const Program *program = graph->program;
    if (program->newer_schema)
        add_finding(findings, MSG_INCOMPLETE_ANALYSIS_NEWER_SCHEMA,
                    (Facts){.name = program->newer_schema});
    if (program->not_understood.count)
        add_finding(findings, MSG_INCOMPLETE_ANALYSIS_PASSED_OVER,
                    (Facts){.name = join(findings->arena, program->not_understood, MOST_NAMED)})
            ->input_line = graph->input_line;
}
