#include "os/posix_process_tree.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__

#include <dirent.h>
#include <sys/prctl.h>

enum { DEEPEST = 64, MOST_INHERITED = 64, LOOKS_PER_SCAN = 16 };

/* A shell that execs this program hands over its own children, which are not ours to touch. */
static long inherited[MOST_INHERITED];
static int inherited_count;

struct process {
    long id, parent, ticks, threads, pages;
    bool wants_core;
};

static bool read_stat(const char *folder, long id, struct process *process) {
    enum { STATE = 3, PARENT, FIRST_TICKS = 14, LAST_TICKS = 17, THREADS = 20, RESIDENT = 24 };
    char line[1024];
    snprintf(line, sizeof line, "%s/%ld/stat", folder, id);
    FILE *file = fopen(line, "re");
    if (!file) return false;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    *process = (struct process){.id = id};
    /* The second field is a name in brackets, which may hold anything. */
    const char *at = strrchr(line, ')');
    for (int field = STATE; at && (at = strchr(at + 1, ' ')) != NULL; field++) {
        long value = strtol(at, NULL, 10);
        if (field == STATE) process->wants_core = at[1] == 'R' || at[1] == 'D';
        if (field == PARENT) process->parent = value;
        if (field >= FIRST_TICKS && field <= LAST_TICKS) process->ticks += value;
        if (field == THREADS) process->threads = value;
        if (field != RESIDENT) continue;
        process->pages = value;
        return true;
    }
    return false;
}

/* The next process or thread in a folder of /proc. */
static bool read_next(DIR *entries, const char *folder, struct process *process) {
    for (const struct dirent *entry; entries && (entry = readdir(entries)) != NULL;) {
        long id = strtol(entry->d_name, NULL, 10);
        if (id > 0 && read_stat(folder, id, process)) return true;
    }
    return false;
}

static bool is_ours(struct process process) {
    for (int depth = 0; process.parent != getpid(); depth++)
        if (depth == DEEPEST || process.parent <= 1 ||
            !read_stat("/proc", process.parent, &process))
            return false;
    for (int i = 0; i < inherited_count; i++)
        if (inherited[i] == process.id) return false;
    return true;
}

static void visit_descendants(void (*visit)(struct process process, void *sum), void *sum) {
    DIR *entries = opendir("/proc");
    for (struct process process; read_next(entries, "/proc", &process);)
        if (is_ours(process)) visit(process, sum);
    if (entries) closedir(entries);
}

static void note_inherited(struct process process, void *unused) {
    (void)unused;
    if (process.parent == getpid() && inherited_count < MOST_INHERITED)
        inherited[inherited_count++] = process.id;
}

static bool any_thread_wants_core(struct process process) {
    if (process.wants_core || process.threads < 2) return process.wants_core;
    char folder[64];
    snprintf(folder, sizeof folder, "/proc/%ld/task", process.id);
    DIR *entries = opendir(folder);
    bool wants = false;
    for (struct process thread; !wants && read_next(entries, folder, &thread);)
        wants = thread.wants_core;
    if (entries) closedir(entries);
    return wants;
}

static size_t bytes_of(struct process process) {
    return (size_t)process.pages * (size_t)sysconf(_SC_PAGESIZE);
}

static void add_usage(struct process process, void *sum) {
    struct usage *usage = sum;
    usage->bytes += bytes_of(process);
    usage->cpu_seconds += (double)process.ticks / (double)sysconf(_SC_CLK_TCK);
    usage->wants_core = usage->wants_core || any_thread_wants_core(process);
}

static void kill_one(struct process process, void *killed) {
    if (kill((pid_t)process.id, SIGKILL) != 0) return;
    if (process.parent == getpid()) waitpid((pid_t)process.id, NULL, 0);
    *(bool *)killed = true;
}

void tree_adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    inherited_count = 0;
    visit_descendants(note_inherited, NULL);
}

void tree_follow_parent(int signal_number) { prctl(PR_SET_PDEATHSIG, signal_number); }

bool tree_has_usage(void) { return access("/proc/self/stat", R_OK) == 0; }

/* Memory is watched, not limited: sanitizers and virtual machines reserve far more than they use.
 */
struct usage tree_usage(pid_t root) {
    static unsigned looks;
    struct usage usage = {0};
    struct process process;
    if (read_stat("/proc", root, &process)) add_usage(process, &usage);
    /* Finding the others means reading all of /proc, and a busy root seldom has any. */
    if (usage.wants_core && ++looks % LOOKS_PER_SCAN != 0) return usage;
    usage = (struct usage){0};
    visit_descendants(add_usage, &usage);
    return usage;
}

/* A child begins as a copy of us, so a peak that is about our size may be ours. */
static struct usage peak_of(const struct rusage *use) {
    struct process us = {0};
    size_t bytes = (size_t)use->ru_maxrss * 1024;
    if (!read_stat("/proc", getpid(), &us) || bytes < bytes_of(us) + bytes_of(us) / 4) bytes = 0;
    return (struct usage){bytes,
                          (double)(use->ru_utime.tv_sec + use->ru_stime.tv_sec) +
                              (double)(use->ru_utime.tv_usec + use->ru_stime.tv_usec) / 1e6,
                          false};
}

static void kill_strays(void) {
    for (bool killed = waitpid(-1, NULL, WNOHANG) >= 0; killed;) {
        killed = false;
        visit_descendants(kill_one, &killed);
    }
}

#else

void tree_adopt_orphans(void) {}
void tree_follow_parent(int signal_number) { (void)signal_number; }
bool tree_has_usage(void) { return false; }

struct usage tree_usage(pid_t root) {
    (void)root;
    return (struct usage){0};
}

static struct usage peak_of(const struct rusage *use) {
    (void)use;
    return (struct usage){0};
}

static void kill_strays(void) {}

#endif

int tree_end(pid_t root, struct usage *peak) {
    int status = 0;
    struct rusage use = {0};
    kill(-root, SIGKILL);
    kill(root, SIGKILL);
    while (wait4(root, &status, 0, &use) < 0 && errno == EINTR) {
    }
    kill_strays();
    *peak = peak_of(&use);
    return status;
}
