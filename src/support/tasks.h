/* Work on the threads that a caller lends, or on this one if `threads` is NULL. */
#ifndef NM_TASKS_H
#define NM_TASKS_H

#include "nightmare.h"

static inline size_t thread_count(const nm_threads *threads) {
    return threads && threads->count > 1 ? (size_t)threads->count : 1;
}

static inline void run_tasks(const nm_threads *threads, nm_task_fn *task, void *job, size_t count) {
    if (thread_count(threads) > 1 && count > 1)
        threads->run(threads->context, task, job, count);
    else
        for (size_t number = 0; number < count; number++) task(job, number, 0);
}

#endif
