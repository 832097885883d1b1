// exportlint forks a keeper, which starts the command. Each of the two outlives a SIGKILL of the
// other, and then stops what the command has started.
#include "base/base.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/prctl.h>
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

// The environment lives as long as the process, so no arena can hold it.
void extend_environment(Strings added) {
    size_t count = 0;
    while (environ[count])
        count++;
    char **entries = (char **)calloc(count + added.count + 1, sizeof *entries);
    if (!entries)
        out_of_memory();
    for (size_t i = 0; i < count + added.count; i++) {
        entries[i] = i < count ? environ[i] : strdup(added.items[i - count]);
        if (!entries[i])
            out_of_memory();
    }
    environ = entries;
}

const char *signal_name(int number) { return strsignal(number); }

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

// Waits for one signal. Returns whether it was passed on: the terminal's own reach the command too.
static bool relay_signal(pid_t child) {
    sigset_t signals = relayed_signals();
    siginfo_t info;
    if (sigwaitinfo(&signals, &info) <= 0 || info.si_signo == SIGCHLD || info.si_code == SI_KERNEL)
        return false;
    return kill(child, info.si_signo) == 0;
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

static void signal_children(int number) {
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

static bool has_children(void) {
    pid_t ended = 0;
    while ((ended = waitpid(-1, NULL, WNOHANG)) > 0)
        continue;
    return ended == 0;
}

// This process is a subreaper, so the children of each that ends become its own.
static void stop_descendants(void) {
    enum { PAUSE_NANOSECONDS = 20000000, PAUSES_OF_GRACE = 50, MOST_PAUSES = 250 };
    for (int pauses = 0; pauses < MOST_PAUSES && has_children(); pauses++) {
        if (pauses == 0 || pauses >= PAUSES_OF_GRACE)
            signal_children(pauses ? SIGKILL : SIGTERM);
        nanosleep(&(struct timespec){.tv_nsec = PAUSE_NANOSECONDS}, NULL);
    }
}

typedef struct {
    int error; // That kept the command from starting.
    Ending ending;
} ChildOutcome;

// What a command leaves running stays, as it would without exportlint, unless it was interrupted.
static ChildOutcome keep(Arena *arena, Launch launch, const sigset_t *mask, pid_t parent) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    prctl(PR_SET_PDEATHSIG, SIGCHLD);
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
    if (pipe2(answer, O_CLOEXEC) != 0)
        return (ChildOutcome){errno};
    pid_t parent = getpid();
    pid_t keeper = fork();
    if (keeper == 0) {
        ChildOutcome outcome = keep(arena, launch, mask, parent);
        _exit(write(answer[1], &outcome, sizeof outcome) != sizeof outcome);
    }
    int error = keeper < 0 ? errno : 0;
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
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    ChildOutcome outcome = run_in_keeper(arena, launch, &before);
    while (sigtimedwait(&relayed, NULL, &(struct timespec){0}) > 0)
        continue; // One that came with the child's end has done its work.
    sigprocmask(SIG_SETMASK, &before, NULL);
    *ending = outcome.ending;
    return outcome.error;
}
