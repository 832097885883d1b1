#include "cli/cli.h"

enum {
    CHECK = 1 << COMMAND_CHECK,
    RUN = 1 << COMMAND_RUN,
    BOTH = CHECK | RUN,
    SERVER = 1 << COMMAND_SERVER,
    JUDGING = BOTH | SERVER,
    CONFIGURED = JUDGING | 1 << COMMAND_EXPLAIN | 1 << COMMAND_RULES,
    ALL = (1 << COMMAND_COUNT) - 1,
};

const char tool_summary[] = "find what would make a PyTorch-to-ONNX export fail, all at once";

const CommandSpec command_specs[] = {
    [COMMAND_CHECK] = {"check", "[OPTIONS] PATH...",
                       "lint files, folders, or - for standard input; executes nothing"},
    [COMMAND_RUN] = {"run", "[OPTIONS] -- COMMAND...",
                     "run an unchanged export script, and lint every export that it makes"},
    [COMMAND_SERVER] = {"server", "[OPTIONS]",
                        "be an editor's language server, on standard input and output"},
    [COMMAND_EXPLAIN] = {"explain", "RULE", "describe a rule, with examples"},
    [COMMAND_RULES] = {"rules", NULL, "list the rules"},
    [COMMAND_GENERATE] = {"generate", "bash|zsh|fish|man|markdown",
                          "print a shell's completions, or this manual"},
};

// Options of the same commands stay together, since the manual groups them so.
const OptionSpec option_specs[] = {
    [OPT_FORMAT] = {"format", 0, BOTH, "text|sarif|github|gitlab",
                    "the report's format (default: text)"},
    [OPT_OUTPUT] = {"output", 'o', BOTH, "FILE",
                    "write the report here; the terminal still gets text"},
    [OPT_SARIF] = {"sarif", 0, BOTH, "FILE", "also write a SARIF report here"},
    [OPT_FAIL_ON] = {"fail-on", 0, BOTH, "error|warning|note|never",
                     "the lowest level that gives status 1 (default: error)"},
    [OPT_BASELINE] = {"baseline", 0, BOTH, "FILE",
                      "leave out the findings that this earlier SARIF report holds"},
    [OPT_PATH_MAP] = {"path-map", 0, BOTH, "OLD=NEW",
                      "look under NEW for sources recorded under OLD; repeatable"},
    [OPT_TORCH] = {"torch", 0, JUDGING, "X.Y",
                   "the PyTorch release (default: the input's, else the newest that fits)"},
    [OPT_EXPORTER] = {"exporter", 0, JUDGING, "torchscript|dynamo",
                      "the exporter (default: the input's, else the release's default)"},
    [OPT_OPSET] = {"opset", 0, JUDGING, "N",
                   "the ONNX opset (default: the input's, else the release's default)"},
    [OPT_RUNTIME] = {"runtime", 0, JUDGING, "NAME[@X.Y]",
                     "judge for onnxruntime, onnxruntime-web, openvino or tensorrt; repeatable"},
    [OPT_FIX] = {"fix", 0, BOTH, NULL,
                 "apply check's mechanical fixes, or a repair that run finds and proves"},
    [OPT_DIFF] = {"diff", 0, BOTH, NULL, "print that as a patch, and change nothing"},
    [OPT_EXCLUDE] = {"exclude", 0, CHECK, "PATTERN",
                     "pass over the files and folders that match; repeatable"},
    [OPT_FORCE_EXCLUDE] = {"force-exclude", 0, CHECK, NULL,
                           "pass over named files too, if they are excluded or hold no model"},
    [OPT_WITH_SOURCES] = {"with-sources", 0, CHECK, NULL,
                          "also check the Python files and notebooks under the working folder"},
    [OPT_JOBS] = {"jobs", 'j', CHECK, "N",
                  "check this many files at once (default: one for each core)"},
    [OPT_RECORD] = {"record", 0, RUN, "FILE", "keep the call record, for check to read later"},
    [OPT_LOCK] = {"lock", 0, RUN, NULL, "note in exportlint.lock which code the exports run"},
    [OPT_VERIFY] = {"verify", 0, RUN, NULL,
                    "fail if a model cannot be compared with PyTorch in ONNX Runtime"},
    [OPT_NO_VERIFY] = {"no-verify", 0, RUN, NULL, "compare no model with PyTorch"},
    [OPT_NO_REPEAT] = {"no-repeat", 0, RUN, NULL,
                       "never run a model a second time, and so check less"},
    [OPT_SEARCH_TIME] = {"search-time", 0, RUN, "SECONDS",
                         "how long --fix and --diff may search for a repair (default: 300)"},
    [OPT_PRECISION] = {"precision", 0, RUN, "float16",
                       "find the lines whose values this type cannot hold"},
    [OPT_STDIO] = {"stdio", 0, SERVER, NULL, "changes nothing; some editors pass it"},
    [OPT_CONFIG] = {"config", 0, CONFIGURED, "FILE",
                    "the configuration (default: the nearest .exportlint.yaml)"},
    [OPT_NO_CONFIG] = {"no-config", 0, CONFIGURED, NULL, "read no configuration"},
    [OPT_HELP] = {"help", 'h', ALL, NULL, "show the commands and options"},
};

static const GlossaryEntry inputs[] = {
    {"Python source", ".py files and notebooks: export calls, and the models that they reach"},
    {"Logs", "the output of a failed export: tracebacks, warnings, and graphs in it"},
    {"TorchScript", "a printed graph, or an archive from torch.jit.save"},
    {"torch.export", "a printed program, or a .pt2 archive from torch.export.save"},
    {"ONNX", "a model of any size, with its external data"},
    {"Call records", "what run --record kept"},
    {"Folders", "all of these but logs and call records, which tell of past runs"},
};

static const GlossaryEntry statuses[] = {
    {"0", "nothing at or above --fail-on"},
    {"1", "findings"},
    {"2", "the job could not be done: usage, configuration, a missing path, a run with no export"},
};

static const GlossaryEntry files[] = {
    {".exportlint.yaml", "the configuration, in the input's folder or above it"},
    {"exportlint.lock", "what run --lock saw; check reads it from the input's folder or above it"},
    {"*.py", "a comment, # exportlint: ignore[RULE], suppresses its line's finding"},
};

static const GlossaryEntry variables[] = {
    {"GITHUB_STEP_SUMMARY", "where run --format github adds its job summary"},
    {"NO_COLOR", "turns colour off"},
    {"XDG_STATE_HOME", "where run keeps its last findings for server (default: ~/.local/state)"},
};

const Glossary glossaries[] = {
    {"Inputs", inputs, countof(inputs)},
    {"Exit status", statuses, countof(statuses)},
    {"Files", files, countof(files)},
    {"Environment", variables, countof(variables)},
};

int choice_of(const char *alternatives, const char *word) {
    Str rest = str_from(alternatives);
    for (int choice = 0; rest.size; choice++)
        if (str_equals(str_split(&rest, '|'), str_from(word)))
            return choice;
    return -1;
}

const char *commands_taking(Arena *arena, const OptionSpec *option) {
    if (option->commands == ALL)
        return "every command";
    Buf names = {.arena = arena};
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        if (takes_option(command, option)) {
            buf_separate(&names, option->commands >> command == 1 ? " and " : ", ");
            buf_puts(&names, command_specs[command].name);
        }
    }
    return buf_text(&names);
}
