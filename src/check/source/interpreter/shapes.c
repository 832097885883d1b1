// The sizes and element types of the results of common operations. Whatever is not certain stays
// unknown, since a size may decide a branch.
#include "check/source/interpreter/interpreter.h"

#include <ctype.h>

typedef struct {
    Machine *m;
    Term *result;
    const Term *input;
    Str name; // In lower case and without underscores, so that a layer and its function share it.
    const Args *args; // A layer's settings, or a function's arguments.
    uint32_t first;   // The position of the first argument after the input.
    Invocation call;
    const char *op; // Empty if it is not known.
} ShapeInference;

#define CASTS "float double half long int bool"

static DType dtype_named(const Term *term) {
    static const char *const names[] = {[DTYPE_BOOL] = "bool",
                                        [DTYPE_UINT8] = "uint8 byte",
                                        [DTYPE_INT32] = "int32 int",
                                        [DTYPE_INT64] = "int64 long",
                                        [DTYPE_FLOAT16] = "float16 half",
                                        [DTYPE_FLOAT32] = "float32 float",
                                        [DTYPE_FLOAT64] = "float64 double",
                                        [DTYPE_COMPLEX64] = "complex64 cfloat",
                                        [DTYPE_COMPLEX128] = "complex128 cdouble"};
    for (size_t i = 0; i < countof(names) && is_external(term, "torch."); i++)
        if (names[i] && is_one_of(str_from(term->text + strlen("torch.")), names[i]))
            return (DType)i;
    return DTYPE_UNKNOWN;
}

static void copy_sizes(Term *result, const Term *input) {
    result->has_rank = input->has_rank;
    result->items = input->items;
    result->items.capacity = input->items.count;
}

static bool has_same_sizes(const Term *left, const Term *right) {
    bool is_same = left->has_rank && right->has_rank && left->items.count >= right->items.count;
    for (uint32_t i = 1; is_same && i <= right->items.count; i++) {
        const Term *small = right->items.items[right->items.count - i];
        is_same = (is_known_int(small) && small->integer == 1 && !small->axis) ||
                  are_equal(small, left->items.items[left->items.count - i]) == ANSWER_YES;
    }
    return is_same;
}

void infer_broadcast(Term *result, const Term *left, const Term *right) {
    if (left->kind != TERM_TENSOR) {
        const Term *tensor = right;
        right = left;
        left = tensor;
    }
    if (is_number(right) || (right->kind == TERM_TENSOR && has_same_sizes(left, right)))
        copy_sizes(result, left);
    else if (right->kind == TERM_TENSOR && has_same_sizes(right, left))
        copy_sizes(result, right);
    if (dtype_is_complex(right->dtype))
        result->dtype = right->dtype;
    else if (left->dtype == right->dtype || dtype_is_complex(left->dtype) ||
             (is_number(right) && dtype_is_float(left->dtype)) ||
             (right->kind == TERM_INT && dtype_is_integer(left->dtype)))
        result->dtype = left->dtype;
}

static Term *unknown_size(const ShapeInference *in) { return new_term(in->m, TERM_INT); }

static void add_size(const ShapeInference *in, Term *size) {
    bool is_size = term_is(size, TERM_INT) && (!size->is_known || size->integer >= 0);
    vec_push(in->m->arena, &in->result->items, is_size ? size : unknown_size(in));
}

static Term *setting(const ShapeInference *in, uint32_t position, const char *name) {
    return argument_of(in->args, in->first + position, name);
}

// Sizes come one by one, or in one sequence.
static void take_sizes(const ShapeInference *in, uint32_t position) {
    Term *given = argument_of(in->args, position, "size");
    if (is_closed_sequence(given)) {
        for (uint32_t i = 0; i < given->items.count; i++)
            add_size(in, given->items.items[i]);
    } else if (term_is(given, TERM_INT) || positional(in->args, position + 1)) {
        for (; positional(in->args, position) && !in->args->has_star; position++)
            add_size(in, positional(in->args, position));
    }
    in->result->has_rank = in->result->items.count;
}

// A setting is one number, or one for each of the axes.
static Term *per_axis(const ShapeInference *in, uint32_t position, const char *name, uint32_t axis,
                      Term *fallback) {
    Term *value = setting(in, position, name);
    if (is_closed_sequence(value))
        value = axis < value->items.count ? value->items.items[axis] : NULL;
    else if (!value && !in->args->has_star && !in->args->has_double_star)
        value = fallback;
    return term_is(value, TERM_INT) ? value : unknown_size(in);
}

// (size + 2 * padding - dilation * (kernel - 1) - 1) // stride + 1
static Term *windowed_size(const ShapeInference *in, uint32_t axis, bool is_convolution) {
    Machine *m = in->m;
    uint32_t at = is_convolution ? 2 : 0;
    Term *one = new_int(m, 1), *kernel = per_axis(in, at, "kernel_size", axis, NULL);
    Term *stride = per_axis(in, at + 1, "stride", axis, is_convolution ? one : kernel);
    Term *padding = per_axis(in, at + 2, "padding", axis, new_int(m, 0));
    Term *dilation = per_axis(in, at + 3, "dilation", axis, one);
    Term *size = apply_binary(m, PY_ADD, in->input->items.items[axis + 2],
                              apply_binary(m, PY_ADD, padding, padding));
    Term *reach = apply_binary(m, PY_MULTIPLY, dilation, apply_binary(m, PY_SUBTRACT, kernel, one));
    size = apply_binary(m, PY_SUBTRACT, size, apply_binary(m, PY_ADD, reach, one));
    size = apply_binary(m, PY_ADD, apply_binary(m, PY_FLOOR_DIVIDE, size, stride), one);
    size->is_known &= is_convolution || !setting(in, 4, "ceil_mode");
    return size;
}

static void slide_window(const ShapeInference *in) {
    bool is_convolution = str_starts_with(in->name, STR("conv"));
    bool is_adaptive = str_starts_with(in->name, STR("adaptive"));
    uint32_t axes = (uint32_t)(str_end(in->name)[-2] - '0');
    if (!in->input->has_rank || in->input->items.count != axes + 2)
        return;
    in->result->has_rank = true;
    add_size(in, in->input->items.items[0]);
    add_size(in, is_convolution ? in->first ? NULL : setting(in, 1, "out_channels")
                                : in->input->items.items[1]);
    for (uint32_t axis = 0; axis < axes; axis++)
        add_size(in, is_adaptive                   ? per_axis(in, 0, "output_size", axis, NULL)
                     : is_convolution && in->first ? NULL
                                                   : windowed_size(in, axis, is_convolution));
}

// The index of an axis, or the count of axes if it is not known.
static uint32_t axis_index(const Term *axis, uint32_t count) {
    int64_t at = is_known_int(axis) ? axis->integer + (axis->integer < 0 ? count : 0) : count;
    return at >= 0 && at < count ? (uint32_t)at : count;
}

static void reorder(const ShapeInference *in) {
    Terms sizes = in->input->items;
    Term *listed = setting(in, 0, "dims");
    uint32_t a = axis_index(setting(in, 0, "dim0"), sizes.count);
    uint32_t b = axis_index(setting(in, 1, "dim1"), sizes.count);
    in->result->has_rank = true;
    for (uint32_t i = 0; i < sizes.count; i++) {
        uint32_t from = a == sizes.count || b == sizes.count ? sizes.count
                        : i == a                             ? b
                        : i == b                             ? a
                                                             : i;
        if (is_one_of(in->name, "permute"))
            from = axis_index(is_closed_sequence(listed) && i < listed->items.count
                                  ? listed->items.items[i]
                                  : positional(in->args, i + 1),
                              sizes.count);
        add_size(in, from < sizes.count ? sizes.items[from] : NULL);
    }
}

static void flatten_features(const ShapeInference *in) {
    Terms sizes = in->input->items;
    Term *features = sizes.items[1];
    for (uint32_t i = 2; i < sizes.count; i++)
        features = apply_binary(in->m, PY_MULTIPLY, features, sizes.items[i]);
    in->result->items = (Terms){0};
    in->result->has_rank = true;
    add_size(in, sizes.items[0]);
    add_size(in, features);
}

// x.view(x.size(0), -1) flattens too.
static void reshape(const ShapeInference *in) {
    take_sizes(in, 1);
    Terms sizes = in->result->items;
    const Term *input = in->input;
    if (sizes.count == 2 && term_is(input, TERM_TENSOR) && input->has_rank &&
        input->items.count > 1 && !sizes.items[1]->is_known &&
        sizes.items[0]->axis == input->items.items[0]->axis &&
        are_equal(sizes.items[0], input->items.items[0]) == ANSWER_YES)
        flatten_features(in);
}

static void change_axes(const ShapeInference *in) {
    Terms sizes = in->input->items;
    uint32_t inserted = axis_index(setting(in, 0, "dim"), sizes.count + 1);
    if (is_one_of(in->name, "permute transpose")) {
        reorder(in);
    } else if (is_one_of(in->name, "unsqueeze") && inserted <= sizes.count) {
        in->result->has_rank = true;
        for (uint32_t i = 0; i <= sizes.count; i++)
            add_size(in, i == inserted ? new_int(in->m, 1) : sizes.items[i - (i > inserted)]);
    } else if (is_one_of(in->name, "linear embedding") && !in->first && sizes.count) {
        in->result->has_rank = true;
        for (uint32_t i = 0; i + is_one_of(in->name, "linear") < sizes.count; i++)
            add_size(in, sizes.items[i]);
        add_size(in,
                 setting(in, 1, is_one_of(in->name, "linear") ? "out_features" : "embedding_dim"));
    } else if (is_one_of(in->name, "flatten") && sizes.count > 1) {
        Term *start = setting(in, 0, "start_dim");
        if ((start ? is_known_int(start) && start->integer == 1 : !in->first) &&
            !setting(in, 1, "end_dim") && !in->args->has_double_star)
            flatten_features(in);
    }
}

// These give their input's shape, though they are not elementwise.
static bool keeps_shape(const ShapeInference *in) {
    return str_ends_with(in->name, STR("like")) || str_starts_with(in->name, STR("dropout")) ||
           is_one_of(registry_name(str_after_last(str_from(in->op), ':')),
                     "batch_norm layer_norm group_norm instance_norm") ||
           is_one_of(
               in->name,
               "softmax logsoftmax normalize prelu hardswish cumsum flip roll tril triu " CASTS
               " to typeas contiguous");
}

static bool takes_one_tensor(const Callable *callable) {
    for (size_t i = 0; i < callable->form_count; i++) {
        const char *first =
            callable->forms[i].inputs ? strstr(callable->forms[i].inputs, ":tensor") : NULL;
        if (first && strstr(first + 1, ":tensor"))
            return false;
    }
    return true;
}

static void infer_elementwise(const ShapeInference *in) {
    Term so_far = *in->input;
    const Args *args = in->call.args;
    for (uint32_t i = 1; i < args->list.count && !takes_one_tensor(in->call.callable); i++) {
        Term next = {TERM_TENSOR};
        infer_broadcast(&next, &so_far, args->list.items[i].value);
        so_far = next;
    }
    copy_sizes(in->result, &so_far);
    bool is_kept = operator_is(in->op, OPERATOR_KEEPS_DTYPE) ||
                   (operator_is(in->op, OPERATOR_KEEPS_FLOAT) && dtype_is_float(so_far.dtype));
    // A complex number may give a real one, and a number may promote integers.
    bool may_change = dtype_is_complex(so_far.dtype)
                          ? !is_one_of(in->name, "clone neg exp add sub mul")
                          : !dtype_is_float(so_far.dtype) && args->list.count > 1;
    in->result->dtype = operator_is(in->op, OPERATOR_PREDICATE) ? DTYPE_BOOL
                        : is_kept && !may_change                ? so_far.dtype
                                                                : in->result->dtype;
}

// F.interpolate(input, size, scale_factor)
static void resize(const ShapeInference *in) {
    Terms sizes = in->input->items;
    const Term *size = setting(in, 0, "size");
    in->result->has_rank = in->input->has_rank;
    for (uint32_t i = 0; i < sizes.count; i++) {
        if (i < 2)
            add_size(in, sizes.items[i]);
        else if (size && size->kind != TERM_NONE)
            add_size(in, per_axis(in, 0, "size", i - 2, NULL));
        else
            add_size(in, apply_binary(in->m, PY_MULTIPLY, sizes.items[i],
                                      per_axis(in, 1, "scale_factor", i - 2, NULL)));
    }
}

static void concatenate(const ShapeInference *in) {
    Terms parts = in->input->items;
    for (uint32_t i = 0; i < parts.count; i++)
        if (parts.items[i]->kind != TERM_TENSOR || !parts.items[i]->has_rank ||
            parts.items[i]->items.count != parts.items[0]->items.count)
            return;
    Terms sizes = parts.items[0]->items;
    Term *given = setting(in, 0, "dim");
    given = given ? given : keyword(in->args, "axis");
    uint32_t axis = given ? axis_index(given, sizes.count) : 0;
    in->result->has_rank = axis < sizes.count;
    for (uint32_t i = 0; in->result->has_rank && i < sizes.count; i++) {
        Term *size = sizes.items[i];
        for (uint32_t j = 1; i == axis && j < parts.count; j++)
            size = apply_binary(in->m, PY_ADD, size, parts.items[j]->items.items[i]);
        add_size(in, size);
    }
}

// torch.tensor([[1, 2, 3]])
static void measure_literal(const ShapeInference *in) {
    const Term *values = in->input;
    Term sizes = {0};
    for (; is_closed_sequence(values) && values->items.count && sizes.items.count < LIMIT_NESTING;
         values = values->items.items[0])
        vec_push(in->m->arena, &sizes.items, new_int(in->m, values->items.count));
    sizes.has_rank = true;
    if (is_number(values))
        copy_sizes(in->result, &sizes);
}

static bool holds_only_integers(Machine *m, const Term *values, uint32_t depth) {
    enum { DEEPEST = 4 };
    bool is_integer =
        is_closed_sequence(values) && values->items.count && depth < DEEPEST && has_budget(m);
    for (uint32_t i = 0; is_integer && i < values->items.count; i++, m->steps++)
        is_integer = holds_only_integers(m, values->items.items[i], depth + 1);
    return is_integer || term_is(values, TERM_INT);
}

static DType infer_dtype(const ShapeInference *in) {
    const Term *stated = keyword(in->args, "dtype");
    if (stated || is_one_of(in->name, "to") || in->args->has_double_star)
        return dtype_named(stated ? stated : positional(in->args, 1));
    if (is_one_of(in->name, CASTS))
        return dtype_named(
            &(Term){TERM_EXTERNAL, .text = format(in->m->arena, "torch.%s", in->name.data)});
    if (is_one_of(in->name, "randint argmax argmin argsort randperm"))
        return DTYPE_INT64;
    if (is_one_of(in->name, "tensor"))
        return holds_only_integers(in->m, in->input, 0) ? DTYPE_INT64 : DTYPE_UNKNOWN;
    if (operator_is(in->op, OPERATOR_PREDICATE))
        return DTYPE_BOOL;
    if (is_one_of(in->name,
                  "complex polar viewascomplex fft ifft rfft fft2 ifft2 rfft2 fftn ifftn rfftn"))
        return DTYPE_COMPLEX64;
    if (is_one_of(in->name, "rand randn zeros ones empty"))
        return DTYPE_FLOAT32;
    if (!term_is(in->input, TERM_TENSOR))
        return DTYPE_UNKNOWN;
    DType given = in->input->dtype;
    bool reinterprets = is_one_of(in->name, "real imag viewasreal") ||
                        is_external(positional(in->args, 1), "torch.");
    bool is_kept = (operator_is(in->op, OPERATOR_VIEW) && !reinterprets) ||
                   is_one_of(in->name, "repeat flip roll") ||
                   (dtype_is_complex(given) && is_one_of(in->name, "sum mean exp"));
    return is_kept ? given : DTYPE_UNKNOWN;
}

static Str plain_name(Arena *arena, const char *name) {
    Buf plain = {.arena = arena};
    for (; *name; name++)
        if (*name != '_')
            buf_putc(&plain, (char)tolower((unsigned char)*name));
    return buf_str(&plain);
}

void infer_shape(Machine *m, Term *result, const char *name, Invocation call) {
    const Args *args = call.args, *settings = call.settings;
    const Term *input = without_none(positional(args, 0));
    const char *op = call.callable ? call.callable->forms->op : NULL;
    ShapeInference in = {
        m,         result, input,       plain_name(m->arena, name), settings ? settings : args,
        !settings, call,   op ? op : ""};
    result->dtype = settings ? DTYPE_UNKNOWN : infer_dtype(&in);
    if (is_one_of(in.name, "rand randn zeros ones empty") ||
        (is_one_of(in.name, "full") && is_closed_sequence(input))) {
        take_sizes(&in, 0);
    } else if (is_one_of(in.name, "newzeros newones newempty")) {
        take_sizes(&in, 1);
    } else if (is_one_of(in.name, "view reshape")) {
        reshape(&in);
    } else if (is_one_of(in.name, "randint") && args->list.count) {
        take_sizes(&in, count_by_position(args) - !keyword(args, "size"));
    } else if (is_one_of(in.name, "nonzero maskedselect unique") && result->origin == FROM_INPUT) {
        add_size(&in, NULL);
        result->items.items[0]->origin = FROM_MAYBE_INPUT;
    } else if (str_ends_with(in.name, STR("tensor")) && is_closed_sequence(input)) {
        measure_literal(&in);
    } else if (is_one_of(in.name, "cat concat") && is_closed_sequence(input) &&
               input->items.count) {
        concatenate(&in);
    } else if (!term_is(input, TERM_TENSOR)) {
        return;
    } else if (operator_is(in.op, OPERATOR_ELEMENTWISE)) {
        infer_elementwise(&in);
    } else if (is_one_of(in.name, "interpolate upsample")) {
        resize(&in);
    } else if (keeps_shape(&in)) {
        copy_sizes(result, input);
    } else if (is_one_of(in.name, "conv1d conv2d conv3d maxpool1d maxpool2d avgpool1d avgpool2d "
                                  "adaptiveavgpool1d adaptiveavgpool2d adaptivemaxpool2d")) {
        slide_window(&in);
    } else if (input->has_rank) {
        change_axes(&in);
    }
}
