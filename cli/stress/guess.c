/* The small mazes on which programs usually fail. Trying them takes a few runs, where shrinking
 * down to them takes more than a slow program has time for. */
#include "generate/extremes.h"
#include "os/os.h"
#include "stress/stress.h"

#include <string.h>

enum { MOST_MISREADINGS = 4 };
enum corridor { PLAIN, SEALED, WITH_LAST_RESET, CORRIDOR_KINDS };

static struct puzzle make_corridor(enum corridor kind, int length) {
    if (kind == SEALED) return heaviest_puzzle(1, length);
    struct puzzle puzzle = {.rows = 1, .columns = length};
    memset(puzzle.cells[0], NM_FLOOR, (size_t)length);
    if (kind == WITH_LAST_RESET) puzzle.cells[0][length - 2] = NM_RESET;
    puzzle.cells[0][0] = NM_START;
    puzzle.cells[0][length - 1] = NM_EXIT;
    return puzzle;
}

/* With the full time limit: a time-out on so small a maze is an endless loop, which a large one
 * would pass off as slowness. */
static bool try_guess(struct tester *tester, struct failure *failure, const struct puzzle *guess) {
    if (puzzle_area(guess) >= cells_in(&failure->cases)) return false;
    if (try_cases(tester, guess, 1, tester->options->time_limit) != failure->verdict) return false;
    keep_failure(failure, tester, failure->verdict, guess, 1);
    return true;
}

void try_guesses(struct tester *tester, struct failure *failure, double deadline) {
    /* A guess that the program gets right rules out that misreading, so the next is another. */
    struct puzzle guess;
    for (int tries = 0; tries < MOST_MISREADINGS && failure->verdict == WRONG_ANSWER; tries++) {
        if (os_seconds() > deadline ||
            !find_telling_maze(tester, cells_in(&failure->cases) - 1, &guess))
            break;
        if (try_guess(tester, failure, &guess)) return;
    }
    for (int kind = 0; kind < CORRIDOR_KINDS; kind++)
        for (int length = kind == PLAIN ? 2 : 3;
             length <= tester->breeder.longest_side && os_seconds() < deadline; length++) {
            guess = make_corridor((enum corridor)kind, length);
            try_guess(tester, failure, &guess);
        }
}
