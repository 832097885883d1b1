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
    Facts facts = {.found = rewrite->original,
                   .expected = rewrite->rewrite,
                   .opset = format(arena, "%d", rewrite->opset)};
    facts.other = phrase(arena, PHRASE_REWRITE, facts);
    if (rewrite->opset > measured_releases[0].default_opset)
        facts.other = phrase(arena, PHRASE_REWRITE_FROM_OPSET, facts);
    return rewrite->caveat ? format(arena, "%s (%s)", facts.other, rewrite->caveat) : facts.other;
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

typedef struct {
    Arena *arena;
    Release release;
    Strings lines;
} Help;

static void add_help(Help *help, Strings ruled_out, const char *advice) {
    const char *fitted = fit_advice(help->arena, help->release, ruled_out, advice);
    if (*fitted)
        vec_push(help->arena, &help->lines, safe(help->arena, fitted));
}

// Each of the first lines is a remedy by itself.
static void join_alternatives(Help *help) {
    for (uint32_t i = 1; i < help->lines.count; i++)
        help->lines.items[i] = format(help->arena, "or %s", help->lines.items[i]);
}

static Strings help_for(Arena *arena, const Finding *finding, Release release) {
    const Advice *advice = &finding->advice;
    Help help = {arena, release};
    const char *own = finding->rewrite ? rewrite_help(arena, finding->rewrite)
                                       : fill_placeholders(arena, messages[finding->message].help,
                                                           &finding->facts);
    for (uint32_t i = 0; i < advice->remedies.count; i++)
        add_help(&help, (Strings){0}, advice->remedies.items[i]);
    if (finding->upgrade.release != RELEASE_UNKNOWN)
        vec_push(arena, &help.lines, upgrade_help(arena, finding));
    if (!advice->replaces_help)
        add_help(&help, advice->ruled_out, own);
    join_alternatives(&help);
    if (advice->last)
        add_help(&help, advice->ruled_out, advice->last);
    for (uint32_t i = 0; i < finding->more_help.count; i++)
        add_help(&help, advice->ruled_out, finding->more_help.items[i]);
    bool is_too_old = !*fit_advice(arena, release, (Strings){0}, own);
    if (!help.lines.count && !is_about(finding, ABOUT_GAP))
        vec_push(arena, &help.lines, phrases[is_too_old ? PHRASE_OTHER_RELEASE : PHRASE_NO_REMEDY]);
    return help.lines;
}

static Strings notes_for(Arena *arena, const Finding *finding, const char *own_text) {
    Strings notes = {0};
    if (finding->advice.cause)
        vec_push(arena, &notes, own_text);
    for (uint32_t i = 0; i < finding->notes.count; i++)
        if (!strstr(own_text, finding->notes.items[i]))
            vec_push(arena, &notes, safe(arena, finding->notes.items[i]));
    return notes;
}

Statement state_finding(Arena *arena, const Finding *finding, Release release) {
    const Message *message = &messages[finding->message];
    const Node *node = finding->node;
    bool is_downgraded = finding_level(finding) < message->level;
    const char *own = safe(arena, finding_text(arena, finding));
    const char *text = finding->advice.cause ? finding->advice.cause : own;
    if (finding->condition)
        text = format(arena, "%s; %s", text, safe(arena, finding->condition));
    else if (is_downgraded)
        text = format(arena, "%s; %s", text, condition_of(finding->doubt));
    bool has_module = node && node->scope && !node->onnx; // An ONNX node goes by its own name.
    return (Statement){
        .text = text,
        .notes = notes_for(arena, finding, own),
        .help = help_for(arena, finding, release),
        .op = node ? safe(arena, node->op) : NULL,
        .module = has_module ? safe(arena, module_of(arena, node->scope)) : NULL,
    };
}

// "`model.parts.head` of class Head". A FlatModel is the recorder's, around the user's `model`.
static const char *spell_module(Arena *arena, const char *scope) {
    Str innermost = str_after_last(str_from(scope), '/');
    Str path = str_from(module_of(arena, scope));
    if (!str_contains(innermost, STR("::")))
        return format(arena, "`model.%s`", path.data);
    bool is_wrapped = str_equals(str_split(&path, '.'), STR("FlatModel"));
    const char *root = is_wrapped && path.size ? "" : path.size ? "model." : "model";
    Facts facts = {.name = format(arena, "%s%s", root, str_copy(arena, path)),
                   .type = str_copy(arena, str_after_last(str_split(&innermost, ':'), '.'))};
    return phrase(arena, PHRASE_MODULE_OF_CLASS, facts);
}

const char *state_inside(Arena *arena, Project *project, const Finding *finding) {
    enum { MOST_CODE_BYTES = 120 };
    Stack stack = stack_of_finding(finding);
    const Frame *line = library_frame(project, stack);
    if (!line)
        return NULL;
    const char *scope = stack.items[0].scope;
    scope = !scope && finding->node ? finding->node->scope : scope;
    Buf text = {.arena = arena};
    if (scope && *scope)
        buf_printf(&text, "%s, at ", spell_module(arena, scope));
    buf_printf(&text, "%s:%u", library_relative(arena, line->file), line->line);
    Str code = str_trim(str_from(line->code ? line->code : ""));
    if (code.size)
        buf_printf(&text, ": `%s`", abbreviate(arena, str_split(&code, '\n'), MOST_CODE_BYTES));
    return safe(arena, buf_text(&text));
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
    if (opset && setting.written_opset && setting.written_opset != opset)
        qualifier = format(arena, "%s converted to %d", qualifier, setting.written_opset);
    const char *exporter = setting.exporter == EXPORTER_DYNAMO ? "dynamo" : "TorchScript";
    const char *library = state_onnxscript(arena, setting.onnxscript, onnxscript);
    return format(arena, "PyTorch %s, %s exporter%s, opset %d%s", state_release(arena, setting),
                  exporter, library, opset ? opset : setting.target.opset, qualifier);
}
