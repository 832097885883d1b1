// Compiles rules/ to C at build time, so that start-up parses nothing.
#include "rules/compiler/compiler.h"

#include <stdio.h>

static Str dependency_file(const Output *out, const char *target) {
    Buf text = {.arena = out->arena};
    buf_printf(&text, "%s:", target);
    for (uint32_t i = 0; i < out->inputs.count; i++) {
        buf_putc(&text, ' ');
        for (const char *at = out->inputs.items[i]; *at; at++)
            buf_printf(&text, "%s%c", *at == ' ' ? "\\" : "", *at);
    }
    buf_putc(&text, '\n');
    return buf_str(&text);
}

static bool save(Arena *arena, const char *path, Str text) {
    int error = file_replace(arena, path, text);
    if (error)
        fprintf(stderr, "cannot write %s: %s\n", path, strerror(error));
    return !error;
}

int main(int argc, char **argv) {
    if (argc != 5) {
        fputs("usage: rule-compiler RULES_FOLDER HEADER SOURCE DEPFILE\n", stderr);
        return 2;
    }
    Arena arena = {0};
    Output out = {&arena, argv[1], .header = {.arena = &arena}, .source = {.arena = &arena}};
    buf_puts(&out.header, "// Generated from rules/.\n#pragma once\n\n#include <stdint.h>\n\n");
    buf_puts(&out.source, "// Generated from rules/.\n#include \"rules/rules.h\"\n\n");
    out.text = (Pool){{.arena = &arena}};
    c_table_text(&out, "(none)"); // So that no other text has offset 0.
    compile_rules(&out);
    compile_tables(&out);
    compile_dynamo(&out);
    compile_numbers(&out);
    compile_onnx(&out);
    compile_targets(&out);
    compile_calls(&out);
    compile_overloads(&out);
    compile_signatures(&out);
    compile_remedies(&out);
    define_array(&out, "char table_texts[]", &out.text.rows);
    bool saved = save(&arena, argv[2], buf_str(&out.header)) &&
                 save(&arena, argv[3], buf_str(&out.source)) &&
                 save(&arena, argv[4], dependency_file(&out, argv[2]));
    arena_free(&arena);
    return saved ? 0 : 1;
}
