#include "check/onnx/onnx.h"

#include <inttypes.h>

enum { MOST_NAME_BYTES = 120, MOST_NUMBERS = 16 };

static const char *shortened(Arena *arena, const char *name) {
    return abbreviate(arena, str_from(name), MOST_NAME_BYTES);
}

const char *quote_name(Arena *arena, const char *name) {
    return format(arena, "'%s'", shortened(arena, name));
}

const char *number_text(Arena *arena, int64_t number) { return format(arena, "%" PRId64, number); }

const char *size_text(Arena *arena, int64_t size, Strings symbols) {
    if (size >= 0)
        return number_text(arena, size);
    bool is_named = is_symbol(size) && symbol_number(size) < symbols.count;
    return is_named ? shortened(arena, symbols.items[symbol_number(size)]) : "?";
}

static const char *bracketed(Arena *arena, Int64s numbers, const Strings *symbols) {
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < numbers.count && i <= MOST_NUMBERS; i++) {
        buf_separate(&text, ",");
        buf_puts(&text, i == MOST_NUMBERS ? "..."
                        : symbols         ? size_text(arena, numbers.items[i], *symbols)
                                          : number_text(arena, numbers.items[i]));
    }
    return format(arena, "[%s]", buf_text(&text));
}

const char *numbers_text(Arena *arena, Int64s numbers) { return bracketed(arena, numbers, NULL); }

const char *domain_text(Arena *arena, const char *domain) {
    return *domain ? shortened(arena, domain) : "ai.onnx";
}

const char *schema_text(Arena *arena, const OpSchema *schema) {
    return format(arena, "%s-%d", schema->name, schema->since);
}

static const char *describe_type(Arena *arena, const Type *type, const Strings *symbols) {
    if (type->kind == TYPE_TENSOR) {
        Int64s sizes = {type->sizes.items, type->sizes.count};
        return format(arena, "%s%s%s", type->is_sparse ? "sparse " : "",
                      type->dtype ? onnx_element_names[dtype_to_onnx(type->dtype)] : "tensor",
                      symbols && type->has_rank ? bracketed(arena, sizes, symbols) : "");
    }
    if (!type->elements.count)
        return type->kind == TYPE_OBJECT ? "opaque" : "unknown";
    const char *element = describe_type(arena, vec_last(type->elements), symbols);
    if (type->kind == TYPE_DICT)
        return format(arena, "map(%s, %s)", bare_type_text(arena, type->elements.items[0]),
                      element);
    return format(arena, "%s(%s)", type->kind == TYPE_LIST ? "seq" : "optional", element);
}

const char *type_text(Arena *arena, const Type *type, Strings symbols) {
    return describe_type(arena, type, &symbols);
}

const char *bare_type_text(Arena *arena, const Type *type) {
    return describe_type(arena, type, NULL);
}

const char *type_set_text(Arena *arena, const TypeSet *set) {
    static const Phrase forms[FORM_COUNT] = {
        PHRASE_FORM_TENSOR,      PHRASE_FORM_SEQUENCE,
        PHRASE_FORM_OPTIONAL,    PHRASE_FORM_OPTIONAL_SEQUENCE,
        PHRASE_FORM_SPARSE,      PHRASE_FORM_INT_MAP,
        PHRASE_FORM_STRING_MAP,  PHRASE_FORM_INT_MAPS,
        PHRASE_FORM_STRING_MAPS,
    };
    const char *text = NULL;
    for (int form = 0; form < FORM_COUNT; form++) {
        Strings names = {0};
        for (int number = 1; number < ONNX_ELEMENT_COUNT; number++)
            if (set->elements[form] >> number & 1)
                vec_push(arena, &names, onnx_element_names[number]);
        if (!names.count)
            continue;
        bool repeats = form && set->elements[form] == set->elements[FORM_TENSOR];
        const char *types = repeats ? phrases[PHRASE_SAME_TYPES] : join(arena, names, MOST_NUMBERS);
        const char *listed = phrase(arena, forms[form], (Facts){.names = types});
        text = text ? phrase(arena, PHRASE_THIS_OR_THAT, (Facts){.value = text, .other = listed})
                    : listed;
    }
    return text ? text : "";
}

ModelPart named_subject(Arena *arena, const char *kind, const char *name) {
    const char *brief = quote_name(arena, name);
    return (ModelPart){format(arena, "%s %s", kind, brief), brief};
}

static const char *node_brief(Arena *arena, const Node *node) {
    if (node->name)
        return quote_name(arena, node->name);
    for (uint32_t i = 0; i < node->outputs.count; i++)
        if (*node->outputs.items[i]->name)
            return phrase(arena, PHRASE_NODE_BY_OUTPUT,
                          (Facts){.name = quote_name(arena, node->outputs.items[i]->name)});
    return phrase(arena, PHRASE_NODE_BY_NUMBER, (Facts){.index = number_text(arena, node->id)});
}

ModelPart node_subject(const OnnxCheck *check, const Node *node) {
    Arena *arena = check->arena;
    const OnnxOperator *op = node->onnx->op;
    Facts facts = {.op = *op->type ? format(arena, "%s ", shortened(arena, op->type)) : "",
                   .name = node_brief(arena, node)};
    const char *brief = node->name ? facts.name : phrase(arena, PHRASE_UNNAMED_NODE_BRIEF, facts);
    const char *text = phrase(arena, node->name ? PHRASE_NAMED_NODE : PHRASE_UNNAMED_NODE, facts);
    const Node *caller = op->function ? check->caller : NULL;
    if (op->function)
        text = phrase(arena, caller ? PHRASE_NODE_IN_CALL : PHRASE_NODE_IN_FUNCTION,
                      (Facts){.subject = text,
                              .function = quote_name(arena, op->function->name),
                              .other = caller ? node_brief(arena, caller) : NULL});
    return (ModelPart){text, brief, caller && !node->stack.count ? caller : node};
}

ModelPart block_subject(const OnnxCheck *check, const Block *block) {
    if (!block->owner && block->onnx->function)
        return named_subject(check->arena, "function", block->onnx->name);
    if (!block->owner)
        return (ModelPart){phrases[PHRASE_THE_GRAPH], phrases[PHRASE_THE_GRAPH]};
    OnnxAttributes attributes = block->owner->onnx->attributes;
    const char *role = "subgraph";
    for (uint32_t i = 0; i < attributes.count; i++)
        if (attributes.items[i].block == block)
            role = shortened(check->arena, attributes.items[i].name);
    ModelPart subject = node_subject(check, block->owner);
    subject.text = subject.brief =
        phrase(check->arena, PHRASE_PART_OF, (Facts){.part = role, .subject = subject.text});
    return subject;
}

ModelPart maker_subject(const OnnxCheck *check, const Value *value) {
    if (value->node)
        return node_subject(check, value->node);
    return named_subject(check->arena, is_graph_input(value) ? "input" : "initializer",
                         value->name);
}
