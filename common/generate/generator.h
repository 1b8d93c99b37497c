/* What making and answering cases needs: a problem, a seeded stream of numbers, and solvers. */
#ifndef GENERATE_GENERATOR_H
#define GENERATE_GENERATOR_H

#include "generate/case.h"
#include "generate/random.h"

enum timer_choice { TRUE_TIMER, NO_TIMER, ONE_MORE, ONE_LESS, TIMER_CHOICES };

/* The timer must be 2 or more. After memory has run out, calls still return, with cases and answers
 * that mean nothing: check `status` once, before using them. */
struct generator {
    struct problem problem;
    struct random random;
    nm_status status;
    nm_solver *solver, *route_solver;
    nm_rules *rules[TIMER_CHOICES];
    struct text visits; /* scratch memory for the misreadings' searches */
};

/* Returns the status. Either way, end_generator follows. */
nm_status begin_generator(struct generator *generator, const struct problem *problem,
                          uint64_t seed);
void end_generator(struct generator *generator);

int minutes_under(struct generator *generator, const struct test_case *maze,
                  enum timer_choice timer);
static inline int right_answer(struct generator *generator, const struct test_case *maze) {
    return minutes_under(generator, maze, TRUE_TIMER);
}
/* The right output for an input of those cases. */
void add_output_text(struct text *text, struct generator *generator, const struct case_list *cases);

struct route_facts {
    int minutes;
    int revisits; /* steps onto a cell that the route has passed before */
    int work;     /* cells that the search visited */
};
struct route_facts study_route(struct generator *generator, const struct test_case *maze);

#endif
