// Which configuration holds for a path: the nearest above it, else the working folder's.
#pragma once

#include "cli/options.h"
#include "read/config/config.h"

typedef struct {
    Arena *arena;
    const Options *options;
    const char *working_folder;
    const Config *of_working_folder;
    Map by_folder;
    Ignores ignores;
} Configs;

// Neither gives NULL. Where there is no file, the Config is empty.
Configs open_configs(Arena *arena, const Options *options, const char *working_folder);
const Config *config_for(Configs *configs, const char *path);

// By --exclude or the configuration. A walk has tested the folders above the path already.
bool is_excluded(Configs *configs, const char *path, bool with_folders_above);
