#include "base/base.h"

#include <setjmp.h>
#include <signal.h>
#include <unistd.h>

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
