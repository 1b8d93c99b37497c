/* Feeds the program batches of mazes until one fails. The batches depend only on the seed, unless
 * the program is slow enough to need smaller ones. */
#include "generate/extremes.h"
#include "os/os.h"
#include "output.h"
#include "stress/stress.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PIECES = 16, POOL = 64, EARLY_ROUNDS = 16 };

struct hunt {
    struct tester *tester;
    struct failure *failure;
    double deadline;
    struct puzzles batch;
    struct puzzle pool[POOL]; /* bred mazes, whose near relatives are hard too and cost nothing */
    int pool_count;
};

static struct puzzle breed_for_pool(struct hunt *hunt, enum kind kind) {
    struct breeder *breeder = &hunt->tester->breeder;
    int slot = hunt->pool_count < POOL ? hunt->pool_count++ : random_below(&breeder->random, POOL);
    return hunt->pool[slot] = breed(breeder, kind, (struct size){0, 0});
}

/* Where a run costs more than a maze does, every maze is worth breeding. */
static struct puzzle next_puzzle(struct hunt *hunt, size_t batch_size) {
    struct breeder *breeder = &hunt->tester->breeder;
    struct random *random = &breeder->random;
    if (hunt->pool_count == 0 || one_in(random, batch_size == 1             ? 2
                                                : batch_size <= USUAL_BATCH ? 6
                                                                            : 40))
        return breed_for_pool(hunt, KIND_MIXED);
    if (batch_size > 1 && one_in(random, 2))
        return breed(breeder, KIND_RANDOM, (struct size){0, 0});
    struct puzzle puzzle = hunt->pool[random_below(random, hunt->pool_count)];
    turn_at_random(random, &puzzle);
    while (!one_in(random, 3)) mutate(random, &puzzle);
    return puzzle;
}

/* The heaviest goes first and alone, so that an exponential search is plain at once. Long answers
 * are dear, and so are bred only now and then. */
static struct puzzle first_of_round(struct hunt *hunt, int64_t round, size_t size) {
    struct tester *tester = hunt->tester;
    int side = tester->breeder.longest_side;
    if (round == 0) return heaviest_puzzle(side, side);
    /* With one case a run, the usual misreadings are worth asking about directly. */
    struct puzzle puzzle;
    if (size == 1 && round < EARLY_ROUNDS && find_telling_maze(tester, side * side, &puzzle))
        return puzzle;
    if (round % (size == 1 ? 128 : 16) == 3) return breed_for_pool(hunt, KIND_LONG);
    /* An extreme shrinks badly, so smaller mazes get their chance first. */
    if (round < EARLY_ROUNDS || round % 4 != 2) return next_puzzle(hunt, size);
    puzzle = extreme_puzzle(tester->options->judge, (enum extreme)(round / 4 % EXTREME_COUNT));
    turn_at_random(&tester->breeder.random, &puzzle);
    return puzzle;
}

static void fill_batch(struct hunt *hunt, int64_t round, size_t size) {
    struct puzzle first = first_of_round(hunt, round, size);
    set_puzzles(&hunt->batch, &first, 1);
    while (hunt->batch.count < size) {
        struct puzzle puzzle = next_puzzle(hunt, size);
        add_puzzles(&hunt->batch, &puzzle, 1);
    }
}

/* A batch that times out may only be large, so its pieces get a run each. It is blamed itself if
 * they are quick: then it is the sequence of cases that hangs the program. Returns the seconds that
 * the cases took, apart from starting the program. */
/* NOLINTNEXTLINE(misc-no-recursion): at most three levels of pieces */
static double test_batch(struct hunt *hunt, const struct puzzle *cases, size_t count) {
    struct tester *tester = hunt->tester;
    double limit = tester->options->time_limit, seconds = 0;
    enum verdict verdict = try_cases(tester, cases, count, limit);
    if (verdict == TIME_OUT && count > 1) {
        size_t piece = (count + PIECES - 1) / PIECES;
        for (size_t first = 0; first < count; first += piece) {
            seconds +=
                test_batch(hunt, cases + first, count - first < piece ? count - first : piece);
            if (hunt->failure->verdict != PASSED || os_seconds() > hunt->deadline + 5 * limit)
                return limit;
        }
        if (seconds > (limit - tester->fastest_run) / (4.0 * PIECES)) return limit;
        verdict = try_cases(tester, cases, count, limit);
    }
    if (verdict != PASSED) keep_failure(hunt->failure, tester, verdict, cases, count);
    return tester->result.seconds - tester->fastest_run;
}

void hunt(struct tester *tester, struct failure *failure) {
    const struct options *options = tester->options;
    struct hunt hunt = {tester, failure, .deadline = os_seconds() + options->duration};
    tester->batch_size = 1;
    for (int64_t round = 0;
         failure->verdict == PASSED && (round == 0 || os_seconds() < hunt.deadline); round++) {
        size_t size = tester->batch_size;
        if (size > USUAL_BATCH && round % 4 != 1) size = USUAL_BATCH;
        fill_batch(&hunt, round, size);
        double seconds = test_batch(&hunt, hunt.batch.items, size);
        double spare = options->time_limit - tester->fastest_run;
        if (seconds > spare / 2)
            tester->batch_size = (size + 3) / 4;
        else if (seconds < spare / 8 && size == tester->batch_size && size < LARGEST_BATCH &&
                 options->judge->has_count)
            tester->batch_size *= 4;
        if (progress_is_due())
            show_progress("%" PRId64 " mazes passed, %.0f s to go", tester->cases,
                          hunt.deadline > os_seconds() ? hunt.deadline - os_seconds() : 0);
    }
    free(hunt.batch.items);
}
