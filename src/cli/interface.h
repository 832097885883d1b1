// The commands and options, as tables. The parser, the help, the man page and the completions are
// all made from these.
#pragma once

#include "base/buf.h"

typedef enum {
    COMMAND_CHECK,
    COMMAND_RUN,
    COMMAND_EXPLAIN,
    COMMAND_RULES,
    COMMAND_GENERATE,
    COMMAND_COUNT
} Command;

typedef enum {
    OPT_FORMAT,
    OPT_OUTPUT,
    OPT_SARIF,
    OPT_FAIL_ON,
    OPT_BASELINE,
    OPT_TORCH,
    OPT_EXPORTER,
    OPT_OPSET,
    OPT_RUNTIME,
    OPT_PATH_MAP,
    OPT_FIX,
    OPT_DIFF,
    OPT_EXCLUDE,
    OPT_FORCE_EXCLUDE,
    OPT_WITH_SOURCES,
    OPT_JOBS,
    OPT_RECORD,
    OPT_VERIFY,
    OPT_NO_REPEAT,
    OPT_CONFIG,
    OPT_NO_CONFIG,
    OPT_HELP,
    OPTION_COUNT
} OptionId;

typedef struct {
    const char *name;
    const char *operands; // NULL if it takes none. Alternatives are separated by "|".
    const char *meaning;
} CommandSpec;

typedef struct {
    const char *name;  // Without its dashes.
    char letter;       // May be 0.
    unsigned commands; // A bit for each Command that takes it.
    const char *value; // NULL for a flag. Alternatives are separated by "|".
    const char *meaning;
} OptionSpec;

// A line of the manual: an input, an exit status, a variable.
typedef struct {
    const char *name, *meaning;
} Term;

typedef struct {
    const char *title;
    const Term *terms;
    size_t count;
} Glossary;

enum { GLOSSARY_COUNT = 4 };

extern const char tool_summary[];
extern const CommandSpec command_specs[COMMAND_COUNT];
extern const OptionSpec option_specs[OPTION_COUNT];
extern const Glossary glossaries[GLOSSARY_COUNT];

static inline bool takes_option(Command command, const OptionSpec *option) {
    return option->commands >> command & 1;
}
static inline bool is_choice(const char *value) { return value && strchr(value, '|'); }
// Which of the alternatives `word` is, or -1.
int choice_of(const char *alternatives, const char *word);
// "check and run"
const char *commands_taking(Arena *arena, const OptionSpec *option);
