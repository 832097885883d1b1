// The variables of the function that is being lowered.
#include "read/archive/archive.h"

VariableScope *new_scope(Lowering *l, VariableScope *outer) {
    enum { STEPS_PER_SCOPE = 8 };
    reader_spend(l->reader, STEPS_PER_SCOPE);
    VariableScope *scope = arena_new(l->arena, VariableScope);
    scope->outer = outer;
    return scope;
}

Variable *find_variable(const VariableScope *scope, Str name) {
    Variable *variable = NULL;
    for (; scope && !variable; scope = scope->outer)
        variable = map_get(&scope->variables, name);
    return variable;
}

void set_variable(Lowering *l, Str name, Variable variable) {
    VariableScope *scope = l->call.scope;
    Variable *slot = map_get(&scope->variables, name);
    reader_spend(l->reader, 1 + name.size / BYTES_PER_STEP);
    if (!slot) {
        slot = arena_new(l->arena, Variable);
        map_put(l->arena, &scope->variables, name, slot);
        vec_push(l->arena, &scope->names, name);
    }
    *slot = variable;
}

// The printer calls a temporary _0, and makes a name unique by adding a number. Only the user's
// own text tells x0 from the second x.
static Str users_name(Lowering *l, Str name) {
    enum { MOST_DIGITS = 6 };
    int64_t number = 0;
    if (name.data[0] == '_' && str_to_int(str_drop(name, 1), &number))
        return STR("");
    Excerpt *excerpt = l->call.excerpt;
    Str stem = name;
    for (int i = 0; excerpt && i <= MOST_DIGITS; i++, stem.size--) {
        if (excerpt_mentions(l->reader, excerpt, stem))
            return stem;
        if (!is_digit(str_end(stem)[-1]))
            break;
    }
    return name;
}

void assign_variable(Lowering *l, Str name, Value *value) {
    if (!*value->name)
        value->name = reader_keep(l->reader, users_name(l, name));
    set_variable(l, name, (Variable){value});
}
