#include "report/report.h"

static const char *condition_of(Doubt doubt) {
    static const Phrase conditions[] = {
        [DOUBT_UNSEEN] = PHRASE_UNSEEN_CODE,
        [DOUBT_STATIC_BRANCH] = PHRASE_STATIC_BRANCH,
        [DOUBT_UNTAKEN_BRANCH] = PHRASE_UNTAKEN_BRANCH,
        [DOUBT_TRACED_MODULE] = PHRASE_TRACED_MODULE,
        [DOUBT_ORIGINAL_MODULE] = PHRASE_ORIGINAL_MODULE,
        [DOUBT_REGISTERED] = PHRASE_SYMBOLIC_NEARBY,
        [DOUBT_UNREACHED] = PHRASE_UNREACHED,
    };
    return phrases[conditions[doubt]];
}

// Names and keys come from the input, so they may be of any length and hold any bytes.
static const char *safe(Arena *arena, const char *text) {
    enum { MOST_BYTES = 900 };
    return printable(arena, str_from(abbreviate(arena, str_from(text), MOST_BYTES)));
}

static const char *upgrade_help(Arena *arena, const Finding *finding) {
    Target upgrade = finding->upgrade;
    Facts facts = {.release = release_name(arena, upgrade.release),
                   .opset = format(arena, "%d", upgrade.opset)};
    bool is_same_release = finding->facts.release && equals(facts.release, finding->facts.release);
    return phrase(arena, is_same_release ? PHRASE_RAISE_OPSET : PHRASE_UPGRADE_PYTORCH, facts);
}

static const char *rewrite_help(Arena *arena, const Rewrite *rewrite) {
    Buf help = {.arena = arena};
    buf_puts(&help, phrase(arena, PHRASE_REWRITE,
                           (Facts){.found = rewrite->original, .expected = rewrite->rewrite}));
    if (rewrite->opset > LOWEST_OPSET + 2) // Opset 9 was already the default in 1.6.
        buf_printf(&help, ", from opset %d", rewrite->opset);
    if (rewrite->caveat)
        buf_printf(&help, " (%s)", rewrite->caveat);
    return buf_text(&help);
}

// "__main__.Net::/parts.Head::head" is Net.head, and "__module.a/__module.a.b" is a.b.
static const char *module_of(Arena *arena, const char *scope) {
    Str innermost = str_after_last(str_from(scope), '/');
    if (str_starts_with(innermost, STR("__module.")))
        return str_drop(innermost, strlen("__module.")).data;
    Buf path = {.arena = arena};
    for (Str rest = str_from(scope); rest.size;) {
        Str attribute = str_split(&rest, '/');
        Str class_name = str_after_last(str_split(&attribute, ':'), '.');
        attribute = str_drop(attribute, 1);
        buf_separate(&path, ".");
        buf_add(&path, attribute.size ? attribute : class_name);
    }
    return buf_text(&path);
}

Statement state_finding(Arena *arena, const Finding *finding) {
    const Message *message = &messages[finding->message];
    const Node *node = finding->node;
    bool is_downgraded = finding_level(finding) < message->level;
    const char *text = safe(arena, fill_placeholders(arena, message->text, &finding->facts));
    if (finding->condition)
        text = format(arena, "%s; %s", text, safe(arena, finding->condition));
    else if (is_downgraded)
        text = format(arena, "%s; %s", text, condition_of(finding->doubt));
    Statement statement = {
        .text = text,
        .op = node ? safe(arena, node->op) : NULL,
        .module = node && node->scope ? safe(arena, module_of(arena, node->scope)) : NULL,
    };
    if (finding->upgrade.release != RELEASE_UNKNOWN)
        vec_push(arena, &statement.help, upgrade_help(arena, finding));
    const char *remedy = finding->rewrite
                             ? rewrite_help(arena, finding->rewrite)
                             : fill_placeholders(arena, message->help, &finding->facts);
    vec_push(arena, &statement.help,
             safe(arena, format(arena, "%s%s", statement.help.count ? "or " : "", remedy)));
    for (uint32_t i = 0; i < finding->more_help.count; i++)
        vec_push(arena, &statement.help, safe(arena, finding->more_help.items[i]));
    return statement;
}

static const char *state_release(Arena *arena, Setting setting) {
    const char *measured = release_name(arena, setting.target.release);
    if (setting.asked.release == setting.target.release)
        return measured;
    if (setting.asked.release != RELEASE_UNKNOWN)
        return format(arena, "%s judged as %s, the nearest measured",
                      release_name(arena, setting.asked.release), measured);
    return format(arena, "%s assumed%s", measured,
                  setting.from_spelling ? " from how the graph is written" : "");
}

const char *state_setting(Arena *arena, Setting setting) {
    int opset = setting.asked.opset;
    const char *qualifier = opset ? "" : " assumed";
    if (opset > setting.target.opset)
        qualifier = format(arena, " judged as %d", setting.target.opset);
    const char *exporter = setting.exporter == EXPORTER_DYNAMO ? "dynamo" : "TorchScript";
    const char *library =
        setting.onnxscript ? format(arena, " with onnxscript %s", setting.onnxscript) : "";
    return format(arena, "PyTorch %s, %s exporter%s, opset %d%s", state_release(arena, setting),
                  exporter, library, opset ? opset : setting.target.opset, qualifier);
}
