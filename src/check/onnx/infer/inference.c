#include "check/onnx/infer/infer.h"

static const Value *given_input(const Inference *v, uint32_t index) {
    const Value *value = node_input(v->node, index);
    return value && v->walk->known[value->id].type != &omitted_type ? value : NULL;
}

bool has_input(const Inference *v, uint32_t index) { return given_input(v, index) != NULL; }

const Type *input_type(const Inference *v, uint32_t index) {
    const Value *value = given_input(v, index);
    return value ? known_type(v->walk, value) : &unknown_type;
}

Shape input_shape(const Inference *v, uint32_t index) {
    return shape_of_type(input_type(v, index));
}

// Inference in onnx does not see the constants of an enclosing graph.
const Contents *input_contents(const Inference *v, uint32_t index) {
    const Value *value = given_input(v, index);
    return value && (is_run(v) || value->block == v->node->parent)
               ? v->walk->known[value->id].contents
               : NULL;
}

Numbers input_numbers(const Inference *v, uint32_t index) {
    const Contents *contents = input_contents(v, index);
    if (!contents || !contents->integers || contents->sizes)
        return (Numbers){.is_given = has_input(v, index)};
    return (Numbers){contents->integers, (int)contents->count, true, true};
}

bool input_scalar(const Inference *v, uint32_t index, double *value) {
    const Contents *contents = input_contents(v, index);
    if (!contents || contents->count != 1 || contents->sizes)
        return false;
    *value = contents->reals ? contents->reals[0] : (double)contents->integers[0];
    return true;
}

Shape input_as_shape(Inference *v, uint32_t index) {
    Shape list = input_shape(v, index);
    const Contents *contents = input_contents(v, index);
    if (!contents || !contents->integers)
        return shape_of_rank(list.rank == 1 ? list.sizes[0] : RANK_UNKNOWN);
    Shape shape = SCALAR_SHAPE;
    for (uint32_t i = 0; i < contents->count; i++) {
        int64_t number = contents->integers[i];
        if (contents->sizes && contents->sizes[i])
            push_size(&shape, contents->sizes[i]);
        else if (number >= 0)
            push_size(&shape, number);
        else
            refuse_argument(v, formal_at(v->schema->inputs, index)->name,
                            (Numbers){contents->integers + i, 1}, "0 or more");
    }
    return shape;
}

const Type *output_type(const Inference *v, uint32_t index) {
    return index < v->node->outputs.count ? known_type(v->walk, v->node->outputs.items[index])
                                          : &unknown_type;
}

static const OnnxAttribute *resolve(const Node *node, const char *name,
                                    const InferenceFrame *activation) {
    const OnnxAttribute *attribute = attribute_named(node->onnx->attributes, name);
    if (!attribute || !attribute->reference)
        return attribute;
    if (!activation)
        return NULL;
    const OnnxAttribute *given = resolve(activation->call, attribute->reference, activation->outer);
    if (!given)
        given = attribute_named(activation->function->defaults, attribute->reference);
    return given;
}

const OnnxAttribute *find_attribute(const Inference *v, const char *name) {
    const OnnxAttribute *given = resolve(v->node, name, v->walk->activation);
    return given && given->kind == attribute_named(v->node->onnx->attributes, name)->kind ? given
                                                                                          : NULL;
}

static void refuse_call(Inference *v, MessageId message, Facts facts) {
    type_conflict(v, message, facts);
    v->walk->check->marks[v->node->id] |= MARK_BROKEN;
}

void check_what_the_call_gives(Inference *v) {
    for (uint32_t i = 0; i < v->node->inputs.count; i++) {
        const SchemaFormal *formal = formal_at(v->schema->inputs, i);
        if (node_input(v->node, i) && !has_input(v, i) && formal->kind != FORMAL_OPTIONAL)
            refuse_call(v, MSG_INVALID_NODE_OMITTED,
                        (Facts){.part = "input", .name = formal->name});
    }
    for (uint32_t i = 0; i < v->schema->attributes.count; i++) {
        const AttributeSpec *spec = &onnx_attribute_specs[v->schema->attributes.first + i];
        const OnnxAttribute *given = resolve(v->node, spec->name, v->walk->activation);
        if (given ? given->kind != spec->kind : spec->is_required)
            refuse_call(
                v, given ? MSG_INVALID_NODE_ATTRIBUTE_TYPE : MSG_INVALID_NODE_MISSING_ATTRIBUTE,
                (Facts){.attribute = quote_name(text_arena(v), spec->name),
                        .found = given ? attribute_kind_name(given->kind) : NULL,
                        .expected = attribute_kind_name(spec->kind)});
    }
}

int64_t attribute_int(const Inference *v, const char *name, int64_t otherwise) {
    const OnnxAttribute *attribute = find_attribute(v, name);
    return attribute && attribute->kind == HOLDS_INT ? attribute->integers[0] : otherwise;
}

bool attribute_is(const Inference *v, const char *name, const char *text) {
    const OnnxAttribute *attribute = find_attribute(v, name);
    return attribute && attribute->kind == HOLDS_STRING &&
           str_equals(attribute->strings[0], str_from(text));
}

Numbers attribute_numbers(const Inference *v, const char *name) {
    const OnnxAttribute *attribute = find_attribute(v, name);
    if (!attribute || !attribute->integers || attribute->count > INT32_MAX)
        return (Numbers){0};
    return (Numbers){attribute->integers, (int)attribute->count, true, true};
}

Numbers argument_numbers(const Inference *v, const char *name, uint32_t index) {
    return formal_at(v->schema->inputs, index) ? input_numbers(v, index)
                                               : attribute_numbers(v, name);
}

static void set_output(Inference *v, uint32_t index, Known known) {
    if (index < v->node->outputs.count)
        v->walk->known[v->node->outputs.items[index]->id] = known;
}

void yield_type(Inference *v, uint32_t index, const Type *type) {
    set_output(v, index, (Known){type});
}

void yield_dtype(Inference *v, uint32_t index, DType dtype) {
    yield_type(v, index, tensor_of(v->walk->arena, dtype, &UNKNOWN_SHAPE));
}

// In a run, each unknown size gets a symbol, so that it can be recognized further on.
void yield_shape(Inference *v, uint32_t index, Shape shape) {
    const Type *first = input_type(v, 0);
    DType dtype = output_type(v, index)->dtype;
    bool is_as_first = first->kind == TYPE_TENSOR && first->dtype == dtype && first->has_rank &&
                       !first->is_sparse && (int64_t)first->sizes.count == shape.rank;
    for (int axis = 0; axis < shape.rank; axis++) {
        if (shape.sizes[axis] == SIZE_UNKNOWN && is_run(v))
            shape.sizes[axis] = symbol_numbered(v->walk->symbol_count++);
        is_as_first = is_as_first && first->sizes.items[axis] == shape.sizes[axis];
    }
    yield_type(v, index, is_as_first ? first : tensor_of(v->walk->arena, dtype, &shape));
}

void yield_contents(Inference *v, const Contents *contents) {
    Shape shape = shape_of_type(output_type(v, 0));
    if (contents && element_count(&shape) == contents->count)
        set_output(v, 0, (Known){output_type(v, 0), contents});
}

void keep_shape(Inference *v) {
    const Type *first = input_type(v, 0);
    if (first->kind == TYPE_TENSOR && !first->is_sparse && first->dtype == output_type(v, 0)->dtype)
        yield_type(v, 0, first);
    else
        yield_shape(v, 0, input_shape(v, 0));
}
