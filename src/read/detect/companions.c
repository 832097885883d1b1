#include "read/detect/detect.h"
#include "read/log/log.h"

#include <errno.h>

static void measure(Arena *arena, DataFile *file, const char *folder) {
    FileStatus status;
    int error = file_status(path_join(arena, folder, file->location), &status);
    file->is_measured = true;
    if (error)
        file->fault = error == ENOENT ? "there is no such file" : strerror(error);
    else if (status.kind != FILE_REGULAR)
        file->fault = "it is not a regular file";
    else
        file->size = status.size;
}

static void measure_external_data(Arena *arena, const Input *input, const char *folder) {
    const OnnxModel *model = input->graphs.count ? input->graphs.items[0]->onnx : NULL;
    for (uint32_t i = 0; model && folder && i < model->data_files.count; i++)
        if (!model->data_files.items[i]->is_outside)
            measure(arena, model->data_files.items[i], folder);
}

// An input borrows from its file, which therefore stays open. NULL if it cannot be read.
static Input *read_companion(Arena *arena, Input *owner, const char *path, const char *name) {
    File file;
    if (!is_regular_file(path) || file_open(path, &file) != 0)
        return NULL;
    vec_push(arena, &owner->open_files, file);
    Input *input = arena_new(arena, Input);
    *input = read_input(arena, name, file.bytes);
    return input;
}

// All zeros if there is no such file.
static FileStamp stamp_of(const char *path) {
    FileStatus status = {0};
    if (!path || file_status(path, &status) != 0 || status.kind != FILE_REGULAR)
        return (FileStamp){0};
    return (FileStamp){(int64_t)status.size, status.modified};
}

// The file itself if it is as the command left it; else the copy, which has no data beside it.
static SavedModel load_saved_model(Arena *arena, Input *record, const ExportedModel *model) {
    FileStamp now = stamp_of(model->path);
    if (!model->is_overwritten && now.modified && is_same_stamp(now, model->final)) {
        const Input *input = read_companion(arena, record, model->path, "");
        if (input)
            measure_external_data(arena, input, path_parent(arena, model->path));
        return (SavedModel){input, !is_same_stamp(model->stamp, model->final)};
    }
    bool has_copy = model->stamp.bytes && stamp_of(model->copy).bytes == model->stamp.bytes;
    return (SavedModel){has_copy ? read_companion(arena, record, model->copy, "") : NULL};
}

// A node in a subgraph comes after its owner, and has the owner's stack if it has none.
static void add_node_stacks(Arena *arena, const Input *saved, const ExportedModel *model) {
    Map stacks = {0};
    for (uint32_t i = 0; i < model->node_stacks.count; i++) {
        NodeStack *it = &model->node_stacks.items[i];
        for (uint32_t j = 0; j < it->values.count; j++)
            map_put(arena, &stacks, str_from(it->values.items[j]), &it->stack);
    }
    Nodes nodes = saved && saved->graphs.count ? saved->graphs.items[0]->nodes : (Nodes){0};
    for (uint32_t i = 0; i < nodes.count && stacks.count; i++) {
        Node *node = nodes.items[i];
        const Stack *stack =
            node->outputs.count ? map_get(&stacks, str_from(node->outputs.items[0]->name)) : NULL;
        if (!stack && !node->stack.count && node->parent && node->parent->owner)
            stack = &node->parent->owner->stack;
        if (stack)
            node->stack = *stack;
    }
}

static void load_saved_models(Arena *arena, Input *input) {
    const Record *record = input->record;
    SavedModel *models = arena_array(arena, SavedModel, record->exports.count);
    for (uint32_t i = 0; i < record->exports.count; i++) {
        const ExportedModel *model = record->exports.items[i].model;
        if (!model)
            continue;
        models[i] = load_saved_model(arena, input, model);
        add_node_stacks(arena, models[i].input, model);
    }
    input->saved_models = models;
}

static bool tells_of_report(const Log *log) {
    for (uint32_t i = 0; log && i < log->failures.count; i++)
        if (strstr(vec_last(log->failures.items[i].chain).text, "Generating SARIF report"))
            return true;
    return false;
}

static void load_nearby_logs(Arena *arena, Input *report, const char *folder) {
    FolderEntries entries = {0};
    (void)list_folder(arena, folder, &entries);
    for (uint32_t i = 0; i < entries.count && report->open_files.count < LIMIT_NEARBY_SOURCES;
         i++) {
        if (!path_has_extension(entries.items[i].name, "log txt out err"))
            continue;
        const char *path = path_join(arena, folder, entries.items[i].name);
        const Input *input = read_companion(arena, report, path, path);
        if (input && tells_of_report(input->log))
            vec_push(arena, &report->nearby_logs, ((NearbyLog){path, input->log}));
    }
}

enum { MOST_NEARBY_MODELS = 8 };

static bool load_model(Arena *arena, Input *log, const char *path) {
    bool has_room = log->open_files.count < MOST_NEARBY_MODELS;
    const Input *input = has_room ? read_companion(arena, log, path, path) : NULL;
    if (!input || !input->graphs.count || !input->graphs.items[0]->onnx)
        return false;
    vec_push(arena, &log->nearby_models, ((NearbyModel){path, input->graphs.items[0]}));
    return true;
}

// Removes the text up to the next word that ends in ".onnx", and returns that word. May be empty.
static Str take_model_path(Str *text) {
    for (Str before; take_until(text, ".onnx", &before);) {
        const char *start = str_end(before);
        while (start > before.data && !is_space(start[-1]) && !is_any_of(start[-1], "=\"'`(["))
            start--;
        Str path = str_between(start, text->data);
        bool goes_on =
            text->size && (is_word(*text->data) ||
                           (text->size > 1 && *text->data == '.' && is_word(text->data[1])));
        if (!goes_on && !is_one_of(path, ".onnx ai.onnx torch.onnx"))
            return path;
    }
    return STR("");
}

// Many models have nodes of the same names, so a log that names its model is about no other.
static void load_nearby_models(Arena *arena, Input *log, const char *folder) {
    enum { SAMPLE_BYTES = 1 << 20, MOST_NAMES = 32 };
    Map named = {0};
    Str rest = str_take(log->text, SAMPLE_BYTES);
    for (Str word; named.count < MOST_NAMES && (word = take_model_path(&rest)).size;) {
        const char *path = path_portable(arena, str_copy(arena, word));
        const char *name = str_after_last(str_from(path), '/').data;
        const char *base = folder ? folder : ".";
        if (map_add(arena, &named, str_from(name)))
            (void)(load_model(arena, log, path_join(arena, base, path)) ||
                   load_model(arena, log, path) ||
                   load_model(arena, log, path_join(arena, base, name)));
    }
    FolderEntries entries = {0};
    if (folder && !named.count)
        (void)list_folder(arena, folder, &entries);
    for (uint32_t i = 0; i < entries.count; i++)
        if (path_has_extension(entries.items[i].name, "onnx"))
            load_model(arena, log, path_join(arena, folder, entries.items[i].name));
}

static bool may_tell_of_runtime(const Log *log) {
    for (uint32_t i = 0; log && !log->is_report && i < log->failures.count; i++)
        if (!failure_setup(&log->failures.items[i]).exporter)
            return true;
    return false;
}

void load_companions(Arena *arena, Input *input, const char *folder) {
    measure_external_data(arena, input, folder);
    if (input->record)
        load_saved_models(arena, input);
    if (folder && input->log && input->log->is_report)
        load_nearby_logs(arena, input, folder);
    if (may_tell_of_runtime(input->log))
        load_nearby_models(arena, input, folder);
}

void close_companions(Input *input) {
    for (uint32_t i = 0; i < input->open_files.count; i++)
        file_close(&input->open_files.items[i]);
}
