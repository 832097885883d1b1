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

static Str metadata(const Wire *wire, const Onnx__Node *proto, const char *key) {
    for (size_t i = 0; i < proto->n_metadata_props; i++) {
        const Onnx__Entry *entry = proto->metadata_props[i];
        if (entry->key && equals(entry->key, key))
            return wire_bytes(wire, entry->value);
    }
    return STR("");
}

static Str trace_of(const Wire *wire, const Onnx__Node *proto) {
    Str trace = metadata(wire, proto, "pkg.torch.onnx.stack_trace");
    return trace.size ? trace : wire_bytes(wire, proto->doc_string);
}

// namespace := ": " class ("/" path ": " class)* "/" node ": " operator
const char *read_onnx_scope(ModelReader *reader, const Onnx__Node *proto) {
    Str modules = metadata(&reader->wire, proto, "namespace");
    Str node = str_after_last(modules, '/');
    if (!str_starts_with(modules, STR(": ")) || node.size == modules.size)
        return NULL;
    modules = str_take(modules, modules.size - node.size - 1);
    char *scope = map_get(&reader->scopes, modules);
    if (scope)
        return scope;
    Str rest = str_drop(modules, strlen(": "));
    Buf text = {.arena = reader->arena};
    buf_add(&text, str_split(&rest, '/'));
    buf_puts(&text, "::");
    if (rest.size) {
        Str class_name = str_after_last(rest, '/');
        const char *path = str_copy(reader->scratch, str_split(&class_name, ':'));
        buf_printf(&text, "/%s::%s", str_copy(reader->scratch, str_trim(class_name)), path);
    }
    map_put(reader->scratch, &reader->scopes, modules, (void *)buf_text(&text));
    return buf_text(&text);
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
