// removed-api: names that the release of PyTorch lacks, and cache classes that transformers moved.
#include "check/source/source.h"

// Such a module may never be read from, and then the interpreter has not run it.
static bool may_be_supplied(Machine *m, const char *name) {
    const char *assignment = format(m->arena, "%s =", strchr(name, '.'));
    Sources *modules = &m->imports->modules;
    load_imports(m->imports, modules->items[0]);
    load_imports(m->imports, here(m).source);
    for (uint32_t i = 0; i < modules->count; i++) {
        Str code = modules->items[i]->file->code;
        bool is_mocked = str_contains(code, STR("patch")) && str_contains(code, STR("create=True"));
        if (is_mocked || str_contains(code, str_from(assignment)) ||
            str_contains(code, STR("setattr(torch")))
            return true;
    }
    return false;
}

static bool is_missing(Machine *m, const char *name) {
    Release release = m->check->release;
    Str whole = str_from(name), last = str_after_last(whole, '.');
    if (m->check->scripts_classes || !lacks_name(release, whole))
        return false;
    // The check of the call has a fix for this one.
    if (equals(name, callee_name(CALL_DYNAMO_EXPORT)))
        return false;
    return !lacks_name(release, str_take(whole, whole.size - last.size - 1));
}

static void check_name(Machine *m, const PyNode *node, const char *name) {
    Arena *arena = m->arena;
    Release release = m->check->release;
    if (!is_missing(m, name))
        return;
    Guard guard = strongest_guard(m);
    Occasion when = {{here(m).source, node}, is_unsure(m) || m->is_import_unsure || guard};
    // A script that tries a name under `try` may decide by that whether later lines run.
    const char *tried = format(arena, "tried %s", name);
    if (guard == GUARD_HANDLED)
        map_add(arena, &m->check->said, str_from(tried));
    if (guard > GUARD_NARROW || (when.is_unsure && map_get(&m->check->said, str_from(tried))))
        return;
    // Where the release is only assumed, one use of each name makes the point.
    const char *key = release ? format(arena, "%p %d", (const void *)node, when.is_unsure) : name;
    if (!map_add(arena, &m->check->said, str_from(key)) || may_be_supplied(m, name))
        return;
    Finding finding = {MSG_REMOVED_API_MISSING_NAME};
    describe_missing_name(arena, name, &finding.facts);
    Release judged = release ? release : measured_neighbours(release).newer->release;
    finding.facts.subject = format(arena, "PyTorch %s", release_name(arena, judged));
    if (!release)
        finding.condition =
            phrase(arena, PHRASE_RELEASE_ASSUMED, (Facts){.release = finding.facts.value});
    else if (when.is_unsure)
        finding.condition = phrases[PHRASE_IF_LINE_RUNS];
    add_source_finding(m, when, finding);
}

void on_library_name(Machine *m, const PyNode *node, const Term *named) {
    if (is_external(named, "torch."))
        check_name(m, node, named->text);
    else if (named->kind == TERM_METHOD && named->inner->kind == TERM_TENSOR)
        check_name(m, node, format(m->arena, "torch.Tensor.%s", named->text));
}

// Which transformers is installed, the source does not say.
static void check_cache_class(Machine *m, const PyNode *alias, const char *module) {
    const char *name = str_copy(m->arena, alias->alias.name);
    const MovedName *moved = find_moved_name(format(m->arena, "%s.%s", module, name));
    if (!moved || is_unsure(m) || m->path.guard)
        return;
    Facts facts = {.name = name,
                   .function = module,
                   .lowest = moved->last,
                   .release = moved->first_without,
                   .value = moved->new_module};
    MessageId message =
        moved->new_module ? MSG_REMOVED_API_MOVED_CACHE : MSG_REMOVED_API_REMOVED_CACHE;
    add_source_finding(m, (Occasion){{here(m).source, alias}}, (Finding){message, facts});
}

void on_import(Machine *m, const PyNode *statement) {
    bool is_from = statement->kind == PY_IMPORT_FROM;
    if (is_from && statement->import.level)
        return;
    const char *module = is_from ? str_copy(m->arena, statement->import.module) : "";
    py_each(alias, statement->import.aliases) {
        const char *name = str_copy(m->arena, alias->alias.name);
        if (starts_with(module, "transformers"))
            check_cache_class(m, alias, module);
        else if (starts_with(is_from ? module : name, "torch"))
            check_name(m, alias, is_from ? format(m->arena, "%s.%s", module, name) : name);
    }
}
