#include "check/onnx/onnx.h"

enum { LIMIT_FAULTS = 20000, LIMIT_FINDINGS = 1000 };

bool has_too_many_faults(const OnnxCheck *check) {
    return check->fault_count >= LIMIT_FAULTS || check->findings_by_text.count >= LIMIT_FINDINGS;
}

// The checker knows nothing of the runtime's own operators, and they change between releases.
static bool depends_on_runtime(const OnnxCheck *check, const Node *node, MessageId message) {
    const OpSchema *schema = node ? meaning_of(check, node)->schema : NULL;
    return schema && schema->first && messages[message].topics & ABOUT_SCHEMA;
}

Finding *flag_if(OnnxCheck *check, const char *condition, ModelPart subject, MessageId message,
                 Facts facts) {
    if (has_too_many_faults(check))
        return NULL;
    check->fault_count++;
    if (!condition && depends_on_runtime(check, subject.node, message))
        condition = check->audience.onnxruntime_doubt;
    // The reader gives nodes from the same Python lines the same stack.
    const void *stack = subject.node ? subject.node->stack.items : NULL;
    Str key = str_from(format(check->arena, "%p %s %s", stack, condition ? condition : "",
                              fill_placeholders(check->arena, messages[message].text, &facts)));
    Finding *finding = map_get(&check->findings_by_text, key);
    if (finding) {
        if (subject.brief && !equals(subject.text, finding->facts.subject))
            vec_push(check->arena, &finding->other_subjects, subject.brief);
        return NULL;
    }
    facts.subject = subject.text;
    finding = add_finding(&check->verdict->findings, message, facts);
    finding->graph = check->graph;
    finding->node = subject.node;
    finding->condition = condition;
    map_put(check->arena, &check->findings_by_text, key, finding);
    return finding;
}

void flag(OnnxCheck *check, ModelPart subject, MessageId message, Facts facts) {
    flag_if(check, NULL, subject, message, facts);
}

void flag_node(OnnxCheck *check, const Node *node, MessageId message, Facts facts) {
    if (!has_too_many_faults(check))
        flag(check, node_subject(check, node), message, facts);
}

void flag_model(OnnxCheck *check, MessageId message, Facts facts) {
    flag(check, (ModelPart){phrases[PHRASE_THE_MODEL]}, message, facts);
}

void finish_onnx_check(OnnxCheck *check) {
    if (has_too_many_faults(check))
        add_finding(&check->verdict->findings, MSG_INCOMPLETE_ANALYSIS_TOO_MANY_FAULTS, (Facts){0});
}
