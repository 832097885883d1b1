#include "check/log/log.h"
#include "read/log/log.h"

// What one exception offers to the parts of a signature.
typedef struct {
    MatchText message, frames, warnings;
    Facts facts;
    bool has_class, has_frames; // People paste a message without them.
    bool shows_cause;           // It wraps another exception, which is there too.
} Clues;

static bool has_facts_for(const char *pattern, Facts *facts) {
    for (const char *at = pattern; (at = strchr(at, '{')); at++) {
        const char **slot = fact_slot(facts, placeholder_at(at));
        if (slot && !*slot)
            return false;
    }
    return true;
}

static bool matches(Arena *arena, const char *pattern, MatchText subject, Facts *facts) {
    return !pattern || match_template(arena, pattern, subject, facts) != STR_NOT_FOUND;
}

// torch.export writes the input x as L['x'] or inputs['x']. Takes and may return NULL.
static const char *with_plain_inputs(Arena *arena, const char *text) {
    if (!text)
        return NULL;
    Buf plain = {.arena = arena};
    Str rest = str_from(text);
    for (Str before, name; take_until(&rest, "['", &before);) {
        bool is_input = take_suffix(&before, "L") || take_suffix(&before, "inputs");
        buf_add(&plain, before);
        if (is_input && take_until(&rest, "']", &name))
            buf_add(&plain, name);
        else
            buf_puts(&plain, "['");
    }
    buf_add(&plain, rest);
    return buf_text(&plain);
}

// Where in the message the signature matches, or STR_NOT_FOUND.
static size_t try_signature(Arena *arena, const LogSignature *signature, const Clues *clues,
                            Facts *facts) {
    *facts = clues->facts;
    const char *says =
        clues->has_frames ? signature->says : template_without_frames(signature, clues->has_class);
    size_t start = says ? match_template(arena, says, clues->message, facts) : STR_NOT_FOUND;
    if (start == STR_NOT_FOUND ||
        (clues->has_frames && !matches(arena, signature->through, clues->frames, facts)) ||
        !matches(arena, signature->after, clues->warnings, facts))
        return STR_NOT_FOUND;
    for (const GivenFact *given = signature->facts; given && given->name; given++) {
        const char **slot = fact_slot(facts, str_from(given->name));
        if (slot)
            *slot = fill_placeholders(arena, given->pattern, facts);
    }
    facts->op = qualified_operator(arena, facts->op);
    if (messages[signature->message].rule == RULE_FIXED_AXIS) {
        facts->name = with_plain_inputs(arena, facts->name);
        facts->cause = with_plain_inputs(arena, facts->cause);
    }
    if (signature->message == MSG_REMOVED_API_MISSING_NAME &&
        !describe_missing_name(arena, facts->name, facts))
        return STR_NOT_FOUND;
    const Message *message = &messages[signature->message];
    bool is_complete = has_facts_for(message->text, facts) && has_facts_for(message->help, facts);
    return is_complete ? start : STR_NOT_FOUND;
}

// In falling order of importance.
typedef struct {
    enum { KIND_WRAPPER, KIND_GENERIC, KIND_SPECIFIC } kind;
    uint32_t generation; // Higher for exceptions that were raised while others were handled.
    bool is_in_headline;
    uint32_t depth; // Higher towards the root cause.
    size_t weight;
} Rank;

static bool outranks(Rank a, Rank b) {
    if (a.kind != b.kind)
        return a.kind > b.kind;
    if (a.generation != b.generation)
        return a.generation > b.generation;
    if (a.is_in_headline != b.is_in_headline)
        return a.is_in_headline;
    return a.depth != b.depth ? a.depth > b.depth : a.weight > b.weight;
}

typedef struct {
    Arena *arena;
    Diagnosis diagnosis;
    Rank rank;
    size_t start; // Of the match.
} BestMatch;

bool is_wrapper(const LogSignature *signature) {
    return signature->is_generic && messages[signature->message].rule == RULE_UNRECOGNIZED_FAILURE;
}

static void try_signatures(BestMatch *match, const Clues *clues, const Exception *exception,
                           Rank rank) {
    size_t headline_end = str_find(clues->message.text, STR("\n"));
    for (size_t i = 0; i < LOG_SIGNATURE_COUNT; i++) {
        const LogSignature *signature = &log_signatures[i];
        Facts facts;
        size_t start = signature->is_warning == !exception
                           ? try_signature(match->arena, signature, clues, &facts)
                           : STR_NOT_FOUND;
        if (start == STR_NOT_FOUND || (is_wrapper(signature) && clues->shows_cause))
            continue;
        bool is_guess = signature->is_generic || (signature->through && !clues->has_frames);
        rank.kind = is_wrapper(signature) ? KIND_WRAPPER : is_guess ? KIND_GENERIC : KIND_SPECIFIC;
        rank.is_in_headline = start < headline_end;
        rank.weight = template_weight(signature->says) + template_weight(signature->through) +
                      template_weight(signature->after);
        if (!match->diagnosis.signature || outranks(rank, match->rank))
            *match = (BestMatch){match->arena, {signature, exception, facts}, rank, start};
    }
}

// "file:function" on a line each, innermost first, with the wrappers' frames after the cause's.
static MatchText frames_from(Arena *arena, const Failure *failure, uint32_t first) {
    Buf text = {.arena = arena};
    for (uint32_t i = first; i < failure->chain.count; i++) {
        Stack stack = failure->chain.items[i].stack;
        for (uint32_t j = 0; j < stack.count; j++)
            buf_printf(&text, "%s:%s\n", stack.items[j].file,
                       stack.items[j].function ? stack.items[j].function : "");
    }
    for (size_t i = 0; i < text.size; i++)
        text.data[i] = (char)(text.data[i] == '\\' ? '/' : text.data[i]);
    return match_text(arena, buf_str(&text));
}

static MatchText warnings_between(Arena *arena, const Log *log, uint32_t since, uint32_t until) {
    enum { MOST_BYTES = 64 << 10 };
    Buf text = {.arena = arena};
    for (uint32_t i = 0; i < log->notices.count && text.size < MOST_BYTES; i++) {
        const Notice *notice = log->notices.items[i];
        if (notice->last_line > since && notice->first_line <= until &&
            !starts_with(notice->text, "TracerWarning"))
            buf_printf(&text, "%s\n", notice->text);
    }
    return match_text(arena, buf_str(&text));
}

// The exporter's summary of the causes, if the message has one; else all of it.
static Str from_summary(const char *message) {
    Str text = str_from(message);
    Str before = {0};
    take_until(&text, "## Exception summary", &before);
    return text;
}

// "TypeError: text"
static const char *headline_of(Arena *arena, Str text) {
    enum { MOST_BYTES = 400 };
    static const char *const trailers[] = {"  [Caused by the value",
                                           " Please feel free to request"};
    text = str_trim(text);
    Str line = str_split(&text, '\n');
    for (size_t i = 0; i < countof(trailers); i++)
        line = str_take(line, str_find(line, str_from(trailers[i])));
    Str type = str_take(line, str_find(line, STR(":")));
    if (!str_contains(type, STR(" ")))
        line = str_drop(line, type.size - str_after_last(type, '.').size);
    text = str_trim(text);
    if (take_suffix(&line, ":") && text.size)
        line = str_from(format(arena, "%s: %s", str_copy(arena, line),
                               str_copy(arena, str_split(&text, '\n'))));
    take_suffix(&line, ".");
    return abbreviate(arena, line, MOST_BYTES);
}

static const Exception *root_cause(const Failure *failure) {
    const Exception *root = &vec_last(failure->chain);
    while (root > failure->chain.items && (root[-1].is_cause || !*root->text))
        root--;
    return root;
}

static bool passed_through_exporter(const Exception *exception) {
    for (uint32_t i = 0; i < exception->stack.count; i++)
        if (frame_is_in(&exception->stack.items[i], "torch/"))
            return true;
    return !exception->stack.count;
}

Diagnosis diagnose_failure(Arena *arena, const Log *log, const Failure *failure, uint32_t since,
                           Facts known) {
    const Exception *root = root_cause(failure);
    known.exception = headline_of(arena, from_summary(root->text));
    known.op = operator_being_translated(arena, failure);
    NamedNode named = node_named_in(arena, root->text);
    known.subject = describe_named_node(arena, named);
    BestMatch match = {arena, {.exception = root, .facts = known}};
    Clues clues = {.warnings = warnings_between(arena, log, since, failure->last_line),
                   .facts = known};
    uint32_t generation = 0;
    for (uint32_t i = 0; i < failure->chain.count; i++) {
        const Exception *exception = &failure->chain.items[i];
        clues.message = match_text(arena, str_from(exception->text));
        clues.has_class = may_be_exception(clues.message.text);
        clues.frames = frames_from(arena, failure, i);
        clues.has_frames = clues.frames.text.size > 0;
        clues.shows_cause = exception > root || strstr(exception->text, "## Exception summary");
        if (exception >= root || passed_through_exporter(exception))
            try_signatures(&match, &clues, exception,
                           (Rank){.generation = generation, .depth = failure->chain.count - i});
        generation += !exception->is_cause;
    }
    match.diagnosis.named = named;
    if (match.rank.kind == KIND_SPECIFIC) {
        Str text = str_from(match.diagnosis.exception->text);
        size_t column = str_after_last(str_take(text, match.start), '\n').size;
        match.diagnosis.facts.exception = headline_of(arena, str_drop(text, match.start - column));
    }
    return match.diagnosis;
}

Diagnosis diagnose_notice(Arena *arena, const Notice *notice) {
    BestMatch match = {arena};
    Clues clues = {match_text(arena, str_from(notice->text)), match_text(arena, STR("")),
                   match_text(arena, STR("")), .has_class = true};
    try_signatures(&match, &clues, NULL, (Rank){0});
    return match.diagnosis;
}
