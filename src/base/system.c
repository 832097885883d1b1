#include "base/base.h"

#include <pthread.h>
#include <sched.h>
#include <setjmp.h>
#include <signal.h>
#include <time.h>
#include <unistd.h>

// The readers' limits on nesting count on more than musl's default.
enum { STACK_BYTES = 16 << 20 };

bool is_terminal(int descriptor) { return isatty(descriptor); }

int64_t now_ms(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (int64_t)now.tv_sec * 1000 + now.tv_nsec / 1000000;
}

// A container may be allowed fewer than the machine has.
size_t usable_cores(void) {
#ifdef CPU_COUNT
    cpu_set_t cores;
    if (sched_getaffinity(0, sizeof cores, &cores) == 0)
        return (size_t)CPU_COUNT(&cores);
#endif
    long count = sysconf(_SC_NPROCESSORS_ONLN);
    return count > 0 ? (size_t)count : 1;
}

typedef struct {
    void (*work)(void *context, size_t thread);
    void *context;
    size_t number;
    pthread_t id;
} Thread;

static void *start_thread(void *argument) {
    const Thread *thread = argument;
    thread->work(thread->context, thread->number);
    return NULL;
}

void run_on_threads(size_t count, void (*work)(void *context, size_t thread), void *context) {
    Arena scratch = {0};
    Thread *threads = arena_array(&scratch, Thread, count);
    pthread_attr_t attributes;
    pthread_attr_init(&attributes);
    pthread_attr_setstacksize(&attributes, STACK_BYTES);
    size_t started = 1;
    for (; started < count; started++) {
        threads[started] = (Thread){work, context, started};
        if (pthread_create(&threads[started].id, &attributes, start_thread, &threads[started]) != 0)
            break;
    }
    work(context, 0);
    while (--started)
        pthread_join(threads[started].id, NULL);
    pthread_attr_destroy(&attributes);
    arena_free(&scratch);
}

// Unlike SIG_IGN, a handler is not handed on to the command that `run` starts.
static void let_the_write_fail(int signal_number) { (void)signal_number; }

void catch_write_signals(void) {
    signal(SIGPIPE, let_the_write_fail);
    signal(SIGXFSZ, let_the_write_fail);
}

// The one mutable static in the program: a signal handler takes no context.
static _Thread_local sigjmp_buf *volatile way_out;

static void on_lost_page(int signal_number) {
    static const char text[] = "exportlint: an input was cut short while it was being read\n";
    (void)signal_number;
    if (way_out)
        siglongjmp(*way_out, 1);
    (void)!write(STDERR_FILENO, text, sizeof text - 1);
    _exit(2);
}

// The signal is never blocked, so no mask has to be saved for each input.
void catch_lost_pages(void) {
    sigaction(SIGBUS, &(struct sigaction){.sa_handler = on_lost_page, .sa_flags = SA_NODEFER},
              NULL);
}

bool survives_lost_pages(void (*work)(void *), void *context) {
    sigjmp_buf here;
    if (sigsetjmp(here, 0)) {
        way_out = NULL;
        return false;
    }
    way_out = &here;
    work(context);
    way_out = NULL;
    return true;
}
