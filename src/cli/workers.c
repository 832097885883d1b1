#include "cli/workers.h"

#include <pthread.h>
#include <sched.h>
#include <stdatomic.h>
#include <stdio.h>
#include <time.h>
#include <unistd.h>

enum {
    STACK_BYTES = 16 << 20, // The readers' limits on nesting count on more than musl's default.
    FIRST_PROGRESS_MS = 500,
    NEXT_PROGRESS_MS = 100,
};

typedef struct {
    Job *jobs;
    size_t count;
    atomic_size_t next, done;
    bool shows_progress;
    int64_t start;
    atomic_int_fast64_t progress_due; // In milliseconds from the start.
} Queue;

typedef struct {
    Queue *queue;
    Arena *arena;
    pthread_t thread;
} Worker;

static int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

static void show_progress(Queue *queue, size_t done) {
    int_fast64_t elapsed = now_ms() - queue->start;
    int_fast64_t due = queue->progress_due;
    if (elapsed >= due &&
        atomic_compare_exchange_strong(&queue->progress_due, &due, elapsed + NEXT_PROGRESS_MS))
        fprintf(stderr, "\rchecked %zu of %zu files", done, queue->count);
}

static void *work(void *context) {
    const Worker *worker = context;
    Queue *queue = worker->queue;
    for (size_t i = queue->next++; i < queue->count; i = queue->next++) {
        do_job(&queue->jobs[i], worker->arena);
        if (queue->shows_progress)
            show_progress(queue, ++queue->done);
    }
    return NULL;
}

// A container may be allowed fewer than the machine has.
static size_t usable_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return (size_t)CPU_COUNT(&cores);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}

Workers hire_workers(Arena *arena, int wanted, size_t jobs) {
    size_t count = jobs <= 1 ? 1 : wanted ? (size_t)wanted : usable_cores();
    count = jobs > 1 && count > jobs ? jobs : count;
    count = count < MOST_JOBS ? count : MOST_JOBS;
    return (Workers){arena_array(arena, Arena, count), count};
}

// The calling thread is the first worker, so the jobs are done even if no other can be started.
void do_jobs(Workers workers, Job *jobs, size_t count) {
    Queue queue = {jobs, count, .shows_progress = isatty(STDERR_FILENO), .start = now_ms(),
                   .progress_due = FIRST_PROGRESS_MS};
    Worker crew[MOST_JOBS] = {{&queue, workers.arenas}};
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    size_t started = 1;
    for (; started < workers.count; started++) {
        crew[started] = (Worker){&queue, &workers.arenas[started]};
        if (pthread_create(&crew[started].thread, &attributes, work, &crew[started]) != 0)
            break;
    }
    work(&crew[0]);
    while (--started)
        pthread_join(crew[started].thread, NULL);
    pthread_attr_destroy(&attributes);
    if (queue.progress_due != FIRST_PROGRESS_MS)
        fputs("\r\x1b[K", stderr);
}

void dismiss_workers(Workers workers) {
    for (size_t i = 0; i < workers.count; i++)
        arena_free(&workers.arenas[i]);
}
