// Source does not say which PyTorch it is run with. Unless the user does, an error stays one only
// if the older releases that the call could be meant for give it too.
#include "check/script/script.h"

#include "base/path.h"
#include "check/script/entries.h"
#include "check/script/relevance.h"

// A measured release of each era: before the default exporter changed, without the old keywords,
// and with them.
#define BEFORE_THE_SWITCH RELEASE(2, 6)
static const Release witnesses[] = {BEFORE_THE_SWITCH, RELEASE(2, 4), RELEASE(1, 10)};

static Review review_under(Project *project, Request request, Release release) {
    Review review = {request, release};
    review_script(&review, project);
    return review;
}

static const Visit *visit_of(const Review *review, const PyNode *call) {
    for (uint32_t i = 0; i < review->visits.count; i++)
        if (review->visits.items[i].call == call)
            return &review->visits.items[i];
    return NULL;
}

static bool is_too_new(const Finding *finding) {
    return finding->message == MSG_REMOVED_API_NEWER_KEYWORD ||
           finding->message == MSG_REMOVED_API_FUNCTION ||
           messages[finding->message].rule == RULE_UNSUPPORTED_OPSET;
}

// What an older release makes of the export that a remark belongs to.
typedef enum { FARES_UNKNOWN, FARES_WELL, FARES_BADLY_ELSEWHERE, FARES_ALIKE } Fares;

static Fares how_it_fares(const Review *older, Remark remark) {
    const Visit *visit = visit_of(older, remark.call);
    // The dynamo exporter of earlier releases was another one.
    if (!visit || (visit->setting.exporter == EXPORTER_DYNAMO &&
                   visit->callee != CALL_DYNAMO_EXPORT && older->release < BEFORE_THE_SWITCH))
        return FARES_UNKNOWN;
    Fares fares = FARES_WELL;
    for (uint32_t i = 0; i < older->remarks.count; i++) {
        const Finding *other = older->remarks.items[i].finding;
        if (older->remarks.items[i].call != remark.call || finding_level(other) != LEVEL_ERROR)
            continue;
        if (is_too_new(other))
            return FARES_UNKNOWN;
        bool is_here = other->site.source == remark.finding->site.source &&
                       other->site.line == remark.finding->site.line;
        fares = is_here ? FARES_ALIKE : fares == FARES_WELL ? FARES_BADLY_ELSEWHERE : fares;
    }
    return fares;
}

static bool needs_witness(const Review *review, Remark remark, Release witness) {
    const Visit *visit = visit_of(review, remark.call);
    if (!visit || finding_level(remark.finding) != LEVEL_ERROR)
        return false;
    return !review->release || (witness == BEFORE_THE_SWITCH && visit->is_by_default &&
                                visit->setting.exporter == EXPORTER_DYNAMO);
}

static void hear_witness(Project *project, const Review *review, Release witness) {
    Arena *arena = project->finder->arena;
    Review older = {0};
    for (uint32_t i = 0; i < review->remarks.count; i++) {
        Remark remark = review->remarks.items[i];
        if (!needs_witness(review, remark, witness))
            continue;
        older = older.release ? older : review_under(project, review->request, witness);
        Fares fares = how_it_fares(&older, remark);
        const Visit *visit = visit_of(review, remark.call);
        if (fares == FARES_WELL && witness == BEFORE_THE_SWITCH && visit->is_by_default)
            vec_push(arena, &remark.finding->more_help,
                     "or pass dynamo=False, which was the default before PyTorch 2.9");
        if (!review->release && (fares == FARES_WELL || fares == FARES_BADLY_ELSEWHERE))
            remark.finding->condition = format(arena,
                                               "this is an error in the newest PyTorch, which was "
                                               "assumed (see --torch), but perhaps not in %s",
                                               release_name(arena, witness));
    }
}

static void deliver(Verdict *verdict, const Review *review) {
    Arena *arena = verdict->findings.arena;
    for (uint32_t i = 0; i < review->visits.count; i++)
        vec_push(arena, &verdict->settings, review->visits.items[i].setting);
    for (uint32_t i = 0; i < review->remarks.count; i++)
        vec_push(arena, &verdict->findings.list, review->remarks.items[i].finding);
}

static void judge_script(Verdict *verdict, const Script *script, Request request) {
    if (!mentions_export(script, request.exported_classes))
        return;
    Project project = project_around(verdict->sources, script);
    Review review = review_under(&project, request, setup_in_force(request, (Setup){0}).release);
    for (size_t i = 0; i < countof(witnesses); i++)
        hear_witness(&project, &review, witnesses[i]);
    deliver(verdict, &review);
}

void check_script(Verdict *verdict, const Input *input) {
    judge_script(verdict, input->script, verdict->request);
}

static const Script *script_at(const SourceFinder *finder, const char *path) {
    return load_script(finder->arena, path_join(finder->arena, finder->working_folder, path));
}

void check_script_file(Verdict *verdict, const char *path, Setup setup) {
    const Script *script = script_at(verdict->sources, path);
    if (script)
        judge_script(verdict, script, (Request){.given = setup});
}

bool check_scripted_class(Verdict *verdict, const char *path, Str class_name) {
    Arena *arena = verdict->findings.arena;
    const Script *script = script_at(verdict->sources, path);
    if (!script)
        return false;
    Setup setup = setup_in_force(verdict->request, (Setup){0});
    setup.exporter = EXPORTER_TORCHSCRIPT;
    Review review = {{.given = setup}, setup.release, .scripts_classes = true};
    vec_push(arena, &review.request.exported_classes, str_copy(arena, class_name));
    Project project = project_around(verdict->sources, script);
    review_script(&review, &project);
    deliver(verdict, &review);
    return review.visits.count;
}
