/* The steps that make a failing input smaller, each kept only if the verdict stays. */
#ifndef CLI_REDUCE_H
#define CLI_REDUCE_H

#include "stress/tester.h"

struct reducer {
    struct tester *tester;
    struct failure *best;
    struct case_list work,
        trial; /* a failing input being reduced, and a change to it being tried */
    double deadline, run_limit;
    /* For a time-out, which is reduced under a shorter limit: each best input in turn. */
    struct case_list *trail;
    size_t trail_count, trail_capacity;
};

void extend_trail(struct reducer *reducer);
void free_reducer(struct reducer *reducer);
bool has_time(const struct reducer *reducer);

/* Runs the trial. If it fails as the best input does, it becomes the work in hand. */
bool trial_fails(struct reducer *reducer);
/* For a wrong answer, `wrong` is the case that got it. */
void drop_cases(struct reducer *reducer, size_t wrong);
void cut_lines(struct reducer *reducer);
/* Lays each maze on its longer side, and clears the walls and resets that do not matter. */
void tidy_cases(struct reducer *reducer);

/* Lines are numbered rows first, then columns. False if the maze cannot spare that one. */
bool cut_line(struct test_case *maze, int line);

#endif
