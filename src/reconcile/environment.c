// The project's environment against the input, which may have been made somewhere else.
#include "reconcile/reconcile.h"

static Setup own_setup(const Input *input) {
    const Record *record = input->record;
    if (record && record->exports.count)
        return record->exports.items[0].setup;
    if (record && record->failures.count)
        return (Setup){record->failures.items[0].release};
    if (input->lock && input->lock->exports.count)
        return input->lock->exports.items[0].setup;
    Setup setup = input->log ? input->log->setup : (Setup){0};
    return input->graphs.count ? setup_or(input->graphs.items[0]->setup, setup) : setup;
}

static Release earlier(Release a, Release b) { return !a || (b && b < a) ? b : a; }

// Unknown if today's release could have written the input.
static Release newest_fitting(const Input *input) {
    Release newest = input->log ? input->log->newest_release : RELEASE_UNKNOWN;
    for (uint32_t i = 0; i < input->graphs.count; i++)
        newest = earlier(newest, input->graphs.items[i]->newest_release);
    return newest;
}

static bool lacks_operator(Arena *arena, Release release, const char *op) {
    if (!starts_with(op, "aten::"))
        return false;
    const char *name = op + strlen("aten::");
    return lacks_name(release, str_from(format(arena, "torch.%s", name))) ||
           lacks_name(release, str_from(format(arena, "torch.nn.functional.%s", name)));
}

static bool is_too_new_for(Arena *arena, const Graph *graph, Release release) {
    if (graph->dialect == DIALECT_ONNX)
        return false;
    if (graph->dialect == DIALECT_PROGRAM &&
        has_trait(release, TRAIT_HAS_TORCH_EXPORT) == ANSWER_NO)
        return true;
    if (graph->dialect != DIALECT_PROGRAM &&
        graph->setup.opset > nearest_measured(release)->newest_opset)
        return true;
    for (uint32_t i = 0; i < graph->nodes.count; i++)
        if (lacks_operator(arena, release, graph->nodes.items[i]->op))
            return true;
    return false;
}

static bool could_have_written(Arena *arena, const Input *input, Release release) {
    if (earlier(release, newest_fitting(input)) != release)
        return false;
    for (uint32_t i = 0; i < input->graphs.count; i++)
        if (is_too_new_for(arena, input->graphs.items[i], release))
            return false;
    return true;
}

static Release release_of(FoundVersion found) {
    return found.version ? release_parse(str_from(found.version)) : RELEASE_UNKNOWN;
}

void consult_environment(Verdict *verdict, const Input *input) {
    Request *request = &verdict->request;
    Environment environment = environment_of(verdict->project);
    FoundVersion torch = environment.packages[PACKAGE_TORCH];
    FoundVersion runtime = environment.packages[PACKAGE_ONNXRUNTIME];
    Release release = release_of(torch);
    if (release && !request->configured.release &&
        could_have_written(verdict->findings.arena, input, release)) {
        request->configured.release = release;
        request->configured.release_source = torch.source;
    }
    if (release && setup_in_force(*request, own_setup(input)).release == release)
        request->onnxscript = environment.packages[PACKAGE_ONNXSCRIPT];
    if (release_of(runtime))
        vec_push(verdict->findings.arena, &request->installed_runtimes,
                 ((Runtime){cpu_provider, release_of(runtime), runtime.source}));
}

Release release_for_advice(const Verdict *verdict, const Input *input) {
    Release known = setup_in_force(verdict->request, own_setup(input)).release;
    return known ? known : newest_fitting(input);
}

// The measured release with the newest onnxscript that is no newer than this one.
static const DynamoRelease *measured_with(const char *onnxscript) {
    const DynamoRelease *found = dynamo_releases;
    for (size_t i = 0; i < DYNAMO_RELEASE_COUNT; i++)
        if (compare_versions(dynamo_releases[i].onnxscript, onnxscript) <= 0 &&
            compare_versions(dynamo_releases[i].onnxscript, found->onnxscript) > 0)
            found = &dynamo_releases[i];
    return found;
}

Release release_of_newer_onnxscript(const Verdict *verdict) {
    const char *installed = verdict->request.onnxscript.version;
    if (!installed || !verdict->settings.count || !has_error(&verdict->findings))
        return RELEASE_UNKNOWN;
    const DynamoRelease *other = measured_with(installed);
    for (uint32_t i = 0; i < verdict->settings.count; i++) {
        const char *measured = verdict->settings.items[i].onnxscript;
        if (!measured || compare_versions(measured, other->onnxscript) >= 0)
            return RELEASE_UNKNOWN;
    }
    return other->release;
}

static bool fails_alike(const Verdict *other, const Finding *error) {
    for (uint32_t i = 0; i < count_findings(other); i++) {
        const Finding *finding = finding_at(other, i);
        if (finding_level(finding) == LEVEL_ERROR && finding->node == error->node &&
            finding->site.marked.data == error->site.marked.data)
            return true;
    }
    return false;
}

void weigh_onnxscript(Verdict *verdict, const Verdict *newer) {
    Arena *arena = verdict->findings.arena;
    Facts facts = {.library = verdict->request.onnxscript.version,
                   .release = release_name(arena, newer->request.given.release)};
    for (uint32_t i = 0; i < count_findings(verdict); i++) {
        Finding *finding = finding_at(verdict, i);
        bool is_predicted = finding_level(finding) == LEVEL_ERROR && !finding->is_proven;
        if (is_predicted && is_about(finding, ABOUT_TRANSLATION) && !fails_alike(newer, finding))
            finding->condition = phrase(arena, PHRASE_NEWER_ONNXSCRIPT, facts);
    }
}
