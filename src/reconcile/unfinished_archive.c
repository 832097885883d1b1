#include "check/source/source.h"
#include "reconcile/reconcile.h"

void check_unfinished_archive(Verdict *verdict, const char *qualified_class) {
    Arena *arena = verdict->findings.arena;
    const Source *source = find_class_source(verdict->project, str_from(qualified_class));
    Str name = str_after_last(str_from(qualified_class), '.');
    if (source && check_scripted_class(verdict, source->path, name))
        vec_push(
            arena, &verdict->assumptions,
            printable(arena, str_from(format(arena, "%s judged from %s, as its archive has no code",
                                             name.data, source->path))));
}
