#include "cli/cli.h"

static const Config no_config = {0};

// Its problems would quote it, and a link may lead to any file.
static const Config *read_found(const Configs *configs, const char *folder, const char *path) {
    Arena *arena = configs->arena;
    const Config *config = read_config(arena, configs->working_folder, path);
    if (!config->problems.count || is_inside(arena, project_root(arena, folder), path))
        return config;
    Config *refused = arena_new(arena, Config);
    refused->path = config->path;
    vec_push(arena, &refused->problems,
             format(arena,
                    "%s leads out of the project, to a file with mistakes; --config shows them",
                    config->path));
    return refused;
}

static const Config *read_in(const Configs *configs, const char *folder) {
    static const char *const names[] = {".exportlint.yaml", ".exportlint.yml"};
    for (size_t i = 0; i < countof(names); i++) {
        const char *path = path_join(configs->arena, folder, names[i]);
        if (is_regular_file(path))
            return read_found(configs, folder, path);
    }
    return NULL;
}

static const Config *nearest(Configs *configs, const char *folder) {
    const Config *config = map_get(&configs->by_folder, str_from(folder));
    if (config)
        return config;
    config = read_in(configs, folder);
    if (!config && !equals(folder, "/") && !starts_with(folder, "/.."))
        config = nearest(configs, path_parent(configs->arena, folder));
    config = config ? config : &no_config;
    map_put(configs->arena, &configs->by_folder, str_from(folder), (void *)config);
    return config;
}

Configs open_configs(Arena *arena, const Options *options, const char *working_folder) {
    Configs configs = {arena, options, working_folder, &no_config, .ignores = {arena}};
    if (options->config)
        configs.of_working_folder = read_config(arena, working_folder, options->config);
    else if (!options->has_no_config)
        configs.of_working_folder = nearest(&configs, working_folder);
    return configs;
}

// What `run` checks lies in a temporary folder, which says nothing of the project.
const Config *config_for(Configs *configs, const char *path) {
    const Options *options = configs->options;
    if (options->config || options->has_no_config || options->child)
        return configs->of_working_folder;
    const char *absolute = path_join(configs->arena, configs->working_folder, path);
    const Config *config = nearest(configs, path_parent(configs->arena, absolute));
    return config == &no_config ? configs->of_working_folder : config;
}

bool is_excluded(Configs *configs, const char *path, bool with_folders_above) {
    Patterns given = {configs->working_folder, configs->options->excludes};
    Patterns configured = config_for(configs, path)->excludes;
    if (!given.patterns.count && !configured.patterns.count)
        return false;
    const char *absolute = path_join(configs->arena, configs->working_folder, path);
    bool (*test)(Patterns, const char *) = with_folders_above ? covers_path : matches_path;
    return test(given, absolute) || test(configured, absolute);
}
