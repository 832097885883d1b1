#include "check/overload/overload.h"

// `no` is NULL where that answer is the usual case.
static const struct {
    const char *aspect, *const *yes, *const *no;
} call_phrases[] = {
    {"complex", &phrases[PHRASE_CALL_COMPLEX]},
    {"integer", &phrases[PHRASE_CALL_INTEGER], &phrases[PHRASE_CALL_NOT_INTEGER]},
    {"empty", &phrases[PHRASE_CALL_EMPTY]},
    {"scalar", &phrases[PHRASE_CALL_SCALAR]},
    {"single", &phrases[PHRASE_CALL_SINGLE]},
    {"zero", &phrases[PHRASE_CALL_ZERO]},
    {"mixed", &phrases[PHRASE_CALL_MIXED]},
    {"alike", &phrases[PHRASE_CALL_ALIKE], &phrases[PHRASE_CALL_NOT_ALIKE]},
    {"same", &phrases[PHRASE_CALL_SAME]},
    {"casts", &phrases[PHRASE_CALL_CASTS]},
    {"grows", &phrases[PHRASE_CALL_GROWS]},
    {"doubles", &phrases[PHRASE_CALL_DOUBLES]},
    {"shrinks", &phrases[PHRASE_CALL_SHRINKS]},
    {"tall", &phrases[PHRASE_CALL_TALL], &phrases[PHRASE_CALL_NOT_TALL]},
    {"level", &phrases[PHRASE_CALL_LEVEL]},
    {"divides", &phrases[PHRASE_CALL_DIVIDES], &phrases[PHRASE_CALL_NOT_DIVIDES]},
    {"dynamic", &phrases[PHRASE_CALL_DYNAMIC]},
};

static const char *call_phrase(Str aspect, bool answer) {
    for (size_t i = 0; i < countof(call_phrases); i++) {
        const char *const *words = answer ? call_phrases[i].yes : call_phrases[i].no;
        if (words && str_equals(aspect, str_from(call_phrases[i].aspect)))
            return *words;
    }
    return NULL;
}

const char *describe_corner(const char *corner) { return call_phrase(str_from(corner), true); }

static const char *spell_value(Arena *arena, const BoundArgument *bound, Str word) {
    int64_t number = 0;
    if (bound->is_flag && is_one_of(word, "0 1"))
        return word.data[0] == '1' ? "True" : "False";
    if (is_one_of(word, "none tensor list"))
        return word.data[0] == 'n' ? "None" : format(arena, "a %s", str_copy(arena, word));
    if (str_to_int(word, &number) || is_one_of(word, "inf -inf"))
        return str_copy(arena, word);
    if (is_one_of(word, "many -many fraction -fraction nan complex object text"))
        return NULL;
    bool is_dtype = str_ends_with(bound->name, STR("dtype"));
    return format(arena, is_dtype ? "torch.%s" : "\"%s\"", str_copy(arena, word));
}

// Of several words, the one that is easiest to act on.
static Phrase likeness_phrase(const char *words) {
    if (is_one_of(STR("yes"), words))
        return PHRASE_ARGUMENT_ALIKE;
    if (is_one_of(STR("no"), words))
        return PHRASE_ARGUMENT_NOT_ALIKE;
    return strstr(words, "lower") ? PHRASE_ARGUMENT_FEWER_AXES : PHRASE_ARGUMENT_MORE_AXES;
}

// `values` are spelled out.
static const char *aspect_phrase(Arena *arena, Str subject, Str aspect, const char *values) {
    Facts facts = {
        .name = str_copy(arena, subject), .role = str_copy(arena, aspect), .value = values};
    if (!aspect.size && !starts_with(values, "a "))
        return format(arena, "%s=%s", facts.name, values);
    if (!aspect.size)
        return phrase(arena, PHRASE_ARGUMENT_SET_TO, facts);
    if (is_one_of(aspect, "dtype rank length type"))
        return phrase(arena, PHRASE_ARGUMENT_OF, facts);
    if (is_one_of(aspect, "alike"))
        return phrase(arena, likeness_phrase(values), facts);
    if (is_one_of(aspect, "uniform"))
        return phrase(arena,
                      equals(values, "yes") ? PHRASE_ARGUMENT_UNIFORM : PHRASE_ARGUMENT_NOT_UNIFORM,
                      facts);
    if (is_one_of(aspect, "tensors"))
        return phrase(arena, PHRASE_ARGUMENT_TENSORS, facts);
    return phrase(arena, aspect.data[0] == 'm' ? PHRASE_ARGUMENT_LARGEST : PHRASE_ARGUMENT_SMALLEST,
                  facts);
}

static const char *list_source(Arena *arena, const Literal *list) {
    Strings items = {0};
    for (uint32_t i = 0; i < list->items.count; i++)
        vec_push(arena, &items, literal_source(arena, list->items.items[i]));
    return format(arena, "[%s]", join(arena, items, 6));
}

static const char *describe_trait(const BoundCall *call, Str aspect) {
    Arena *arena = call->arena;
    const char *word = trait_word(call, aspect);
    Str subject = str_split(&aspect, '.');
    if (str_equals(subject, STR("call")))
        return call_phrase(aspect, !equals(word, "no"));
    const BoundArgument *bound = bound_argument(call, subject);
    const Argument *argument = bound ? &bound->argument : NULL;
    if (argument && argument->is_list && !argument->values.count)
        return aspect_phrase(arena, subject, STR(""), list_source(arena, argument->literal));
    if (argument && !aspect.size) {
        const char *spelled = spell_value(arena, bound, str_from(word));
        word = spelled ? spelled : literal_source(arena, argument->literal);
    } else if (equals(word, "many")) { // Of sizes, this is the usual case.
        word = is_one_of(aspect, "least most") ? NULL : phrases[PHRASE_ARGUMENT_MANY];
    }
    return word ? aspect_phrase(arena, subject, aspect, word) : NULL;
}

const char *describe_conditions(const BoundCall *call, const Condition *conditions) {
    Buf text = {.arena = call->arena};
    for (const Condition *each = conditions; each->trait; each++) {
        const char *words = describe_trait(call, str_from(each->trait));
        if (words && !strstr(buf_text(&text), words)) {
            buf_separate(&text, " and ");
            buf_puts(&text, words);
        }
    }
    return buf_text(&text);
}

const char *describe_alternatives(const BoundCall *call, const Condition *conditions,
                                  const char *words) {
    if (!words || !conditions->trait)
        return NULL;
    Str aspect = str_from(conditions->trait);
    Str subject = str_split(&aspect, '.');
    const BoundArgument *bound = bound_argument(call, subject);
    if (!bound || is_one_of(aspect, "least most"))
        return NULL;
    Buf values = {.arena = call->arena};
    for (Str rest = str_from(words); rest.size;) {
        Str word = str_split(&rest, ' ');
        const char *value =
            aspect.size ? str_copy(call->arena, word) : spell_value(call->arena, bound, word);
        if (value && !equals(value, "many")) {
            buf_separate(&values, " or ");
            buf_puts(&values, value);
        }
    }
    return values.size ? aspect_phrase(call->arena, subject, aspect, buf_text(&values)) : NULL;
}
