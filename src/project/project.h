// The user's tree: its Python files, each read and parsed once, and what they import and register.
// Nothing is ever run.
#pragma once

#include "read/lock/lock.h"
#include "read/python/python.h"
#include "read/source/source.h"

typedef struct SourceIndex SourceIndex;

// A Python file or a notebook. A folder without __init__.py is an empty one.
typedef struct {
    const char *path;     // As results show it.
    const char *absolute; // With its links as they are.
    const PythonFile *file;
    Str text;
    Vec(Str) lines;     // Without their line ends.
    const char *damage; // Why the file was not read, in which case it is empty. May be NULL.
    SourceIndex *index; // Filled at the first need.
} Source;
typedef Vec(const Source *) Sources;

typedef enum { PACKAGE_TORCH, PACKAGE_ONNXSCRIPT, PACKAGE_ONNXRUNTIME, PACKAGE_COUNT } Package;

typedef struct {
    const char *version; // "2.4.1". NULL if none was found.
    const char *source;  // ".venv", "uv.lock"
} FoundVersion;

typedef struct {
    FoundVersion packages[PACKAGE_COUNT];
} Environment;

// So that no environment or lock file is read for each input again. Each thread has its own.
typedef struct {
    Arena *arena;
    Map by_folder;
    Environment active;
    bool knows_active;
} EnvironmentCache;

// What is at each path that has been asked about, for as long as the disk is taken not to change.
typedef struct {
    Arena *arena;
    Map by_path, real_folders;
} FileKinds;

// Files that have been read, with all that was found out about them, for the next input that needs
// one. A zeroed one is empty. Each thread has its own.
typedef struct CachedSource CachedSource;
typedef struct {
    Arena arena;
    Map by_path;
    CachedSource *entries;
    size_t bytes; // Of their texts.
} SourceCache;

typedef struct {
    const char *path; // With its links resolved.
    uint64_t version; // Of the file on disk, before it was read.
} Dependency;

// What an editor has to tell the check of one input, and what it learns from it.
typedef struct {
    const Map *buffers; // Of Str, by resolved path: the texts that stand in for files.
    Arena *arena;
    Vec(Dependency) dependencies; // When one of these changes, the input must be checked again.
} Editor;

typedef struct {
    const Lock *lock; // NULL if there is none, or it is damaged.
    const char *folder;
} ProjectLock;

// The project as one input sees it.
typedef struct {
    Arena *arena;
    const char *working_folder, *input_folder; // Absolute.
    bool input_is_stream;                      // Then nothing lies beside it.
    PathMaps maps;
    FileKinds *kinds;
    SourceCache *sources; // May be NULL.
    bool trusts_paths;    // The user ran the code that recorded them, so they may lead anywhere.
    Strings quotable_folders;
    Map files, folders, recorded_paths;
    ProjectLock lock;               // Read at the first need.
    EnvironmentCache *environments; // NULL if no environment is to be looked for.
    Editor *editor;                 // NULL outside `exportlint server`.
} Project;

// cache.c: what one input's check leaves for the next.

FileKind known_kind(FileKinds *kinds, const char *path);
// With its links resolved. NULL if there is no such folder.
const char *real_folder(FileKinds *kinds, const char *folder);
// The file whose contents are now `bytes`. An earlier Source of it with other contents is freed.
const Source *cached_source(const Project *project, const char *absolute, Str bytes);
// Between two inputs: empties the cache if it has grown too large.
void trim_sources(SourceCache *cache);
void free_sources(SourceCache *cache);

// root.c: where a project ends. Nothing outside it is quoted in a report, or changed by a fix.

// The top of the Git work tree that holds `folder`; else the nearest folder with a lock, a
// configuration or a pyproject.toml; else the first that is no Python package. `folder` is
// absolute, and the result has its links resolved.
const char *project_root(Arena *arena, const char *folder);
// The same, for a caller that asks often.
const char *known_root(Arena *arena, FileKinds *kinds, const char *folder);
// Whether the file exists, and is below `root` once its links are followed.
bool is_inside(Arena *arena, const char *root, const char *path);
// Whether the file lies in the project of the working folder or of the input, or under a path map.
bool may_quote(Project *project, const char *path);

// files.c: the one cache of the user's files. A relative path starts at the working folder.

Project open_project(Arena *arena, const char *working_folder, const char *input_path,
                     PathMaps maps);
// It is made in `arena`, and keeps a pointer to the bytes.
const Source *source_from(Arena *arena, const char *working_folder, const char *path, Str bytes);
// From now on the path stands for this text, such as an input.
const Source *overlay_source(Project *project, const PythonFile *file);
// Notes that the check depends on the file, if it is open or exists. `path` is absolute.
// Returns the editor's text for it, or NULL. The editor may be NULL.
const Str *consult_editor(Editor *editor, const char *path);
// NULL if there is no such Python file.
const Source *open_source(Project *project, const char *path);
// Stands for a file that is not there, or is not read because of `damage`.
const Source *empty_source(Project *project, const char *path, const char *damage);
// The first few hundred that can be read, by name.
Sources sources_in(Project *project, const char *folder);
const char *folder_of(const Project *project, const Source *source);
// Lines count from 1. Empty if there is no such line.
Str source_line(const Source *source, uint32_t line);
// The line that a byte of the text is on.
uint32_t line_at(const Source *source, const char *at);

// paths.c: the user's files behind the paths and class names that another machine recorded.

typedef struct {
    bool is_library;
    const Source *source; // NULL if it is a library's, or is not here.
} Recorded;

const Recorded *look_up_recorded(Project *project, const char *recorded_path);
// The innermost frame that is not a library's, or NULL.
const Frame *user_frame(Project *project, Stack stack);
// The line of a library's model or of a stock layer that the user's innermost line leads to. NULL
// if that line calls an operator itself.
const Frame *library_frame(Project *project, Stack stack);
// The file of a class such as "__torch__.nets.unet.Up", or NULL.
const Source *find_class_source(Project *project, Str qualified);
// A recorded path without the machine's part: "torch/nn/functional.py".
const char *library_relative(Arena *arena, const char *recorded_path);

// environment.c: the versions of the packages that the project is run with.

// Those in the active virtual or conda environment, else in the project's .venv; and for a package
// that is not there, an exact pin. The project is the input's, or else the working folder's.
Environment environment_of(Project *project);

// markers.c: whether a requirement is for this machine.

// Of `sys_platform == "linux" and python_version < "3.9"`. An empty marker holds.
Answer marker_holds(Str marker);

// versions.c: what the files of a project say of those versions.

// That a package has one version, or at least that one.
typedef struct {
    Package package;
    Str version; // Only its numbers.
    bool is_lower_bound;
    const char *source;
    bool is_conditional; // On a marker that cannot be decided.
} Claim;

typedef struct {
    Arena *arena;
    const char *source; // Of the claims that are read next.
    Answer applies;     // Whether their marker holds.
    Vec(Claim) list;
    Strings included; // The files that a list of requirements names with -r or -c.
} Claims;

// The name of an entry in site-packages.
void read_distribution_name(Claims *claims, Str entry);
void read_lock_file(Claims *claims, Str text);
void read_requirements(Claims *claims, Str text);
void read_pyproject(Claims *claims, Str text);
// The first pin of the package. NULL if there is none, or another claim rules its release out.
const Claim *agreed_version(const Claims *claims, Package package);
// Whether there are claims about the pin's package, and none of them allows its release.
bool rules_out(const Claims *claims, const Claim *pin);

// imports.c: the modules of its own project that a script can import.

enum { LIMIT_PROJECT_MODULES = 2000 };

typedef struct {
    Project *project;
    Strings roots;   // Where absolute imports are looked for.
    Sources modules; // That have been asked for. The first is the script.
    Map by_stem, loaded;
} Imports;

Imports imports_of(Project *project, const Source *script);
// As sys.path takes it. A folder outside the project is left out.
void add_import_root(Imports *imports, const char *folder, bool comes_first);
// The checks know these by name, even where their source is at hand.
bool is_known_library(Str name);
bool is_package(const Source *source);
// `from ..a.b import` has level 2 and the name "a.b". NULL unless the project has the module.
const Source *find_module(Imports *imports, const Source *importer, uint32_t level, Str name);
// Likewise for a path that the script spells.
const Source *find_module_file(Imports *imports, const char *path);
// NULL unless the source is a package that has it.
const Source *find_submodule(Imports *imports, const Source *package, Str name);
// Asks for every module of the package, which may be NULL.
void load_submodules(Imports *imports, const Source *package);
// Asks for every module that the source imports.
void load_imports(Imports *imports, const Source *importer);

// The files near the source, tests aside, that may import it and that mention one of the names.
Sources possible_callers(Project *project, const Source *source, Strings names);

// index.c: what a file's syntax tree says.

typedef Vec(PyModule) PyModules;
typedef Vec(const PyNode *) PyNodes;

SourceIndex *new_index(Arena *arena);
// One tree for a file, and one for each cell of a notebook.
PyModules syntax_of(const Source *source);
void walk_source(const Source *source, bool (*visit)(const PyNode *, void *), void *context);
// A test that reads much of the file is made once. Its subject is NULL, a constant or a node of the
// file, and its answer may depend on nothing else.
typedef bool SourceTest(const Source *source, const void *subject);
bool test_once(const Source *source, SourceTest *test, const void *subject);
// The dotted name that a name or an attribute stands for, through the file's imports and plain
// assignments: "torch.onnx.export" for `save`. Empty for any other expression.
Str qualified_name(const Source *source, const PyNode *node);
// Adds to a set each name and attribute that the file anywhere binds to one of these functions.
void add_other_names(const Source *source, const char *last_names, Map *names);
// Whether the file has `from MODULE import *`.
bool imports_all_of(const Source *source, const char *module);
// Whether a statement of this kind binds the name: a PY_CLASS, a PY_FUNCTION or a PY_ASSIGN.
bool defines(const Source *source, PyKind kind, Str name);
// Whether an identifier, a qualified name or a string in the code of one of them starts so.
bool code_mentions(Sources sources, const char *prefix);
// The nodes that start on a line of a Python file, outer before inner. A call is on the line of
// the name that it calls.
PyNodes nodes_on_line(const Source *source, uint32_t line);
// The line of code that holds this byte of the text. In a notebook it is not a line of the file.
Str code_line_at(const Source *source, const char *at);
// The comment on that line or, with `is_above`, alone on
// the line above. Empty if there is none.
Str comment_near(const Source *source, const char *at, bool is_above);
// A line of a Python file without its indentation and comment.
Str code_on_line(const Source *source, uint32_t line);
// The comment of a line that a traceback quotes. Empty if there is none.
Str comment_in_quote(Arena *arena, Str line);

// registrations.c: what the user's code tells PyTorch, which no graph shows.

typedef enum {
    REGISTERS_SYMBOLIC,      // For the TorchScript exporter, by operator: "aten::hypot".
    REGISTERS_TRANSLATION,   // In a custom_translation_table, likewise.
    REGISTERS_DECOMPOSITION, // Of any operator.
    REGISTERS_PYTREE,        // By the class's last name.
    REGISTERS_NAMESPACE,     // With torch.library.
    REGISTERS_OPAQUE_KERNEL, // That torch.export does not look into, by operator.
    REGISTERS_EXPORT,        // No registration, but the call that they are made for.
} RegistrationKind;

typedef struct {
    Answer answer; // Unknown if the name is computed, or the code only seems to register it.
    const Source *source;
    uint32_t line;
} Registration;

// The surest of those in the sources. `name` is empty for the kinds that have none.
// A symbolic function counts only if it serves `opset`, unless that is 0.
Registration find_registration(Arena *arena, Sources sources, RegistrationKind kind, Str name,
                               int opset);

// lock.c: the exportlint.lock that holds for a folder.

// The nearest in the absolute `folder` or above it, up to the top of a Git work tree. May be NULL.
const char *find_lock(Arena *arena, FileKinds *kinds, const char *folder);
// That of the input's folder.
ProjectLock lock_of(Project *project);

// outline.c: names for the parts of a file that stay the same when it is formatted, commented, or
// edited elsewhere. A lock refers to the code by them, so a change here needs a new LOCK_VERSION.

typedef struct {
    const char *name; // "Net.forward", "Net.__init__.<lambda>"; "f#2" for the second `f`.
    const PyNode *node;
    const char *owner; // The name of the class that it is directly in, or NULL.
} NamedDefinition;
typedef Vec(NamedDefinition) NamedDefinitions;

// Its functions, lambdas and classes, outer before inner.
NamedDefinitions definitions_in(Arena *arena, const Source *source);

// A part of a function.
typedef struct {
    const PyNode *node;
    const char *id;
    uint32_t
        statement; // The index of the one that it is in. For a statement, of the one around it.
    // For a decision: the statement or expression that it steers, and what runs if it holds, and
    // if not. For a statement, `body` is the block that it is in.
    const PyNode *owner, *body, *orelse;
} Landmark;
typedef Vec(Landmark) Landmarks;

// Without what is inside the functions that it defines.
typedef struct {
    Landmarks statements; // The first is the signature. A block's id covers only its header.
    Landmarks decisions;  // Tests, the iterables of loops, and `try` statements.
    Landmarks calls;      // The id is that of the callee.
    Landmarks variables;  // The names that are assigned to. The id is "VARIABLE@STATEMENT".
} Outline;

Outline outline_of(Arena *arena, const PyNode *function);
// The innermost statement that holds this byte of the function.
const Landmark *statement_at(const Outline *outline, const char *at);
// Of the blocks that have a statement in the set `ran`, so that the others may change freely.
const char *fingerprint_of_run(Arena *arena, const Outline *outline, const Map *ran);
const char *fingerprint_of(Arena *arena, const PyNode *node);
// A dotted name is its own id, and any other expression has its fingerprint.
const char *id_of(Arena *arena, const PyNode *expression);
// Of all but the classes of these files.
const char *fingerprint_of_script(Arena *arena, const Source *script, const Source *caller);
// Of their statements that mention an opset or the choice of exporter.
const char *fingerprint_of_options(Arena *arena, const Source *script, const Source *caller);
