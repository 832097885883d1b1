#include "ir/ir.h"

bool frame_is_in(const Frame *frame, const char *part) {
    for (const char *start = frame->file; *start; start++) {
        size_t i = 0;
        while (part[i] && (start[i] == part[i] || (start[i] == '\\' && part[i] == '/')))
            i++;
        if (!part[i])
            return true;
    }
    return false;
}

int opset_after(Str text, const char *words) {
    enum { MOST_DIGITS = 2 };
    size_t offset = str_find(text, str_from(words));
    if (offset == STR_NOT_FOUND)
        return 0;
    Str rest = str_drop(text, offset + strlen(words));
    size_t digits = 0;
    while (digits < rest.size && is_digit(rest.data[digits]))
        digits++;
    int64_t opset = 0;
    return digits <= MOST_DIGITS && str_to_int(str_take(rest, digits), &opset) ? (int)opset : 0;
}

static Exporter exporter_of(const Frame *frame) {
    if (frame_is_in(frame, "torch/onnx/utils.py") || frame_is_in(frame, "torch/onnx/symbolic") ||
        frame_is_in(frame, "/torchscript_exporter/"))
        return EXPORTER_TORCHSCRIPT;
    if (frame_is_in(frame, "torch/onnx/_internal/exporter") ||
        frame_is_in(frame, "torch/onnx/_internal/_exporter") || frame_is_in(frame, "torch/export/"))
        return EXPORTER_DYNAMO;
    return EXPORTER_UNSPECIFIED;
}

static Setup exception_setup(const Exception *exception) {
    static const char *const phrases[] = {" to ONNX opset version ", " in opset ",
                                          " implemented for opset "};
    Setup setup = {0};
    for (size_t i = 0; i < countof(phrases) && !setup.opset; i++)
        setup.opset = opset_after(str_from(exception->text), phrases[i]);
    for (uint32_t i = 0; i < exception->stack.count; i++) {
        const Frame *frame = &exception->stack.items[i];
        int opset = frame->code ? opset_after(str_from(frame->code), "opset_version=") : 0;
        setup = setup_or(setup, (Setup){.exporter = exporter_of(frame), .opset = opset});
    }
    return setup;
}

Setup failure_setup(const Failure *failure) {
    Setup setup = {0};
    for (uint32_t i = failure->chain.count; i-- > 0;)
        setup = setup_or(setup, exception_setup(&failure->chain.items[i]));
    return setup;
}
