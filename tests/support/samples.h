/* Seeded mazes, and checks of the library against the oracle, for the tests and the fuzzers. */
#ifndef SAMPLES_H
#define SAMPLES_H

#include "oracle.h"

#include <nightmare.h>
#include <stdlib.h>

#define COUNT_OF(array) (sizeof(array) / sizeof *(array))

/* The fuzzers have no test framework, so these checks stop the program. */
#define REQUIRE(condition) require(condition, #condition, __FILE__, __LINE__)
static inline void require(bool holds, const char *what, const char *file, int line) {
    if (holds) return;
    fprintf(stderr, "%s:%d: failed: %s\n", file, line, what);
    abort();
}

/* NIGHTMARE_TEST_FACTOR makes the seeded tests so many times longer. */
static inline int rounds(int usual) {
    const char *factor = getenv("NIGHTMARE_TEST_FACTOR");
    return usual * (factor ? (int)strtol(factor, NULL, 10) : 1);
}

void seed_samples(uint64_t seed);
int below(int bound);

/* The shares are per thousand. There is one exit, on another cell than the start if there is one.
 */
void scatter_grid(struct grid *grid, int width, int height, int walls, int resets);
void random_grid(struct grid *grid, int longest_side);
/* Level ground with blocks and thin walls, and at most so many resets. */
void furnish_grid(struct grid *grid, int width, int height, int resets);
struct timers random_timers(int longest);
/* Adds one of several patterns of terrain, or none, and to some grids avoided cells. */
void roughen_grid(struct grid *grid);
/* Any mix of moves, costs and rules for arriving, with a timer of up to so many straight moves. The
 * oracle is slow where that is long and the diagonal is 1393. */
struct timers random_rules(int longest);

nm_point point_of(const struct grid *grid, int cell);
nm_maze *maze_of(const struct grid *grid);
/* With the avoided cells walled up, as the route checkers know no solver. */
nm_maze *maze_as_walked(const struct grid *grid);
nm_rules *rules_of(struct timers timers);
nm_solver *solver_wanting(unsigned details);
void avoid_as_in(nm_solver *solver, const struct grid *grid);
/* Writes a size and rows, each line ended by `ending`, and returns the end of the text. */
char *write_grid(char *text, const struct grid *grid, const char *ending);

/* Replays a route from grid->start. Here and below, a goal of -1 means the exits. */
void check_steps(const nm_step *steps, size_t count, const struct grid *grid, struct timers timers,
                 int goal, int64_t minutes);
/* Checks the solver's route, or its reason and least timer. */
void check_details(const nm_solver *solver, const struct grid *grid, struct timers timers, int goal,
                   int64_t minutes);
/* Solves the grid in every way that the library has, apart from an index. */
void check_solving(nm_solver *solver, const struct grid *grid, struct timers timers);
/* Asks the index for a trip from grid->start. */
void check_query(nm_solver *solver, const nm_index *index, const struct grid *grid,
                 struct timers timers, int goal);

#endif
