#include "rules/rules.h"

const FaultTable *fault_table(Exporter exporter) {
    return exporter == EXPORTER_DYNAMO ? &dynamo_faults : &torchscript_faults;
}

// "aten::sort" of "aten::sort.stable".
static Str operator_of(Str overload) { return str_split(&overload, '.'); }

// A dot sorts before every character of a name, so an operator's overloads stand together.
FaultyOverloads faulty_overloads_of(const FaultTable *table, Str overload) {
    Str op = operator_of(overload);
    const FaultyOverload *first = table->overloads.items, *end = first + table->overloads.count;
    for (const FaultyOverload *high = end; first < high;) {
        const FaultyOverload *middle = first + (high - first) / 2;
        if (strncmp(middle->name, op.data, op.size) < 0)
            first = middle + 1;
        else
            high = middle;
    }
    size_t count = 0;
    while (first + count < end && str_equals(operator_of(str_from(first[count].name)), op))
        count++;
    return (FaultyOverloads){first, count};
}

ReleasePair compared_neighbours(const FaultTable *table, Release release) {
    ReleasePair pair = {RELEASE_UNKNOWN, RELEASE_UNKNOWN};
    for (size_t i = 0; i < table->release_count && pair.newer < release; i++) {
        pair.newer = table->releases[i];
        pair.older = pair.newer <= release ? pair.newer : pair.older;
    }
    return pair;
}

bool were_numbers_compared(Exporter exporter, Release release) {
    ReleasePair around = compared_neighbours(fault_table(exporter), release);
    return around.older && around.older == around.newer;
}
