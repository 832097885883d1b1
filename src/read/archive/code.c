#include "read/archive/archive.h"

// __parameters__ = ["weight", ] or __annotations__["0"] = Type or MEMBER = value
static void note_assignment(Arena *arena, CodeDefinition *class, const PyNode *statement) {
    const PyNode *target = statement->assign.targets;
    PyNode *value = statement->assign.value;
    if (target->kind == PY_SUBSCRIPT) {
        map_put(arena, &class->members, py_string_value(arena, target->subscript.index), value);
    } else if (is_one_of(target->text, "__parameters__ __buffers__") && value->kind == PY_LIST) {
        py_each(name, value->sequence.items) {
            map_add(arena, &class->weights, py_string_value(arena, name));
        }
    } else {
        map_put(arena, &class->members, target->text, value);
    }
}

static void index_class(Arena *arena, CodeDefinition *class) {
    for (PyNode *statement = class->syntax->class_.body; statement; statement = statement->next) {
        if (statement->kind == PY_FUNCTION)
            map_put(arena, &class->methods, statement->function.name, statement);
        else if (statement->kind == PY_ANNOTATED)
            map_put(arena, &class->members, statement->assign.targets->text,
                    statement->assign.annotation);
        else if (statement->kind == PY_ASSIGN)
            note_assignment(arena, class, statement);
    }
}

static void add_definition(ArchiveReader *reader, CodeFile *file, const char *module,
                           const PyNode *syntax) {
    Str name = syntax->kind == PY_CLASS ? syntax->class_.name : syntax->function.name;
    CodeDefinition *definition = arena_new(reader->arena, CodeDefinition);
    *definition = (CodeDefinition){reader_path(reader, module, name), file, syntax};
    if (syntax->kind == PY_CLASS)
        index_class(reader->arena, definition);
    map_put(reader->arena, &file->definitions, name, definition);
}

static void parse_file(ArchiveReader *reader, CodeFile *file, const char *module) {
    file->text = reader_member(reader, file->path);
    if (!reader_spend(reader, file->text.size / BYTES_PER_SYNTAX_NODE))
        return;
    PyModule parsed = py_parse(reader->arena, file->text, 1);
    if (parsed.errors.count)
        reader_fail(reader,
                    format(reader->arena, "on line %u of %s, %s", parsed.errors.items[0].line,
                           file->path, parsed.errors.items[0].cause));
    py_each(statement, parsed.body) {
        if (statement->kind == PY_CLASS || statement->kind == PY_FUNCTION)
            add_definition(reader, file, module, statement);
    }
    file->origins = read_origins(reader, format(reader->arena, "%s.debug_pkl", file->path));
}

// The module a.b is the file code/a/b.py.
static CodeFile *load_file(ArchiveReader *reader, Str module_name) {
    const char *module = reader_keep(reader, module_name);
    char *folder = str_copy(reader->arena, str_from(module));
    for (char *dot = folder; (dot = strchr(dot, '.'));)
        *dot = '/';
    CodeFile *file = arena_new(reader->arena, CodeFile);
    file->path = format(reader->arena, "code/%s.py", folder);
    map_put(reader->arena, &reader->code_files, str_from(module), file);
    if (zip_find(reader->zip, file->path))
        parse_file(reader, file, module);
    return file;
}

CodeDefinition *find_definition(ArchiveReader *reader, Str qualified_name) {
    if (!str_starts_with(qualified_name, STR("__torch__.")) ||
        !reader_spend(reader, qualified_name.size / BYTES_PER_STEP))
        return NULL;
    Str name = str_after_last(qualified_name, '.');
    Str module = str_take(qualified_name, qualified_name.size - name.size - 1);
    CodeFile *file = map_get(&reader->code_files, module);
    return map_get(&(file ? file : load_file(reader, module))->definitions, name);
}

bool derives_from(const CodeDefinition *definition, const char *base) {
    return definition && definition->syntax->kind == PY_CLASS &&
           py_is_name(definition->syntax->class_.bases, base);
}
