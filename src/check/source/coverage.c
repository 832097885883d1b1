// incomplete-analysis: how much of each export was followed, and a note for what was not.
#include "check/source/source.h"

void on_gap(Machine *m, const Gap *gap) {
    if (m->export && !m->export->gap && !m->path.is_hidden)
        m->export->gap = gap;
}

void on_altered_code(Machine *m) {
    if (m->export && !m->path.is_hidden)
        m->export->may_be_altered = true;
}

void on_own_layer(Machine *m, const Term *layer) {
    if (!m->export || m->export->is_guess)
        return;
    for (uint32_t i = 0; i < layer->inner->items.count; i++)
        if (layer->inner->items.items[i]->kind == TERM_CLASS)
            map_add(m->arena, &m->export->called_classes,
                    node_key(layer->inner->items.items[i]->made.node));
    if (layer->is_exposed)
        on_altered_code(m);
}

// A layer in a Sequential is called nowhere in the source, so it goes by how it was made.
static Str callee_text(const Machine *m, const Args *args) {
    if (args->blamed.node)
        return args->blamed.node->text;
    return m->node->kind == PY_CALL ? m->node->call.callee->text : m->node->text;
}

Term *on_unseen_call(Machine *m, const Term *callee, const Args *args, Term *result) {
    SourceExport *export = m->export;
    if (!export || m->path.is_hidden)
        return result;
    export->may_hide_own_code |= callee && callee->may_be_own && args->list.count + args->has_star;
    if (callee && (callee->gap || callee->is_stand_in)) {
        on_gap(m, callee->gap);
        export->may_be_altered |= callee->is_stand_in;
        return result;
    }
    bool gets_tensors = depend_on_args(m, new_unknown(m), args)->origin >= FROM_MAYBE_INPUT;
    bool may_be_layer = callee && (is_module(callee) || callee->is_of_model) && args->list.count;
    if (args == export->inputs)
        export->is_model_unseen = true;
    else if (gets_tensors || may_be_layer)
        vec_push(m->arena, &export->unseen,
                 ((UnseenCall){callee_text(m, args), depend(m, result, NULL)->flow}));
    return result;
}

Term *on_library_call(Machine *m, const Args *args, Term *result) {
    bool is_model = m->export && args == m->export->inputs;
    return is_model || (m->export && holds_own_code(args)) ? on_unseen_call(m, NULL, args, result)
                                                           : result;
}

Strings unseen_names(Machine *m, bool (*counts)(const Machine *m, Str callee)) {
    Strings names = {0};
    Map listed = {0};
    for (uint32_t i = 0; i < m->export->unseen.count; i++) {
        UnseenCall call = m->export->unseen.items[i];
        bool matters = call.result->use != USE_NONE && (!counts || counts(m, call.name));
        if (matters && map_add(m->arena, &listed, call.name))
            vec_push(m->arena, &names, format(m->arena, "`%s`", quote(m->arena, call.name)));
    }
    return names;
}

Finding note_of_gap(Machine *m, const Gap *gap) {
    Facts facts = {.name = gap->name, .cause = gap->cause};
    Site site = site_of(gap->at.source, gap->at.node->text);
    facts.line = format(m->arena, "%s:%u", site.source->path, site.line);
    return (Finding){gap->message, facts};
}

static const char *model_text(Machine *m, const Args *args) {
    for (uint32_t i = 0; i < args->list.count; i++) {
        const Arg *arg = &args->list.items[i];
        if (arg->node && without_none(arg->value) == m->export->model)
            return quote(m->arena,
                         arg->keyword ? arg->node->attribute.value->text : arg->node->text);
    }
    return "model";
}

// False if nothing was left out.
static bool find_omission(Machine *m, const Args *args, const Gap *gap, Finding *note) {
    enum { MOST_NAMES = 5 };
    const SourceExport *export = m->export;
    Strings names = unseen_names(m, NULL);
    bool is_parameter = export->is_model_unseen && m->check->has_unknown_caller &&
                        py_is(export->model->made.node, PY_FUNCTION);
    if (gap)
        *note = note_of_gap(m, gap);
    else if (export->is_model_unseen)
        *note = (Finding){is_parameter ? MSG_INCOMPLETE_ANALYSIS_UNKNOWN_CALLER
                                       : MSG_INCOMPLETE_ANALYSIS_UNSEEN_MODEL,
                          {.name = model_text(m, args)}};
    else if (names.count)
        *note = (Finding){MSG_INCOMPLETE_ANALYSIS_UNSEEN_PART,
                          {.names = join(m->arena, names, MOST_NAMES)}};
    else if (export->may_be_altered || m->has_surgery)
        *note = (Finding){MSG_INCOMPLETE_ANALYSIS_ALTERED_MODEL};
    else
        return false;
    return true;
}

// NULL if the call has not been reached.
static ExportCoverage *coverage_of(const Machine *m, const PyNode *call) {
    return map_get(&m->check->coverage_by_call, node_key(call));
}

static ExportCoverage *add_coverage(Machine *m, Syntax call) {
    ExportCoverage *coverage = arena_new(m->arena, ExportCoverage);
    *coverage = (ExportCoverage){call, .is_followed = true};
    map_put(m->arena, &m->check->coverage_by_call, node_key(call.node), coverage);
    vec_push(m->arena, &m->check->coverage, coverage);
    return coverage;
}

const char *place_of_export(Arena *arena, Syntax call) {
    Site site = site_of(call.source, call.node->text);
    long column = site.marked.data - source_line(site.source, site.line).data + 1;
    return format(arena, "%s:%u:%ld", site.source->path, site.line, column);
}

// A call gets one note, however often it is reached. A syntax error has a warning of its own.
static void leave_unfollowed(Machine *m, ExportCoverage *coverage, Finding note) {
    // Another file may call the function that holds the export.
    if (m->check->has_unknown_caller || note.message == MSG_INCOMPLETE_ANALYSIS_UNREACHED_EXPORT)
        note.unless_followed = place_of_export(m->arena, coverage->call);
    if (coverage->is_followed && note.message != MSG_INCOMPLETE_ANALYSIS_SYNTAX_ERROR)
        coverage->note = add_source_finding(m, (Occasion){coverage->call}, note);
    coverage->is_followed = false;
}

void report_coverage(Machine *m, const Args *args, const Gap *cut) {
    const SourceExport *export = m->export;
    ExportCoverage *coverage = coverage_of(m, export->call.node);
    coverage = coverage ? coverage : add_coverage(m, export->call);
    coverage->is_reached = true;
    coverage->has_known_caller |= !m->check->has_unknown_caller;
    Finding note;
    if (find_omission(m, args, export->gap ? export->gap : cut, &note))
        leave_unfollowed(m, coverage, note);
}

static Finding note_of_unreached(Machine *m, const PyNode *call) {
    if (call->kind == PY_ERROR)
        return (Finding){MSG_INCOMPLETE_ANALYSIS_SYNTAX_ERROR};
    return m->cut ? note_of_gap(m, m->cut) : (Finding){MSG_INCOMPLETE_ANALYSIS_UNREACHED_EXPORT};
}

void report_if_unreached(Machine *m, Syntax call) {
    if (!coverage_of(m, call.node))
        leave_unfollowed(m, add_coverage(m, call), note_of_unreached(m, call.node));
}
