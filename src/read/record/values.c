#include "read/record/record.h"

// The recorder stops at these too.
enum { LIMIT_VALUE_NESTING = 32, LIMIT_VALUE_ITEMS = 4096 };

const char *record_text(Arena *arena, const json_t *owner, const char *path) {
    const char *text = json_text(arena, json_at(owner, path));
    return text ? text : "";
}

bool record_says(const json_t *owner, const char *path, const char *text) {
    const char *value = json_string_value(json_at(owner, path));
    return value && equals(value, text);
}

Strings record_names(Arena *arena, const json_t *array) {
    Strings names = {0};
    const json_t *item = NULL;
    for_each_json(item, array) vec_push(arena, &names, json_text(arena, item));
    return names;
}

Strings record_strings(Arena *arena, const json_t *array) {
    Strings strings = {0};
    const json_t *item = NULL;
    for_each_json(item, array) {
        if (json_is_string(item))
            vec_push(arena, &strings, json_text(arena, item));
    }
    return strings;
}

// The index of the name among space-separated `names`; 0 if it is none of them.
static int choice(const json_t *name, const char *names) {
    const char *text = json_string_value(name);
    Str rest = str_from(names);
    for (int index = 0; text && rest.size; index++)
        if (str_equals(str_split(&rest, ' '), str_from(text)))
            return index;
    return 0;
}

DType record_dtype(const json_t *name) {
    return dtype_from_python(str_from(json_is_string(name) ? json_string_value(name) : ""));
}

static void add_frame(Arena *arena, Stack *stack, const json_t *frame) {
    json_int_t line = json_integer_value(json_at(frame, "line"));
    const char *file = json_text(arena, json_at(frame, "file"));
    const char *code = record_text(arena, frame, "code");
    if (file && line > 0 && line <= UINT32_MAX)
        vec_push(arena, stack,
                 ((Frame){file, (uint32_t)line, 0, json_text(arena, json_at(frame, "function")),
                          *code ? code : NULL, json_text(arena, json_at(frame, "scope"))}));
}

Stack record_stack(Arena *arena, const json_t *frames, Stack outer) {
    enum { MOST_OUTER = 64 };
    Stack stack = {0};
    const json_t *frame = NULL;
    add_frame(arena, &stack, frames);
    for_each_json(frame, frames) add_frame(arena, &stack, frame);
    for (uint32_t i = 0; i < outer.count && i < MOST_OUTER; i++)
        vec_push(arena, &stack, outer.items[i]);
    return stack;
}

Sizes record_sizes(Arena *arena, const json_t *shape) {
    Sizes sizes = {0};
    const json_t *size = NULL;
    for_each_json(size, shape) {
        vec_push(arena, &sizes, json_is_integer(size) ? json_integer_value(size) : SIZE_UNKNOWN);
    }
    return sizes;
}

static const Type *tensor_type(Arena *arena, const json_t *value) {
    const json_t *shape = json_at(value, "shape");
    Sizes sizes = record_sizes(arena, shape);
    Type *type =
        new_tensor_type(arena, record_dtype(json_at(value, "dtype")), json_is_array(shape));
    for (uint32_t i = 0; i < sizes.count; i++)
        vec_push(arena, &type->sizes, sizes.items[i]);
    return type;
}

static Answer record_answer(const json_t *value) {
    return json_is_boolean(value) ? answer(json_is_true(value)) : ANSWER_UNKNOWN;
}

static const Object *read_object(Arena *arena, const json_t *value, int depth) {
    const json_t *items = json_at(value, "items");
    const json_t *keys = json_at(value, "keys");
    const json_t *literal = json_at(value, "value");
    ObjectKind kind = choice(json_at(value, "kind"),
                             "unknown none bool int float str tensor tuple list dict dim instance");
    bool has_keys = json_array_size(keys) == json_array_size(items);
    if (depth > LIMIT_VALUE_NESTING || json_array_size(items) > LIMIT_VALUE_ITEMS ||
        (kind == OBJECT_DICT && !has_keys))
        return &unknown_object;
    Object *object = arena_new(arena, Object);
    *object = (Object){
        .kind = kind,
        .has_integer = json_is_integer(literal) || json_is_boolean(literal),
        .integer = json_integer_value(literal) + json_is_true(literal),
        .text = json_text(arena, kind == OBJECT_STRING ? literal : json_at(value, "name")),
        .type = kind == OBJECT_TENSOR ? tensor_type(arena, value) : NULL,
        .class_name = json_text(arena, json_at(value, "class")),
        .is_dataclass = json_is_true(json_at(value, "dataclass")),
        .is_registered = record_answer(json_at(value, "registered")),
        .unflatten_module = json_text(arena, json_at(value, "unflatten_module")),
    };
    for (size_t i = 0; i < json_array_size(items); i++) {
        vec_push(arena, &object->items, read_object(arena, json_array_get(items, i), depth + 1));
        if (has_keys)
            vec_push(arena, &object->keys, read_object(arena, json_array_get(keys, i), depth + 1));
    }
    return object;
}

static const Object *record_object(Arena *arena, const json_t *value) {
    return read_object(arena, value, 0);
}

static Signature read_signature(Arena *arena, const json_t *formals) {
    if (!json_is_array(formals) || json_array_size(formals) > LIMIT_VALUE_ITEMS)
        return (Signature){0};
    Signature signature = {.is_known = true};
    const json_t *formal = NULL;
    for_each_json(formal, formals) {
        const json_t *fallback = json_at(formal, "default");
        vec_push(arena, &signature.formals,
                 ((Formal){record_text(arena, formal, "name"),
                           choice(json_at(formal, "kind"), "positional keyword * **"),
                           fallback ? record_object(arena, fallback) : NULL}));
    }
    return signature;
}

static CalledModel read_model(Arena *arena, const json_t *model, const json_t *output) {
    const json_t *weights = json_at(model, "weights");
    const json_t *weight = NULL;
    CalledModel read = {
        .kind = choice(json_at(model, "kind"), "? module data-parallel scripted program other"),
        .class_name = json_text(arena, json_at(model, "class")),
        .forward = read_signature(arena, json_at(model, "forward")),
        .training_layer = json_text(arena, json_at(model, "training_layer")),
        .has_weights = json_is_array(weights),
        .output = json_is_object(output) ? record_object(arena, output) : NULL,
    };
    for_each_json(weight, weights) {
        vec_push(arena, &read.weights,
                 ((Weight){record_text(arena, weight, "name"),
                           (uint64_t)json_integer_value(json_at(weight, "bytes"))}));
    }
    return read;
}

Call record_call(Arena *arena, const json_t *export) {
    const json_t *own_attempt = json_array_get(json_at(export, "attempts"), 0);
    const json_t *arguments = json_at(export, "arguments");
    Call call = {
        .callee = choice(json_at(export, "callee"),
                         "torch.onnx.export torch.onnx.dynamo_export torch.export.export"),
        .has_star = !json_is_array(arguments),
        .model = read_model(arena, json_at(export, "model"), json_at(own_attempt, "output")),
        .signature = read_signature(arena, json_at(export, "signature")),
        .uses_dynamo = record_answer(json_at(export, "uses_dynamo")),
    };
    for (size_t i = 0; i < json_array_size(arguments) && i < LIMIT_VALUE_ITEMS; i++) {
        const json_t *argument = json_array_get(arguments, i);
        vec_push(arena, &call.arguments,
                 ((CallArgument){json_text(arena, json_at(argument, "keyword")),
                                 record_object(arena, json_at(argument, "value"))}));
    }
    return call;
}
