// The Python modules that a script can import from its own project, parsed when first asked for.
#pragma once

#include "read/python/parser.h"
#include "read/script/script.h"
#include "read/sources.h"

enum { LIMIT_PROJECT_MODULES = 2000 };

// A file, or a folder without __init__.py, which has no cells.
typedef struct {
    const Script *script;
    const char *path, *folder; // Absolute. Relative imports start from the folder.
    bool is_package;
    const char *damage; // Why the file was not read, in which case it has no cells. May be NULL.
    Vec(PyModule) cells;
    bool is_parsed;
    const Source *source;
} Unit;
typedef Vec(Unit *) Units;

typedef struct {
    SourceFinder *finder;
    Strings roots; // Where absolute imports are looked for.
    Map by_stem;
    Units units; // The first is the script.
} Project;

Project project_around(SourceFinder *finder, const Script *script);
// NULL if the file cannot be read as Python.
const Script *load_script(Arena *arena, const char *path);

// `from ..a.b import` has level 2 and the name "a.b". NULL unless the project has the module.
Unit *find_module(Project *project, const Unit *importer, uint32_t level, Str name);
// NULL unless the unit is a package that has it.
Unit *find_submodule(Project *project, const Unit *package, Str name);

Unit *parsed(const Project *project, Unit *unit);
const Source *unit_source(const Project *project, Unit *unit);
// py_walk over all its cells.
void walk_unit(const Project *project, Unit *unit, bool (*visit)(const PyNode *, void *),
               void *context);
