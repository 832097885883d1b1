#include "read/log/log.h"
#include "read/program/program.h"
#include "read/record/record.h"
#include "read/torchscript/torchscript.h"

// Each is weighed against every finding before it.
enum { LIMIT_NOTICES = 1000 };

const Log *record_exception(Arena *arena, const json_t *text) {
    return json_is_string(text) ? log_parse(arena, str_from(json_text(arena, text))) : NULL;
}

typedef struct {
    const json_t *nodes;
    Stack *stacks;
    size_t stack_count, next;
} Stacks;

static Stack stack_of(const Stacks *s, const json_t *node) {
    size_t index = (size_t)json_integer_value(json_array_get(node, 1));
    return index < s->stack_count ? s->stacks[index] : (Stack){0};
}

// A TorchScript graph's nodes are listed in order, by operator.
static void restack_next(void *context, Node *node) {
    Stacks *s = context;
    const json_t *listed = json_array_get(s->nodes, s->next++);
    const char *op = json_string_value(json_array_get(listed, 0));
    if (op && equals(op, node->op) && stack_of(s, listed).count)
        node->stack = stack_of(s, listed);
}

// A program's are listed by name, which only those of different branches share.
static void restack_by_name(Arena *arena, const Stacks *s, Graph *graph) {
    Map by_name = {0};
    const json_t *listed = NULL;
    for_each_json(listed, s->nodes) {
        const char *name = json_text(arena, json_array_get(listed, 0));
        if (name && !map_get(&by_name, str_from(name)))
            map_put(arena, &by_name, str_from(name), (void *)listed);
    }
    for (uint32_t i = 0; i < graph->body->nodes.count; i++) {
        Node *node = graph->body->nodes.items[i];
        listed = node->name ? map_get(&by_name, str_from(node->name)) : NULL;
        if (listed && stack_of(s, listed).count)
            node->stack = stack_of(s, listed);
    }
}

// The text shows one frame for each node. A program's stacks end at `forward`.
static void restack(Arena *arena, const json_t *recorded, Graph *graph, Stack call) {
    const json_t *stacks = json_at(recorded, "stacks");
    bool is_program = graph->dialect == DIALECT_PROGRAM;
    Stacks s = {json_at(recorded, "nodes"), arena_array(arena, Stack, json_array_size(stacks)),
                json_array_size(stacks)};
    for (size_t i = 0; i < s.stack_count; i++)
        if (json_array_size(json_array_get(stacks, i)))
            s.stacks[i] =
                record_stack(arena, json_array_get(stacks, i), is_program ? call : (Stack){0});
    if (is_program)
        restack_by_name(arena, &s, graph);
    else
        block_walk(graph->body, restack_next, &s);
}

static Graph *read_graph(Arena *arena, const json_t *attempt, RecordedExport *export) {
    const char *text = json_text(arena, json_at(attempt, "graph.text"));
    if (!text)
        return NULL;
    bool is_program = record_says(attempt, "exporter", "dynamo");
    Input input = {.text = str_from(text)};
    (is_program ? printed_read : torchscript_read)(arena, &input);
    if (!input.graphs.count) {
        vec_push(arena, &export->recorder_faults,
                 format(arena, "the graph cannot be read (%s)",
                        input.damage.cause ? input.damage.cause : "there is none"));
        return NULL;
    }
    Graph *graph = input.graphs.items[0];
    json_int_t opset = json_integer_value(json_at(attempt, "opset"));
    graph->setup =
        (Setup){export->setup.release, is_program ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT,
                opset > 0 && opset < 1000 ? (int)opset : 0};
    restack(arena, json_at(attempt, "graph"), graph, export->stack);
    return graph;
}

// As Python prints it, for the signatures of logs.
static RecordedWarning read_warning(Arena *arena, const json_t *warning) {
    Stack stack = record_stack(arena, json_at(warning, "stack"), (Stack){0});
    Frame frame = stack.count ? stack.items[0] : (Frame){"unknown.py", 1};
    const char *text = format(arena, "%s:%u: %s: %s\n  %s\n", frame.file, frame.line,
                              record_text(arena, warning, "category"),
                              record_text(arena, warning, "text"), frame.code ? frame.code : "");
    return (RecordedWarning){log_parse(arena, str_from(text)), stack};
}

static Refusal read_refusal(Arena *arena, const json_t *refusal, Stack call) {
    const json_t *stack = json_at(refusal, "stack");
    return (Refusal){record_text(arena, refusal, "op"),
                     json_array_size(stack) ? record_stack(arena, stack, call) : (Stack){0},
                     log_parse(arena, str_from(record_text(arena, refusal, "exception"))),
                     json_is_true(json_at(refusal, "follows_refusal"))};
}

static Conversion read_conversion(Arena *arena, const json_t *conversion) {
    Conversion read = {record_text(arena, conversion, "method"),
                       record_stack(arena, json_at(conversion, "stack"), (Stack){0}),
                       json_is_array(json_at(conversion, "inputs")),
                       record_sizes(arena, json_at(conversion, "inputs"))};
    read.was_varied = json_is_array(json_at(conversion, "follows"));
    read.follows = record_axes(arena, json_at(conversion, "follows"));
    const json_t *size = NULL;
    for_each_json(size, json_at(conversion, "sizes")) {
        const json_t *axis = json_at(size, "axis");
        vec_push(arena, &read.sizes,
                 ((SizeOrigin){json_is_integer(axis), json_integer_value(axis),
                               record_sizes(arena, json_at(size, "inputs")),
                               record_strings(arena, json_at(size, "through"))}));
    }
    return read;
}

static const json_t *notice_at(const json_t *attempt, const char *key, size_t index) {
    return index < LIMIT_NOTICES ? json_array_get(json_at(attempt, key), index) : NULL;
}

Attempt record_attempt(Arena *arena, const json_t *attempt, RecordedExport *export) {
    Attempt read = {
        .changes = record_strings(arena, json_at(attempt, "changes")),
        .graph = read_graph(arena, attempt, export),
        .exception = record_exception(arena, json_at(attempt, "exception")),
        .sample_count = json_integer_value(json_at(attempt, "sample_count")),
        .custom_translations = record_strings(arena, json_at(attempt, "custom_translations")),
        .is_translated = json_is_true(json_at(attempt, "translated")) &&
                         json_array_size(json_at(attempt, "refusals")) <= LIMIT_NOTICES,
    };
    read.verification = record_verification(arena, json_at(attempt, "verification"), export->stack);
    if (json_array_size(json_at(attempt, "raised_at")))
        read.raised_at = record_stack(arena, json_at(attempt, "raised_at"), export->stack);
    const json_t *item = NULL;
    for (size_t i = 0; (item = notice_at(attempt, "switches", i)); i++)
        vec_push(arena, &read.switches,
                 ((Switch){record_text(arena, item, "name"),
                           record_strings(arena, json_at(item, "code"))}));
    for (size_t i = 0; (item = notice_at(attempt, "warnings", i)); i++)
        vec_push(arena, &read.warnings, read_warning(arena, item));
    for (size_t i = 0; (item = notice_at(attempt, "conversions", i)); i++)
        vec_push(arena, &read.conversions, read_conversion(arena, item));
    for (size_t i = 0; (item = notice_at(attempt, "refusals", i)); i++)
        vec_push(arena, &read.refusals, read_refusal(arena, item, export->stack));
    for (size_t i = 0; (item = notice_at(attempt, "data_dependent", i)); i++)
        vec_push(arena, &read.data_dependent, record_stack(arena, item, export->stack));
    for (size_t i = 0; (item = notice_at(attempt, "fixed_sizes", i)); i++)
        vec_push(arena, &read.fixed_sizes,
                 ((FixedSize){record_text(arena, item, "input"),
                              json_integer_value(json_at(item, "axis")),
                              record_stack(arena, json_at(item, "stack"), (Stack){0})}));
    return read;
}
