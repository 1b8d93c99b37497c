#include "threads/threads.h"
#include "unit.h"

#include <stdatomic.h>
#include <time.h>

enum { TASKS = 5000, THREADS = 5 };

struct tally {
    atomic_int calls[TASKS], busy[THREADS], clashes, arrived;
};

static void count_call(void *job, size_t number, int thread) {
    struct tally *tally = job;
    tally->clashes += tally->busy[thread]++;
    tally->calls[number]++;
    tally->busy[thread]--;
}

TEST(each_task_runs_once) {
    for (int count = 1; count <= THREADS; count++)
        for (size_t tasks = 0; tasks <= TASKS; tasks = 4 * tasks + 1) {
            struct tally tally = {0};
            nm_threads threads = system_threads(count);
            threads.run(threads.context, count_call, &tally, tasks);
            for (size_t i = 0; i < TASKS; i++) assert_int_equal(tally.calls[i], i < tasks);
            assert_int_equal(tally.clashes, 0);
        }
}

static void wait_for_the_others(void *job, size_t number, int thread) {
    (void)number;
    struct tally *tally = job;
    tally->arrived++;
    for (time_t end = time(NULL) + 30; tally->arrived < THREADS && time(NULL) < end;) {
    }
    tally->busy[thread]++;
}

TEST(all_threads_work_at_once) {
    struct tally tally = {0};
    nm_threads threads = system_threads(THREADS);
    threads.run(threads.context, wait_for_the_others, &tally, THREADS);
    for (int thread = 0; thread < THREADS; thread++) assert_int_equal(tally.busy[thread], 1);
}

TEST(counts_stay_in_range) {
    assert_in_range(system_threads(ALL_CORES).count, 1, NM_MAX_THREADS);
    assert_int_equal(system_threads(INT64_MAX).count, NM_MAX_THREADS);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(each_task_runs_once),
                                       cmocka_unit_test(all_threads_work_at_once),
                                       cmocka_unit_test(counts_stay_in_range)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
