#include "read/onnx/wire.h"

#include "base/bounds.h"
#include "onnx.pb-c.h"

enum { WIRE_VARINT = 0, WIRE_FIXED64 = 1, WIRE_BYTES = 2, WIRE_FIXED32 = 5 };
enum { PAYLOAD_BYTES_FIELD = 2047, LARGEST_FIELD_NUMBER = (1 << 29) - 1 };
// A length is known only after its message is copied, so it gets this many bytes, zero-padded.
enum { PADDED_LENGTH = 5 };

typedef struct {
    Str file;
    Buf copy;
    Outline outline;
} Pass;

typedef struct {
    uint32_t number;
    uint32_t wire_type;
    Str whole, body;
} Field;

static bool fail(Pass *pass, const char *at, const char *cause) {
    pass->outline.damage = (Damage){.cause = cause, .offset = (uint64_t)(at - pass->file.data)};
    return false;
}

static bool take_varint(Str *bytes, uint64_t *value) {
    enum { LONGEST = 10 };
    *value = 0;
    for (size_t i = 0; i < bytes->size && i < LONGEST; i++) {
        *value |= (uint64_t)(bytes->data[i] & 0x7F) << 7 * i;
        if (!(bytes->data[i] & 0x80)) {
            *bytes = str_drop(*bytes, i + 1);
            return true;
        }
    }
    return false;
}

static void put_varint(Buf *out, uint64_t value) {
    for (; value >= 0x80; value >>= 7)
        buf_putc(out, (char)(value | 0x80));
    buf_putc(out, (char)value);
}

// An inner field's bounds were checked against the file, so only an outermost one can be cut off.
static bool fail_overrun(Pass *pass, const char *start, uint64_t missing, bool is_outermost) {
    Arena *arena = pass->copy.arena;
    if (!is_outermost)
        return fail(pass, start, "a field runs past the end of the message that holds it");
    pass->outline.is_truncated = true;
    return fail(pass, str_end(pass->file),
                missing ? format(arena, "at least %s more should follow",
                                 format_count(arena, missing, "byte"))
                        : "it stops inside a field's header");
}

// field := varint(number << 3 | wire type) (varint | 8 bytes | varint(size) bytes | 4 bytes)
static bool take_field(Pass *pass, Str *rest, bool is_outermost, Field *field) {
    const char *start = rest->data;
    uint64_t tag = 0;
    uint64_t varint = 0;
    if (!take_varint(rest, &tag))
        return fail_overrun(pass, start, 0, is_outermost);
    uint32_t type = tag & 7;
    bool has_varint = type == WIRE_VARINT || type == WIRE_BYTES;
    if (tag >> 3 == 0 || tag >> 3 > LARGEST_FIELD_NUMBER ||
        !(has_varint || type == WIRE_FIXED32 || type == WIRE_FIXED64))
        return fail(pass, start, "no protobuf field can start this way");
    if (has_varint && !take_varint(rest, &varint))
        return fail_overrun(pass, start, 0, is_outermost);
    const uint64_t sizes[] = {[WIRE_FIXED64] = 8, [WIRE_BYTES] = varint, [WIRE_FIXED32] = 4};
    if (sizes[type] > rest->size)
        return fail_overrun(pass, start, sizes[type] - rest->size, is_outermost);
    Str body = str_take(*rest, sizes[type]);
    *rest = str_drop(*rest, body.size);
    *field = (Field){(uint32_t)(tag >> 3), type, str_between(start, rest->data), body};
    return true;
}

// Like protobuf itself, we pass over a field whose encoding does not fit its declaration.
static bool is_encoded_as(const Field *field, const ProtobufCFieldDescriptor *declared) {
    switch (declared->type) {
    case PROTOBUF_C_TYPE_MESSAGE:
    case PROTOBUF_C_TYPE_STRING:
        return field->wire_type == WIRE_BYTES;
    case PROTOBUF_C_TYPE_FLOAT:
        return field->wire_type == WIRE_FIXED32;
    default:
        return field->wire_type == WIRE_VARINT ||
               (field->wire_type == WIRE_BYTES && declared->label == PROTOBUF_C_LABEL_REPEATED);
    }
}

static bool copy_message(Pass *pass, Str message, const ProtobufCMessageDescriptor *type,
                         int depth);

static bool copy_nested(Pass *pass, const Field *field, const ProtobufCMessageDescriptor *type,
                        int depth) {
    Buf *copy = &pass->copy;
    if (depth > LIMIT_PROTO_NESTING)
        return fail(pass, field->whole.data,
                    format(copy->arena, "messages nest deeper than protobuf's limit of %d",
                           LIMIT_PROTO_NESTING));
    put_varint(copy, field->number << 3 | WIRE_BYTES);
    buf_repeat(copy, 0, PADDED_LENGTH);
    size_t start = copy->size;
    if (!copy_message(pass, field->body, type, depth))
        return false;
    size_t length = copy->size - start;
    for (size_t i = 0; i < PADDED_LENGTH; i++, length >>= 7)
        copy->data[start - PADDED_LENGTH + i] =
            (char)((length & 0x7F) | (i + 1 < PADDED_LENGTH ? 0x80 : 0));
    return true;
}

static bool is_tensor_payload(uint32_t number) {
    return number >= 4 && number <= 11 && number != 8;
}

static bool copy_message(Pass *pass, Str message, const ProtobufCMessageDescriptor *type,
                         int depth) {
    bool is_tensor = type == &onnx__tensor__descriptor;
    uint64_t payload = 0;
    for (Field field = {0}; message.size;) {
        if (!take_field(pass, &message, depth == 0, &field))
            return false;
        const ProtobufCFieldDescriptor *declared =
            protobuf_c_message_descriptor_get_field(type, field.number);
        if (is_tensor && is_tensor_payload(field.number))
            payload += field.wire_type == WIRE_BYTES ? field.body.size : field.whole.size;
        else if (!declared || !is_encoded_as(&field, declared))
            continue;
        else if (declared->type != PROTOBUF_C_TYPE_MESSAGE)
            buf_add(&pass->copy, field.whole);
        else if (!copy_nested(pass, &field, declared->descriptor, depth + 1))
            return false;
    }
    if (is_tensor) {
        put_varint(&pass->copy, PAYLOAD_BYTES_FIELD << 3 | WIRE_VARINT);
        put_varint(&pass->copy, payload);
    }
    return true;
}

Outline onnx_outline(Arena *arena, Str file) {
    Pass pass = {.file = file, .copy = {.arena = arena}};
    if (copy_message(&pass, file, &onnx__model__descriptor, 0))
        pass.outline.model = buf_str(&pass.copy);
    return pass.outline;
}
