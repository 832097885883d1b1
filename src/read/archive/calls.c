// Calls of operators, functions and methods. The last two are inlined.
#include "read/archive/archive.h"

Value *inline_function(Lowering *l, MethodFrame callee, const PyNode *function, Values arguments) {
    MethodFrame caller = l->call;
    l->call = callee;
    l->call.scope = new_scope(l, callee.scope);
    l->call.result = NULL;
    size_t start = (size_t)(function->text.data - callee.file->text.data);
    if (!callee.scope)
        l->call.excerpt =
            function_excerpt(l->reader, &callee.file->origins, start, start + function->text.size);
    const PyNode *parameter = function->function.parameters;
    for (uint32_t i = 0; parameter && !l->reader->problem; i++, parameter = parameter->next) {
        const PyNode *fallback = parameter->parameter.value;
        Value *argument = i < arguments.count ? arguments.items[i]
                          : fallback          ? lower_expression(l, fallback, NULL)
                                              : refuse(l, parameter);
        set_variable(l, parameter->parameter.name, (Variable){argument});
    }
    lower_statements(l, function->function.body);
    Value *result = l->call.result ? l->call.result : emit_none(l);
    l->call = caller;
    return result;
}

static MethodFrame activation_for(Lowering *l, const PyNode *call, CodeFile *file) {
    Stack stack = stack_at(l, origin_of(call));
    return (MethodFrame){file, .callers = stack.count ? stack : l->call.callers,
                         .module = l->call.module};
}

// The exporter's function substitution puts an operator in the place of F.interpolate.
static bool is_interpolate(const CodeDefinition *function) {
    return strstr(function->name, "torch.nn.functional") && strstr(function->name, "interpolate");
}

static Value *call_function(Lowering *l, const PyNode *call, const CodeDefinition *function) {
    Values arguments = lower_each(l, call->call.arguments);
    if (is_interpolate(function))
        return emit_output(l, emit(l, "aten::__interpolate", origin_of(call), arguments),
                           &tensor_type);
    return inline_function(l, activation_for(l, call, function->file), function->syntax, arguments);
}

// A method of a C++ class, or of an interface whose module is chosen at run time, stays a call.
static Value *call_method(Lowering *l, const PyNode *call) {
    Str name = call->call.callee->attribute.name;
    Values inputs = {0};
    vec_push(l->arena, &inputs, lower_expression(l, call->call.callee->attribute.value, NULL));
    Values arguments = lower_each(l, call->call.arguments);
    for (uint32_t i = 0; i < arguments.count; i++)
        vec_push(l->arena, &inputs, arguments.items[i]);
    const SavedObject *object = as_object(inputs.items[0]->type);
    const CodeDefinition *class = object ? object->class : NULL;
    const PyNode *method = class ? map_get(&class->methods, name) : NULL;
    if (method && !derives_from(class, "ModuleInterface") && !derives_from(class, "Interface")) {
        MethodFrame callee = activation_for(l, call, class->file);
        if (object->scope && derives_from(class, "Module"))
            callee.module = object->scope;
        return inline_function(l, callee, method, inputs);
    }
    Node *node = emit(l, "prim::CallMethod", origin_of(call), inputs);
    set_attribute(l, node, "name", quote_text(l, name));
    return emit_output(l, node,
                       type_of_annotation(l->reader, method ? method->function.returns : NULL));
}

// torch.add is aten::add, and ops.torchvision.nms is torchvision::nms. NULL for any other name.
static const char *operator_named(Lowering *l, Str dotted) {
    Str root = str_split(&dotted, '.');
    Str space = str_equals(root, STR("ops")) ? str_split(&dotted, '.') : STR("aten");
    if (!is_one_of(root, "torch ops") || !dotted.size || find_variable(l->call.scope, root))
        return NULL;
    return format(l->arena, "%s::%s", reader_keep(l->reader, space),
                  reader_keep(l->reader, str_after_last(dotted, '.')));
}

// A function, a NamedTuple's constructor or Class.__new__(Class).
static Value *call_by_qualified_name(Lowering *l, const PyNode *call, Str name) {
    if (str_ends_with(name, STR(".__new__")))
        return emit_output(l, emit(l, "prim::CreateObject", origin_of(call), (Values){0}),
                           type_of_annotation(l->reader, call->call.arguments));
    const CodeDefinition *definition = find_definition(l->reader, name);
    if (derives_from(definition, "NamedTuple"))
        return lower_tuple(l, call->call.arguments, origin_of(call));
    return definition && definition->syntax->kind == PY_FUNCTION
               ? call_function(l, call, definition)
               : refuse(l, call);
}

Value *lower_call(Lowering *l, const PyNode *call) {
    const PyNode *callee = call->call.callee;
    if (callee->kind == PY_NAME) {
        const Variable *variable = find_variable(l->call.scope, callee->text);
        if (variable && variable->definition)
            return call_function(l, call, variable->definition);
        return lower_builtin(l, call);
    }
    if (callee->kind != PY_ATTRIBUTE)
        return refuse(l, call);
    if (callee->attribute.value->is_parenthesized)
        return call_method(l, call);
    Str name = py_dotted_name(l->arena, callee);
    const char *op = operator_named(l, name);
    return op ? lower_operator_call(l, op, call) : call_by_qualified_name(l, call, name);
}
