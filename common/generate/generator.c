#include "generate/generator.h"

#include <string.h>

static bool succeeds(struct generator *generator, nm_status status) {
    if (generator->status == NM_OK) generator->status = status;
    return generator->status == NM_OK;
}

nm_status begin_generator(struct generator *generator, const struct problem *problem,
                          uint64_t seed) {
    const int timers[TIMER_CHOICES] = {[TRUE_TIMER] = problem->timer,
                                       [NO_TIMER] = NM_TIMER_NONE,
                                       [ONE_MORE] = problem->timer + 1,
                                       [ONE_LESS] = problem->timer - 1};
    *generator = (struct generator){.problem = *problem, .random = {seed}};
    for (int i = 0; i < TIMER_CHOICES; i++)
        if (succeeds(generator, nm_rules_new(&generator->rules[i])))
            succeeds(generator, nm_rules_set_timer(generator->rules[i], timers[i]));
    if (succeeds(generator, nm_solver_new(&generator->solver)) &&
        succeeds(generator, nm_solver_new(&generator->route_solver)))
        succeeds(generator, nm_solver_want(generator->route_solver, NM_WANT_ROUTE));
    return generator->status;
}

void end_generator(struct generator *generator) {
    nm_solver_free(generator->solver);
    nm_solver_free(generator->route_solver);
    for (int i = 0; i < TIMER_CHOICES; i++) nm_rules_free(generator->rules[i]);
    text_free(&generator->visits);
}

static int solve(struct generator *generator, nm_solver *solver, const struct test_case *maze,
                 enum timer_choice timer) {
    nm_maze *copy;
    int64_t minutes = NM_NO_ESCAPE;
    if (succeeds(generator, case_to_maze(maze, &copy)))
        succeeds(generator, nm_solve(solver, copy, generator->rules[timer], &minutes));
    nm_maze_free(copy);
    return (int)minutes;
}

int minutes_under(struct generator *generator, const struct test_case *maze,
                  enum timer_choice timer) {
    return solve(generator, generator->solver, maze, timer);
}

void add_output_text(struct text *text, struct generator *generator,
                     const struct case_list *cases) {
    for (size_t i = 0; i < cases->count; i++) {
        struct test_case maze = case_at(cases, i);
        text_add_number(text, right_answer(generator, &maze));
        text_add(text, "\n");
    }
}

struct route_facts study_route(struct generator *generator, const struct test_case *maze) {
    struct route_facts facts = {solve(generator, generator->route_solver, maze, TRUE_TIMER), 0, 0};
    if (generator->status != NM_OK) return facts;
    facts.work = (int)nm_solver_work(generator->route_solver);
    size_t count;
    const nm_step *steps = nm_solver_route(generator->route_solver, &count);
    bool passed[MOST_CASE_CELLS];
    memset(passed, false, (size_t)case_area(maze));
    for (size_t i = 0; i < count; i++) {
        bool *here = &passed[steps[i].at.y * maze->size.columns + steps[i].at.x];
        facts.revisits += *here;
        *here = true;
    }
    return facts;
}
