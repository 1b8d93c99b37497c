/* Cases made and changed at random, with no thought for their answers. */
#ifndef GENERATE_CHANCE_H
#define GENERATE_CHANCE_H

#include "generate/generator.h"

/* Of two cells or more, and at most `most_cells`. */
struct size random_size(struct generator *generator, int most_cells);
/* `walls` is a percentage of all cells, and `resets` of the rest at the judges' timer. */
struct test_case scatter(struct generator *generator, struct size size, int walls, int resets);
/* A bug's rate can change a thousandfold with the densities, so each maze draws its own. */
struct test_case scatter_any(struct generator *generator, struct size size);
/* Walls in every cell at one distance from the exit, short of the start. False if there is none. */
bool seal(struct random *random, struct test_case *maze);
/* Changes one cell, or moves the start or the exit. */
void mutate(struct random *random, struct test_case *maze);
/* One of the eight ways to turn and mirror it, of those that the problem has room for. */
void turn_at_random(struct generator *generator, struct test_case *maze);

#endif
