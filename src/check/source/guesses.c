// A model that is unpickled, or built by names from a configuration, is most likely made of the
// classes that the script's imports define. An operator without a translation in one is a warning.
#include "check/source/source.h"

static bool is_for_training(Str name) {
    for (Str words = STR("Loss loss Criterion criterion Matcher Assigner Discriminator");
         words.size;)
        if (str_contains(name, str_split(&words, ' ')))
            return true;
    return false;
}

static void run_model_modules(Machine *m) {
    Sources *modules = &m->imports->modules;
    for (uint32_t i = 0; i < modules->count; i++) {
        const Source *source = modules->items[i];
        load_imports(m->imports, source);
        if (str_contains(source->file->code, STR("def forward")))
            run_module(m, source, source->path);
    }
}

// Its constructor is not run, so its layers are unknown, and each class is followed once.
static void follow_class(Machine *m, Term *class) {
    Term *layer = new_instance(m, "torch.nn.Module", &unknown_args);
    layer->inner = class;
    layer->is_altered = true;
    Term *forward = table_get(class->members, STR("forward"));
    Args *args = arena_new(m->arena, Args);
    *args = unknown_args;
    m->branched_steps = 0;
    Term *input = depend(m, new_unknown(m), NULL);
    input->origin = FROM_INPUT;
    vec_push(m->arena, &args->unplaced, input);
    mark_used(m, call_term(m, bind_function(m, forward, layer), args), USE_POSSIBLE);
}

static bool is_possible_part(const Term *class) {
    const Term *forward =
        class->kind == TERM_CLASS ? table_get(class->members, STR("forward")) : NULL;
    if (!term_is(forward, TERM_FUNCTION))
        return false;
    Str file = str_after_last(str_from(class->made.source->path), '/');
    return !library_base(class, "torch.autograd.") &&
           !is_for_training(class->made.node->class_.name) && !is_for_training(file);
}

void check_possible_parts(Machine *m) {
    SourceExport *export = m->export, guess = *export;
    const Gap *cut = m->cut;
    guess.is_guess = true;
    guess.operations.count = guess.operations.capacity = guess.unseen.count =
        guess.unseen.capacity = 0;
    guess.suspects.count = guess.suspects.capacity = 0;
    m->check->has_guessed = true;
    m->export = &guess;
    run_model_modules(m);
    for (uint32_t i = 0, count = m->defined.count; i < count; i++) {
        Term *class = m->defined.items[i];
        // One that was followed has been judged with what is known of it.
        if (is_possible_part(class) &&
            !map_get(&export->called_classes, node_key(class->made.node)))
            follow_class(m, class);
    }
    check_operations(m);
    for (uint32_t i = 0; i < guess.suspects.count; i++) {
        Suspect each = guess.suspects.items[i];
        bool is_used = each.subject && each.subject->use != USE_NONE;
        if (!is_used || !is_about(&each.finding, ABOUT_MISSING_TRANSLATION) ||
            finding_level(&each.finding) != LEVEL_ERROR)
            continue;
        each.finding.condition = phrases[PHRASE_MAY_BE_PART];
        each.finding.unless_followed = place_of_export(m->arena, export->call);
        add_source_finding(m, (Occasion){each.when.at, false, each.when.guard}, each.finding);
    }
    m->export = export;
    m->cut = cut;
}
