#include "cli/run/run.h"
#include "read/record/record.h"

// An instruction that ran. Before Python 3.11, only a call has more than its line.
typedef struct {
    const char *at; // Its first byte, or that of the code on its line.
    const char *end;
    bool is_line;
    json_int_t times;
} Executed;

typedef struct {
    const char *name;
    const char *owner; // The name of its class, or NULL.
    Outline outline;
    json_t *json;
} RanFunction;

typedef struct {
    const char *path;
    const Source *source;
    NamedDefinitions definitions;
    Vec(Executed) steps; // In the order in which they first ran.
    bool has_only_lines;
    Vec(RanFunction *) functions;
} RanFile;

typedef struct {
    Arena *arena;
    Project *project;
    Map files;
    Map functions; // By name.
    json_t *entry;
} CodeLocker;

static json_t *object_at(json_t *owner, const char *key) {
    if (!json_object_get(owner, key))
        json_object_set_new(owner, key, json_object());
    return json_object_get(owner, key);
}

static uint32_t number_at(const json_t *row, size_t index) {
    return (uint32_t)json_integer_value(json_array_get(row, index));
}

static const char *text_in(const CodeLocker *l, const json_t *row, size_t index) {
    const char *text = json_text(l->arena, json_array_get(row, index));
    return text ? text : "";
}

// Each row starts with its file.
static RanFile *file_of(CodeLocker *l, const json_t *row) {
    const char *path = text_in(l, row, 0);
    RanFile *file = map_get(&l->files, str_from(path));
    if (!file) {
        const Source *source = open_source(l->project, path);
        file = arena_new(l->arena, RanFile);
        *file = (RanFile){path, source ? source : empty_source(l->project, path, NULL)};
        file->definitions = definitions_in(l->arena, file->source);
        map_put(l->arena, &l->files, str_from(path), file);
    }
    return file;
}

static const char *byte_at(const RanFile *file, uint32_t line, uint32_t column) {
    return str_drop(source_line(file->source, line), column).data;
}

// span := [line, column, last line, end column]
static Executed place_of_span(const RanFile *file, const json_t *span) {
    if (json_is_null(json_array_get(span, 1))) {
        const char *start = str_trim(source_line(file->source, number_at(span, 0))).data;
        return (Executed){start, start + 1, .is_line = true};
    }
    return (Executed){byte_at(file, number_at(span, 0), number_at(span, 1)),
                      byte_at(file, number_at(span, 2), number_at(span, 3))};
}

// function := [file, first line, name]. Python counts from the first decorator. May be NULL.
static const NamedDefinition *find_function(const CodeLocker *l, const RanFile *file,
                                            const json_t *function) {
    Str name = str_from(text_in(l, function, 2));
    for (uint32_t i = 0; i < file->definitions.count; i++) {
        const PyNode *node = file->definitions.items[i].node;
        if (node->kind == PY_CLASS)
            continue;
        const PyNode *first = node->function.decorators ? node->function.decorators : node;
        if (first->line == number_at(function, 1) &&
            str_equals(name, node->kind == PY_LAMBDA ? STR("<lambda>") : node->function.name))
            return &file->definitions.items[i];
    }
    return NULL;
}

// It is put in this section of the entry, unless it is in one already. May be NULL.
static RanFunction *function_of(CodeLocker *l, const json_t *row, const char *section) {
    RanFile *file = file_of(l, row);
    const NamedDefinition *found = find_function(l, file, row);
    if (!found)
        return NULL;
    const char *name = format(l->arena, "%s:%s", file->path, found->name);
    RanFunction *function = map_get(&l->functions, str_from(name));
    if (!function) {
        function = arena_new(l->arena, RanFunction);
        *function = (RanFunction){
            name, found->owner ? format(l->arena, "%s:%s", file->path, found->owner) : NULL,
            outline_of(l->arena, found->node), object_at(object_at(l->entry, section), name)};
        map_put(l->arena, &l->functions, str_from(name), function);
        vec_push(l->arena, &file->functions, function);
    }
    return function;
}

// The innermost. May be NULL.
static RanFunction *function_at(const RanFile *file, const char *at) {
    RanFunction *found = NULL;
    const char *start = NULL;
    for (uint32_t i = 0; i < file->functions.count; i++) {
        Str text = file->functions.items[i]->outline.statements.items[0].node->text;
        if (str_holds(text, at) && (!found || text.data > start)) {
            found = file->functions.items[i];
            start = text.data;
        }
    }
    return found;
}

static bool find_call(const PyNode *node, void *found) {
    *(bool *)found |= node->kind == PY_CALL;
    return true;
}

static bool is_expression(const PyNode *node) {
    return node->kind < PY_EXPRESSION || node->kind == PY_PAIR;
}

// Whether the steps would show it if the code had run.
static bool is_observable(const RanFile *file, const PyNode *code) {
    bool has_call = false;
    if (!file->has_only_lines)
        return true;
    if (!is_expression(code))
        return str_trim(source_line(file->source, code->line)).data == code->text.data;
    py_walk(code, find_call, &has_call);
    return has_call;
}

// How often the code from `first` to `last` was entered.
static json_int_t times_run(const RanFile *file, const PyNode *first, const PyNode *last) {
    Str text = str_between(first->text.data, str_end(last->text));
    for (uint32_t i = 0; i < file->steps.count; i++) {
        Executed step = file->steps.items[i];
        if (str_holds(text, step.at) && str_holds(text, step.end - 1) &&
            !(step.is_line && is_expression(first)))
            return step.times;
    }
    return 0;
}

// -1 if that is not known.
static json_int_t times_entered(const RanFile *file, const PyNode *block) {
    if (!block || !is_observable(file, block))
        return -1;
    // Matching an exception is not yet handling it.
    const PyNode *first = block->kind == PY_HANDLER ? block->handler.body : block;
    return times_run(file, first, py_nth(block, py_count(block) - 1));
}

static Taken outcome_of(const RanFile *file, const Outline *outline, const Landmark *decision) {
    const PyNode *owner = decision->owner;
    const PyNode *around = file->has_only_lines && is_expression(owner)
                               ? outline->statements.items[decision->statement].node
                               : owner;
    json_int_t reached = times_run(file, around, around);
    json_int_t body = times_entered(file, decision->body);
    json_int_t orelse = times_entered(file, decision->orelse);
    if (!reached)
        return TAKEN_UNKNOWN;
    if (owner->kind == PY_WHILE || owner->kind == PY_TRY)
        return body < 0 ? TAKEN_UNKNOWN : body ? TAKEN_SOMETIMES : TAKEN_NEVER;
    if (owner->kind != PY_IF && owner->kind != PY_CONDITIONAL)
        return body ? TAKEN_ALWAYS : TAKEN_NEVER;
    if (body > 0)
        return orelse > 0 || (orelse < 0 && body < reached) ? TAKEN_SOMETIMES : TAKEN_ALWAYS;
    if (orelse > 0)
        return body < 0 && orelse < reached ? TAKEN_SOMETIMES : TAKEN_NEVER;
    if (!body == !orelse)
        return TAKEN_UNKNOWN;
    return body ? TAKEN_ALWAYS : TAKEN_NEVER;
}

// The id, and for people a little of the code if that is a fingerprint. It ends before a
// string, which may be a path or a secret.
static const char *key_of(Arena *arena, const char *id, const PyNode *node) {
    enum { MOST_BYTES = 40 };
    if (py_dotted_name(arena, node).size || !is_expression(node))
        return id;
    Buf code = {.arena = arena};
    for (size_t i = 0; i < node->text.size && !is_any_of(node->text.data[i], "\"'#"); i++)
        if (!is_space(node->text.data[i]) || !is_space(node->text.data[i - 1]))
            buf_putc(&code, (char)(is_space(node->text.data[i]) ? ' ' : node->text.data[i]));
    return format(arena, "%s %s", id,
                  valid_utf8(arena, str_from(abbreviate(arena, buf_str(&code), MOST_BYTES))));
}

static void add_branches(CodeLocker *l, const RanFile *file, const RanFunction *function) {
    Landmarks all = function->outline.decisions;
    Map done = {0};
    for (uint32_t i = 0; i < all.count; i++) {
        if (!map_add(l->arena, &done, str_from(all.items[i].id)))
            continue;
        Buf words = {.arena = l->arena};
        bool is_known = false;
        for (uint32_t j = i; j < all.count; j++) {
            if (!equals(all.items[j].id, all.items[i].id))
                continue;
            Taken taken = outcome_of(file, &function->outline, &all.items[j]);
            is_known |= taken != TAKEN_UNKNOWN;
            buf_separate(&words, " ");
            buf_puts(&words, taken_names[taken]);
        }
        if (is_known)
            json_object_set_new(object_at(function->json, "branches"),
                                key_of(l->arena, all.items[i].id, all.items[i].node),
                                json_string(buf_text(&words)));
    }
}

// All of a constructor counts as having run. `file` is NULL for one.
static void add_statements(CodeLocker *l, const RanFile *file, const RanFunction *function) {
    Landmarks all = function->outline.statements;
    Map ran = {0};
    Buf ids = {.arena = l->arena};
    for (uint32_t i = 0; i < all.count; i++) {
        const PyNode *node = all.items[i].node;
        bool has_run =
            !file || !i ||
            (is_observable(file, node)
                 ? times_run(file, node, node) > 0
                 : map_get(&ran, str_from(all.items[all.items[i].statement].id)) != NULL);
        if (has_run && map_add(l->arena, &ran, str_from(all.items[i].id))) {
            buf_separate(&ids, " ");
            buf_puts(&ids, all.items[i].id);
        }
    }
    json_object_set_new(function->json, "ran", json_string(buf_text(&ids)));
    json_object_set_new(function->json, "text",
                        json_string(fingerprint_of_run(l->arena, &function->outline, &ran)));
}

// The same text may stand in several places, and then only what holds for all of them is kept.
static void put_summary(Arena *arena, json_t *owner, const char *key, const char *summary) {
    const char *earlier = json_string_value(json_object_get(owner, key));
    if (earlier && !equals(earlier, summary)) {
        Str left = str_from(earlier), right = str_from(summary);
        Str dtype = str_split(&left, '[');
        bool are_alike = dtype.size && is_word(*dtype.data) && !str_contains(dtype, STR("(")) &&
                         str_equals(dtype, str_split(&right, '[')) && !strchr(earlier, '|') &&
                         !strchr(summary, '|');
        summary = are_alike ? str_copy(arena, dtype) : "_";
    }
    json_object_set_new(owner, key, json_string(summary));
}

// row := [file, span, name, summary]
static void add_variable(CodeLocker *l, const json_t *row) {
    const RanFile *file = file_of(l, row);
    const char *at = place_of_span(file, json_array_get(row, 1)).at;
    const RanFunction *function = function_at(file, at);
    if (function)
        put_summary(
            l->arena, object_at(function->json, "sets"),
            format(l->arena, "%s@%s", text_in(l, row, 2), statement_at(&function->outline, at)->id),
            text_in(l, row, 3));
}

// row := [file, last line, end column, ...]. NULL if no call of the source ends there.
static json_t *call_of(CodeLocker *l, const json_t *row) {
    const RanFile *file = file_of(l, row);
    const char *end = byte_at(file, number_at(row, 1), number_at(row, 2));
    const RanFunction *function = number_at(row, 2) ? function_at(file, end - 1) : NULL;
    Landmarks calls = function ? function->outline.calls : (Landmarks){0};
    for (uint32_t i = 0; i < calls.count; i++) {
        if (str_end(calls.items[i].node->text) != end)
            continue;
        uint32_t first = 0;
        while (!equals(calls.items[first].id, calls.items[i].id))
            first++;
        return object_at(object_at(function->json, "calls"),
                         key_of(l->arena, calls.items[i].id, calls.items[first].node->call.callee));
    }
    return NULL;
}

// class := [file, name]
static const char *class_name(const CodeLocker *l, const json_t *class) {
    return format(l->arena, "%s:%s", text_in(l, class, 0), text_in(l, class, 1));
}

// callee := [function, class or null]. The list stays sorted, and has each once.
static void add_callee(CodeLocker *l, json_t *owner, const char *key, const json_t *callee) {
    const RanFunction *function = function_of(l, json_array_get(callee, 0), "functions");
    const json_t *class = json_array_get(callee, 1);
    if (!function || !owner)
        return;
    const char *name = function->name;
    if (json_is_array(class) && !(function->owner && equals(function->owner, class_name(l, class))))
        name = format(l->arena, "%s on %s", name, class_name(l, class));
    if (!json_object_get(owner, key))
        json_object_set_new(owner, key, json_array());
    json_t *list = json_object_get(owner, key);
    size_t at = 0;
    while (at < json_array_size(list) && strcmp(text_in(l, list, at), name) < 0)
        at++;
    if (!equals(text_in(l, list, at), name))
        json_array_insert_new(list, at, json_string(name));
}

static void add_functions(CodeLocker *l, const json_t *ran) {
    const json_t *row = NULL;
    for_each_json(row, json_at(ran, "steps")) {
        RanFile *file = file_of(l, row);
        Executed step = place_of_span(file, json_array_get(row, 1));
        step.times = json_integer_value(json_array_get(row, 2));
        file->has_only_lines |= step.is_line;
        vec_push(l->arena, &file->steps, step);
    }
    for_each_json(row, json_at(ran, "functions")) {
        const RanFunction *function = function_of(l, row, "functions");
        if (function) {
            add_statements(l, file_of(l, row), function);
            add_branches(l, file_of(l, row), function);
        }
    }
}

static void add_values(CodeLocker *l, const json_t *ran) {
    const json_t *row = NULL;
    for_each_json(row, json_at(ran, "parameters")) {
        const RanFunction *function = function_of(l, json_array_get(row, 0), "functions");
        if (function)
            put_summary(l->arena, object_at(function->json, "takes"), text_in(l, row, 1),
                        text_in(l, row, 2));
    }
    for_each_json(row, json_at(ran, "variables")) add_variable(l, row);
    for_each_json(row, json_at(ran, "results")) {
        json_t *call = call_of(l, row);
        if (call)
            put_summary(l->arena, call, "gives", text_in(l, row, 3));
    }
    for_each_json(row, json_at(ran, "attributes")) {
        json_t *class =
            object_at(object_at(l->entry, "classes"), class_name(l, json_array_get(row, 0)));
        put_summary(l->arena, class, text_in(l, row, 1), text_in(l, row, 2));
    }
}

void add_locked_code(Project *project, const json_t *ran, json_t *entry) {
    CodeLocker locker = {project->arena, project, .entry = entry}, *l = &locker;
    const json_t *row = NULL;
    add_functions(l, ran);
    add_values(l, ran);
    for_each_json(row, json_at(ran, "roots")) add_callee(l, entry, "model", row);
    for_each_json(row, json_at(ran, "callees")) {
        add_callee(l, call_of(l, row), json_is_true(json_array_get(row, 4)) ? "calls" : "reaches",
                   json_array_get(row, 3));
    }
    for_each_json(row, json_at(ran, "constructors")) {
        const RanFunction *function = function_of(l, row, "constructors");
        if (function && !json_object_get(function->json, "ran"))
            add_statements(l, NULL, function);
    }
}
