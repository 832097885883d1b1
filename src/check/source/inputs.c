// The model's inputs, and which of their axes the call asks to be dynamic.
#include "check/source/source.h"

typedef struct {
    Machine *m;
    const Term *names, *axes; // input_names and dynamic_axes, or NULL.
    uint32_t leaves;          // Seen so far. The names go to them in order.
    bool is_scripted;
} Feeder;

static const Term *entry_named(const Term *dict, const char *name) {
    for (uint32_t i = 0; name && term_is(dict, TERM_DICT) && i < dict->keys.count; i++)
        if (string_of(dict->keys.items[i]) && equals(dict->keys.items[i]->text, name))
            return dict->items.items[i];
    return NULL;
}

static const Term *nth(const Term *sequence, uint32_t index) {
    return sequence && is_closed_sequence(sequence) && index < sequence->items.count
               ? sequence->items.items[index]
               : NULL;
}

static bool asks_for_dynamic(const Term *dim) {
    return dim->kind == TERM_STRING || dim->kind == TERM_INSTANCE ||
           (dim->kind == TERM_EXTERNAL && ends_with(dim->text, ".DYNAMIC"));
}

static void make_dynamic(Machine *m, Term *tensor, const char *name, const Term *index) {
    if (!is_known_int(index) || index->integer < 0)
        return;
    if (!tensor->items.count && !tensor->has_rank && index->integer == 0)
        vec_push(m->arena, &tensor->items, new_term(m, TERM_INT));
    if (index->integer < tensor->items.count) {
        Axis *axis = arena_new(m->arena, Axis);
        *axis = (Axis){name, index->integer, tensor};
        tensor->items.items[index->integer]->axis = axis;
    }
}

static void check_sample(Machine *m, const Term *input, const char *name) {
    bool is_program = capture_of(m) == CAPTURE_PROGRAM;
    Facts facts = {
        .name = name, .op = phrases[PHRASE_THE_MODEL], .role = "input", .type = "DynamicCache"};
    if (!is_program && dtype_is_complex(input->dtype) &&
        probe_fails(MSG_COMPLEX_TENSOR_OPERAND, m->export->setting.target))
        suspect(m, MSG_COMPLEX_TENSOR_SAMPLE, facts, input)->when =
            (Occasion){input->made, true, m->path.guard};
    bool is_dynamic_cache =
        input->kind == TERM_INSTANCE && input->text && ends_with(input->text, ".DynamicCache");
    bool is_dynamo = is_program && m->export->callee == CALL_ONNX_EXPORT;
    if (is_dynamic_cache && is_dynamo && project_mentions(m, STOCK_CACHE_REGISTRATION))
        suspect(m, MSG_UNFLATTENABLE_TYPE_STOCK_REGISTRATION, facts, NULL)->finding.condition =
            phrases[PHRASE_REGISTRATION_MAY_RUN];
}

static Term *feed_tensor(Feeder *f, const Term *sample, const char *name, const Term *shape) {
    Machine *m = f->m;
    Term *tensor = new_tensor(m);
    const char *given_name = string_of(nth(f->names, f->leaves++));
    const Term *axes = entry_named(f->axes, given_name);
    tensor->origin = FROM_INPUT;
    tensor->dtype = sample->dtype;
    tensor->has_rank = sample->has_rank;
    for (uint32_t i = 0; i < sample->items.count; i++) {
        Term *size = new_int(m, sample->items.items[i]->integer);
        size->is_known = sample->items.items[i]->is_known;
        vec_push(m->arena, &tensor->items, size);
    }
    for (uint32_t i = 0; axes && is_container(axes) && i < axes->items.count; i++)
        make_dynamic(m, tensor, given_name,
                     (axes->kind == TERM_DICT ? axes->keys : axes->items).items[i]);
    for (uint32_t i = 0; shape && is_container(shape) && i < shape->items.count; i++)
        if (asks_for_dynamic(shape->items.items[i]))
            make_dynamic(m, tensor, name,
                         shape->kind == TERM_DICT ? shape->keys.items[i] : new_int(m, i));
    tensor->made = sample->made;
    check_sample(m, tensor, name);
    return tensor;
}

// `shape` is the matching part of dynamic_shapes, or NULL.
static Term *feed(Feeder *f, Term *sample, const char *name, const Term *shape, uint32_t depth) {
    Machine *m = f->m;
    if (sample->kind == TERM_TENSOR)
        return feed_tensor(f, sample, name, shape);
    if (sample->kind == TERM_NONE || sample->kind == TERM_STRING)
        return sample;
    check_sample(m, sample, name);
    bool is_entered = is_container(sample) && depth < LIMIT_NESTING && has_budget(m);
    if (is_container(sample) && !is_entered)
        cut_short(m, BOUND_SIZE);
    Term *input =
        depend(m, is_entered || is_number(sample) ? copy_term(m, sample) : new_unknown(m), NULL);
    f->names = is_entered && !sample->is_open ? f->names : NULL; // We have lost count.
    if (is_number(sample) && !f->is_scripted)
        return input;
    input->is_known = false;
    input->is_computed = input->kind == TERM_UNKNOWN;
    input->origin = is_entered ? FROM_CONSTANT : FROM_INPUT;
    input->items = (Terms){0};
    input->keys = (Terms){0};
    for (uint32_t i = 0; is_entered && i < sample->keys.count; i++)
        vec_push(m->arena, &input->keys, sample->keys.items[i]);
    for (uint32_t i = 0; is_entered && i < sample->items.count; i++) {
        const Term *part = sample->kind == TERM_DICT
                               ? entry_named(shape, string_of(sample->keys.items[i]))
                               : nth(shape, i);
        vec_push(m->arena, &input->items, feed(f, sample->items.items[i], name, part, depth + 1));
    }
    return input;
}

// A dataclass or another plain object keeps its class, and its fields are inputs.
static Term *feed_object(Feeder *f, const Term *sample, const char *name) {
    Term *input = copy_term(f->m, sample);
    f->names = NULL;
    input->members = new_table(f->m, NULL, true);
    for (uint32_t i = 0; i < sample->members->slots.count; i++) {
        const Slot *slot = sample->members->slots.items[i];
        if (slot->value)
            table_set(f->m, input->members, slot->name, feed(f, slot->value, name, NULL, 1));
    }
    return input;
}

Args *make_inputs(Machine *m, const Args *sample, const Args *options) {
    const Term *model = m->export->model, *forward = forward_of(m, m->export->model);
    const Term *shapes = keyword(options, "dynamic_shapes");
    Feeder f = {m, keyword(options, "input_names"), keyword(options, "dynamic_axes"),
                .is_scripted = model->kind == TERM_WRAPPER && model->wrapping == WRAP_SCRIPT};
    Args *inputs = arena_new(m->arena, Args);
    *inputs = (Args){.has_star = sample->has_star,
                     .has_double_star = sample->has_double_star,
                     .blamed = model->made};
    for (uint32_t i = 0; i < sample->list.count; i++) {
        Arg arg = sample->list.items[i];
        const PyNode *parameter = forward ? py_nth(open_parameters(forward), i) : NULL;
        const char *name = arg.keyword ? arg.keyword
                           : parameter ? str_copy(m->arena, parameter->parameter.name)
                                       : "input";
        const Term *shape = is_sequence(shapes) ? nth(shapes, i) : entry_named(shapes, name);
        f.names = arg.keyword ? NULL : f.names;
        bool is_object =
            arg.value->kind == TERM_INSTANCE && arg.value->inner && !is_module(arg.value);
        add_arg(m, inputs, arg.keyword,
                is_object ? feed_object(&f, arg.value, name) : feed(&f, arg.value, name, shape, 0));
    }
    if (sample->has_star || sample->has_double_star)
        vec_push(m->arena, &inputs->unplaced, feed(&f, new_unknown(m), "input", NULL, 0));
    return inputs;
}
