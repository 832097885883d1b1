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

static const char *expected_runtimes(Arena *arena) {
    Buf names = {.arena = arena};
    for (size_t i = 0; i < RUNTIME_TABLE_COUNT; i++) {
        buf_separate(&names, i + 1 < RUNTIME_TABLE_COUNT ? ", " : " or ");
        buf_puts(&names, runtime_tables[i].name);
    }
    return format(arena, "%s, or a release of one such as onnxruntime@1.20", buf_text(&names));
}

const char *parse_runtime(Arena *arena, const char *text, Runtimes *runtimes) {
    Str version = str_from(text);
    const RuntimeTable *table = find_runtime(str_split(&version, '@'));
    Runtime runtime = {table, runtime_release_parse(version)};
    if (!table || (!runtime.release && strchr(text, '@')))
        return expected_runtimes(arena);
    for (uint32_t i = 0; i < runtimes->count; i++)
        if (runtimes->items[i].table == table && runtimes->items[i].release == runtime.release)
            return NULL;
    vec_push(arena, runtimes, runtime);
    return NULL;
}
