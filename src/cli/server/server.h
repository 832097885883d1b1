// `exportlint server`: the Language Server Protocol. docs/contributing/server.md gives the design.
// Every path here is absolute, with its links resolved.
#pragma once

#include "cli/cli.h"

#include <jansson.h>

// transport.c: JSON-RPC messages, each after a Content-Length header.

typedef enum {
    RPC_PARSE_ERROR = -32700,
    RPC_INVALID_REQUEST = -32600,
    RPC_METHOD_NOT_FOUND = -32601,
    RPC_INVALID_PARAMS = -32602,
    RPC_NOT_INITIALIZED = -32002,
} RpcError;

typedef struct {
    int output; // A descriptor.
    bool is_broken;
    Arena arena;
    Buf unread; // What has come, but is no whole message yet.
} Transport;

// Takes in more bytes, and calls `handle` for each message that they complete.
void receive(Transport *transport, Str bytes, void (*handle)(void *context, const json_t *message),
             void *context);
// Those that take a json_t that is not const release it.
void send_result(Transport *transport, const json_t *id, json_t *result);
void send_error(Transport *transport, const json_t *id, RpcError code, const char *text);
void send_notification(Transport *transport, const char *method, json_t *parameters);
// Both count from 1, where the protocol counts from 0.
json_t *range_object(Position from, Position to);
Position read_position(const json_t *position);

// documents.c: the files that the editor has open.

#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

typedef struct Document Document;
struct Document {
    Document *next;
    const char *uri, *path;
    json_int_t version;
    Str text;          // With a byte-order mark, so that no coding line has it decoded again.
    bool awaits_reply; // Its diagnostics are sent even if they have not changed.
    Arena arena, text_arena;
};

// NULL unless it is a file: URI on this machine.
const char *path_of_uri(Arena *arena, const char *uri);
Document *open_document(Document **list, const char *uri, const char *path);
void close_document(Document **list, Document *document);
// Links let a file be open under several URIs. The text that came last counts, and its document
// is the one found. NULL if the file is not open.
Document *find_document(Document *list, const char *path);
// NULL if it is not open. The URI may be NULL.
Document *document_at(Document *list, const char *uri);
// Returns the first line that differs from the text that counted before.
uint32_t set_text(Document **list, Document *document, Str text);
// As an Editor takes them.
const Map *buffers_of(Arena *arena, const Document *list);

// workspace.c: the results of each source file, and which of them are out of date.

// In the order in which they are checked again, last first.
typedef enum {
    FRESH,
    STALE,        // The disk or the settings have changed.
    STALE_READER, // It read a file that has been edited.
    STALE_FINDER, // It had results there.
} Staleness;

typedef struct {
    const char *path;
    bool was_walked;  // Or else it is an input only while it is open.
    Job job;          // As it was planned.
    uint64_t version; // Of the file on disk, before it was read.
    Staleness staleness;
    Arena arena; // Holds the rest.
    Report report;
    Editor editor;
} WatchedInput;

// What a walk of the folder found. The next walk replaces it.
typedef struct {
    Arena arena;
    Session session;
    Vec(WatchedInput) inputs;
    Map inputs_by_path;
    Strings folders, settings; // When one of these changes, the folder is walked again.
    uint64_t folders_version, settings_version;
} Listing;

typedef struct {
    Options options;
    const char *folder;
    bool is_walked; // A home folder is no project, so there only open files are checked.
    Document *documents;
    Listing *listing;
    JobCache cache; // What it knows of environments lives in the listing.
    Arena runs_arena;
    KeptResults last_runs;
    uint64_t runs_version;
    bool has_news; // Since diagnostics were last sent.
} Workspace;

// Results from `first_line` on are withdrawn at once, since they may have moved.
void note_edit(Workspace *workspace, const char *path, uint32_t first_line);
void mark_stale(WatchedInput *input, Staleness staleness);
// Checks stale inputs, the most urgent first, until `deadline`. Returns whether any are left.
bool check_stale_inputs(Workspace *workspace, int64_t deadline);
// The project with the editor's text, for reading files outside any check.
Project *editor_project(Arena *arena, const Workspace *workspace);
// The results of all inputs and of the last run, merged as a report merges them. If `path` is not
// NULL, only those in that file.
Report current_results(Project *project, const Workspace *workspace, const char *path);

// survey.c: finds what has changed on disk. Few editors tell, so the server looks.

// Lists the files again, and keeps the results of those that were there before.
void walk_workspace(Workspace *workspace);
void survey_workspace(Workspace *workspace);
void close_workspace(Workspace *workspace);

// diagnostics.c: results as diagnostics, sent for each file in which they have changed.

typedef struct {
    const char *uri;
    uint64_t hash;
} SentFile;
typedef Vec(SentFile) SentFiles;

typedef struct {
    Transport transport;
    Workspace workspace;
    Arena *arena;
    const char *client_folder; // The workspace's, as the editor spells it. It may hold links.
    bool reads_markdown;
    enum { SERVER_NEW, SERVER_RUNNING, SERVER_SHUT_DOWN } state;
    bool has_exited;
    int64_t publish_due, survey_due; // In milliseconds.
    Arena sent_arena;
    SentFiles sent;         // Those that have diagnostics.
    uint64_t failures_hash; // Of those that the user was last shown.
} Server;

const char *uri_for(Arena *arena, const Server *server, const char *path);
json_t *place_range(const Place *place);
json_t *diagnostic_object(Arena *arena, const Server *server, const Result *result);
void publish_diagnostics(Server *server);
void show_error(Server *server, const char *text);

// actions.c and hover.c: the answers to requests about an open document.

#define FIX_ALL "source.fixAll.exportlint"

json_t *code_actions(Arena *arena, Server *server, const char *path, const json_t *parameters);
json_t *hover(Arena *arena, Server *server, const char *path, const json_t *parameters);

// server.c: the lifecycle, the methods, and when to do what.

Server new_server(Arena *arena, const Options *options, int output);
void serve_bytes(Server *server, Str bytes);
// Does a short stretch of the work that is due. Returns the milliseconds until there is more.
int work_a_little(Server *server);
void free_server(Server *server);
// Returns the exit status.
int run_server(Arena *arena, const Options *options);
