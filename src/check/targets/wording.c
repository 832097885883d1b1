// A limit's conditions, and the ways around it, as parts of a message.
#include "check/targets/targets.h"

static Phrase phrase_of_facet(Str facet) {
    static const struct {
        char facet[12];
        Phrase phrase;
    } table[] = {
        {"", PHRASE_TRAIT_VALUE},
        {"type", PHRASE_TRAIT_TYPE},
        {"rank", PHRASE_TRAIT_RANK},
        {"shape", PHRASE_TRAIT_SHAPE},
        {"count", PHRASE_TRAIT_COUNT},
        {"place", PHRASE_TRAIT_PLACE},
        {"size", PHRASE_TRAIT_SIZE},
        {"division", PHRASE_TRAIT_DIVISION},
        {"scope", PHRASE_TRAIT_SCOPE},
        {"typing", PHRASE_TRAIT_TYPING},
        {"halves", PHRASE_TRAIT_HALVES},
        {"form", PHRASE_TRAIT_FORM},
        {"maker", PHRASE_TRAIT_MAKER},
        {"use", PHRASE_TRAIT_USE},
        {"growth", PHRASE_TRAIT_GROWTH},
        {"changes", PHRASE_TRAIT_CHANGES},
        {"branches", PHRASE_TRAIT_BRANCHES},
    };
    for (size_t i = 0; i < countof(table); i++)
        if (str_equals(facet, str_from(table[i].facet)))
            return table[i].phrase;
    return PHRASE_TRAIT_QUALITY;
}

// "`mode` = constant, edge or reflect"
static const char *spell_condition(Arena *arena, TraitCondition condition) {
    Str facet = condition.trait;
    Facts facts = {.name = str_copy(arena, str_split(&facet, '.'))};
    Strings words = {0};
    for (Str rest = condition.words; rest.size;) {
        char *word = str_copy(arena, str_split(&rest, ' '));
        for (char *dash = strchr(word, '-'); dash; dash = strchr(dash, '-'))
            *dash = ' ';
        if (!equals(word, "none") || !facet.size)
            vec_push(arena, &words, word);
    }
    if (!words.count || is_one_of(condition.words, "none"))
        return phrase(arena, PHRASE_TRAIT_ABSENT, facts);
    if (is_one_of(condition.words, "given"))
        return format(arena, "`%s`", facts.name);
    const char *last = words.items[--words.count];
    facts.value =
        words.count ? format(arena, "%s or %s", join(arena, words, UINT32_MAX), last) : last;
    bool is_quality = !facet.size && is_one_of(condition.words, "positive negative empty");
    return phrase(arena, is_quality ? PHRASE_TRAIT_QUALITY : phrase_of_facet(facet), facts);
}

const char *describe_limit(SeenNode node, const NodeLimit *limit) {
    Arena *arena = text_arena(node.v);
    Facts facts = {.op = node.v->schema->name};
    Buf traits = {.arena = arena};
    for (Str rest = str_from(runtime_text + limit->when); rest.size;) {
        TraitCondition condition = take_condition(&rest);
        const char *word = node_trait(node, condition.trait);
        if (is_one_of(condition.trait, "version")) {
            facts.op = schema_text(arena, node.v->schema);
            continue;
        }
        // An attribute that is left out has its default, which is among the other words.
        if (word && (!equals(word, "none") || is_one_of(condition.words, "none")))
            condition.words = str_from(word);
        buf_separate(&traits, " and ");
        buf_puts(&traits, spell_condition(arena, condition));
    }
    facts.arguments = buf_text(&traits);
    return traits.size ? phrase(arena, PHRASE_CALL_WITH, facts) : facts.op;
}

// The nearest at which the operator has one of these versions, a lower one if possible. Else 0.
static int opset_with_version(const Inference *v, Str versions) {
    int current = v->schema->since;
    int newest = newest_opset_of(&onnx_standard, "");
    for (int step = 1; step < newest; step++) {
        int opset = step < current ? current - step : step + 1;
        const OpSchema *schema = standard_schema(v->schema->name, opset);
        if (schema && has_word(versions, number_text(v->walk->arena, schema->since)))
            return opset;
    }
    return 0;
}

const char *advise_on_limit(SeenNode node, const NodeLimit *limit) {
    Arena *arena = text_arena(node.v);
    Buf traits = {.arena = arena};
    for (Str rest = str_from(runtime_text + limit->unless); rest.size;) {
        TraitCondition condition = take_condition(&rest);
        if (is_about_resizing(condition.trait)) // That is what the node is for.
            continue;
        if (!is_one_of(condition.trait, "version")) {
            buf_separate(&traits, ", or with ");
            buf_puts(&traits, spell_condition(arena, condition));
            continue;
        }
        int opset = opset_with_version(node.v, condition.words);
        if (opset)
            return phrase(arena, PHRASE_OTHER_OPSET, (Facts){.opset = number_text(arena, opset)});
    }
    return phrase(arena, traits.size ? PHRASE_WORKS_WITH : PHRASE_OTHER_OPERATORS,
                  (Facts){.op = node.v->schema->name, .arguments = buf_text(&traits)});
}

const char *rewrite_for(SeenNode node, const RuntimeTable *table) {
    Arena *arena = text_arena(node.v);
    for (const NodeRewrite *it = node_rewrites; it < node_rewrites + NODE_REWRITE_COUNT; it++) {
        if (!is_op(node.v, it->op) || !is_one_of(str_from(table->name), it->runtimes) ||
            !meets_conditions(node, it->when))
            continue;
        Facts facts = {.found = it->original, .expected = it->rewrite, .value = it->where};
        return phrase(arena, it->where ? PHRASE_REWRITE_WITH_CONSTANT : PHRASE_REWRITE, facts);
    }
    return NULL;
}
