#include "stress/reduce.h"

#include "output/output.h"

#include <stdlib.h>
#include <string.h>

/* What a reader has to think about: resets, walls and lines. */
static int clutter_in(const struct case_list *cases) {
    int clutter = 0;
    for (size_t i = 0; i < cases->count; i++) {
        struct test_case maze = case_at(cases, i);
        clutter += maze.size.rows;
        for (int place = 0; place < case_area(&maze); place++)
            clutter += maze.cells[place] == NM_RESET ? 2 : maze.cells[place] == NM_WALL;
    }
    return clutter;
}

static bool is_simpler(const struct case_list *a, const struct case_list *b) {
    if (a->count != b->count) return a->count < b->count;
    return cells_in(a) != cells_in(b) ? cells_in(a) < cells_in(b) : clutter_in(a) < clutter_in(b);
}

bool has_time(const struct reducer *reducer) {
    return own_seconds(reducer->tester) < reducer->deadline;
}

void extend_trail(struct reducer *reducer) {
    reducer->trail = enlarge(reducer->trail, &reducer->trail_capacity, reducer->trail_count + 1,
                             sizeof *reducer->trail);
    struct case_list *last = &reducer->trail[reducer->trail_count++];
    *last = (struct case_list){0};
    copy_cases(last, &reducer->work);
}

void free_reducer(struct reducer *reducer) {
    for (size_t i = 0; i < reducer->trail_count; i++) free_cases(&reducer->trail[i]);
    free(reducer->trail);
    free_cases(&reducer->work);
    free_cases(&reducer->trial);
}

bool trial_fails(struct reducer *reducer) {
    const struct case_list *trial = &reducer->trial;
    struct failure *best = reducer->best;
    double seconds = reducer->deadline - own_seconds(reducer->tester);
    if (seconds <= 0) return false;
    if (seconds > reducer->run_limit || best->verdict == TIME_OUT) seconds = reducer->run_limit;
    if (reducer->tester->shows_progress && progress_is_due())
        show_progress("found a failure; shrinking it: %zu cells", cells_in(&best->cases));
    if (try_cases(reducer->tester, trial, seconds) != best->verdict) return false;
    copy_cases(&reducer->work, trial);
    if (!is_simpler(trial, &best->cases)) return true;
    keep_failure(best, reducer->tester, best->verdict, trial);
    if (best->verdict == TIME_OUT) extend_trail(reducer);
    return true;
}

/* With `instead`, unless that is NULL, in the place of `count` cases. */
static bool fails_with(struct reducer *reducer, size_t first, size_t count,
                       const struct test_case *instead) {
    const struct case_list *work = &reducer->work;
    if (count > work->count - first) count = work->count - first;
    clear_cases(&reducer->trial);
    add_cases(&reducer->trial, work, 0, first);
    if (instead) add_case(&reducer->trial, instead);
    add_cases(&reducer->trial, work, first + count, work->count - first - count);
    return reducer->trial.count > 0 && trial_fails(reducer);
}

void drop_cases(struct reducer *reducer, size_t wrong) {
    const struct case_list *work = &reducer->work;
    if (reducer->best->verdict == WRONG_ANSWER && wrong < work->count) {
        for (size_t kept = 1; kept <= wrong + 1 && kept < work->count;
             kept = kept <= wrong && 4 * kept > wrong ? wrong + 1 : 4 * kept) {
            clear_cases(&reducer->trial);
            add_cases(&reducer->trial, work, wrong + 1 - kept, kept);
            if (trial_fails(reducer)) break;
        }
    }
    for (size_t piece = (work->count + 1) / 2; work->count > 1; piece = (piece + 1) / 2) {
        for (size_t first = 0; first < work->count && has_time(reducer);)
            if (!fails_with(reducer, first, piece, NULL)) first += piece;
        if (piece == 1) break;
    }
}

/* A start or an exit in the row moves to the nearest free cell of the row that takes its place. */
static bool cut_row(struct test_case *maze, int row) {
    int columns = maze->size.columns;
    if (case_area(maze) - columns < 2) return false;
    uint8_t cut[LONGEST_CASE_SIDE], *heir = cell_at(maze, 0, row);
    memcpy(cut, heir, (size_t)columns);
    maze->size.rows--;
    memmove(heir, heir + columns, (size_t)(maze->size.rows - row) * (size_t)columns);
    if (row == maze->size.rows) heir -= columns;
    for (int x = 0; x < columns; x++) {
        if (!is_end(cut[x])) continue;
        int place = !is_end(heir[x]) ? x : x > 0 ? x - 1 : x + 1;
        if (place == columns || is_end(heir[place])) return false;
        heir[place] = cut[x];
    }
    return true;
}

bool cut_line(struct test_case *maze, int line) {
    if (line < maze->size.rows) return cut_row(maze, line);
    struct test_case turned = transposed(maze);
    if (!cut_row(&turned, line - maze->size.rows)) return false;
    *maze = transposed(&turned);
    return true;
}

/* Cuts `at_once` neighbouring lines at a time. Returns whether any went. */
static bool cut_lines_of(struct reducer *reducer, size_t index, int at_once) {
    bool progress = false;
    struct test_case maze = case_at(&reducer->work, index);
    for (int line = maze.size.rows + maze.size.columns; (line -= at_once) >= 0;) {
        struct test_case smaller = maze;
        int cuts = 0;
        while (cuts < at_once && cut_line(&smaller, line + at_once - 1 - cuts)) cuts++;
        if (cuts < at_once || !fails_with(reducer, index, 1, &smaller)) continue;
        maze = smaller;
        progress = true;
    }
    return progress;
}

void cut_lines(struct reducer *reducer) {
    for (bool progress = true; progress;) {
        progress = false;
        for (size_t i = 0; i < reducer->work.count && has_time(reducer); i++) {
            struct size size = case_at(&reducer->work, i).size;
            int lines = size.rows + size.columns;
            if (lines > 2 * LONGEST_JUDGE_SIDE && cut_lines_of(reducer, i, lines / 8))
                progress = true;
            else
                progress |= cut_lines_of(reducer, i, 1);
        }
    }
}

static void clear_cells(struct reducer *reducer, size_t index) {
    struct test_case maze = case_at(&reducer->work, index);
    for (int place = 0; place < case_area(&maze) && has_time(reducer); place++) {
        uint8_t *cell = &maze.cells[place], was = *cell;
        if (was != NM_RESET && was != NM_WALL) continue;
        *cell = NM_FLOOR;
        if (fails_with(reducer, index, 1, &maze)) continue;
        *cell = NM_WALL;
        if (was == NM_RESET && !fails_with(reducer, index, 1, &maze)) *cell = was;
    }
}

void tidy_cases(struct reducer *reducer) {
    for (size_t i = 0; i < reducer->work.count && has_time(reducer); i++) {
        struct test_case maze = case_at(&reducer->work, i), flat = transposed(&maze);
        if (flat.size.rows < flat.size.columns &&
            fits_in(flat.size, reducer->tester->generator.problem.largest))
            fails_with(reducer, i, 1, &flat);
        clear_cells(reducer, i);
    }
}
