#include "report/locate/locate.h"

typedef struct {
    Project *project;
    Map seen; // Class names, and the paths of `found`.
    Sources found;
} ClassSearch;

static void add_class(ClassSearch *search, Str qualified) {
    Project *project = search->project;
    if (!qualified.size || !map_add(project->arena, &search->seen, qualified))
        return;
    const Source *source = find_class_source(project, qualified);
    if (source && map_add(project->arena, &search->seen, str_from(source->path)))
        vec_push(project->arena, &search->found, source);
}

static void add_objects(ClassSearch *search, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        if (values.items[i]->type->kind == TYPE_OBJECT)
            add_class(search, str_from(values.items[i]->type->name));
}

Sources find_class_sources(Project *project, const Graph *graph) {
    ClassSearch search = {.project = project};
    add_objects(&search, graph->body->parameters);
    for (uint32_t i = 0; i < graph->nodes.count; i++) {
        const Node *node = graph->nodes.items[i];
        add_objects(&search, node->outputs);
        for (Str scope = str_from(node->scope ? node->scope : "");
             str_contains(scope, STR("::"));) {
            Str module = str_split(&scope, '/'); // "pkg.Class::attribute"
            add_class(&search, str_split(&module, ':'));
        }
    }
    return search.found;
}
