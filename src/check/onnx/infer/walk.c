#include "check/onnx/infer/infer.h"

// A function is followed once for each call, so a small file can ask for any amount of work.
enum { LIMIT_WALK_DEPTH = 128, LIMIT_EXTRA_STEPS = 2000000 };

const Type omitted_type = {.kind = TYPE_UNKNOWN};

struct Behaviours {
    InferFunction *elements, *shapes, *folding; // Each may be NULL.
    AttributeChoices choices;
};

static InferFunction *rule_in(const InferenceRule *table, const char *name) {
    while (table->operators && !is_one_of(str_from(name), table->operators))
        table++;
    return table->infer;
}

static Behaviours behaviours_of(Arena *arena, const OpSchema *schema) {
    const InferenceRule *const families[] = {
        elementwise_rules, layout_rules,  indexing_rules, matrix_rules,
        window_rules,      layer_rules,   image_rules,    generator_rules,
        sequence_rules,    control_rules, feature_rules,
    };
    Behaviours found = {.elements = rule_in(element_rules, schema->name),
                        .folding = rule_in(folding_rules, schema->name),
                        .choices = attribute_choices(arena, schema)};
    for (size_t i = 0; i < countof(families) && !found.shapes; i++)
        found.shapes = rule_in(families[i], schema->name);
    return found;
}

const Contents *contents_of_tensor(Arena *arena, const OnnxTensor *tensor) {
    int64_t count = 0;
    if ((!tensor->integers.items && !tensor->reals) || !count_elements(tensor->dims, &count))
        return NULL;
    Contents *contents = arena_new(arena, Contents);
    *contents = (Contents){(uint32_t)count, tensor->integers.items, tensor->reals};
    return contents;
}

static ModelPart source_of(const OnnxCheck *check, const Value *value) {
    if (!value->node && initializer_of(value))
        return (ModelPart){"its initializer"};
    return !value->node && value->block->owner ? node_subject(check, value->block->owner)
                                               : maker_subject(check, value);
}

static void flag_declaration(InferenceWalk *walk, const Value *value, const Type *declared,
                             Clash clash) {
    OnnxCheck *check = walk->check;
    Arena *arena = check->arena;
    Mark mark = clash == CLASH_TYPE ? MARK_MISTYPED : MARK_MISSHAPEN;
    uint8_t *marks = value->node ? &check->marks[value->node->id] : &(uint8_t){0};
    if (*marks & (MARK_MISTYPED | mark) || (walk->is_run && (!value->node || walk->may_not_run)))
        return;
    *marks |= mark;
    flag(check, source_of(check, value),
         clash == CLASH_TYPE ? MSG_TYPE_MISMATCH_DECLARED
         : walk->is_run      ? MSG_SHAPE_MISMATCH_DECLARED_AT_RUN_TIME
                             : MSG_SHAPE_MISMATCH_DECLARED,
         (Facts){.name = quote_name(arena, value->name),
                 .expected = type_text(arena, declared, walk->symbol_names),
                 .found = type_text(arena, known_type(walk, value), walk->symbol_names)});
}

// After a clash neither side is believed, since either may be the fault.
static void reconcile(InferenceWalk *walk, const Value *value, const Type *declared) {
    const Type *inferred = known_type(walk, value);
    if (declared->kind == TYPE_UNKNOWN || declared == inferred)
        return;
    Known *known = &walk->known[value->id];
    Clash clash = clash_between(inferred, declared);
    if (clash == CLASH_NONE) {
        known->type = merged_type(walk->arena, inferred,
                                  walk->is_run ? without_shapes(walk->arena, declared) : declared);
        return;
    }
    if (!has_too_many_faults(walk->check))
        flag_declaration(walk, value, declared, clash);
    *known = (Known){clash == CLASH_TYPE ? NULL : without_shapes(walk->arena, inferred)};
}

// Users give one name to axes that may differ, and the runtime lets them, so each gets its own
// symbol.
static const Type *with_own_symbols(InferenceWalk *walk, const Type *type) {
    Shape shape = shape_of_type(type);
    if (!has_rank(&shape) || type->is_sparse)
        return without_shapes(walk->arena, type);
    for (int axis = 0; axis < shape.rank; axis++) {
        int64_t size = shape.sizes[axis];
        if (is_fixed(size))
            continue;
        Strings *names = &walk->symbol_names;
        vec_push(walk->arena, names,
                 is_symbol(size) && names->items ? names->items[symbol_number(size)]
                                                 : str_copy(walk->arena, STR("?")));
        shape.sizes[axis] = symbol_numbered(walk->symbol_count++);
    }
    return tensor_of(walk->arena, type->dtype, &shape);
}

static void bind_parameter(InferenceWalk *walk, const Value *value, const Known *arguments) {
    const OnnxTensor *tensor = initializer_of(value);
    Known *known = &walk->known[value->id];
    if (tensor)
        *known = (Known){tensor->type, contents_of_tensor(walk->arena, tensor)};
    else if (walk->is_run && value->block == walk->check->graph->body)
        *known = (Known){with_own_symbols(walk, value->type)};
    else
        *known = arguments ? arguments[value->index] : (Known){0};
    reconcile(walk, value, value->type);
    if (value->onnx && value->onnx->earlier)
        *known = (Known){0};
}

const Type *result_type(const InferenceWalk *walk, const Block *block, uint32_t index) {
    const Type *type = known_type(walk, block->results.items[index]);
    return type == &omitted_type ? &unknown_type : type;
}

// The checker lets a function return its input, and the runtime does so until it is called.
static void check_results_are_made(Inference *v, const Block *body) {
    OnnxCheck *check = v->walk->check;
    for (uint32_t i = 0; i < body->results.count && !has_too_many_faults(check); i++)
        if (is_graph_input(body->results.items[i]))
            flag(check, block_subject(check, body), MSG_UNDEFINED_VALUE_RETURNED_INPUT,
                 (Facts){.name = quote_name(check->arena, body->results.items[i]->name)});
}

static void follow_call(Inference *v, const OnnxFunction *function) {
    InferenceWalk *walk = v->walk;
    const Block *body = function->body;
    Known *arguments = arena_array(walk->arena, Known, body->parameters.count);
    for (uint32_t i = 0; i < body->parameters.count; i++)
        arguments[i] =
            (Known){has_input(v, i) ? input_type(v, i) : &omitted_type, input_contents(v, i)};
    if (!is_run(v))
        check_results_are_made(v, body);
    InferenceFrame activation = {v->node, function, walk->activation};
    if (!walk->activation)
        walk->check->caller = v->node;
    walk->activation = &activation;
    walk_block(walk, body, arguments);
    walk->activation = activation.outer;
    if (!walk->activation)
        walk->check->caller = NULL;
    for (uint32_t i = 0; i < v->node->outputs.count && !walk->is_cut_short; i++)
        walk->known[v->node->outputs.items[i]->id] =
            (Known){result_type(walk, body, i),
                    walk->is_run ? walk->known[body->results.items[i]->id].contents : NULL};
    v->has_walked_blocks = true; // Where the function uses them.
}

static void drop_shapes(Inference *v) {
    for (uint32_t i = 0; i < v->node->outputs.count; i++)
        yield_type(v, i, without_shapes(v->walk->arena, output_type(v, i)));
}

static void apply_rules(Inference *v) {
    const Behaviours *its = &v->walk->behaviours[v->node->onnx->op->id];
    const uint8_t *marks = &v->walk->check->marks[v->node->id];
    bind_type_variables(v);
    if (!is_run(v) && !(*marks & MARK_BROKEN) && v->walk->activation)
        check_what_the_call_gives(v);
    if (!is_run(v) && !(*marks & MARK_BROKEN))
        check_choices(v, its->choices);
    if (*marks & MARK_BROKEN)
        return;
    if (its->elements)
        its->elements(v);
    if (its->shapes)
        its->shapes(v);
    if (v->has_conflict)
        drop_shapes(v);
    else if (is_run(v) && its->folding && !*marks)
        its->folding(v);
    check_output_types(v);
}

static void walk_other_blocks(InferenceWalk *walk, const Node *node) {
    bool may_not_run = walk->may_not_run;
    walk->may_not_run = true;
    for (uint32_t i = 0; i < node->blocks.count; i++)
        walk_block(walk, node->blocks.items[i], NULL);
    walk->may_not_run = may_not_run;
}

static void visit_node(InferenceWalk *walk, const Node *node) {
    OnnxCheck *check = walk->check;
    const Meaning *meaning = meaning_of(check, node);
    Inference visit = {walk, node, meaning->schema};
    for (uint32_t i = 0; i < node->outputs.count; i++)
        yield_type(&visit, i, NULL);
    if (meaning->schema)
        apply_rules(&visit);
    else if (meaning->function && !check->is_recursive[meaning->function->id] &&
             !(check->marks[node->id] & MARK_BROKEN))
        follow_call(&visit, meaning->function);
    if (!visit.has_walked_blocks)
        walk_other_blocks(walk, node);
    for (uint32_t i = 0; i < node->outputs.count; i++) {
        const Value *value = node->outputs.items[i];
        if (value->onnx) // It has another's name, so its readers may mean the other.
            yield_type(&visit, i, NULL);
        else
            reconcile(walk, value, value->type);
    }
    walk->observer.observe(walk->observer.context, &visit);
}

bool spend_steps(InferenceWalk *walk, uint64_t steps) {
    walk->is_cut_short |= walk->steps_left < steps || walk->depth > LIMIT_WALK_DEPTH;
    walk->steps_left -= walk->is_cut_short ? 0 : steps;
    return !walk->is_cut_short && !has_too_many_faults(walk->check);
}

// The main graph is walked once whatever the model says, so its nodes are free.
static bool is_metered(const Graph *graph, const Block *block) { return block != graph->body; }

static uint64_t steps_for_node(const Node *node) {
    uint64_t steps = 1 + (uint64_t)node->inputs.count + node->outputs.count;
    OnnxAttributes attributes = node->onnx->attributes;
    for (uint32_t i = 0; i < attributes.count; i++)
        steps += 1 + (attributes.items[i].kind == HOLDS_STRING ? attributes.items[i].strings[0].size
                                                               : attributes.items[i].count);
    return steps;
}

static uint64_t steps_for_block(const Block *block) {
    return 1 + (uint64_t)block->parameters.count + block->results.count;
}

void walk_block(InferenceWalk *walk, const Block *block, const Known *arguments) {
    if (!spend_steps(walk, steps_for_block(block)))
        return;
    walk->depth++;
    for (uint32_t i = 0; i < block->parameters.count; i++)
        bind_parameter(walk, block->parameters.items[i], arguments);
    for (uint32_t i = 0; i < block->nodes.count; i++) {
        const Node *node = block->nodes.items[i];
        if (!spend_steps(walk, is_metered(walk->check->graph, block) ? steps_for_node(node) : 0))
            break;
        visit_node(walk, node);
    }
    for (uint32_t i = 0; i < block->results.count && !walk->is_cut_short; i++) {
        const Value *value = block->results.items[i];
        const Type *declared = block->onnx->outputs.items[i].type;
        if (value->block == block && declared != value->type &&
            !(value->onnx && value->onnx->earlier))
            reconcile(walk, value, declared);
    }
    walk->depth--;
}

static uint64_t steps_allowed(const Graph *graph) {
    uint64_t steps = LIMIT_EXTRA_STEPS;
    for (uint32_t i = 0; i < graph->onnx->blocks.count; i++) {
        const Block *block = graph->onnx->blocks.items[i];
        steps += steps_for_block(block);
        for (uint32_t j = 0; is_metered(graph, block) && j < block->nodes.count; j++)
            steps += steps_for_node(block->nodes.items[j]);
    }
    return steps;
}

void check_types_and_shapes(OnnxCheck *check, NodeObserver observer) {
    const OnnxModel *model = check->model;
    Arena scratch = {0};
    InferenceWalk walk = {check,
                          &scratch,
                          observer,
                          .known = arena_array(&scratch, Known, check->graph->value_count),
                          .behaviours = arena_array(&scratch, Behaviours, model->operators.count),
                          .symbol_count = model->symbols.count};
    for (uint32_t i = 0; i < model->symbols.count; i++)
        vec_push(&scratch, &walk.symbol_names, model->symbols.items[i]);
    for (uint32_t i = 0; i < model->operators.count; i++)
        if (check->meanings[i].schema)
            walk.behaviours[i] = behaviours_of(&scratch, check->meanings[i].schema);
    uint64_t steps = steps_allowed(check->graph);
    for (int pass = 0; pass < 2 && !walk.is_cut_short; pass++) {
        walk.is_run = pass == 1;
        walk.steps_left = steps;
        walk_block(&walk, check->graph->body, NULL);
    }
    if (walk.is_cut_short)
        flag_model(check, MSG_INCOMPLETE_ANALYSIS_TOO_MANY_CALLS, (Facts){0});
    arena_free(&scratch);
}
