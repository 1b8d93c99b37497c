#include "os/os.h"
#include "os/paths.h"
#include "os/posix_process_tree.h"
#include "os/posix_scratch.h"
#include "os/process.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

enum { WATCH_MILLISECONDS = 10, READ_SIZE = 1 << 16 };
enum { OUTPUT, ERRORS, LAUNCH, PIPES };

/* A file, as at the judge: a pipe would give a program that reads once only part of its input. */
static int open_as_input(const struct text *input) {
    const char *path = scratch_input_path();
    int writing = os_create_new(path);
    if (writing < 0) return -1;
    int reading = os_write(writing, input->bytes, input->length) ? os_open(path) : -1;
    int cause = errno;
    close(writing);
    unlink(path);
    errno = cause;
    return reading;
}

/* execvp would hand a file of unknown format to a shell, so PATH is searched here. */
static bool find_program(const char *name, struct text *path) {
    if (strchr(name, '/')) {
        text_add(path, name);
        return true;
    }
    const char *folders = getenv("PATH");
    int cause = ENOENT;
    for (folders = folders ? folders : "/usr/bin:/bin";; folders++) {
        int length = (int)strcspn(folders, ":");
        path->length = 0;
        text_format(path, "%.*s%s%s", length, folders, length ? "/" : "", name);
        if (access(path->bytes, X_OK) == 0 && !os_is_folder(path->bytes)) return true;
        if (os_exists(path->bytes)) cause = EACCES;
        folders += length;
        if (!*folders) break;
    }
    errno = cause;
    return false;
}

struct launch {
    struct text program;
    char **words;
    int input, pipes[PIPES][2], pipe_count;
};

static bool prepare(const struct run_request *request, struct launch *launch) {
    const struct text *command = request->command;
    struct text found = {0};
    bool is_found = find_program(command->bytes, &found);
    int cause = errno;
    os_add_absolute_path(&launch->program, found.bytes);
    text_free(&found);
    char **word = launch->words = allocate(command->length + 1, sizeof *launch->words);
    for (char *at = command->bytes; at < command->bytes + command->length; at += strlen(at) + 1)
        *word++ = at;
    if (request->folder) launch->words[0] = launch->program.bytes;
    errno = cause;
    launch->input = is_found ? open_as_input(request->input) : -1;
    while (launch->input >= 0 && launch->pipe_count < PIPES &&
           open_pipe(launch->pipes[launch->pipe_count]))
        launch->pipe_count++;
    return launch->pipe_count == PIPES;
}

static _Noreturn void become(const struct run_request *request, const struct launch *launch) {
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    tree_follow_parent(SIGKILL);
    signal(SIGPIPE, SIG_DFL);
    signal(SIGXFSZ, SIG_DFL);
    dup2(launch->input, OS_STDIN);
    dup2(launch->pipes[OUTPUT][1], OS_STDOUT);
    dup2(launch->pipes[ERRORS][1], OS_STDERR);
    if (!request->folder || chdir(request->folder) == 0)
        execv(launch->program.bytes, launch->words);
    int cause = errno;
    os_write(launch->pipes[LAUNCH][1], &cause, sizeof cause);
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

static bool has_exited(pid_t child) {
    siginfo_t info = {0};
    return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid != 0;
}

/* A program is charged for the time that it slept and the time that it had a core, so a busy
 * machine costs it nothing. Where the system does not say, it seems always asleep. */
struct stopwatch {
    double began, last_look, asleep, cpu_seconds;
    bool was_asleep;
};

static double charge(struct stopwatch *watch, struct usage usage) {
    double now = os_seconds();
    /* One look is not enough: we may have waited long for a core ourselves. */
    if (watch->was_asleep && !usage.wants_core) watch->asleep += now - watch->last_look;
    watch->was_asleep = !usage.wants_core;
    watch->last_look = now;
    if (usage.cpu_seconds > watch->cpu_seconds) watch->cpu_seconds = usage.cpu_seconds;
    double elapsed = now - watch->began, used = watch->asleep + watch->cpu_seconds;
    /* One that waits on a dead disk must still run out of time in the end. */
    if (used < elapsed / 100) used = elapsed / 100;
    return used < elapsed ? used : elapsed;
}

/* Returns once the program has ended or has broken a limit, or we must stop. */
static enum ending watch(const struct run_request *request, pid_t child, struct pollfd watched[3],
                         struct stopwatch *stopwatch, struct run_result *result) {
    for (double next_look = os_seconds() + WATCH_MILLISECONDS / 1e3;;) {
        poll(watched, 3, WATCH_MILLISECONDS);
        collect(&watched[OUTPUT], &result->output, request->output_bytes + 1);
        collect(&watched[ERRORS], &result->errors, MOST_ERROR_BYTES);
        if (must_stop() || has_exited(child)) return ENDED_BY_EXIT;
        if (result->output.length > request->output_bytes) return ENDED_BY_OUTPUT;
        double now = os_seconds();
        if (now < next_look) continue;
        struct usage usage = tree_usage(child);
        if (usage.bytes > request->memory_bytes) return ENDED_BY_MEMORY;
        if (charge(stopwatch, usage) >= request->seconds) return ENDED_BY_TIME;
        /* Where looking is slow, it is done less often. */
        next_look = os_seconds() + 2 * (os_seconds() - now) + WATCH_MILLISECONDS / 1e3;
    }
}

static void supervise(const struct run_request *request, pid_t child, const struct launch *launch,
                      struct run_result *result) {
    struct pollfd watched[3] = {{launch->pipes[OUTPUT][0], POLLIN, 0},
                                {launch->pipes[ERRORS][0], POLLIN, 0},
                                {signal_descriptor(), POLLIN, 0}};
    for (int i = OUTPUT; i <= ERRORS; i++) fcntl(watched[i].fd, F_SETFL, O_NONBLOCK);
    result->output.length = result->errors.length = 0;
    double began = os_seconds();
    struct stopwatch stopwatch = {
        .began = began, .last_look = began, .was_asleep = !tree_has_usage()};
    result->ending = watch(request, child, watched, &stopwatch, result);
    struct usage peak;
    int status = tree_end(child, &peak);
    if (must_stop()) end_runs();
    peak.wants_core = !stopwatch.was_asleep;
    result->seconds = charge(&stopwatch, peak);
    result->read_input = lseek(launch->input, 0, SEEK_CUR) > 0;
    while (result->output.length <= request->output_bytes &&
           collect(&watched[OUTPUT], &result->output, request->output_bytes + 1)) {
    }
    collect(&watched[ERRORS], &result->errors, MOST_ERROR_BYTES);
    result->code = WIFSIGNALED(status) ? WTERMSIG(status) : WEXITSTATUS(status);
    if (peak.bytes > request->memory_bytes) result->ending = ENDED_BY_MEMORY;
    if (result->output.length > request->output_bytes) result->ending = ENDED_BY_OUTPUT;
    if (result->ending == ENDED_BY_EXIT && WIFSIGNALED(status)) result->ending = ENDED_BY_CRASH;
}

bool os_run(const struct run_request *request, struct run_result *result) {
    struct launch launch = {0};
    pid_t child = prepare(request, &launch) ? fork() : -1;
    if (child == 0) become(request, &launch);
    int cause = child < 0 ? errno : 0;
    for (int i = 0; i < launch.pipe_count; i++) close(launch.pipes[i][1]);
    if (child > 0) {
        /* Exec closes this pipe, so anything in it is the reason that exec failed. */
        os_read(launch.pipes[LAUNCH][0], &cause, sizeof cause);
        supervise(request, child, &launch, result);
    }
    for (int i = 0; i < launch.pipe_count; i++) close(launch.pipes[i][0]);
    if (launch.input >= 0) close(launch.input);
    text_free(&launch.program);
    free(launch.words);
    errno = cause;
    return cause == 0;
}

bool os_can_limit_memory(void) { return tree_has_usage(); }
const char *os_crash_name(int code) { return strsignal(code); }
