/* Cutting cases, rows and columns stops at a local minimum, so the search restarts from relatives
 * of the best input and from new, smaller mazes, until that has long stopped gaining. */
#include "stress/shrink.h"

#include "generate/chance.h"
#include "generate/recipes.h"
#include "stress/guess.h"
#include "stress/reduce.h"

#include <assert.h>
#include <string.h>

enum {
    FEW_CASES = 4,    /* more than this are not worth shrinking one by one */
    RUN_EFFORT = 100, /* a run costs about as much as this many mazes */
    MOST_PATIENCE = 300000,
    CONFIRMATIONS = 8
};
static const double shrink_seconds = 4.6, tidy_seconds = 0.6, guess_seconds = 1;
static const double time_out_shrink_seconds = 0.7;

enum origin { NEW_AND_SMALLER, RELATED_AND_SMALLER, RELATED, ORIGINS };

static struct test_case candidate(struct generator *generator, enum origin origin,
                                  struct test_case maze, bool is_cheap) {
    struct random *random = &generator->random;
    if (origin == NEW_AND_SMALLER && case_area(&maze) > 2) {
        /* The larger of two draws, because most bugs need some room. */
        struct size size = random_size(generator, case_area(&maze) - 1);
        struct size other = random_size(generator, case_area(&maze) - 1);
        if (area_of(other) > area_of(size)) size = other;
        return breed(generator, is_cheap && !one_in(random, 30) ? KIND_RANDOM : KIND_MIXED, size);
    }
    if (one_in(random, 4)) turn_at_random(generator, &maze);
    struct test_case smaller = maze;
    if (origin != RELATED &&
        cut_line(&smaller, random_below(random, maze.size.rows + maze.size.columns)))
        maze = smaller;
    do mutate(random, &maze);
    while (one_in(random, 2));
    return maze;
}

/* Returns the effort spent. */
static int64_t restart(struct reducer *reducer, enum origin origin, const struct case_list *base) {
    struct tester *tester = reducer->tester;
    int64_t before = tester->runs * RUN_EFFORT + tester->cases;
    /* A run of variations on the base's cases, in its order, tries many at once. */
    size_t size = tester->generator.problem.has_count ? tester->batch_size : 1;
    if (size > (size_t)4 * USUAL_BATCH) size = (size_t)4 * USUAL_BATCH;
    if (size < base->count) size = base->count;
    if (origin == RELATED && size > 16 * base->count) size = 16 * base->count;
    clear_cases(&reducer->trial);
    assert(base->count > 0);
    for (size_t i = 0; i < size && (i % 16 || has_time(reducer)); i++) {
        struct test_case maze = case_at(base, i % base->count);
        if (base->count == 1 || one_in(&tester->generator.random, 2))
            maze = candidate(&tester->generator, origin, maze, size >= USUAL_BATCH);
        add_case(&reducer->trial, &maze);
    }
    if (trial_fails(reducer)) {
        drop_cases(reducer, tester->first_wrong);
        if (reducer->work.count <= base->count) cut_lines(reducer);
    }
    return tester->runs * RUN_EFFORT + tester->cases - before + 1;
}

/* The effort without a gain after which restarts end. The smaller the best input is, the fewer
 * smaller ones there are to try. */
static int64_t patience_for(const struct case_list *best) {
    int64_t cells = (int64_t)cells_in(best), patience = 400 * cells * cells * (int64_t)best->count;
    return patience < MOST_PATIENCE ? patience : MOST_PATIENCE;
}

static void keep_restarting(struct reducer *reducer) {
    struct tester *tester = reducer->tester;
    const struct case_list *best = &reducer->best->cases, *work = &reducer->work;
    if (best->count > FEW_CASES) return;
    if (reducer->best->verdict == TIME_OUT) /* A batch would pass the short limit by its size. */
        tester->batch_size = 1;
    else if (tester->batch_size < USUAL_BATCH &&
             reducer->best->result.seconds < 2 * tester->fastest_run + 0.01)
        tester->batch_size = USUAL_BATCH;
    struct case_list base = {0};
    copy_cases(&base, best);
    int64_t idle = 0;
    for (int round = 0; has_time(reducer) && idle < patience_for(best) && cells_in(best) > 2;
         round++) {
        size_t cells = cells_in(best);
        idle += restart(reducer, (enum origin)(round % ORIGINS), &base);
        if (cells_in(best) < cells) idle = 0;
        /* Drifting among equals finds ones that can be cut further. */
        if (work->count <= best->count && cells_in(work) <= cells_in(best)) copy_cases(&base, work);
    }
    free_cases(&base);
}

/* Walks back along the trail to an input that is still too slow under the real limit. A run that
 * ends in time is cheap, and going by sizes keeps them few. */
static void confirm_time_out(struct reducer *reducer) {
    struct tester *tester = reducer->tester;
    const struct case_list *first = reducer->trail, *last = first + reducer->trail_count - 1;
    for (size_t i = reducer->trail_count; i-- > 0;) {
        const struct case_list *cases = first + i;
        if (cases != last && cases != first && cells_in(cases) == cells_in(cases - 1)) continue;
        if (try_cases(tester, cases, tester->time_limit) != TIME_OUT) continue;
        keep_failure(reducer->best, tester, TIME_OUT, cases);
        return;
    }
    copy_cases(&reducer->best->cases, first);
    reducer->best->varies = true;
}

static void confirm(struct reducer *reducer) {
    struct failure *best = reducer->best;
    const struct text *output = &reducer->tester->result.output, *kept = &best->result.output;
    double began = own_seconds(reducer->tester);
    for (int i = 0; i < CONFIRMATIONS && !best->varies; i++) {
        if (i > 0 && (own_seconds(reducer->tester) + 2 * best->result.seconds > reducer->deadline ||
                      (i > 2 && own_seconds(reducer->tester) > began + tidy_seconds)))
            return;
        enum verdict verdict =
            try_cases(reducer->tester, &best->cases, reducer->tester->time_limit);
        bool was_cut_off = verdict == ENDLESS_OUTPUT || verdict == TOO_MUCH_MEMORY;
        best->varies = verdict != best->verdict ||
                       (!was_cut_off && (output->length != kept->length ||
                                         memcmp(output->bytes, kept->bytes, kept->length) != 0));
    }
}

static double at_most(double value, double limit) { return value < limit ? value : limit; }

void shrink(struct tester *tester, struct failure *failure) {
    bool is_time_out = failure->verdict == TIME_OUT;
    double limit = tester->time_limit, end = own_seconds(tester) + shrink_seconds;
    struct reducer reducer = {.tester = tester, .best = failure};
    size_t first_wrong = tester->first_wrong;
    try_guesses(tester, failure, own_seconds(tester) + guess_seconds);
    copy_cases(&reducer.work, &failure->cases);
    if (is_time_out) {
        reducer.run_limit = at_most(limit / 20 + tester->fastest_run, limit);
        reducer.deadline = own_seconds(tester) + time_out_shrink_seconds + 10 * reducer.run_limit;
        extend_trail(&reducer);
    } else {
        reducer.run_limit = at_most(0.25 + 4 * failure->result.seconds, limit);
        reducer.deadline = end - tidy_seconds - at_most(2 * failure->result.seconds, 1);
    }
    drop_cases(&reducer, first_wrong);
    cut_lines(&reducer);
    if (is_time_out) reducer.deadline = at_most(reducer.deadline, own_seconds(tester) + 1);
    /* A sanitizer's report is slow to come, and names its line whatever the maze. */
    if (!tester->is_sanitized) keep_restarting(&reducer);
    copy_cases(&reducer.work, &failure->cases);
    reducer.deadline += tidy_seconds * 0.8;
    tidy_cases(&reducer);
    cut_lines(&reducer);
    if (failure->verdict == WRONG_ANSWER)
        test_misreadings(tester, at_most(reducer.deadline, own_seconds(tester) + guess_seconds));
    reducer.deadline = end;
    if (is_time_out)
        confirm_time_out(&reducer);
    else if (!tester->is_sanitized)
        confirm(&reducer);
    free_reducer(&reducer);
}
