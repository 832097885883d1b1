#include "report/baseline.h"

#include "base/unicode.h"
#include "read/json.h"

static bool add_result(Arena *arena, const json_t *result, Baseline *baseline) {
    const char *key =
        json_text(arena, json_object_get(json_at(result, "partialFingerprints"), FINGERPRINT_KEY));
    const char *level = json_string_value(json_at(result, "level"));
    for (Level each = LEVEL_NOTE; key && level && each <= LEVEL_ERROR; each++) {
        if (equals(level, level_name(each))) {
            map_add(arena, &baseline->at_level[each], str_from(key));
            return true;
        }
    }
    return false;
}

static const char *add_run(Arena *arena, const json_t *run, Baseline *baseline) {
    const char *tool = json_string_value(json_at(run, "tool.driver.name"));
    const json_t *results = json_at(run, "results");
    if (!tool || !equals(tool, "exportlint") || !json_is_array(results))
        return "it is not a SARIF report of exportlint";
    for (size_t i = 0; i < json_array_size(results); i++)
        if (!add_result(arena, json_array_get(results, i), baseline))
            return format(arena, "result %zu has no level or no fingerprint " FINGERPRINT_KEY,
                          i + 1);
    return NULL;
}

const char *read_baseline(Arena *arena, Str bytes, Baseline *baseline) {
    Damage damage = {0};
    json_t *log = json_parse(arena, decode_text(arena, bytes), &damage);
    if (!log)
        return format(arena, "it is not SARIF (line %u: %s); write one with --sarif", damage.line,
                      damage.cause);
    const char *problem = add_run(arena, json_array_get(json_at(log, "runs"), 0), baseline);
    json_decref(log);
    return problem;
}

bool is_in_baseline(const Baseline *baseline, const Result *result) {
    for (Level level = result->level; level <= LEVEL_ERROR; level++)
        if (map_get(&baseline->at_level[level], str_from(result->fingerprint)))
            return true;
    return false;
}
