#include "read/log/log.h"

#define NO_RULE "No conversion rule found for operations: "

// The texts of the faults that a message lists. Empty if it lists none.
static Strings listed_faults(Arena *arena, Str message) {
    Strings faults = {0};
    Str before = {0};
    for (Str rest = message; take_until(&rest, " with a message:\n", &before);) {
        Str fault = str_take(rest, str_find(rest, STR("\n-- ")));
        // The nodes after one that was not converted get no type, and complain of that.
        if (str_contains(fault, STR("While validating ONNX node")) &&
            !str_contains(fault, STR("input type dynamic")))
            vec_push(arena, &faults, str_copy(arena, fault));
    }
    if (!take_until(&message, NO_RULE, &before))
        return faults;
    for (Str names = str_split(&message, '\n'); names.size;)
        vec_push(arena, &faults,
                 format(arena, NO_RULE "%s", str_copy(arena, str_trim(str_split(&names, ',')))));
    return faults;
}

void keep_each_fault(Keeper *keeper, const Failure *failure) {
    Arena scratch = {0};
    Strings faults = listed_faults(&scratch, str_from(vec_last(failure->chain).text));
    if (!faults.count) {
        keep_failure(keeper, failure);
        return;
    }
    // Keeping a failure may free the keeper's scratch, which holds this one.
    Failure whole = copy_failure(&scratch, failure);
    for (uint32_t i = 0; i < faults.count; i++) {
        vec_last(whole.chain).text = faults.items[i];
        Failure part = copy_failure(&keeper->scratch, &whole);
        keep_failure(keeper, &part);
    }
    arena_free(&scratch);
}
