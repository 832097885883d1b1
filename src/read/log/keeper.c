#include "read/log/log.h"

static const char *copy_text(Arena *arena, const char *text) {
    return text ? str_copy(arena, str_from(text)) : NULL;
}

static Stack copy_stack(Arena *arena, Stack stack) {
    Stack copy = {0};
    for (uint32_t i = 0; i < stack.count; i++) {
        Frame frame = stack.items[i];
        vec_push(arena, &copy,
                 ((Frame){copy_text(arena, frame.file), frame.line, 0,
                          copy_text(arena, frame.function), copy_text(arena, frame.code)}));
    }
    return copy;
}

Failure copy_failure(Arena *arena, const Failure *failure) {
    Failure copy = *failure;
    copy.chain.items = arena_array(arena, Exception, failure->chain.count);
    copy.chain.capacity = copy.chain.count;
    for (uint32_t i = 0; i < failure->chain.count; i++) {
        Exception *exception = &copy.chain.items[i];
        *exception = failure->chain.items[i];
        exception->text = copy_text(arena, exception->text);
        exception->stack = copy_stack(arena, exception->stack);
        exception->quoted = quoted_frames(arena, exception->text);
    }
    return copy;
}

// Later lines of a message may be whatever the program wrote next, so they do not count.
static Str key_of(Arena *arena, const Failure *failure) {
    uint64_t hash = (uint64_t)failure->is_logged * 2 + failure->has_fallback;
    for (uint32_t i = 0; i < failure->chain.count; i++) {
        const Exception *exception = &failure->chain.items[i];
        Str text = str_from(exception->text);
        hash = hash * 31 + str_hash(exception->stack.count ? str_split(&text, '\n') : text);
        for (uint32_t j = 0; j < exception->stack.count; j++)
            hash = hash * 31 + exception->stack.items[j].line;
    }
    return str_from(format(arena, "%jx", (uintmax_t)hash));
}

static size_t size_of(const Failure *failure) {
    size_t bytes = 0;
    for (uint32_t i = 0; i < failure->chain.count; i++) {
        Stack stack = failure->chain.items[i].stack;
        bytes += strlen(failure->chain.items[i].text) + stack.count * sizeof(Frame);
        for (uint32_t j = 0; j < stack.count; j++)
            bytes += strlen(stack.items[j].file) +
                     (stack.items[j].code ? strlen(stack.items[j].code) : 0);
    }
    return bytes;
}

void note_abridged(Log *log, uint32_t line) {
    if (!log->abridged_line)
        log->abridged_line = line;
}

void recycle_scratch(Keeper *keeper) {
    enum { USES = 32 };
    if (++keeper->uses % USES)
        return;
    Arena fresh = {0};
    keeper->surplus = copy_failure(&fresh, &keeper->surplus);
    arena_free(&keeper->scratch);
    keeper->scratch = fresh;
}

void keep_failure(Keeper *keeper, const Failure *failure) {
    Log *log = keeper->log;
    Str key = key_of(&keeper->scratch, failure);
    bool is_new = !map_get(&keeper->failure_keys, key);
    bool has_room = log->failures.count < LIMIT_LOG_FAILURES &&
                    keeper->kept_bytes >> 20 < LIMIT_LOG_FAILURE_MIB;
    if (is_new && has_room) {
        keeper->kept_bytes += size_of(failure);
        map_add(keeper->arena, &keeper->failure_keys, str_from(str_copy(keeper->arena, key)));
        vec_push(keeper->arena, &log->failures, copy_failure(keeper->arena, failure));
    } else if (is_new) {
        if (keeper->surplus.chain.count)
            note_abridged(log, keeper->surplus.first_line);
        keeper->surplus = *failure;
    }
    recycle_scratch(keeper);
}

Notice *keep_notice(Keeper *keeper, Str line, uint32_t number) {
    line = str_take(line, LIMIT_KEPT_LINE);
    Notice *notice = map_get(&keeper->notices, line);
    if (!notice && keeper->log->notices.count == LIMIT_LOG_NOTICES) {
        note_abridged(keeper->log, number);
        return NULL;
    }
    if (!notice) {
        notice = arena_new(keeper->arena, Notice);
        notice->first_line = number;
        map_put(keeper->arena, &keeper->notices, str_from(str_copy(keeper->arena, line)), notice);
        vec_push(keeper->arena, &keeper->log->notices, notice);
    }
    notice->last_line = number;
    return notice;
}

void keeper_finish(Keeper *keeper) {
    if (keeper->surplus.chain.count)
        vec_push(keeper->arena, &keeper->log->failures,
                 copy_failure(keeper->arena, &keeper->surplus));
    arena_free(&keeper->scratch);
}
