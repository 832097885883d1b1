#include "read/program/program.h"

// By the schema's name for the kind, or by InputKind's and OutputKind's.
static Role role_named(Str kind) {
    static const char *const names[] = {
        [ROLE_USER] = "user_input constant_input user_output USER_INPUT USER_OUTPUT",
        [ROLE_PARAMETER] = "parameter parameter_mutation PARAMETER PARAMETER_MUTATION",
        [ROLE_BUFFER] = "buffer buffer_mutation BUFFER BUFFER_MUTATION",
        [ROLE_CONSTANT] = "tensor_constant CONSTANT_TENSOR",
        [ROLE_MUTATED_INPUT] = "user_input_mutation USER_INPUT_MUTATION",
    };
    Role role = ROLE_USER;
    while (role < ROLE_OTHER && !is_one_of(kind, names[role]))
        role++;
    return role;
}

// spec := {kind: {"arg": ..., "parameter_name" or the like: target}}
static Ports serialized_ports(Arena *arena, const json_t *specs) {
    Ports ports = {0};
    for (size_t i = 0; i < json_array_size(specs); i++) {
        Variant spec = json_variant(json_array_get(specs, i));
        Port port = {role_named(str_from(spec.tag))};
        const char *key = NULL;
        json_t *field = NULL;
        json_object_foreach((json_t *)spec.value, key, field) {
            if (ends_with(key, "name"))
                port.target = json_text(arena, field);
        }
        vec_push(arena, &ports, port);
    }
    return ports;
}

// A context is JSON inside a string. A dict's lists its keys. A dataclass's lists the fields that
// have values and then those that are None; a defaultdict's has them under a key of its own.
static json_t *keys_in(const json_t *context) {
    json_t *parsed = json_is_string(context) ? json_loads(json_string_value(context), 0, NULL)
                                             : json_deep_copy(context);
    json_t *keys = json_is_object(parsed) ? json_object_get(parsed, "dict_context") : parsed;
    keys = json_incref(json_is_array(json_array_get(keys, 0)) ? json_array_get(keys, 0) : keys);
    json_decref(parsed);
    return keys;
}

static const char *key_text(Arena *arena, const json_t *key) {
    return json_is_integer(key) ? format(arena, "%lld", (long long)json_integer_value(key))
                                : json_text(arena, key);
}

// `named_tuples` holds their fields, by the name that is their context.
static Tree *read_tree(Arena *arena, const json_t *spec, const json_t *named_tuples) {
    Tree *tree = arena_new(arena, Tree);
    tree->type = json_text(arena, json_at(spec, "type"));
    const json_t *children = json_at(spec, "children_spec");
    const json_t *context = json_at(spec, "context");
    const json_t *fields =
        json_is_string(context)
            ? json_at(json_object_get(named_tuples, json_string_value(context)), "field_names")
            : NULL;
    json_t *keys = keys_in(fields ? fields : context);
    for (size_t i = 0; i < json_array_size(children); i++) {
        Tree *child = read_tree(arena, json_array_get(children, i), named_tuples);
        if (json_array_size(keys) == json_array_size(children))
            child->key = key_text(arena, json_array_get(keys, i));
        vec_push(arena, &tree->children, child);
    }
    json_decref(keys);
    return tree;
}

// spec := '[' protocol ',' tree ']', inside a string
static Tree *serialized_tree(Arena *arena, const json_t *module, const json_t *text) {
    json_t *spec = json_is_string(text) ? json_loads(json_string_value(text), 0, NULL) : NULL;
    const json_t *root = json_array_get(spec, 1);
    Tree *tree =
        root ? read_tree(arena, root, json_at(module, "treespec_namedtuple_fields")) : NULL;
    json_decref(spec);
    return tree;
}

static void name_positional(Arena *arena, const Tree *inputs, const json_t *names) {
    const Tree *positional = inputs && inputs->children.count ? inputs->children.items[0] : NULL;
    for (uint32_t i = 0; positional && i < positional->children.count; i++)
        ((Tree *)positional->children.items[i])->key = json_text(arena, json_array_get(names, i));
}

void read_serialized_signature(ProgramBuilder *b, const json_t *program) {
    const json_t *module = json_at(program, "graph_module");
    const json_t *call =
        json_at(json_array_get(json_at(module, "module_call_graph"), 0), "signature");
    b->program->inputs = serialized_ports(b->arena, json_at(module, "signature.input_specs"));
    b->program->outputs = serialized_ports(b->arena, json_at(module, "signature.output_specs"));
    b->program->input_tree = serialized_tree(b->arena, module, json_at(call, "in_spec"));
    b->program->output_tree = serialized_tree(b->arena, module, json_at(call, "out_spec"));
    name_positional(b->arena, b->program->input_tree, json_at(call, "forward_arg_names"));
}

// `text` starts with the kind, and may go on to "target='path'".
static Port printed_port(Arena *arena, Str text) {
    size_t size = 0;
    while (size < text.size && is_word(text.data[size]))
        size++;
    Str target = str_drop(text, str_find(text, STR("target='")));
    str_split(&target, '\'');
    return (Port){role_named(str_take(text, size)),
                  target.size ? str_copy(arena, str_split(&target, '\'')) : NULL};
}

// Until 2.6, one repr: "InputSpec(kind=<InputKind.BUFFER: 3>, arg=..., target='mean'), ..."
static Ports ports_in_repr(Arena *arena, Str line, Str mark) {
    Ports ports = {0};
    for (size_t at = 0; (at = str_find(line, mark)) != STR_NOT_FOUND;) {
        line = str_drop(line, at + mark.size);
        vec_push(arena, &ports,
                 printed_port(arena, str_take(line, str_find(line, STR("Spec(kind=")))));
    }
    return ports;
}

// lines := "# inputs" port* "# outputs" port* "Range constraints:" ...
// port  := name ": " kind ...
static void read_signature_lines(ProgramBuilder *b, Str text) {
    Ports *ports = NULL;
    while (text.size) {
        Str line = str_trim(str_split(&text, '\n'));
        Str rest = line;
        Str name = str_split(&rest, ':');
        if (str_equals(line, STR("# inputs")) || str_equals(line, STR("# outputs")))
            ports = str_equals(line, STR("# inputs")) ? &b->program->inputs : &b->program->outputs;
        else if (ports && rest.size && !str_contains(name, STR(" ")))
            vec_push(b->arena, ports, printed_port(b->arena, str_trim(rest)));
        else if (line.size)
            return;
    }
}

// torch.export gives lifted inputs a prefix.
static void guess_inputs(ProgramBuilder *b) {
    Values parameters = b->graph->body->parameters;
    for (uint32_t i = 0; i < parameters.count; i++) {
        const char *name = parameters.items[i]->name;
        Role role = starts_with(name, "p_")   ? ROLE_PARAMETER
                    : starts_with(name, "b_") ? ROLE_BUFFER
                    : starts_with(name, "c_") ? ROLE_CONSTANT
                                              : ROLE_USER;
        vec_push(b->arena, &b->program->inputs, (Port){role});
    }
}

void read_printed_signature(ProgramBuilder *b, Str text) {
    Str heading = str_trim(str_split(&text, '\n'));
    if (str_contains(heading, STR("Graph signature: ExportGraphSignature("))) {
        b->graph->newest_release = RELEASE(2, 6);
        b->program->inputs = ports_in_repr(b->arena, heading, STR("kind=<InputKind."));
        b->program->outputs = ports_in_repr(b->arena, heading, STR("kind=<OutputKind."));
    }
    if (str_starts_with(heading, STR("Graph signature:")))
        read_signature_lines(b, text);
    if (!b->program->inputs.count)
        guess_inputs(b);
}
