#include "check/torchscript/lint.h"

#include "check/passes/effects.h"
#include "check/passes/rewrite.h"
#include "check/passes/simplify.h"

static bool may_be_folded(const Node *node) {
    return node->outputs.count && node->outputs.items[0]->stage == STAGE_ATTRIBUTE &&
           !is_call(node);
}

Finding *report_graph(Lint *lint, MessageId message, Facts facts) {
    Finding *finding = add_finding(lint->findings, message, facts);
    finding->graph = lint->graph;
    finding->input_line = lint->graph->input_line;
    return finding;
}

Finding *report(Lint *lint, const Node *node, MessageId message, Facts facts) {
    if (!facts.op)
        facts.op = node->op;
    Finding *finding = report_graph(lint, message, facts);
    finding->node = node;
    bool is_unsure = lint->live.nodes[node->id] == MAYBE_LIVE || may_be_folded(node);
    finding->doubt = is_unsure ? DOUBT_UNSEEN : lint->ambient;
    return finding;
}

bool is_blamed(const Lint *lint, const Value *value) {
    return value && value->id < lint->blamed.count && lint->blamed.items[value->id];
}

bool blame(Lint *lint, const Value *value) {
    if (is_blamed(lint, value))
        return false;
    while (lint->blamed.count <= value->id)
        vec_push(lint->arena, &lint->blamed, false);
    lint->blamed.items[value->id] = true;
    return true;
}

bool may_be_traced_module(const Lint *lint) {
    return lint->is_traced && is_unfrozen_module(lint->graph) && !lint->graph->is_archived;
}

bool fails_here(const Lint *lint, MessageId message) {
    return extent_covers(messages[message].probe, lint->target);
}

void walk_outputs(Lint *lint, void (*visit)(void *lint, const Value *output)) {
    bool *is_seen = arena_array(lint->arena, bool, lint->graph->value_count);
    Values pending = {0};
    Values next = lint->graph->body->results;
    for (uint32_t done = 0;; done++) {
        for (uint32_t i = 0; i < next.count; i++)
            vec_push(lint->arena, &pending, resolved(next.items[i]));
        if (done == pending.count)
            return;
        const Value *value = pending.items[done];
        bool is_new = !is_seen[value->id];
        is_seen[value->id] = true;
        next = is_new && made_by(value, OP_TUPLE_CONSTRUCT) ? value->node->inputs : (Values){0};
        if (is_new && !made_by(value, OP_TUPLE_CONSTRUCT))
            visit(lint, value);
    }
}

const char *variable_or(Lint *lint, const Value *value, const char *fallback) {
    const char *name = value_variable(lint->arena, value);
    return name ? format(lint->arena, "`%s`", name) : fallback;
}
