#include "read/record/record.h"

ExportedValues record_ports(Arena *arena, const json_t *array) {
    ExportedValues values = {0};
    const json_t *value = NULL;
    for_each_json(value, array) {
        vec_push(arena, &values,
                 ((ExportedValue){record_text(arena, value, "name"),
                                  record_sizes(arena, json_at(value, "shape")),
                                  json_integer_value(json_at(value, "definitions"))}));
    }
    return values;
}

FileStamp record_stamp(const json_t *file) {
    return (FileStamp){json_integer_value(json_at(file, "bytes")),
                       json_integer_value(json_at(file, "modified"))};
}

static ExportedModel *read_exported_model(Arena *arena, const json_t *written, Stack call) {
    if (!json_is_object(written))
        return NULL;
    ExportedModel *model = arena_new(arena, ExportedModel);
    *model = (ExportedModel){
        .path = json_text(arena, json_at(written, "path")),
        .copy = json_text(arena, json_at(written, "copy")),
        .stamp = record_stamp(written),
        .final = record_stamp(json_at(written, "final") ? json_at(written, "final") : written),
        .opset = (int)json_integer_value(json_at(written, "opset")),
        .inputs = record_ports(arena, json_at(written, "inputs")),
        .outputs = record_ports(arena, json_at(written, "outputs")),
    };
    const json_t *item = NULL;
    for_each_json(item, json_at(written, "node_stacks")) {
        vec_push(arena, &model->node_stacks,
                 ((NodeStack){record_stack(arena, json_at(item, "stack"), call),
                              record_strings(arena, json_at(item, "values"))}));
    }
    return model;
}

static Str key_of(const FileStamp *stamp) { return (Str){(const char *)stamp, sizeof *stamp}; }

// A later export may have written to the same path, or to another that was then renamed.
static void find_overwritten(Arena *arena, Record *record) {
    Map later_paths = {0};
    Map later_stamps = {0};
    for (uint32_t i = record->exports.count; i-- > 0;) {
        ExportedModel *model = record->exports.items[i].model;
        if (!model || !model->path)
            continue;
        bool is_last_at_path = map_add(arena, &later_paths, str_from(model->path));
        bool holds_later_model = !is_same_stamp(model->stamp, model->final) &&
                                 map_get(&later_stamps, key_of(&model->final));
        model->is_overwritten = !is_last_at_path || holds_later_model;
        map_put(arena, &later_stamps, key_of(&model->stamp), model);
    }
}

// faulthandler's report: a headline, then `  File "x.py", line 3 in f`, innermost first.
static void read_crash(Arena *arena, Str text, RecordedExport *export) {
    if (text.size)
        export->crash = str_copy(arena, str_split(&text, '\n'));
    while (text.size) {
        Str line = str_split(&text, '\n');
        str_split(&line, '"');
        Str file = str_split(&line, '"');
        Str rest = str_drop(line, strlen(", line "));
        int64_t number = 0;
        if (str_to_int(str_split(&rest, ' '), &number) && number > 0 && number <= UINT32_MAX &&
            !str_contains(file, STR("exportlint/recorder/")))
            vec_push(arena, &export->crash_stack,
                     ((Frame){str_copy(arena, file), (uint32_t)number}));
    }
}

static UnfinishedRepeat read_unfinished(Arena *arena, const json_t *repeat) {
    static const char *const names[] = {[REPEAT_CONVERSIONS] = "conversions",
                                        [REPEAT_VERIFICATION] = "verification",
                                        [REPEAT_TARGETS] = "targets",
                                        [REPEAT_PRECISION] = "precision",
                                        [REPEAT_ASSUMPTIONS] = "assumptions"};
    RepeatPurpose purpose = REPEAT_ASSUMPTIONS;
    while (purpose > REPEAT_RETRIES && !record_says(repeat, "purpose", names[purpose]))
        purpose--;
    return (UnfinishedRepeat){purpose, json_text(arena, json_at(repeat, "cause")),
                              json_integer_value(json_at(repeat, "stopped_after"))};
}

static void read_gaps(Arena *arena, const json_t *json, RecordedExport *export) {
    const json_t *item = NULL;
    for_each_json(item, json_at(json, "unfinished_repeats"))
        vec_push(arena, &export->unfinished_repeats, read_unfinished(arena, item));
    Map known = {0};
    for_each_json(item, json_at(json, "attempts")) {
        Strings names = record_strings(arena, json_at(item, "missing_hooks"));
        for (uint32_t i = 0; i < names.count; i++)
            if (map_add(arena, &known, str_from(names.items[i])))
                vec_push(arena, &export->missing_hooks, names.items[i]);
    }
}

static Release release_of(Arena *arena, const json_t *part) {
    return release_parse(str_from(record_text(arena, part, "versions.torch")));
}

static void read_remedies(Arena *arena, const json_t *json, RecordedExport *export) {
    const json_t *open = json_at(json_array_get(json_at(json, "attempts"), 0), "open_switches");
    export->knows_switches = json_is_array(open);
    export->open_switches = record_strings(arena, open);
    if (!json_is_object(json_at(json, "other_exporter")))
        return;
    Attempt *other = arena_new(arena, Attempt);
    *other = record_attempt(arena, json_at(json, "other_exporter"), export);
    export->other_exporter = other;
}

static RecordedExport read_export(Arena *arena, const json_t *json) {
    enum { MOST_ATTEMPTS = 12 };
    const json_t *attempts = json_at(json, "attempts");
    Stack stack = record_stack(arena, json_at(json, "stack"), (Stack){0});
    RecordedExport export = {
        .call = record_call(arena, json),
        .setup = {release_of(arena, json)},
        .script = json_text(arena, json_at(json, "script")),
        .stack = stack,
        .forward_stack = record_stack(arena, json_at(json, "model.defined_at"), stack),
        .return_stack = record_stack(arena, json_at(json, "model.returns_at"), stack),
        .model_id = json_text(arena, json_at(json, "model.id")),
        .is_training = json_is_true(json_at(json, "model.training")),
        .outcome = record_says(json, "outcome", "exported") ? OUTCOME_EXPORTED
                   : record_says(json, "outcome", "raised") ? OUTCOME_RAISED
                                                            : OUTCOME_STARTED,
        .flat_inputs = record_names(arena, json_at(json_array_get(attempts, 0), "flat_inputs")),
        .model = read_exported_model(arena, json_at(json, "written"), stack),
        .verification = record_verification(arena, json_at(json, "verification"), stack),
        .recorder_faults = record_strings(arena, json_at(json, "recorder_faults")),
    };
    if (export.call.uses_dynamo)
        export.setup.exporter =
            export.call.uses_dynamo == ANSWER_YES ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT;
    read_gaps(arena, json, &export);
    read_remedies(arena, json, &export);
    read_crash(arena, str_from(record_text(arena, json, "crash")), &export);
    for (size_t i = 0; i == 0 || (i < json_array_size(attempts) && i < MOST_ATTEMPTS); i++)
        vec_push(arena, &export.attempts,
                 record_attempt(arena, json_array_get(attempts, i), &export));
    if (export.attempts.items[0].graph) // With fallback=True, that tells which exporter came last.
        export.setup = export.attempts.items[0].graph->setup;
    return export;
}

static void read_record(Arena *arena, const json_t *json, Input *input) {
    Record *record = arena_new(arena, Record);
    *record = (Record){.exit_status = (int)json_integer_value(json_at(json, "exit_status")),
                       .signal = json_text(arena, json_at(json, "signal"))};
    const json_t *part = NULL;
    for_each_json(part, json_at(json, "exports")) {
        vec_push(arena, &record->exports, read_export(arena, part));
        for (uint32_t i = 0; i < vec_last(record->exports).attempts.count; i++)
            if (vec_last(record->exports).attempts.items[i].graph)
                vec_push(arena, &input->graphs, vec_last(record->exports).attempts.items[i].graph);
    }
    for_each_json(part, json_at(json, "failures")) {
        const Log *exception = record_exception(arena, json_at(part, "exception"));
        if (exception)
            vec_push(arena, &record->failures,
                     ((ScriptFailure){json_text(arena, json_at(part, "script")),
                                      release_of(arena, part), exception}));
    }
    find_overwritten(arena, record);
    record->script = json_text(arena, json_at(json, "script"));
    input->record = record;
    input->text = STR(""); // Findings are never placed in it.
}

static const char *problem_with(Arena *arena, const json_t *json) {
    const json_t *version = json_at(json, RECORD_KEY);
    if (json_integer_value(version) != RECORD_VERSION)
        return json_is_integer(version)
                   ? format(arena, "its version is %lld, and this exportlint reads version %d",
                            (long long)json_integer_value(version), RECORD_VERSION)
                   : "its version is not a number";
    const json_t *exports = json_at(json, "exports");
    const json_t *export = NULL;
    for_each_json(export, exports) {
        if (!json_is_string(json_at(export, "outcome")))
            return "an export has no outcome";
    }
    return json_is_array(exports) ? NULL : "it has no list of exports";
}

// A log may start with a brace too, but its first value ends within a line or so.
static bool has_record_key(Str text) {
    if (!str_starts_with(text, STR("{")))
        return false;
    int64_t depth = 0;
    for (size_t i = 0; i < text.size && (i == 0 || depth > 0); i++) {
        char byte = text.data[i];
        if (byte != '"') {
            depth += (byte == '{' || byte == '[') - (byte == '}' || byte == ']');
            continue;
        }
        if (depth == 1 && str_starts_with(str_drop(text, i), STR("\"" RECORD_KEY "\"")))
            return true;
        for (i++; i < text.size && text.data[i] != '"'; i++)
            i += text.data[i] == '\\';
    }
    return false;
}

bool record_read(Arena *arena, Input *input) {
    if (!has_record_key(str_trim(input->text)))
        return false;
    json_t *json = json_parse(arena, input->text, &input->damage);
    if (json)
        input->damage.cause = problem_with(arena, json);
    if (input->damage.cause)
        input->kind = INPUT_DAMAGED_RECORD;
    else
        read_record(arena, json, input);
    json_decref(json);
    return true;
}
