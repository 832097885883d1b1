// Attributes of modules and objects, the members of enums, and the table of constants.
#include "read/archive/archive.h"

// Of a value that has no annotation.
static const Type *type_of_constant(Lowering *l, const Pickled *value) {
    const Type *tensor = tensor_type_of(l->reader, value);
    if (tensor)
        return tensor;
    if (value->kind == PICKLED_STRING)
        return &string_type;
    return value->state ? &instance_of(l->reader, value, NULL, STR(""))->type : &unknown_type;
}

// CONSTANTS.c3 is an item of constants.pkl.
static Value *lower_table_constant(Lowering *l, const PyNode *expression) {
    int64_t index = -1;
    str_to_int(str_drop(expression->attribute.name, 1), &index);
    Pickled *value = pickled_item(l->constants, (uint64_t)index);
    if (!value)
        return refuse(l, expression);
    return emit_constant(l, origin_of(expression), type_of_constant(l, value),
                         literal_of(l->reader, value));
}

// An instance of a scripted class that is no module, and does not say how to pickle it.
static bool is_plain_object(const SavedObject *object) {
    return object->class && !derives_from(object->class, "Module") &&
           !map_get(&object->class->methods, STR("__getstate__"));
}

// The node tells what the archive knows: the attribute's `value`, or that it is a `weight` or a
// plain `object`. What freezing makes of that is for the passes to say.
static const Type *describe_attribute(Lowering *l, Node *node, SavedObject *owner, Str name) {
    const PyNode *annotation = owner->class ? map_get(&owner->class->members, name) : NULL;
    Pickled *value = map_get(&owner->attributes, name);
    if (value && value->state) {
        const SavedObject *instance = instance_of(l->reader, value, owner, name);
        if (is_plain_object(instance))
            set_attribute(l, node, "object", &opaque_literal);
        return &instance->type;
    }
    const Type *declared = type_of_annotation(l->reader, annotation);
    const Type *tensor = tensor_type_of(l->reader, value);
    if (tensor && map_get(&owner->class->weights, name))
        set_attribute(l, node, "weight", &opaque_literal);
    else if (value)
        set_attribute(l, node, "value", literal_of(l->reader, value));
    if (tensor && declared->kind == TYPE_OPTIONAL)
        return container_type(l->arena, TYPE_OPTIONAL, tensor, NULL);
    return tensor ? tensor : declared;
}

Value *read_attribute(Lowering *l, Value *owner, Str name, const char *origin) {
    Node *node = emit(l, "prim::GetAttr", origin, (Values){0});
    vec_push(l->arena, &node->inputs, owner);
    set_attribute(l, node, "name", quote_text(l, name));
    SavedObject *object = as_object(owner->type);
    Value *value =
        emit_output(l, node, object ? describe_attribute(l, node, object, name) : &unknown_type);
    TypeKind kind = value->type->kind;
    if ((kind >= TYPE_LIST && kind <= TYPE_TUPLE) || (object && is_plain_object(object)))
        locate_in_excerpt(l, node); // Only such reads can have findings.
    if (object && object->path)
        value->name = reader_path(l->reader, object->path, name);
    return value;
}

Value *lower_attribute(Lowering *l, const PyNode *expression) {
    const PyNode *base = expression->attribute.value;
    Str name = expression->attribute.name;
    if (py_is_name(base, "CONSTANTS"))
        return lower_table_constant(l, expression);
    const CodeDefinition *class = find_definition(l->reader, py_dotted_name(l->arena, base));
    const PyNode *member = derives_from(class, "Enum") ? map_get(&class->members, name) : NULL;
    if (member)
        return lower_expression(l, member, NULL);
    Value *owner = lower_expression(l, base, NULL);
    if (owner->type->kind == TYPE_OBJECT || !base->is_parenthesized)
        return read_attribute(l, owner, name, origin_of(expression));
    return str_equals(name, STR("value")) // Of an enum's member, which is taken for its value.
               ? owner
               : emit_unary(l, "prim::EnumName", origin_of(expression), owner, &string_type);
}
