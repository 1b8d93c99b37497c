/* Makes a failing input small, keeping its verdict. Cutting cases, rows and columns stops at a
 * local minimum, so the search restarts from relatives of the best input and from new, smaller
 * mazes. */
#include "os/os.h"
#include "output.h"
#include "stress/stress.h"

#include <stdlib.h>
#include <string.h>

enum {
    FEW_CASES = 4,     /* more than this are not worth shrinking one by one */
    RUN_EFFORT = 100,  /* a run costs about as much as this many mazes */
    PATIENCE = 300000, /* effort without progress after which restarts end */
    CONFIRMATIONS = 8
};
static const double shrink_seconds = 4.6, tidy_seconds = 0.6, guess_seconds = 1;
static const double time_out_shrink_seconds = 0.7;

struct shrinker {
    struct tester *tester;
    struct failure *best;
    struct puzzles work, trial; /* a failing input being shrunk, and a change to it being tried */
    double deadline, run_limit;
    /* For a time-out, which is shrunk under a shorter limit: each best input in turn. */
    struct puzzles *trail;
    size_t trail_count, trail_capacity;
};

/* What a reader has to think about: resets, walls and lines. */
static int clutter_in(const struct puzzles *cases) {
    int clutter = 0;
    for (const struct puzzle *puzzle = cases->items; puzzle < cases->items + cases->count; puzzle++)
        for (int y = 0; y < puzzle->rows; y++, clutter++)
            for (int x = 0; x < puzzle->columns; x++)
                clutter += puzzle->cells[y][x] == NM_RESET ? 2 : puzzle->cells[y][x] == NM_WALL;
    return clutter;
}

static bool is_simpler(const struct puzzles *a, const struct puzzles *b) {
    if (a->count != b->count) return a->count < b->count;
    return cells_in(a) != cells_in(b) ? cells_in(a) < cells_in(b) : clutter_in(a) < clutter_in(b);
}

static bool has_time(const struct shrinker *shrinker) { return os_seconds() < shrinker->deadline; }

static void extend_trail(struct shrinker *shrinker) {
    shrinker->trail = enlarge(shrinker->trail, &shrinker->trail_capacity, shrinker->trail_count + 1,
                              sizeof *shrinker->trail);
    struct puzzles *last = &shrinker->trail[shrinker->trail_count++];
    *last = (struct puzzles){0};
    add_puzzles(last, shrinker->work.items, shrinker->work.count);
}

/* Runs the trial. If it fails as the best input does, it becomes the work in hand. */
static bool trial_fails(struct shrinker *shrinker) {
    const struct puzzles *trial = &shrinker->trial;
    struct failure *best = shrinker->best;
    double seconds = shrinker->deadline - os_seconds();
    if (seconds <= 0) return false;
    if (seconds > shrinker->run_limit || best->verdict == TIME_OUT) seconds = shrinker->run_limit;
    if (progress_is_due())
        show_progress("found a failure; shrinking it: %d cells", cells_in(&best->cases));
    if (try_cases(shrinker->tester, trial->items, trial->count, seconds) != best->verdict)
        return false;
    set_puzzles(&shrinker->work, trial->items, trial->count);
    if (!is_simpler(trial, &best->cases)) return true;
    keep_failure(best, shrinker->tester, best->verdict, trial->items, trial->count);
    if (best->verdict == TIME_OUT) extend_trail(shrinker);
    return true;
}

/* ---- Cases ---- */

static bool fails_without(struct shrinker *shrinker, size_t first, size_t count) {
    const struct puzzles *work = &shrinker->work;
    if (count > work->count - first) count = work->count - first;
    if (count == work->count) return false;
    set_puzzles(&shrinker->trial, work->items, first);
    add_puzzles(&shrinker->trial, work->items + first + count, work->count - first - count);
    return trial_fails(shrinker);
}

/* For a wrong answer, `wrong` is the case that got it. */
static void drop_cases(struct shrinker *shrinker, size_t wrong) {
    const struct puzzles *work = &shrinker->work;
    if (shrinker->best->verdict == WRONG_ANSWER && work->count > 1) {
        for (size_t kept = 1; kept <= wrong + 1 && kept < work->count;
             kept = kept <= wrong && 4 * kept > wrong ? wrong + 1 : 4 * kept) {
            set_puzzles(&shrinker->trial, work->items + wrong + 1 - kept, kept);
            if (trial_fails(shrinker)) break;
        }
    }
    for (size_t piece = (work->count + 1) / 2; work->count > 1; piece = (piece + 1) / 2) {
        for (size_t first = 0; first < work->count && has_time(shrinker);)
            if (!fails_without(shrinker, first, piece)) first += piece;
        if (piece == 1) break;
    }
}

/* ---- Rows, columns and cells ---- */

/* A start or an exit in the row moves to the nearest free cell of the row that takes its place. */
static bool cut_row(struct puzzle *puzzle, int row) {
    if (puzzle_area(puzzle) - puzzle->columns < 2) return false;
    uint8_t cut[PUZZLE_SIDE];
    memcpy(cut, puzzle->cells[row], sizeof cut);
    puzzle->rows--;
    memmove(puzzle->cells + row, puzzle->cells + row + 1,
            (size_t)(puzzle->rows - row) * sizeof cut);
    uint8_t *heir = puzzle->cells[row < puzzle->rows ? row : row - 1];
    for (int x = 0; x < puzzle->columns; x++) {
        if (!is_end(cut[x])) continue;
        int place = !is_end(heir[x]) ? x : x > 0 ? x - 1 : x + 1;
        if (place == puzzle->columns || is_end(heir[place])) return false;
        heir[place] = cut[x];
    }
    return true;
}

/* Lines are numbered rows first, then columns. */
static bool cut_line(struct puzzle *puzzle, int line) {
    if (line < puzzle->rows) return cut_row(puzzle, line);
    struct puzzle turned = puzzle_transposed(puzzle);
    if (!cut_row(&turned, line - puzzle->rows)) return false;
    *puzzle = puzzle_transposed(&turned);
    return true;
}

static bool fails_with(struct shrinker *shrinker, size_t index, const struct puzzle *changed) {
    set_puzzles(&shrinker->trial, shrinker->work.items, shrinker->work.count);
    shrinker->trial.items[index] = *changed;
    return trial_fails(shrinker);
}

static void cut_lines(struct shrinker *shrinker) {
    for (bool progress = true; progress;) {
        progress = false;
        for (size_t i = 0; i < shrinker->work.count && has_time(shrinker); i++)
            for (int line = shrinker->work.items[i].rows + shrinker->work.items[i].columns;
                 line-- > 0;) {
                struct puzzle smaller = shrinker->work.items[i];
                progress |= cut_line(&smaller, line) && fails_with(shrinker, i, &smaller);
            }
    }
}

static void clear_cells(struct shrinker *shrinker) {
    for (size_t i = 0; i < shrinker->work.count && has_time(shrinker); i++)
        for (int place = 0; place < puzzle_area(&shrinker->work.items[i]); place++) {
            struct puzzle plainer = shrinker->work.items[i];
            uint8_t *cell = &plainer.cells[place / plainer.columns][place % plainer.columns];
            bool was_reset = *cell == NM_RESET;
            if (!was_reset && *cell != NM_WALL) continue;
            *cell = NM_FLOOR;
            if (fails_with(shrinker, i, &plainer) || !was_reset) continue;
            *cell = NM_WALL;
            fails_with(shrinker, i, &plainer);
        }
}

static void lay_flat(struct shrinker *shrinker) {
    for (size_t i = 0; i < shrinker->work.count; i++) {
        struct puzzle flat = puzzle_transposed(&shrinker->work.items[i]);
        if (flat.rows < flat.columns) fails_with(shrinker, i, &flat);
    }
}

/* ---- Restarts ---- */

enum source { NEW_AND_SMALLER, RELATED_AND_SMALLER, RELATED, SOURCES };

static struct puzzle candidate(struct shrinker *shrinker, enum source source, struct puzzle puzzle,
                               bool is_cheap) {
    struct breeder *breeder = &shrinker->tester->breeder;
    struct random *random = &breeder->random;
    if (source == NEW_AND_SMALLER && puzzle_area(&puzzle) > 2) {
        /* The larger of two draws, because most bugs need some room. */
        struct size size = random_size(breeder, puzzle_area(&puzzle) - 1);
        struct size other = random_size(breeder, puzzle_area(&puzzle) - 1);
        if (other.rows * other.columns > size.rows * size.columns) size = other;
        return breed(breeder, is_cheap && !one_in(random, 30) ? KIND_RANDOM : KIND_MIXED, size);
    }
    if (one_in(random, 4)) turn_at_random(random, &puzzle);
    struct puzzle smaller = puzzle;
    if (source != RELATED && cut_line(&smaller, random_below(random, puzzle.rows + puzzle.columns)))
        puzzle = smaller;
    do mutate(random, &puzzle);
    while (one_in(random, 2));
    return puzzle;
}

/* Returns the effort spent. */
static int64_t restart(struct shrinker *shrinker, enum source source, const struct puzzles *base) {
    struct tester *tester = shrinker->tester;
    int64_t before = tester->runs * RUN_EFFORT + tester->cases;
    /* A run of variations on the base's cases, in its order, tries many at once. */
    size_t size = tester->options->judge->has_count ? tester->batch_size : 1;
    if (size > (size_t)4 * USUAL_BATCH) size = (size_t)4 * USUAL_BATCH;
    if (size < base->count) size = base->count;
    if (source == RELATED && size > 16 * base->count) size = 16 * base->count;
    shrinker->trial.count = 0;
    for (size_t i = 0; i < size; i++) {
        struct puzzle puzzle = base->items[i % base->count];
        if (base->count == 1 || one_in(&tester->breeder.random, 2))
            puzzle = candidate(shrinker, source, puzzle, size >= USUAL_BATCH);
        add_puzzles(&shrinker->trial, &puzzle, 1);
    }
    if (trial_fails(shrinker)) {
        drop_cases(shrinker, tester->first_wrong);
        if (shrinker->work.count <= base->count) cut_lines(shrinker);
    }
    return tester->runs * RUN_EFFORT + tester->cases - before + 1;
}

static void keep_restarting(struct shrinker *shrinker) {
    const struct puzzles *best = &shrinker->best->cases;
    if (best->count > FEW_CASES) return;
    if (shrinker->best->verdict == TIME_OUT) /* A batch would pass the short limit by its size. */
        shrinker->tester->batch_size = 1;
    else if (shrinker->tester->batch_size < USUAL_BATCH &&
             shrinker->best->result.seconds < 2 * shrinker->tester->fastest_run + 0.01)
        shrinker->tester->batch_size = USUAL_BATCH;
    struct puzzles base = {0};
    set_puzzles(&base, best->items, best->count);
    int64_t idle = 0;
    for (int round = 0; has_time(shrinker) && idle < PATIENCE && cells_in(best) > 2; round++) {
        int cells = cells_in(best);
        idle += restart(shrinker, (enum source)(round % SOURCES), &base);
        if (cells_in(best) < cells) idle = 0;
        /* Drifting among equals finds ones that can be cut further. */
        const struct puzzles *work = &shrinker->work;
        if (work->count <= best->count && cells_in(work) <= cells_in(best))
            set_puzzles(&base, work->items, work->count);
    }
    free(base.items);
}

/* ---- Confirming ---- */

/* Walks back along the trail to an input that is still too slow under the real limit. A run that
 * ends in time is cheap, and going by sizes keeps them few. */
static void confirm_time_out(struct shrinker *shrinker) {
    struct tester *tester = shrinker->tester;
    const struct puzzles *first = shrinker->trail, *last = first + shrinker->trail_count - 1;
    for (size_t i = shrinker->trail_count; i-- > 0;) {
        const struct puzzles *cases = first + i;
        if (cases != last && cases != first && cells_in(cases) == cells_in(cases - 1)) continue;
        if (try_cases(tester, cases->items, cases->count, tester->options->time_limit) != TIME_OUT)
            continue;
        keep_failure(shrinker->best, tester, TIME_OUT, cases->items, cases->count);
        return;
    }
    set_puzzles(&shrinker->best->cases, first->items, first->count);
    shrinker->best->varies = true;
}

static void confirm(struct shrinker *shrinker) {
    struct failure *best = shrinker->best;
    const struct text *output = &shrinker->tester->result.output, *kept = &best->result.output;
    for (int i = 0; i < CONFIRMATIONS && !best->varies; i++) {
        if (i > 0 && os_seconds() + 2 * best->result.seconds > shrinker->deadline) return;
        enum verdict verdict = try_cases(shrinker->tester, best->cases.items, best->cases.count,
                                         shrinker->tester->options->time_limit);
        bool was_cut_off = verdict == ENDLESS_OUTPUT || verdict == TOO_MUCH_MEMORY;
        best->varies = verdict != best->verdict ||
                       (!was_cut_off && (output->length != kept->length ||
                                         memcmp(output->bytes, kept->bytes, kept->length) != 0));
    }
}

static double at_most(double value, double limit) { return value < limit ? value : limit; }

void shrink(struct tester *tester, struct failure *failure) {
    bool is_time_out = failure->verdict == TIME_OUT;
    double limit = tester->options->time_limit, end = os_seconds() + shrink_seconds;
    struct shrinker shrinker = {.tester = tester, .best = failure};
    size_t first_wrong = tester->first_wrong;
    try_guesses(tester, failure, os_seconds() + guess_seconds);
    set_puzzles(&shrinker.work, failure->cases.items, failure->cases.count);
    if (is_time_out) {
        shrinker.run_limit = at_most(limit / 20 + 3 * tester->fastest_run, limit);
        shrinker.deadline = os_seconds() + time_out_shrink_seconds + 10 * shrinker.run_limit;
        extend_trail(&shrinker);
    } else {
        shrinker.run_limit = at_most(0.25 + 4 * failure->result.seconds, limit);
        shrinker.deadline = end - tidy_seconds - at_most(2 * failure->result.seconds, 1);
    }
    drop_cases(&shrinker, first_wrong);
    cut_lines(&shrinker);
    if (is_time_out) shrinker.deadline = at_most(shrinker.deadline, os_seconds() + 1);
    keep_restarting(&shrinker);
    set_puzzles(&shrinker.work, failure->cases.items, failure->cases.count);
    shrinker.deadline += tidy_seconds * 0.8;
    lay_flat(&shrinker);
    clear_cells(&shrinker);
    cut_lines(&shrinker);
    if (failure->verdict == WRONG_ANSWER) test_misreadings(tester, shrinker.deadline);
    shrinker.deadline = end;
    if (is_time_out)
        confirm_time_out(&shrinker);
    else
        confirm(&shrinker);

    for (size_t i = 0; i < shrinker.trail_count; i++) free(shrinker.trail[i].items);
    free(shrinker.trail);
    free(shrinker.work.items);
    free(shrinker.trial.items);
}
