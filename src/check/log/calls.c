#include "check/log/log.h"
#include "read/log/log.h"

bool calls_operator(const PyNode *node, const char *op) {
    Str called = py_called_name(node);
    return called.size && node->call.callee->kind == PY_ATTRIBUTE &&
           match_operator_name(called, op) == NAME_SAME;
}

// The name in the first `.name(` of a line that calls the operator. Empty if there is none.
static Str call_on(const Source *source, uint32_t line, const char *op) {
    PyNodes nodes = nodes_on_line(source, line);
    for (uint32_t i = 0; i < nodes.count; i++)
        if (calls_operator(nodes.items[i], op))
            return py_called_name(nodes.items[i]);
    return STR("");
}

typedef struct {
    Site site;
    const char *op;
    bool is_ambiguous;
} CallSearch;

static void search_for(CallSearch *search, const Source *source, const char *op) {
    for (uint32_t line = 1; line <= source->lines.count && !search->is_ambiguous; line++) {
        Str call = call_on(source, line, op);
        if (call.size && call.data != search->site.marked.data)
            *search = (CallSearch){{source, line, call}, op, search->site.source != NULL};
    }
}

static Sources files_beside_script(Project *project, Stack stack) {
    for (uint32_t i = 0; i < stack.count; i++) {
        const Source *script = look_up_recorded(project, stack.items[i].file)->source;
        if (script)
            return sources_in(project, folder_of(project, script));
    }
    return (Sources){0};
}

const char *find_sole_call(Verdict *verdict, Diagnosis *diagnosis, Strings origins) {
    Sources sources = files_beside_script(verdict->project, diagnosis->stack);
    CallSearch search = {0};
    for (uint32_t i = 0; i < sources.count; i++) {
        search_for(&search, sources.items[i], diagnosis->facts.op);
        for (uint32_t j = 0; j < origins.count; j++)
            search_for(&search, sources.items[i], origins.items[j]);
    }
    if (!search.site.source || search.is_ambiguous)
        return NULL;
    diagnosis->site = search.site;
    vec_push(verdict->findings.arena, &diagnosis->help, phrases[PHRASE_SOLE_CALL]);
    return search.op == diagnosis->facts.op ? NULL : search.op;
}
