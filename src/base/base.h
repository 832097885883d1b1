// Memory, strings, maps, text, and the one place that talks to the operating system.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

// arena.c: bump allocation: everything made for one input is freed at once.

typedef struct ArenaChunk ArenaChunk;

// A zeroed Arena is ready for use.
typedef struct {
    ArenaChunk *chunks; // Newest first.
    ArenaChunk *large;  // Those that hold one allocation each.
    char *next;         // The first free byte of the newest chunk.
    size_t zeroed;      // Bytes from there on.
} Arena;

// Zeroed memory. Never NULL: exhausted memory ends the process with status 2.
void *arena_alloc(Arena *arena, size_t count, size_t size) __attribute__((returns_nonnull));
void arena_free(Arena *arena);
// Ends every allocation too, but keeps up to 96 MiB for the next ones: fresh pages are dear.
void arena_reset(Arena *arena);

_Noreturn void out_of_memory(void);

#define arena_new(arena, T) ((T *)arena_alloc(arena, 1, sizeof(T)))
#define arena_array(arena, T, count) ((T *)arena_alloc(arena, count, sizeof(T)))
#define countof(array) (sizeof(array) / sizeof((array)[0]))

// Bounds on what an input may ask of us.

enum {
    // Blocks, types and constants in IR text. CPython stops at 100 levels of indentation, and an
    // elif chain adds a block for each arm.
    LIMIT_TEXT_NESTING = 400,
    // Protobuf messages. The library's own default, so ONNX Runtime refuses anything deeper too.
    LIMIT_PROTO_NESTING = 100,
    // A Python source file is read only to show its lines; a larger one is not source.
    LIMIT_SOURCE_MIB = 16,
    // The Python files of one folder that are searched for what a graph does not show.
    LIMIT_NEARBY_SOURCES = 200,
    // A pipe cannot be mapped, so a long one is copied to a temporary file.
    LIMIT_STREAM_MIB = 4096,
    // All that is read from one archive, which never includes weights. A program takes about 3 KB
    // for each node.
    LIMIT_UNPACKED_MIB = 512,
    // A program's JSON deflates about 50-fold, and deflate's own ceiling is near 1,030.
    LIMIT_ZIP_RATIO = 300,
    LIMIT_ANY_RATIO_MIB = 8,
};

// str.c: slices of bytes that someone else owns, and helpers for C strings.

typedef struct {
    const char *data;
    size_t size;
} Str;

#define STR(literal) ((Str){"" literal, sizeof(literal) - 1})
#define STR_NOT_FOUND SIZE_MAX

static inline Str str_from(const char *text) { return (Str){text, strlen(text)}; }
static inline Str str_between(const char *start, const char *end) {
    return (Str){start, (size_t)(end - start)};
}
static inline const char *str_end(Str text) { return text.data + text.size; }

// Whether `at` points to one of the slice's own bytes. It may point anywhere.
static inline bool str_holds(Str text, const char *at) {
    return (uintptr_t)at - (uintptr_t)text.data < text.size;
}

// Both clamp `count` to the size.
static inline Str str_take(Str text, size_t count) {
    return (Str){text.data, count < text.size ? count : text.size};
}
static inline Str str_drop(Str text, size_t count) {
    return str_between(str_end(str_take(text, count)), str_end(text));
}

static inline bool str_equals(Str left, Str right) {
    return left.size == right.size && (!left.size || memcmp(left.data, right.data, left.size) == 0);
}
static inline bool str_starts_with(Str text, Str prefix) {
    return str_equals(str_take(text, prefix.size), prefix);
}

Str str_trim(Str text);
bool str_ends_with(Str text, Str suffix);
size_t str_find(Str text, Str needle);
bool str_contains(Str text, Str needle);
// Each removes its affix, and tells whether it was there.
bool take_prefix(Str *text, const char *prefix);
bool take_suffix(Str *text, const char *suffix);
size_t str_count(Str text, char byte);
// Removes from `*text`, and returns, what precedes the first `separator`; all of it if none.
Str str_split(Str *text, char separator);
// What follows the last `separator`; all of it if none.
Str str_after_last(Str text, char separator);
// The whole slice as a decimal integer.
bool str_to_int(Str text, int64_t *number);
// As strcmp, by the numbers between the dots: 0.10 comes after 0.9.
int compare_versions(const char *left, const char *right);
uint64_t str_hash(Str text);
char *str_copy(Arena *arena, Str text) __attribute__((returns_nonnull));

// Most strings differ in their first byte, which spares the call.
static inline bool equals(const char *left, const char *right) {
    return *left == *right && strcmp(left, right) == 0;
}
static inline bool starts_with(const char *text, const char *prefix) {
    return (*text == *prefix || !*prefix) && strncmp(text, prefix, strlen(prefix)) == 0;
}
static inline bool ends_with(const char *text, const char *suffix) {
    return str_ends_with(str_from(text), str_from(suffix));
}
// Whether `word` is one of the space-separated `words`.
bool is_one_of(Str word, const char *words);

// Unlike <ctype.h>, these take any char and ignore the locale.
static inline bool is_digit(char c) { return c >= '0' && c <= '9'; }
static inline bool is_space(char c) { return c == ' ' || (c >= '\t' && c <= '\r'); }
static inline bool is_word(char c) {
    return is_digit(c) || c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
static inline bool is_any_of(char c, const char *set) { return c && strchr(set, c); }

// The name, if `text` starts with a placeholder; else empty.
static inline Str placeholder_at(const char *text) {
    size_t size = *text == '{' ? strspn(text + 1, "abcdefghijklmnopqrstuvwxyz_") : 0;
    return (Str){text + 1, size && text[size + 1] == '}' ? size : 0};
}

// Growable arrays in an arena. A zeroed Vec is empty.

#define Vec(T)                                                                                     \
    struct {                                                                                       \
        T *items; /* NOLINT(bugprone-macro-parentheses): T is a type */                            \
        uint32_t count, capacity;                                                                  \
    }

// Evaluates `vec` several times, and `item` once, before the count changes.
#define vec_push(arena, vec, item)                                                                 \
    do {                                                                                           \
        __typeof__(*(vec)->items) pushed_ = (item);                                                \
        if ((vec)->count == (vec)->capacity)                                                       \
            (vec)->items = vec_grow(arena, (vec)->items, &(vec)->capacity, sizeof pushed_);        \
        (vec)->items[(vec)->count++] = pushed_;                                                    \
    } while (0)

#define vec_last(vec) ((vec).items[(vec).count - 1])

void *vec_grow(Arena *arena, const void *items, uint32_t *capacity, size_t item_size)
    __attribute__((returns_nonnull));

typedef Vec(const char *) Strings;

// buf.c: building strings in an arena.

// Start with `(Buf){.arena = arena}`.
typedef struct {
    Arena *arena;
    char *data;
    size_t size, capacity;
} Buf;

#define PRINTF_LIKE(format_index) __attribute__((format(printf, format_index, (format_index) + 1)))

void buf_add(Buf *buf, Str text);
void buf_puts(Buf *buf, const char *text);
void buf_putc(Buf *buf, char c);
void buf_repeat(Buf *buf, char c, size_t count);
void buf_printf(Buf *buf, const char *pattern, ...) PRINTF_LIKE(2);
// Adds `separator` unless the buffer is empty.
void buf_separate(Buf *buf, const char *separator);
const char *buf_text(const Buf *buf) __attribute__((returns_nonnull));
Str buf_str(const Buf *buf);

const char *format(Arena *arena, const char *pattern, ...) PRINTF_LIKE(2)
    __attribute__((returns_nonnull));
// "a, b, c", with the rest counted if there are more than `most`.
const char *join(Arena *arena, Strings items, uint32_t most);
// "1.50 GiB"
const char *format_bytes(Arena *arena, uint64_t bytes);
// "2,147,483,647"
const char *format_grouped(Arena *arena, uint64_t number);
// "1 error", "2 errors"
const char *format_count(Arena *arena, size_t count, const char *noun);

// file.c and folder.c: files and folders. Functions that can fail return an errno value, or 0.

typedef struct {
    Str bytes;
    void *mapping; // Pages that nobody reads cost no memory, whatever the file's size.
    char *heap;
} File;

// "-" is standard input.
int file_open(const char *path, File *file);
void file_close(File *file);
// Copies up to `most` bytes from the start of a regular file.
int file_read_start(Arena *arena, const char *path, size_t most, Str *bytes);

// By rename, so that a failure leaves the old file whole. Its owner, group, mode and extended
// attributes stay: a file whose owner cannot be copied is written in place, as a device or pipe is.
int file_replace(Arena *arena, const char *path, Str bytes);
int file_remove(const char *path);
// Makes `path` what `copy` is: a file or a folder with its mode and time, a link, or nothing. A
// link at `path` is not followed, and a folder there is never emptied.
int file_restore(Arena *arena, const char *path, const char *copy);
int file_append(const char *path, Str bytes);
int file_write_all(int descriptor, Str bytes);
// Waits up to that long for bytes, and takes those that have come. Returns false at the end of the
// stream, or on an error.
bool file_read_waiting(Arena *arena, int descriptor, int milliseconds, Str *bytes);

typedef enum {
    FILE_MISSING,
    FILE_REGULAR,
    FILE_FOLDER,
    FILE_LINK, // Only in a folder's listing. Everything else follows links.
    FILE_DEVICE,
    FILE_PIPE, // Or a socket.
} FileKind;

typedef struct {
    uint64_t device, inode;
} FileId;

typedef struct {
    FileKind kind;
    uint64_t size;
    FileId id;
    int64_t modified; // In nanoseconds since 1970.
} FileStatus;

int file_status(const char *path, FileStatus *status);
// A number that changes when the file is written, replaced, made or removed. 0 if there is none.
uint64_t file_version(const char *path);
FileKind file_kind(const char *path);
bool path_exists(const char *path);
bool is_regular_file(const char *path);
bool folder_exists(const char *path);
bool is_link(const char *path);
bool is_same_file(const char *left, const char *right);
int check_writable(const char *path);
// Absolute, with every link followed. NULL if there is no such file.
const char *real_path(Arena *arena, const char *path);

typedef struct {
    const char *name;
    FileKind kind;
} FolderEntry;
typedef Vec(FolderEntry) FolderEntries;

// Sorted by name. Hidden entries are listed, but for "." and "..".
int list_folder(Arena *arena, const char *folder, FolderEntries *entries);
int make_parent_folders(Arena *arena, const char *path);
// Only its owner may then list or enter it.
int make_private(const char *folder);
int find_working_folder(Arena *arena, const char **folder);
int change_working_folder(const char *folder);

// map.c: hash maps from strings to pointers, in an arena. A zeroed Map is empty.

typedef struct MapEntry MapEntry;

typedef struct {
    MapEntry *entries;
    size_t count, capacity;
} Map;

// Makes room at once, since an arena keeps every smaller table.
void map_reserve(Arena *arena, Map *map, size_t count);
// NULL if absent.
void *map_get(const Map *map, Str key);
// For a map that serves as a set. Returns whether the key is new. Its bytes are not copied.
bool map_add(Arena *arena, Map *map, Str key);
// The key's bytes are not copied. The value must not be NULL.
void map_put(Arena *arena, Map *map, Str key, void *value);
// Starts to load the key's place in a large map, for a caller that has other work to do first.
void map_prefetch(const Map *map, Str key);

// path.c: file paths as text. Nothing here touches the file system.

typedef struct {
    const char *old_prefix, *new_prefix;
} PathMap;
typedef Vec(PathMap) PathMaps;

// Without empty and "." parts, and with ".." applied where it can be. "" becomes ".".
const char *path_normalize(Arena *arena, const char *path);
// `path` itself if it is absolute. Normalized.
const char *path_join(Arena *arena, const char *folder, const char *path);
const char *path_parent(Arena *arena, const char *path);
// In either case, as Windows takes them. `extensions` have spaces between them.
bool path_has_extension(const char *path, const char *extensions);
// What is left of `path` below `folder`, or NULL if it lies elsewhere. Both are normalized.
const char *path_below(const char *folder, const char *path);
// A path written on any system, normalized, with backslashes as slashes.
const char *path_portable(Arena *arena, const char *path);
// An RFC 3986 reference: relative, or a file: URI for an absolute path.
const char *path_to_uri(Arena *arena, const char *path);
const char *path_from_uri(Arena *arena, const char *relative_uri);
// Relative to the working folder if it lies below; else absolute.
const char *shown_path(Arena *arena, const char *working_folder, const char *path);

// process.c: the environment, and running a command to its end.

// NULL if it is not set.
const char *environment_variable(const char *name);
// Each entry is "NAME=value".
Strings current_environment(Arena *arena);
void set_environment_variable(const char *name, const char *value);

typedef struct {
    char **command;
    Strings environment;
    bool output_to_errors;
} Launch;

typedef struct {
    int status;
    int signal; // That ended it, or 0.
} Ending;

// Signals go to the command, so that a report still follows. If they end it, or if this process is
// killed, all that the command has started is stopped.
// Returns an errno value if the command could not be started, or 0.
int run_child(Arena *arena, Launch launch, Ending *ending);
const char *signal_name(int number);
// One that no command inherits. Returns an errno value, or 0.
int open_pipe(int ends[2]);

// supervise.c: what watching over a command takes, for which Linux and macOS differ.

// From now on, orphans among its descendants become this process's own children, where the system
// can do that.
void adopt_orphans(void);
// From now on, await_signal returns when this process's parent ends.
void watch_parent(void);
// Waits for a signal that is blocked. Returns it, or 0 if it is not to be passed on: the
// terminal's own reach the command too. It may return 0 at any other time.
int await_signal(void);
// Those that it does not reach are adopted, and reached by a later call.
void signal_descendants(int number);

// temporary.c: a private folder that never outlives this process.

typedef struct {
    const char *path;
    int janitor; // A process that removes the folder when `lifeline` is closed, even by a SIGKILL.
    int lifeline;
} TemporaryFolder;

// Returns an errno value, or 0. On failure nothing is left behind.
int make_temporary_folder(Arena *arena, TemporaryFolder *folder);
void remove_temporary_folder(const TemporaryFolder *folder);

// secrets.c: keeping credentials out of reports and records, which get uploaded and pasted.

// The values of environment variables with names such as HF_TOKEN.
typedef Vec(Str) Secrets;

Secrets secrets_in_environment(Arena *arena);
// Makes that find the secrets among another process's entries too, by keeping them in a variable.
#define ADOPTED_SECRETS "EXPORTLINT_SECRETS"
void adopt_secrets(Arena *arena, Strings entries);
// The text with an asterisk for each byte of a secret, and of a URL's credentials, so that every
// position in it stays. It is copied only if it holds one.
Str without_secrets(Arena *arena, const Secrets *secrets, Str text);

// system.c: the process: its terminal, clock, threads and signals.

enum { STANDARD_INPUT = 0, STANDARD_OUTPUT = 1, STANDARD_ERROR = 2 };

bool is_terminal(int descriptor);
// From an arbitrary start. It never goes back.
int64_t now_ms(void);

size_t usable_cores(void);
// Calls `work` on up to `count` threads at once, each with its own number from 0, and waits for
// them. Thread 0 is the caller's, so the work is done even if no other can be started.
void run_on_threads(size_t count, void (*work)(void *context, size_t thread), void *context);

// Turns a closed pipe and a limit on file size into errors of the write.
void catch_write_signals(void);

// Reading past the end of a mapped file that has shrunk raises SIGBUS. After this call, such a
// lost page outside `survives_lost_pages` ends the process with status 2.
void catch_lost_pages(void);
// False if `work` was abandoned. What it holds outside an arena is then never released.
bool survives_lost_pages(void (*work)(void *), void *context);

// unicode.c: text encodings, and making untrusted text safe to show.

enum { UNICODE_REPLACEMENT = 0xFFFD };

static inline bool is_continuation(char byte) { return ((unsigned char)byte & 0xC0) == 0x80; }
// Removes and returns the first character of non-empty text. A bad byte gives U+FFFD.
uint32_t utf8_next(Str *text);
void utf8_append(Buf *buf, uint32_t character);

// iconv: moves what it can convert from `*bytes` to `out`. Returns whether that was all.
bool transcode(Buf *out, const char *from, const char *to, Str *bytes);
// Drops a byte-order mark, and converts UTF-16 (marked or not) to UTF-8. In a text with no LF, CR
// becomes LF.
Str decode_text(Arena *arena, Str bytes);

// How many bytes at the start are ASCII.
size_t ascii_run(Str text);
size_t utf16_length(Str text);

// Valid UTF-8 in which control and direction-changing characters are written as escapes.
const char *printable(Arena *arena, Str text);
// For what may reach a CI log: GitHub's runner obeys "##[command]" anywhere in a line.
void put_inert(Buf *out, Str text);
// Valid UTF-8 with no NUL, otherwise unchanged.
const char *valid_utf8(Arena *arena, Str text);
// The terminal columns that printable text takes.
size_t display_width(Str text);
// At most about `most` bytes of the text, cut between characters, with "..." if cut.
const char *abbreviate(Arena *arena, Str text, size_t most);

// yaml.c: a YAML document as a tree.

enum {
    LIMIT_YAML_NESTING = 16,
    LIMIT_YAML_ALIASES = 100, // Each may repeat the whole file.
};

typedef enum { YAML_NOTHING, YAML_TEXT, YAML_LIST, YAML_MAP } YamlKind;

typedef struct Yaml Yaml;
typedef Vec(const Yaml *) YamlNodes;
struct Yaml {
    YamlKind kind;
    const char *path;
    size_t line;
    const char *key;  // Its own, or that of the list that holds it. For messages, never NULL.
    const char *text; // Of a scalar, else NULL. Nothing is converted, so 2.10 is not 2.1.
    YamlNodes children;
};

typedef struct {
    size_t line;
    const char *text;
} YamlError;

// `path` only labels the nodes. Returns NULL, and sets `error`, unless `bytes` are one document.
const Yaml *yaml_parse(Arena *arena, const char *path, Str bytes, YamlError *error);

// NULL if absent.
const Yaml *yaml_find(const Yaml *map, const char *key);
