#include "report/locate/locate.h"

// Something that the line behind a node would have on it.
typedef struct {
    Str (*find)(const Source *source, uint32_t line, const char *name);
    const char *name; // NULL if the node gives no such clue.
    bool is_local;    // It means nothing outside the neighbours' functions.
} Clue;
enum { CLUE_KEY, CLUE_OPERATOR, CLUE_SUBMODULE, CLUE_VARIABLE };

// "add" of "aten::add.Tensor".
static const char *callee_of(Arena *arena, const Node *node) {
    Str name = str_from(node_base_name(node));
    return node->kind == OP_PYTHON ? "apply" : str_copy(arena, str_split(&name, '.'));
}

// The node's own line, if its file is here and still fits the graph.
static Spot own_spot(const Locator *locator, const Node *node) {
    const Frame *frame = node ? user_frame(locator->project, node->stack) : NULL;
    const Source *source = frame ? look_up_recorded(locator->project, frame->file)->source : NULL;
    if (!source || (!frame->code && map_get(&locator->stale_paths, str_from(source->path))))
        return (Spot){.user_frame = frame};
    return locate_frame(locator->project, frame, callee_of(locator->project->arena, node));
}

// No node comes from an import or from the head of a class.
static bool fits(Arena *arena, const Source *source, const Frame *frame) {
    uint32_t line = fitting_line(arena, source, frame);
    PyNodes nodes = nodes_on_line(source, line);
    bool is_declaration =
        nodes.count && (nodes.items[0]->kind == PY_IMPORT || nodes.items[0]->kind == PY_CLASS);
    return line && !is_declaration;
}

static void check_fit(Locator *locator, Node *node) {
    const Frame *frame = user_frame(locator->project, node->stack);
    const Source *source = frame ? look_up_recorded(locator->project, frame->file)->source : NULL;
    if (!source || map_get(&locator->stale_paths, str_from(source->path)) ||
        fits(locator->project->arena, source, frame))
        return;
    Arena *arena = locator->project->arena;
    map_add(arena, &locator->stale_paths, str_from(source->path));
    vec_push(arena, &locator->misfits, ((Misfit){source, node, frame->line}));
}

// Constants are pooled at the top of a graph, so where they stand says nothing of their neighbours.
static bool can_lend(const Locator *locator, const Node *node) {
    return node->kind != OP_CONSTANT && user_frame(locator->project, node->stack);
}

Locator locator_for(Project *project, const Graph *graph) {
    Nodes nodes = graph->nodes;
    Locator locator = {.project = project,
                       .class_sources = find_class_sources(project, graph),
                       .previous = arena_array(project->arena, const Node *, nodes.count),
                       .next = arena_array(project->arena, const Node *, nodes.count)};
    for (uint32_t i = 0; i < nodes.count; i++)
        check_fit(&locator, nodes.items[i]);
    for (uint32_t i = 1; i < nodes.count; i++)
        locator.previous[i] =
            can_lend(&locator, nodes.items[i - 1]) ? nodes.items[i - 1] : locator.previous[i - 1];
    for (uint32_t i = nodes.count; i-- > 1;)
        locator.next[i - 1] = can_lend(&locator, nodes.items[i]) ? nodes.items[i] : locator.next[i];
    return locator;
}

// A dict has no location, but its first key does, unless that constant was first used elsewhere.
static Spot spot_of_dict(const Locator *locator, const Node *node) {
    const Value *key = node->kind == OP_DICT_CONSTRUCT ? node_input(node, 0) : NULL;
    Spot spot = own_spot(locator, made_by(key, OP_CONSTANT) ? key->node : NULL);
    if (!spot.source)
        return spot.user_frame && spot.user_frame->code && strchr(spot.user_frame->code, '{')
                   ? spot
                   : (Spot){0};
    spot.marked = dict_with_key_at(spot.source, spot.line, spot.user_frame->column);
    return spot.marked.size ? spot : (Spot){0};
}

// The attribute that ends a scope: "pool" of "Net::/nn.MaxPool2d::pool" or "__module.a.pool.0".
static const char *submodule_of(Arena *arena, const Node *node) {
    Str path = str_after_last(str_after_last(str_from(node->scope ? node->scope : ""), '/'), ':');
    Str name = str_after_last(path, '.');
    while (name.size && is_digit(name.data[0]) && name.size < path.size) {
        path.size -= name.size + 1;
        name = str_after_last(path, '.');
    }
    return name.size ? str_copy(arena, name) : NULL;
}

static const char *first_key(const Node *node) {
    const Value *key = node->kind == OP_DICT_CONSTRUCT ? node_input(node, 0) : NULL;
    return key && literal_is(key->literal, LITERAL_STRING) ? key->literal->string : NULL;
}

// A cast keeps its variable's name without assigning to it.
static const char *assigned_variable(Arena *arena, const Node *node) {
    bool assigns = node->outputs.count && node->kind != OP_UNCHECKED_CAST;
    return assigns ? value_variable(arena, node->outputs.items[0]) : NULL;
}

// From a neighbour's line, in one direction, to the edge of its function.
static Spot search_function(Spot from, int direction, Clue clue) {
    enum { MOST_LINES = 200 };
    for (int distance = 0; from.source && distance < MOST_LINES; distance++) {
        uint32_t number = from.line + (uint32_t)(distance * direction);
        PyNodes nodes = nodes_on_line(from.source, number);
        if (number == 0 || (nodes.count && nodes.items[0]->kind == PY_FUNCTION))
            break;
        Str found = clue.find(from.source, number, clue.name);
        if (found.size)
            return (Spot){from.source, found, number};
    }
    return (Spot){0};
}

// The line that has the clue, if only one in these files does.
static Spot sole_match(const Locator *locator, Sources sources, Clue clue) {
    Spot match = {0};
    for (uint32_t i = 0; i < sources.count; i++) {
        const Source *source = sources.items[i];
        bool is_stale = map_get(&locator->stale_paths, str_from(source->path));
        for (uint32_t number = 1; number <= source->lines.count && !is_stale; number++) {
            Str found = clue.find(source, number, clue.name);
            if (found.size && match.source)
                return (Spot){0};
            if (found.size)
                match = (Spot){source, found, number};
        }
    }
    return match;
}

// In one file or, given NULL, in those of the graph's classes.
static Spot search_files(Locator *locator, const Source *source, Clue clue, size_t clue_index) {
    Arena *arena = locator->project->arena;
    Str key =
        str_from(format(arena, "%zu %s %s", clue_index, clue.name, source ? source->path : ""));
    Spot *match = map_get(&locator->sole_matches, key);
    if (!match) {
        match = arena_new(arena, Spot);
        *match =
            sole_match(locator, source ? (Sources){&source, 1, 1} : locator->class_sources, clue);
        map_put(arena, &locator->sole_matches, key, match);
    }
    return *match;
}

static Spot follow_clue(Locator *locator, Spot before, Spot after, Clue clue, size_t clue_index) {
    Spot spot = search_function(before, +1, clue);
    if (!spot.source)
        spot = search_function(after, -1, clue);
    if (!spot.source && !clue.is_local)
        spot =
            search_files(locator, before.source ? before.source : after.source, clue, clue_index);
    if (!spot.source && !clue.is_local)
        spot = search_files(locator, NULL, clue, clue_index);
    return spot;
}

// Nodes stand in running order, so the line that we want is between those of its neighbours.
static Spot borrow(Locator *locator, const Node *node) {
    Arena *arena = locator->project->arena;
    bool is_in_library = node->stack.count > 0;
    const Clue clues[] = {
        [CLUE_KEY] = {dict_with_key, first_key(node)},
        [CLUE_OPERATOR] = {call_of_operator, callee_of(arena, node)},
        [CLUE_SUBMODULE] = {call_of_submodule, is_in_library ? submodule_of(arena, node) : NULL},
        [CLUE_VARIABLE] = {assigned_to, is_in_library ? NULL : assigned_variable(arena, node),
                           .is_local = true},
    };
    Spot before = own_spot(locator, locator->previous[node->id]);
    Spot after = own_spot(locator, locator->next[node->id]);
    for (size_t i = 0; i < countof(clues); i++) {
        Spot spot = clues[i].name ? follow_clue(locator, before, after, clues[i], i) : (Spot){0};
        if (spot.source)
            return spot;
    }
    Spot nearest = before.source ? before : after;
    if (!nearest.source) { // The file is not here, but the input may quote it.
        const Frame *frame = before.user_frame ? before.user_frame : after.user_frame;
        return frame && frame->code ? (Spot){.user_frame = frame, .is_approximate = true}
                                    : (Spot){0};
    }
    return (Spot){nearest.source, code_on_line(nearest.source, nearest.line), nearest.line,
                  .is_approximate = true};
}

// Inside torch.cond and its like, the user's last frame is that call, and the rest is PyTorch's
// code.
static Spot line_in_branch(Locator *locator, const Node *node, Spot call) {
    Clue clue = {call_of_operator, callee_of(locator->project->arena, node)};
    const Node *owner = node->parent ? node->parent->owner : NULL;
    bool is_at_call = owner && starts_with(owner->op, "higher_order::") &&
                      own_spot(locator, owner).line == call.line;
    if (!call.source || !is_at_call || clue.find(call.source, call.line, clue.name).size)
        return call;
    Spot spot = search_files(locator, call.source, clue, CLUE_OPERATOR);
    return spot.source ? spot : call;
}

Spot locate_node(Locator *locator, const Node *node) {
    Spot spot = own_spot(locator, node);
    if (spot.user_frame)
        return line_in_branch(locator, node, spot);
    spot = spot_of_dict(locator, node);
    return spot.user_frame ? spot : borrow(locator, node);
}
