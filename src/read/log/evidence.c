#include "read/log/log.h"

static Release release_at(Str text) {
    Release release = release_parse(str_take(text, match_shape(text, "9.9")));
    return release >= RELEASE(0, 4) && release < RELEASE(9, 0) ? release : RELEASE_UNKNOWN;
}

static Release release_after(Str line, const char *words) {
    Str before = {0};
    return take_until(&line, words, &before) ? release_at(line) : RELEASE_UNKNOWN;
}

static Release stated_release(Str line) {
    static const char *const wordings[] = {
        "PyTorch version: ",                         // collect_env
        "Using framework PyTorch: ",                 // Optimum
        "PyTorch version (GPU?): ",                  // transformers-cli env
        "Diagnostic Run torch.onnx.export version ", // PyTorch 2.0
    };
    Release release = RELEASE_UNKNOWN;
    for (size_t i = 0; i < countof(wordings) && !release; i++)
        release = release_after(line, wordings[i]);
    return release;
}

// torch==2.4.1, torch-2.4.1+cpu, "pytorch   2.4.1", PyTorch version (e.g., 1.0): 1.6
static Release mentioned_release(Str line) {
    Str before = {0};
    while (take_until(&line, "orch", &before)) {
        if (!take_suffix(&before, "t") && !take_suffix(&before, "T"))
            continue;
        (void)(take_suffix(&before, "py") || take_suffix(&before, "Py"));
        if (before.size && (is_word(before.data[before.size - 1]) || take_suffix(&before, "-")))
            continue;
        Str rest = line;
        (void)(take_prefix(&rest, " version") || take_prefix(&rest, " Version") ||
               take_prefix(&rest, ".__version__"));
        take_prefix(&rest, " (e.g., 1.0)");
        while (rest.size && is_any_of(rest.data[0], " \t=:-v"))
            rest = str_drop(rest, 1);
        if (release_at(rest))
            return release_at(rest);
    }
    return RELEASE_UNKNOWN;
}

static void weigh_release(Evidence *evidence, Str line) {
    Release stated = stated_release(line);
    Release mentioned = mentioned_release(line);
    evidence->stated = stated ? stated : evidence->stated;
    evidence->has_several_releases |=
        mentioned && evidence->mentioned && mentioned != evidence->mentioned;
    evidence->mentioned = mentioned ? mentioned : evidence->mentioned;
}

static void weigh_opset(Evidence *evidence, Str line) {
    int opset = opset_after(line, "opset_version=");
    if (!opset && str_contains(line, STR("starting export with onnx"))) // Ultralytics
        opset = opset_after(line, " opset ");
    evidence->has_several_opsets |= opset && evidence->opset && opset != evidence->opset;
    evidence->opset = opset ? opset : evidence->opset;
}

void weigh_line(Evidence *evidence, Str line) {
    if (str_contains(line, STR("orch")))
        weigh_release(evidence, line);
    if (str_contains(line, STR("opset")))
        weigh_opset(evidence, line);
}

static void fits_up_to(Log *log, Release release) {
    if (!log->newest_release || release < log->newest_release)
        log->newest_release = release;
}

static void date_by_words(Log *log, const char *text) {
    static const struct {
        const char *words;
        Release last;
    } spellings[] = {
        {"tuple appears in op that does not forward", RELEASE(1, 9)},
        {"Please open a bug to request ONNX export support", RELEASE(1, 9)},
        {"submit a pull request on PyTorch GitHub.", RELEASE(1, 12)},
        {"Generating SARIF report at", RELEASE(2, 4)},
        {"ONNX exporter will be the default", RELEASE(2, 9)},
    };
    for (size_t i = 0; i < countof(spellings); i++)
        if (strstr(text, spellings[i].words))
            fits_up_to(log, spellings[i].last);
}

static bool is_export_in(const Frame *frame, const char *file) {
    return frame->function && equals(frame->function, "export") && frame_is_in(frame, file);
}

// From 1.13 to 2.4, torch.onnx.export was the function in utils.py itself.
static void date_by_frames(Log *log, Stack stack) {
    for (uint32_t i = 0; i < stack.count; i++) {
        const Frame *frame = &stack.items[i];
        if (frame_is_in(frame, "torch/onnx/symbolic_registry.py"))
            fits_up_to(log, RELEASE(1, 12));
        if (frame_is_in(frame, "torch/onnx/_internal/exporter.py"))
            fits_up_to(log, RELEASE(2, 4));
        if (!is_export_in(frame, "torch/onnx/utils.py"))
            continue;
        bool is_called_directly = i + 1 < stack.count && !frame_is_in(frame + 1, "torch/onnx/");
        fits_up_to(log, is_called_directly ? RELEASE(2, 4) : RELEASE(2, 8));
    }
}

void conclude(const Evidence *evidence, Log *log) {
    for (uint32_t i = 0; i < log->notices.count; i++)
        date_by_words(log, log->notices.items[i]->text);
    for (uint32_t i = 0; i < log->failures.count; i++) {
        const Failure *failure = &log->failures.items[i];
        for (uint32_t j = 0; j < failure->chain.count; j++) {
            date_by_words(log, failure->chain.items[j].text);
            date_by_frames(log, failure->chain.items[j].stack);
        }
    }
    bool is_plausible = !evidence->has_several_releases &&
                        (!log->newest_release || evidence->mentioned <= log->newest_release);
    log->setup.release = evidence->stated ? evidence->stated
                         : is_plausible   ? evidence->mentioned
                                          : RELEASE_UNKNOWN;
    log->setup.opset = evidence->has_several_opsets ? 0 : evidence->opset;
}
