#include "cli/options.h"

typedef enum {
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_TORCH,
    OPT_EXPORTER,
    OPT_OPSET,
    OPT_RUNTIME,
    OPT_RECORD,
    OPT_FAIL_ON,
    OPT_PATH_MAP
} OptionId;

static const struct {
    const char *name;
    const char *value; // Alternatives are separated by "|".
    const char *meaning;
} table[] = {
    [OPT_FORMAT] = {"--format", "text|sarif", "the report's format (default: text)"},
    [OPT_OUTPUT] = {"--output", "FILE", "write the report here; text still goes to the terminal"},
    [OPT_TORCH] = {"--torch", "X.Y", "the PyTorch release (default: the newest that fits)"},
    [OPT_EXPORTER] = {"--exporter", "torchscript|dynamo",
                      "the exporter (default: the one for the input)"},
    [OPT_OPSET] = {"--opset", "N", "the ONNX opset (default: the release's own default)"},
    [OPT_RUNTIME] = {"--runtime", "onnxruntime[@X.Y]",
                     "make an error of what this runtime refuses"},
    [OPT_RECORD] = {"--record", "FILE", "keep the call record, for `check` to read later"},
    [OPT_FAIL_ON] = {"--fail-on", "error|warning|note|never",
                     "the level that gives status 1 (default: error)"},
    [OPT_PATH_MAP] = {"--path-map", "OLD=NEW",
                      "find sources recorded under OLD in NEW; repeatable"},
};

// Which of the option's alternatives the value is, or -1.
static int choice_of(OptionId id, const char *value) {
    Str rest = str_from(table[id].value);
    for (int choice = 0; rest.size; choice++)
        if (str_equals(str_split(&rest, '|'), str_from(value)))
            return choice;
    return -1;
}

static bool add_path_map(Arena *arena, Options *options, const char *value) {
    Str new_prefix = str_from(value);
    Str old_prefix = str_split(&new_prefix, '=');
    PathMap map = {str_copy(arena, old_prefix), new_prefix.size ? new_prefix.data : "."};
    vec_push(arena, &options->maps, map);
    return old_prefix.size && strchr(value, '=');
}

static bool set_runtime(Runtime *runtime, const char *value) {
    Str release = str_from(value);
    Str name = str_split(&release, '@');
    *runtime = (Runtime){true, release_parse(release)};
    return str_equals(name, STR("onnxruntime")) && (runtime->release || !strchr(value, '@'));
}

// Returns what the value should have been, or NULL.
static const char *apply(Arena *arena, Options *options, OptionId id, const char *value) {
    static const int thresholds[] = {LEVEL_ERROR, LEVEL_WARNING, LEVEL_NOTE, FAIL_NEVER};
    int choice = strchr(table[id].value, '|') ? choice_of(id, value) : 0;
    int64_t opset = 0;
    if (choice < 0 || !*value)
        return table[id].value;
    switch (id) {
    case OPT_FORMAT:
        options->format = (Format)choice;
        break;
    case OPT_OUTPUT:
        options->output = equals(value, "-") ? NULL : value;
        break;
    case OPT_TORCH:
        options->request.given.release = release_parse(str_from(value));
        return options->request.given.release ? NULL : "a release such as 2.4";
    case OPT_EXPORTER:
        options->request.given.exporter = choice ? EXPORTER_DYNAMO : EXPORTER_TORCHSCRIPT;
        break;
    case OPT_OPSET:
        if (!str_to_int(str_from(value), &opset) || opset < LOWEST_OPSET || opset >= OPSET_OPEN)
            return format(arena, "a number from %d, the lowest that PyTorch exports", LOWEST_OPSET);
        options->request.given.opset = (int)opset;
        break;
    case OPT_RUNTIME:
        return set_runtime(&options->request.runtime, value) ? NULL : table[id].value;
    case OPT_RECORD:
        options->record = value;
        break;
    case OPT_FAIL_ON:
        options->fail_on = thresholds[choice];
        break;
    case OPT_PATH_MAP:
        return add_path_map(arena, options, value) ? NULL : table[id].value;
    }
    return NULL;
}

// "--name value", "--name=value", "-o value" or "-ovalue". Moves `*at` onto a separate value.
static const char *parse_option(Arena *arena, char ***at, Options *options) {
    const char *argument = **at;
    if (starts_with(argument, "-o"))
        argument = format(arena, "--output%s%s", argument[2] ? "=" : "", argument + 2);
    Str name = str_take(str_from(argument), strcspn(argument, "="));
    for (size_t id = 0; id < countof(table); id++) {
        if (!str_equals(name, str_from(table[id].name)))
            continue;
        const char *value = argument[name.size] ? argument + name.size + 1 : *++*at;
        if (!value || (value == **at && starts_with(value, "--")))
            return format(arena, "%s needs a value: %s", table[id].name, table[id].value);
        const char *expected = apply(arena, options, (OptionId)id, value);
        return expected ? format(arena, "%s takes %s, not '%s'", table[id].name, expected, value)
                        : NULL;
    }
    return format(arena, "unknown option '%s'", str_copy(arena, name));
}

const char *parse_options(Arena *arena, Command command, char **arguments, Options *options) {
    *options = (Options){.fail_on = LEVEL_ERROR};
    bool only_paths = false;
    for (char **at = arguments; *at; at++) {
        const char *problem = NULL;
        if (command == COMMAND_RUN && (only_paths || **at != '-')) {
            options->child = at;
            break;
        }
        if (equals(*at, "--verify"))
            options->verify = true;
        else if (only_paths || **at != '-' || equals(*at, "-"))
            vec_push(arena, &options->paths, *at);
        else if (equals(*at, "--"))
            only_paths = true;
        else if (is_one_of(str_from(*at), "-h --help"))
            options->wants_help = true;
        else
            problem = parse_option(arena, &at, options);
        if (problem)
            return problem;
    }
    if (command == COMMAND_RUN)
        return options->child || options->wants_help
                   ? NULL
                   : "run needs a command, as in `run -- python export.py`";
    return options->paths.count || options->wants_help ? NULL : "check needs a file, a folder or -";
}

void write_help(Buf *out) {
    buf_puts(out,
             "Finds what would make a PyTorch-to-ONNX export fail, all at once.\n"
             "\n"
             "Usage:\n"
             "  exportlint check [OPTIONS] PATH...   lint files, folders, or - for standard input\n"
             "  exportlint explain RULE              describe a rule, with examples\n"
             "  exportlint rules                     list the rules\n"
             "  exportlint --help | --version\n"
             "\n"
             "check reads ONNX files, and TorchScript graphs saved as text:\n"
             "  print(torch.jit.trace(model, args).inlined_graph)\n"
             "  print(torch.jit.script(model).inlined_graph)\n"
             "\n"
             "Options:\n");
    for (size_t id = 0; id < countof(table); id++)
        buf_printf(out, "  %s%s %s\n      %s\n", id == OPT_OUTPUT ? "-o, " : "", table[id].name,
                   table[id].value, table[id].meaning);
    buf_puts(out, "\nExit status: 0, nothing at or above --fail-on; 1, findings; 2, the job could "
                  "not be done.\n");
}
