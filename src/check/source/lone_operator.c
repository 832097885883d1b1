// One call as a graph of its own, so that source gets the same checks as a captured graph.
#include "check/dynamo/dynamo.h"
#include "check/source/source.h"
#include "check/torchscript/torchscript.h"

enum { USUAL_SIZE = 4 };

typedef struct {
    Arena *arena;
    Graph *graph;
    uint32_t usual_rank; // Given to a tensor of a program whose rank is not known.
    uint32_t layer_axes; // From the callable's name: the 2 of Conv2d, which is a _convolution.
    bool has_guess;
    bool keeps_unknowns;   // Nothing stands in for what the source does not show.
    const Term *lead;      // The first tensor.
    const Axis *size_axis; // That keeps a size among the arguments from being folded.
    bool has_static_size;
    bool freezes_numbers; // The tracer does not see the call itself, so its numbers are constants.
} LoneGraphBuilder;

static const Type *simple_type(Arena *arena, TypeKind kind, TypeKind element) {
    Type *type = arena_new(arena, Type);
    type->kind = kind;
    if (element)
        vec_push(arena, &type->elements, simple_type(arena, element, TYPE_UNKNOWN));
    return type;
}

// A program knows all its types. Where we do not, an ordinary one stands in.
static Value *add_tensor(LoneGraphBuilder *b, const Term *tensor) {
    Type *type =
        (Type *)type_of_tensor(b->arena, term_is(tensor, TERM_TENSOR) ? tensor : &(Term){0});
    b->lead = b->lead ? b->lead : tensor;
    if (b->graph->dialect == DIALECT_PROGRAM && !b->keeps_unknowns) {
        b->has_guess |= !type->has_rank || !type->dtype;
        while (!type->has_rank && type->sizes.count < b->usual_rank)
            vec_push(b->arena, &type->sizes, USUAL_SIZE);
        for (uint32_t i = 0; tensor && i < type->sizes.count; i++)
            if (type->sizes.items[i] == SIZE_UNKNOWN && !tensor->items.items[i]->axis) {
                type->sizes.items[i] = USUAL_SIZE;
                b->has_guess = true;
            }
        type->has_rank = true;
        type->dtype = type->dtype ? type->dtype : DTYPE_FLOAT32;
    }
    return graph_add_parameter(b->graph, b->graph->body, "0", type);
}

// NULL unless it is a known number, string or None, or a sequence of those.
static const Literal *literal_of(Arena *arena, const Term *term, bool may_be_list) {
    if (term->kind == TERM_NONE)
        return &none_literal;
    if (is_number(term) && term->is_known)
        return term->kind == TERM_FLOAT ? literal_float(arena, term->real)
                                        : literal_int(arena, term->integer);
    Literal *literal = arena_new(arena, Literal);
    *literal =
        (Literal){string_of(term) ? LITERAL_STRING : LITERAL_SEQUENCE, .string = string_of(term)};
    for (uint32_t i = 0; may_be_list && is_closed_sequence(term) && i < term->items.count; i++)
        vec_push(arena, &literal->items, literal_of(arena, term->items.items[i], false));
    return string_of(term) || (may_be_list && is_closed_sequence(term)) ? literal : NULL;
}

static const Literal *default_literal(Arena *arena, Str fallback) {
    static const Literal empty = {LITERAL_SEQUENCE};
    int64_t integer;
    if (str_to_int(fallback, &integer))
        return literal_int(arena, integer);
    return is_one_of(fallback, "None") ? &none_literal
           : is_one_of(fallback, "[]") ? &empty
                                       : &opaque_literal;
}

static Value *add_step(LoneGraphBuilder *b, const char *op, Values inputs, const Type *type) {
    Node *node = graph_add_node(b->graph, b->graph->body, op);
    node->inputs = inputs;
    return graph_add_output(b->graph, node, "0", type);
}

static Value *add_constant(LoneGraphBuilder *b, const Literal *literal) {
    static const TypeKind kinds[LITERAL_DICT + 1] = {[LITERAL_NONE] = TYPE_NONE,
                                                     [LITERAL_INT] = TYPE_INT,
                                                     [LITERAL_FLOAT] = TYPE_FLOAT,
                                                     [LITERAL_STRING] = TYPE_STRING,
                                                     [LITERAL_SEQUENCE] = TYPE_LIST};
    literal = literal ? literal : &opaque_literal;
    TypeKind kind = kinds[literal->kind];
    Value *value =
        add_step(b, "prim::Constant", (Values){0},
                 simple_type(b->arena, kind, kind == TYPE_LIST ? TYPE_INT : TYPE_UNKNOWN));
    vec_push(b->arena, &value->node->attributes, ((Attribute){"value", literal}));
    return value;
}

static Value *add_scalar(LoneGraphBuilder *b, const Term *term) {
    const Type *type = simple_type(b->arena, TYPE_INT, TYPE_UNKNOWN);
    bool is_data =
        term->origin == FROM_INPUT && (term->kind == TERM_INT || term->kind == TERM_TENSOR);
    bool is_size = term->origin == FROM_SIZE && term->kind == TERM_INT;
    if (b->freezes_numbers || (!is_data && !is_size))
        return add_constant(b, literal_of(b->arena, term, false));
    if (is_data)
        return graph_add_parameter(b->graph, b->graph->body, "0", type);
    b->size_axis = term->tensor_axis ? term->tensor_axis : b->size_axis;
    b->has_static_size |= !term->tensor_axis;
    Values inputs = {0};
    const Type *tensor = simple_type(b->arena, TYPE_TENSOR, TYPE_UNKNOWN);
    vec_push(b->arena, &inputs, graph_add_parameter(b->graph, b->graph->body, "0", tensor));
    vec_push(b->arena, &inputs, add_constant(b, literal_int(b->arena, 0)));
    return add_step(b, "aten::size", inputs, type);
}

uint32_t spatial_rank(const char *op) {
    for (const char *at = op; at[0] && at[1]; at++)
        if (is_any_of(at[0], "23") && at[1] == 'd')
            return (uint32_t)(at[0] - '0');
    return 1;
}

static Value *add_operand(LoneGraphBuilder *b, const char *op, FormInput input, const Term *term) {
    bool holds_tensors = is_one_of(input.kind, "tensors");
    if (term->kind == TERM_TENSOR && is_one_of(input.kind, "tensor"))
        return add_tensor(b, term);
    if (is_vague(term) && is_one_of(input.kind, "tensor") && !b->lead)
        return add_tensor(b, term);
    bool is_spread = is_one_of(input.kind, "ints") && term->kind == TERM_INT;
    if (!holds_tensors && !is_spread && !is_closed_sequence(term))
        return add_scalar(b, term);
    Values items = {0};
    uint32_t count = is_spread                  ? spatial_rank(op)
                     : is_closed_sequence(term) ? term->items.count
                                                : 2;
    for (uint32_t i = 0; i < count; i++) {
        const Term *item = is_closed_sequence(term) ? term->items.items[i] : term;
        vec_push(b->arena, &items, holds_tensors ? add_tensor(b, item) : add_scalar(b, item));
    }
    return add_step(b, "prim::ListConstruct", items,
                    simple_type(b->arena, TYPE_LIST, holds_tensors ? TYPE_TENSOR : TYPE_INT));
}

static const Translation *newest_translation(const char *op, Release release) {
    return find_translation(op, (Target){release, nearest_measured(release)->newest_opset});
}

// The form is the newest release's, whose operator may have gained inputs at the end.
static Values torchscript_inputs(LoneGraphBuilder *b, Invocation call, const char *op,
                                 const CallForm *form, Target target) {
    Values values = {0};
    uint32_t given_count = 0;
    b->freezes_numbers = equals(op, "aten::_convolution");
    FormInput input;
    for (Inputs inputs = {str_from(form->inputs)}; next_input(&inputs, &input);) {
        Given given = given_for(call, form, input, values.count);
        vec_push(b->arena, &values,
                 given.value
                     ? add_operand(b, op, input, without_none(given.value))
                     : add_constant(b, given.is_known ? default_literal(b->arena, input.fallback)
                                                      : NULL));
        given_count = given.value ? values.count : given_count;
    }
    const Translation *newest = newest_translation(op, target.release);
    while (newest && values.count > newest->most_inputs && values.count > given_count)
        values.count--;
    return values;
}

static Argument program_argument(LoneGraphBuilder *b, FormInput input, const Term *term) {
    Argument argument = {str_copy(b->arena, input.name), .is_list = is_closed_sequence(term)};
    bool takes_tensors = is_one_of(input.kind, "tensor tensors") && term->kind != TERM_NONE;
    for (uint32_t i = 0; takes_tensors && i < (argument.is_list ? term->items.count : 1); i++)
        vec_push(b->arena, &argument.values,
                 add_tensor(b, argument.is_list ? term->items.items[i] : term));
    argument.literal = literal_of(b->arena, term, true);
    if (!takes_tensors && !argument.literal) {
        argument.literal = &opaque_literal;
        b->has_guess = true;
    }
    return argument;
}

// A program spells one int out for each axis, and a vague optional argument may be None.
static Argument shown_argument(LoneGraphBuilder *b, const CallForm *form, FormInput input,
                               Given given) {
    const Term *term = given.value;
    if (!term || (is_vague(term) && input.fallback.size))
        return (Argument){str_copy(b->arena, input.name), &opaque_literal};
    if (!is_one_of(input.kind, "ints") || !is_number(term))
        return program_argument(b, input, term);
    Term spread = {TERM_LIST};
    while (spread.items.count < spatial_rank(form->op) || spread.items.count < b->layer_axes)
        vec_push(b->arena, &spread.items, given.value);
    return program_argument(b, input, &spread);
}

static Values program_inputs(LoneGraphBuilder *b, Invocation call, const CallForm *form,
                             Arguments *arguments) {
    Values values = {0};
    uint32_t index = 0;
    FormInput input;
    for (Inputs inputs = {str_from(form->inputs)}; next_input(&inputs, &input); index++) {
        Given given = given_for(call, form, input, index);
        b->has_guess |= !given.is_known;
        if (!given.value && (given.is_known || !b->keeps_unknowns))
            continue;
        vec_push(b->arena, arguments,
                 b->keeps_unknowns ? shown_argument(b, form, input, given)
                                   : program_argument(b, input, without_none(given.value)));
        for (uint32_t i = 0; i < vec_last(*arguments).values.count; i++)
            vec_push(b->arena, &values, vec_last(*arguments).values.items[i]);
    }
    return values;
}

// One tensor, after any inputs that must be constants.
static Values stand_in_inputs(LoneGraphBuilder *b, const char *op, Release release) {
    const Translation *newest = newest_translation(op, release);
    bool is_torchscript = b->graph->dialect == DIALECT_TORCHSCRIPT;
    Values values = {0};
    for (uint32_t constants = newest && is_torchscript ? newest->constant_inputs : 0; constants & 1;
         constants >>= 1)
        vec_push(b->arena, &values, add_constant(b, NULL));
    vec_push(b->arena, &values, add_tensor(b, NULL));
    return values;
}

static void build(LoneGraphBuilder *b, const Operation *operation, const char *op,
                  const CallForm *form, Target target) {
    Graph *graph = b->graph;
    Program *program = arena_new(b->arena, Program);
    Arguments arguments = {0};
    Values inputs = {0};
    if (!form)
        inputs = stand_in_inputs(b, op, target.release);
    else if (graph->dialect == DIALECT_PROGRAM)
        inputs = program_inputs(b, operation->call, form, &arguments);
    else
        inputs = torchscript_inputs(b, operation->call, op, form, target);
    Node *node = graph_add_node(graph, graph->body, op);
    node->inputs = inputs;
    for (uint32_t i = 0; i < operation->results.count; i++) {
        Value *output =
            graph_add_output(graph, node, "0", simple_type(b->arena, TYPE_TENSOR, TYPE_UNKNOWN));
        if (operation->results.items[i]->use)
            vec_push(b->arena, &graph->body->results, output);
    }
    vec_push(b->arena, &program->arguments, arguments);
    graph->program = graph->dialect == DIALECT_PROGRAM ? program : NULL;
}

static const Axis *dynamic_axis(const Term *tensor, int64_t from, int64_t to) {
    for (int64_t i = from; term_is(tensor, TERM_TENSOR) && i <= to && i < tensor->items.count; i++)
        if (i >= 0 && tensor->items.items[i]->axis)
            return tensor->items.items[i]->axis;
    return NULL;
}

static const Axis *dynamic_axis_at(const Term *tensor, const Term *index) {
    if (!is_known_int(index) || !term_is(tensor, TERM_TENSOR) || !tensor->has_rank)
        return NULL;
    int64_t at = index->integer + (index->integer < 0 ? tensor->items.count : 0);
    return dynamic_axis(tensor, at, at);
}

// A graph does not say which axes are dynamic, so its check only notes what needs a static size.
// The call says it. Returns the axis that the note is about, if that is dynamic.
static const Axis *missing_static_size(const LoneGraphBuilder *b, const Args *args,
                                       MessageId note) {
    const Axis *of_argument = b->has_static_size ? NULL : b->size_axis;
    const Axis *of_image = dynamic_axis(b->lead, 2, INT8_MAX);
    switch (note) {
    case MSG_NEEDS_STATIC_SIZE_POOL:
        return of_image ? of_image : of_argument;
    case MSG_NEEDS_STATIC_SIZE_CEIL_MODE:
        return of_image;
    case MSG_NEEDS_STATIC_SIZE_BATCH_NORM:
        return dynamic_axis(b->lead, 0, 0);
    case MSG_NEEDS_STATIC_SIZE_INSTANCE_NORM:
        return dynamic_axis(b->lead, 1, 1);
    case MSG_NEEDS_STATIC_SIZE_UNFOLD:
        return dynamic_axis_at(b->lead, argument_of(args, 1, "dimension"));
    case MSG_NEEDS_STATIC_SIZE_REPEAT:
        return dynamic_axis_at(b->lead, argument_of(args, 2, "dim"));
    case MSG_NEEDS_STATIC_SIZE_ARGUMENT:
    case MSG_NEEDS_STATIC_SIZE_SLICE:
    case MSG_NEEDS_STATIC_SIZE_PAD:
        return of_argument;
    default:
        return NULL;
    }
}

// False for a finding about the graph as a whole, or about arguments that we had to make up.
static bool is_about_the_operator(const Finding *finding, bool has_arguments) {
    if (is_about(finding, ABOUT_MISSING_TRANSLATION))
        return rule_of(finding) != RULE_UNMEASURED_OPERATOR;
    return has_arguments && is_about(finding, ABOUT_OPERANDS) &&
           finding->message != MSG_UNSUPPORTED_ARGUMENT_OVERLOAD;
}

static void report_dynamic_size(Machine *m, Findings *findings, const Finding *note,
                                MessageId message, const Axis *axis) {
    Facts facts = axis_facts(m, axis);
    facts.op = note->facts.op;
    facts.cause = fill_placeholders(m->arena, messages[message].text, &note->facts);
    facts.expected = fill_placeholders(m->arena, messages[message].help, &note->facts);
    Finding *error = add_finding(findings, MSG_NEEDS_STATIC_SIZE_DYNAMIC, facts);
    error->doubt = note->doubt;
    error->upgrade = note->upgrade;
    error->rewrite = note->rewrite;
}

static Findings check_built(Machine *m, LoneGraphBuilder *b, const Operation *operation,
                            const char *op, const CallForm *form) {
    Setting setting = m->export->setting;
    bool is_program = setting.exporter == EXPORTER_DYNAMO;
    Findings all = {m->arena}, kept = {m->arena};
    if (!is_program) // So that a lack of inputs is not held against the call.
        setting.asked.release = RELEASE_UNKNOWN;
    if (!is_program && !m->export->knows_opset)
        setting.target.opset = nearest_measured(setting.target.release)->newest_opset;
    b->graph = graph_new(m->arena, is_program ? DIALECT_PROGRAM : DIALECT_TORCHSCRIPT);
    build(b, operation, op, form, setting.target);
    (is_program ? check_dynamo_export : check_torchscript_export)(&all, b->graph, setting);
    for (uint32_t i = 0; i < all.list.count; i++) {
        Finding *finding = all.list.items[i];
        bool is_at_operator = finding->node && equals(finding->node->op, op);
        MessageId note = finding->message == MSG_NEEDS_STATIC_SIZE_UNKNOWN_POOL
                             ? MSG_NEEDS_STATIC_SIZE_POOL
                             : finding->message;
        const Axis *axis = form ? missing_static_size(b, operation->call.args, note) : NULL;
        if (axis)
            report_dynamic_size(m, &kept, finding, note, axis);
        else if (is_at_operator && is_about_the_operator(finding, form))
            vec_push(m->arena, &kept.list, finding);
    }
    return kept;
}

// What rests on a guess at the tensors counts only if another guess gives it too.
Findings check_alone(Machine *m, const Operation *operation, const char *op, const CallForm *form) {
    LoneGraphBuilder b = {m->arena, .usual_rank = 2};
    Findings found = check_built(m, &b, operation, op, form);
    if (form && form->takes && !b.lead) // The Python code takes its tensors in another way.
        return check_alone(m, operation, op, NULL);
    if (!found.list.count || !b.has_guess)
        return found;
    Findings again =
        check_built(m, &(LoneGraphBuilder){m->arena, .usual_rank = 4}, operation, op, form);
    Finding *first = found.list.items[0];
    if (!again.list.count || again.list.items[0]->message != first->message)
        found.list.count = 0;
    else if (messages[first->message].rule == RULE_UNSUPPORTED_ARGUMENT && !first->condition)
        first->condition = phrases[PHRASE_GUESSED_TENSORS];
    return found;
}

Finding *check_numbers_alone(Machine *m, const Operation *operation, const CallForm *form) {
    Setting setting = m->export->setting;
    Str op = registry_name(str_from(without_overload(m->arena, form->op)));
    if (!faulty_overloads_of(fault_table(setting.exporter), op).count)
        return NULL;
    LoneGraphBuilder b = {m->arena, graph_new(m->arena, DIALECT_PROGRAM), .keeps_unknowns = true,
                          .layer_axes = spatial_rank(operation->call.callable->name)};
    build(&b, operation, form->op, form, setting.target);
    bool *is_live = arena_array(m->arena, bool, b.graph->value_count);
    for (uint32_t i = 0; i < b.graph->body->results.count; i++)
        is_live[b.graph->body->results.items[i]->id] = true;
    NodeCall subject = {m->arena, b.graph->program, vec_last(b.graph->nodes), is_live,
                        .is_from_source = true};
    return check_numbers(&(Findings){m->arena}, &subject, setting);
}
