#include "os/os.h"
#include "os/posix_family.h"
#include "os/process.h"
#include "output.h"

#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WATCH_MILLISECONDS = 20, READ_SIZE = 1 << 16 };

static struct text scratch, input_path;
static pid_t running;
static int wake_pipe[2]; /* signals write to it, so that poll cannot miss one */
static volatile sig_atomic_t stop_signal;

static int remove_entry(const char *path, const struct stat *about, int type, struct FTW *walk) {
    (void)about;
    (void)type;
    (void)walk;
    remove(path);
    return 0;
}

static void clean_up(void) {
    if (running) family_end(running);
    running = 0;
    nftw(scratch.bytes, remove_entry, 16, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
    if (!stop_signal) return;
    signal(stop_signal, SIG_DFL);
    raise(stop_signal);
}

static void on_signal(int number) {
    int saved = errno;
    if (number != SIGCHLD) stop_signal = number;
    ssize_t ignored = write(wake_pipe[1], "", 1);
    (void)ignored;
    errno = saved;
}

static bool open_pipe(int ends[2]) {
    if (pipe(ends) != 0) return false;
    for (int i = 0; i < 2; i++) fcntl(ends[i], F_SETFD, FD_CLOEXEC);
    return true;
}

const char *os_begin_runs(void) {
    static const int stops[] = {SIGINT, SIGTERM, SIGHUP, SIGQUIT};
    const char *base = getenv("TMPDIR");
    text_format(&scratch, "%s/nightmare-XXXXXX", base && *base ? base : "/tmp");
    text_room(&input_path, scratch.length + 16);
    if (!open_pipe(wake_pipe)) return NULL;
    for (int i = 0; i < 2; i++) fcntl(wake_pipe[i], F_SETFL, O_NONBLOCK);
    struct sigaction action = {.sa_handler = on_signal, .sa_flags = SA_RESTART}, before;
    sigaction(SIGCHLD, &action, NULL);
    for (size_t i = 0; i < COUNT_OF(stops); i++)
        if (sigaction(stops[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
            sigaction(stops[i], &action, NULL);
    if (!mkdtemp(scratch.bytes)) return NULL;
    atexit(clean_up);
    text_format(&input_path, "%s/input", scratch.bytes);
    setenv("TMPDIR", scratch.bytes, 1);
    family_adopt_orphans();
    return scratch.bytes;
}

/* A file, as at the judge: a pipe would give a program that reads once only part of its input. */
static int open_as_input(const struct text *input) {
    int writing = os_create_new(input_path.bytes);
    if (writing < 0) return -1;
    int reading = os_write(writing, input->bytes, input->length) ? os_open(input_path.bytes) : -1;
    int cause = errno;
    close(writing);
    unlink(input_path.bytes);
    errno = cause;
    return reading;
}

enum { OUTPUT, ERRORS, LAUNCH, PIPES };

static _Noreturn void become(const struct run_request *request, int input, int pipes[PIPES][2]) {
    family_found(request->memory_bytes);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    dup2(input, OS_STDIN);
    dup2(pipes[OUTPUT][1], OS_STDOUT);
    dup2(pipes[ERRORS][1], OS_STDERR);
    /* execvp would hand a file of unknown format to a shell, so PATH is searched here. */
    const char *name = request->command[0], *path = getenv("PATH");
    int cause = ENOENT;
    if (strchr(name, '/')) {
        execv(name, request->command);
        cause = errno;
    }
    for (path = path ? path : "/usr/bin:/bin"; !strchr(name, '/');) {
        char candidate[4096];
        int length = (int)strcspn(path, ":");
        snprintf(candidate, sizeof candidate, "%.*s%s%s", length, path, length ? "/" : "", name);
        execv(candidate, request->command);
        if (errno != ENOENT && errno != ENOTDIR) cause = errno;
        if (!path[length]) break;
        path += length + 1;
    }
    os_write(pipes[LAUNCH][1], &cause, sizeof cause);
    _exit(127);
}

/* Reads once, keeping up to `most` bytes in all. False if there was nothing. */
static bool collect(struct pollfd *from, struct text *text, size_t most) {
    ptrdiff_t count = from->fd < 0 ? 0 : os_read(from->fd, text_room(text, READ_SIZE), READ_SIZE);
    if (count == 0) from->fd = -1;
    if (count > 0) text->length += (size_t)count;
    if (text->length > most) text->length = most;
    text_add(text, "");
    return count > 0;
}

static bool has_exited(void) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)running, &info, WEXITED | WNOHANG | WNOWAIT) != 0 ||
           info.si_pid != 0;
}

/* Returns once the program has ended or has broken a limit. */
static enum ending watch(const struct run_request *request, struct pollfd watched[3],
                         struct run_result *result) {
    double began = os_seconds(), next_weighing = WATCH_MILLISECONDS / 1e3;
    for (;;) {
        double left = (request->seconds - result->seconds) * 1e3 + 1;
        poll(watched, 3, left < WATCH_MILLISECONDS ? (int)left : WATCH_MILLISECONDS);
        char wakes[64];
        os_read(wake_pipe[0], wakes, sizeof wakes);
        if (stop_signal) {
            flush_results();
            clean_up();
        }
        collect(&watched[OUTPUT], &result->output, request->output_bytes + 1);
        collect(&watched[ERRORS], &result->errors, MOST_ERROR_BYTES);
        result->seconds = os_seconds() - began;
        if (has_exited()) return ENDED_BY_EXIT;
        if (result->output.length > request->output_bytes) return ENDED_BY_OUTPUT;
        if (result->seconds >= request->seconds) return ENDED_BY_TIME;
        if (result->seconds < next_weighing) continue;
        if (family_memory() > request->memory_bytes) return ENDED_BY_MEMORY;
        next_weighing = os_seconds() - began + WATCH_MILLISECONDS / 1e3;
    }
}

static void supervise(const struct run_request *request, int pipes[PIPES][2],
                      struct run_result *result) {
    struct pollfd watched[3] = {
        {pipes[OUTPUT][0], POLLIN, 0}, {pipes[ERRORS][0], POLLIN, 0}, {wake_pipe[0], POLLIN, 0}};
    for (int i = OUTPUT; i <= ERRORS; i++) fcntl(watched[i].fd, F_SETFL, O_NONBLOCK);
    result->seconds = 0;
    result->output.length = result->errors.length = 0;
    result->ending = watch(request, watched, result);
    int status = family_end(running);
    running = 0;
    while (result->output.length <= request->output_bytes &&
           collect(&watched[OUTPUT], &result->output, request->output_bytes + 1)) {
    }
    collect(&watched[ERRORS], &result->errors, MOST_ERROR_BYTES);
    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (result->output.length > request->output_bytes) result->ending = ENDED_BY_OUTPUT;
    if (result->ending == ENDED_BY_EXIT && WIFSIGNALED(status)) result->ending = ENDED_BY_CRASH;
}

bool os_run(const struct run_request *request, struct run_result *result) {
    int input = open_as_input(request->input), pipes[PIPES][2], opened = 0, cause = 0;
    while (input >= 0 && opened < PIPES && open_pipe(pipes[opened])) opened++;
    pid_t child = opened == PIPES ? fork() : -1;
    if (child == 0) become(request, input, pipes);
    if (child < 0) cause = errno;
    if (input >= 0) close(input);
    for (int i = 0; i < opened; i++) close(pipes[i][1]);
    if (child > 0) {
        running = child;
        /* Exec closes this pipe, so anything in it is the reason that exec failed. */
        os_read(pipes[LAUNCH][0], &cause, sizeof cause);
        supervise(request, pipes, result);
    }
    for (int i = 0; i < opened; i++) close(pipes[i][0]);
    errno = cause;
    return cause == 0;
}

const char *os_crash_name(int code) { return strsignal(code); }
