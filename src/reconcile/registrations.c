#include "reconcile/reconcile.h"

// The files that may register something for a model.
typedef struct {
    Arena *arena;
    Sources of_model; // That its nodes come from, which have therefore surely been run.
    Sources all;      // Those, and the others in their folders and the input's.
    Map seen, answers;
    int opset; // 0 if it is not known.
} RegistrationScope;

static void add_source(RegistrationScope *scope, const Source *source) {
    if (source && map_add(scope->arena, &scope->seen, str_from(source->absolute)))
        vec_push(scope->arena, &scope->all, source);
}

static void add_folder(RegistrationScope *scope, Project *project, const char *folder) {
    Sources sources = sources_in(project, folder);
    for (uint32_t i = 0; i < sources.count; i++)
        add_source(scope, sources.items[i]);
}

static RegistrationScope scope_of(Project *project, const Input *input) {
    RegistrationScope scope = {project->arena};
    for (uint32_t i = 0; i < input->graphs.count; i++) {
        Nodes nodes = input->graphs.items[i]->nodes;
        for (uint32_t j = 0; j < nodes.count; j++)
            for (uint32_t k = 0; k < nodes.items[j]->stack.count; k++)
                add_source(&scope,
                           look_up_recorded(project, nodes.items[j]->stack.items[k].file)->source);
    }
    scope.of_model = scope.all;
    add_folder(&scope, project, project->input_folder);
    for (uint32_t i = 0; i < scope.of_model.count; i++)
        add_folder(&scope, project, folder_of(project, scope.of_model.items[i]));
    return scope;
}

// Only a registration in one of the model's own files is sure to have run.
static Registration look_up(RegistrationScope *scope, RegistrationKind kind, Str name) {
    Str key = str_from(format(scope->arena, "%d %s", kind, str_copy(scope->arena, name)));
    Registration *found = map_get(&scope->answers, key);
    if (found)
        return *found;
    found = arena_new(scope->arena, Registration);
    map_put(scope->arena, &scope->answers, key, found);
    *found = find_registration(scope->arena, scope->of_model, kind, name, scope->opset);
    if (found->answer == ANSWER_NO &&
        find_registration(scope->arena, scope->all, kind, name, scope->opset).answer != ANSWER_NO)
        found->answer = ANSWER_UNKNOWN;
    return *found;
}

static bool is_seen(RegistrationScope *scope, RegistrationKind kind, Str name) {
    return look_up(scope, kind, name).answer != ANSWER_NO;
}

static void excuse(Arena *arena, Finding *finding, MessageId note, Registration registration) {
    *finding = (Finding){note, finding->facts, .graph = finding->graph, .node = finding->node};
    finding->facts.name = format(arena, "%s:%u", registration.source->path, registration.line);
}

static void weigh_symbolics(RegistrationScope *scope, Finding *finding) {
    Str op = str_from(finding->node->op);
    Registration symbolic = look_up(scope, REGISTERS_SYMBOLIC, op);
    if (symbolic.answer == ANSWER_YES)
        excuse(scope->arena, finding, MSG_CUSTOM_OPERATOR_REGISTERED, symbolic);
    else if (symbolic.answer == ANSWER_UNKNOWN)
        finding->doubt = DOUBT_REGISTERED;
    else if (finding->message == MSG_CUSTOM_OPERATOR_UNKNOWN &&
             is_seen(scope, REGISTERS_EXPORT, STR("")) &&
             is_seen(scope, REGISTERS_NAMESPACE, str_split(&op, ':')))
        finding->message = MSG_CUSTOM_OPERATOR_UNREGISTERED;
}

static Registration table_entry(RegistrationScope *scope, const char *op) {
    return look_up(scope, REGISTERS_TRANSLATION, str_from(without_overload(scope->arena, op)));
}

// The sources define the operator and export the model, so they would show a translation too.
static bool is_surely_untranslated(RegistrationScope *scope, const char *op) {
    return is_seen(scope, REGISTERS_EXPORT, STR("")) &&
           !is_seen(scope, REGISTERS_DECOMPOSITION, STR("")) &&
           is_seen(scope, REGISTERS_OPAQUE_KERNEL, str_from(without_overload(scope->arena, op)));
}

// A translation of what the operator is decomposed into serves as well as one of its own.
static void weigh_tables(RegistrationScope *scope, Finding *finding) {
    Registration entry = table_entry(scope, finding->node->op);
    if (entry.answer == ANSWER_NO && finding->facts.culprit)
        entry = table_entry(scope, finding->facts.culprit);
    if (entry.answer == ANSWER_YES) {
        excuse(scope->arena, finding, MSG_CUSTOM_OPERATOR_IN_TABLE, entry);
    } else if (entry.answer == ANSWER_UNKNOWN) {
        if (finding_level(finding) == LEVEL_ERROR)
            finding->condition = phrases[PHRASE_TABLE_NEARBY];
    } else if (finding->message == MSG_CUSTOM_OPERATOR_UNTRANSLATED &&
               is_surely_untranslated(scope, finding->node->op)) {
        finding->message = MSG_CUSTOM_OPERATOR_NOT_IN_TABLE;
    }
}

// The opset is converted after translation, so no registration bears on that.
static bool may_be_registered(const Finding *finding) {
    bool is_at_operator = finding->node && finding->graph->dialect != DIALECT_ONNX;
    return is_at_operator && is_about(finding, ABOUT_TRANSLATION) &&
           finding->message != MSG_OPSET_TOO_LOW_NOT_CONVERTED;
}

void weigh_registrations(Verdict *verdict, const Input *input) {
    Findings *findings = &verdict->findings;
    RegistrationScope scope = {0};
    for (uint32_t i = 0; i < findings->list.count; i++) {
        Finding *finding = findings->list.items[i];
        if (!may_be_registered(finding))
            continue;
        scope = scope.arena ? scope : scope_of(verdict->project, input);
        scope.opset = verdict->settings.count ? verdict->settings.items[0].asked.opset : 0;
        if (finding->graph->dialect == DIALECT_PROGRAM)
            weigh_tables(&scope, finding);
        else
            weigh_symbolics(&scope, finding);
    }
}
