// The options of argparse, click, typer and fire. Their defaults are the script's own run.
#include "check/source/interpreter/interpreter.h"

Term *option_value(Machine *m, Term *fallback) {
    if (!fallback || fallback->kind == TERM_UNKNOWN)
        return fallback ? fallback : new_unknown(m);
    return on_default(m) ? fallback : unknown_from(m, fallback);
}

// "batch_size" for "-b", "--batch-size", and "fast" for click's "--fast/--no-fast". In click a name
// without dashes wins, and in argparse it stands alone. NULL if some name is unknown.
static const char *option_name(Machine *m, const Args *args) {
    const char *best = NULL;
    for (uint32_t i = 0; positional(args, i); i++) {
        const char *name = string_of(positional(args, i));
        if (!name)
            return NULL;
        if (!best || *name != '-' || (!starts_with(best, "--") && starts_with(name, "--")))
            best = name;
    }
    if (!best || args->has_star)
        return NULL;
    Str rest = str_from(best + strspn(best, "-"));
    char *name = str_copy(m->arena, str_trim(str_split(&rest, '/')));
    for (char *dash = strchr(name, '-'); dash; dash = strchr(dash, '-'))
        *dash = '_';
    return name;
}

static bool may_be_set(const Args *args, const char *name) {
    return keyword(args, name) && truth_of(keyword(args, name)) != ANSWER_NO;
}

// A default that is a string is parsed as an argument would be.
static Term *parsed_default(Machine *m, const Args *args, Term *value) {
    Term *type = keyword(args, "type");
    if (value->kind != TERM_STRING || !type)
        return value;
    Args *one = arena_new(m->arena, Args);
    add_arg(m, one, NULL, value);
    return call_term(m, type, one);
}

static Term *argparse_default(Machine *m, const Args *args) {
    const char *first = string_of(positional(args, 0)), *count = string_of(keyword(args, "nargs"));
    const char *action = string_of(keyword(args, "action"));
    bool is_positional = first && *first != '-';
    Term *fallback = keyword(args, "default");
    if (args->has_double_star || may_be_set(args, "required") || is_external(fallback, "argparse."))
        return new_unknown(m);
    if (is_positional && !(fallback && count && is_one_of(str_from(count), "? *")))
        return new_unknown(m);
    if (fallback)
        return parsed_default(m, args, fallback);
    if (action && is_one_of(str_from(action), "store_true store_false"))
        return new_answer(m, answer(equals(action, "store_false")));
    return new_term(m, TERM_NONE);
}

static void add_argument(Machine *m, Term *parser, const Args *args) {
    const char *name =
        keyword(args, "dest") ? string_of(keyword(args, "dest")) : option_name(m, args);
    if (name && !table_get(parser->members, str_from(name)))
        table_set(m, parser->members, str_from(name), argparse_default(m, args));
}

static void set_attributes(Machine *m, Term *object, const Args *args) {
    for (uint32_t i = 0; i < args->list.count; i++)
        if (args->list.items[i].keyword)
            table_set(m, object->members, str_from(args->list.items[i].keyword),
                      args->list.items[i].value);
    if (args->has_double_star)
        forget_settings(m, object->members);
}

static Term *parse_arguments(Machine *m, const Term *parser, const Args *args) {
    const Term *given = argument_of(args, 0, "args");
    bool is_command_line = !given || truth_of(given) == ANSWER_NO ||
                           str_starts_with(given->made.node->text, STR("sys.argv"));
    is_command_line &= !map_get(&m->patched, STR("sys.argv"));
    if (!is_command_line || argument_of(args, 1, "namespace") || parser->is_altered)
        return new_unknown(m);
    Term *options = new_instance(m, "argparse.Namespace", args);
    for (uint32_t i = 0; i < parser->members->slots.count; i++) {
        const Slot *slot = parser->members->slots.items[i];
        table_set(m, options->members, slot->name, option_value(m, slot->value));
    }
    return options;
}

Term *call_parser_method(Machine *m, Term *parser, const char *name, const Args *args) {
    Str word = str_from(name);
    if (parser->inner || !equals(parser->text, "argparse.ArgumentParser"))
        return NULL;
    if (equals(name, "parse_args"))
        return parse_arguments(m, parser, args);
    if (equals(name, "parse_known_args"))
        return new_pair(m, parse_arguments(m, parser, args), new_unknown(m));
    if (equals(name, "add_argument"))
        add_argument(m, parser, args);
    else if (equals(name, "set_defaults"))
        set_attributes(m, parser, args);
    return is_one_of(word, "add_argument_group add_mutually_exclusive_group") ? parser
                                                                              : new_unknown(m);
}

Term *call_option_function(Machine *m, const char *name, const Args *args) {
    Str word = str_from(name);
    Term *first = argument_of(args, 0, "default");
    if (is_one_of(word, "sys.argv.append sys.argv.extend sys.argv.insert"))
        assign_attribute(m, new_external(m, "sys"), STR("argv"), new_unknown(m));
    if (equals(name, "argparse.ArgumentParser"))
        return new_instance(m, name, args);
    if (is_one_of(word, "argparse.Namespace types.SimpleNamespace")) {
        Term *object = new_instance(m, name, args);
        set_attributes(m, object, args);
        return object;
    }
    if (is_one_of(word, "typer.Option typer.Argument"))
        return first && !may_be_set(args, "callback") ? first : new_unknown(m);
    if (!is_one_of(word, "typer.run fire.Fire") || !term_is(first, TERM_FUNCTION))
        return NULL;
    Term *command = copy_term(m, first);
    command->is_command = true;
    return call_term(m, command, &(Args){0});
}

static Term *click_default(Machine *m, const Args *args, bool is_argument) {
    Term *fallback = keyword(args, "default");
    const char *first = string_of(positional(args, 0));
    bool is_opaque = args->has_double_star || keyword(args, "callback") ||
                     keyword(args, "flag_value") || may_be_set(args, "multiple") ||
                     may_be_set(args, "count") || term_is(fallback, TERM_FUNCTION);
    if (is_opaque || may_be_set(args, "required") ||
        (!fallback && (is_argument || keyword(args, "prompt"))))
        return new_unknown(m);
    if (fallback)
        return is_external(keyword(args, "type"), "") ? parsed_default(m, args, fallback)
                                                      : fallback;
    bool is_flag = may_be_set(args, "is_flag") || (first && strchr(first, '/'));
    return is_flag ? new_answer(m, ANSWER_NO) : new_term(m, TERM_NONE);
}

bool decorate_command(Machine *m, Term *function, const char *name, const PyNode *decorator) {
    bool is_option =
        is_one_of(str_from(name), "click.option click.argument") && decorator->kind == PY_CALL;
    if (function->kind != TERM_FUNCTION || (!is_option && !ends_with(name, ".command")))
        return false;
    function->is_command = true;
    const Args *args = is_option ? evaluate_arguments(m, decorator->call.arguments) : NULL;
    const char *option = args ? option_name(m, args) : NULL;
    if (option) {
        Args *options = function->args ? (Args *)function->args : arena_new(m->arena, Args);
        add_arg(m, options, option, click_default(m, args, ends_with(name, "argument")));
        function->args = options;
    }
    return true;
}
