#include "check/targets/targets.h"

#include <ctype.h>

static bool has_fixed_shape(const Type *type) {
    Shape shape = shape_of_type(type);
    return has_rank(&shape) && is_fixed(element_count(&shape));
}

static Dependence dependence_of_input(SeenNode node, uint32_t index) {
    const Value *value = node_input(node.v->node, index);
    const Contents *contents = input_contents(node.v, index);
    if (!has_input(node.v, index) || initializer_of(value) || (contents && !contents->sizes))
        return DEPENDS_ON_NOTHING;
    if (value->node)
        return node.flow->dependences[value->id];
    return value->block == node.v->walk->check->graph->body ? DEPENDS_ON_DATA : DEPENDS_ON_UNKNOWN;
}

static Dependence dependence_of_inputs(SeenNode node) {
    const Inference *v = node.v;
    if (v->node->blocks.count || (v->schema && starts_with(v->schema->name, "Random")))
        return DEPENDS_ON_DATA;
    if (v->schema && (is_op(v, "Shape") || is_op(v, "Size")))
        return has_fixed_shape(input_type(v, 0)) ? DEPENDS_ON_NOTHING : DEPENDS_ON_SIZES;
    Dependence most = v->schema ? DEPENDS_ON_NOTHING : DEPENDS_ON_UNKNOWN;
    for (uint32_t i = 0; i < v->node->inputs.count; i++) {
        Dependence each = dependence_of_input(node, i);
        most = each > most ? each : most;
    }
    return most;
}

Dependence dependence_of_outputs(SeenNode node) {
    const Node *maker = node.v->node;
    const Contents *contents = maker->outputs.count == 1
                                   ? node.v->walk->known[maker->outputs.items[0]->id].contents
                                   : NULL;
    return contents && !contents->sizes ? DEPENDS_ON_NOTHING : dependence_of_inputs(node);
}

static const char *count_word(int64_t count) {
    static const char words[][3] = {"0", "1", "2", "3", "4", "5", "6", "7+"};
    return words[count < 7 ? count : 7];
}

static double number_at(Contents numbers, uint32_t index) {
    return numbers.reals ? numbers.reals[index] : (double)numbers.integers[index];
}

static const char *numbers_word(Contents numbers) {
    uint32_t zeros = 0, ones = 0;
    for (uint32_t i = 0; i < numbers.count; i++) {
        if (number_at(numbers, i) < 0)
            return "negative";
        zeros += number_at(numbers, i) == 0;
        ones += number_at(numbers, i) == 1;
    }
    if (!numbers.count)
        return "empty";
    return zeros == numbers.count ? "0" : ones == numbers.count ? "1" : "positive";
}

static const char *place_word(const Inference *v, Contents axes) {
    int rank = input_shape(v, 0).rank;
    if (axes.count != 1 || rank < 1)
        return axes.count > 1 ? "several" : NULL;
    double axis = number_at(axes, 0);
    return axis == -1 || axis == rank - 1 ? "last" : axis == 0 || axis == -rank ? "first" : "inner";
}

static const char *size_word(const Inference *v, Contents axes) {
    Shape shape = input_shape(v, 0);
    double axis = number_at(axes, 0);
    if (axes.count != 1 || !(-shape.rank <= axis && axis < shape.rank))
        return NULL;
    return is_fixed(shape.sizes[(int)(axis < 0 ? axis + shape.rank : axis)]) ? "static" : "dynamic";
}

// Of Split's axis by the number of its parts.
static const char *division_word(const Inference *v, Contents parts) {
    Shape shape = input_shape(v, 0);
    int64_t axis = attribute_int(v, "axis", 0);
    if (!parts.integers || parts.integers[0] < 1 || axis < -shape.rank || axis >= shape.rank)
        return NULL;
    int64_t size = shape.sizes[axis < 0 ? axis + shape.rank : axis];
    if (!is_fixed(size))
        return NULL;
    return size % parts.integers[0] ? "uneven" : "even";
}

static bool has_equal_halves(Contents numbers) {
    for (uint32_t i = 0, half = numbers.count / 2; i < half; i++)
        if (number_at(numbers, i) != number_at(numbers, half + i))
            return false;
    return true;
}

static bool are_all_odd(Contents numbers) {
    for (uint32_t i = 0; i < numbers.count; i++)
        if (!numbers.integers || numbers.integers[i] % 2 == 0)
            return false;
    return true;
}

static const char *word_of_numbers(const Inference *v, Str name, Str facet, Contents numbers) {
    if (!facet.size)
        return is_one_of(name, "axis axes") && numbers.count ? "given" : numbers_word(numbers);
    if (!numbers.count)
        return NULL;
    if (is_one_of(facet, "sign"))
        return equals(numbers_word(numbers), "negative") ? "negative" : "positive";
    if (is_one_of(facet, "place"))
        return place_word(v, numbers);
    if (is_one_of(facet, "size"))
        return size_word(v, numbers);
    if (is_one_of(facet, "division"))
        return division_word(v, numbers);
    if (is_one_of(facet, "halves"))
        return has_equal_halves(numbers) ? "equal" : "unequal";
    if (is_one_of(facet, "parity"))
        return are_all_odd(numbers) ? "odd" : "even";
    return NULL;
}

static bool repeats_a_label(Str operands) {
    while (operands.size) {
        Str term = str_split(&operands, ',');
        for (size_t i = 0; i < term.size; i++)
            if (is_word(term.data[i]) && memchr(term.data, term.data[i], i))
                return true;
    }
    return false;
}

static const char *equation_word(Str equation) {
    for (size_t i = 0; i < equation.size; i++)
        if (isupper((unsigned char)equation.data[i]))
            return "capitals";
    if (repeats_a_label(str_take(equation, str_find(equation, STR("->")))))
        return "diagonal";
    if (str_contains(equation, STR("...")))
        return "ellipsis";
    if (!str_contains(equation, STR("->")))
        return "implicit";
    return str_ends_with(str_trim(equation), STR("->")) ? "scalar" : "plain";
}

// "Sigmoid,Tanh": each string once.
static const char *strings_word(Arena *arena, const OnnxAttribute *attribute) {
    Buf word = {.arena = arena};
    Map seen = {0};
    for (uint32_t i = 0; i < attribute->count; i++)
        if (map_add(arena, &seen, attribute->strings[i])) {
            buf_separate(&word, ",");
            buf_add(&word, attribute->strings[i]);
        }
    return buf_text(&word);
}

static const char *element_word(const Type *type) {
    while (type->elements.count)
        type = vec_last(type->elements);
    return type->dtype ? onnx_element_names[dtype_to_onnx(type->dtype)] : NULL;
}

static bool holds_tensors(const Type *type) {
    return type->kind == TYPE_LIST || type->kind == TYPE_OPTIONAL;
}

static const char *typing_word(const Block *body) {
    for (uint32_t i = 0; i < body->parameters.count; i++)
        if (!element_word(body->parameters.items[i]->type))
            return "untyped";
    return "typed";
}

// A constant is copied into the body, and anything else has to be handed to it.
static bool is_computed_outside(const Value *value, const Block *body) {
    if (!value || value->block == body || initializer_of(value))
        return false;
    return !value->node || !equals(value->node->onnx->op->type, "Constant");
}

static const char *scope_word(const Block *body) {
    for (uint32_t i = 0; i < body->nodes.count; i++) {
        Values inputs = body->nodes.items[i]->inputs;
        for (uint32_t j = 0; j < inputs.count; j++)
            if (is_computed_outside(inputs.items[j], body))
                return "outer";
    }
    return "local";
}

static const char *word_of_attribute(const Inference *v, const AttributeSpec *spec, Str facet) {
    const OnnxAttribute *given = find_attribute(v, spec->name);
    if (!given)
        return "none";
    if (given->block)
        return is_one_of(facet, "typing") ? typing_word(given->block) : scope_word(given->block);
    if (given->strings && given->count)
        return facet.size ? equation_word(given->strings[0]) : strings_word(v->walk->arena, given);
    if (given->count && !given->integers && !given->reals)
        return NULL;
    return word_of_numbers(v, str_from(spec->name), facet,
                           (Contents){given->count, given->integers, given->reals});
}

static const char *shape_word(const Shape *shape) {
    bool is_static = true;
    for (int axis = 0; axis < shape->rank; axis++) {
        if (shape->sizes[axis] == 0)
            return "empty";
        is_static &= is_fixed(shape->sizes[axis]);
    }
    return is_static ? "static" : "dynamic";
}

static const char *maker_word(SeenNode node, uint32_t index) {
    const Value *value = node_input(node.v->node, index);
    if (value->node)
        return value->node->onnx->op->type;
    return dependence_of_input(node, index) == DEPENDS_ON_DATA ? "input" : NULL;
}

static const char *word_of_input(SeenNode node, uint32_t index, Str name, Str facet) {
    static const char *const sources[] = {
        [DEPENDS_ON_NOTHING] = "constant", [DEPENDS_ON_DATA] = "computed"};
    const Inference *v = node.v;
    Shape shape = input_shape(v, index);
    if (!has_input(v, index))
        return !facet.size || is_one_of(facet, "source") ? "none" : NULL;
    if (is_one_of(facet, "count"))
        return count_word(v->node->inputs.count - index);
    if (is_one_of(facet, "type"))
        return element_word(input_type(v, index));
    if (is_one_of(facet, "source"))
        return sources[dependence_of_input(node, index)];
    if (is_one_of(facet, "maker"))
        return holds_tensors(input_type(v, index)) ? maker_word(node, index) : NULL;
    if (is_one_of(facet, "rank") && str_ends_with(name, STR("zero_point")) && has_rank(&shape) &&
        element_count(&shape) == 1)
        return count_word(0); // A list of one is for the whole tensor, as a scalar is.
    if (is_one_of(facet, "rank shape") && has_rank(&shape))
        return is_one_of(facet, "rank") ? count_word(shape.rank) : shape_word(&shape);
    const Contents *contents = element_count(&shape) ? input_contents(v, index) : &(Contents){0};
    return contents && !contents->sizes ? word_of_numbers(v, name, facet, *contents) : NULL;
}

// How the output's sizes compare with the first input's.
static const char *resizing_word(const Inference *v, Str facet) {
    Shape before = input_shape(v, 0), after = shape_of_type(output_type(v, 0));
    bool shrinks = false, is_known = before.rank == after.rank;
    int first_changed = -1;
    for (int axis = 0; before.rank == after.rank && axis < before.rank; axis++) {
        bool changes = sizes_conflict(before.sizes[axis], after.sizes[axis]);
        is_known &= changes || before.sizes[axis] == after.sizes[axis];
        shrinks |= changes && after.sizes[axis] < before.sizes[axis];
        first_changed = changes && first_changed < 0 ? axis : first_changed;
    }
    if (is_known && first_changed < 0)
        return "same";
    if (is_one_of(facet, "growth"))
        return shrinks ? "smaller" : is_known ? "larger" : NULL;
    // Sizes that are not known are taken to be an image's, whose batch and channels stay.
    return first_changed >= 0 && first_changed < 2 && before.rank > 2 ? "leading" : "trailing";
}

// A branch that cannot run has the types that the walk for loading gave it.
static const char *branches_word(const Inference *v) {
    const char *word = "alike";
    if (v->node->blocks.count != 2)
        return NULL;
    for (uint32_t i = 0; i < v->node->outputs.count; i++) {
        Shape a = shape_of_type(result_type(v->walk, v->node->blocks.items[0], i));
        Shape b = shape_of_type(result_type(v->walk, v->node->blocks.items[1], i));
        if (has_rank(&a) && has_rank(&b) && a.rank != b.rank)
            return "unlike-ranks";
        for (int axis = 0; axis < a.rank && a.rank == b.rank; axis++)
            word = sizes_conflict(a.sizes[axis], b.sizes[axis]) ? "unlike-sizes" : word;
    }
    return word;
}

static const char *use_word(const Value *value) {
    if (!is_block_result(value))
        return "inner";
    return value->block->owner ? NULL : "output";
}

static const char *word_of_output(const Inference *v, uint32_t index, Str facet) {
    const Value *value = index < v->node->outputs.count ? v->node->outputs.items[index] : NULL;
    if (!value || !*value->name)
        return "none";
    if (is_one_of(facet, "type"))
        return element_word(output_type(v, index));
    if (is_one_of(facet, "use"))
        return holds_tensors(output_type(v, index)) ? use_word(value) : NULL;
    return is_one_of(facet, "branches") ? branches_word(v) : resizing_word(v, facet);
}

// Its count, if there is none of that name.
static uint32_t index_of_formal(Slice formals, Str name) {
    uint32_t index = 0;
    while (index < formals.count && !str_equals(name, str_from(formal_at(formals, index)->name)))
        index++;
    return index;
}

const char *node_trait(SeenNode node, Str trait) {
    const OpSchema *schema = node.v->schema;
    Str facet = trait;
    Str name = str_split(&facet, '.');
    if (is_one_of(name, "version"))
        return number_text(node.v->walk->arena, schema->since);
    bool is_of_tensor = is_one_of(facet, "type source rank shape");
    for (uint32_t i = 0; i < schema->attributes.count && !is_of_tensor; i++) {
        const AttributeSpec *spec = &onnx_attribute_specs[schema->attributes.first + i];
        if (str_equals(name, str_from(spec->name)))
            return word_of_attribute(node.v, spec, facet);
    }
    uint32_t index = index_of_formal(schema->inputs, name);
    if (index < schema->inputs.count)
        return word_of_input(node, index, name, facet);
    index = index_of_formal(schema->outputs, name);
    return index < schema->outputs.count ? word_of_output(node.v, index, facet) : NULL;
}
