#include "cli/run/child.h"

#include "base/buf.h"

#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

static char **environment_for(Arena *arena, Launch launch) {
    const char *own_path = getenv("PYTHONPATH");
    bool has_own = own_path && *own_path; // An empty entry would stand for the working folder.
    Strings entries = {0};
    for (char **entry = environ; *entry; entry++)
        if (!starts_with(*entry, "PYTHONPATH=") && !starts_with(*entry, "EXPORTLINT_VERIFY="))
            vec_push(arena, &entries, *entry);
    vec_push(arena, &entries,
             format(arena, "PYTHONPATH=%s%s%s", launch.python_path, has_own ? ":" : "",
                    has_own ? own_path : ""));
    if (launch.verifies)
        vec_push(arena, &entries, "EXPORTLINT_VERIFY=1");
    vec_push(arena, &entries, NULL);
    return (char **)entries.items;
}

static int spawn(Arena *arena, Launch launch, const sigset_t *mask, pid_t *child) {
    sigset_t defaults; // This process ignores these, to report them as errors of its own.
    sigemptyset(&defaults);
    sigaddset(&defaults, SIGPIPE);
    sigaddset(&defaults, SIGXFSZ);
    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    posix_spawnattr_setsigmask(&attributes, mask);
    posix_spawnattr_setsigdefault(&attributes, &defaults);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_SETSIGDEF);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    if (launch.output_to_errors)
        posix_spawn_file_actions_adddup2(&actions, STDERR_FILENO, STDOUT_FILENO);
    int error = posix_spawnp(child, launch.command[0], &actions, &attributes, launch.command,
                             environment_for(arena, launch));
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

static Ending wait_for(pid_t child, const sigset_t *watched) {
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        siginfo_t info;
        // The terminal's own signals reach the child too.
        if (sigwaitinfo(watched, &info) > 0 && info.si_signo != SIGCHLD &&
            info.si_code != SI_KERNEL)
            kill(child, info.si_signo);
    }
    return WIFSIGNALED(status) ? (Ending){.signal = WTERMSIG(status)}
                               : (Ending){WEXITSTATUS(status)};
}

int run_child(Arena *arena, Launch launch, Ending *ending) {
    static const int signals[] = {SIGCHLD, SIGHUP, SIGINT, SIGQUIT, SIGTERM};
    sigset_t watched;
    sigset_t before;
    sigemptyset(&watched);
    for (size_t i = 0; i < countof(signals); i++)
        sigaddset(&watched, signals[i]);
    (void)signal(SIGCHLD, SIG_DFL); // If it were ignored, the child's status would be lost.
    sigprocmask(SIG_BLOCK, &watched, &before);
    pid_t child = 0;
    int error = spawn(arena, launch, &before, &child);
    if (!error)
        *ending = wait_for(child, &watched);
    while (sigtimedwait(&watched, NULL, &(struct timespec){0}) > 0)
        continue; // One that came with the child's end has done its work.
    sigprocmask(SIG_SETMASK, &before, NULL);
    return error;
}
