#include "rules/rules.h"

const RuntimeTable *find_runtime(Str name) {
    for (size_t i = 0; i < RUNTIME_TABLE_COUNT; i++)
        if (str_equals(name, str_from(runtime_tables[i].name)))
            return &runtime_tables[i];
    return NULL;
}

const Runtime *named_runtime(Runtimes runtimes, const RuntimeTable *table) {
    for (uint32_t i = 0; i < runtimes.count; i++)
        if (runtimes.items[i].table == table)
            return &runtimes.items[i];
    return NULL;
}

TabledNeighbours tabled_neighbours(Runtime runtime) {
    const TabledRelease *older = &tabled_releases[runtime.table->releases.first];
    const TabledRelease *newest = newest_tabled(runtime.table);
    while (older < newest && (!runtime.release || older[1].release <= runtime.release))
        older++;
    bool is_between = older < newest && older->release < runtime.release;
    return (TabledNeighbours){older, older + is_between};
}

NodeLimits limits_of(const RuntimeTable *table, const char *op) {
    const NodeLimit *first = &node_limits[table->limits.first];
    const NodeLimit *end = first + table->limits.count;
    for (const NodeLimit *high = end; first < high;) {
        const NodeLimit *middle = first + ((high - first) / 2);
        if (strcmp(runtime_text + middle->op, op) < 0)
            first = middle + 1;
        else
            high = middle;
    }
    NodeLimits found = {first};
    while (first + found.count < end && equals(runtime_text + first[found.count].op, op))
        found.count++;
    return found;
}
