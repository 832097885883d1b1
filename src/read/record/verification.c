#include "read/record/record.h"
#include "rules/rules.h"

// Each trial is weighed against every other, and against every assumption.
enum { LIMIT_TRIALS = 500, LIMIT_ASSUMPTIONS = 500 };

DynamicAxes record_axes(Arena *arena, const json_t *array) {
    DynamicAxes axes = {0};
    const json_t *axis = NULL;
    for_each_json(axis, array) {
        vec_push(arena, &axes,
                 ((DynamicAxis){.symbol = format(arena, "s%u", axes.count),
                                .name = json_text(arena, json_at(axis, "name")),
                                .input = record_text(arena, axis, "input"),
                                .index = json_integer_value(json_at(axis, "axis")),
                                .size = json_integer_value(json_at(axis, "size")),
                                .is_free = json_is_true(json_at(axis, "free"))}));
    }
    return axes;
}

// Empty stays empty, so that it still means "unknown".
static Stack read_stack_in(Arena *arena, const json_t *frames, Stack call) {
    bool is_empty = !json_is_object(frames) && !json_array_size(frames);
    return is_empty ? (Stack){0} : record_stack(arena, frames, call);
}

static SizeAssumption read_assumption(Arena *arena, const json_t *json, Stack call) {
    return (SizeAssumption){.condition = record_text(arena, json, "condition"),
                            .axes = record_axes(arena, json_at(json, "axes")),
                            .stack = read_stack_in(arena, json_at(json, "stack"), call),
                            .is_branch = json_is_true(json_at(json, "branch")),
                            .validates = json_is_true(json_at(json, "validates")),
                            .narrows = json_is_true(json_at(json, "narrows"))};
}

static ComparedValue read_compared(Arena *arena, const json_t *json) {
    return (ComparedValue){.name = record_text(arena, json, "name"),
                           .dtype = record_dtype(json_at(json, "dtype")),
                           .expected_sizes = record_sizes(arena, json_at(json, "expected_shape")),
                           .sizes = record_sizes(arena, json_at(json, "shape")),
                           .difference = json_number_value(json_at(json, "difference")),
                           .scale = json_number_value(json_at(json, "scale")),
                           .has_noise = json_is_number(json_at(json, "noise")),
                           .noise = json_number_value(json_at(json, "noise")),
                           .unequal_items = json_number_value(json_at(json, "unequal_items")),
                           .noisy_items = json_number_value(json_at(json, "noisy_items"))};
}

static Culprit read_culprit(Arena *arena, const json_t *json, Stack call) {
    return (Culprit){.op = json_text(arena, json_at(json, "op")),
                     .stack = read_stack_in(arena, json_at(json, "stack"), call),
                     .value = read_compared(arena, json_at(json, "value")),
                     .error_before = json_number_value(json_at(json, "before")),
                     .is_absent = json_is_true(json_at(json, "absent"))};
}

static TrialKind read_kind(const json_t *trial) {
    static const char *const names[] = {
        [TRIAL_VALUES] = "values", [TRIAL_PADDING] = "padding", [TRIAL_SIZES] = "sizes"};
    for (TrialKind kind = TRIAL_VALUES; kind <= TRIAL_SIZES; kind++)
        if (record_says(trial, "kind", names[kind]))
            return kind;
    return TRIAL_SAMPLE;
}

static void read_resized(Arena *arena, const json_t *pairs, DynamicAxes axes, Trial *trial) {
    const json_t *pair = NULL;
    for_each_json(pair, pairs) {
        json_int_t index = json_integer_value(json_array_get(pair, 0));
        if (index >= 0 && index < axes.count && trial->resized.count < axes.count)
            vec_push(
                arena, &trial->resized,
                ((ResizedAxis){&axes.items[index], json_integer_value(json_array_get(pair, 1))}));
    }
}

static void read_search(Arena *arena, const json_t *json, Stack call, Trial *trial) {
    const json_t *parting = json_at(json, json_at(json, "parts_at") ? "parts_at" : "parting");
    trial->parting = read_stack_in(arena, parting, call);
    trial->failing_node = read_culprit(arena, json_at(json, "failing_node"), call);
    trial->first_difference = read_culprit(arena, json_at(json, "first_difference"), call);
    trial->agrees_unoptimized = json_is_true(json_at(json, "agrees_unoptimized"));
}

static Trial read_trial(Arena *arena, const json_t *json, DynamicAxes axes, Stack call) {
    Trial trial = {.kind = read_kind(json),
                   .inputs = record_ports(arena, json_at(json, "inputs")),
                   .breaks = record_sizes(arena, json_at(json, "breaks")),
                   .repeats = json_integer_value(json_at(json, "repeats")),
                   .pytorch_error = json_text(arena, json_at(json, "pytorch_error")),
                   .runtime_error = json_text(arena, json_at(json, "runtime_error")),
                   .output_counts = record_sizes(arena, json_at(json, "output_counts")),
                   .is_random = json_is_true(json_at(json, "random")),
                   .makes_nan = json_is_true(json_at(json, "makes_nan")),
                   .is_half = record_says(json, "precision", "half"),
                   .is_quantized = record_says(json, "precision", "quantized")};
    const json_t *output = NULL;
    for_each_json(output, json_at(json, "outputs"))
        vec_push(arena, &trial.outputs, read_compared(arena, output));
    for_each_json(output, json_at(json, "program_outputs"))
        vec_push(arena, &trial.program_outputs, read_compared(arena, output));
    read_resized(arena, json_at(json, "sizes"), axes, &trial);
    read_search(arena, json, call, &trial);
    return trial;
}

static Comparison read_comparison(Arena *arena, const json_t *json, DynamicAxes axes, Stack call) {
    Comparison read = {.skipped = json_text(arena, json_at(json, "skipped")),
                       .load_error = json_text(arena, json_at(json, "load_error")),
                       .needed_bytes = json_integer_value(json_at(json, "memory.needed")),
                       .free_bytes = json_integer_value(json_at(json, "memory.free")),
                       .is_cut_short = json_is_true(json_at(json, "cut_short")),
                       .is_finished = json_is_true(json_at(json, "finished"))};
    const json_t *trials = json_at(json, "trials");
    for (size_t i = 0; i < json_array_size(trials) && i < LIMIT_TRIALS; i++)
        vec_push(arena, &read.trials, read_trial(arena, json_array_get(trials, i), axes, call));
    read.is_cut_short |= json_array_size(trials) > LIMIT_TRIALS;
    return read;
}

static ValueRanges read_ranges(Arena *arena, const json_t *json) {
    ValueRanges ranges = {json_is_object(json), json_text(arena, json_at(json, "skipped"))};
    const json_t *value = NULL;
    for_each_json(value, json_at(json, "values")) {
        vec_push(arena, &ranges.values,
                 ((ValueRange){record_text(arena, value, "name"),
                               json_number_value(json_at(value, "smallest")),
                               json_number_value(json_at(value, "largest")),
                               json_integer_value(json_at(value, "count"))}));
    }
    return ranges;
}

static Verification *read_verification(Arena *arena, const json_t *json, Stack call) {
    Verification *read = arena_new(arena, Verification);
    read->is_off = record_says(json, "mode", "off");
    read->is_required = !read->is_off && !record_says(json, "mode", "on");
    read->runtime = json_text(arena, json_at(json, "runtime"));
    read->axes = record_axes(arena, json_at(json, "axes"));
    const json_t *assumptions = json_at(json, "assumptions");
    for (size_t i = 0; i < json_array_size(assumptions) && i < LIMIT_ASSUMPTIONS; i++)
        vec_push(arena, &read->assumptions,
                 read_assumption(arena, json_array_get(assumptions, i), call));
    read->first = read_comparison(arena, json, read->axes, call);
    read->again = read_comparison(arena, json_at(json, "again"), read->axes, call);
    read->again_stamp = record_stamp(json_at(json, "again"));
    read->culprit = json_text(arena, json_at(json, "culprit"));
    return read;
}

const Verification *record_verification(Arena *arena, const json_t *json, Stack call) {
    if (!json_is_object(json))
        return NULL;
    Verification *read = read_verification(arena, json, call);
    read->ranges = read_ranges(arena, json_at(json, "ranges"));
    for (size_t i = 0; i < RUNTIME_TABLE_COUNT; i++) {
        const char *name = runtime_tables[i].name;
        const json_t *other = json_object_get(json_at(json, "others"), name);
        if (other)
            vec_push(arena, &read->others,
                     ((RuntimeTrials){name, read_verification(arena, other, call)}));
    }
    return read;
}
