// Types, from the annotations in an archive's code and from the values that meet in it.
#pragma once

#include "read/archive/code.h"

extern const Type tensor_type, none_type, bool_type, int_type, float_type, complex_type,
    string_type;

// Every TYPE_OBJECT that this reader makes is one of these, so a value's type says which module it
// is, wherever it is passed.
typedef struct {
    Type type;
    Definition *class; // NULL if it is written in C++.
    Map attributes;    // Pickled values by name. Empty unless it is an instance from data.pkl.
    Map children;      // The Objects among those.
    const char *path;  // "layers.0"
    const char *scope; // As in Node.
} Object;

// NULL if the type is of another kind.
static inline Object *as_object(const Type *type) {
    return type->kind == TYPE_OBJECT ? (Object *)type : NULL;
}
// The instance that `parent` holds under the name, or the root if there is no parent.
Object *instance_of(Reader *reader, const Pickled *value, Object *parent, Str name);

const Type *type_of_annotation(Reader *reader, const PyNode *annotation);
// A list, Optional or dict. Only a dict has a `second` element.
const Type *container_type(Arena *arena, TypeKind kind, const Type *first, const Type *second);
// unknown_type if there is none.
const Type *element_type(const Type *type, uint32_t index);
// What covers both, like c10::unifyTypes. It says nothing of a tensor's sizes.
const Type *unify_types(Reader *reader, const Type *left, const Type *right);
