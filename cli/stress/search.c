#include "stress/search.h"

#include "generate/chance.h"
#include "generate/extremes.h"
#include "generate/recipes.h"
#include "generate/test_set.h"
#include "output/output.h"

#include <inttypes.h>
#include <stdlib.h>

enum { PIECES = 16, POOL = 64, EARLY_ROUNDS = 16, LARGEST_BATCH = 4096 };
enum { MOST_BATCH_CELLS = LARGEST_BATCH * LONGEST_JUDGE_SIDE * LONGEST_JUDGE_SIDE };

struct search {
    struct tester *tester;
    struct failure *failure;
    double deadline;
    struct case_list batch, telling;
    struct test_case
        pool[POOL]; /* bred mazes, whose near relatives are hard too and cost nothing */
    int pool_count;
};

static struct test_case breed_for_pool(struct search *search, enum kind kind) {
    struct generator *generator = &search->tester->generator;
    int slot =
        search->pool_count < POOL ? search->pool_count++ : random_below(&generator->random, POOL);
    return search->pool[slot] = breed(generator, kind, ANY_SIZE);
}

/* Where a run costs more than a maze does, every maze is worth breeding. */
static struct test_case next_case(struct search *search, size_t batch_size) {
    struct generator *generator = &search->tester->generator;
    struct random *random = &generator->random;
    if (search->pool_count == 0 || one_in(random, batch_size == 1             ? 2
                                                  : batch_size <= USUAL_BATCH ? 6
                                                                              : 40))
        return breed_for_pool(search, KIND_MIXED);
    if (batch_size > 1 && one_in(random, 2)) return breed(generator, KIND_RANDOM, ANY_SIZE);
    struct test_case maze = search->pool[random_below(random, search->pool_count)];
    turn_at_random(generator, &maze);
    while (!one_in(random, 3)) mutate(random, &maze);
    return maze;
}

/* The heaviest goes first and alone, so that an exponential search is plain at once. Then come the
 * usual misreadings. Long answers are dear, and so are bred only now and then. */
static struct test_case first_of_round(struct search *search, size_t round, size_t size) {
    struct generator *generator = &search->tester->generator;
    if (round == 0) return heaviest_case(generator->problem.largest);
    if (round <= search->telling.count) return case_at(&search->telling, round - 1);
    if (round % (size == 1 ? 128 : 16) == 11) return breed_for_pool(search, KIND_LONG);
    /* An extreme shrinks badly, so smaller mazes get their chance first. */
    if (round < EARLY_ROUNDS || round % 4 != 2) return next_case(search, size);
    struct test_case maze = extreme_case(generator, (enum extreme)(round / 4 % EXTREME_COUNT));
    turn_at_random(generator, &maze);
    return maze;
}

static void fill_batch(struct search *search, size_t round, size_t size) {
    struct case_list *batch = &search->batch;
    struct test_case maze = first_of_round(search, round, size);
    clear_cases(batch);
    add_case(batch, &maze);
    if (round == 1 && search->telling.count && search->tester->generator.problem.has_count)
        copy_cases(batch, &search->telling);
    while (batch->count < size && cells_in(batch) < MOST_BATCH_CELLS) {
        maze = next_case(search, size);
        add_case(batch, &maze);
    }
}

/* A batch that times out may only be large, so its pieces get a run each. It is blamed itself if
 * they are quick: then it is the sequence of cases that hangs the program. Returns the seconds that
 * the cases took, apart from starting the program. */
/* NOLINTNEXTLINE(misc-no-recursion): at most three levels of pieces */
static double test_batch(struct search *search, const struct case_list *cases) {
    struct tester *tester = search->tester;
    double limit = tester->time_limit, seconds = 0;
    enum verdict verdict = try_cases(tester, cases, limit);
    if (verdict == TIME_OUT && cases->count > 1) {
        size_t size = (cases->count + PIECES - 1) / PIECES;
        for (size_t first = 0; first < cases->count; first += size) {
            struct case_list piece = {0};
            add_cases(&piece, cases, first,
                      cases->count - first < size ? cases->count - first : size);
            seconds += test_batch(search, &piece);
            free_cases(&piece);
            if (search->failure->verdict != PASSED ||
                own_seconds(tester) > search->deadline + 5 * limit)
                return limit;
        }
        if (seconds > limit / (4.0 * PIECES)) return limit;
        verdict = try_cases(tester, cases, limit);
    }
    if (verdict != PASSED) keep_failure(search->failure, tester, verdict, cases);
    return tester->result.seconds - tester->fastest_run;
}

static void run_round(struct search *search, size_t round) {
    struct tester *tester = search->tester;
    size_t size = tester->batch_size;
    if (size > USUAL_BATCH && round % 4 != 1) size = USUAL_BATCH;
    fill_batch(search, round, size);
    double seconds = test_batch(search, &search->batch);
    if (seconds > tester->time_limit / 2)
        tester->batch_size = (size + 3) / 4;
    else if (seconds < tester->time_limit / 8 && size == tester->batch_size &&
             size < LARGEST_BATCH && tester->generator.problem.has_count)
        tester->batch_size *= 4;
}

void search_for_failure(struct tester *tester, double seconds, struct failure *failure) {
    struct search *search = allocate(1, sizeof *search);
    search->tester = tester;
    search->failure = failure;
    add_telling_cases(&tester->generator, &search->telling);
    search->deadline = own_seconds(tester) + seconds;
    /* However short the time, a pass means that the usual misreadings were tried. */
    size_t least_rounds = tester->generator.problem.has_count ? 2 : 1 + search->telling.count;
    for (size_t round = 0; failure->verdict == PASSED &&
                           (round < least_rounds || own_seconds(tester) < search->deadline);
         round++) {
        run_round(search, round);
        double left = search->deadline - own_seconds(tester);
        if (tester->shows_progress && progress_is_due())
            show_progress("%" PRId64 " mazes passed%s, %.0f s to go", tester->cases,
                          tester->is_sanitized ? " the sanitizer" : "", left > 0 ? left : 0);
    }
    free_cases(&search->batch);
    free_cases(&search->telling);
    free(search);
}
