#include "read/archive/archive.h"

static const Literal *container_of(ArchiveReader *reader, const Pickled *value, LiteralKind kind) {
    Literal *container = arena_new(reader->arena, Literal);
    container->kind = kind;
    for (uint32_t i = 0; i < value->items.count; i++)
        vec_push(reader->arena, &container->items, literal_of(reader, value->items.items[i]));
    return container;
}

// An enum's member is pickled as a call of its class, and a device as a call with its name.
static bool wraps_scalar(const Pickled *call) {
    return call->items.count == 1 && (str_starts_with(call->text, STR("__torch__.")) ||
                                      str_equals(call->text, STR("torch.device")));
}

static const Literal *convert(ArchiveReader *reader, const Pickled *value) {
    switch (value->kind) {
    case PICKLED_NONE:
        return &none_literal;
    case PICKLED_BOOL:
    case PICKLED_INT:
        return literal_int(reader->arena, value->integer);
    case PICKLED_FLOAT:
        return literal_float(reader->arena, value->real);
    case PICKLED_STRING: {
        Literal *string = arena_new(reader->arena, Literal);
        *string = (Literal){LITERAL_STRING, .string = reader_keep(reader, value->text)};
        return string;
    }
    case PICKLED_TUPLE:
    case PICKLED_LIST:
        return container_of(reader, value, LITERAL_SEQUENCE);
    case PICKLED_DICT:
        return container_of(reader, value, LITERAL_DICT);
    case PICKLED_CALL:
        return wraps_scalar(value) ? literal_of(reader, value->items.items[0]) : &opaque_literal;
    default:
        return &opaque_literal;
    }
}

const Literal *literal_of(ArchiveReader *reader, Pickled *value) {
    if (!value->meaning) {
        value->meaning = &opaque_literal; // What a cycle finds.
        if (reader_enter(reader)) {
            reader_spend(reader, value->items.count);
            value->meaning = convert(reader, value);
            reader_leave(reader);
        }
    }
    return value->meaning;
}

// _rebuild_tensor_v2(storage, offset, sizes, ...), and likewise for quantized tensors.
const Type *tensor_type_of(ArchiveReader *reader, const Pickled *value) {
    if (!str_starts_with(pickled_text(value), STR("torch._utils._rebuild_")) ||
        value->kind != PICKLED_CALL)
        return NULL;
    Type *type = arena_new(reader->arena, Type);
    type->kind = TYPE_TENSOR;
    const Pickled *storage = pickled_item(value, 0), *sizes = pickled_item(value, 2);
    if (!pickled_is(storage, PICKLED_STORAGE) || !pickled_is(sizes, PICKLED_TUPLE) ||
        !reader_spend(reader, sizes->items.count))
        return type;
    Str name = str_drop(pickled_text(pickled_item(storage, 1)), strlen("torch."));
    type->dtype = dtype_from_torchscript(str_take(name, str_find(name, STR("Storage"))));
    type->has_rank = true;
    for (uint32_t i = 0; i < sizes->items.count; i++) {
        int64_t size = pickled_int(sizes->items.items[i]);
        vec_push(reader->arena, &type->sizes, size < 0 ? SIZE_UNKNOWN : size);
    }
    return type;
}

typedef struct {
    ArchiveReader *reader;
    Weights *weights;
    const char *folder;
    Map counted;
} Scale;

static void weigh_storage(Scale *scale, const Pickled *storage, const char *name) {
    ArchiveReader *reader = scale->reader;
    const char *key = reader_keep(reader, pickled_text(pickled_item(storage, 2)));
    const char *path = format(reader->arena, "%s/%s", scale->folder, key);
    const Member *member = zip_find(reader->zip, path);
    if (!member)
        reader_fail(reader, format(reader->arena, "it lacks %s, the storage of %s", path, name));
    else if (map_add(reader->arena, &scale->counted, str_from(path)))
        vec_push(reader->arena, scale->weights, ((Weight){name, member->size}));
}

static void weigh(Scale *scale, Pickled *value, const char *name) {
    ArchiveReader *reader = scale->reader;
    if (!value || value->is_visited || !reader_enter(reader))
        return;
    value->is_visited = true;
    if (value->kind == PICKLED_STORAGE)
        weigh_storage(scale, value, name);
    for (uint32_t i = 0; i < value->items.count && reader_spend(reader, 1); i++) {
        Pickled *item = value->items.items[i];
        Str key =
            pickled_text(value->kind == PICKLED_DICT && i % 2 ? pickled_item(value, i - 1) : NULL);
        if (item->items.count || item->state)
            weigh(scale, item, key.size ? reader_path(reader, name, key) : name);
    }
    weigh(scale, value->state, name);
    reader_leave(reader);
}

void add_weights(ArchiveReader *reader, Weights *weights, Pickled *value, const char *folder,
                 const char *name) {
    weigh(&(Scale){reader, weights, folder}, value, name);
}
