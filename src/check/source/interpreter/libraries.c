// Functions of PyTorch, NumPy, transformers and the standard library that are not operators.
#include "check/source/interpreter/interpreter.h"

#include <ctype.h>

static bool is_named(const char *name, const char *prefix, const char *rests) {
    return starts_with(name, prefix) && is_one_of(str_from(name + strlen(prefix)), rests);
}

Term *new_instance(Machine *m, const char *class_name, const Args *args) {
    Term *instance = new_term(m, TERM_INSTANCE);
    instance->text = class_name;
    instance->members = new_table(m, NULL, true);
    initialize_layer(m, instance, args);
    return instance;
}

Term *custom_operator_named(Machine *m, const Term *qualified_name) {
    const char *name = string_of(qualified_name), *colons = name ? strstr(name, "::") : NULL;
    return colons ? new_external(m, format(m->arena, "torch.ops.%.*s.%s", (int)(colons - name),
                                           name, colons + 2))
                  : new_unknown(m);
}

static Term *call_torch_op(Machine *m, const char *name, const Args *args) {
    Str rest = str_from(name + strlen("torch.ops."));
    const char *space = str_copy(m->arena, str_split(&rest, '.'));
    const char *operator= str_copy(m->arena, str_split(&rest, '.'));
    Term *result = depend_on_args(m, new_unknown(m), args);
    const char *op = format(m->arena, "%s::%s", space, operator);
    if (*operator&& !is_pytorch_operator(op) && !equals(space, "torchvision"))
        on_custom_operator(m, op, result);
    return result;
}

// torch.cond(pred, true_fn, false_fn, operands) and torch.while_loop(cond_fn, body_fn, carried)
static Term *call_higher_order(Machine *m, const char *name, const Args *args) {
    bool is_cond = ends_with(name, "cond");
    Term *operands = positional(args, is_cond ? 3 : 2);
    Term *result = depend_on_args(m, new_unknown(m), args);
    Args *inner = arena_new(m->arena, Args);
    for (uint32_t i = 0; is_closed_sequence(operands) && i < operands->items.count; i++)
        add_arg(m, inner, NULL, operands->items.items[i]);
    inner->has_star = operands && !is_closed_sequence(operands);
    for (uint32_t i = is_cond; i < is_cond + 2U && positional(args, i); i++)
        depend(m, result, call_term(m, positional(args, i), inner));
    on_higher_order(m, is_cond ? "higher_order::cond" : "higher_order::while_loop", result);
    return result;
}

static Term *ask_mode(Machine *m, const char *name) {
    Capture capture = capture_of(m);
    Str question = str_after_last(str_from(name), '.');
    if (capture == CAPTURE_NONE)
        return new_answer(m, ANSWER_UNKNOWN);
    if (is_one_of(question, "is_scripting"))
        return new_answer(m, answer(capture == CAPTURE_SCRIPT));
    if (capture == CAPTURE_PROGRAM) // Which of these hold differs between releases.
        return new_answer(m, is_one_of(question, "is_tracing _is_tracing") ? ANSWER_NO
                                                                           : ANSWER_UNKNOWN);
    if (capture == CAPTURE_SCRIPT && !is_one_of(question, "is_compiling is_exporting"))
        return new_answer(m, ANSWER_UNKNOWN);
    return new_answer(m, answer(!is_one_of(question, "is_compiling is_exporting")));
}

static Term *call_jit(Machine *m, const char *name, const Args *args) {
    Term *first = positional(args, 0);
    bool is_model = term_is(first, TERM_INSTANCE) || term_is(first, TERM_FUNCTION);
    if (term_is(first, TERM_WRAPPER) && is_named(name, "torch.jit.", "script freeze"))
        return first;
    if (is_named(name, "torch.jit.", "script trace load"))
        return new_wrapper(m, ends_with(name, "script") ? WRAP_SCRIPT : WRAP_TRACE,
                           is_model ? first : new_unknown(m));
    return equals(name, "torch.jit.annotate") ? positional(args, 1) : NULL;
}

static Term *make_weight(Machine *m, const Term *value, bool is_buffer) {
    Term *weight = term_is(value, TERM_TENSOR) ? copy_term(m, value) : new_tensor(m);
    weight->origin = FROM_WEIGHT;
    weight->is_buffer = is_buffer;
    return weight;
}

Term *new_buffer(Machine *m, Term *value) {
    return term_is(value, TERM_TENSOR) ? make_weight(m, value, true) : value;
}

static Term *call_nn(Machine *m, const char *name, const Args *args) {
    Term *first = positional(args, 0);
    if (is_named(name, "torch.nn.", "Parameter Buffer"))
        return make_weight(m, first, ends_with(name, "Buffer"));
    if (is_named(name, "torch.nn.", "DataParallel DistributedDataParallel"))
        return first && !strstr(name, "Distributed") ? new_wrapper(m, WRAP_PARALLEL, first) : NULL;
    if (starts_with(name, "torch.nn.utils.") && is_module(first) && !first->inner &&
        (ends_with(name, ".weight_norm") || ends_with(name, ".spectral_norm")))
        return first; // The same layer, which computes its weight.
    if (ends_with(name, ".__init__") && term_is(first, TERM_INSTANCE))
        return new_term(m, TERM_NONE);
    const char *class_name = name + strlen("torch.nn.");
    return isupper((unsigned char)*class_name) && !strchr(class_name, '.')
               ? new_instance(m, name, args)
               : NULL;
}

// checkpoint(function, *args, use_reentrant=...)
static Term *call_checkpointed(Machine *m, const Args *args) {
    Args *inner = arena_new(m->arena, Args);
    *inner = (Args){.has_star = args->has_star, .unplaced = args->unplaced};
    for (uint32_t i = 1; positional(args, i); i++)
        add_arg(m, inner, NULL, positional(args, i));
    return call_term(m, positional(args, 0), inner);
}

static Term *call_torch(Machine *m, const char *name, const Args *args) {
    Term *result = NULL;
    if (equals(name, "torch.onnx.export"))
        return on_export(m, CALL_ONNX_EXPORT, args);
    if (is_named(name, "torch.onnx.", "_export utils._export"))
        return on_private_export(m, name, args);
    if (equals(name, "torch.autograd.Variable"))
        return positional(args, 0);
    if (equals(name, "torch.utils.checkpoint.checkpoint") && positional(args, 0))
        return call_checkpointed(m, args);
    if (equals(name, "torch.onnx.dynamo_export"))
        return on_export(m, CALL_DYNAMO_EXPORT, args);
    if (equals(name, "torch.export.export"))
        return on_export(m, CALL_TORCH_EXPORT, args);
    if (is_one_of(
            str_after_last(str_from(name), '.'),
            "is_scripting is_tracing _is_tracing is_in_onnx_export is_compiling is_exporting"))
        return ask_mode(m, name);
    if (is_named(name, "torch.", "cond while_loop"))
        return call_higher_order(m, name, args);
    if (is_named(name, "torch.export.", "Dim"))
        return new_instance(m, name, args);
    if (equals(name, "torch.is_tensor") && positional(args, 0))
        return new_answer(m, is_instance(positional(args, 0), new_external(m, "torch.Tensor")));
    if (equals(name, "torch.nn.functional.layer_norm")) // It passes its arguments on as they are.
        return call_operation(m, "torch.layer_norm", args, NULL);
    if (starts_with(name, "torch.ops."))
        return call_torch_op(m, name, args);
    if (starts_with(name, "torch.jit."))
        result = call_jit(m, name, args);
    else if (starts_with(name, "torch.nn."))
        result = call_nn(m, name, args);
    else if (equals(name, "torchvision.ops.DeformConv2d"))
        result = new_instance(m, name, args);
    return result ? result : call_operation(m, name, args, NULL);
}

static Term *call_numpy(Machine *m, const char *name, const Args *args) {
    Term *result = new_unknown(m);
    for (uint32_t i = 0; i < args->list.count; i++) {
        Term *value = args->list.items[i].value;
        if (value->kind == TERM_TENSOR)
            value = on_leaving(m, LEAVE_AS_ARRAY, value, new_term(m, TERM_ARRAY));
        depend(m, result, value);
    }
    if (is_named(name, "numpy.",
                 "array asarray zeros ones empty full arange linspace eye zeros_like "
                 "ones_like stack concatenate expand_dims ascontiguousarray") ||
        (is_named(name, "numpy.random.", "rand randn random") && args->list.count))
        result->kind = TERM_ARRAY;
    return result;
}

static Term *call_transformers(Machine *m, const char *name, const Args *args) {
    Str path = str_from(name);
    if (ends_with(name, ".from_pretrained"))
        path.size -= strlen(".from_pretrained");
    const char *class_name = str_copy(m->arena, str_after_last(path, '.'));
    bool is_cache = ends_with(class_name, "Cache");
    if (!isupper((unsigned char)*class_name) ||
        !(is_cache || strstr(class_name, "For") || ends_with(class_name, "Model")))
        return NULL;
    return new_instance(
        m, format(m->arena, "transformers.%s%s", is_cache ? "cache_utils." : "", class_name), args);
}

// What the class that collections.namedtuple gives does. Its fields come first.
#define MAKE_NAMED_TUPLE "collections.namedtuple.__call__"

static Term *make_named_tuple(Machine *m, const Args *args) {
    Term *fields = positional(args, 0), *tuple = new_term(m, TERM_TUPLE);
    if (!is_closed_sequence(fields))
        return NULL;
    for (uint32_t i = 0; i < fields->items.count; i++) {
        const char *field = string_of(fields->items.items[i]);
        Term *value = field ? argument_of(args, i + 1, field) : NULL;
        if (!value)
            return NULL;
        vec_push(m->arena, &tuple->keys, fields->items.items[i]);
        vec_push(m->arena, &tuple->items, value);
    }
    return tuple;
}

static Term *new_partial(Machine *m, Term *callee, const Args *args) {
    Term *partial = new_term(m, TERM_PARTIAL);
    partial->inner = callee;
    partial->args = args;
    return partial;
}

// A name such as "models." + kind may be that of any module in the package.
static void load_package_of(Machine *m, const PyNode *name) {
    while (py_is(name, PY_BINARY) ||
           (py_is(name, PY_CALL) && py_is(name->call.callee, PY_ATTRIBUTE)))
        name = name->kind == PY_BINARY ? name->binary.left : name->call.callee->attribute.value;
    if (!py_is(name, PY_STRING) && !py_is(name, PY_FSTRING))
        return;
    Str text = str_drop(name->text, strlen(name->kind == PY_STRING ? "'" : "f'"));
    size_t end = 0;
    for (size_t i = 0; i < text.size && (is_word(text.data[i]) || text.data[i] == '.'); i++)
        end = text.data[i] == '.' ? i : end;
    if (end)
        load_submodules(m->imports,
                        find_module(m->imports, here(m).source, 0, str_take(text, end)));
}

static Term *call_importlib(Machine *m, const char *name, const Args *args) {
    Term *first = positional(args, 0);
    const char *path = path_of(positional(args, 1));
    if (equals(name, "importlib.import_module") && string_of(first) && *first->text != '.')
        return import_by_name(m, first->text);
    if (equals(name, "importlib.import_module"))
        load_package_of(m, args->list.items[0].node);
    if (ends_with(name, ".spec_from_file_location") && path)
        return import_file(m, path);
    return ends_with(name, ".module_from_spec") && term_is(first, TERM_MODULE) ? first : NULL;
}

static Term *call_standard(Machine *m, const char *name, const Args *args) {
    Term *first = positional(args, 0);
    if (equals(name, "collections.OrderedDict"))
        return call_builtin(m, "dict", args);
    if (equals(name, "io.BytesIO"))
        return new_instance(m, name, args);
    m->has_surgery |=
        is_named(name, "unittest.mock.", "patch patch.object patch.multiple") && !m->export;
    Term *result = call_path_function(m, name, args);
    result = result ? result : call_option_function(m, name, args);
    if (result || !first)
        return result;
    if (is_named(name, "copy.", "copy deepcopy"))
        return copy_object(m, first, ends_with(name, "deepcopy"));
    if (equals(name, "types.MethodType"))
        return bind_function(m, first, positional(args, 1));
    if (starts_with(name, "importlib."))
        return call_importlib(m, name, args);
    if (is_named(name, "timm.", "create_model models.create_model") && find_registered(m, first))
        return call_term(m, find_registered(m, first), &unknown_args);
    if (equals(name, "functools.partial"))
        return new_partial(m, first, args);
    if (equals(name, "collections.namedtuple") && count_by_position(args) == args->list.count)
        return new_partial(m, new_external(m, MAKE_NAMED_TUPLE), args);
    if (equals(name, MAKE_NAMED_TUPLE))
        return make_named_tuple(m, args);
    if (starts_with(name, "math.") && is_number(first)) {
        bool rounds = is_named(name, "math.", "ceil floor");
        result = new_term(m, rounds ? TERM_INT : TERM_FLOAT);
        if (rounds)
            result = round_constant(m, first, name + strlen("math."), result);
        return on_leaving(m, LEAVE_AS_NUMBER, first, result);
    }
    return equals(name, "typing.cast") ? positional(args, 1) : NULL;
}

// These libraries read what they are given, and change none of it.
static bool is_harmless(const char *name) {
    Str rest = str_from(name);
    return is_one_of(str_split(&rest, '.'),
                     "torch torchvision math logging warnings os copy json onnx "
                     "inspect itertools torchinfo torchsummary thop tqdm") &&
           !strstr(name, "quantization") && !strstr(name, "nn.utils");
}

Term *call_library(Machine *m, const char *name, const Args *args) {
    Term *result;
    if (starts_with(name, "torch.") || starts_with(name, "torchvision."))
        result = call_torch(m, name, args);
    else if (starts_with(name, "numpy."))
        result = call_numpy(m, name, args);
    else if (starts_with(name, "transformers."))
        result = call_transformers(m, name, args);
    else if (starts_with(name, "type.") || starts_with(name, "abc.ABCMeta."))
        result = call_type_function(m, name, args);
    else
        result = call_standard(m, name, args);
    if (result)
        return result;
    result = is_harmless(name) ? loosen(depend_on_args(m, new_unknown(m), args))
                               : call_unknown(m, NULL, args);
    if ((is_harmless(name) && !starts_with(name, "torchvision.")) || starts_with(name, "torch."))
        on_library_call(m, args, result);
    else
        on_unseen_call(m, NULL, args, result);
    result->is_version |= starts_with(name, "inspect.") || starts_with(name, "importlib.");
    Str path = str_from(name);
    result->may_be_own =
        is_one_of(path, "torch.load pickle.load joblib.load importlib.import_module "
                        "importlib.util.module_from_spec hydra.utils.instantiate");
    if (is_one_of(str_split(&path, '.'), "torch torchvision einops timm kornia"))
        result = computed_from(m, result, args);
    return is_harmless(name) ? result : handed_back(m, args, result);
}
