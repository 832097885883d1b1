#include "read/onnx/onnx.h"

enum { WIRE_VARINT = 0, WIRE_FIXED64 = 1, WIRE_BYTES = 2, WIRE_FIXED32 = 5 };
enum { LARGEST_FIELD_NUMBER = (1 << 29) - 1, LONGEST_VARINT = 10 };
// A length is known only after its message is copied, so it gets this many bytes, zero-padded.
enum { PADDED_LENGTH = 5 };

typedef struct {
    uint32_t number;
    uint32_t wire_type;
    Str whole, body;
} Field;

static bool fail(Wire *wire, const char *at, const char *cause) {
    wire->damage = (Damage){.cause = cause, .offset = (uint64_t)(at - wire->file.data)};
    return false;
}

bool take_varint(Str *bytes, uint64_t *value) {
    *value = 0;
    for (size_t i = 0; i < bytes->size && i < LONGEST_VARINT; i++) {
        *value |= (uint64_t)(bytes->data[i] & 0x7F) << 7 * i;
        if (!(bytes->data[i] & 0x80)) {
            *bytes = (Str){bytes->data + i + 1, bytes->size - i - 1};
            return true;
        }
    }
    return false;
}

// An inner field's bounds were checked against the file, so only an outermost one can be cut off.
static bool fail_overrun(Wire *wire, const char *start, uint64_t missing, int depth) {
    if (depth)
        return fail(wire, start, "a field runs past the end of the message that holds it");
    wire->is_truncated = true;
    return fail(wire, str_end(wire->file),
                missing ? format(wire->arena, "at least %s more should follow",
                                 format_count(wire->arena, missing, "byte"))
                        : "it stops inside a field's header");
}

// field := varint(number << 3 | wire type) (varint | 8 bytes | varint(size) bytes | 4 bytes)
static bool take_field(Wire *wire, Str *rest, int depth, Field *field) {
    const char *start = rest->data;
    uint64_t tag = 0;
    uint64_t varint = 0;
    if (!take_varint(rest, &tag))
        return fail_overrun(wire, start, 0, depth);
    uint32_t type = tag & 7;
    bool has_varint = type == WIRE_VARINT || type == WIRE_BYTES;
    if (tag >> 3 == 0 || tag >> 3 > LARGEST_FIELD_NUMBER ||
        !(has_varint || type == WIRE_FIXED32 || type == WIRE_FIXED64))
        return fail(wire, start, "no protobuf field can start this way");
    const char *after_tag = rest->data;
    if (has_varint && !take_varint(rest, &varint))
        return fail_overrun(wire, start, 0, depth);
    const uint64_t sizes[] = {[WIRE_FIXED64] = 8, [WIRE_BYTES] = varint, [WIRE_FIXED32] = 4};
    if (sizes[type] > rest->size)
        return fail_overrun(wire, start, sizes[type] - rest->size, depth);
    const char *body = type == WIRE_VARINT ? after_tag : rest->data;
    *rest = (Str){rest->data + sizes[type], rest->size - sizes[type]};
    *field = (Field){(uint32_t)(tag >> 3), type, str_between(start, rest->data),
                     str_between(body, rest->data)};
    return true;
}

// Like protobuf itself, we pass over a field whose encoding does not fit its declaration.
static const ProtobufCFieldDescriptor *declaration_of(const Field *field,
                                                      const ProtobufCMessageDescriptor *type) {
    const ProtobufCFieldDescriptor *declared = type->fields;
    while (declared->id < field->number && declared + 1 < type->fields + type->n_fields)
        declared++;
    if (declared->id != field->number)
        return NULL;
    bool is_list = declared->label == PROTOBUF_C_LABEL_REPEATED;
    bool fits = false;
    switch (declared->type) {
    case PROTOBUF_C_TYPE_MESSAGE:
    case PROTOBUF_C_TYPE_STRING:
        fits = field->wire_type == WIRE_BYTES || (is_list && type == &onnx__tensor__descriptor &&
                                                  declared->descriptor == &onnx__span__descriptor);
        break;
    default:
        fits = field->wire_type ==
                   (declared->type == PROTOBUF_C_TYPE_FLOAT ? WIRE_FIXED32 : WIRE_VARINT) ||
               (field->wire_type == WIRE_BYTES && is_list);
    }
    return fits ? declared : NULL;
}

static uint8_t *extend_copy(Wire *wire, size_t size) {
    if (size > wire->copy.capacity - wire->copy.used) {
        wire->copy.capacity = 2 * (wire->copy.used + size);
        uint8_t *grown = arena_alloc(wire->arena, wire->copy.capacity, 1);
        if (wire->copy.used)
            memcpy(grown, wire->copy.data, wire->copy.used);
        wire->copy.data = grown;
    }
    wire->copy.used += size;
    return wire->copy.data + wire->copy.used - size;
}

static void put_varint(Wire *wire, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        *extend_copy(wire, 1) = (uint8_t)(value | 0x80);
    *extend_copy(wire, 1) = (uint8_t)value;
}

static void put_span(Wire *wire, Str body, int depth) {
    const uint64_t values[] = {(uint64_t)(body.data - wire->file.data), body.size, (uint64_t)depth};
    for (size_t i = 0; i < countof(values); i++) {
        put_varint(wire, onnx__span__descriptor.fields[i].id << 3 | WIRE_VARINT);
        put_varint(wire, values[i]);
    }
}

static bool is_utf8(Str text) {
    while ((text = str_drop(text, ascii_run(text))).size) {
        bool spells_replacement = str_starts_with(text, STR("\xEF\xBF\xBD"));
        if (utf8_next(&text) == UNICODE_REPLACEMENT && !spells_replacement)
            return false;
    }
    return true;
}

static bool check_depth(Wire *wire, const char *at, int depth) {
    return depth <= LIMIT_PROTO_NESTING ||
           fail(wire, at,
                format(wire->arena, "messages nest deeper than protobuf's limit of %d",
                       LIMIT_PROTO_NESTING));
}

static bool copy_message(Wire *wire, Str message, const ProtobufCMessageDescriptor *type,
                         int depth);

static bool copy_field(Wire *wire, const Field *field, const ProtobufCFieldDescriptor *declared,
                       int depth) {
    if (declared->type != PROTOBUF_C_TYPE_MESSAGE) {
        if (declared->type == PROTOBUF_C_TYPE_STRING && !wire->not_utf8 && !is_utf8(field->body))
            wire->not_utf8 = (uint64_t)(field->body.data - wire->file.data);
        memcpy(extend_copy(wire, field->whole.size), field->whole.data, field->whole.size);
        return true;
    }
    put_varint(wire, field->number << 3 | WIRE_BYTES);
    extend_copy(wire, PADDED_LENGTH);
    size_t start = wire->copy.used;
    if (declared->descriptor == &onnx__span__descriptor)
        put_span(wire, field->body, depth + 1);
    else if (!copy_message(wire, field->body, declared->descriptor, depth + 1))
        return false;
    size_t length = wire->copy.used - start;
    for (size_t i = 0; i < PADDED_LENGTH; i++, length >>= 7)
        wire->copy.data[start - PADDED_LENGTH + i] =
            (uint8_t)((length & 0x7F) | (i + 1 < PADDED_LENGTH ? 0x80 : 0));
    return true;
}

static bool copy_message(Wire *wire, Str message, const ProtobufCMessageDescriptor *type,
                         int depth) {
    if (!check_depth(wire, message.data, depth))
        return false;
    for (Field field = {0}; message.size;) {
        if (!take_field(wire, &message, depth, &field))
            return false;
        const ProtobufCFieldDescriptor *declared = declaration_of(&field, type);
        if (declared && !copy_field(wire, &field, declared, depth))
            return false;
    }
    return true;
}

// A block that runs out is left to what is in it, so marks stay valid in the next, larger one.
static void *allocate(void *context, size_t size) {
    enum { ALIGNMENT = 8, LEAST = 4096 };
    Wire *wire = context;
    size = (size + ALIGNMENT - 1) / ALIGNMENT * ALIGNMENT;
    if (size >= wire->scratch.capacity - wire->scratch.used) {
        wire->scratch.capacity = 2 * (wire->scratch.capacity + size) + LEAST;
        wire->scratch.data = arena_alloc(wire->arena, wire->scratch.capacity, 1);
        wire->scratch.used = 0;
    }
    wire->scratch.used += size;
    return wire->scratch.data + wire->scratch.used - size;
}

static void free_nothing(void *context, void *memory) {
    (void)context;
    (void)memory;
}

static const void *unpack_copy(Wire *wire, const ProtobufCMessageDescriptor *type, const char *at) {
    ProtobufCAllocator allocator = {allocate, free_nothing, wire};
    const void *message =
        protobuf_c_message_unpack(type, &allocator, wire->copy.used, wire->copy.data);
    if (!message)
        fail(wire, at, "a number in the message that starts there is malformed");
    return message;
}

static bool survey_part(Wire *wire, Container *container, Onnx__Span *const *part) {
    int depth = (*part)->depth;
    Str rest = wire_bytes(wire, *part);
    if (!check_depth(wire, rest.data, depth))
        return false;
    for (Field field = {0}; rest.size;) {
        Str from_here = rest;
        if (!take_field(wire, &rest, depth, &field))
            return false;
        const ProtobufCFieldDescriptor *declared = declaration_of(&field, container->type);
        if (!declared)
            continue;
        Cursor *list = &container->lists[declared - container->type->fields];
        if (declared->type != PROTOBUF_C_TYPE_MESSAGE ||
            declared->descriptor == &onnx__span__descriptor)
            copy_field(wire, &field, declared, depth);
        else if (list->count++ == 0)
            *list = (Cursor){wire, declared, 1, from_here, part + 1, depth};
    }
    return true;
}

Container wire_open(Wire *wire, Onnx__Span *const *parts, size_t count,
                    const ProtobufCMessageDescriptor *type) {
    Container container = {.type = type};
    wire->copy.used = 0;
    for (size_t i = 0; i < count; i++)
        if (wire->damage.cause || !survey_part(wire, &container, parts + i))
            return container;
    container.fields = unpack_copy(wire, type, wire_bytes(wire, parts[0]).data);
    return container;
}

Cursor wire_list(const Container *container, const char *field) {
    const ProtobufCMessageDescriptor *type = container->type;
    Cursor list =
        container
            ->lists[protobuf_c_message_descriptor_get_field_by_name(type, field) - type->fields];
    list.mark = list.wire ? list.wire->scratch.used : 0;
    return list;
}

const void *wire_next(Cursor *cursor) {
    Wire *wire = cursor->wire;
    if (!cursor->count || wire->damage.cause)
        return NULL;
    cursor->count--;
    Field field = {0};
    while (field.number != cursor->field->id || field.wire_type != WIRE_BYTES) {
        while (!cursor->rest.size)
            cursor->rest = wire_bytes(wire, *cursor->next_part++);
        if (!take_field(wire, &cursor->rest, cursor->depth, &field))
            return NULL;
    }
    wire->copy.used = 0;
    wire->scratch.used = cursor->mark;
    return copy_message(wire, field.body, cursor->field->descriptor, cursor->depth + 1)
               ? unpack_copy(wire, cursor->field->descriptor, field.whole.data)
               : NULL;
}

// Unlike take_field it reports nothing: damage is for wire_next to find.
static bool take_bytes_field(Str *rest, uint64_t *tag, Str *body) {
    uint64_t size = 0;
    if (!take_varint(rest, tag) || (*tag & 7) != WIRE_BYTES || !take_varint(rest, &size))
        return false;
    *body = str_take(*rest, size);
    *rest = str_drop(*rest, size);
    return true;
}

Str wire_peek(const Cursor *cursor, uint32_t number) {
    Str rest = cursor->rest, message = {0}, body = {0};
    uint64_t tag = 0;
    if (cursor->count && take_bytes_field(&rest, &tag, &message) && tag >> 3 == cursor->field->id)
        while (take_bytes_field(&message, &tag, &body))
            if (tag >> 3 == number)
                return body;
    return STR("");
}

Str wire_bytes(const Wire *wire, const Onnx__Span *span) {
    return span ? (Str){wire->file.data + span->offset, span->size} : STR("");
}
