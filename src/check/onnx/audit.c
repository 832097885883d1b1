#include "check/onnx/audit.h"

#include "check/onnx/naming.h"

enum { LIMIT_FAULTS = 20000, LIMIT_FINDINGS = 1000, MOST_LISTED = 5 };

// A finding, and the further subjects of which the same is true.
struct Echo {
    Finding *finding;
    Strings others;
};

bool has_heard_enough(const Audit *audit) {
    return audit->fault_count >= LIMIT_FAULTS || audit->echoes.count >= LIMIT_FINDINGS;
}

// The checker knows nothing of the runtime's own operators, and they change between releases.
static bool depends_on_runtime(const Audit *audit, const Node *node, MessageId message) {
    RuleId rule = messages[message].rule;
    const OpSchema *schema = node ? meaning_of(audit, node)->schema : NULL;
    return rule == RULE_RUNTIME_UNSUPPORTED ||
           (schema && schema->first && (rule == RULE_INVALID_NODE || rule == RULE_TYPE_MISMATCH));
}

void flag_if(Audit *audit, const char *condition, Subject subject, MessageId message, Facts facts) {
    if (has_heard_enough(audit))
        return;
    audit->fault_count++;
    if (!condition && depends_on_runtime(audit, subject.node, message))
        condition = audit->runtime_doubt;
    // The reader gives nodes from the same Python lines the same stack.
    const void *stack = subject.node ? subject.node->stack.items : NULL;
    Str key = str_from(format(audit->arena, "%p %p %s", stack, (const void *)condition,
                              fill_placeholders(audit->arena, messages[message].text, &facts)));
    Echo *echo = map_get(&audit->echoes_by_text, key);
    if (echo) {
        if (subject.brief && !equals(subject.text, echo->finding->facts.subject))
            vec_push(audit->arena, &echo->others, subject.brief);
        return;
    }
    facts.subject = subject.text;
    echo = arena_new(audit->arena, Echo);
    echo->finding = add_finding(&audit->verdict->findings, message, facts);
    echo->finding->graph = audit->graph;
    echo->finding->node = subject.node;
    echo->finding->condition = condition;
    map_put(audit->arena, &audit->echoes_by_text, key, echo);
    vec_push(audit->arena, &audit->echoes, echo);
}

void flag(Audit *audit, Subject subject, MessageId message, Facts facts) {
    flag_if(audit, NULL, subject, message, facts);
}

void flag_node(Audit *audit, const Node *node, MessageId message, Facts facts) {
    if (!has_heard_enough(audit))
        flag(audit, node_subject(audit, node), message, facts);
}

void flag_model(Audit *audit, MessageId message, Facts facts) {
    flag(audit, (Subject){"the model"}, message, facts);
}

void finish_audit(Audit *audit) {
    for (uint32_t i = 0; i < audit->echoes.count; i++) {
        const Echo *echo = audit->echoes.items[i];
        Facts *facts = &echo->finding->facts;
        if (echo->others.count)
            facts->subject = format(audit->arena, "%s (like %s)", facts->subject,
                                    join(audit->arena, echo->others, MOST_LISTED));
    }
    if (has_heard_enough(audit))
        add_finding(&audit->verdict->findings, MSG_INCOMPLETE_ANALYSIS_TOO_MANY_FAULTS, (Facts){0});
}
