#include "read/script/script.h"

#include "base/bounds.h"
#include "base/path.h"
#include "base/unicode.h"
#include "read/script/notebook.h"

Input script_read(Arena *arena, const char *path, Str bytes) {
    bool is_notebook = path_has_extension(path, "ipynb"); // Its pictures make it large.
    uint64_t limit = is_notebook ? LIMIT_NOTEBOOK_MIB : LIMIT_SOURCE_MIB;
    if (bytes.size >> 20 >= limit)
        return (Input){.kind = INPUT_DAMAGED_SCRIPT,
                       .damage = {format(arena, "it is over the limit of %s MiB",
                                         format_grouped(arena, limit))}};
    Script *script = arena_new(arena, Script);
    *script = (Script){path, decode_text(arena, bytes)};
    Input input = {.text = script->text, .script = script};
    if (is_notebook) {
        input.damage = notebook_read(arena, script);
    } else {
        script->code = script->text;
        vec_push(arena, &script->cells, script->code);
    }
    if (input.damage.cause) {
        input.kind = INPUT_DAMAGED_SCRIPT;
        input.script = NULL;
    }
    return input;
}

Str script_text_of(const Script *script, Str code) {
    if (!script->offsets)
        return code;
    const uint32_t *start = script->offsets + (code.data - script->code.data);
    return (Str){script->text.data + start[0], start[code.size] - start[0]};
}

const char *script_spelling(Arena *arena, const Script *script, const char *code) {
    Buf spelling = {.arena = arena};
    for (; *code; code++) {
        bool is_escaped = script->offsets && is_any_of(*code, "\"\\\n");
        if (is_escaped)
            buf_putc(&spelling, '\\');
        buf_putc(&spelling, (char)(is_escaped && *code == '\n' ? 'n' : *code));
    }
    return buf_text(&spelling);
}
