// Turns rules/ into C at build time.
#pragma once

#include "base/base.h"

// document.c: reading the files in rules/. Every fault ends the build with its file and line.

// Also checks the file's `version`.
const Yaml *yaml_load(Arena *arena, const char *path);
_Noreturn void yaml_fail(const Yaml *node, const char *problem, const char *subject);

const Yaml *yaml_get(const Yaml *mapping, const char *key) __attribute__((returns_nonnull));
const char *yaml_text(const Yaml *mapping, const char *key) __attribute__((returns_nonnull));
const char *yaml_optional_text(const Yaml *mapping, const char *key);
int yaml_int(const Yaml *node, Str digits);
// Fails on a key that is not one of the space-separated `keys`.
void yaml_allow_keys(const Yaml *mapping, const char *keys);
// Returns the mapping, whose keys must be in strcmp's order, and so differ.
const Yaml *yaml_sorted(const Yaml *mapping);

// output.c: the C that the rule compiler writes: catalog_ids.h, and the data that rules.h
// declares.

// An array that other tables refer to by index, in which equal lists are stored once.
// Start with `(Pool){{.arena = arena}}`.
typedef struct {
    Buf rows;
    uint32_t count;
    Map starts;
} Pool;

typedef struct {
    Arena *arena;
    const char *folder;
    Buf header, source;
    Strings inputs; // For the build's dependency file.
    Pool text;      // The bytes of `table_texts`.
} Output;

// `name` is relative to the rules folder.
const Yaml *load_input(Output *out, const char *name);
// The `entries` of tables/NAME.yaml.
const Yaml *load_table(Output *out, const char *name);

// Defines `array` ("Type name") with an item for each entry, and `count` as their number.
void compile_array(Output *out, const Yaml *entries, const char *array, const char *count,
                   const char *(*c_entry)(Arena *arena, const Yaml *entry));

// Defines `array` ("Type name[]") with these initializers.
void define_array(Output *out, const char *array, const Buf *rows);

// Defines ARRAY_index, the hash table by which find_by_name finds each of the entries in `array`.
void define_index(Output *out, const char *array, YamlNodes entries);

// Returns the index of the first of the `count` rows.
uint32_t pool_add(Pool *pool, const Buf *rows, uint32_t count);
// Likewise, as a Slice's initializer.
const char *c_slice(Pool *pool, const Buf *rows, uint32_t count);
// A TableText's initializer. The text may be NULL.
const char *c_table_text(Output *out, const char *text);

// A C string literal, or NULL as C writes it.
const char *c_string(Arena *arena, const char *text);
// "DICT_CONSTRUCT" for "dict-construct".
const char *c_constant(Arena *arena, const char *name);
// A Span's initializer, from a row's `torch` and `opsets`.
const char *c_span(Arena *arena, const Yaml *row);
// Two numbers from "3-5", or from "3-" with `open` as the second.
const char *c_range(Arena *arena, const Yaml *row, const char *range, const char *open);
const char *c_release(Arena *arena, const Yaml *row, Str name);
// An array of Conditions, from a mapping that may be NULL.
const char *c_conditions(Arena *arena, const Yaml *mapping);
// "0,2" as bits.
uint32_t bits_of(const Yaml *row, Str numbers);

void compile_rules(Output *out);
void compile_tables(Output *out);
void compile_dynamo(Output *out);
void compile_numbers(Output *out);
void compile_onnx(Output *out);
void compile_targets(Output *out);
void compile_calls(Output *out);
void compile_overloads(Output *out);
void compile_remedies(Output *out);
void compile_signatures(Output *out);
