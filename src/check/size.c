#include "check/check.h"

#include <stdlib.h>

// ONNX Runtime loads 2^31 - 2 bytes and refuses one more. onnx.checker goes one byte further.
static const uint64_t refused_bytes = INT32_MAX;

static bool is_near_limit(uint64_t bytes) { return bytes >= (refused_bytes * 9 + 9) / 10; }

static int largest_first(const void *left, const void *right) {
    const Weight *a = left;
    const Weight *b = right;
    if (a->bytes != b->bytes)
        return a->bytes > b->bytes ? -1 : 1;
    return strcmp(a->name, b->name);
}

static const char *describe_largest(Arena *arena, Weights weights) {
    enum { SHOWN = 3, MOST_NAME_BYTES = 100 };
    if (!weights.count)
        return "none";
    qsort(weights.items, weights.count, sizeof(Weight), largest_first);
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < weights.count && i < SHOWN; i++) {
        buf_separate(&text, ", ");
        buf_printf(&text, "%s (%s)",
                   abbreviate(arena, str_from(weights.items[i].name), MOST_NAME_BYTES),
                   format_bytes(arena, weights.items[i].bytes));
    }
    return buf_text(&text);
}

static Facts size_facts(Arena *arena, uint64_t bytes, Weights weights) {
    return (Facts){
        .size = format_bytes(arena, bytes),
        .bytes = format_grouped(arena, bytes),
        .limit = format_grouped(arena, refused_bytes),
        .percent =
            format(arena, "%d", bytes < refused_bytes ? (int)(bytes * 100 / refused_bytes) : 100),
        .largest = describe_largest(arena, weights),
    };
}

void check_file_size(Findings *findings, const Graph *onnx) {
    uint64_t bytes = onnx->file_bytes;
    if (is_near_limit(bytes))
        add_finding(findings,
                    bytes >= refused_bytes ? MSG_PROTO_TOO_LARGE_FILE
                                           : MSG_PROTO_TOO_LARGE_FILE_NEAR,
                    size_facts(findings->arena, bytes, onnx->weights));
}

static Finding *check_weights(Findings *findings, Weights weights, MessageId over, MessageId near) {
    uint64_t bytes = 0;
    for (uint32_t i = 0; i < weights.count; i++)
        if (__builtin_add_overflow(bytes, weights.items[i].bytes, &bytes))
            bytes = UINT64_MAX;
    if (!is_near_limit(bytes))
        return NULL;
    return add_finding(findings, bytes >= refused_bytes ? over : near,
                       size_facts(findings->arena, bytes, weights));
}

Finding *check_weight_size(Findings *findings, Weights weights) {
    return check_weights(findings, weights, MSG_PROTO_TOO_LARGE_WEIGHTS,
                         MSG_PROTO_TOO_LARGE_WEIGHTS_NEAR);
}

Finding *check_program_weight_size(Findings *findings, Weights weights) {
    return check_weights(findings, weights, MSG_PROTO_TOO_LARGE_PROGRAM,
                         MSG_PROTO_TOO_LARGE_PROGRAM_NEAR);
}
