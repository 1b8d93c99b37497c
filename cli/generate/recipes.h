/* Mazes bred, with the solver as judge, to be hard in one way each. */
#ifndef CLI_RECIPES_H
#define CLI_RECIPES_H

#include "generate/puzzle.h"
#include "generate/random.h"

enum kind {
    KIND_RANDOM,
    KIND_DETOUR,
    KIND_REVISIT,
    KIND_LONG,
    KIND_HEAVY,
    KIND_ZERO_LEFT,
    KIND_ONE_LEFT,
    KIND_SEALED,
    KIND_MIXED, /* any of the above, with little effort spent on length */
    KIND_COUNT
};
extern const char *const kind_names[KIND_COUNT];

struct size {
    int rows, columns;
};

struct breeder {
    struct random random;
    int longest_side;
    nm_solver *solver, *route_solver;
    nm_rules *no_timer, *one_more, *one_less;
};

void begin_breeder(struct breeder *breeder, uint64_t seed, const struct judge *judge);
void end_breeder(struct breeder *breeder);

/* A size of 0 rows means any that suits the kind. Where a size has no room for the kind, the maze
 * is the nearest that was found. */
struct puzzle breed(struct breeder *breeder, enum kind kind, struct size size);
/* Of two cells or more, and at most `most_cells`. */
struct size random_size(struct breeder *breeder, int most_cells);
/* Changes one cell, or moves the start or the exit. */
void mutate(struct random *random, struct puzzle *puzzle);
/* One of the eight ways to turn and mirror it. */
void turn_at_random(struct random *random, struct puzzle *puzzle);

#endif
