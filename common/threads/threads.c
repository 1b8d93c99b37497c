/* NOLINTNEXTLINE(bugprone-reserved-identifier): for sched_getaffinity */
#define _GNU_SOURCE 1

#include "threads/threads.h"

#include <stdatomic.h>

struct team {
    nm_task_fn *task;
    void *job;
    size_t tasks;
    atomic_size_t next_task;
    atomic_int members;
};

static void take_tasks(struct team *team, int thread) {
    for (size_t number; (number = team->next_task++) < team->tasks;)
        team->task(team->job, number, thread);
}

static void join_team(struct team *team) { take_tasks(team, ++team->members); }

#ifdef _WIN32
#include <windows.h>

typedef HANDLE thread_handle;

static DWORD WINAPI thread_main(void *team) {
    join_team(team);
    return 0;
}

static bool start_thread(thread_handle *thread, struct team *team) {
    *thread = CreateThread(NULL, 0, thread_main, team, 0, NULL);
    return *thread != NULL;
}

static void wait_for_thread(thread_handle thread) {
    WaitForSingleObject(thread, INFINITE);
    CloseHandle(thread);
}

static int64_t count_cores(void) {
    SYSTEM_INFO system;
    GetSystemInfo(&system);
    return system.dwNumberOfProcessors;
}

#else
#include <pthread.h>
#include <sched.h>
#include <unistd.h>

typedef pthread_t thread_handle;

static void *thread_main(void *team) {
    join_team(team);
    return NULL;
}

static bool start_thread(thread_handle *thread, struct team *team) {
    return pthread_create(thread, NULL, thread_main, team) == 0;
}

static void wait_for_thread(thread_handle thread) { pthread_join(thread, NULL); }

static int64_t count_cores(void) {
#ifdef __linux__
    cpu_set_t allowed;
    if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    long cores = sysconf(_SC_NPROCESSORS_ONLN);
    return cores > 0 ? cores : 1;
}
#endif

static void run_tasks(void *thread_count, nm_task_fn *task, void *job, size_t tasks) {
    struct team team = {.task = task, .job = job, .tasks = tasks};
    thread_handle others[NM_MAX_THREADS];
    size_t wanted = (uintptr_t)thread_count < tasks ? (uintptr_t)thread_count : tasks, started = 0;
    while (started + 1 < wanted && start_thread(&others[started], &team)) started++;
    take_tasks(&team, 0);
    while (started > 0) wait_for_thread(others[--started]);
}

nm_threads system_threads(int64_t count) {
    if (count <= ALL_CORES) count = count_cores();
    if (count > NM_MAX_THREADS) count = NM_MAX_THREADS;
    /* NOLINTNEXTLINE(performance-no-int-to-ptr): the count is all the context there is */
    return (nm_threads){(int)count, run_tasks, (void *)(uintptr_t)count};
}
