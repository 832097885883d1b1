#include "cli/cli.h"

#include <stdatomic.h>
#include <stdio.h>

enum { FIRST_PROGRESS_MS = 500, NEXT_PROGRESS_MS = 100 };

typedef struct {
    Arena *arenas;
    Job *jobs;
    size_t count;
    atomic_size_t next, done;
    bool shows_progress;
    int64_t start;
    atomic_int_fast64_t progress_due; // In milliseconds from the start.
} Queue;

static void show_progress(Queue *queue, size_t done) {
    int_fast64_t elapsed = now_ms() - queue->start;
    int_fast64_t due = queue->progress_due;
    if (elapsed >= due &&
        atomic_compare_exchange_strong(&queue->progress_due, &due, elapsed + NEXT_PROGRESS_MS))
        fprintf(stderr, "\rchecked %zu of %zu files", done, queue->count);
}

static void work(void *context, size_t thread) {
    Queue *queue = context;
    Arena *arena = &queue->arenas[thread];
    JobCache cache = {{arena}, {arena}};
    for (size_t i = queue->next++; i < queue->count; i = queue->next++) {
        queue->jobs[i].cache = &cache;
        do_job(&queue->jobs[i], arena);
        if (queue->shows_progress)
            show_progress(queue, ++queue->done);
    }
    free_job_cache(&cache);
}

Workers hire_workers(Arena *arena, int wanted, size_t jobs) {
    size_t count = jobs <= 1 ? 1 : wanted ? (size_t)wanted : usable_cores();
    count = jobs > 1 && count > jobs ? jobs : count;
    count = count < MOST_JOBS ? count : MOST_JOBS;
    return (Workers){arena_array(arena, Arena, count), count};
}

void do_jobs(Workers workers, Job *jobs, size_t count) {
    Queue queue = {workers.arenas,
                   jobs,
                   count,
                   .shows_progress = is_terminal(STANDARD_ERROR),
                   .start = now_ms(),
                   .progress_due = FIRST_PROGRESS_MS};
    run_on_threads(workers.count, work, &queue);
    if (queue.progress_due != FIRST_PROGRESS_MS)
        fputs("\r\x1b[K", stderr);
}

void dismiss_workers(Workers workers) {
    for (size_t i = 0; i < workers.count; i++)
        arena_free(&workers.arenas[i]);
}
