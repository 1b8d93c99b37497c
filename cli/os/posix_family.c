#include "os/posix_family.h"

#include <errno.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef __linux__

#include <dirent.h>
#include <sys/prctl.h>

enum { DEEPEST = 64, MOST_INHERITED = 64 };

/* A shell that execs this program hands over its own children, which are not ours to touch. */
static long inherited[MOST_INHERITED];
static int inherited_count;

struct process {
    long parent, pages;
};

static bool look_up(long id, struct process *process) {
    enum { PARENT_FIELD = 4, RESIDENT_FIELD = 24 };
    char line[1024];
    snprintf(line, sizeof line, "/proc/%ld/stat", id);
    FILE *file = fopen(line, "re");
    if (!file) return false;
    line[fread(line, 1, sizeof line - 1, file)] = '\0';
    fclose(file);
    /* The second field is a name in brackets, which may hold anything. */
    const char *at = strrchr(line, ')');
    for (int field = 3; at && (at = strchr(at + 1, ' ')) != NULL; field++) {
        if (field == PARENT_FIELD) process->parent = strtol(at, NULL, 10);
        if (field != RESIDENT_FIELD) continue;
        process->pages = strtol(at, NULL, 10);
        return true;
    }
    return false;
}

static bool is_ours(long id, struct process process) {
    for (int depth = 0; process.parent != getpid(); depth++) {
        id = process.parent;
        if (depth == DEEPEST || id <= 1 || !look_up(id, &process)) return false;
    }
    for (int i = 0; i < inherited_count; i++)
        if (inherited[i] == id) return false;
    return true;
}

/* Returns the sum of what `visit` returns for each of our descendants. */
static size_t visit_family(size_t (*visit)(long id, struct process process)) {
    DIR *processes = opendir("/proc");
    if (!processes) return 0;
    size_t sum = 0;
    for (const struct dirent *entry; (entry = readdir(processes)) != NULL;) {
        long id = strtol(entry->d_name, NULL, 10);
        struct process process = {0};
        if (id > 0 && look_up(id, &process) && is_ours(id, process)) sum += visit(id, process);
    }
    closedir(processes);
    return sum;
}

static size_t note_inherited(long id, struct process process) {
    if (process.parent == getpid() && inherited_count < MOST_INHERITED)
        inherited[inherited_count++] = id;
    return 0;
}

static size_t pages_of(long id, struct process process) {
    (void)id;
    return (size_t)process.pages;
}

static size_t kill_one(long id, struct process process) {
    if (kill((pid_t)id, SIGKILL) != 0) return 0;
    if (process.parent == getpid()) waitpid((pid_t)id, NULL, 0);
    return 1;
}

void family_adopt_orphans(void) {
    prctl(PR_SET_CHILD_SUBREAPER, 1);
    visit_family(note_inherited);
}

/* Memory is watched, not limited: sanitizers and virtual machines reserve far more than they use.
 */
static void bind_child(size_t memory_bytes) {
    (void)memory_bytes;
    prctl(PR_SET_PDEATHSIG, SIGKILL);
}

size_t family_memory(void) { return visit_family(pages_of) * (size_t)sysconf(_SC_PAGESIZE); }

static void kill_strays(void) {
    if (waitpid(-1, NULL, WNOHANG) < 0) return;
    while (visit_family(kill_one) > 0) {
    }
}

#else

void family_adopt_orphans(void) {}

static void bind_child(size_t memory_bytes) {
    setrlimit(RLIMIT_DATA, &(struct rlimit){memory_bytes, memory_bytes});
}

size_t family_memory(void) { return 0; }
static void kill_strays(void) {}

#endif

void family_found(size_t memory_bytes) {
    setpgid(0, 0);
    setrlimit(RLIMIT_CORE, &(struct rlimit){0, 0});
    bind_child(memory_bytes);
}

int family_end(pid_t head) {
    int status = 0;
    kill(-head, SIGKILL);
    kill(head, SIGKILL);
    while (waitpid(head, &status, 0) < 0 && errno == EINTR) {
    }
    kill_strays();
    return status;
}
