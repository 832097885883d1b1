#include "check/dynamo/dynamo.h"
#include "check/run/run.h"

enum { MOST_NAMED = 4 };
// What the recorder writes for a difference that is NaN or infinite.
static const double UNBOUNDED = 1e300;

static bool has_same_shape(const ComparedValue *value) {
    Sizes got = value->sizes;
    Sizes expected = value->expected_sizes;
    return got.count == expected.count &&
           (!got.count || memcmp(got.items, expected.items, got.count * sizeof *got.items) == 0);
}

static bool is_real(const ComparedValue *value) {
    return dtype_is_float(value->dtype) || dtype_is_complex(value->dtype);
}

// Rounding grows with the largest value, and differs between the kernels of the two.
static double tolerance(const Trial *trial, const ComparedValue *value) {
    if (!is_real(value))
        return 0;
    if (trial->is_half || value->dtype == DTYPE_FLOAT16 || value->dtype == DTYPE_BFLOAT16)
        return (5e-2 * value->scale) + 1e-2;
    return (2e-3 * value->scale) + (value->has_noise ? 1e-5 : 1e-4);
}

// Whether PyTorch is as far from itself when it rounds otherwise, or breaks ties otherwise.
static bool is_within_noise(const Trial *trial, const ComparedValue *value) {
    enum { MARGIN = 4, ITEM_MARGIN = 20 };
    if (value->noise > UNBOUNDED) // Its shape changes.
        return true;
    if (!has_same_shape(value))
        return false;
    if (!is_real(value)) // One index may be off by any amount, so they are counted.
        return value->noise > 0 && value->unequal_items <= ITEM_MARGIN * value->noisy_items;
    return value->difference <= tolerance(trial, value) + (MARGIN * value->noise);
}

static TrialOutcome output_outcome(const Trial *trial, const ComparedValue *value) {
    if (has_same_shape(value) && value->difference <= tolerance(trial, value))
        return TRIAL_AGREES;
    if (trial->makes_nan && trial->kind != TRIAL_SAMPLE) // The values are outside its domain.
        return TRIAL_REFUSED;
    if (is_within_noise(trial, value))
        return trial->is_random ? TRIAL_RANDOM : TRIAL_UNSTABLE;
    if (has_same_shape(value) && trial->is_random)
        return TRIAL_RANDOM;
    return has_same_shape(value) && trial->is_quantized ? TRIAL_QUANTIZED : TRIAL_FAILS;
}

bool is_lack_of_memory(const char *error) {
    return strstr(error, "Failed to allocate memory") || strstr(error, "bad_alloc");
}

bool is_refused_size(const char *error) {
    return strstr(error, "Got invalid dimensions for input");
}

// These errors are not the model's: the recorder fed the wrong input, or NumPy lacks the type.
static bool is_about_feeding(const char *error) {
    return is_refused_size(error) || strstr(error, "Unexpected input data type") ||
           strstr(error, "Invalid rank for input") || strstr(error, "missing from input feed") ||
           strstr(error, "corresponding Numpy type");
}

TrialOutcome trial_outcome(const Trial *trial) {
    bool is_sample = trial->kind == TRIAL_SAMPLE;
    const char *error = trial->runtime_error;
    if (trial->pytorch_error)
        return is_sample ? TRIAL_NOT_RUN : TRIAL_REFUSED;
    if (error && (is_lack_of_memory(error) || (is_sample && is_about_feeding(error))))
        return TRIAL_NOT_RUN;
    if (error)
        return TRIAL_FAILS;
    if (trial->output_counts.count == 2)
        return is_sample || trial->is_random ? TRIAL_NOT_RUN : TRIAL_FAILS;
    TrialOutcome worst = trial->outputs.count ? TRIAL_AGREES : TRIAL_NOT_RUN;
    for (uint32_t i = 0; i < trial->outputs.count; i++) {
        TrialOutcome outcome = output_outcome(trial, &trial->outputs.items[i]);
        worst = outcome > worst ? outcome : worst;
    }
    return worst;
}

const Trial *first_failure(Trials trials) {
    for (uint32_t i = 0; i < trials.count; i++)
        if (trial_outcome(&trials.items[i]) == TRIAL_FAILS)
            return &trials.items[i];
    return NULL;
}

uint32_t count_trials(Trials trials, TrialOutcome outcome) {
    uint32_t count = 0;
    for (uint32_t i = 0; i < trials.count; i++)
        count += trial_outcome(&trials.items[i]) == outcome;
    return count;
}

bool is_jump(const Culprit *culprit) {
    enum { LEAST_GROWTH = 10 };
    const ComparedValue *value = &culprit->value;
    if (culprit->is_absent || !has_same_shape(value))
        return true;
    return value->difference > LEAST_GROWTH * culprit->error_before * value->scale;
}

const char *spell_sizes(Arena *arena, Sizes sizes) {
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < sizes.count; i++) {
        buf_separate(&text, ", ");
        buf_printf(&text, "%lld", (long long)sizes.items[i]);
    }
    return format(arena, "[%s]", buf_text(&text));
}

const char *spell_trial(Arena *arena, const Trial *trial) {
    static const Phrase kinds[] = {[TRIAL_SAMPLE] = PHRASE_ON_SAMPLE,
                                   [TRIAL_VALUES] = PHRASE_ON_OTHER_VALUES,
                                   [TRIAL_PADDING] = PHRASE_ON_PADDING,
                                   [TRIAL_SIZES] = PHRASE_ON_OTHER_SIZES};
    Strings sizes = {0};
    for (uint32_t i = 0; i < trial->resized.count; i++) {
        ResizedAxis it = trial->resized.items[i];
        vec_push(arena, &sizes,
                 format(arena, "%s = %lld", spell_axis(arena, it.axis), (long long)it.size));
    }
    for (uint32_t i = 0; i < trial->inputs.count && !trial->resized.count; i++) {
        ExportedValue it = trial->inputs.items[i];
        vec_push(arena, &sizes, format(arena, "`%s` = %s", it.name, spell_sizes(arena, it.sizes)));
    }
    return phrase(arena, kinds[trial->kind], (Facts){.inputs = join(arena, sizes, MOST_NAMED)});
}

static Str after(Str text, const char *mark) {
    size_t at = str_find(text, str_from(mark));
    return at == STR_NOT_FOUND ? text : str_drop(text, at + strlen(mark));
}

const char *brief_error(Arena *arena, const char *error) {
    enum { MOST_BYTES = 300 };
    // ONNX Runtime starts with the node's name, and goes on with a C++ signature.
    Str rest = after(after(str_from(error), "Status Message: "), " was false. ");
    return abbreviate(arena, str_trim(str_split(&rest, '\n')), MOST_BYTES);
}

const char *spell_difference(Arena *arena, const ComparedValue *value) {
    if (!has_same_shape(value))
        return phrase(arena, PHRASE_OTHER_SHAPE,
                      (Facts){.found = spell_sizes(arena, value->sizes),
                              .expected = spell_sizes(arena, value->expected_sizes)});
    return phrase(arena, value->difference > UNBOUNDED ? PHRASE_NOT_FINITE : PHRASE_OTHER_VALUES,
                  (Facts){.value = format(arena, "%.3g", value->difference),
                          .limit = format(arena, "%.3g", value->scale)});
}

const char *spell_output_counts(Arena *arena, const Trial *trial) {
    const int64_t *counts = trial->output_counts.items;
    return phrase(arena, PHRASE_OTHER_COUNT,
                  (Facts){.expected = format(arena, "%lld", (long long)counts[0]),
                          .found = format_count(arena, (size_t)counts[1], "output")});
}

const char *spell_failure(Arena *arena, const Trial *trial) {
    if (trial->runtime_error)
        return phrase(arena, trial->failing_node.op ? PHRASE_NODE_RAISES : PHRASE_RUNTIME_RAISES,
                      (Facts){.op = trial->failing_node.op,
                              .exception = brief_error(arena, trial->runtime_error)});
    if (trial->output_counts.count == 2)
        return spell_output_counts(arena, trial);
    const ComparedValue *output = trial->outputs.items;
    while (output_outcome(trial, output) != TRIAL_FAILS)
        output++;
    return phrase(arena, PHRASE_OUTPUT_DIFFERS,
                  (Facts){.name = output->name, .found = spell_difference(arena, output)});
}
