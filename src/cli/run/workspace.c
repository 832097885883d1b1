#include "cli/run/workspace.h"

#include "base/buf.h"
#include "base/file.h"
#include "base/path.h"
#include "base/unicode.h"
#include "cli/run/recorder.h"
#include "read/record/record.h"

#include <dirent.h>
#include <errno.h>
#include <ftw.h>
#include <jansson.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

// The package has another name here, so that it hides no installed one.
static int unpack(Arena *arena, const char *folder) {
    static const char *const folders[] = {"parts", "_exportlint", "_exportlint/recorder"};
    for (size_t i = 0; i < countof(folders); i++)
        if (mkdir(path_join(arena, folder, folders[i]), S_IRWXU) != 0)
            return errno;
    int error = file_replace(arena, path_join(arena, folder, "_exportlint/__init__.py"), STR(""));
    for (size_t i = 0; i < recorder_file_count && !error; i++) {
        EmbeddedFile file = recorder_files[i];
        const char *path = equals(file.path, "recorder/startup.py")
                               ? "sitecustomize.py"
                               : format(arena, "_exportlint/%s", file.path);
        error = file_replace(arena, path_join(arena, folder, path),
                             (Str){(const char *)file.bytes, file.size});
    }
    return error;
}

int workspace_create(Arena *arena, const char **folder) {
    // PYTHONPATH cannot hold a colon, and the script may change its working folder.
    const char *parent = getenv("TMPDIR");
    if (!parent || *parent != '/' || strchr(parent, ':'))
        parent = "/tmp";
    *folder = mkdtemp(str_copy(arena, str_from(path_join(arena, parent, "exportlint-XXXXXX"))));
    if (!*folder)
        return errno;
    int error = unpack(arena, *folder);
    if (error)
        workspace_remove(*folder);
    return error;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk) {
    (void)status;
    (void)kind;
    (void)walk;
    (void)remove(path);
    return 0;
}

void workspace_remove(const char *folder) {
    enum { OPEN_FOLDERS = 8 };
    nftw(folder, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}

static void add_json_string(Buf *out, Str text) {
    json_t *string = json_string(valid_utf8(out->arena, text));
    char *json = json_dumps(string, JSON_ENCODE_ANY);
    if (!json)
        out_of_memory();
    buf_puts(out, json);
    free(json);
    json_decref(string);
}

// A part is one JSON object. What faulthandler wrote beside it becomes its first member.
static void add_part(Buf *out, const char *path, Str stem) {
    File part;
    File crash;
    if (file_open(path, &part))
        return;
    buf_putc(out, '{');
    if (!file_open(format(out->arena, "%.*s.crash", (int)stem.size, stem.data), &crash)) {
        if (crash.bytes.size) {
            buf_puts(out, "\"crash\": ");
            add_json_string(out, crash.bytes);
            buf_puts(out, ", ");
        }
        file_close(&crash);
    }
    buf_add(out, str_drop(part.bytes, 1));
    file_close(&part);
}

// The names sort by time.
static void add_parts(Buf *out, const char *folder, const char *key, const char *extension) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, alphasort);
    const char *separator = "\n  ";
    buf_printf(out, ",\n \"%s\": [", key);
    for (int i = 0; i < count; i++) {
        if (ends_with(entries[i]->d_name, extension)) {
            const char *path = path_join(out->arena, folder, entries[i]->d_name);
            buf_puts(out, separator);
            add_part(out, path, (Str){path, strlen(path) - strlen(extension)});
            separator = ",\n  ";
        }
        free(entries[i]);
    }
    free((void *)entries);
    buf_putc(out, ']');
}

Str workspace_record(Arena *arena, const char *folder, Ending ending, const char *script) {
    Buf out = {.arena = arena};
    buf_printf(&out, "{\"" RECORD_KEY "\": %d,\n ", RECORD_VERSION);
    if (ending.signal) {
        buf_puts(&out, "\"signal\": ");
        add_json_string(&out, str_from(strsignal(ending.signal)));
    } else {
        buf_printf(&out, "\"exit_status\": %d", ending.status);
    }
    if (script) {
        buf_puts(&out, ",\n \"script\": ");
        add_json_string(&out, str_from(script));
    }
    add_parts(&out, path_join(arena, folder, "parts"), "exports", ".export");
    add_parts(&out, path_join(arena, folder, "parts"), "failures", ".failure");
    buf_puts(&out, "}\n");
    return buf_str(&out);
}
