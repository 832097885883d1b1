#include "check/log/log.h"

// A traceback starts at the frame that caught the exception. NULL if its start is missing.
static const Frame *catcher_of(const Failure *failure) {
    const Exception *last = &vec_last(failure->chain);
    return last->has_heading && last->stack.count ? &vec_last(last->stack) : NULL;
}

static bool is_exporters(const Frame *frame) {
    static const char *const parts[] = {"torch/onnx/", "torch/_",     "torch/export/",
                                        "torch/fx/",   "onnxscript/", "onnx_ir/"};
    for (size_t i = 0; i < countof(parts); i++)
        if (frame_is_in(frame, parts[i]))
            return true;
    return false;
}

static bool is_top_of_program(const Frame *frame) {
    return !frame->function || equals(frame->function, "<module>") || frame_is_in(frame, "runpy");
}

// Whether the program printed more after the exception, which the reader took into its message.
static bool has_words_after(const Failure *failure) {
    const char *text = vec_last(failure->chain).text;
    return !vec_last(failure->chain).quoted.count && strchr(text, '\n') &&
           !strstr(text, "exit code") && !strstr(text, "exit status");
}

Handling handling_of(const Log *log, const Failure *failure, bool is_recognized) {
    const Frame *catcher = catcher_of(failure);
    bool is_last = failure == &vec_last(log->failures);
    // With nothing after it, such a traceback is more likely the start of a chain that was cut.
    if (catcher && is_exporters(catcher) &&
        (failure->is_logged || failure->is_past_success || failure->is_followed))
        return CAUGHT_BY_EXPORTER;
    if (failure->has_fallback && (is_last || !vec_last(failure->chain).stack.count))
        return CAUGHT_BY_USER;
    if (is_recognized || failure->fails_test || failure_setup(failure).exporter)
        return UNCAUGHT;
    if (!vec_last(failure->chain).stack.count)
        return failure->is_followed ? CAUGHT_BY_USER : UNCAUGHT;
    bool was_caught = failure->is_logged || (catcher && !is_top_of_program(catcher));
    return was_caught && (failure->is_followed || has_words_after(failure)) ? CAUGHT_BY_USER
                                                                            : UNCAUGHT;
}

bool is_echo(const Failure *failure) {
    Str text = str_from(vec_last(failure->chain).text);
    return is_one_of(
        str_after_last(str_split(&text, ':'), '.'),
        "CalledProcessError ChildFailedError ProcessRaisedException SystemExit ExceptionGroup");
}
