// The call record, put together from the parts that the recorder wrote.
#include "cli/run/run.h"
#include "read/record/record.h"

#include <stdlib.h>

static json_t *json_from_text(Arena *arena, Str text) {
    return json_string(valid_utf8(arena, text));
}

Strings files_in(Arena *arena, const char *folder, const char *extension) {
    FolderEntries entries;
    list_folder(arena, folder, &entries);
    Strings paths = {0};
    for (uint32_t i = 0; i < entries.count; i++)
        if (ends_with(entries.items[i].name, extension))
            vec_push(arena, &paths, path_join(arena, folder, entries.items[i].name));
    return paths;
}

static Strings parts_in(Arena *arena, const char *folder, const char *extension) {
    return files_in(arena, path_join(arena, folder, "parts"), extension);
}

Str contents_of(Arena *arena, const char *path) {
    File file;
    if (file_open(path, &file))
        return STR("");
    Str contents = {str_copy(arena, file.bytes), file.bytes.size};
    file_close(&file);
    return contents;
}

json_t *read_json_file(Arena *arena, const char *path) {
    return json_parse(arena, contents_of(arena, path), &(Damage){0});
}

// The script, or a later step of the command, may have changed the model since.
static void note_final_state(json_t *written) {
    const char *path = json_string_value(json_object_get(written, "path"));
    FileStatus status;
    if (path && file_status(path, &status) == 0)
        json_object_set_new(written, "final",
                            json_pack("{sIsI}", "bytes", (json_int_t)status.size, "modified",
                                      (json_int_t)status.modified));
}

static json_t *read_parts(Arena *arena, const char *folder, const char *extension) {
    Strings paths = parts_in(arena, folder, extension);
    json_t *parts = json_array();
    for (uint32_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        json_t *part = read_json_file(arena, path);
        int stem = (int)(strlen(path) - strlen(extension));
        Str crash = contents_of(arena, format(arena, "%.*s.crash", stem, path)); // faulthandler's.
        if (crash.size)
            json_object_set_new(part, "crash", json_from_text(arena, crash));
        note_final_state(json_object_get(part, "written"));
        json_array_append_new(parts, part ? part : json_null());
    }
    return parts;
}

json_t *assemble_record(Arena *arena, const char *folder, Ending ending, const char *script) {
    json_t *record = json_pack("{si}", RECORD_KEY, RECORD_VERSION);
    if (ending.signal)
        json_object_set_new(record, "signal",
                            json_from_text(arena, str_from(signal_name(ending.signal))));
    else
        json_object_set_new(record, "exit_status", json_integer(ending.status));
    if (script)
        json_object_set_new(record, "script", json_from_text(arena, str_from(script)));
    json_object_set_new(record, "exports", read_parts(arena, folder, ".export"));
    json_object_set_new(record, "failures", read_parts(arena, folder, ".failure"));
    return record;
}

void adopt_variables(Arena *arena, const char *folder) {
    Strings entries = {0};
    Strings paths = parts_in(arena, folder, ".variables");
    for (uint32_t i = 0; i < paths.count; i++)
        for (Str rest = contents_of(arena, paths.items[i]); rest.size;)
            vec_push(arena, &entries, str_copy(arena, str_split(&rest, '\0')));
    adopt_secrets(arena, entries);
}

static void redact(Arena *arena, const Secrets *secrets, json_t *value) {
    if (json_is_string(value)) {
        Str text = {json_string_value(value), json_string_length(value)};
        Str hidden = without_secrets(arena, secrets, text);
        if (hidden.data != text.data)
            json_string_set(value, valid_utf8(arena, hidden));
    }
    for (size_t i = 0; i < json_array_size(value); i++)
        redact(arena, secrets, json_array_get(value, i));
    for (void *at = json_object_iter(value); at; at = json_object_iter_next(value, at))
        redact(arena, secrets, json_object_iter_value(at));
}

void redact_record(Arena *arena, json_t *record) {
    Secrets secrets = secrets_in_environment(arena);
    redact(arena, &secrets, record);
}

Str record_as_text(Arena *arena, const json_t *record) {
    char *json = json_dumps(record, 0);
    if (!json)
        out_of_memory();
    Str text = str_from(format(arena, "%s\n", json));
    free(json);
    return text;
}
