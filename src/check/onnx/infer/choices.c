// The values that attributes may have, which no schema records.
#include "check/onnx/infer/infer.h"

struct Choice {
    const char *operators, *attribute;
    const char *words; // For strings. Integers have a range.
    int64_t least, most;
    int since, before; // The operator's versions, if it is not all of them.
    bool is_untested;  // The runtime takes any other value for one of these.
};

#define WINDOWED                                                                                   \
    "AveragePool Conv ConvInteger ConvTranspose DeformConv LpPool MaxPool MaxUnpool QLinearConv"
#define RECURRENT "GRU LSTM RNN"

static const Choice table[] = {
    {WINDOWED, "auto_pad", "NOTSET SAME_UPPER SAME_LOWER VALID"},
    {WINDOWED, "dilations", NULL, 1, INT64_MAX},
    {WINDOWED, "group", NULL, 1, INT64_MAX},
    {WINDOWED, "kernel_shape", NULL, 1, INT64_MAX},
    {WINDOWED, "pads", NULL, 0, INT64_MAX},
    {WINDOWED, "strides", NULL, 1, INT64_MAX},
    {RECURRENT, "direction", "forward reverse bidirectional"},
    {RECURRENT, "hidden_size", NULL, 1, INT64_MAX},
    {RECURRENT, "layout", NULL, 0, 1},
    {"BitShift", "direction", "LEFT RIGHT"},
    {"ConcatFromSequence", "new_axis", NULL, 0, 1, .is_untested = true},
    {"CumProd CumSum", "exclusive", NULL, 0, 1},
    {"CumProd CumSum", "reverse", NULL, 0, 1},
    {"DepthToSpace SpaceToDepth", "blocksize", NULL, 1, INT64_MAX},
    {"DepthToSpace SpaceToDepth", "mode", "DCR CRD"},
    {"Gelu", "approximate", "none tanh", .is_untested = true},
    {"GridSample", "mode", "bilinear nearest bicubic", .before = 20},
    {"GridSample", "mode", "linear nearest cubic", .since = 20},
    {"GridSample", "padding_mode", "zeros border reflection"},
    {"GroupNormalization", "num_groups", NULL, 1, INT64_MAX},
    {"LRN", "size", NULL, 1, INT64_MAX},
    {"LpNormalization", "p", NULL, 1, 2},
    {"Mod", "fmod", NULL, 0, 1},
    {"NonMaxSuppression", "center_point_box", NULL, 0, 1},
    {"Pad", "mode", "constant reflect edge wrap"},
    {"QuantizeLinear DequantizeLinear", "block_size", NULL, 0, INT64_MAX},
    {"Resize", "coordinate_transformation_mode",
     "half_pixel half_pixel_symmetric pytorch_half_pixel align_corners asymmetric "
     "tf_half_pixel_for_nn tf_crop_and_resize"},
    {"Resize", "keep_aspect_ratio_policy", "stretch not_larger not_smaller"},
    {"Resize Upsample", "mode", "nearest linear cubic"},
    {"Resize", "nearest_mode", "round_prefer_floor round_prefer_ceil floor ceil",
     .is_untested = true},
    {"ReverseSequence", "batch_axis", NULL, 0, 1},
    {"ReverseSequence", "time_axis", NULL, 0, 1},
    {"RoiAlign", "mode", "avg max"},
    {"RoiAlign", "sampling_ratio", NULL, 0, INT64_MAX},
    {"ScatterElements ScatterND", "reduction", "none add mul max min", .is_untested = true},
    {"NegativeLogLikelihoodLoss SoftmaxCrossEntropyLoss", "reduction", "none sum mean",
     .is_untested = true},
    {"StringNormalizer", "case_change_action", "LOWER UPPER NONE"},
    {"TensorScatter", "mode", "linear circular"},
    {"TfIdfVectorizer", "mode", "TF IDF TFIDF"},
};

AttributeChoices attribute_choices(Arena *arena, const OpSchema *schema) {
    AttributeChoices choices = {0};
    for (size_t i = 0; i < countof(table); i++)
        if (is_one_of(str_from(schema->name), table[i].operators) &&
            schema->since >= table[i].since &&
            (!table[i].before || schema->since < table[i].before))
            vec_push(arena, &choices, &table[i]);
    return choices;
}

static const char *allowed_text(Arena *arena, const Choice *choice) {
    if (!choice->words)
        return choice->most == INT64_MAX
                   ? format(arena, "%d or more", (int)choice->least)
                   : format(arena, "from %d to %d", (int)choice->least, (int)choice->most);
    Buf text = {.arena = arena};
    for (Str words = str_from(choice->words); words.size;) {
        Str word = str_split(&words, ' ');
        buf_separate(&text, words.size ? ", " : " or ");
        buf_add(&text, word);
    }
    return buf_text(&text);
}

// NULL if it is allowed. The runtime takes an empty auto_pad for the default.
static const char *refused_value(Arena *arena, const Choice *choice, const OnnxAttribute *given) {
    for (uint32_t i = 0; i < given->count; i++) {
        if (given->strings && choice->words && !is_one_of(given->strings[i], choice->words) &&
            (given->strings[i].size || !equals(choice->attribute, "auto_pad")))
            return quote_name(arena, str_copy(arena, given->strings[i]));
        if (given->integers && !choice->words &&
            (given->integers[i] < choice->least || given->integers[i] > choice->most))
            return given->kind == HOLDS_INT
                       ? number_text(arena, given->integers[i])
                       : numbers_text(arena, (Int64s){given->integers, given->count});
    }
    return NULL;
}

void check_choices(Inference *v, AttributeChoices choices) {
    OnnxCheck *check = v->walk->check;
    for (uint32_t i = 0; i < choices.count; i++) {
        const Choice *choice = choices.items[i];
        const OnnxAttribute *given = find_attribute(v, choice->attribute);
        const char *refused = given ? refused_value(check->arena, choice, given) : NULL;
        if (!refused)
            continue;
        check->marks[v->node->id] |= MARK_BROKEN;
        bool is_read = equals(choice->attribute, "nearest_mode") &&
                       !attribute_is(v, "mode", "linear") && !attribute_is(v, "mode", "cubic");
        flag_if(check, choice->is_untested && !is_read ? phrases[PHRASE_MAY_GO_UNNOTICED] : NULL,
                node_subject(check, v->node), MSG_INVALID_NODE_ATTRIBUTE_VALUE,
                (Facts){.attribute = choice->attribute,
                        .found = refused,
                        .expected = allowed_text(check->arena, choice)});
    }
}
