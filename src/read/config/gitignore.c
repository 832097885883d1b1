// Mirrors the `ignore` crate, which ruff walks with. Patterns are those of gitignore(5).
#include "read/config/config.h"

#include <strings.h>

enum { MOST_BYTES = 100 << 20 }; // Git passes over a larger file too.

typedef struct {
    Str glob;
    bool is_negated, is_anchored, needs_folder;
} IgnoreRule;
typedef Vec(IgnoreRule) IgnoreRules;

// In order of precedence, whatever the depth of their folders.
enum { DOT_IGNORE, GITIGNORE, INFO_EXCLUDE, GLOBAL_EXCLUDES, ORIGIN_COUNT };

typedef struct IgnoreScope {
    const struct IgnoreScope *parent;
    const char *folder;
    bool is_in_repository, is_top;
    IgnoreRules rules[ORIGIN_COUNT];
} IgnoreScope;

// Empty if there is no such file.
static Str text_of(Arena *arena, const char *path) {
    FileStatus status;
    Str text = STR("");
    if (file_status(path, &status) == 0 && status.kind == FILE_REGULAR && status.size < MOST_BYTES)
        file_read_start(arena, path, status.size, &text);
    return str_drop(text, str_starts_with(text, STR("\xEF\xBB\xBF")) ? 3 : 0);
}

// A space stays if a backslash comes before it.
static Str without_trailing_spaces(Str line) {
    size_t end = 0;
    for (size_t i = 0; i < line.size; i++) {
        if (line.data[i] == ' ')
            continue;
        i += line.data[i] == '\\';
        end = i + 1;
    }
    return str_take(line, end);
}

static IgnoreRule parse_rule(Arena *arena, Str line) {
    IgnoreRule rule = {.is_negated = str_starts_with(line, STR("!"))};
    line = str_drop(line, rule.is_negated);
    rule.needs_folder = str_ends_with(line, STR("/"));
    line.size -= rule.needs_folder;
    rule.is_anchored = str_contains(line, STR("/"));
    if (str_ends_with(line, STR("/**"))) // All that is inside, but not the folder itself.
        line = str_from(format(arena, "%s/*", str_copy(arena, line)));
    rule.glob = str_drop(line, str_starts_with(line, STR("/")));
    return rule;
}

static IgnoreRules read_rules(Arena *arena, const char *path) {
    IgnoreRules patterns = {0};
    for (Str rest = text_of(arena, path); rest.size;) {
        Str line = str_split(&rest, '\n');
        line.size -= str_ends_with(line, STR("\r"));
        line = without_trailing_spaces(line);
        if (line.size && line.data[0] != '#')
            vec_push(arena, &patterns, parse_rule(arena, line));
    }
    return patterns;
}

// In a linked work tree or a submodule, .git is a file that names the real folder.
static const char *info_exclude_path(Arena *arena, const char *top) {
    const char *git = path_join(arena, top, ".git");
    Str link = str_trim(text_of(arena, git));
    if (str_starts_with(link, STR("gitdir: ")))
        git = path_join(arena, top, str_copy(arena, str_drop(link, strlen("gitdir: "))));
    Str common = str_trim(text_of(arena, path_join(arena, git, "commondir")));
    return path_join(arena, path_join(arena, git, str_copy(arena, common)), "info/exclude");
}

// The last core.excludesFile of a Git configuration, or else `value`.
static Str excludes_setting(Str config, Str value) {
    static const char wanted[] = "excludesfile";
    while (config.size) {
        Str line = str_split(&config, '\n');
        Str key = str_trim(str_split(&line, '='));
        if (key.size != strlen(wanted) || strncasecmp(key.data, wanted, key.size) != 0)
            continue;
        line = str_trim(line);
        bool is_quoted = str_starts_with(line, STR("\""));
        line = str_drop(line, is_quoted);
        line = str_split(&line, is_quoted ? '"' : '#');
        value = is_quoted ? line : str_trim(str_split(&line, ';'));
    }
    return value;
}

static const char *variable_or(const char *name, const char *fallback) {
    const char *value = environment_variable(name);
    return value && *value ? value : fallback;
}

static const char *global_excludes_path(Arena *arena) {
    const char *home = variable_or("HOME", "/");
    const char *settings = variable_or("XDG_CONFIG_HOME", path_join(arena, home, ".config"));
    const char *const configs[] = {path_join(arena, settings, "git/config"),
                                   path_join(arena, home, ".gitconfig")};
    Str path = str_from(path_join(arena, settings, "git/ignore"));
    for (size_t i = 0; i < countof(configs); i++)
        path = excludes_setting(text_of(arena, variable_or("GIT_CONFIG_GLOBAL", configs[i])), path);
    if (str_starts_with(path, STR("~/")))
        return path_join(arena, home, str_copy(arena, str_drop(path, 2)));
    return str_copy(arena, path);
}

static void read_scope(Arena *arena, IgnoreScope *scope) {
    const char *folder = scope->folder;
    scope->is_top = path_exists(format(arena, "%s/.git", folder));
    scope->is_in_repository = scope->is_top || (scope->parent && scope->parent->is_in_repository);
    scope->rules[DOT_IGNORE] = read_rules(arena, format(arena, "%s/.ignore", folder));
    if (scope->is_in_repository)
        scope->rules[GITIGNORE] = read_rules(arena, format(arena, "%s/.gitignore", folder));
    if (scope->is_top) {
        scope->rules[INFO_EXCLUDE] = read_rules(arena, info_exclude_path(arena, folder));
        scope->rules[GLOBAL_EXCLUDES] = read_rules(arena, global_excludes_path(arena));
    }
}

// `folder` has no slash at its end, so the file system's root is "".
static const IgnoreScope *scope_of(Ignores *ignores, Str folder) {
    IgnoreScope *scope = map_get(&ignores->by_folder, folder);
    if (scope)
        return scope;
    scope = arena_new(ignores->arena, IgnoreScope);
    scope->folder = str_copy(ignores->arena, folder);
    if (folder.size)
        scope->parent =
            scope_of(ignores, str_take(folder, folder.size - str_after_last(folder, '/').size - 1));
    read_scope(ignores->arena, scope);
    map_put(ignores->arena, &ignores->by_folder, str_from(scope->folder), scope);
    return scope;
}

static const IgnoreRule *last_match(IgnoreRules patterns, Str path, bool names_folder) {
    Str name = str_after_last(path, '/');
    for (uint32_t i = patterns.count; i-- > 0;) {
        const IgnoreRule *rule = &patterns.items[i];
        if (rule->needs_folder && !names_folder)
            continue;
        if (glob_matches(rule->glob, rule->is_anchored ? path : name))
            return rule;
    }
    return NULL;
}

// Git's rules end at the top of the repository, even if it lies in another.
static const IgnoreRule *nearest_match(const IgnoreScope *scope, int origin, const char *path,
                                       bool names_folder) {
    for (; scope; scope = scope->parent) {
        Str below = str_from(path + strlen(scope->folder) + 1);
        const IgnoreRule *rule = last_match(scope->rules[origin], below, names_folder);
        if (rule || (scope->is_top && origin != DOT_IGNORE))
            return rule;
    }
    return NULL;
}

bool is_ignored(Ignores *ignores, const char *path, bool names_folder) {
    const IgnoreScope *scope = scope_of(ignores, str_between(path, strrchr(path, '/')));
    for (int origin = 0; origin < ORIGIN_COUNT; origin++) {
        const IgnoreRule *rule = nearest_match(scope, origin, path, names_folder);
        if (rule)
            return !rule->is_negated;
    }
    return false;
}

bool is_ignored_below(Ignores *ignores, const char *folder, const char *file) {
    const char *below = path_below(folder, file);
    for (const char *slash = strchr(below, '/'); slash; slash = strchr(slash + 1, '/'))
        if (is_ignored(ignores, str_copy(ignores->arena, str_between(file, slash)), true))
            return true;
    return is_ignored(ignores, file, false);
}
