#include "report/locate/classes.h"

#include "read/classes.h"

typedef struct {
    SourceFinder *finder;
    Map seen; // Class names, and the paths of `found`.
    Sources found;
} Search;

static void add_class(Search *search, Str qualified) {
    SourceFinder *finder = search->finder;
    if (!qualified.size || !map_add(finder->arena, &search->seen, qualified))
        return;
    const Source *source = find_class_source(finder, qualified);
    if (source && map_add(finder->arena, &search->seen, str_from(source->path)))
        vec_push(finder->arena, &search->found, source);
}

static void add_objects(Search *search, Values values) {
    for (uint32_t i = 0; i < values.count; i++)
        if (values.items[i]->type->kind == TYPE_OBJECT)
            add_class(search, str_from(values.items[i]->type->name));
}

Sources find_class_sources(SourceFinder *finder, const Graph *graph) {
    Search search = {.finder = finder};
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
