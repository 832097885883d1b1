// rules/tables/onnx*.yaml, whose notation docs/contributing/onnx.md describes.
#include "rules/compiler/compiler.h"

#include <inttypes.h>

enum { LONGEST_NAME = 63, MOST_VARIABLES = 32 };

typedef struct {
    Output *out;
    Arena *arena;
    const Yaml *elements, *groups;
    Pool type_sets, formals, attributes, opsets;
} OnnxCompiler;

static const char *c_name(OnnxCompiler *c, const Yaml *row, Str name) {
    if (name.size > LONGEST_NAME)
        yaml_fail(row, "this name is too long", str_copy(c->arena, name));
    return c_string(c->arena, str_copy(c->arena, name));
}

static Str words_of(const Yaml *row, const char *key) {
    const char *text = yaml_optional_text(row, key);
    return str_from(text ? text : "");
}

static uint64_t element_bits(OnnxCompiler *c, Str words) {
    uint64_t bits = 0;
    while (words.size) {
        const char *word = str_copy(c->arena, str_split(&words, ' '));
        const char *members = yaml_optional_text(c->groups, word);
        bits |= members
                    ? element_bits(c, str_from(members))
                    : UINT64_C(1) << yaml_int(c->elements, str_from(yaml_text(c->elements, word)));
    }
    return bits;
}

// set := element* (form element+)*
static uint32_t type_set(OnnxCompiler *c, const char *text) {
    Buf row = {.arena = c->arena};
    buf_puts(&row, "    {{[FORM_TENSOR] = 0");
    for (Str words = str_from(text); words.size;) {
        const char *word = str_copy(c->arena, str_split(&words, ' '));
        if (yaml_find(c->elements, word) || yaml_find(c->groups, word))
            buf_printf(&row, " | 0x%" PRIx64, element_bits(c, str_from(word)));
        else
            buf_printf(&row, ", [FORM_%s] = 0", c_constant(c->arena, word));
    }
    buf_puts(&row, "}},\n");
    return pool_add(&c->type_sets, &row, 1);
}

static const char *take_formal_kind(Str *formal) {
    static const char *const marks[][2] = {{"**", "MIXED"}, {"*", "VARIADIC"}, {"?", "OPTIONAL"}};
    for (size_t i = 0; i < countof(marks); i++)
        if (str_ends_with(*formal, str_from(marks[i][0]))) {
            formal->size -= strlen(marks[i][0]);
            return marks[i][1];
        }
    return "SINGLE";
}

// formal := name ":" variable ("?" | "*" | "**")?
static const char *c_formals(OnnxCompiler *c, const Yaml *row, const char *key) {
    Buf rows = {.arena = c->arena};
    uint32_t count = 0;
    for (Str words = words_of(row, key); words.size; count++) {
        Str formal = str_split(&words, ' ');
        const char *kind = take_formal_kind(&formal);
        const char *name = c_name(c, row, str_split(&formal, ':'));
        const Yaml *variables = yaml_get(row, "types");
        const Yaml *variable = yaml_get(variables, str_copy(c->arena, formal));
        uint32_t index = 0;
        while (variables->children.items[index] != variable)
            index++;
        if (index >= MOST_VARIABLES)
            yaml_fail(row, "too many type variables", variable->key);
        buf_printf(&rows, "    {%s, FORMAL_%s, %u, %u},\n", name, kind, index,
                   type_set(c, variable->text));
    }
    return c_slice(&c->formals, &rows, count);
}

// attribute := name ":" kind "!"?
static const char *c_attributes(OnnxCompiler *c, const Yaml *row) {
    Buf rows = {.arena = c->arena};
    uint32_t count = 0;
    for (Str words = words_of(row, "attributes"); words.size; count++) {
        Str kind = str_split(&words, ' ');
        const char *name = c_name(c, row, str_split(&kind, ':'));
        bool is_required = str_ends_with(kind, STR("!"));
        buf_printf(&rows, "    {%s, HOLDS_%s, %d},\n", name,
                   c_constant(c->arena, str_copy(c->arena, str_split(&kind, '!'))), is_required);
    }
    return c_slice(&c->attributes, &rows, count);
}

// What every row starts with: its name, releases and version.
static const char *c_head(OnnxCompiler *c, const Yaml *entry, const Yaml *row) {
    Str last = words_of(row, "releases");
    Str first = str_split(&last, '-');
    return format(c->arena, "%s, %s, %s, %d", c_name(c, row, str_from(entry->key)),
                  first.size ? c_release(c->arena, row, first) : "0",
                  first.size ? c_release(c->arena, row, last) : "0",
                  yaml_int(row, words_of(row, "since")));
}

static const char *c_schema(OnnxCompiler *c, const Yaml *row) {
    yaml_allow_keys(row, "releases since withdrawn open inputs outputs fewest output-counts "
                         "attributes types");
    if (yaml_find(row, "withdrawn"))
        return "true";
    uint32_t output_counts = 0;
    for (Str counts = words_of(row, "output-counts"); counts.size;)
        output_counts |= 1U << yaml_int(row, str_split(&counts, ' '));
    Str fewest_outputs = words_of(row, "fewest");
    int fewest_inputs = yaml_int(row, str_split(&fewest_outputs, ' '));
    const char *inputs = c_formals(c, row, "inputs");
    const char *outputs = c_formals(c, row, "outputs");
    return format(c->arena, "false, %d, %d, %d, %u, %s, %s, %s", yaml_find(row, "open") != NULL,
                  fewest_inputs, yaml_int(row, fewest_outputs), output_counts, inputs, outputs,
                  c_attributes(c, row));
}

static const char *c_kernel(OnnxCompiler *c, const Yaml *row) {
    Buf operands = {.arena = c->arena};
    uint32_t count = 0;
    for (uint32_t i = 0; i < row->children.count; i++) {
        const Yaml *cell = row->children.items[i];
        if (is_one_of(str_from(cell->key), "releases since opsets"))
            continue;
        bool is_output = starts_with(cell->key, "out");
        int index = yaml_int(cell, str_drop(str_from(cell->key), strlen(is_output ? "out" : "in")));
        buf_printf(&operands, "{%d, %d, %u}, ", is_output, index, type_set(c, cell->text));
        count++;
    }
    const char *opsets = yaml_optional_text(row, "opsets");
    return format(c->arena, "%s, %u, {%s}",
                  c_range(c->arena, row, opsets ? opsets : "0-", "OPSET_OPEN"), count,
                  count ? buf_text(&operands) : "{0}");
}

static void compile_rows(OnnxCompiler *c, const char *table, const char *array, const char *counter,
                         const char *(*c_rest)(OnnxCompiler *c, const Yaml *row)) {
    const Yaml *entries = yaml_sorted(load_table(c->out, table));
    Buf rows = {.arena = c->arena};
    uint32_t count = 0;
    for (uint32_t i = 0; i < entries->children.count; i++) {
        const Yaml *entry = entries->children.items[i];
        for (uint32_t j = 0; j < entry->children.count; j++, count++)
            buf_printf(&rows, "    {%s, %s},\n", c_head(c, entry, entry->children.items[j]),
                       c_rest(c, entry->children.items[j]));
    }
    buf_printf(&c->out->header, "enum { %s = %u };\n", counter, count);
    define_array(c->out, array, &rows);
}

static const char *c_limits(OnnxCompiler *c, const char *release, const Yaml *row,
                            const Yaml *opsets) {
    Buf rows = {.arena = c->arena};
    for (uint32_t i = 0; i < opsets->children.count; i++) {
        const Yaml *opset = opsets->children.items[i];
        buf_printf(&rows, "    {%s, %d},\n",
                   c_name(c, opset, str_from(equals(opset->key, "ai.onnx") ? "" : opset->key)),
                   yaml_int(opset, str_from(opset->text)));
    }
    return format(c->arena, "{%s, %d, %s}", release, yaml_int(row, words_of(row, "ir-version")),
                  c_slice(&c->opsets, &rows, opsets->children.count));
}

static void compile_limits(OnnxCompiler *c, const Yaml *standard) {
    buf_printf(&c->out->source, "const VersionLimits onnx_standard = %s;\n\n",
               c_limits(c, "0", yaml_get(standard, "onnx"), yaml_get(standard, "opsets")));
    const Yaml *releases = load_table(c->out, "onnxruntime-releases");
    Buf rows = {.arena = c->arena};
    for (uint32_t i = 0; i < releases->children.count; i++) {
        const Yaml *row = releases->children.items[i];
        buf_printf(&rows, "    %s,\n",
                   c_limits(c, c_release(c->arena, row, str_from(row->key)), row,
                            yaml_get(row, "opsets")));
    }
    buf_printf(&c->out->header, "enum { RUNTIME_RELEASE_COUNT = %u };\n", releases->children.count);
    define_array(c->out, "VersionLimits runtime_releases[]", &rows);
}

static void compile_elements(OnnxCompiler *c) {
    Buf rows = {.arena = c->arena};
    for (uint32_t i = 0; i < c->elements->children.count; i++) {
        const Yaml *element = c->elements->children.items[i];
        buf_printf(&rows, "    [%s] = %s,\n", element->text,
                   c_name(c, element, str_from(element->key)));
    }
    buf_printf(&c->out->header, "enum { ONNX_ELEMENT_COUNT = %u };\n",
               c->elements->children.count + 1);
    define_array(c->out, "char onnx_element_names[][ONNX_NAME_SIZE]", &rows);
}

void compile_onnx(Output *out) {
    Pool empty = {.rows = {.arena = out->arena}};
    OnnxCompiler c = {out, out->arena, NULL, NULL, empty, empty, empty, empty};
    const Yaml *standard = load_table(out, "onnx-standard");
    c.elements = yaml_get(standard, "elements");
    c.groups = yaml_get(standard, "groups");
    compile_elements(&c);
    compile_limits(&c, standard);
    compile_rows(&c, "onnx-operators", "OpSchema standard_schemas[]", "STANDARD_SCHEMA_COUNT",
                 c_schema);
    compile_rows(&c, "onnxruntime-operators", "OpSchema runtime_schemas[]", "RUNTIME_SCHEMA_COUNT",
                 c_schema);
    compile_rows(&c, "onnxruntime-kernels", "Kernel runtime_kernels[]", "RUNTIME_KERNEL_COUNT",
                 c_kernel);
    compile_rows(&c, "onnxruntime-expansions", "Kernel runtime_expansions[]",
                 "RUNTIME_EXPANSION_COUNT", c_kernel);
    define_array(out, "TypeSet onnx_type_sets[]", &c.type_sets.rows);
    define_array(out, "SchemaFormal onnx_formals[]", &c.formals.rows);
    define_array(out, "AttributeSpec onnx_attribute_specs[]", &c.attributes.rows);
    define_array(out, "OpsetLimit onnx_opset_limits[]", &c.opsets.rows);
}
