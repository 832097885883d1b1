#include "read/detect/detect.h"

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

static void load_saved_models(Arena *arena, Input *input) {
    const Record *record = input->record;
    SavedModel *models = arena_array(arena, SavedModel, record->exports.count);
    for (uint32_t i = 0; i < record->exports.count; i++)
        if (record->exports.items[i].model)
            models[i] = load_saved_model(arena, input, record->exports.items[i].model);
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

void load_companions(Arena *arena, Input *input, const char *folder) {
    measure_external_data(arena, input, folder);
    if (input->record)
        load_saved_models(arena, input);
    if (folder && input->log && input->log->is_report)
        load_nearby_logs(arena, input, folder);
}

void close_companions(Input *input) {
    for (uint32_t i = 0; i < input->open_files.count; i++)
        file_close(&input->open_files.items[i]);
}
