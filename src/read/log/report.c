#include "read/log/log.h"

static const char *const DRIVER = "torch.onnx.dynamo_export";

static void add_location(Arena *arena, Stack *stack, const json_t *location) {
    const char *file = json_text(arena, json_at(location, "physicalLocation.artifactLocation.uri"));
    const json_t *region = json_at(location, "physicalLocation.region");
    json_int_t line = json_integer_value(json_at(region, "startLine"));
    if (file && line > 0 && line <= INT32_MAX)
        vec_push(arena, stack, ((Frame){file, (uint32_t)line}));
}

// The first location is the exporter's own function; the model's line comes in a later one.
static Stack stack_of(Arena *arena, const json_t *result) {
    Stack stack = {0};
    const json_t *locations = json_at(result, "locations");
    for (size_t i = 0; i < json_array_size(locations); i++)
        add_location(arena, &stack, json_array_get(locations, i));
    const json_t *frames = json_at(json_array_get(json_at(result, "stacks"), 0), "frames");
    for (size_t i = 0; i < json_array_size(frames); i++)
        add_location(arena, &stack, json_at(json_array_get(frames, i), "location"));
    return stack;
}

// A step that raised is a result whose Markdown quotes the traceback under this heading.
static const char *raised_in(Arena *arena, const json_t *result) {
    const char *markdown = json_text(arena, json_at(result, "message.markdown"));
    return markdown ? strstr(markdown, "## Exception log") : NULL;
}

static void read_error(Keeper *keeper, const json_t *result, const char *text) {
    Arena *arena = &keeper->scratch;
    const char *traceback = raised_in(arena, result);
    const Log *quoted = log_parse(arena, str_from(traceback ? traceback : ""));
    Exception exception = {kept_text(arena, str_from(text)), stack_of(arena, result)};
    Failure failure = {0};
    if (quoted->failures.count) {
        failure.chain = quoted->failures.items[0].chain;
        for (uint32_t i = 0; i < failure.chain.count; i++) {
            failure.chain.items[i].input_line = 0;
            failure.chain.items[i].is_cause = true;
        }
    }
    vec_push(arena, &failure.chain, exception);
    keep_failure(keeper, &failure);
}

static void read_result(Keeper *keeper, const json_t *result) {
    const char *level = json_string_value(json_at(result, "level"));
    const char *text = json_string_value(json_at(result, "message.text"));
    if (!level || !text)
        return;
    if (equals(level, "error"))
        read_error(keeper, result, text);
    Notice *notice = equals(level, "warning") ? keep_notice(keeper, str_from(text), 0) : NULL;
    if (notice && !notice->text)
        notice->text = kept_text(keeper->arena, str_from(text));
}

static Log *read_run(Arena *arena, const json_t *run) {
    Keeper keeper = {arena, .log = arena_new(arena, Log)};
    const char *version = json_string_value(json_at(run, "tool.driver.version"));
    keeper.log->is_report = true;
    keeper.log->setup = (Setup){release_parse(str_from(version ? version : "")), EXPORTER_DYNAMO};
    const json_t *results = json_at(run, "results");
    for (size_t i = 0; i < json_array_size(results); i++)
        read_result(&keeper, json_array_get(results, i));
    keeper_finish(&keeper);
    return keeper.log;
}

bool report_read(Arena *arena, Input *input) {
    enum { HEAD = 1024 };
    Str head = str_trim(str_take(input->text, HEAD));
    if (!str_starts_with(head, STR("{")) || !str_contains(head, STR("\"runs\"")) ||
        !str_contains(input->text, str_from(DRIVER)))
        return false;
    Damage damage = {0};
    json_t *document = json_parse(arena, input->text, &damage);
    const json_t *run = json_array_get(json_at(document, "runs"), 0);
    const char *driver = json_string_value(json_at(run, "tool.driver.name"));
    if (driver && equals(driver, DRIVER))
        input->log = read_run(arena, run);
    json_decref(document);
    return input->log != NULL;
}
