// What tracing froze: its warnings, without those about values that never change.
#include "check/dynamo/dynamo.h"
#include "reconcile/reconcile.h"

bool converts_only_constants(const RunExport *run, const Attempt *attempt, Stack line) {
    bool converts = false;
    for (uint32_t i = 0; i < attempt->conversions.count; i++) {
        const Conversion *conversion = &attempt->conversions.items[i];
        if (!share_user_line(run->verdict, conversion->stack, line))
            continue;
        if (conversion_may_vary(run, attempt, conversion))
            return false;
        converts = true;
    }
    return converts;
}

// Where a second trace has shown which axis the value follows, the finding says so.
static void name_followed_axis(RunExport *run, const Attempt *attempt, Finding *finding) {
    for (uint32_t i = 0; i < attempt->conversions.count; i++) {
        const Conversion *it = &attempt->conversions.items[i];
        if (!it->follows.count || !it->sizes.count || it->inputs.count ||
            !share_user_line(run->verdict, it->stack, finding->stack))
            continue;
        bool is_loop = is_one_of(str_from(it->method), "__iter__ __index__");
        finding->message =
            is_loop ? MSG_FROZEN_VALUE_FOLLOWING_LOOP : MSG_FROZEN_VALUE_FOLLOWING_SIZE;
        if (equals(it->method, "__bool__"))
            finding->message = MSG_FROZEN_VALUE_FOLLOWING_BRANCH;
        Strings names = {0};
        for (uint32_t j = 0; j < it->follows.count; j++)
            vec_push(run->arena, &names, spell_axis(run->arena, &it->follows.items[j]));
        finding->facts.names = join(run->arena, names, names.count);
        return;
    }
}

typedef struct {
    const Attempt *attempt;
    Stack stack;
} WarningOrigin;

// The other warnings are about the call or the graph, which are at hand.
static bool is_new_hazard(RunExport *run, Finding *finding, const void *context) {
    const WarningOrigin *origin = context;
    finding->stack = from_call(run->verdict, origin->stack, run->export->stack);
    if (rule_of(finding) != RULE_FROZEN_VALUE || !is_hazard(finding))
        return false;
    const Finding *earlier = earlier_on_line(run, RULE_FROZEN_VALUE, finding->stack);
    bool is_of_whole_tensor = finding->message == MSG_FROZEN_VALUE_TRACED_ARRAY;
    return (!earlier || finding_level(earlier) < finding_level(finding)) &&
           (is_of_whole_tensor || !converts_only_constants(run, origin->attempt, finding->stack));
}

void weigh_warnings(RunExport *run, const Attempt *attempt) {
    uint32_t first = count_findings(run->verdict);
    for (uint32_t i = 0; i < attempt->warnings.count; i++) {
        uint32_t own = count_findings(run->verdict);
        weigh_log(run->verdict, attempt->warnings.items[i].log, run->export->setup, own);
        keep_findings(run, own, is_new_hazard,
                      &(WarningOrigin){attempt, attempt->warnings.items[i].stack});
    }
    for (uint32_t i = 0; i < attempt->conversions.count; i++) {
        const Conversion *it = &attempt->conversions.items[i];
        if (equals(it->method, "__index__") && conversion_may_vary(run, attempt, it) &&
            !earlier_on_line(run, RULE_FROZEN_VALUE, it->stack))
            add_at_call(run, MSG_FROZEN_VALUE_WATCHED_RANGE, (Facts){0})->stack = it->stack;
    }
    for (uint32_t i = first; i < count_findings(run->verdict); i++)
        if (finding_level(finding_at(run->verdict, i)) == LEVEL_WARNING)
            name_followed_axis(run, attempt, finding_at(run->verdict, i));
}
