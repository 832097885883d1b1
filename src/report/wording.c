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

static void add_help(Arena *arena, Strings *help, Release release, const char *advice) {
    const char *fitted = fit_advice(arena, release, advice);
    if (*fitted)
        vec_push(arena, help, safe(arena, fitted));
}

static Strings help_for(Arena *arena, const Finding *finding, Release release) {
    Strings help = {0};
    const char *own = fill_placeholders(arena, messages[finding->message].help, &finding->facts);
    if (finding->upgrade.release != RELEASE_UNKNOWN)
        vec_push(arena, &help, upgrade_help(arena, finding));
    add_help(arena, &help, release, finding->rewrite ? rewrite_help(arena, finding->rewrite) : own);
    if (help.count > 1)
        vec_last(help) = format(arena, "or %s", vec_last(help));
    for (uint32_t i = 0; i < finding->more_help.count; i++)
        add_help(arena, &help, release, finding->more_help.items[i]);
    if (!help.count)
        vec_push(arena, &help, phrases[PHRASE_OTHER_RELEASE]);
    return help;
}

Statement state_finding(Arena *arena, const Finding *finding, Release release) {
    const Message *message = &messages[finding->message];
    const Node *node = finding->node;
    bool is_downgraded = finding_level(finding) < message->level;
    const char *text = safe(arena, fill_placeholders(arena, message->text, &finding->facts));
    if (finding->condition)
        text = format(arena, "%s; %s", text, safe(arena, finding->condition));
    else if (is_downgraded)
        text = format(arena, "%s; %s", text, condition_of(finding->doubt));
    return (Statement){
        .text = text,
        .help = help_for(arena, finding, release),
        .op = node ? safe(arena, node->op) : NULL,
        .module = node && node->scope ? safe(arena, module_of(arena, node->scope)) : NULL,
    };
}

static const char *state_release(Arena *arena, Setting setting) {
    const char *measured = release_name(arena, setting.target.release);
    Setup asked = setting.asked;
    if (asked.release == RELEASE_UNKNOWN)
        return format(arena, "%s assumed%s", measured,
                      setting.from_spelling ? " from how the graph is written" : "");
    const char *known = release_name(arena, asked.release);
    if (asked.release_source)
        known = format(arena, "%s from %s", known, asked.release_source);
    if (asked.release == setting.target.release)
        return known;
    return format(arena, "%s judged as %s, the nearest measured", known, measured);
}

static const char *state_onnxscript(Arena *arena, const char *measured, FoundVersion found) {
    if (!measured)
        return "";
    if (!found.version || equals(found.version, measured))
        return format(arena, " with onnxscript %s", measured);
    return format(arena, " with onnxscript %s from %s judged as %s", found.version, found.source,
                  measured);
}

const char *state_setting(Arena *arena, Setting setting, FoundVersion onnxscript) {
    int opset = setting.asked.opset;
    const char *qualifier = opset ? "" : " assumed";
    if (opset > setting.target.opset)
        qualifier = format(arena, " judged as %d", setting.target.opset);
    const char *exporter = setting.exporter == EXPORTER_DYNAMO ? "dynamo" : "TorchScript";
    const char *library = state_onnxscript(arena, setting.onnxscript, onnxscript);
    return format(arena, "PyTorch %s, %s exporter%s, opset %d%s", state_release(arena, setting),
                  exporter, library, opset ? opset : setting.target.opset, qualifier);
}
