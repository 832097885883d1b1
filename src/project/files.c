#include "project/project.h"

Project open_project(Arena *arena, const char *working_folder, const char *input_path,
                     PathMaps maps) {
    const char *input_folder = path_parent(arena, path_join(arena, working_folder, input_path));
    bool is_stream = equals(input_path, "-") || !is_regular_file(input_path);
    FileKinds *kinds = arena_new(arena, FileKinds);
    kinds->arena = arena;
    return (Project){arena, working_folder, input_folder, is_stream, maps, kinds};
}

static Source *new_source(Arena *arena, const char *working_folder, const PythonFile *file) {
    Source *source = arena_new(arena, Source);
    *source = (Source){shown_path(arena, working_folder, file->path),
                       path_join(arena, working_folder, file->path), file, file->text,
                       .index = new_index(arena)};
    source->lines.items = arena_array(arena, Str, str_count(file->text, '\n') + 1);
    for (Str rest = file->text; rest.size;) {
        Str line = str_split(&rest, '\n');
        line.size -= line.size && str_end(line)[-1] == '\r';
        source->lines.items[source->lines.count++] = line;
    }
    return source;
}

const Source *overlay_source(Project *project, const PythonFile *file) {
    Source *source = new_source(project->arena, project->working_folder, file);
    map_put(project->arena, &project->files, str_from(source->absolute), source);
    return source;
}

static const Source *unread_source(Arena *arena, const char *working_folder, const char *path,
                                   const char *damage) {
    PythonFile *file = arena_new(arena, PythonFile);
    *file = (PythonFile){path, STR(""), STR("")};
    Source *source = new_source(arena, working_folder, file);
    source->damage = damage;
    return source;
}

const Source *empty_source(Project *project, const char *path, const char *damage) {
    return unread_source(project->arena, project->working_folder, path, damage);
}

// The path has its links resolved, as far as it exists.
static const Str *note_dependency(Editor *editor, const char *path) {
    const Str *buffer = map_get(editor->buffers, str_from(path));
    uint64_t version = file_version(path);
    if (version || buffer)
        vec_push(editor->arena, &editor->dependencies,
                 ((Dependency){str_copy(editor->arena, str_from(path)), version}));
    return buffer;
}

const Str *consult_editor(Editor *editor, const char *path) {
    const char *real = editor ? real_path(editor->arena, path) : NULL;
    return editor ? note_dependency(editor, real ? real : path) : NULL;
}

// The same for one of the many files that a script may import, whose folders are resolved once.
static const Str *editor_text(Project *project, const char *path) {
    if (!project->editor || is_link(path))
        return consult_editor(project->editor, path);
    const char *folder = path_parent(project->arena, path);
    const char *real = known_kind(project->kinds, folder) == FILE_FOLDER
                           ? real_folder(project->kinds, folder)
                           : NULL;
    return note_dependency(project->editor,
                           real ? path_join(project->arena, real, strrchr(path, '/') + 1) : path);
}

const Source *source_from(Arena *arena, const char *working_folder, const char *path, Str bytes) {
    Input input = source_read(arena, path, bytes);
    return input.file ? new_source(arena, working_folder, input.file)
                      : unread_source(arena, working_folder, path, input.damage.cause);
}

// The bytes are copied.
static const Source *source_with(const Project *project, const char *path, Str bytes) {
    if (project->sources)
        return cached_source(project, path, bytes);
    Str copy = {str_copy(project->arena, bytes), bytes.size};
    return source_from(project->arena, project->working_folder, path, copy);
}

static const Source *read_source(Project *project, const char *path, uint64_t size) {
    Arena *arena = project->arena;
    // An input chooses the path, so it must reach no other kind of file through a link either.
    const char *target = is_link(path) ? real_path(arena, path) : path;
    if (!target || !path_has_extension(target, "py") || !may_quote(project, target))
        return empty_source(project, path, "it lies outside the project");
    if (size >> 20 >= LIMIT_SOURCE_MIB)
        return empty_source(project, path,
                            format(arena, "it is over the limit of %d MiB", LIMIT_SOURCE_MIB));
    File file;
    int error = file_open(path, &file);
    const Source *source = error ? empty_source(project, path, strerror(error))
                                 : source_with(project, path, file.bytes);
    file_close(&file);
    return source;
}

const Source *open_source(Project *project, const char *path) {
    const char *absolute = path_join(project->arena, project->working_folder, path);
    const Source *source = map_get(&project->files, str_from(absolute));
    if (source || !path_has_extension(absolute, "py"))
        return source;
    const Str *buffer = editor_text(project, absolute);
    FileStatus status = {0};
    if (!buffer && (file_status(absolute, &status) || status.kind != FILE_REGULAR))
        return NULL;
    source = buffer ? source_with(project, absolute, *buffer)
                    : read_source(project, absolute, status.size);
    map_put(project->arena, &project->files, str_from(absolute), (void *)source);
    return source;
}

static Sources read_folder(Project *project, const char *folder) {
    Sources sources = {0};
    FolderEntries entries = {0};
    (void)list_folder(project->arena, folder, &entries);
    for (uint32_t i = 0; i < entries.count && sources.count < LIMIT_NEARBY_SOURCES; i++) {
        if (!path_has_extension(entries.items[i].name, "py"))
            continue;
        const Source *source =
            open_source(project, path_join(project->arena, folder, entries.items[i].name));
        if (source && !source->damage)
            vec_push(project->arena, &sources, source);
    }
    return sources;
}

Sources sources_in(Project *project, const char *folder) {
    Sources *sources = map_get(&project->folders, str_from(folder));
    if (!sources) {
        sources = arena_new(project->arena, Sources);
        *sources = read_folder(project, folder);
        map_put(project->arena, &project->folders, str_from(folder), sources);
    }
    return *sources;
}

const char *folder_of(const Project *project, const Source *source) {
    return path_parent(project->arena, source->absolute);
}

Str source_line(const Source *source, uint32_t line) {
    return line >= 1 && line <= source->lines.count ? source->lines.items[line - 1] : STR("");
}

uint32_t line_at(const Source *source, const char *at) {
    uint32_t low = 0;
    for (uint32_t high = source->lines.count; high - low > 1;) {
        uint32_t middle = low + (high - low) / 2;
        *(source->lines.items[middle].data <= at ? &low : &high) = middle;
    }
    return low + 1;
}
