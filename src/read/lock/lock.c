#include "read/lock/lock.h"

#define LOCK_ADVICE "delete it, and write it again with `exportlint run --lock`"

const char *const taken_names[] = {"unknown", "never", "always", "sometimes"};

typedef struct {
    Arena *arena;
    const char *problem; // The first.
    Map summaries;       // Few differ.
    LockedCallees named; // Since the function at hand began.
} LockReader;

static void refuse(LockReader *r, const char *key, const char *expected) {
    enum { MOST_BYTES = 80 };
    if (!r->problem)
        r->problem = format(r->arena, "'%s' is not %s",
                            abbreviate(r->arena, str_from(key), MOST_BYTES), expected);
}

// An absent member is an empty one.
static json_t *member(LockReader *r, const json_t *owner, const char *key, json_type type) {
    json_t *value = json_object_get(owner, key);
    if (!value || json_typeof(value) == type)
        return value;
    refuse(r, key, type == JSON_ARRAY ? "a list" : "an object");
    return NULL;
}

static const char *read_text(LockReader *r, const char *key, const json_t *value) {
    if (!json_is_string(value))
        refuse(r, key, "a string");
    return json_is_string(value) ? json_text(r->arena, value) : "";
}

static const char *text_at(LockReader *r, const json_t *owner, const char *key) {
    return read_text(r, key, json_object_get(owner, key));
}

// What follows the id in a key is for people to read.
static Str id_in(LockReader *r, const char *key) {
    Str rest = str_from(str_copy(r->arena, str_from(key)));
    return str_split(&rest, ' ');
}

static const char *read_path(LockReader *r, Str text) {
    const char *path = path_normalize(r->arena, str_copy(r->arena, text));
    if (*path == '/' || starts_with(path, "../") || !path_has_extension(path, "py"))
        refuse(r, path, "a Python file of the project");
    return path;
}

static LockedName read_name(LockReader *r, Str text) {
    Str name = str_after_last(text, ':');
    Str path = str_take(text, name.size < text.size ? text.size - name.size - 1 : 0);
    if (!path.size)
        refuse(r, str_copy(r->arena, text), "of the form FILE:NAME");
    return (LockedName){read_path(r, path), str_copy(r->arena, name), str_copy(r->arena, text)};
}

// callee := function [" on " class]
static LockedCallees read_callees(LockReader *r, const json_t *owner, const char *key) {
    LockedCallees callees = {0};
    const json_t *list = member(r, owner, key, JSON_ARRAY);
    for (size_t i = 0; i < json_array_size(list); i++) {
        Str text = str_from(read_text(r, key, json_array_get(list, i)));
        Str name = str_drop(text, str_find(text, STR(".py:")));
        Str function = str_between(text.data, str_end(str_split(&name, ' ')));
        LockedCallee callee = {read_name(r, function)};
        if (name.size)
            callee.receiver = read_name(r, str_drop(name, strlen("on ")));
        vec_push(r->arena, &callees, callee);
        vec_push(r->arena, &r->named, callee);
    }
    return callees;
}

static const PyNode *read_summary(LockReader *r, const char *key, const json_t *value) {
    Str text = str_from(read_text(r, key, value));
    PyNode *summary = map_get(&r->summaries, text);
    summary = summary ? summary : py_parse_expression(r->arena, text, 1);
    if (summary)
        map_put(r->arena, &r->summaries, text, summary);
    else
        refuse(r, text.data, "the summary of a value");
    return summary;
}

static LockedValues read_values(LockReader *r, json_t *object) {
    LockedValues values = {0};
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach(object, key, value) {
        LockedValue each = {str_copy(r->arena, str_from(key)), read_summary(r, key, value)};
        if (each.summary)
            vec_push(r->arena, &values, each);
    }
    return values;
}

static TakenList *read_outcomes(LockReader *r, Str words) {
    TakenList *list = arena_new(r->arena, TakenList);
    while (words.size) {
        Str word = str_split(&words, ' ');
        Taken taken = 0;
        while (taken < TAKEN_COUNT && !str_equals(word, str_from(taken_names[taken])))
            taken++;
        if (taken == TAKEN_COUNT)
            refuse(r, str_copy(r->arena, word), "an outcome of a branch");
        vec_push(r->arena, list, taken);
    }
    return list;
}

static LockedCall *read_call(LockReader *r, const json_t *json) {
    LockedCall *call = arena_new(r->arena, LockedCall);
    const json_t *gives = json_object_get(json, "gives");
    call->calls = read_callees(r, json, "calls");
    call->reaches = read_callees(r, json, "reaches");
    call->gives = gives ? read_summary(r, "gives", gives) : NULL;
    return call;
}

static LockedFunction read_function(LockReader *r, const char *name, const json_t *json) {
    Arena *arena = r->arena;
    LockedFunction function = {read_name(r, str_from(name)), .text = text_at(r, json, "text"),
                               .takes = read_values(r, member(r, json, "takes", JSON_OBJECT))};
    for (Str rest = str_from(text_at(r, json, "ran")); rest.size;)
        map_add(arena, &function.ran, str_split(&rest, ' '));
    LockedValues sets = read_values(r, member(r, json, "sets", JSON_OBJECT));
    for (uint32_t i = 0; i < sets.count; i++)
        map_put(arena, &function.sets, str_from(sets.items[i].name), (void *)sets.items[i].summary);
    json_t *branches = member(r, json, "branches", JSON_OBJECT), *value = NULL;
    json_t *calls = member(r, json, "calls", JSON_OBJECT);
    const char *key = NULL;
    json_object_foreach(branches, key, value) {
        map_put(arena, &function.branches, id_in(r, key),
                read_outcomes(r, str_from(read_text(r, key, value))));
    }
    r->named = (LockedCallees){0};
    json_object_foreach(calls, key, value) {
        map_put(arena, &function.calls, id_in(r, key),
                read_call(r, member(r, calls, key, JSON_OBJECT)));
    }
    function.callees = r->named;
    return function;
}

static void read_functions(LockReader *r, json_t *object, bool are_constructors,
                           LockedExport *export) {
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach(object, name, value) {
        vec_push(r->arena, &export->functions, read_function(r, name, value));
        vec_last(export->functions).is_constructor = are_constructors;
    }
}

static LockedScript read_script(LockReader *r, const json_t *json) {
    LockedScript script = {read_path(r, str_from(text_at(r, json, "script")))};
    const json_t *call = member(r, json, "call", JSON_OBJECT);
    if (!call)
        return script;
    return (LockedScript){script.script,
                          read_path(r, str_from(text_at(r, call, "file"))),
                          text_at(r, call, "callee"),
                          text_at(r, call, "text"),
                          text_at(r, call, "options"),
                          text_at(r, call, "around")};
}

static Setup read_setup(LockReader *r, const json_t *json) {
    enum { HIGHEST_OPSET = 999 };
    const char *exporter = text_at(r, json, "exporter");
    const json_t *opset = json_object_get(json, "opset");
    Release release = release_parse(str_from(text_at(r, json, "torch")));
    bool has_opset = json_integer_value(opset) > 0 && json_integer_value(opset) <= HIGHEST_OPSET;
    if (!release)
        refuse(r, "torch", "a release");
    if (!is_one_of(str_from(exporter), "torchscript dynamo"))
        refuse(r, exporter, "an exporter");
    if (opset && !has_opset)
        refuse(r, "opset", "an opset");
    return (Setup){release, equals(exporter, "dynamo") ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT,
                   has_opset ? (int)json_integer_value(opset) : 0, LOCK_NAME};
}

static void expect_among(LockReader *r, LockedCallees callees, const json_t *functions) {
    for (uint32_t i = 0; i < callees.count; i++)
        if (!json_object_get(functions, callees.items[i].function.whole))
            refuse(r, callees.items[i].function.whole, "among its export's functions");
}

static LockedExport read_export(LockReader *r, const json_t *json) {
    Arena *arena = r->arena;
    LockedExport export = {read_script(r, json)};
    json_t *functions = member(r, json, "functions", JSON_OBJECT), *value = NULL;
    json_t *classes = member(r, json, "classes", JSON_OBJECT);
    const json_t *translations = member(r, json, "translations", JSON_ARRAY);
    const char *name = NULL;
    r->named = (LockedCallees){0};
    export.setup = read_setup(r, json);
    export.is_training = json_is_true(json_object_get(json, "training"));
    export.skips_operators = json_is_false(json_object_get(json, "translated"));
    export.model = read_callees(r, json, "model");
    for (size_t i = 0; i < json_array_size(translations); i++)
        vec_push(arena, &export.translations,
                 read_text(r, "translations", json_array_get(translations, i)));
    read_functions(r, functions, false, &export);
    read_functions(r, member(r, json, "constructors", JSON_OBJECT), true, &export);
    json_object_foreach(classes, name, value) {
        LockedValues *attributes = arena_new(arena, LockedValues);
        *attributes = read_values(r, member(r, classes, name, JSON_OBJECT));
        map_put(arena, &export.classes, str_from(read_name(r, str_from(name)).whole), attributes);
    }
    if (!export.model.count)
        refuse(r, "model", "a list of functions");
    expect_among(r, export.model, functions);
    for (uint32_t i = 0; i < export.functions.count; i++)
        expect_among(r, export.functions.items[i].callees, functions);
    return export;
}

// 0 if there is none.
static uint32_t line_of_conflict(Str text) {
    for (uint32_t line = 1; text.size; line++)
        if (is_one_of(str_take(str_split(&text, '\n'), strlen("=======")),
                      "<<<<<<< ======= >>>>>>>"))
            return line;
    return 0;
}

static Lock *read_json(Arena *arena, const json_t *json, Damage *damage) {
    LockReader r = {arena};
    Lock *lock = arena_new(arena, Lock);
    json_int_t version = json_integer_value(json_object_get(json, LOCK_KEY));
    if (version > LOCK_VERSION) {
        damage->cause = format(arena,
                               "its version is %lld, and this exportlint reads version %d; "
                               "upgrade exportlint",
                               (long long)version, LOCK_VERSION);
        return NULL;
    }
    const json_t *exports = json_object_get(json, "exports");
    if (version != LOCK_VERSION)
        refuse(&r, LOCK_KEY, "a version");
    if (!json_is_array(exports))
        refuse(&r, "exports", "a list");
    for (size_t i = 0; i < json_array_size(exports) && !r.problem; i++)
        vec_push(arena, &lock->exports, read_export(&r, json_array_get(exports, i)));
    if (r.problem)
        damage->cause = format(arena, "it is damaged, since %s; " LOCK_ADVICE, r.problem);
    return r.problem ? NULL : lock;
}

Lock *lock_read(Arena *arena, Str bytes, Damage *damage) {
    if (bytes.size >> 20 >= LIMIT_LOCK_MIB) {
        damage->cause = format(arena, "it is over the limit of %d MiB", LIMIT_LOCK_MIB);
        return NULL;
    }
    Str text = decode_text(arena, bytes);
    uint32_t conflict = line_of_conflict(text);
    if (conflict) {
        *damage = (Damage){format(arena,
                                  "line %u is a marker of a merge conflict; take either side, "
                                  "and run `exportlint run --lock` again",
                                  conflict),
                           .line = conflict};
        return NULL;
    }
    json_t *json = json_parse(arena, text, damage);
    if (!json)
        damage->cause =
            format(arena, "%s; " LOCK_ADVICE, str_trim(text).size ? damage->cause : "it is empty");
    Lock *lock = json ? read_json(arena, json, damage) : NULL;
    json_decref(json);
    return lock;
}
