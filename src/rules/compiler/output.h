// The C that the rule compiler writes: catalog_ids.h, and the data that catalog.h declares.
#pragma once

#include "rules/compiler/document.h"

typedef struct {
    Arena *arena;
    const char *folder;
    Buf header, source;
    Strings inputs; // For the build's dependency file.
} Output;

// `name` is relative to the rules folder.
const Yaml *load_input(Output *out, const char *name);
// The `entries` of tables/NAME.yaml.
const Yaml *load_table(Output *out, const char *name);

// Defines `array` ("Type name") with an item for each entry, and `count` as their number.
void compile_array(Output *out, const Yaml *entries, const char *array, const char *count,
                   const char *(*c_entry)(Arena *arena, const Yaml *entry));

// A C string literal, or NULL as C writes it.
const char *c_string(Arena *arena, const char *text);
// "DICT_CONSTRUCT" for "dict-construct".
const char *c_constant(Arena *arena, const char *name);
// A Span's initializer, from a row's `torch` and `opsets`.
const char *c_span(Arena *arena, const Yaml *row);
// Two numbers from "3-5", or from "3-" with `open` as the second.
const char *c_range(Arena *arena, const Yaml *row, const char *range, const char *open);
const char *c_release(Arena *arena, const Yaml *row, Str name);

void compile_rules(Output *out);
void compile_tables(Output *out);
void compile_dynamo(Output *out);
void compile_onnx(Output *out);
void compile_calls(Output *out);
void compile_overloads(Output *out);
void compile_signatures(Output *out);
