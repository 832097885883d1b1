#include "base/base.h"

#include <signal.h>
#include <unistd.h>

static sigset_t blocked_signals(void) {
    sigset_t blocked;
    sigprocmask(SIG_BLOCK, NULL, &blocked);
    return blocked;
}

#ifdef __APPLE__

#include <libproc.h>
#include <time.h>

void adopt_orphans(void) {}
void watch_parent(void) {}

// macOS has no sigwaitinfo to tell the sender by, and no signal for a parent's end, so this polls.
int await_signal(void) {
    sigset_t blocked = blocked_signals();
    enum { PAUSE_NANOSECONDS = 20000000 };
    sigset_t pending;
    sigpending(&pending);
    int number = 0;
    if (!(pending & blocked) || sigwait(&blocked, &number) != 0) { // Here a set is a word of bits.
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
        return 0;
    }
    bool is_key = number == SIGINT || number == SIGQUIT || number == SIGWINCH || number == SIGINFO;
    return number == SIGCHLD || (is_key && tcgetpgrp(STDIN_FILENO) == getpgrp()) ? 0 : number;
}

// The deepest first, since nothing leads to a process once its parent has ended.
static void signal_below(pid_t parent, int number) {
    enum { MOST_CHILDREN = 1024 };
    pid_t children[MOST_CHILDREN] = {0};
    proc_listchildpids(parent, children, sizeof children);
    for (size_t i = 0; i < MOST_CHILDREN && children[i] > 0; i++) {
        signal_below(children[i], number);
        kill(children[i], number);
    }
}

void signal_descendants(int number) { signal_below(getpid(), number); }

#else

#include <dirent.h>
#include <stdio.h>
#include <sys/prctl.h>

void adopt_orphans(void) { prctl(PR_SET_CHILD_SUBREAPER, 1); }
void watch_parent(void) { prctl(PR_SET_PDEATHSIG, SIGCHLD); }

int await_signal(void) {
    sigset_t blocked = blocked_signals();
    siginfo_t info;
    if (sigwaitinfo(&blocked, &info) <= 0 || info.si_signo == SIGCHLD || info.si_code == SI_KERNEL)
        return 0;
    return info.si_signo;
}

static pid_t parent_of(const char *process) {
    char text[512] = {0};
    (void)snprintf(text, sizeof text, "/proc/%s/stat", process);
    FILE *file = fopen(text, "re");
    if (!file)
        return 0;
    text[fread(text, 1, sizeof text - 1, file)] = '\0';
    (void)fclose(file);
    // "PID (NAME) STATE PARENT ...", where the name may hold anything.
    Str fields = str_drop(str_after_last(str_from(text), ')'), strlen(" S "));
    int64_t parent = 0;
    return str_to_int(str_split(&fields, ' '), &parent) ? (pid_t)parent : 0;
}

void signal_descendants(int number) {
    DIR *processes = opendir("/proc");
    if (!processes)
        return;
    for (const struct dirent *entry = NULL; (entry = readdir(processes));) {
        int64_t process = 0;
        if (str_to_int(str_from(entry->d_name), &process) && parent_of(entry->d_name) == getpid())
            kill((pid_t)process, number);
    }
    closedir(processes);
}

#endif
