// A libFuzzer target for what a user keeps: a configuration with team rules, or a baseline.
#include "read/config/config.h"
#include "report/report.h"

#include <stdlib.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void consult(Arena *arena, const Config *config, const char *folder) {
    const char *path = path_join(arena, folder, "research/edge/old-model.ipynb");
    choices_for(config, path);
    configured_level(config, "custom-operator", path, folder);
    covers_path(config->excludes, path);
}

// files := configuration ["\n=== " team rules]
static void read_files(Arena *arena, Str files) {
    const Str mark = STR("\n=== ");
    char folder[] = "/tmp/exportlint-fuzz-XXXXXX";
    if (!mkdtemp(folder))
        abort();
    const char *config_path = path_join(arena, folder, "config.yaml");
    const char *team_path = path_join(arena, folder, "npu.yaml");
    Str config_text = str_take(files, str_find(files, mark));
    if (file_replace(arena, config_path, config_text) ||
        file_replace(arena, team_path, str_drop(files, config_text.size + mark.size)))
        abort();
    const Config *config = read_config(arena, "/nonexistent", config_path);
    if (!config->problems.count)
        consult(arena, config, folder);
    unlink(config_path);
    unlink(team_path);
    rmdir(folder);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Str bytes = {(const char *)data, size};
    if (str_starts_with(bytes, STR("{")))
        read_baseline(&arena, bytes, &(Baseline){0});
    else
        read_files(&arena, bytes);
    arena_free(&arena);
    return 0;
}
