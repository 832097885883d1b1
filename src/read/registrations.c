#include "read/registrations.h"

#include "base/path.h"

typedef struct {
    SourceFinder *finder;
    Registrations found;
    Map searched; // Files and folders, by the path that results show.
    Strings folders;
} Search;

static bool is_new(Search *search, const char *path) {
    return map_add(search->finder->arena, &search->searched, str_from(path));
}

// The code after `opening` on this line, or the next line if the arguments start there.
// Empty if the line makes no such call.
static Str arguments_of(const Source *source, uint32_t number, Str opening) {
    Str line = source_line(source, number);
    size_t offset = str_find(str_take(line, str_find(line, STR("#"))), opening);
    if (offset == STR_NOT_FOUND || str_starts_with(str_trim(line), STR("def ")))
        return STR("");
    Str arguments = str_trim(str_drop(line, offset + opening.size));
    return arguments.size ? arguments : str_trim(source_line(source, number + 1));
}

// The first argument, by position or keyword, if it is a plain string; else empty.
static Str leading_string(Str arguments) {
    size_t start = 0;
    while (start < arguments.size && is_word(arguments.data[start]))
        start++;
    if (str_starts_with(str_drop(arguments, start), STR("=")))
        arguments = str_trim(str_drop(arguments, start + 1));
    if (!arguments.size || !is_any_of(arguments.data[0], "\"'"))
        return STR("");
    Str rest = str_drop(arguments, 1);
    Str string = str_split(&rest, arguments.data[0]);
    rest = str_trim(rest);
    return !rest.size || is_any_of(rest.data[0], ",)") ? string : STR("");
}

static void note_registration(Search *search, Str arguments, Registration registration) {
    Arena *arena = search->finder->arena;
    Str name = leading_string(arguments);
    if (str_starts_with(name, STR("::"))) // The exporter's own short form.
        name = str_from(format(arena, "aten%s", str_copy(arena, name)));
    search->found.has_unknown_name |= !name.size;
    if (name.size && !map_get(&search->found.by_operator, name)) {
        Registration *kept = arena_new(arena, Registration);
        *kept = registration;
        map_put(arena, &search->found.by_operator, name, kept);
    }
}

static void search_line(Search *search, const Source *source, uint32_t number, bool is_in_model) {
    static const char *const registering[] = {"register_custom_op_symbolic(",
                                              "custom_onnx_symbolic("};
    static const char *const defining[] = {"Library(", "custom_op(", "library.define("};
    Arena *arena = search->finder->arena;
    for (size_t i = 0; i < countof(registering); i++) {
        Str arguments = arguments_of(source, number, str_from(registering[i]));
        if (arguments.size)
            note_registration(
                search, arguments,
                (Registration){format(arena, "%s:%u", source->path, number), is_in_model});
    }
    for (size_t i = 0; i < countof(defining); i++) {
        Str name = leading_string(arguments_of(source, number, str_from(defining[i])));
        if (name.size)
            map_add(arena, &search->found.own_namespaces, str_split(&name, ':'));
    }
    Str opaque = leading_string(arguments_of(source, number, STR("custom_op(")));
    if (opaque.size)
        map_add(arena, &search->found.opaque_operators, opaque);
    search->found.calls_exporter |= arguments_of(source, number, STR("onnx.export(")).size > 0;
}

static Str take_name(Str *text) {
    size_t size = 0;
    while (size < text->size && is_word(text->data[size]))
        size++;
    Str name = str_take(*text, size);
    *text = str_drop(*text, size + str_starts_with(str_drop(*text, size), STR(".")));
    return name;
}

// mention := "ops." namespace "." name | "aten." name, where the name is not called
static bool note_mentions(Search *search, Str line, Registration registration) {
    Arena *arena = search->finder->arena;
    bool has_mention = false;
    for (Str rest = str_take(line, str_find(line, STR("#"))); rest.size;) {
        Str first = take_name(&rest);
        rest = str_drop(rest, !first.size);
        if (!is_one_of(first, "ops aten"))
            continue;
        Str space = str_equals(first, STR("ops")) ? take_name(&rest) : first;
        Str name = take_name(&rest);
        take_name(&rest); // The overload.
        if (!name.size || str_starts_with(rest, STR("(")))
            continue;
        Registration *kept = arena_new(arena, Registration);
        *kept = registration;
        const char *op = format(arena, "%s::%s", str_copy(arena, space), str_copy(arena, name));
        map_put(arena, &search->found.in_tables, str_from(op), kept);
        has_mention = true;
    }
    return has_mention;
}

// The table may be built anywhere in the file, so every operator that the file names counts.
static void search_table(Search *search, const Source *source, bool is_in_model) {
    bool has_mention = false;
    for (uint32_t number = 1; number <= source->lines.count; number++) {
        Str line = source_line(source, number);
        if (str_contains(line, STR("ops.")) || str_contains(line, STR("aten.")))
            has_mention |= note_mentions(
                search, line,
                (Registration){format(search->finder->arena, "%s:%u", source->path, number),
                               is_in_model});
    }
    search->found.has_unknown_table |= !has_mention;
}

static bool has_call(const Source *source, Str opening) {
    for (uint32_t number = 1; number <= source->lines.count; number++)
        if (arguments_of(source, number, opening).size)
            return true;
    return false;
}

static void search_file(Search *search, const Source *source, bool is_in_model) {
    for (uint32_t number = 1; number <= source->lines.count; number++)
        search_line(search, source, number, is_in_model);
    if (has_call(source, STR("custom_translation_table")))
        search_table(search, source, is_in_model);
    search->found.may_decompose |= has_call(source, STR("register_decomposition(")) ||
                                   has_call(source, STR("CompositeImplicit"));
}

static void add_folder(Search *search, const char *folder) {
    Arena *arena = search->finder->arena;
    folder = path_join(arena, search->finder->working_folder, folder);
    if (is_new(search, folder))
        vec_push(arena, &search->folders, folder);
}

static void search_model_files(Search *search, const Graph *graph) {
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        for (uint32_t j = 0; j < node->stack.count; j++) {
            const Source *source =
                look_up_recorded(search->finder, node->stack.items[j].file)->source;
            if (source && is_new(search, source->path)) {
                search_file(search, source, true);
                add_folder(search, path_parent(search->finder->arena, source->path));
            }
        }
    }
}

static void search_folder(Search *search, const char *folder) {
    Sources sources = python_files_in(search->finder, folder);
    for (uint32_t i = 0; i < sources.count; i++)
        if (is_new(search, sources.items[i]->path))
            search_file(search, sources.items[i], false);
}

Registrations read_registrations(SourceFinder *finder, const Input *input) {
    Search search = {.finder = finder};
    add_folder(&search, finder->input_folder);
    for (uint32_t i = 0; i < input->graphs.count; i++)
        search_model_files(&search, input->graphs.items[i]);
    for (uint32_t i = 0; i < search.folders.count; i++)
        search_folder(&search, search.folders.items[i]);
    return search.found;
}
