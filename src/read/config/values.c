#include "read/config/config.h"

const char *parse_torch(const char *text, Setup *setup) {
    setup->release = release_parse(str_from(text));
    return setup->release ? NULL : "a release such as 2.4";
}

const char *parse_exporter(const char *text, Setup *setup) {
    setup->exporter = equals(text, "dynamo")        ? EXPORTER_DYNAMO
                      : equals(text, "torchscript") ? EXPORTER_TORCHSCRIPT
                                                    : EXPORTER_UNSPECIFIED;
    return setup->exporter ? NULL : "torchscript or dynamo";
}

const char *parse_opset(const char *text, Setup *setup) {
    _Static_assert(LOWEST_OPSET == 7, "the message below names it");
    int64_t opset = 0;
    if (!str_to_int(str_from(text), &opset) || opset < LOWEST_OPSET || opset >= OPSET_OPEN)
        return "a number from 7, the lowest that PyTorch exports";
    setup->opset = (int)opset;
    return NULL;
}

const char *parse_runtime(const char *text, bool *is_named, Release *release) {
    Str version = str_from(text);
    *is_named = str_equals(str_split(&version, '@'), STR("onnxruntime"));
    *release = release_parse(version);
    return *is_named && (*release || !strchr(text, '@'))
               ? NULL
               : "onnxruntime, or a release of it such as onnxruntime@1.20";
}
