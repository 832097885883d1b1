// Stored tensors: how much data they hold, and the numbers of the small ones.
#include "read/onnx/onnx.h"

// Varints can be counted only by reading them, so a longer list gets bounds instead.
enum { LIMIT_COUNTED_BYTES = 64 << 10, LONGEST_VARINT = 10, DATA_LOCATION_EXTERNAL = 1 };

typedef struct {
    Onnx__Span *const *spans;
    size_t count;
    size_t width; // Of an entry in bytes, or 0 for varints.
} Payload;

static uint64_t payload_bytes(Payload payload) {
    uint64_t bytes = 0;
    for (size_t i = 0; i < payload.count; i++)
        bytes += payload.spans[i]->size;
    return bytes;
}

static void count_entries(const Wire *wire, Payload payload, OnnxTensor *tensor) {
    uint64_t bytes = payload_bytes(payload);
    if (payload.width || bytes > LIMIT_COUNTED_BYTES) {
        tensor->fewest = bytes / (payload.width ? payload.width : LONGEST_VARINT);
        tensor->most = payload.width ? tensor->fewest : bytes;
        return;
    }
    for (size_t i = 0; i < payload.count; i++) {
        Str varints = wire_bytes(wire, payload.spans[i]);
        for (size_t j = 0; j < varints.size; j++)
            tensor->fewest += !(varints.data[j] & 0x80);
    }
    tensor->most = tensor->fewest;
}

static bool take_entry(Str *bytes, size_t width, uint64_t *bits) {
    if (!width)
        return take_varint(bytes, bits);
    if (bytes->size < width)
        return false;
    *bits = 0;
    for (size_t i = width; i-- > 0;) // Little-endian.
        *bits = *bits << 8 | (unsigned char)bytes->data[i];
    *bytes = str_drop(*bytes, width);
    return true;
}

// NULL unless the payload has exactly this many entries.
static int64_t *take_entries(ModelReader *reader, Payload payload, size_t count) {
    int64_t *entries = arena_array(reader->arena, int64_t, count);
    size_t taken = 0;
    for (size_t i = 0; i < payload.count; i++) {
        Str bytes = wire_bytes(&reader->wire, payload.spans[i]);
        for (uint64_t bits = 0; bytes.size; entries[taken++] = (int64_t)bits)
            if (taken == count || !take_entry(&bytes, payload.width, &bits))
                return NULL;
    }
    return taken == count ? entries : NULL;
}

static double real_from_bits(DType dtype, int64_t bits) {
    union {
        uint32_t bits;
        float real;
    } single = {(uint32_t)bits};
    union {
        int64_t bits;
        double real;
    } twice = {bits};
    return dtype == DTYPE_FLOAT32 ? single.real : twice.real;
}

static void decode(ModelReader *reader, Payload payload, uint32_t count, OnnxTensor *tensor) {
    DType dtype = tensor->type->dtype;
    bool is_real = dtype == DTYPE_FLOAT32 || dtype == DTYPE_FLOAT64;
    if (!is_real && dtype != DTYPE_INT64 && dtype != DTYPE_INT32 && dtype != DTYPE_BOOL)
        return;
    int64_t *entries = take_entries(reader, payload, count);
    double *reals = entries && is_real ? arena_array(reader->arena, double, count) : NULL;
    for (uint32_t i = 0; entries && i < count; i++)
        if (reals)
            reals[i] = real_from_bits(dtype, entries[i]);
        else if (dtype != DTYPE_INT64)
            entries[i] = dtype == DTYPE_BOOL ? entries[i] != 0 : (int32_t)entries[i];
    tensor->reals = reals;
    tensor->integers = (Int64s){is_real ? NULL : entries, entries && !is_real ? count : 0};
}

static uint64_t read_data(ModelReader *reader, const Onnx__Tensor *proto, OnnxTensor *tensor,
                          int64_t most_decoded) {
    Payload payloads[FIELD_COUNT] = {
        [FIELD_FLOAT] = {proto->float_data, proto->n_float_data, sizeof(float)},
        [FIELD_INT32] = {proto->int32_data, proto->n_int32_data},
        [FIELD_STRING] = {proto->string_data, proto->n_string_data, 1},
        [FIELD_INT64] = {proto->int64_data, proto->n_int64_data},
        [FIELD_RAW] = {&proto->raw_data, proto->raw_data != NULL, 1},
        [FIELD_DOUBLE] = {proto->double_data, proto->n_double_data, sizeof(double)},
        [FIELD_UINT64] = {proto->uint64_data, proto->n_uint64_data},
    };
    uint64_t bytes = 0;
    for (int field = 0; field < FIELD_COUNT; field++) {
        uint64_t held = payload_bytes(payloads[field]);
        bytes += held;
        if (held && !tensor->fields)
            count_entries(&reader->wire, payloads[field], tensor);
        tensor->fields |= (uint32_t)(held || (field == FIELD_STRING && proto->n_string_data))
                          << field;
    }
    if (tensor->fields == 1U << FIELD_STRING)
        tensor->fewest = tensor->most = proto->n_string_data;
    int64_t count = 0;
    DType dtype = tensor->type->dtype;
    payloads[FIELD_RAW].width = dtype_bytes(dtype);
    if (count_elements(tensor->dims, &count) && count <= most_decoded && (uint64_t)count <= bytes)
        decode(reader,
               payloads[tensor->fields >> FIELD_RAW & 1 ? FIELD_RAW : typed_field_of(dtype)],
               (uint32_t)count, tensor);
    return bytes;
}

// On any system.
static bool stays_below(Arena *arena, const char *location) {
    const char *path = path_portable(arena, location);
    bool has_drive = is_word(path[0]) && path[1] == ':' && path[2] == '/';
    return path[0] != '/' && !has_drive && !equals(path, "..") && !starts_with(path, "../");
}

static const DataFile *data_file_at(ModelReader *reader, const char *location) {
    DataFile *file = map_get(&reader->data_files, str_from(location));
    if (!file) {
        file = arena_new(reader->arena, DataFile);
        *file = (DataFile){location, .is_outside = !stays_below(reader->arena, location)};
        map_put(reader->arena, &reader->data_files, str_from(location), file);
        vec_push(reader->arena, &reader->model->data_files, file);
    }
    return file;
}

static void read_external(ModelReader *reader, const Onnx__Tensor *proto, OnnxTensor *tensor) {
    tensor->is_external = proto->data_location == DATA_LOCATION_EXTERNAL;
    for (size_t i = 0; i < proto->n_external_data; i++) {
        const Onnx__Entry *entry = proto->external_data[i];
        const char *key = entry->key ? entry->key : "";
        const char *value = str_copy(reader->arena, wire_bytes(&reader->wire, entry->value));
        if (equals(key, "location"))
            tensor->data_file = data_file_at(reader, value);
        else if (equals(key, "offset"))
            tensor->offset = value;
        else if (equals(key, "length"))
            tensor->length = value;
    }
}

static OnnxTensor *new_tensor(Arena *arena, int32_t data_type, const int64_t *dims, size_t rank) {
    Type *type = new_tensor_type(arena, dtype_from_onnx(data_type), false);
    vec_allot(arena, &type->sizes, rank);
    for (size_t i = 0; i < rank; i++)
        vec_push(arena, &type->sizes, dims[i]);
    OnnxTensor *tensor = arena_new(arena, OnnxTensor);
    *tensor = (OnnxTensor){"", data_type, {type->sizes.items, type->sizes.count}, type};
    type->has_rank = count_elements(tensor->dims, &(int64_t){0});
    type->sizes.count *= type->has_rank;
    return tensor;
}

static const OnnxTensor *read_tensor(ModelReader *reader, const Onnx__Tensor *proto,
                                     const char *owner, int64_t most_decoded) {
    if (!proto)
        return NULL;
    OnnxTensor *tensor = new_tensor(reader->arena, proto->data_type, proto->dims, proto->n_dims);
    tensor->name = keep_text(reader, proto->name);
    tensor->is_segment = proto->segment != NULL;
    tensor->has_raw_field = proto->raw_data != NULL;
    read_external(reader, proto, tensor);
    uint64_t bytes = read_data(reader, proto, tensor, most_decoded);
    if (bytes)
        vec_push(reader->arena, &reader->graph->weights,
                 ((Weight){owner ? owner : tensor->name, bytes}));
    return tensor;
}

const OnnxTensor *read_onnx_tensor(ModelReader *reader, const Onnx__Tensor *proto,
                                   const char *owner) {
    return read_tensor(reader, proto, owner, LIMIT_CONSTANT_ITEMS);
}

// The indices are structure rather than payload: the format requires them to be in order.
const OnnxTensor *read_onnx_sparse_tensor(ModelReader *reader, const Onnx__SparseTensor *proto,
                                          const char *owner) {
    enum { LIMIT_SPARSE_INDICES = 4 << 20 };
    const OnnxTensor *values = read_tensor(reader, proto->values, owner, 0);
    OnnxTensor *tensor =
        new_tensor(reader->arena, values ? values->data_type : 0, proto->dims, proto->n_dims);
    tensor->name = values ? values->name : "";
    tensor->is_sparse = true;
    tensor->values = values;
    tensor->indices =
        read_tensor(reader, proto->indices, owner ? owner : tensor->name, LIMIT_SPARSE_INDICES);
    return tensor;
}
