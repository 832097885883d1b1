// removed-api: cache classes that transformers moved or removed.
#include "check/source/source.h"

// Which transformers is installed, the source does not say.
void on_import(Machine *m, const PyNode *statement) {
    if (statement->kind != PY_IMPORT_FROM || statement->import.level || m->path.guard ||
        !str_starts_with(statement->import.module, STR("transformers")))
        return;
    py_each(alias, statement->import.aliases) {
        const char *module = str_copy(m->arena, statement->import.module);
        const char *name = str_copy(m->arena, alias->alias.name);
        const MovedName *moved = find_moved_name(format(m->arena, "%s.%s", module, name));
        if (!moved || is_unsure(m))
            continue;
        Facts facts = {.name = name,
                       .function = module,
                       .lowest = moved->last,
                       .release = moved->first_without,
                       .value = moved->new_module};
        add_source_finding(m, (Occasion){{here(m).source, alias}},
                           (Finding){moved->new_module ? MSG_REMOVED_API_MOVED_CACHE
                                                       : MSG_REMOVED_API_REMOVED_CACHE,
                                     facts});
    }
}
