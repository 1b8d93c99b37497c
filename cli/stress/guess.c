#include "stress/guess.h"

#include "generate/corridor.h"
#include "generate/extremes.h"
#include "generate/recipes.h"
#include "generate/test_set.h"

enum { MOST_MISREADINGS = 4 };
enum guess { PLAIN, SEALED, WITH_LAST_RESET, GUESS_KINDS };

static struct test_case make_guess(enum guess kind, int length) {
    if (kind == SEALED) return heaviest_case((struct size){1, length});
    struct test_case maze = straight_corridor(length);
    if (kind == WITH_LAST_RESET) maze.cells[length - 2] = NM_RESET;
    return maze;
}

/* With the full time limit: a time-out on so small a maze is an endless loop, which a large one
 * would pass off as slowness. */
static bool try_guess(struct tester *tester, struct failure *failure,
                      const struct test_case *guess) {
    return (size_t)case_area(guess) < cells_in(&failure->cases) &&
           try_case(tester, guess, tester->time_limit, failure) == failure->verdict;
}

void try_guesses(struct tester *tester, struct failure *failure, double deadline) {
    /* A guess that the program gets right rules out that misreading, so the next is another. */
    struct test_case guess;
    for (int tries = 0; tries < MOST_MISREADINGS && failure->verdict == WRONG_ANSWER; tries++) {
        if (own_seconds(tester) > deadline ||
            !find_case_against(&tester->generator, &tester->evidence,
                               (int)cells_in(&failure->cases) - 1, &guess))
            break;
        if (try_guess(tester, failure, &guess)) return;
    }
    for (int length = 3; length <= tester->generator.problem.largest.columns; length++)
        for (int kind = 0; kind < GUESS_KINDS && own_seconds(tester) < deadline; kind++) {
            guess = make_guess((enum guess)kind, length);
            if (try_guess(tester, failure, &guess)) return;
        }
}

void test_misreadings(struct tester *tester, double deadline) {
    static const enum kind kinds[] = {KIND_ZERO_LEFT, KIND_REVISIT, KIND_ZERO_LEFT, KIND_ONE_LEFT};
    struct generator *generator = &tester->generator;
    struct case_list all = {0}, batch = {0};
    size_t size = generator->problem.has_count ? USUAL_BATCH / 4 : 1;
    add_telling_cases(generator, &all);
    for (size_t first = 0; first < USUAL_BATCH && own_seconds(tester) < deadline &&
                           find_misreading(&tester->evidence) != NO_MISREADING;
         first += batch.count) {
        while (all.count < first + size && (all.count <= first || own_seconds(tester) < deadline)) {
            struct test_case maze = breed(generator, kinds[all.count % COUNT_OF(kinds)], ANY_SIZE);
            add_case(&all, &maze);
        }
        clear_cases(&batch);
        add_cases(&batch, &all, first, all.count - first < size ? all.count - first : size);
        try_cases(tester, &batch, deadline - own_seconds(tester) + 0.1);
    }
    free_cases(&all);
    free_cases(&batch);
}
