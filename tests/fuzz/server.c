// A libFuzzer target for an editor's messages to the server, in a small project of its own.
#include "cli/server/server.h"

#include <fcntl.h>
#include <stdlib.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static const struct {
    const char *name, *text;
} files[] = {
    {".exportlint.yaml", "version: 1\ntorch: 2.4\n"},
    {"export.py", "import torch, model\ntorch.onnx.export(model.Net(), torch.ones(2), 'a')\n"},
};

// Every URI is moved into the folder, since the server looks at the files that it is told of.
static const char *confined(Arena *arena, Str message, const char *folder) {
    json_t *json = json_parse(arena, str_from(valid_utf8(arena, message)), &(Damage){0});
    json_t *document = (json_t *)json_at(json, "params.textDocument");
    const char *path = path_of_uri(arena, json_string_value(json_at(document, "uri")));
    if (path)
        json_object_set_new(
            document, "uri",
            json_string(path_to_uri(arena, path_join(arena, folder, strrchr(path, '/') + 1))));
    char *dumped = json ? json_dumps(json, JSON_COMPACT) : NULL;
    const char *text = dumped ? str_copy(arena, str_from(dumped)) : "?";
    free(dumped);
    json_decref(json);
    return text;
}

static void serve_message(Arena *arena, Server *server, const char *body) {
    serve_bytes(server,
                str_from(format(arena, "Content-Length: %zu\r\n\r\n%s", strlen(body), body)));
    work_a_little(server);
}

static void ignore_message(void *context, const json_t *message) { (void)context, (void)message; }

// The bytes as they are go to a transport alone, in two parts.
static void read_frames(Str bytes, int output) {
    Transport transport = {output};
    receive(&transport, str_take(bytes, bytes.size / 2), ignore_message, NULL);
    receive(&transport, str_drop(bytes, bytes.size / 2), ignore_message, NULL);
    arena_free(&transport.arena);
}

// Each line is a message, so that a mutation need not get a length right.
static void serve_lines(Arena *arena, Str lines, const char *folder, int output) {
    Server server = new_server(arena, &(Options){0}, output);
    serve_message(arena, &server,
                  format(arena,
                         "{\"id\":0,\"method\":\"initialize\",\"params\":{\"rootUri\":\"%s\"}}",
                         path_to_uri(arena, folder)));
    while (lines.size)
        serve_message(arena, &server, confined(arena, str_split(&lines, '\n'), folder));
    free_server(&server);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Arena arena = {0};
    Str bytes = {(const char *)data, size};
    char folder[] = "/tmp/exportlint-fuzz-XXXXXX";
    const char *start = NULL;
    int output = open("/dev/null", O_WRONLY | O_CLOEXEC);
    if (output < 0 || !mkdtemp(folder) || find_working_folder(&arena, &start) ||
        setenv("XDG_STATE_HOME", folder, 1))
        abort();
    for (size_t i = 0; i < countof(files); i++)
        if (file_replace(&arena, path_join(&arena, folder, files[i].name), str_from(files[i].text)))
            abort();
    read_frames(bytes, output);
    serve_lines(&arena, bytes, folder, output);
    for (size_t i = 0; i < countof(files); i++)
        unlink(path_join(&arena, folder, files[i].name));
    if (change_working_folder(start) || rmdir(folder))
        abort();
    close(output);
    arena_free(&arena);
    return 0;
}
