#include "read/program/program.h"

// Removes from `*text` all up to the first `mark`, and that too. Empty if there is none.
static Str take_until(Str *text, Str mark) {
    size_t at = str_find(*text, mark);
    if (at == STR_NOT_FOUND)
        return STR("");
    Str taken = str_take(*text, at);
    *text = str_drop(*text, at + mark.size);
    return taken;
}

static uint32_t line_number(Str digits) {
    int64_t number = 0;
    return str_to_int(digits, &number) && number > 0 && number <= UINT32_MAX ? (uint32_t)number : 0;
}

// frame := 'File "' path '", line ' number ", in " function
static Frame read_frame(Arena *arena, Str line) {
    line = str_drop(line, strlen("File \""));
    Frame frame = {.file = str_copy(arena, take_until(&line, STR("\", line ")))};
    frame.line = line_number(take_until(&line, STR(", in ")));
    frame.function = str_copy(arena, line);
    return frame;
}

Stack read_stack_trace(Arena *arena, Str text) {
    Stack stack = {0};
    while (text.size) {
        Str line = str_trim(str_split(&text, '\n'));
        Frame frame = str_starts_with(line, STR("File \"")) ? read_frame(arena, line) : (Frame){0};
        if (frame.line)
            vec_push(arena, &stack, frame);
        else if (stack.count && !vec_last(stack).code)
            vec_last(stack).code = str_copy(arena, line);
    }
    for (uint32_t i = 0; i < stack.count / 2; i++) {
        Frame outer = stack.items[i];
        stack.items[i] = stack.items[stack.count - 1 - i];
        stack.items[stack.count - 1 - i] = outer;
    }
    return stack;
}

Stack read_file_comment(Arena *arena, Str comment) {
    Stack stack = {0};
    if (!take_until(&comment, STR(" File: ")).size)
        return stack;
    FrameText parts = {0};
    if (split_frame(take_until(&comment, STR(", code:")), ':', STR(" in "), &parts) && parts.line)
        vec_push(arena, &stack,
                 ((Frame){str_copy(arena, parts.file), (uint32_t)parts.line,
                          .function = str_copy(arena, parts.function),
                          .code = str_copy(arena, str_trim(comment))}));
    return stack;
}

// Strict capture spells a path as Dynamo's source for it: "L['self'].layers[0]".
static void write_module_path(Buf *out, Str path) {
    if (str_starts_with(path, STR("L[")))
        take_until(&path, STR("]."));
    for (size_t i = 0; i < path.size; i++)
        if (!is_any_of(path.data[i], "]'"))
            buf_putc(out, (char)(path.data[i] == '[' ? '.' : path.data[i]));
}

const char *read_module_stack(Arena *arena, Str text) {
    Str innermost = str_after_last(text, ';');
    Str root = str_after_last(str_split(&text, ';'), ',');
    if (!root.size)
        return NULL;
    Buf scope = {.arena = arena};
    buf_printf(&scope, "%s::", str_copy(arena, root));
    str_split(&innermost, ',');
    Str path = str_split(&innermost, ',');
    if (path.size) {
        buf_printf(&scope, "/%s::", str_copy(arena, innermost));
        write_module_path(&scope, path);
    }
    return buf_text(&scope);
}
