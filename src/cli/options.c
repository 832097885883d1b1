#include "cli/cli.h"

static bool add_path_map(Arena *arena, Options *options, const char *value) {
    Str new_prefix = str_from(value);
    Str old_prefix = str_split(&new_prefix, '=');
    PathMap map = {str_copy(arena, old_prefix), new_prefix.size ? new_prefix.data : "."};
    vec_push(arena, &options->maps, map);
    return old_prefix.size && strchr(value, '=');
}

static const char *set_number(Arena *arena, int *number, const char *value, int most) {
    int64_t parsed = 0;
    if (!str_to_int(str_from(value), &parsed) || parsed < 1 || parsed > most)
        return format(arena, "a number from 1 to %d", most);
    *number = (int)parsed;
    return NULL;
}

static void set_flag(Options *options, OptionId id) {
    bool *const flags[OPTION_COUNT] = {
        [OPT_NO_CONFIG] = &options->has_no_config,
        [OPT_FIX] = &options->fix,
        [OPT_DIFF] = &options->diff,
        [OPT_FORCE_EXCLUDE] = &options->force_exclude,
        [OPT_WITH_SOURCES] = &options->with_sources,
        [OPT_LOCK] = &options->lock,
        [OPT_VERIFY] = &options->verify,
        [OPT_NO_VERIFY] = &options->no_verify,
        [OPT_NO_REPEAT] = &options->no_repeat,
        [OPT_HELP] = &options->wants_help,
    };
    if (flags[id])
        *flags[id] = true;
}

static void set_path(Options *options, OptionId id, const char *path) {
    const char **const paths[OPTION_COUNT] = {
        [OPT_OUTPUT] = &options->output,     [OPT_SARIF] = &options->sarif,
        [OPT_BASELINE] = &options->baseline, [OPT_CONFIG] = &options->config,
        [OPT_RECORD] = &options->record,
    };
    if (paths[id])
        *paths[id] = path;
}

// Returns what the value should have been, or NULL.
static const char *set_value(Arena *arena, Options *options, OptionId id, const char *value) {
    static const int thresholds[] = {LEVEL_ERROR, LEVEL_WARNING, LEVEL_NOTE, FAIL_NEVER};
    const char *shape = option_specs[id].value;
    int choice = is_choice(shape) ? choice_of(shape, value) : 0;
    Request *request = &options->request;
    if (choice < 0 || !*value)
        return shape;
    switch (id) {
    case OPT_FORMAT:
        options->format = (Format)choice;
        return NULL;
    case OPT_FAIL_ON:
        options->fail_on = thresholds[choice];
        return NULL;
    case OPT_TORCH:
        return parse_torch(value, &request->given);
    case OPT_EXPORTER:
        return parse_exporter(value, &request->given);
    case OPT_OPSET:
        return parse_opset(value, &request->given);
    case OPT_RUNTIME:
        return parse_runtime(arena, value, &request->runtimes);
    case OPT_PRECISION:
        options->precision = value;
        return equals(value, shape) ? NULL : shape;
    case OPT_PATH_MAP:
        return add_path_map(arena, options, value) ? NULL : shape;
    case OPT_EXCLUDE:
        vec_push(arena, &options->excludes, value);
        return NULL;
    case OPT_JOBS:
        return set_number(arena, &options->jobs, value, MOST_JOBS);
    case OPT_SEARCH_TIME:
        return set_number(arena, &options->search_seconds, value, MOST_SEARCH_SECONDS);
    default:
        if (equals(value, "-") && id != OPT_OUTPUT)
            return "a file's name";
        set_path(options, id, equals(value, "-") ? NULL : value);
        return NULL;
    }
}

// "--name", "--name=value", "-n" or "-nvalue". `*value` is NULL if none is attached.
static const OptionSpec *find_option(const char *argument, const char **value) {
    bool is_long = argument[1] == '-';
    Str name = str_take(str_from(argument + 2), strcspn(argument + 2, "="));
    const char *rest = is_long ? str_end(name) : argument + 2;
    *value = *rest ? rest + (*rest == '=') : NULL;
    for (const OptionSpec *option = option_specs; option < option_specs + OPTION_COUNT; option++)
        if (is_long ? str_equals(name, str_from(option->name)) : argument[1] == option->letter)
            return option;
    return NULL;
}

static const char *refuse_unknown(Arena *arena, Command command, const char *argument) {
    Guess guess = {.word = str_copy(arena, str_take(str_from(argument), strcspn(argument, "=")))};
    for (const OptionSpec *option = option_specs; option < option_specs + OPTION_COUNT; option++)
        if (takes_option(command, option))
            consider(&guess, format(arena, "--%s", option->name));
    return format(arena, "unknown option '%s'%s", guess.word, did_you_mean(arena, guess));
}

// Moves `*at` onto the option's value, if that is an argument of its own.
static const char *parse_option(Arena *arena, Command command, char ***at, Options *options) {
    const char *value = NULL;
    const OptionSpec *option = find_option(**at, &value);
    if (!option)
        return refuse_unknown(arena, command, **at);
    if (!takes_option(command, option))
        return format(arena, "--%s is an option of %s, not of %s", option->name,
                      commands_taking(arena, option), command_specs[command].name);
    OptionId id = (OptionId)(option - option_specs);
    if (!option->value) {
        set_flag(options, id);
        return value ? format(arena, "--%s takes no value", option->name) : NULL;
    }
    if (!value && (!(*at)[1] || starts_with((*at)[1], "--")))
        return format(arena, "--%s needs a value: %s", option->name, option->value);
    value = value ? value : *++*at;
    const char *expected = set_value(arena, options, id, value);
    return expected ? format(arena, "--%s takes %s, not '%s'", option->name, expected, value)
                    : NULL;
}

static const char *check_operands(Arena *arena, Command command, const Options *options) {
    Strings operands = options->paths;
    const char *choices = command_specs[command].operands;
    switch (command) {
    case COMMAND_CHECK:
        return operands.count ? NULL : "check needs a file, a folder or -";
    case COMMAND_RUN:
        return options->child ? NULL : "run needs a command, as in `run -- python export.py`";
    case COMMAND_EXPLAIN:
        return operands.count == 1 ? NULL : "explain takes one rule";
    case COMMAND_GENERATE:
        return operands.count == 1 && choice_of(choices, operands.items[0]) >= 0
                   ? NULL
                   : format(arena, "generate takes one of %s", choices);
    default:
        return operands.count ? format(arena, "%s takes no arguments", command_specs[command].name)
                              : NULL;
    }
}

static const char *find_contradiction(const Options *options) {
    if (options->fix && options->diff)
        return "--fix and --diff exclude each other";
    if (options->lock && (options->fix || options->diff))
        return "--lock notes the code as it stands, so it excludes --fix and --diff";
    if (options->verify && options->no_verify)
        return "--verify and --no-verify exclude each other";
    if (options->precision && options->no_repeat)
        return "--precision runs the model again, so it excludes --no-repeat";
    if (options->verify && options->no_repeat)
        return "--verify runs the model again, so it excludes --no-repeat";
    if ((options->fix || options->diff) && (options->no_verify || options->no_repeat))
        return "a repair must be verified, so --fix and --diff exclude --no-verify and --no-repeat";
    if (options->search_seconds && !options->fix && !options->diff)
        return "--search-time needs --fix or --diff";
    if (options->config && options->has_no_config)
        return "--config and --no-config exclude each other";
    if (options->diff && options->format != FORMAT_TEXT && !options->output)
        return "--diff prints a patch, so a report in another format needs --output";
    return NULL;
}

const char *parse_options(Arena *arena, Command command, char **arguments, Options *options) {
    *options = (Options){.fail_on = LEVEL_ERROR};
    bool only_operands = false;
    for (char **at = arguments; *at && !options->child; at++) {
        const char *problem = NULL;
        bool is_operand = only_operands || **at != '-' || equals(*at, "-");
        if (is_operand && command == COMMAND_RUN)
            options->child = at;
        else if (is_operand)
            vec_push(arena, &options->paths, *at);
        else if (equals(*at, "--"))
            only_operands = true;
        else
            problem = parse_option(arena, command, &at, options);
        if (problem)
            return problem;
    }
    if (options->wants_help)
        return NULL;
    const char *problem = check_operands(arena, command, options);
    return problem ? problem : find_contradiction(options);
}
