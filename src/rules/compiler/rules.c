// rules/*.yaml, one file for each rule.
#include "rules/compiler/compiler.h"

// A C enum, and the array that it indexes.
typedef struct {
    Buf ids, rows;
} Enumeration;

typedef struct {
    Arena *arena;
    const Yaml *probes;
    Enumeration rules, messages, behaviours, phrases;
    Buf signatures;
    size_t signature_count;
    Map known_facts;
    Buf facts;
} RuleCompiler;

static const char *c_level(Arena *arena, const Yaml *owner) {
    const char *level = yaml_text(owner, "level");
    if (!is_one_of(str_from(level), "error warning note"))
        yaml_fail(owner, "unknown level", level);
    return format(arena, "LEVEL_%s", c_constant(arena, level));
}

// A probe that has not been measured yet covers nothing; a test asks for the measurement.
static const char *c_extent(RuleCompiler *c, const char *name) {
    const Yaml *rows = yaml_find(c->probes, name);
    if (!rows || !rows->children.count)
        return "{NULL, 0}";
    Buf spans = {.arena = c->arena};
    for (uint32_t i = 0; i < rows->children.count; i++)
        buf_printf(&spans, "%s, ", c_span(c->arena, rows->children.items[i]));
    return format(c->arena, "{(const Span[]){%s}, %u}", buf_text(&spans), rows->children.count);
}

static const char *c_template(RuleCompiler *c, const Yaml *message, const char *key) {
    const char *text = yaml_text(message, key);
    for (const char *at = text; *at; at++) {
        Str name = placeholder_at(at);
        if (name.size && !str_equals(name, STR("_")) && !map_get(&c->known_facts, name)) {
            map_put(c->arena, &c->known_facts, name, c);
            buf_printf(&c->facts, " X(%s)", str_copy(c->arena, name));
        }
    }
    return c_string(c->arena, text);
}

static const char *c_optional_template(RuleCompiler *c, const Yaml *owner, const char *key) {
    return yaml_find(owner, key) ? c_template(c, owner, key) : "NULL";
}

static const char *c_given_facts(RuleCompiler *c, const Yaml *facts) {
    if (!facts)
        return "NULL";
    Buf rows = {.arena = c->arena};
    for (uint32_t i = 0; i < facts->children.count; i++) {
        const char *name = facts->children.items[i]->key;
        buf_printf(&rows, "{%s, %s}, ", c_string(c->arena, name), c_template(c, facts, name));
    }
    return format(c->arena, "(const GivenFact[]){%s{NULL, NULL}}", buf_text(&rows));
}

static void compile_log_signature(RuleCompiler *c, const char *name, const Yaml *row) {
    Yaml says = *row;
    says.key = "says";
    const Yaml *fields[] = {&says};
    Yaml spelled_out = {YAML_MAP, row->path, row->line, row->key, .children = {fields, 1, 1}};
    const Yaml *signature = row->text ? &spelled_out : row;
    yaml_allow_keys(signature, "says warns through after facts generic");
    bool warns = yaml_find(signature, "warns") != NULL;
    buf_printf(&c->signatures, "    {%s, ", c_template(c, signature, warns ? "warns" : "says"));
    buf_printf(&c->signatures, "%s, ", c_optional_template(c, signature, "through"));
    buf_printf(&c->signatures, "%s, ", c_optional_template(c, signature, "after"));
    buf_printf(&c->signatures, "%s, MSG_%s, %d, %d},\n",
               c_given_facts(c, yaml_find(signature, "facts")), c_constant(c->arena, name), warns,
               yaml_find(signature, "generic") != NULL);
    c->signature_count++;
}

static void compile_log_signatures(RuleCompiler *c, const char *name, const Yaml *message) {
    const Yaml *rows = yaml_find(message, "signatures");
    for (uint32_t i = 0; rows && i < rows->children.count; i++)
        compile_log_signature(c, name, rows->children.items[i]);
}

// Topic has a constant for each word, so the C compiler refuses an unknown one.
static const char *c_topics(Arena *arena, const Yaml *owner) {
    const Yaml *topics = yaml_find(owner, "about");
    Buf bits = {.arena = arena};
    for (uint32_t i = 0; topics && i < topics->children.count; i++)
        buf_printf(&bits, " | ABOUT_%s", c_constant(arena, topics->children.items[i]->text));
    return buf_text(&bits);
}

static void compile_phrases(RuleCompiler *c, const Yaml *owner) {
    const Yaml *all = yaml_find(owner, "phrases");
    for (uint32_t i = 0; all && i < all->children.count; i++) {
        const char *name = all->children.items[i]->key;
        buf_printf(&c->phrases.ids, "    PHRASE_%s,\n", c_constant(c->arena, name));
        buf_printf(&c->phrases.rows, "    %s,\n", c_template(c, all, name));
    }
}

static void compile_message(RuleCompiler *c, const Yaml *rule, const Yaml *message) {
    Arena *arena = c->arena;
    const char *id = yaml_text(rule, "id");
    const char *name = format(arena, "%s/%s", id, message->key);
    yaml_allow_keys(message, "level about text help probe signatures");
    compile_log_signatures(c, name, message);
    buf_printf(&c->messages.ids, "    MSG_%s,\n", c_constant(arena, name));
    const char *text = c_template(c, message, "text");
    const char *help = c_template(c, message, "help");
    buf_printf(&c->messages.rows, "    {%s, RULE_%s, %s, 0%s%s, %s, %s, %s},\n",
               c_string(arena, name), c_constant(arena, id),
               c_level(arena, yaml_find(message, "level") ? message : rule), c_topics(arena, rule),
               c_topics(arena, message), text, help, c_extent(c, name));
}

static void compile_messages(RuleCompiler *c, const Yaml *rule, const Yaml *messages) {
    for (uint32_t i = 0; i < messages->children.count; i++)
        compile_message(c, rule, messages->children.items[i]);
}

static void compile_behaviour(RuleCompiler *c, const Yaml *rule, const Yaml *behaviour) {
    yaml_allow_keys(behaviour, "probe");
    buf_printf(&c->behaviours.ids, "    %s,\n", c_constant(c->arena, behaviour->key));
    buf_printf(&c->behaviours.rows, "    %s,\n",
               c_extent(c, format(c->arena, "%s/%s", yaml_text(rule, "id"), behaviour->key)));
}

static void compile_rule(RuleCompiler *c, const Yaml *rule) {
    Arena *arena = c->arena;
    const char *id = yaml_text(rule, "id");
    const Yaml *examples = yaml_get(rule, "examples");
    yaml_allow_keys(
        rule,
        "version id level about summary explanation remedy examples messages phrases behaviours");
    yaml_allow_keys(examples, "language runtime failing passing");
    if (!ends_with(rule->path, format(arena, "/%s.yaml", id)))
        yaml_fail(rule, "the file must be named after the id", id);
    buf_printf(&c->rules.ids, "    RULE_%s,\n", c_constant(arena, id));
    buf_printf(&c->rules.rows, "    {%s, %s", c_string(arena, id), c_level(arena, rule));
    const char *texts[] = {
        yaml_text(rule, "summary"),     yaml_text(rule, "explanation"),
        yaml_text(rule, "remedy"),      yaml_text(examples, "language"),
        yaml_text(examples, "failing"), yaml_text(examples, "passing"),
    };
    for (size_t i = 0; i < countof(texts); i++)
        buf_printf(&c->rules.rows, ",\n     %s", c_string(arena, texts[i]));
    buf_puts(&c->rules.rows, "},\n");

    compile_messages(c, rule, yaml_get(rule, "messages"));
    compile_phrases(c, rule);
    const Yaml *behaviours = yaml_find(rule, "behaviours");
    for (uint32_t i = 0; behaviours && i < behaviours->children.count; i++)
        compile_behaviour(c, rule, behaviours->children.items[i]);
}

static void write_listing(Output *out, const Enumeration *listing, const char *id_type,
                          const char *count, const char *array) {
    buf_printf(&out->header, "typedef enum {\n%s} %s;\n", buf_text(&listing->ids), id_type);
    size_t lines = 0;
    for (const char *at = buf_text(&listing->ids); *at; at++)
        lines += *at == '\n';
    buf_printf(&out->header, "enum { %s = %zu };\n\n", count, lines);
    buf_printf(&out->source, "const %s[] = {\n%s};\n\n", array, buf_text(&listing->rows));
}

// `folder` is below the rules folder. The build depends on it too, since a new file changes it.
static void compile_folder(RuleCompiler *c, Output *out, const char *folder,
                           void (*compile)(RuleCompiler *, const Yaml *)) {
    const char *path = path_join(c->arena, out->folder, folder);
    FolderEntries entries;
    int error = list_folder(c->arena, path, &entries);
    if (error)
        yaml_fail(&(Yaml){.path = path}, "cannot list", strerror(error));
    vec_push(c->arena, &out->inputs, path);
    for (uint32_t i = 0; i < entries.count; i++) {
        const char *name = entries.items[i].name;
        if (name[0] != '.' && ends_with(name, ".yaml"))
            compile(c, load_input(out, path_join(c->arena, folder, name)));
    }
}

static const char *c_scalar(Arena *arena, const Yaml *entry) {
    return c_string(arena, entry->text);
}

static void write_signatures(Output *out, const RuleCompiler *c) {
    buf_printf(&out->header, "enum { LOG_SIGNATURE_COUNT = %zu };\n\n", c->signature_count);
    buf_printf(&out->source, "const LogSignature log_signatures[] = {\n%s};\n\n",
               buf_text(&c->signatures));
    compile_array(out, yaml_get(load_input(out, "logs/nodes.yaml"), "entries"),
                  "char *const node_templates", "NODE_TEMPLATE_COUNT", c_scalar);
}

void compile_rules(Output *out) {
    Buf empty = {.arena = out->arena};
    RuleCompiler c = {
        .arena = out->arena,
        .probes = yaml_get(load_input(out, "tables/torchscript-probes.yaml"), "entries"),
        .rules = {empty, empty},
        .messages = {empty, empty},
        .behaviours = {empty, empty},
        .phrases = {empty, empty},
        .signatures = empty,
        .facts = empty,
    };
    compile_folder(&c, out, ".", compile_rule);
    compile_folder(&c, out, "phrases", compile_phrases);
    write_signatures(out, &c);
    write_listing(out, &c.rules, "RuleId", "RULE_COUNT", "Rule rules");
    write_listing(out, &c.messages, "MessageId", "MESSAGE_COUNT", "Message messages");
    write_listing(out, &c.behaviours, "Behaviour", "BEHAVIOUR_COUNT", "Extent behaviours");
    write_listing(out, &c.phrases, "Phrase", "PHRASE_COUNT", "char *const phrases");
    buf_printf(&out->header, "#define FACTS(X)%s\n\n", buf_text(&c.facts));
}
