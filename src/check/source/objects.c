// Terms as the checks of a call take them.
#include "check/source/source.h"

typedef struct {
    Machine *m;
    uint32_t count;
} Describer;

const Type *type_of_tensor(Arena *arena, const Term *tensor) {
    Type *type = new_tensor_type(arena, tensor->dtype, tensor->has_rank);
    for (uint32_t i = 0; tensor->has_rank && i < tensor->items.count; i++) {
        const Term *size = tensor->items.items[i];
        vec_push(arena, &type->sizes, size->is_known && !size->axis ? size->integer : SIZE_UNKNOWN);
    }
    return type;
}

static const Object *describe(Describer *d, const Term *term, uint32_t depth);

static void describe_items(Describer *d, Object *object, const Term *term, uint32_t depth) {
    Arena *arena = d->m->arena;
    object->kind = term->kind == TERM_DICT   ? OBJECT_DICT
                   : term->kind == TERM_LIST ? OBJECT_LIST
                                             : OBJECT_TUPLE;
    object->is_open = term->is_open;
    for (uint32_t i = 0; i < term->items.count; i++) {
        if (term->kind == TERM_DICT ? is_vague(term->keys.items[i]) : term->is_open)
            continue;
        vec_push(arena, &object->items, describe(d, term->items.items[i], depth + 1));
        if (i < term->keys.count)
            vec_push(arena, &object->keys, describe(d, term->keys.items[i], depth + 1));
    }
}

// A class with a base that we cannot see may be a dict, as transformers' outputs are.
static void describe_own_instance(Describer *d, Object *object, const Term *term, uint32_t depth) {
    const Term *class = term->inner;
    if (class->is_altered || library_base(class, ""))
        return;
    Machine *m = d->m;
    Str name = class->made.node->class_.name;
    Answer is_registered = registers_class(m, name);
    *object = (Object){OBJECT_INSTANCE, .origin = term, .is_dataclass = class->is_record,
                       .class_name = format(m->arena, "__main__.%s", str_copy(m->arena, name)),
                       .is_registered = is_registered};
    for (uint32_t i = 0; i < term->members->slots.count; i++) {
        const Slot *slot = term->members->slots.items[i];
        if (!slot->value)
            continue;
        vec_push(m->arena, &object->keys,
                 describe(d, new_string(m, str_copy(m->arena, slot->name)), depth + 1));
        vec_push(m->arena, &object->items, describe(d, slot->value, depth + 1));
    }
}

static void describe_library_instance(Machine *m, Object *object, const Term *term) {
    if (equals(term->text, "torch.export.Dim")) {
        object->text = string_of(argument_of(term->args, 0, "name"));
        object->kind = object->text ? OBJECT_DIM : OBJECT_UNKNOWN;
    } else if (!is_module(term)) {
        object->kind = OBJECT_INSTANCE;
        object->class_name = term->text;
        object->is_registered = registers_class(m, str_after_last(str_from(term->text), '.'));
        if (ends_with(term->text, ".DynamicCache") &&
            project_mentions(m, STOCK_CACHE_REGISTRATION)) {
            object->is_registered = ANSWER_YES;
        }
    }
}

static void describe_constant(Object *object, const char *name) {
    const char *member = str_after_last(str_from(name), '.').data;
    if (starts_with(name, "torch.export.Dim."))
        object->kind = OBJECT_DIM;
    else if (starts_with(name, "torch.") && strstr(name, ".TrainingMode."))
        object->kind = OBJECT_INT;
    object->text = object->kind ? member : NULL;
}

static const Object *describe(Describer *d, const Term *term, uint32_t depth) {
    static const ObjectKind kinds[TERM_WRAPPER + 1] = {
        [TERM_NONE] = OBJECT_NONE,   [TERM_BOOL] = OBJECT_BOOL,     [TERM_INT] = OBJECT_INT,
        [TERM_FLOAT] = OBJECT_FLOAT, [TERM_STRING] = OBJECT_STRING, [TERM_TENSOR] = OBJECT_TENSOR};
    Object *object = arena_new(d->m->arena, Object);
    *object = (Object){kinds[term->kind], .origin = term, .text = string_of(term)};
    object->has_integer = term->is_known && (term->kind == TERM_INT || term->kind == TERM_BOOL);
    object->integer = term->integer;
    // Under tracing, what is computed from a size is a tensor.
    if (is_number(term) && term->origin >= FROM_SAMPLE && d->m->export)
        *object = (Object){.origin = term};
    if (depth > LIMIT_NESTING || ++d->count > LIMIT_DESCRIBED_VALUES) {
        cut_short(d->m, BOUND_SIZE);
        return object;
    }
    if (term->kind == TERM_TENSOR)
        object->type = type_of_tensor(d->m->arena, term);
    else if (term->kind == TERM_ARRAY)
        *object = (Object){OBJECT_INSTANCE, .class_name = "numpy.ndarray",
                           .is_registered = ANSWER_NO, .origin = term};
    else if (is_container(term))
        describe_items(d, object, term, depth);
    else if (term->kind == TERM_INSTANCE && term->inner)
        describe_own_instance(d, object, term, depth);
    else if (term->kind == TERM_INSTANCE)
        describe_library_instance(d->m, object, term);
    else if (term->kind == TERM_EXTERNAL)
        describe_constant(object, term->text);
    return object;
}

const Object *describe_term(Machine *m, const Term *term) {
    return describe(&(Describer){m}, term, 0);
}

static const Object *describe_default(Machine *m, const PyNode *value) {
    int64_t integer;
    bool is_literal = py_is(value, PY_NONE) || py_is(value, PY_TRUE) || py_is(value, PY_FALSE) ||
                      py_is(value, PY_STRING) || py_is(value, PY_NUMBER) ||
                      py_int_value(value, &integer);
    return !value ? NULL : is_literal ? describe_term(m, evaluate_node(m, value)) : &unknown_object;
}

static Signature describe_signature(Machine *m, const Term *function) {
    Signature signature = {.is_known = true};
    py_each(parameter, open_parameters(function)) {
        FormalKind kind = parameter->op == PY_KEYWORD_ONLY     ? FORMAL_KEYWORD_ONLY
                          : parameter->op == PY_VAR_POSITIONAL ? FORMAL_STAR
                          : parameter->op == PY_VAR_KEYWORD    ? FORMAL_DOUBLE_STAR
                                                               : FORMAL_POSITIONAL;
        Formal formal = {str_copy(m->arena, parameter->parameter.name), kind,
                         describe_default(m, parameter->parameter.value)};
        vec_push(m->arena, &signature.formals, formal);
    }
    return signature;
}

static bool runs_in_sequence(Machine *m, Term *model) {
    return is_module(model) && is_layer(model, "Sequential") && !model->is_altered &&
           !look_up_attribute(m, model, STR("forward")) &&
           !look_up_attribute(m, model, STR("__call__"));
}

CalledModel describe_model(Machine *m, Term *model) {
    static const ModelKind wrapped[WRAP_PROGRAM + 1] = {[WRAP_SCRIPT] = MODEL_SCRIPTED,
                                                        [WRAP_TRACE] = MODEL_SCRIPTED,
                                                        [WRAP_PARALLEL] = MODEL_DATA_PARALLEL,
                                                        [WRAP_PROGRAM] = MODEL_PROGRAM};
    CalledModel called = {.training_layer = training_layer_of(m, model)};
    const Term *forward = forward_of(m, model);
    if (forward)
        called.forward = describe_signature(m, forward);
    if (runs_in_sequence(m, model)) {
        called.forward.is_known = true;
        vec_push(m->arena, &called.forward.formals, ((Formal){"input", FORMAL_POSITIONAL}));
    }
    if (model->kind == TERM_WRAPPER)
        called.kind = wrapped[model->wrapping];
    else if (is_module(model))
        called.kind = MODEL_MODULE;
    else if (model->kind == TERM_FUNCTION && !model->is_altered)
        called = (CalledModel){MODEL_OTHER, "builtins.function"};
    if (called.kind == MODEL_MODULE)
        called.class_name =
            model->inner ? str_copy(m->arena, model->inner->made.node->class_.name) : model->text;
    return called;
}
