#include "ir/ir.h"

const Object unknown_object = {0};

const char *object_string(const Object *object) {
    return object_is(object, OBJECT_STRING) ? object->text : NULL;
}

const Object *object_lookup(const Object *dict, const char *key) {
    for (uint32_t i = 0; object_is(dict, OBJECT_DICT) && i < dict->keys.count; i++) {
        const char *name = object_string(dict->keys.items[i]);
        if (name && equals(name, key))
            return dict->items.items[i];
    }
    return NULL;
}

bool has_known_keys(const Object *dict) {
    if (!object_is(dict, OBJECT_DICT) || dict->is_open)
        return false;
    for (uint32_t i = 0; i < dict->keys.count; i++)
        if (!object_string(dict->keys.items[i]))
            return false;
    return true;
}

const char *object_type_name(const Object *object) {
    static const char *const names[] = {
        [OBJECT_UNKNOWN] = "object", [OBJECT_NONE] = "None",   [OBJECT_BOOL] = "bool",
        [OBJECT_INT] = "int",        [OBJECT_FLOAT] = "float", [OBJECT_STRING] = "str",
        [OBJECT_TENSOR] = "Tensor",  [OBJECT_TUPLE] = "tuple", [OBJECT_LIST] = "list",
        [OBJECT_DICT] = "dict",      [OBJECT_DIM] = "Dim",     [OBJECT_INSTANCE] = "object",
    };
    return object->class_name ? str_after_last(str_from(object->class_name), '.').data
                              : names[object->kind];
}

const Formal *find_formal(const Signature *signature, const char *name) {
    for (uint32_t i = 0; i < signature->formals.count; i++) {
        const Formal *formal = &signature->formals.items[i];
        if (formal->kind <= FORMAL_KEYWORD_ONLY && equals(formal->name, name))
            return formal;
    }
    return NULL;
}

bool has_formal_kind(const Signature *signature, FormalKind kind) {
    for (uint32_t i = 0; i < signature->formals.count; i++)
        if (signature->formals.items[i].kind == kind)
            return true;
    return false;
}

uint32_t count_positional(const Signature *signature) {
    uint32_t count = 0;
    while (count < signature->formals.count &&
           signature->formals.items[count].kind == FORMAL_POSITIONAL)
        count++;
    return count;
}
