#include "check/dynamo/dynamo.h"

// `no` is NULL where that answer is the usual case.
static const struct {
    const char *aspect, *yes, *no;
} call_phrases[] = {
    {"complex", "a complex tensor"},
    {"integer", "an integer or boolean tensor", "a floating-point tensor"},
    {"empty", "an empty tensor"},
    {"scalar", "a tensor of rank 0"},
    {"single", "an axis of size 1"},
    {"zero", "an argument that is 0"},
    {"mixed", "tensors of different dtypes"},
    {"alike", "tensors of one shape", "tensors of different shapes"},
    {"same", "a result of the input's shape"},
    {"casts", "a result of another dtype"},
    {"grows", "a result that is longer than the input"},
    {"doubles", "a result that is at least twice as long as the input"},
    {"tall", "more than 25 rows", "at most 25 rows"},
    {"level", "min equal to max"},
    {"divides", "an output size that divides the input's",
     "an output size that does not divide the input's"},
    {"dynamic", "a dynamic axis"},
};

static const char *call_phrase(Str aspect, bool answer) {
    for (size_t i = 0; i < countof(call_phrases); i++)
        if (str_equals(aspect, str_from(call_phrases[i].aspect)))
            return answer ? call_phrases[i].yes : call_phrases[i].no;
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

// `values` are spelled out.
static const char *aspect_phrase(Arena *arena, Str subject, Str aspect, const char *values) {
    const char *name = str_copy(arena, subject);
    if (!aspect.size)
        return format(arena, starts_with(values, "a ") ? "%s set to %s" : "%s=%s", name, values);
    if (is_one_of(aspect, "dtype rank length type"))
        return format(arena, "`%s` of %s %s", name, str_copy(arena, aspect), values);
    if (str_equals(aspect, STR("tensors")))
        return format(arena, "%s tensors in `%s`", values, name);
    return format(arena, "`%s` whose %s size or item is %s", name,
                  aspect.data[0] == 'm' ? "largest" : "smallest", values);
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
        word = is_one_of(aspect, "least most") ? NULL : "6 or more";
    }
    return word ? aspect_phrase(arena, subject, aspect, word) : NULL;
}

const char *describe_conditions(const BoundCall *call, const Condition *conditions) {
    Buf text = {.arena = call->arena};
    for (const Condition *each = conditions; each->trait; each++) {
        const char *phrase = describe_trait(call, str_from(each->trait));
        if (phrase && !strstr(buf_text(&text), phrase)) {
            buf_separate(&text, " and ");
            buf_puts(&text, phrase);
        }
    }
    return buf_text(&text);
}

const char *describe_alternatives(const BoundCall *call, const DynamoFailure *failure) {
    if (!failure->otherwise || !failure->conditions->trait)
        return NULL;
    Str aspect = str_from(failure->conditions->trait);
    Str subject = str_split(&aspect, '.');
    const BoundArgument *bound = bound_argument(call, subject);
    if (!bound || is_one_of(aspect, "least most"))
        return NULL;
    Buf values = {.arena = call->arena};
    for (Str rest = str_from(failure->otherwise); rest.size;) {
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
