#include "cli/manual/manual.h"

static const OptionSpec *const options_end = option_specs + OPTION_COUNT;

static const char *replaced(Arena *arena, const char *text, const char *these, const char *by) {
    Buf out = {.arena = arena};
    for (const char *at = text; *at; at++)
        buf_add(&out, is_any_of(*at, these) ? str_from(by) : (Str){at, 1});
    return buf_text(&out);
}

static bool is_file(const OptionSpec *option) { return equals(option->value, "FILE"); }

// What to offer for a value or an operand of this shape, with spaces between. "" if it is free.
static const char *words_for(Arena *arena, const char *shape) {
    if (is_choice(shape))
        return replaced(arena, shape, "|", " ");
    Buf words = {.arena = arena};
    for (size_t i = 0; shape && equals(shape, "RULE") && i < RULE_COUNT; i++) {
        buf_separate(&words, " ");
        buf_puts(&words, rules[i].id);
    }
    if (shape && is_word(shape[0]) && strchr(shape, '[')) // A word with an optional end.
        buf_add(&words, str_take(str_from(shape), strcspn(shape, "[")));
    return buf_text(&words);
}

static void bash_values(Buf *out) {
    buf_puts(out, "    case $previous in\n");
    for (const OptionSpec *option = option_specs; option < options_end; option++) {
        if (!option->value)
            continue;
        buf_printf(out, "    --%s%s) ", option->name,
                   option->letter ? format(out->arena, " | -%c", option->letter) : "");
        if (!is_file(option))
            buf_printf(out, "_exportlint_offer '%s'; ", words_for(out->arena, option->value));
        buf_puts(out, "return ;;\n");
    }
    buf_puts(out, "    esac\n");
}

static void bash_command(Buf *out, Command command) {
    const CommandSpec *spec = &command_specs[command];
    buf_printf(out, "    %s:-*) _exportlint_offer '", spec->name);
    for (const OptionSpec *option = option_specs; option < options_end; option++) {
        if (takes_option(command, option))
            buf_printf(out, " --%s", option->name);
    }
    buf_puts(out, "' ;;\n");
    if (command != COMMAND_CHECK && command != COMMAND_RUN)
        buf_printf(out, "    %s:*) _exportlint_offer '%s' ;;\n", spec->name,
                   words_for(out->arena, spec->operands));
}

// Where nothing is offered, `-o default` has bash complete file names.
void write_bash_completions(Buf *out) {
    buf_puts(out, "_exportlint_offer() {\n"
                  "    compopt +o default 2>/dev/null\n"
                  "    COMPREPLY=($(compgen -W \"$1\" -- \"$current\"))\n"
                  "}\n\n"
                  "_exportlint() {\n"
                  "    local current=$2 previous=$3\n"
                  "    COMPREPLY=()\n"
                  "    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}\n"
                  "    [[ \" ${COMP_WORDS[*]:0:COMP_CWORD} \" == *' -- '* ]] && return\n"
                  "    if ((COMP_CWORD == 1)); then\n"
                  "        _exportlint_offer '--help --version");
    for (Command command = 0; command < COMMAND_COUNT; command++)
        buf_printf(out, " %s", command_specs[command].name);
    buf_puts(out, "'\n        return\n    fi\n");
    bash_values(out);
    buf_puts(out, "    case ${COMP_WORDS[1]}:$current in\n");
    for (Command command = 0; command < COMMAND_COUNT; command++)
        bash_command(out, command);
    buf_puts(out, "    esac\n}\n\ncomplete -o default -F _exportlint exportlint\n");
}

static const char *zsh_quoted(Arena *arena, const char *text) {
    return replaced(arena, text, "'", "'\\''");
}

static void zsh_option(Buf *out, const OptionSpec *option, const char *spelling) {
    buf_printf(out, " \\\n        '*%s[%s]", spelling, zsh_quoted(out->arena, option->meaning));
    const char *words = words_for(out->arena, option->value);
    if (option->value)
        buf_printf(out, ":%s:%s", option->name,
                   is_file(option) ? "_files"
                   : *words        ? format(out->arena, "(%s)", words)
                                   : " ");
    buf_putc(out, '\'');
}

static void zsh_command(Buf *out, Command command) {
    const CommandSpec *spec = &command_specs[command];
    buf_printf(out, "%s)\n    _arguments -S", spec->name);
    for (const OptionSpec *option = option_specs; option < options_end; option++) {
        if (!takes_option(command, option))
            continue;
        zsh_option(out, option,
                   format(out->arena, "--%s%s", option->name, option->value ? "=" : ""));
        if (option->letter)
            zsh_option(out, option,
                       format(out->arena, "-%c%s", option->letter, option->value ? "+" : ""));
    }
    if (command == COMMAND_CHECK)
        buf_puts(out, " \\\n        '*:path:_files'");
    else if (command == COMMAND_RUN)
        buf_puts(out, " \\\n        '*:::command:_normal'");
    else if (spec->operands)
        buf_printf(out, " \\\n        ':operand:(%s)'", words_for(out->arena, spec->operands));
    buf_puts(out, " ;;\n");
}

void write_zsh_completions(Buf *out) {
    buf_puts(out, "#compdef exportlint\n\nif ((CURRENT == 2)); then\n    local -a names=(\n");
    for (Command command = 0; command < COMMAND_COUNT; command++)
        buf_printf(out, "        '%s:%s'\n", command_specs[command].name,
                   zsh_quoted(out->arena, command_specs[command].meaning));
    buf_puts(out, "    )\n    _describe command names\n    return\nfi\n"
                  "shift words\n((CURRENT--))\ncase $words[1] in\n");
    for (Command command = 0; command < COMMAND_COUNT; command++)
        zsh_command(out, command);
    buf_puts(out, "esac\n");
}

static void fish_description(Buf *out, const char *meaning) {
    buf_printf(out, " -d '%s'\n", replaced(out->arena, meaning, "'", "\\'"));
}

static void fish_option(Buf *out, const OptionSpec *option) {
    buf_puts(out, "complete -c exportlint -n '__fish_seen_subcommand_from");
    for (Command command = 0; command < COMMAND_COUNT; command++)
        if (takes_option(command, option))
            buf_printf(out, " %s", command_specs[command].name);
    buf_printf(out, "' -l %s", option->name);
    if (option->letter)
        buf_printf(out, " -s %c", option->letter);
    if (option->value && is_file(option))
        buf_puts(out, " -r -F");
    else if (option->value)
        buf_printf(out, " -x -a '%s'", words_for(out->arena, option->value));
    fish_description(out, option->meaning);
}

void write_fish_completions(Buf *out) {
    for (Command command = 0; command < COMMAND_COUNT; command++) {
        const CommandSpec *spec = &command_specs[command];
        buf_printf(out, "complete -c exportlint -n __fish_use_subcommand -f -a %s", spec->name);
        fish_description(out, spec->meaning);
        if (command != COMMAND_CHECK && command != COMMAND_RUN)
            buf_printf(out,
                       "complete -c exportlint -n '__fish_seen_subcommand_from %s' -f -a '%s'\n",
                       spec->name, words_for(out->arena, spec->operands));
    }
    for (const OptionSpec *option = option_specs; option < options_end; option++)
        fish_option(out, option);
}
