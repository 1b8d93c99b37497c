/* Mazes at the far end of what a judge allows, which a few seconds of breeding do not reach. */
#ifndef CLI_EXTREMES_H
#define CLI_EXTREMES_H

#include "generate/puzzle.h"

/* The last two count what a breadth-first search queues before it finds the exit: one that enters
 * a cell again only with more time left, and one that enters it once for each time left. */
enum extreme { LONGEST_ANSWER, MOST_REENTRIES, MOST_STATES, EXTREME_COUNT };

/* The best maze known of the judge's largest size. */
struct puzzle extreme_puzzle(const struct judge *judge, enum extreme extreme);
/* All resets, with a sealed exit: the most that a search can be made to try. Needs three cells. */
struct puzzle heaviest_puzzle(int rows, int columns);

#endif
