// A node's inputs, outputs and attributes against its operator. Mirrors OpSchema::Verify.
#include "check/onnx/onnx.h"

#include <strings.h>

enum { MOST_NAMES = 16 };

static void flag_broken(OnnxCheck *check, const Node *node, MessageId message, Facts facts) {
    const OpSchema *schema = meaning_of(check, node)->schema;
    facts.op = schema ? schema_text(check->arena, schema) : NULL;
    check->marks[node->id] |= MARK_BROKEN;
    flag_node(check, node, message, facts);
}

// A node's inputs or its outputs.
typedef struct {
    const char *part;
    Values values;
    Slice formals;
    uint32_t fewest, allowed_counts;
} SignatureSide;

static const char *counts_text(Arena *arena, const SignatureSide *side) {
    Buf text = {.arena = arena};
    for (uint32_t count = 0; count <= side->formals.count && side->allowed_counts; count++)
        if (side->allowed_counts >> count & 1) {
            buf_separate(&text, " or ");
            buf_printf(&text, "%u", count);
        }
    if (text.size)
        return buf_text(&text);
    if (formal_at(side->formals, side->formals.count))
        return format(arena, "at least %u", side->fewest);
    return side->fewest == side->formals.count
               ? number_text(arena, side->fewest)
               : format(arena, "%u to %u", side->fewest, side->formals.count);
}

static void flag_count(OnnxCheck *check, const Node *node, const SignatureSide *side) {
    Strings names = {0};
    for (uint32_t i = 0; i < side->formals.count; i++)
        vec_push(check->arena, &names, formal_at(side->formals, i)->name);
    flag_broken(check, node, MSG_INVALID_NODE_COUNT,
                (Facts){.found = format_count(check->arena, side->values.count, side->part),
                        .expected = counts_text(check->arena, side),
                        .part = side->part,
                        .names = names.count ? join(check->arena, names, MOST_NAMES) : "none"});
}

static void check_side(OnnxCheck *check, const Node *node, const SignatureSide *side) {
    uint32_t count = side->values.count;
    if (count < side->fewest || (count && !formal_at(side->formals, count - 1)) ||
        (side->allowed_counts && !(side->allowed_counts >> count & 1))) {
        flag_count(check, node, side);
        return;
    }
    for (uint32_t i = 0; i < count && !has_too_many_faults(check); i++) {
        const Value *value = side->values.items[i];
        const SchemaFormal *formal = formal_at(side->formals, i);
        // The checker lets a gap in a list of inputs through, and the runtime crashes on it.
        bool is_gap =
            !value && formal->kind >= FORMAL_VARIADIC && !meaning_of(check, node)->schema->first;
        if (is_gap || ((!value || !*value->name) && formal->kind == FORMAL_SINGLE))
            flag_broken(check, node, MSG_INVALID_NODE_OMITTED,
                        (Facts){.part = side->part, .name = formal->name});
    }
}

static const char *held_text(Arena *arena, uint32_t held) {
    Buf text = {.arena = arena};
    for (int kind = 0; held >> kind; kind++)
        if (held >> kind & 1) {
            buf_separate(&text, " and ");
            buf_puts(&text, attribute_kind_name((AttributeKind)kind));
        }
    return held ? buf_text(&text) : "nothing";
}

static bool is_well_formed(const OnnxAttribute *attribute) {
    AttributeKind kind = attribute->kind;
    bool needs_value = kind == HOLDS_TENSOR || kind == HOLDS_GRAPH || kind == HOLDS_SPARSE_TENSOR ||
                       kind == HOLDS_TYPE_PROTO;
    return kind != HOLDS_UNDEFINED &&
           (attribute->held == 1U << kind ||
            (!attribute->held && (attribute->reference || !needs_value)));
}

static bool may_declare(const OnnxFunction *function, const char *name) {
    enum { MOST_SEARCHED = 256 };
    if (function->attributes.count + function->defaults.count > MOST_SEARCHED)
        return true;
    for (uint32_t i = 0; i < function->attributes.count; i++)
        if (equals(function->attributes.items[i], name))
            return true;
    return attribute_named(function->defaults, name) != NULL;
}

static bool check_form(OnnxCheck *check, const Node *node, const OnnxAttribute *attribute) {
    Arena *arena = check->arena;
    const OnnxFunction *function = node->onnx->op->function;
    if (attribute->reference && function && !may_declare(function, attribute->reference))
        flag_node(check, node, MSG_MALFORMED_MODEL_UNDECLARED_REFERENCE,
                  (Facts){.attribute = quote_name(arena, attribute->name),
                          .name = quote_name(arena, attribute->reference)});
    if (!*attribute->name)
        flag_broken(check, node, MSG_INVALID_NODE_UNNAMED_ATTRIBUTE, (Facts){0});
    else if (!is_well_formed(attribute) && check->model->ir_version != 1) // It had no types.
        flag_broken(check, node, MSG_INVALID_NODE_ATTRIBUTE_FORM,
                    (Facts){.attribute = quote_name(arena, attribute->name),
                            .expected = attribute_kind_name(attribute->kind),
                            .found = held_text(arena, attribute->held)});
    else
        return true;
    return false;
}

// Returns whether it is one of the inputs.
static bool flag_unknown_attribute(OnnxCheck *check, const Node *node, const OpSchema *schema,
                                   const char *name) {
    Facts facts = {.attribute = quote_name(check->arena, name)};
    for (uint32_t i = 0; i < schema->inputs.count; i++)
        if (strcasecmp(formal_at(schema->inputs, i)->name, name) == 0) {
            facts.index = number_text(check->arena, i);
            flag_broken(check, node, MSG_INVALID_NODE_ATTRIBUTE_IS_INPUT, facts);
            return true;
        }
    Strings names = {0};
    for (uint32_t i = 0; i < schema->attributes.count; i++)
        vec_push(check->arena, &names, onnx_attribute_specs[schema->attributes.first + i].name);
    facts.names = names.count ? join(check->arena, names, MOST_NAMES) : "none";
    flag_broken(check, node, MSG_INVALID_NODE_UNKNOWN_ATTRIBUTE, facts);
    return false;
}

static const AttributeSpec *spec_named(const OpSchema *schema, const char *name) {
    const AttributeSpec *specs = &onnx_attribute_specs[schema->attributes.first];
    for (uint32_t i = 0; i < schema->attributes.count; i++)
        if (equals(specs[i].name, name))
            return &specs[i];
    return NULL;
}

// Returns whether it stands in for an input.
static bool check_attribute(OnnxCheck *check, const Node *node, const OpSchema *schema,
                            const OnnxAttribute *attribute) {
    const AttributeSpec *spec = spec_named(schema, attribute->name);
    if (spec && attribute->kind != spec->kind)
        flag_broken(check, node, MSG_INVALID_NODE_ATTRIBUTE_TYPE,
                    (Facts){.attribute = quote_name(check->arena, spec->name),
                            .found = attribute_kind_name(attribute->kind),
                            .expected = attribute_kind_name(spec->kind)});
    return !spec && !schema->is_open && !starts_with(attribute->name, "__") &&
           flag_unknown_attribute(check, node, schema, attribute->name);
}

static void check_required(OnnxCheck *check, const Node *node, const OpSchema *schema) {
    for (uint32_t i = 0; i < schema->attributes.count; i++) {
        const AttributeSpec *spec = &onnx_attribute_specs[schema->attributes.first + i];
        if (spec->is_required && !attribute_named(node->onnx->attributes, spec->name))
            flag_broken(check, node, MSG_INVALID_NODE_MISSING_ATTRIBUTE,
                        (Facts){.attribute = quote_name(check->arena, spec->name)});
    }
}

static void check_repeats(OnnxCheck *check, const Node *node) {
    enum { COMPARED_BY_PAIRS = 16 };
    OnnxAttributes attributes = node->onnx->attributes;
    Map seen = {0};
    for (uint32_t i = 0; i < attributes.count && !has_too_many_faults(check); i++) {
        const char *name = attributes.items[i].name;
        if (attributes.count <= COMPARED_BY_PAIRS
                ? attribute_named(attributes, name) != &attributes.items[i]
                : !map_add(check->arena, &seen, str_from(name)))
            flag_broken(check, node, MSG_DUPLICATE_NAME_ENTRY,
                        (Facts){.part = "attribute", .name = quote_name(check->arena, name)});
    }
}

// A node that was written for a later opset, where the input past the last was an attribute.
static bool flag_later_input(OnnxCheck *check, const Node *node, const OpSchema *schema) {
    if (node->inputs.count <= schema->inputs.count ||
        formal_at(schema->inputs, schema->inputs.count))
        return false;
    const OpSchema *newest = standard_schema(schema->name, INT32_MAX);
    const SchemaFormal *extra = newest ? formal_at(newest->inputs, schema->inputs.count) : NULL;
    if (!extra || !spec_named(schema, extra->name))
        return false;
    flag_broken(check, node, MSG_INVALID_NODE_INPUT_IS_ATTRIBUTE,
                (Facts){.attribute = quote_name(check->arena, extra->name)});
    return true;
}

// A call may leave out inputs at the end, but no output.
static void check_call(OnnxCheck *check, const Node *node, const Block *body) {
    bool has_extra_input = node->inputs.count > body->parameters.count;
    if (!has_extra_input && node->outputs.count == body->results.count)
        return;
    const char *part = has_extra_input ? "input" : "output";
    uint32_t count = (has_extra_input ? node->inputs : node->outputs).count;
    uint32_t most = (has_extra_input ? body->parameters : body->results).count;
    flag_broken(check, node, MSG_INVALID_NODE_CALL_COUNT,
                (Facts){.found = format_count(check->arena, count, part),
                        .expected = number_text(check->arena, most)});
}

void check_onnx_signature(OnnxCheck *check, const Node *node) {
    const Meaning *meaning = meaning_of(check, node);
    const OpSchema *schema = meaning->standing == STANDING_DEFINED ? meaning->schema : NULL;
    OnnxAttributes attributes = node->onnx->attributes;
    bool lacks_input = false;
    check_repeats(check, node);
    for (uint32_t i = 0; i < attributes.count && !has_too_many_faults(check); i++)
        if (check_form(check, node, &attributes.items[i]) && schema)
            lacks_input |= check_attribute(check, node, schema, &attributes.items[i]);
    if (!node->inputs.count && !node->outputs.count) {
        flag_broken(check, node, MSG_INVALID_NODE_DISCONNECTED, (Facts){0});
    } else if (meaning->function) {
        check_call(check, node, meaning->function->body);
    } else if (schema && !flag_later_input(check, node, schema)) {
        if (!lacks_input)
            check_side(
                check, node,
                &(SignatureSide){"input", node->inputs, schema->inputs, schema->fewest_inputs});
        check_side(check, node,
                   &(SignatureSide){"output", node->outputs, schema->outputs,
                                    schema->fewest_outputs, schema->output_counts});
        check_required(check, node, schema);
    }
}
