#include "check/log/log.h"
#include "read/log/log.h"

NamedNode node_named_in(Arena *arena, const char *text) {
    MatchText message = match_text(arena, str_from(text));
    for (size_t i = 0; i < NODE_TEMPLATE_COUNT; i++) {
        Facts facts = {0};
        if (match_template(arena, node_templates[i], message, &facts) != STR_NOT_FOUND)
            return (NamedNode){facts.name, facts.value, facts.kind};
    }
    return (NamedNode){0};
}

const char *describe_named_node(Arena *arena, NamedNode node) {
    Facts facts = {.name = node.name ? node.name : node.output, .kind = node.kind};
    Phrase wording = node.name && node.kind ? PHRASE_LOGGED_NODE
                     : node.name            ? PHRASE_LOGGED_NODE_BY_NAME
                     : node.output          ? PHRASE_LOGGED_NODE_BY_OUTPUT
                     : node.kind            ? PHRASE_LOGGED_NODE_BY_KIND
                                            : PHRASE_THE_MODEL;
    return phrase(arena, wording, facts);
}

static bool is_of_kind(const Node *node, const char *kind) {
    return !kind || equals(node->onnx->op->type, kind);
}

// OpenVINO may call a node by the name of its output.
static const Node *find_named(const Graph *graph, NamedNode named) {
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        bool has_name = node->name && named.name && equals(node->name, named.name);
        if (is_of_kind(node, named.kind) &&
            (has_name || node_has_output(node, named.output) || node_has_output(node, named.name)))
            return node;
    }
    return NULL;
}

// Where the name first stands as a word. TensorRT adds "_OutputLayer" and the like for its layers.
static size_t find_word(Str text, Str name) {
    for (size_t from = 0, at; (at = str_find(str_drop(text, from), name)) != STR_NOT_FOUND;) {
        at += from;
        from = at + name.size;
        Str after = str_drop(text, from);
        bool has_suffix = after.size > 1 && *after.data == '_' && !is_digit(after.data[1]);
        bool starts_word = !at || !(is_word(text.data[at - 1]) || text.data[at - 1] == '/');
        if (starts_word &&
            (!after.size || has_suffix || !(is_word(*after.data) || *after.data == '/')))
            return at;
    }
    return STR_NOT_FOUND;
}

// The node that the message mentions first. Exporters put a slash or an underscore in each name,
// which tells it from a word of the message.
static const Node *find_by_mention(const Graph *graph, Str message) {
    const Node *first = NULL;
    size_t earliest = STR_NOT_FOUND;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        if (!node->name || !strpbrk(node->name, "/_"))
            continue;
        size_t at = find_word(message, str_from(node->name));
        if (at < earliest ||
            (first && at == earliest && strlen(node->name) > strlen(first->name))) {
            first = node;
            earliest = at;
        }
    }
    return first;
}

// Only if one line made all nodes of that operator.
static const Node *find_by_kind(const Graph *graph, const char *kind) {
    const Node *first = NULL;
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        if (!is_of_kind(node, kind))
            continue;
        if (first && !is_on_same_line(first, node))
            return NULL;
        first = first ? first : node;
    }
    return first;
}

static const Node *find_in(const Graph *graph, const Diagnosis *diagnosis) {
    NamedNode named = diagnosis->named;
    // A signature may know better, where a message names several.
    if (diagnosis->facts.kind && (diagnosis->facts.name || !named.kind))
        named = (NamedNode){diagnosis->facts.name, NULL, diagnosis->facts.kind};
    if (named.name || named.output)
        return find_named(graph, named);
    const Node *node = find_by_mention(graph, str_from(diagnosis->exception->text));
    if (node && is_of_kind(node, named.kind))
        return node;
    return named.kind ? find_by_kind(graph, named.kind) : NULL;
}

bool place_in_model(Project *project, const Input *log, Diagnosis *diagnosis) {
    const Graph *graph = NULL;
    const Node *node = NULL;
    for (uint32_t i = 0; log && diagnosis->signature && i < log->nearby_models.count; i++) {
        NearbyModel model = log->nearby_models.items[i];
        const Node *found = may_quote(project, model.path) ? find_in(model.graph, diagnosis) : NULL;
        if (!found)
            continue;
        if (node && !is_on_same_line(node, found))
            return false;
        graph = model.graph;
        node = found;
    }
    if (!node || !user_frame(project, node->stack))
        return false;
    diagnosis->graph = graph;
    diagnosis->node = node;
    diagnosis->stack = node->stack;
    return true;
}
