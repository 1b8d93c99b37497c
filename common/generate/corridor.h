/* Cases built around one corridor, whose resets are put where the timer needs them. Chance alone
 * finds such cases only where both the maze and the timer are small. */
#ifndef GENERATE_CORRIDOR_H
#define GENERATE_CORRIDOR_H

#include "generate/generator.h"

enum corridor {
    LONGEST_CORRIDOR, /* as long as fits, and every reset is reached with 1 left */
    GAP_OF_TIMER,     /* somewhere a walker arrives with 0 left */
    GAP_ONE_SHORT,    /* somewhere a walker arrives with 1 left */
    GAP_WITH_DEAD_END /* the only way over the gap is by a reset beside the corridor */
};

/* A corridor that is too short for what was asked still gives a legal case. */
struct test_case carve_corridor(struct generator *generator, enum corridor kind, struct size size);
/* One row of floor, from the start at one end to the exit at the other. */
struct test_case straight_corridor(int length);

#endif
