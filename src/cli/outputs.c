// Where a report may go: never over a file of the user's.
#include "cli/cli.h"
#include "read/record/record.h"

#include <errno.h>
#include <regex.h>

// How the text, GitHub and GitLab formats start, in this release or an earlier one.
static const char *const report_starts[] = {
    "^(error|warning|note)\\[[a-z][^] ]*\\]: [^\n]*\n *--> ",
    "^[0-9,]+ (fixed|suppressed|in the baseline)[,\n]",
    ("^(no (other )?problems|nothing was (checked|found)|no export was found)"
     "(\n$|;| \\(| in [0-9])"),
    "^::(error|warning|notice) [^\n]*title=exportlint",
    "^::stop-commands::exportlint",
    "^\\[\\]\n$",
    "^\\[\n +\\{\n +\"description\": [^\n]*\n +\"check_name\": ",
};

static bool matches(const char *pattern, const char *text) {
    regex_t compiled;
    if (regcomp(&compiled, pattern, REG_EXTENDED | REG_NOSUB) != 0)
        return false;
    bool is_match = regexec(&compiled, text, 0, NULL, 0) == 0;
    regfree(&compiled);
    return is_match;
}

static bool is_object_with(Str text, const char *part) {
    return str_starts_with(str_trim(text), STR("{")) && str_contains(text, str_from(part));
}

// A formatter may have sorted its keys, or taken out its spaces.
static bool is_our_sarif(Str text) {
    return is_object_with(text, "\"driver\":") &&
           (str_contains(text, STR("\"name\": \"exportlint\"")) ||
            str_contains(text, STR("\"name\":\"exportlint\"")));
}

static bool is_report(Arena *arena, Str text) {
    enum { SAMPLE = 16 << 10 };
    const char *start = str_copy(arena, str_take(text, SAMPLE));
    for (size_t i = 0; i < countof(report_starts); i++)
        if (matches(report_starts[i], start))
            return true;
    return is_our_sarif(text);
}

static bool is_named_as_input(const char *path) {
    return path_has_extension(path, INPUT_EXTENSIONS " pyi ckpt safetensors") ||
           is_one_of(str_after_last(str_from(path), '/'),
                     ".exportlint.yaml .exportlint.yml " LOCK_NAME);
}

static const char *why_contents_stay(Arena *arena, const char *path, bool is_for_record) {
    File file;
    int error = file_open(path, &file);
    if (error)
        return strerror(error);
    bool is_ours = !file.bytes.size || is_report(arena, file.bytes) ||
                   (is_for_record && is_object_with(file.bytes, "\"" RECORD_KEY "\":"));
    file_close(&file);
    if (is_ours)
        return NULL;
    return format(arena, "it holds something other than an earlier %s; name another file",
                  is_for_record ? "call record" : "report");
}

const char *why_not_replaceable(Arena *arena, const char *path, bool is_for_record) {
    FileKind kind = file_kind(path);
    if (kind == FILE_DEVICE || kind == FILE_PIPE)
        return NULL;
    if (kind == FILE_FOLDER || ends_with(path, "/"))
        return "it is a folder";
    const char *target = real_path(arena, path);
    if (is_named_as_input(path) || (target && is_named_as_input(target)))
        return "that is the name of source, a model or a configuration; name another file";
    if (kind == FILE_MISSING)
        return is_link(path) ? "it is a broken link" : NULL;
    return why_contents_stay(arena, path, is_for_record);
}

typedef struct {
    const char *option, *path;
    bool is_for_record;
} OutputFile;

// Even an earlier report is kept if this command reads it.
static bool is_input(const Options *options, const char *path) {
    if (!is_regular_file(path))
        return false;
    for (uint32_t i = 0; i < options->paths.count; i++) {
        const char *input = options->paths.items[i];
        if (is_same_file(path, equals(input, "-") ? "/dev/stdin" : input))
            return true;
    }
    return (options->baseline && is_same_file(path, options->baseline)) ||
           (options->config && is_same_file(path, options->config));
}

static const char *refusal(Arena *arena, const Options *options, OutputFile output) {
    const char *cause = is_input(options, output.path)
                            ? "it is an input"
                            : why_not_replaceable(arena, output.path, output.is_for_record);
    return cause ? format(arena, "%s cannot write %s: %s", output.option, output.path, cause)
                 : NULL;
}

static const char *make_room(Arena *arena, const char *path) {
    int error = make_parent_folders(arena, path);
    error = error ? error : check_writable(path);
    if (error == ENOENT)
        error = check_writable(path_parent(arena, path));
    return error ? format(arena, "cannot write %s: %s", path, strerror(error)) : NULL;
}

static bool is_same_place(Arena *arena, const char *folder, const char *left, const char *right) {
    return equals(path_join(arena, folder, left), path_join(arena, folder, right)) ||
           (is_regular_file(left) && is_same_file(left, right));
}

const char *prepare_outputs(Arena *arena, const Options *options, const char *working_folder) {
    const OutputFile outputs[] = {{"--output", options->output},
                                  {"--sarif", options->sarif},
                                  {"--record", options->record, .is_for_record = true}};
    const char *problem = NULL;
    for (size_t i = 0; i < countof(outputs) && !problem; i++) {
        if (!outputs[i].path)
            continue;
        problem = refusal(arena, options, outputs[i]);
        for (size_t j = 0; j < i; j++)
            if (outputs[j].path &&
                is_same_place(arena, working_folder, outputs[j].path, outputs[i].path))
                problem = format(arena, "%s and %s name the same file", outputs[j].option,
                                 outputs[i].option);
    }
    for (size_t i = 0; i < countof(outputs) && !problem; i++)
        problem = outputs[i].path ? make_room(arena, outputs[i].path) : NULL;
    return problem;
}
