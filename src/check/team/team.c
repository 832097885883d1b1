#include "check/team/team.h"

#include <fnmatch.h>

typedef struct {
    Project *project;
    Findings findings;
    Breaches breaches;
    Stack export; // The call that wrote the graph, if `run` recorded it.
} Inspection;

// These only hold a graph together. No exported model has an operator for them.
static bool is_scaffolding(const Node *node) {
    if (starts_with(node->op, "prim::"))
        return node->kind != OP_IF && node->kind != OP_LOOP && node->kind != OP_PYTHON;
    return is_one_of(str_from(node->op), "onnx::Constant _operator::getitem");
}

// "aten::add" also stands for its overloads and its in-place form, "aten::add_.Tensor".
static bool is_listed(Arena *arena, const TeamRule *rule, const char *op) {
    Str base = str_from(op);
    if (starts_with(op, "aten::")) {
        base = str_take(base, strcspn(op, "."));
        base.size -= str_ends_with(base, STR("_")) && !str_ends_with(base, STR("__"));
    }
    const char *spellings[] = {op, str_copy(arena, str_take(str_from(op), strcspn(op, "."))),
                               str_copy(arena, base)};
    size_t count = starts_with(op, "aten::") ? countof(spellings) : 1;
    for (uint32_t i = 0; i < rule->operators.count; i++)
        for (size_t j = 0; j < count; j++)
            if (fnmatch(rule->operators.items[i], spellings[j], FNM_CASEFOLD) == 0)
                return true;
    return false;
}

static void add_breach(Inspection *in, const TeamRule *rule, const Graph *graph, const Node *node,
                       Life life) {
    Arena *arena = in->findings.arena;
    Facts facts = {.op = node->op, .name = rule->origin};
    facts.cause = fill_placeholders(arena, rule->message, &(Facts){.op = node->op});
    facts.value = fill_placeholders(arena, rule->help ? rule->help : "", &(Facts){.op = node->op});
    Finding *finding = add_finding(
        &in->findings, rule->help ? MSG_FORBIDDEN_OPERATOR_WITH_HELP : MSG_FORBIDDEN_OPERATOR_PLAIN,
        facts);
    finding->graph = graph;
    finding->node = node;
    if (in->export.count && !user_frame(in->project, node->stack))
        finding->stack = in->export;
    if (life == MAYBE_LIVE)
        finding->condition = phrases[PHRASE_MAY_BE_REMOVED];
    vec_push(arena, &in->breaches, ((Breach){finding, &rule->rule}));
}

static void apply_rule(Inspection *in, const TeamRule *rule, const Graph *graph,
                       const Life *lives) {
    Arena *arena = in->findings.arena;
    Map listed = {0}; // A graph has few operators, and may have a million nodes.
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        if (lives[i] == DEAD || (rule->allows && is_scaffolding(node)))
            continue;
        bool *answer = map_get(&listed, str_from(node->op));
        if (!answer) {
            answer = arena_new(arena, bool);
            *answer = is_listed(arena, rule, node->op);
            map_put(arena, &listed, str_from(node->op), answer);
        }
        if (*answer != rule->allows)
            add_breach(in, rule, graph, node, lives[i]);
    }
}

static void inspect(Inspection *in, const Graph *graph, TeamRules team_rules) {
    const Life *lives = NULL;
    for (uint32_t i = 0; i < team_rules.count; i++) {
        if (team_rules.items[i]->dialect != graph->dialect)
            continue;
        lives = lives ? lives : live_nodes(graph);
        apply_rule(in, team_rules.items[i], graph, lives);
    }
}

Breaches check_team_rules(const Input *input, const Verdict *verdict, TeamRules team_rules) {
    Inspection in = {verdict->project, {verdict->findings.arena}};
    for (uint32_t i = 0; i < input->graphs.count; i++)
        inspect(&in, input->graphs.items[i], team_rules);
    for (uint32_t i = 0; i < verdict->exported_graphs.count; i++) {
        in.export = verdict->exported_graphs.items[i].export;
        inspect(&in, verdict->exported_graphs.items[i].graph, team_rules);
    }
    return in.breaches;
}
