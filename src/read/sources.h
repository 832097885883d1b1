// Text files by line, and the user's files behind the paths that another machine recorded.
#pragma once

#include "base/buf.h"
#include "base/map.h"

typedef struct {
    const char *path; // As results show it.
    Str text;
    Vec(Str) lines; // Without their line ends.
} Source;
typedef Vec(const Source *) Sources;

typedef struct {
    const char *old_prefix, *new_prefix;
} PathMap;
typedef Vec(PathMap) PathMaps;

typedef struct {
    Arena *arena;
    const char *working_folder, *input_folder; // Absolute.
    PathMaps maps;
    Map by_recorded_path, by_folder;
    Strings quotable_folders;
    bool trusts_paths;    // The user ran the code that recorded them.
    bool input_is_stream; // Then nothing lies beside it.
} SourceFinder;

// What became of a recorded path.
typedef struct {
    bool is_library;
    const Source *source; // NULL if it is a library's, or is not here.
} Recorded;

// `input_path` is the input that recorded the paths. `working_folder` is absolute.
SourceFinder source_finder(Arena *arena, const char *working_folder, const char *input_path,
                           PathMaps maps);
// Whether the file, with its links followed, lies in the project of the working folder or of the
// input, or under a path map.
bool may_quote(SourceFinder *finder, const char *path);
// The first few hundred, by name. `folder` is absolute.
Sources python_files_in(SourceFinder *finder, const char *folder);
const Recorded *look_up_recorded(SourceFinder *finder, const char *recorded_path);
// A recorded path without the machine's part: "torch/nn/functional.py".
const char *library_relative(Arena *arena, const char *recorded_path);
const char *shown_path(Arena *arena, const char *working_folder, const char *path);

Source *source_from_text(Arena *arena, const char *path, Str text);
// Lines count from 1. Empty if there is no such line.
Str source_line(const Source *source, uint32_t line);
