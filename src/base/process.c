// exportlint forks a keeper, which starts the command. Each of the two outlives a SIGKILL of the
// other, and then stops what the command has started.
#include "base/base.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

extern char **environ; // NOLINT(readability-redundant-declaration): only glibc declares it

const char *environment_variable(const char *name) { return getenv(name); }

Strings current_environment(Arena *arena) {
    Strings entries = {0};
    for (char **entry = environ; *entry; entry++)
        vec_push(arena, &entries, *entry);
    return entries;
}

void set_environment_variable(const char *name, const char *value) {
    if (setenv(name, value, true) != 0)
        out_of_memory();
}

const char *signal_name(int number) { return strsignal(number); }

int open_pipe(int ends[2]) {
    if (pipe(ends) != 0)
        return errno;
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    return 0;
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
    vec_push(arena, &launch.environment, NULL);
    int error = posix_spawnp(child, launch.command[0], &actions, &attributes, launch.command,
                             (char **)launch.environment.items);
    posix_spawn_file_actions_destroy(&actions);
    posix_spawnattr_destroy(&attributes);
    return error;
}

// All but those of job control, which must stop this process along with the command.
static sigset_t relayed_signals(void) {
    static const int job_control[] = {SIGTSTP, SIGTTIN, SIGTTOU, SIGCONT};
    sigset_t signals;
    sigfillset(&signals);
    for (size_t i = 0; i < countof(job_control); i++)
        sigdelset(&signals, job_control[i]);
    return signals;
}

static Ending ending_of(int status) {
    return WIFSIGNALED(status) ? (Ending){.signal = WTERMSIG(status)}
                               : (Ending){WEXITSTATUS(status)};
}

static bool has_ended(pid_t child, int *status) {
    for (pid_t ended = 0; (ended = waitpid(-1, status, WNOHANG)) > 0;)
        if (ended == child)
            return true;
    return false;
}

// Waits for one signal. Returns whether it was passed on.
static bool relay_signal(pid_t child) {
    int number = await_signal();
    return number && kill(child, number) == 0;
}

static void discard_signals(const sigset_t *blocked) {
    sigset_t pending;
    sigpending(&pending);
    for (int number = 1, taken = 0; number < NSIG; number++) {
        if (sigismember(&pending, number) != 1 || sigismember(blocked, number) != 1)
            continue;
        sigset_t one;
        sigemptyset(&one);
        sigaddset(&one, number);
        sigwait(&one, &taken);
    }
}

static bool has_children(void) {
    pid_t ended = 0;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        continue;
    return ended == 0;
}

static void stop_descendants(void) {
    enum { PAUSE_NANOSECONDS = 20000000, PAUSES_OF_GRACE = 50, MOST_PAUSES = 250 };
    for (int pauses = 0; pauses < MOST_PAUSES && has_children(); pauses++) {
        if (pauses == 0 || pauses >= PAUSES_OF_GRACE)
            signal_descendants(pauses ? SIGKILL : SIGTERM);
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
    }
}

typedef struct {
    int error; // That kept the command from starting.
    Ending ending;
} ChildOutcome;

// What a command leaves running stays, as it would without exportlint, unless it was interrupted.
static ChildOutcome keep(Arena *arena, Launch launch, const sigset_t *mask, pid_t parent) {
    adopt_orphans();
    watch_parent();
    pid_t command = 0;
    int error = spawn(arena, launch, mask, &command);
    if (error)
        return (ChildOutcome){error};
    setpgid(0, 0); // A signal to the whole group must not end the keeper too.
    int status = 0;
    bool was_signalled = false;
    while (getppid() == parent && !has_ended(command, &status))
        was_signalled |= relay_signal(command);
    if (getppid() != parent || (was_signalled && status))
        stop_descendants();
    return (ChildOutcome){.ending = ending_of(status)};
}

static ChildOutcome await_keeper(pid_t keeper, int answer) {
    int status = 0;
    while (!has_ended(keeper, &status))
        relay_signal(keeper);
    ChildOutcome outcome;
    if (read(answer, &outcome, sizeof outcome) == sizeof outcome)
        return outcome;
    stop_descendants();
    return (ChildOutcome){.ending = ending_of(status)};
}

static ChildOutcome run_in_keeper(Arena *arena, Launch launch, const sigset_t *mask) {
    int answer[2];
    int error = open_pipe(answer);
    if (error)
        return (ChildOutcome){error};
    pid_t parent = getpid();
    pid_t keeper = fork();
    if (keeper == 0) {
        ChildOutcome outcome = keep(arena, launch, mask, parent);
        _exit(write(answer[1], &outcome, sizeof outcome) != sizeof outcome);
    }
    error = keeper < 0 ? errno : 0;
    close(answer[1]);
    ChildOutcome outcome = error ? (ChildOutcome){error} : await_keeper(keeper, answer[0]);
    close(answer[0]);
    return outcome;
}

int run_child(Arena *arena, Launch launch, Ending *ending) {
    sigset_t relayed = relayed_signals();
    sigset_t before;
    (void)signal(SIGCHLD, SIG_DFL); // If it were ignored, the child's status would be lost.
    sigprocmask(SIG_BLOCK, &relayed, &before);
    adopt_orphans();
    ChildOutcome outcome = run_in_keeper(arena, launch, &before);
    discard_signals(&relayed); // One that came with the child's end has done its work.
    sigprocmask(SIG_SETMASK, &before, NULL);
    *ending = outcome.ending;
    return outcome.error;
}
