/* The small mazes on which programs usually fail. Trying them takes a few runs, where shrinking
 * down to them takes more than a slow program has time for. */
#ifndef CLI_GUESS_H
#define CLI_GUESS_H

#include "stress/tester.h"

/* Replaces the failure with a smaller one of the same verdict, if a guess finds one. */
void try_guesses(struct tester *tester, struct failure *failure, double deadline);
/* Runs a few hundred mazes that tell the misreadings apart, if any is left and there is time. */
void test_misreadings(struct tester *tester, double deadline);

#endif
