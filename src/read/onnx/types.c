// Declared types.
#include "read/onnx/onnx.h"

static int64_t read_size(ModelReader *reader, const Onnx__Dimension *proto) {
    if (proto->has_dim_value) // Some converters write -1 for a size that varies.
        return proto->dim_value < 0 ? SIZE_UNKNOWN : proto->dim_value;
    if (!proto->dim_param || !*proto->dim_param)
        return SIZE_UNKNOWN;
    int64_t *symbol = map_get(&reader->symbols, str_from(proto->dim_param));
    if (!symbol) {
        Strings *names = &reader->model->symbols;
        symbol = arena_new(reader->scratch, int64_t);
        *symbol = symbol_numbered(names->count);
        vec_push(reader->arena, names, keep_text(reader, proto->dim_param));
        map_put(reader->scratch, &reader->symbols, str_from(vec_last(*names)), symbol);
    }
    return *symbol;
}

static Type *tensor_type(ModelReader *reader, int32_t element, const Onnx__Shape *shape,
                         Declaration *declaration) {
    Type *type = new_tensor_type(reader->arena, dtype_from_onnx(element), shape);
    if (element && !type->dtype)
        declaration->foreign_element = element;
    vec_allot(reader->arena, &type->sizes, shape ? shape->n_dim : 0);
    for (size_t i = 0; shape && i < shape->n_dim; i++)
        vec_push(reader->arena, &type->sizes, read_size(reader, shape->dim[i]));
    return type;
}

static const Type *holder_type(Arena *arena, TypeKind kind, const Type *key, const Type *element) {
    Type *type = arena_new(arena, Type);
    type->kind = kind;
    if (key)
        vec_push(arena, &type->elements, key);
    vec_push(arena, &type->elements, element);
    return type;
}

static const Type *read_type(ModelReader *reader, const Onnx__Type *proto, Declaration *into) {
    static const Type opaque = {.kind = TYPE_OBJECT, .name = "opaque"};
    Arena *arena = reader->arena;
    if (!proto)
        return &unknown_type;
    const Onnx__TensorType *tensor =
        proto->tensor_type ? proto->tensor_type : proto->sparse_tensor_type;
    const Onnx__WrapperType *wrapper =
        proto->sequence_type ? proto->sequence_type : proto->optional_type;
    if (tensor) {
        Type *type = tensor_type(reader, tensor->elem_type, tensor->shape, into);
        type->is_sparse = !proto->tensor_type;
        return type;
    }
    if (wrapper)
        return holder_type(arena, proto->sequence_type ? TYPE_LIST : TYPE_OPTIONAL, NULL,
                           read_type(reader, wrapper->elem_type, into));
    if (proto->map_type) {
        const Type *key = tensor_type(reader, proto->map_type->key_type, NULL, into);
        return holder_type(arena, TYPE_DICT, key,
                           read_type(reader, proto->map_type->value_type, into));
    }
    return proto->opaque_type ? &opaque : &unknown_type;
}

Declaration read_onnx_declaration(ModelReader *reader, const char *name, const Onnx__Type *proto) {
    Declaration declaration = {.name = keep_text(reader, name), .is_used = true};
    declaration.type = read_type(reader, proto, &declaration);
    return declaration;
}
