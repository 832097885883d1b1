#include "cli/server/server.h"
#include "version.h"

#define REFRESH "exportlint.refresh"

enum {
    // New messages are read at least this often while files are checked.
    STRETCH_MS = 10,
    // How long diagnostics wait for the checks that are left, so that they change only once:
    AFTER_EDIT_MS = 20,
    AFTER_OTHER_CHANGE_MS = 1000,
    // The disk is surveyed this often, unless that would take over a hundredth of the time.
    SURVEY_MS = 1000,
    SURVEY_SHARE = 100,
};

#define NEVER INT64_MAX

static void publish_within(Server *server, int milliseconds) {
    int64_t due = now_ms() + milliseconds;
    server->publish_due = due < server->publish_due ? due : server->publish_due;
}

static void survey(Server *server) {
    int64_t start = now_ms();
    survey_workspace(&server->workspace);
    int64_t pause = (now_ms() - start) * SURVEY_SHARE;
    server->survey_due = now_ms() + (pause > SURVEY_MS ? pause : SURVEY_MS);
}

// Returns whether inputs are left to check.
static bool check_and_publish(Server *server, int64_t deadline) {
    bool has_more = check_stale_inputs(&server->workspace, deadline);
    if (server->workspace.has_news && (!has_more || now_ms() >= server->publish_due)) {
        publish_diagnostics(server);
        server->publish_due = NEVER;
    }
    if (has_more)
        publish_within(server, AFTER_OTHER_CHANGE_MS);
    return has_more;
}

int work_a_little(Server *server) {
    if (server->state != SERVER_RUNNING)
        return SURVEY_MS;
    if (check_and_publish(server, now_ms() + STRETCH_MS))
        return 0;
    int64_t wait = server->survey_due - now_ms();
    if (wait <= 0)
        survey(server);
    return wait > 0 ? (int)wait : 0;
}

// The methods. One that returns NULL answers null.

// A file that is yet to be saved has no real path, but its folder has.
static const char *resolve_links(Arena *arena, const char *path) {
    const char *real = real_path(arena, path);
    if (real)
        return real;
    const char *folder = real_path(arena, path_parent(arena, path));
    return folder ? path_join(arena, folder, strrchr(path, '/') + 1) : path;
}

static const char *uri_in(const json_t *parameters) {
    return json_string_value(json_at(parameters, "textDocument.uri"));
}

static Document *document_of(const Server *server, const json_t *parameters) {
    return document_at(server->workspace.documents, uri_in(parameters));
}

// NULL unless the message is about a Python file or a notebook. An open one keeps its path, since
// its links cannot be resolved again once it has been deleted.
static const char *document_path(Arena *arena, const Server *server, const json_t *parameters) {
    const Document *document = document_of(server, parameters);
    if (document)
        return document->path;
    const char *path = path_of_uri(arena, uri_in(parameters));
    return path && path_has_extension(path, SOURCE_EXTENSIONS) ? resolve_links(arena, path) : NULL;
}

static const char *requested_folder(Arena *arena, const json_t *parameters) {
    const json_t *first = json_array_get(json_at(parameters, "workspaceFolders"), 0);
    const char *uri = json_string_value(json_at(parameters, "rootUri"));
    return path_of_uri(arena, uri ? uri : json_string_value(json_at(first, "uri")));
}

static void open_workspace(Server *server, const char *folder) {
    Workspace *workspace = &server->workspace;
    int error = folder ? change_working_folder(folder) : 0;
    if (error)
        show_error(server, printable(server->arena,
                                     str_from(format(server->arena, "cannot open the folder %s: %s",
                                                     folder, strerror(error)))));
    if (find_working_folder(server->arena, &workspace->folder) != 0)
        workspace->folder = "/";
    server->client_folder = folder && !error ? folder : workspace->folder;
    const char *home = environment_variable("HOME");
    workspace->is_walked = !error && !equals(workspace->folder, "/") &&
                           !(home && is_same_file(home, workspace->folder));
    walk_workspace(workspace);
}

// Whole texts are asked for, so that one message that cannot be read spoils no later one.
static json_t *initialize(Arena *arena, Server *server, const json_t *parameters) {
    enum { SYNC_WHOLE_TEXT = 1 };
    (void)arena;
    const json_t *formats = json_at(parameters, "capabilities.textDocument.hover.contentFormat");
    for (size_t i = 0; i < json_array_size(formats); i++) {
        const char *name = json_string_value(json_array_get(formats, i));
        server->reads_markdown |= name && equals(name, "markdown");
    }
    // --config is relative to where the server was started.
    Options *options = &server->workspace.options;
    const char *config = options->config ? real_path(server->arena, options->config) : NULL;
    options->config = config ? config : options->config;
    open_workspace(server, requested_folder(server->arena, parameters));
    server->state = SERVER_RUNNING;
    return json_pack("{s{ss s{sb si sb} sb s{s[ss]} s{s[s]}} s{ss ss}}", "capabilities",
                     "positionEncoding", "utf-16", "textDocumentSync", "openClose", true, "change",
                     SYNC_WHOLE_TEXT, "save", true, "hoverProvider", true, "codeActionProvider",
                     "codeActionKinds", "quickfix", FIX_ALL, "executeCommandProvider", "commands",
                     REFRESH, "serverInfo", "name", "exportlint", "version", EXPORTLINT_VERSION);
}

static json_t *shut_down(Arena *arena, Server *server, const json_t *parameters) {
    (void)arena, (void)parameters;
    server->state = SERVER_SHUT_DOWN;
    return NULL;
}

static uint32_t take_text(Workspace *workspace, Document *document, const json_t *parameters,
                          const json_t *text) {
    document->version = json_integer_value(json_at(parameters, "textDocument.version"));
    document->awaits_reply = true;
    return set_text(&workspace->documents, document,
                    (Str){json_string_value(text), json_string_length(text)});
}

static json_t *did_open(Arena *arena, Server *server, const json_t *parameters) {
    Workspace *workspace = &server->workspace;
    const char *path = document_path(arena, server, parameters);
    const json_t *text = json_at(parameters, "textDocument.text");
    if (!path || !json_is_string(text))
        return NULL;
    Document *document = document_of(server, parameters);
    if (!document)
        document = open_document(&workspace->documents, uri_in(parameters), path);
    take_text(workspace, document, parameters, text);
    if (!map_get(&workspace->listing->inputs_by_path, str_from(path)))
        walk_workspace(workspace);
    note_edit(workspace, path, UINT32_MAX);
    return NULL;
}

static json_t *did_change(Arena *arena, Server *server, const json_t *parameters) {
    Document *document = document_of(server, parameters);
    const json_t *changes = json_at(parameters, "contentChanges");
    const json_t *last = json_array_get(changes, json_array_size(changes) - 1);
    if (!document || !json_is_string(json_at(last, "text")))
        return NULL;
    if (json_is_object(json_at(last, "range"))) {
        complain(arena, "an edit was passed over: the server asked for whole texts, not ranges");
        return NULL;
    }
    note_edit(&server->workspace, document->path,
              take_text(&server->workspace, document, parameters, json_at(last, "text")));
    publish_within(server, AFTER_EDIT_MS);
    return NULL;
}

static json_t *did_close(Arena *arena, Server *server, const json_t *parameters) {
    Workspace *workspace = &server->workspace;
    Document *document = document_of(server, parameters);
    (void)arena;
    if (!document)
        return NULL;
    const WatchedInput *input =
        map_get(&workspace->listing->inputs_by_path, str_from(document->path));
    note_edit(workspace, document->path, UINT32_MAX);
    close_document(&workspace->documents, document);
    if (input && !input->was_walked)
        walk_workspace(workspace);
    return NULL;
}

static json_t *did_change_files(Arena *arena, Server *server, const json_t *parameters) {
    const json_t *changes = json_at(parameters, "changes");
    enum { FILE_CREATED = 1 };
    (void)arena;
    server->survey_due = 0;
    // It may be in a folder that held no source, and so is not watched.
    for (size_t i = 0; i < json_array_size(changes); i++)
        if (json_integer_value(json_at(json_array_get(changes, i), "type")) == FILE_CREATED)
            server->workspace.listing->folders_version = 0;
    return NULL;
}

// Answers once all diagnostics have been sent.
static json_t *refresh(Arena *arena, Server *server, const json_t *parameters) {
    (void)arena, (void)parameters;
    server->workspace.listing->folders_version = 0;
    survey(server);
    check_and_publish(server, NEVER);
    return NULL;
}

// The editor may ask right after an edit.
static const char *path_to_answer_for(Arena *arena, Server *server, const json_t *parameters) {
    check_and_publish(server, now_ms() + AFTER_EDIT_MS);
    return document_path(arena, server, parameters);
}

static json_t *answer_code_action(Arena *arena, Server *server, const json_t *parameters) {
    const char *path = path_to_answer_for(arena, server, parameters);
    return path ? code_actions(arena, server, path, parameters) : NULL;
}

static json_t *answer_hover(Arena *arena, Server *server, const json_t *parameters) {
    const char *path = path_to_answer_for(arena, server, parameters);
    return path ? hover(arena, server, path, parameters) : NULL;
}

typedef struct {
    const char *name;
    json_t *(*handle)(Arena *arena, Server *server, const json_t *parameters);
    const char *needs; // The place of a string that a request cannot do without. May be NULL.
} RpcMethod;

static const RpcMethod requests[] = {
    {"initialize", initialize},
    {"shutdown", shut_down},
    {"textDocument/codeAction", answer_code_action, "textDocument.uri"},
    {"textDocument/hover", answer_hover, "textDocument.uri"},
    {"workspace/executeCommand", refresh, "command"},
    {0},
};

static const RpcMethod notifications[] = {
    {"textDocument/didOpen", did_open},
    {"textDocument/didChange", did_change},
    {"textDocument/didClose", did_close},
    {"textDocument/didSave", did_change_files},
    {"workspace/didChangeWatchedFiles", did_change_files},
    {0},
};

static const RpcMethod *find_method(const RpcMethod *table, const char *name) {
    while (table->name && !equals(table->name, name))
        table++;
    return table->name ? table : NULL;
}

static void answer_request(Arena *arena, Server *server, const json_t *id, const char *name,
                           const json_t *parameters) {
    Transport *transport = &server->transport;
    const RpcMethod *method = find_method(requests, name);
    bool is_first = method && method->handle == initialize;
    const char *needed =
        method && method->needs ? json_string_value(json_at(parameters, method->needs)) : "";
    if (server->state == SERVER_NEW && !is_first)
        send_error(transport, id, RPC_NOT_INITIALIZED, "the first request must be initialize");
    else if (server->state == SERVER_SHUT_DOWN)
        send_error(transport, id, RPC_INVALID_REQUEST, "the server has been shut down");
    else if (server->state == SERVER_RUNNING && is_first)
        send_error(transport, id, RPC_INVALID_REQUEST, "the server has been initialized already");
    else if (!method)
        send_error(transport, id, RPC_METHOD_NOT_FOUND,
                   format(arena, "there is no method %s", name));
    else if (!needed)
        send_error(transport, id, RPC_INVALID_PARAMS,
                   format(arena, "%s needs %s", name, method->needs));
    else if (method->handle == refresh && !equals(needed, REFRESH))
        send_error(transport, id, RPC_INVALID_PARAMS, "the only command is " REFRESH);
    else
        send_result(transport, id, method->handle(arena, server, parameters));
}

static void take_notice(Arena *arena, Server *server, const char *name, const json_t *parameters) {
    const RpcMethod *method = find_method(notifications, name);
    server->has_exited = equals(name, "exit");
    if (method && server->state == SERVER_RUNNING)
        method->handle(arena, server, parameters);
}

// The server makes no requests, so a response is of no interest.
static void dispatch(void *context, const json_t *message) {
    Server *server = context;
    const json_t *id = json_at(message, "id");
    const json_t *parameters = json_at(message, "params");
    const char *name = json_string_value(json_at(message, "method"));
    bool has_id = json_is_string(id) || json_is_number(id);
    if (server->has_exited || json_at(message, "result") || json_at(message, "error"))
        return;
    Arena scratch = {0};
    if (name && has_id)
        answer_request(&scratch, server, id, name, parameters);
    else if (name && !id)
        take_notice(&scratch, server, name, parameters);
    else
        send_error(&server->transport, has_id ? id : NULL, RPC_INVALID_REQUEST,
                   "a message needs a method, and its id must be a number or a string");
    arena_free(&scratch);
}

Server new_server(Arena *arena, const Options *options, int output) {
    Server server = {{output}, {*options}, arena, .publish_due = NEVER};
    server.workspace.options.with_sources = true;
    return server;
}

void serve_bytes(Server *server, Str bytes) {
    receive(&server->transport, bytes, dispatch, server);
}

void free_server(Server *server) {
    close_workspace(&server->workspace);
    arena_free(&server->transport.arena);
    arena_free(&server->sent_arena);
}

// Work waits while messages come, so that a burst of edits is checked once.
int run_server(Arena *arena, const Options *options) {
    if (is_terminal(STANDARD_INPUT))
        complain(arena, "the server is for an editor to start; it now waits for one's messages");
    Server server = new_server(arena, options, STANDARD_OUTPUT);
    bool is_open = true;
    for (int patience = 0; is_open && !server.has_exited && !server.transport.is_broken;) {
        Arena scratch = {0};
        Str bytes = {0};
        is_open = file_read_waiting(&scratch, STANDARD_INPUT, patience, &bytes);
        if (bytes.size)
            serve_bytes(&server, bytes);
        patience = bytes.size || !is_open ? 0 : work_a_little(&server);
        arena_free(&scratch);
    }
    free_server(&server);
    return server.state == SERVER_SHUT_DOWN ? EXIT_CLEAN
                                            : EXIT_FINDINGS; // The protocol asks for 1.
}
