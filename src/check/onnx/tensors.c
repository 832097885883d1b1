// Stored tensors. Mirrors check_tensor and check_sparse_tensor, and the runtime's exact lengths.
#include "check/onnx/onnx.h"

const char *data_field_name(uint32_t fields) {
    static const char *const names[] = {"float_data", "int32_data",  "string_data", "int64_data",
                                        "raw_data",   "double_data", "uint64_data"};
    return names[__builtin_ctz(fields)];
}

static uint64_t bits_of(DType dtype) {
    switch (dtype) {
    case DTYPE_UINT2:
    case DTYPE_INT2:
        return 2;
    case DTYPE_UINT4:
    case DTYPE_INT4:
    case DTYPE_FLOAT4_E2M1:
        return 4;
    case DTYPE_FLOAT6_E2M3:
    case DTYPE_FLOAT6_E3M2:
        return 6;
    default:
        return UINT64_C(8) * dtype_bytes(dtype);
    }
}

static uint64_t count_of(const OnnxTensor *tensor) {
    int64_t count = 0;
    count_elements(tensor->dims, &count);
    return (uint64_t)count;
}

uint64_t raw_size_of(const OnnxTensor *tensor) {
    return (count_of(tensor) * bits_of(tensor->type->dtype) + 7) / 8;
}

// In int32_data, types of 2 and 4 bits take one entry for each byte.
static uint64_t entries_needed(const OnnxTensor *tensor) {
    DType dtype = tensor->type->dtype;
    if (tensor->fields == 1U << FIELD_RAW || bits_of(dtype) == 2 || bits_of(dtype) == 4)
        return raw_size_of(tensor);
    return count_of(tensor) * (dtype_is_complex(dtype) ? 2 : 1);
}

// A fault of a tensor, found before its subject is worded: most tensors have none.
typedef struct {
    bool exists;
    MessageId message;
} Flaw;

static Flaw find_flaw(const OnnxTensor *tensor, bool is_used) {
    int64_t count = 0;
    DType dtype = tensor->type->dtype;
    uint32_t fields = tensor->fields;
    if (!dtype)
        return (Flaw){true, MSG_MALFORMED_TENSOR_NO_DTYPE};
    if (!count_elements(tensor->dims, &count))
        return (Flaw){true, MSG_MALFORMED_TENSOR_BAD_DIMS};
    if (tensor->is_external || tensor->is_segment)
        return (Flaw){0};
    if (!fields)
        return (Flaw){count > 0, MSG_MALFORMED_TENSOR_NO_DATA};
    if (fields & (fields - 1))
        return (Flaw){true, MSG_MALFORMED_TENSOR_TWO_FIELDS};
    if (fields != 1U << typed_field_of(dtype) &&
        (fields != 1U << FIELD_RAW || dtype == DTYPE_STRING))
        return (Flaw){true, MSG_MALFORMED_TENSOR_WRONG_FIELD};
    if (tensor->has_raw_field && fields != 1U << FIELD_RAW && is_used && dtype != DTYPE_STRING)
        return (Flaw){true, MSG_MALFORMED_TENSOR_EMPTY_RAW};
    uint64_t needed = entries_needed(tensor);
    // The checker lets surplus data through, and the runtime drops what no node reads.
    bool is_harmless = !is_used && count > 0 && needed < tensor->fewest;
    return (Flaw){needed < tensor->fewest || needed > tensor->most,
                  is_harmless ? MSG_MALFORMED_TENSOR_UNUSED_LENGTH : MSG_MALFORMED_TENSOR_LENGTH};
}

static Facts flaw_facts(Arena *arena, const OnnxTensor *tensor, MessageId message) {
    Facts facts = {.type = type_text(arena, tensor->type, (Strings){0})};
    const char *unit = tensor->fields == 1U << FIELD_RAW ? "byte" : "value";
    if (message == MSG_MALFORMED_TENSOR_NO_DTYPE) {
        facts.found = number_text(arena, tensor->data_type);
    } else if (message == MSG_MALFORMED_TENSOR_BAD_DIMS) {
        facts.found = numbers_text(arena, tensor->dims);
    } else if (message == MSG_MALFORMED_TENSOR_TWO_FIELDS) {
        facts.found = data_field_name(tensor->fields);
        facts.other = data_field_name(tensor->fields & (tensor->fields - 1));
    } else if (message == MSG_MALFORMED_TENSOR_WRONG_FIELD ||
               message == MSG_MALFORMED_TENSOR_EMPTY_RAW) {
        facts.found = data_field_name(tensor->fields);
        facts.expected = data_field_name(1U << typed_field_of(tensor->type->dtype));
    } else if (message != MSG_MALFORMED_TENSOR_NO_DATA) {
        bool is_short = entries_needed(tensor) > tensor->most;
        const char *bound = is_short ? "at most " : "at least ";
        facts.part = data_field_name(tensor->fields);
        facts.expected = format_count(arena, entries_needed(tensor), unit);
        facts.found = format(arena, "%s%s", tensor->fewest == tensor->most ? "" : bound,
                             format_count(arena, is_short ? tensor->most : tensor->fewest, unit));
    }
    return facts;
}

// An initializer, or a tensor in an attribute of a node.
typedef struct {
    OnnxCheck *check;
    const Node *node;
    const char *name;
    bool is_used;
} Holder;

static ModelPart subject_of(Holder holder) {
    if (!holder.node)
        return named_subject(holder.check->arena, "initializer", holder.name);
    ModelPart subject = node_subject(holder.check, holder.node);
    Arena *arena = holder.check->arena;
    subject.text = phrase(arena, *holder.name ? PHRASE_NAMED_TENSOR_OF : PHRASE_TENSOR_OF,
                          (Facts){.name = quote_name(arena, holder.name), .subject = subject.text});
    return subject;
}

static bool check_dense(Holder holder, const OnnxTensor *tensor) {
    OnnxCheck *check = holder.check;
    if (!tensor->type->dtype && tensor->data_type > 0 &&
        check->model->ir_version > onnx_standard.ir_version)
        return false; // It may be a type that is newer than our tables.
    Flaw flaw = find_flaw(tensor, holder.is_used);
    if (flaw.exists)
        flag(check, subject_of(holder), flaw.message,
             flaw_facts(check->arena, tensor, flaw.message));
    else if (tensor->is_external)
        check_external(check, subject_of(holder), tensor);
    if (is_element_too_new(check, tensor->type->dtype))
        check_element_type(check, subject_of(holder), tensor->type->dtype);
    return !flaw.exists;
}

static bool has_sparse_form(const OnnxTensor *tensor) {
    const OnnxTensor *values = tensor->values;
    const OnnxTensor *indices = tensor->indices;
    for (uint32_t i = 0; i < tensor->dims.count; i++)
        if (tensor->dims.items[i] <= 0)
            return false;
    if (!values || values->dims.count != 1 || !tensor->dims.count)
        return false;
    if (!indices)
        return values->dims.items[0] == 0;
    Int64s dims = indices->dims;
    return indices->type->dtype == DTYPE_INT64 &&
           (dims.count == 1 || (dims.count == 2 && dims.items[1] == tensor->dims.count)) &&
           dims.items[0] == values->dims.items[0];
}

// An index is one number into the flattened tensor, or one for each axis.
static void check_indices(Holder holder, const OnnxTensor *tensor) {
    Int64s indices = tensor->indices->integers;
    int64_t total = 0;
    if (!count_elements(tensor->dims, &total))
        return;
    Int64s limits = tensor->indices->dims.count == 2 ? tensor->dims : (Int64s){&total, 1};
    int64_t previous = -1;
    for (uint32_t i = 0; i < indices.count / limits.count; i++) {
        int64_t position = 0;
        for (uint32_t axis = 0; axis < limits.count && position >= 0; axis++) {
            int64_t index = indices.items[i * limits.count + axis];
            bool is_inside = index >= 0 && index < limits.items[axis];
            position = is_inside ? position * limits.items[axis] + index : -1;
        }
        if (position <= previous) {
            flag(holder.check, subject_of(holder),
                 position < 0 ? MSG_MALFORMED_TENSOR_SPARSE_RANGE
                              : MSG_MALFORMED_TENSOR_SPARSE_ORDER,
                 (Facts){.index = number_text(holder.check->arena, i),
                         .type = numbers_text(holder.check->arena, tensor->dims)});
            return;
        }
        previous = position;
    }
}

static const char *part_text(Arena *arena, const OnnxTensor *part) {
    return part ? type_text(arena, part->type, (Strings){0}) : "absent";
}

static void check_tensor(Holder holder, const OnnxTensor *tensor) {
    Arena *arena = holder.check->arena;
    if (has_too_many_faults(holder.check))
        return;
    if (!tensor->is_sparse) {
        check_dense(holder, tensor);
        return;
    }
    if ((tensor->values && !check_dense(holder, tensor->values)) ||
        (tensor->indices && !check_dense(holder, tensor->indices)))
        return;
    if (!has_sparse_form(tensor))
        flag(holder.check, subject_of(holder), MSG_MALFORMED_TENSOR_SPARSE_SHAPE,
             (Facts){.type = numbers_text(arena, tensor->dims),
                     .found = part_text(arena, tensor->values),
                     .other = part_text(arena, tensor->indices)});
    else if (tensor->indices)
        check_indices(holder, tensor);
}

static void note_uses(bool *is_used, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        if (values.items[i])
            is_used[values.items[i]->id] = true;
}

static void check_attribute_tensors(OnnxCheck *check, const Node *node, const bool *is_used) {
    OnnxAttributes attributes = node->onnx->attributes;
    Holder holder = {check, node,
                     .is_used = !equals(node->op, "onnx::Constant") || !node->outputs.count ||
                                is_used[node->outputs.items[0]->id]};
    for (uint32_t i = 0; i < attributes.count; i++)
        for (uint32_t j = 0; j < attributes.items[i].tensors.count; j++) {
            holder.name = attributes.items[i].tensors.items[j]->name;
            check_tensor(holder, attributes.items[i].tensors.items[j]);
        }
}

void check_onnx_tensors(OnnxCheck *check) {
    const Graph *graph = check->graph;
    bool *is_used = arena_array(check->arena, bool, graph->value_count);
    Nodes with_attributes = {0};
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        Node *node = graph->nodes.items[i];
        note_uses(is_used, node->inputs);
        if (node->onnx->attributes.count)
            vec_push(check->arena, &with_attributes, node);
    }
    for (uint32_t i = 0; i < graph->onnx->blocks.count; i++) {
        const Block *block = graph->onnx->blocks.items[i];
        note_uses(is_used, block->results);
        for (uint32_t j = 0; j < block->parameters.count; j++) {
            const Value *value = block->parameters.items[j];
            Holder holder = {check, NULL, value->name, is_used[value->id] || is_graph_input(value)};
            if (initializer_of(value))
                check_tensor(holder, initializer_of(value));
        }
    }
    for (uint32_t i = 0; i < with_attributes.count; i++)
        check_attribute_tensors(check, with_attributes.items[i], is_used);
}
