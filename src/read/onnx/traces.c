// The Python stack that PyTorch's exporters leave on a node.
#include "read/onnx/onnx.h"
#include "read/program/program.h"

enum { LIMIT_TRACE_BYTES = 64 << 10 };

// model.py(12): forward
static bool parse_tracer_frame(Arena *arena, Str line, Frame *frame) {
    size_t end = str_find(line, STR("): "));
    Str digits = str_after_last(str_take(line, end), '(');
    int64_t number = 0;
    if (end == STR_NOT_FOUND || digits.size + 1 >= end || !str_to_int(digits, &number) ||
        number < 1 || number > INT32_MAX)
        return false;
    *frame = (Frame){.file = str_copy(arena, str_take(line, end - digits.size - 1)),
                     .line = (uint32_t)number,
                     .function = str_copy(arena, str_drop(line, end + strlen("): ")))};
    return true;
}

// torch.export writes as Python does. Scripting names one line and no function, and quotes the
// lines around it. The tracer has its own form, innermost first.
static Stack parse_trace(Arena *arena, Str text) {
    bool is_scripted = str_contains(text, STR("<--- HERE"));
    if (is_scripted)
        text = str_from(format(arena, "%s, in ?", str_copy(arena, str_split(&text, '\n'))));
    Stack stack = read_stack_trace(arena, text);
    if (is_scripted && stack.count)
        stack.items[0].function = NULL;
    if (stack.count)
        return stack;
    for (Frame frame = {0}; text.size;)
        if (parse_tracer_frame(arena, str_trim(str_split(&text, '\n')), &frame))
            vec_push(arena, &stack, frame);
    return stack;
}

static Str trace_of(const Wire *wire, const Onnx__Node *proto) {
    for (size_t i = 0; i < proto->n_metadata_props; i++) {
        const Onnx__Entry *entry = proto->metadata_props[i];
        if (entry->key && equals(entry->key, "pkg.torch.onnx.stack_trace"))
            return wire_bytes(wire, entry->value);
    }
    return wire_bytes(wire, proto->doc_string);
}

// Most nodes have the same trace as another, so each is parsed once.
Stack read_onnx_stack(ModelReader *reader, const Onnx__Node *proto) {
    Str trace = trace_of(&reader->wire, proto);
    if (!trace.size || trace.size > LIMIT_TRACE_BYTES)
        return (Stack){0};
    Stack *stack = map_get(&reader->stacks, trace);
    if (!stack) {
        stack = arena_new(reader->scratch, Stack);
        *stack = parse_trace(reader->arena, trace);
        map_put(reader->scratch, &reader->stacks, trace, stack);
    }
    return *stack;
}
