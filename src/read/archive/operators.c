// Calls of operators. The printer leaves out trailing defaults and all result types, so the
// overload is chosen again, as torch.jit.load does.
#include "read/archive/archive.h"
#include "rules/rules.h"

enum { MOST_PARAMETERS = 64, MOST_SIGNATURE_VARIABLES = 4 };

typedef Vec(const Type *) Types;

typedef struct {
    const OperatorSignature *row;
    const PyNode *parameters;
    Types types, results; // A variadic parameter has no type.
} FittingOverload;
typedef Vec(FittingOverload) FittingOverloads;

typedef struct {
    Values arguments;
    const PyNode *keywords;
    uint32_t positional_count;
} OperatorCall;

// How a call fits a candidate.
typedef struct {
    Value *inputs[MOST_PARAMETERS]; // NULL where the default applies.
    struct {
        const char *name;
        const Type *type;
    } variables[MOST_SIGNATURE_VARIABLES];
    uint32_t variable_count;
    uint32_t used; // Of the positional arguments.
    Value *out;    // The table has no overloads with out=, since they only add that.
} BoundOperands;

static FittingOverload parse_overload(Lowering *l, const OperatorSignature *row) {
    const char *text = format(l->arena, "def _%s: ...", table_text(row->text));
    const PyNode *function = py_parse(l->arena, str_from(text), 1).body;
    FittingOverload candidate = {row, function->function.parameters};
    py_each(parameter, candidate.parameters) {
        if (parameter->op != PY_VAR_POSITIONAL)
            vec_push(l->arena, &candidate.types,
                     type_of_annotation(l->reader, parameter->parameter.annotation));
    }
    const PyNode *returns = function->function.returns;
    py_each(result, returns->kind == PY_TUPLE ? returns->sequence.items : returns) {
        vec_push(l->arena, &candidate.results, type_of_annotation(l->reader, result));
    }
    return candidate;
}

static FittingOverloads candidates_for(Lowering *l, const char *op) {
    FittingOverloads *candidates = map_get(&l->overloads, str_from(op));
    if (!candidates) {
        candidates = arena_new(l->arena, FittingOverloads);
        const OperatorSignatures *table = find_operator_signatures(op);
        for (uint32_t i = 0; table && i < table->overloads.count; i++)
            vec_push(l->arena, candidates,
                     parse_overload(l, &overload_signatures[table->overloads.first + i]));
        map_put(l->arena, &l->overloads, str_from(op), candidates);
    }
    return *candidates;
}

static bool is_named(const Type *type, const char *names) {
    return type->kind == TYPE_UNKNOWN && type->name && is_one_of(str_from(type->name), names);
}

static bool is_type_variable(const Type *type) { return is_named(type, "t t1 t2 tVal"); }
static bool is_anything(const Type *type) { return type->kind == TYPE_UNKNOWN && !type->name; }

static const Type *bound_type(const BoundOperands *binding, const Type *variable) {
    for (uint32_t i = 0; i < binding->variable_count; i++)
        if (equals(binding->variables[i].name, variable->name))
            return binding->variables[i].type;
    return NULL;
}

static bool accepts(BoundOperands *binding, const Type *wanted, const Type *given) {
    if (is_type_variable(wanted) && !bound_type(binding, wanted)) {
        binding->variables[binding->variable_count].name = wanted->name;
        binding->variables[binding->variable_count++].type = given;
    }
    if (is_type_variable(wanted) || is_anything(wanted) || is_anything(given))
        return true;
    if (wanted->kind == TYPE_OPTIONAL && given->kind != TYPE_OPTIONAL)
        return given->kind == TYPE_NONE || accepts(binding, element_type(wanted, 0), given);
    if (is_named(wanted, "number") && given->kind >= TYPE_BOOL && given->kind <= TYPE_COMPLEX)
        return true;
    bool fits = wanted->kind == given->kind && wanted->elements.count == given->elements.count &&
                (wanted->kind != TYPE_UNKNOWN || equals(wanted->name, given->name));
    for (uint32_t i = 0; fits && i < wanted->elements.count; i++)
        fits = accepts(binding, wanted->elements.items[i], given->elements.items[i]);
    return fits;
}

static Value *keyword_argument(OperatorCall call, Str name) {
    uint32_t index = call.positional_count;
    for (const PyNode *keyword = call.keywords; keyword; keyword = keyword->next, index++)
        if (keyword->kind == PY_KEYWORD && str_equals(keyword->attribute.name, name))
            return call.arguments.items[index];
    return NULL;
}

static bool bind(BoundOperands *binding, const FittingOverload *candidate, OperatorCall call) {
    *binding = (BoundOperands){.out = keyword_argument(call, STR("out"))};
    uint32_t keywords_used = binding->out != NULL;
    const PyNode *parameter = candidate->parameters;
    for (uint32_t i = 0; i < candidate->types.count; i++, parameter = parameter->next) {
        Value *argument = NULL;
        if (parameter->op == PY_KEYWORD_ONLY) {
            argument = keyword_argument(call, parameter->parameter.name);
            keywords_used += argument != NULL;
        } else if (binding->used < call.positional_count) {
            argument = call.arguments.items[binding->used++];
        }
        if (argument ? !accepts(binding, candidate->types.items[i], argument->type)
                     : !parameter->parameter.value)
            return false;
        binding->inputs[i] = argument;
    }
    return (parameter || binding->used == call.positional_count) &&
           keywords_used == call.arguments.count - call.positional_count;
}

static const Type *substitute(Lowering *l, const BoundOperands *binding, const Type *type) {
    if (is_type_variable(type)) {
        const Type *bound = bound_type(binding, type);
        return bound ? bound : &unknown_type;
    }
    if (!type->elements.count)
        return type;
    Type *copy = arena_new(l->arena, Type);
    copy->kind = type->kind;
    for (uint32_t i = 0; i < type->elements.count; i++)
        vec_push(l->arena, &copy->elements, substitute(l, binding, type->elements.items[i]));
    return copy;
}

// A default that older releases lack says from which on it is passed.
static Value *lower_default(Lowering *l, const FittingOverload *candidate, uint32_t index) {
    const PyNode *parameter = py_nth(candidate->parameters, index);
    Value *value = lower_expression(l, parameter->parameter.value, candidate->types.items[index]);
    Slice added = candidate->row->added;
    uint32_t first_added = candidate->types.count - added.count;
    if (index >= first_added && value->node)
        set_attribute(l, value->node, "added",
                      literal_int(l->arena, parameter_releases[added.first + index - first_added]));
    return value;
}

static Node *emit_bound(Lowering *l, const char *op, const char *origin,
                        const FittingOverload *candidate, const BoundOperands *binding,
                        OperatorCall call) {
    Values inputs = {0};
    for (uint32_t i = 0; i < candidate->types.count; i++)
        vec_push(l->arena, &inputs,
                 binding->inputs[i] ? binding->inputs[i] : lower_default(l, candidate, i));
    for (uint32_t i = binding->used; i < call.positional_count; i++)
        vec_push(l->arena, &inputs, call.arguments.items[i]);
    if (binding->out)
        vec_push(l->arena, &inputs, binding->out);
    Node *node = emit(l, op, origin, inputs);
    for (uint32_t i = 0; i < candidate->results.count; i++)
        emit_output(l, node, substitute(l, binding, candidate->results.items[i]));
    return node;
}

static Node *emit_operator(Lowering *l, const char *op, const char *origin, OperatorCall call) {
    FittingOverloads candidates = candidates_for(l, op);
    for (uint32_t i = 0;
         i < candidates.count && reader_spend(l->reader, 1 + call.arguments.count / 8); i++) {
        BoundOperands binding;
        if (bind(&binding, &candidates.items[i], call))
            return emit_bound(l, op, origin, &candidates.items[i], &binding, call);
    }
    Node *node = emit(l, op, origin, call.arguments);
    bool is_plain = !candidates.count && starts_with(op, "aten::");
    emit_output(l, node, is_plain ? &tensor_type : &unknown_type);
    if (!is_plain)
        set_attribute(l, node, "as_written", &opaque_literal);
    return node;
}

Value *lower_operator(Lowering *l, const char *op, const char *origin, Values arguments,
                      const PyNode *keywords) {
    if (l->reader->problem)
        return emit_none(l);
    OperatorCall call = {arguments, keywords, arguments.count - py_count(keywords)};
    Node *node = emit_operator(l, op, origin, call);
    if (!fits_its_operator(node))
        reader_fail(l->reader,
                    format(l->arena, "in %s, the inputs of %s do not fit", l->call.file->path, op));
    return node->outputs.count ? node->outputs.items[0] : emit_none(l);
}

Value *lower_operator_call(Lowering *l, const char *op, const PyNode *call) {
    const PyNode *keywords = call->call.arguments;
    while (keywords && keywords->kind != PY_KEYWORD)
        keywords = keywords->next;
    return lower_operator(l, op, origin_of(call), lower_each(l, call->call.arguments), keywords);
}
