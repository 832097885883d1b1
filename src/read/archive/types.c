#include "read/archive/archive.h"

const Type tensor_type = {TYPE_TENSOR}, none_type = {TYPE_NONE}, bool_type = {TYPE_BOOL},
           int_type = {TYPE_INT}, float_type = {TYPE_FLOAT}, complex_type = {TYPE_COMPLEX},
           string_type = {TYPE_STRING};

static Type *new_type(Arena *arena, TypeKind kind) {
    Type *type = arena_new(arena, Type);
    type->kind = kind;
    return type;
}

const Type *container_type(Arena *arena, TypeKind kind, const Type *first, const Type *second) {
    Type *type = new_type(arena, kind);
    vec_push(arena, &type->elements, first);
    if (kind == TYPE_DICT)
        vec_push(arena, &type->elements, second);
    return type;
}

const Type *element_type(const Type *type, uint32_t index) {
    return index < type->elements.count ? type->elements.items[index] : &unknown_type;
}

static SavedObject *new_object(ArchiveReader *reader, Str class_name) {
    SavedObject *object = arena_new(reader->arena, SavedObject);
    object->type = (Type){TYPE_OBJECT, .name = reader_keep(reader, class_name)};
    object->class = find_definition(reader, class_name);
    return object;
}

// With a __getstate__ of its own, the state is whatever that returned, and tells us nothing.
static void index_state(ArchiveReader *reader, SavedObject *object, const Pickled *state) {
    if (!pickled_is(state, PICKLED_DICT) || !object->class ||
        map_get(&object->class->methods, STR("__setstate__")))
        return;
    for (uint32_t i = 0; i + 1 < state->items.count; i += 2) {
        Str name = pickled_text(state->items.items[i]);
        if (!reader_spend(reader, 1 + name.size / BYTES_PER_STEP))
            return;
        map_put(reader->arena, &object->attributes, name, state->items.items[i + 1]);
    }
}

SavedObject *instance_of(ArchiveReader *reader, const Pickled *value, SavedObject *parent,
                         Str name) {
    SavedObject *object = parent ? map_get(&parent->children, name) : NULL;
    if (object)
        return object;
    object = new_object(reader, pickled_text(value));
    index_state(reader, object, value->state);
    object->path = reader_path(reader, parent ? parent->path : "", name);
    object->scope = format(reader->arena, "%s%s%s::%.*s", parent ? parent->scope : "",
                           parent ? "/" : "", object->type.name, (int)name.size, name.data);
    reader_spend(reader, strlen(object->scope) / BYTES_PER_STEP);
    if (parent)
        map_put(reader->arena, &parent->children, name, object);
    return object;
}

static const Type *named_tuple_type(ArchiveReader *reader, const CodeDefinition *class) {
    Type *tuple = new_type(reader->arena, TYPE_TUPLE);
    py_each(field, class->syntax->class_.body) {
        if (field->kind == PY_ANNOTATED)
            vec_push(reader->arena, &tuple->elements,
                     type_of_annotation(reader, field->assign.annotation));
    }
    return tuple;
}

// A member of an enum can only be compared, so it is taken for its value.
static const Type *enum_type(const CodeDefinition *class) {
    const PyNode *first = class->syntax->class_.body;
    int64_t integer = 0;
    if (!py_is(first, PY_ASSIGN))
        return &unknown_type;
    return py_is(first->assign.value, PY_STRING)         ? &string_type
           : py_int_value(first->assign.value, &integer) ? &int_type
                                                         : &float_type;
}

static const Type *type_of_definition(ArchiveReader *reader, CodeDefinition *definition) {
    if (definition->type)
        return definition->type;
    if (derives_from(definition, "NamedTuple"))
        definition->type = named_tuple_type(reader, definition);
    else if (derives_from(definition, "Enum"))
        definition->type = enum_type(definition);
    else
        definition->type = &new_object(reader, str_from(definition->name))->type;
    return definition->type;
}

static const Type *named_type(ArchiveReader *reader, Str name) {
    static const struct {
        const char *names;
        const Type *type;
    } known[] = {
        {"Tensor", &tensor_type},   {"int SymInt", &int_type}, {"bool SymBool", &bool_type},
        {"float", &float_type},     {"str", &string_type},     {"NoneType", &none_type},
        {"complex", &complex_type}, {"Any", &unknown_type},
    };
    for (size_t i = 0; i < countof(known); i++)
        if (is_one_of(name, known[i].names))
            return known[i].type;
    CodeDefinition *definition = find_definition(reader, name);
    if (definition)
        return type_of_definition(reader, definition);
    if (str_starts_with(name, STR("__torch__.")))
        return &new_object(reader, name)->type;
    Type *other = new_type(reader->arena, TYPE_UNKNOWN);
    other->name = name.size ? reader_keep(reader, name) : NULL;
    return other;
}

// A Future is taken for its value, since forks are inlined. Of a Union we know nothing.
static const Type *generic_type(ArchiveReader *reader, Str name, const PyNode *index) {
    Arena *arena = reader->arena;
    const PyNode *arguments = index->kind == PY_TUPLE ? index->sequence.items : index;
    if (str_equals(name, STR("Tuple"))) {
        Type *tuple = new_type(arena, TYPE_TUPLE);
        py_each(argument, arguments) {
            vec_push(arena, &tuple->elements, type_of_annotation(reader, argument));
        }
        return tuple;
    }
    const Type *first = type_of_annotation(reader, arguments);
    if (str_equals(name, STR("Dict")))
        return container_type(arena, TYPE_DICT, first,
                              type_of_annotation(reader, py_nth(arguments, 1)));
    if (is_one_of(name, "List Optional"))
        return container_type(arena, name.data[0] == 'L' ? TYPE_LIST : TYPE_OPTIONAL, first, NULL);
    return is_one_of(name, "Final Future Await") ? first : &unknown_type;
}

const Type *type_of_annotation(ArchiveReader *reader, const PyNode *annotation) {
    if (py_is(annotation, PY_NONE))
        return &none_type;
    if (!annotation || !reader_enter(reader))
        return &unknown_type;
    const Type *type =
        annotation->kind == PY_SUBSCRIPT
            ? generic_type(reader, annotation->subscript.value->text, annotation->subscript.index)
            : named_type(reader, py_dotted_name(reader->arena, annotation));
    reader_leave(reader);
    return type;
}

static bool admits_none(const Type *type) {
    return type->kind == TYPE_NONE || type->kind == TYPE_OPTIONAL;
}

static const Type *unify_optional(ArchiveReader *reader, const Type *left, const Type *right) {
    const Type *a = left->kind == TYPE_OPTIONAL ? element_type(left, 0) : left;
    const Type *b = right->kind == TYPE_OPTIONAL ? element_type(right, 0) : right;
    const Type *value =
        unify_types(reader, a->kind == TYPE_NONE ? b : a, b->kind == TYPE_NONE ? a : b);
    return admits_none(value) ? value : container_type(reader->arena, TYPE_OPTIONAL, value, NULL);
}

static const Type *unify_alike(ArchiveReader *reader, const Type *left, const Type *right) {
    SavedObject *object = as_object(left);
    if (object && left != right)
        return object->class && object->class == as_object(right)->class ? type_of_definition(
                                                                               reader,
                                                                               object->class)
                                                                         : &unknown_type;
    if (!left->elements.count)
        return left->kind == TYPE_TENSOR ? &tensor_type : left;
    Type *type = new_type(reader->arena, left->kind);
    for (uint32_t i = 0; i < left->elements.count; i++)
        vec_push(reader->arena, &type->elements,
                 unify_types(reader, left->elements.items[i], right->elements.items[i]));
    return type;
}

const Type *unify_types(ArchiveReader *reader, const Type *left, const Type *right) {
    if (left->kind == TYPE_NONE && right->kind == TYPE_NONE)
        return left;
    const Type *type = &unknown_type;
    if (!reader_enter(reader))
        return type;
    if (admits_none(left) || admits_none(right))
        type = unify_optional(reader, left, right);
    else if (left->kind == right->kind && left->elements.count == right->elements.count)
        type = unify_alike(reader, left, right);
    reader_leave(reader);
    return type;
}
