// flattened-interface
#include "check/dynamo/dynamo.h"

enum { MOST_SHOWN = 12 };

// Takes the leaves of a tree and the values that stand for them, in step.
typedef struct {
    Arena *arena;
    Values values;
    uint32_t taken;
    bool are_inputs, is_nested;
    Strings described;
} Flattening;

static const char *child_path(Arena *arena, const char *path, const Tree *parent, uint32_t index) {
    const char *key = parent->children.items[index]->key;
    if (!key)
        return format(arena, "%s[%u]", path, index);
    if (!str_ends_with(str_from(parent->type), STR("dict")) && !ends_with(parent->type, "Dict"))
        return format(arena, "%s.%s", path, key);
    return format(arena, is_digit(key[0]) ? "%s[%s]" : "%s[\"%s\"]", path, key);
}

// The exporter leaves out None and Python's own numbers and strings. An input keeps the name that
// torch.export gave it; an output is named after a node of the decomposed graph.
static void take_leaf(Flattening *f, const char *path) {
    const Value *value = f->taken < f->values.count ? f->values.items[f->taken++] : NULL;
    if (!value || value->literal || value->type->kind == TYPE_UNKNOWN)
        return;
    vec_push(f->arena, &f->described,
             f->are_inputs && !equals(path, value->name)
                 ? format(f->arena, "%s as %s", path, value->name)
                 : path);
}

static void flatten(Flattening *f, const Tree *tree, const char *path) {
    enum { MOST_PATH_BYTES = 200 };
    if (!tree->type)
        take_leaf(f, path);
    for (uint32_t i = 0; tree->type && i < tree->children.count; i++) {
        bool is_wanted = f->described.count <= MOST_SHOWN && strlen(path) < MOST_PATH_BYTES;
        flatten(f, tree->children.items[i], is_wanted ? child_path(f->arena, path, tree, i) : path);
    }
}

static Values users_values(Arena *arena, Ports ports, Values values) {
    Values users = {0};
    for (uint32_t i = 0; i < ports.count; i++)
        if (ports.items[i].role == ROLE_USER)
            vec_push(arena, &users, values.items[i]);
    return users;
}

static void report_flattening(ProgramCheck *check, const Flattening *f, MessageId message) {
    const char *noun = f->are_inputs ? "ONNX input" : "ONNX output";
    if (f->is_nested && f->described.count && f->taken == f->values.count)
        report_in_program(check, NULL, message,
                          (Facts){.count = format_count(check->arena, f->described.count, noun),
                                  .names = join(check->arena, f->described, MOST_SHOWN)});
}

static void check_inputs(ProgramCheck *check, const Tree *root) {
    const Graph *graph = check->graph;
    Flattening f = {check->arena,
                    users_values(check->arena, graph->program->inputs, graph->body->parameters),
                    .are_inputs = true};
    for (uint32_t i = 0; i < root->children.count; i++) {
        const Tree *group = root->children.items[i];
        for (uint32_t j = 0; j < group->children.count; j++) {
            const Tree *argument = group->children.items[j];
            f.is_nested |= argument->children.count > 0;
            flatten(&f, argument, argument->key ? argument->key : format(f.arena, "args[%u]", j));
        }
    }
    report_flattening(check, &f, MSG_FLATTENED_INTERFACE_INPUTS);
}

// A plain tuple of tensors is what everyone expects.
static void check_outputs(ProgramCheck *check, const Tree *root) {
    const Graph *graph = check->graph;
    Flattening f = {check->arena,
                    users_values(check->arena, graph->program->outputs, graph->body->results)};
    for (uint32_t i = 0; i < root->children.count; i++)
        f.is_nested |= root->children.items[i]->key || root->children.items[i]->children.count;
    flatten(&f, root, "result");
    report_flattening(check, &f, MSG_FLATTENED_INTERFACE_OUTPUTS);
}

void check_program_interface(ProgramCheck *check) {
    const Program *program = check->graph->program;
    if (program->input_tree)
        check_inputs(check, program->input_tree);
    if (program->output_tree)
        check_outputs(check, program->output_tree);
}
