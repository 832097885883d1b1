#include "check/torchscript/torchscript.h"

static bool may_be_folded(const Node *node) {
    return node->outputs.count && node->outputs.items[0]->stage == STAGE_ATTRIBUTE &&
           !is_call(node);
}

// The usual words for two of the doubts speak of printed IR, so an archive has its own.
void set_doubt(Finding *finding, Doubt doubt) {
    finding->doubt = doubt;
    finding->condition = NULL;
    if (!finding->graph->is_archived || messages[finding->message].level != LEVEL_ERROR)
        return;
    if (doubt == DOUBT_STATIC_BRANCH)
        finding->condition = phrases[PHRASE_ARCHIVE_STATIC_BRANCH];
    else if (doubt == DOUBT_UNSEEN)
        finding->condition = phrases[PHRASE_ARCHIVE_UNSEEN_VALUE];
}

Finding *report_graph(GraphCheck *check, MessageId message, Facts facts) {
    return place_in_graph(add_finding(check->findings, message, facts), check->graph, NULL);
}

Finding *report(GraphCheck *check, const Node *node, MessageId message, Facts facts) {
    if (!facts.op)
        facts.op = node->op;
    Finding *finding = report_graph(check, message, facts);
    finding->node = node;
    bool is_unsure = check->live.nodes[node->id] == MAYBE_LIVE || may_be_folded(node);
    set_doubt(finding, is_unsure ? DOUBT_UNSEEN : check->ambient);
    return finding;
}

bool is_blamed(const GraphCheck *check, const Value *value) {
    return value && value->id < check->blamed.count && check->blamed.items[value->id];
}

bool blame(GraphCheck *check, const Value *value) {
    if (is_blamed(check, value))
        return false;
    while (check->blamed.count <= value->id)
        vec_push(check->arena, &check->blamed, false);
    check->blamed.items[value->id] = true;
    return true;
}

bool may_be_traced_module(const GraphCheck *check) {
    return check->is_traced && is_unfrozen_module(check->graph) && !check->graph->is_archived;
}

bool fails_here(const GraphCheck *check, MessageId message) {
    return probe_fails(message, check->target);
}

void walk_outputs(GraphCheck *check, void (*visit)(void *check, const Value *output)) {
    bool *is_seen = arena_array(check->arena, bool, check->graph->value_count);
    Values pending = {0};
    Values next = check->graph->body->results;
    for (uint32_t done = 0;; done++) {
        for (uint32_t i = 0; i < next.count; i++)
            vec_push(check->arena, &pending, resolved(next.items[i]));
        if (done == pending.count)
            return;
        const Value *value = pending.items[done];
        bool is_new = !is_seen[value->id];
        is_seen[value->id] = true;
        next = is_new && made_by(value, OP_TUPLE_CONSTRUCT) ? value->node->inputs : (Values){0};
        if (is_new && !made_by(value, OP_TUPLE_CONSTRUCT))
            visit(check, value);
    }
}

const char *variable_or(GraphCheck *check, const Value *value, const char *fallback) {
    const char *name = value_variable(check->arena, value);
    return name ? format(check->arena, "`%s`", name) : fallback;
}
