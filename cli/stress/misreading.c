/* Common misreadings of the rules, as programs to compare someone's answers with. */
#include "os/os.h"
#include "stress/stress.h"

/* What a search that enters each cell once answers depends on the order of its moves, so there is
 * one for each of the 24, one that keeps the best of a minute's arrivals, and a backtracking one.
 */
enum { ORDERS = 24, BEST_OF_MINUTE = ORDERS, BACKTRACKING, FIRST_RULE_SLIP };
enum { UNKNOWN = -3, MOST_BACKTRACKS = 100000, LONGEST_TIMER = 100 };

static const struct reading {
    const char *hint;
    int timer;
    bool exits_at_zero, resets_at_zero, ignores_resets;
} rule_slips[] = {
    {"lives at 0: arriving with 0 left is fatal, on an exit or a reset too", 6, true, true, false},
    {"lives at 0 on the exit: arriving there with 0 left is fatal too", 6, true, false, false},
    {"lives at 0 on a reset: arriving there with 0 left is fatal too", 6, false, true, false},
    {"ignores the timer", LONGEST_TIMER, false, false, false},
    {"ignores the resets", 6, false, false, true},
    {"dies a move early: a full timer allows 5 moves", 5, false, false, false},
};
static const struct reading true_reading = {.timer = JUDGE_TIMER};
static const nm_point moves[4] = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

struct walker {
    nm_point at;
    int left, minutes;
};

/* Returns the cell that the walker has stepped onto, or NM_WALL if it could not. */
static nm_cell step(const struct puzzle *puzzle, const struct reading *reading,
                    struct walker *walker, int move) {
    int x = walker->at.x += moves[move].x, y = walker->at.y += moves[move].y;
    if (x < 0 || y < 0 || x >= puzzle->columns || y >= puzzle->rows) return NM_WALL;
    nm_cell cell = puzzle->cells[y][x];
    walker->minutes++;
    if (--walker->left == 0 && !(cell == NM_EXIT && reading->exits_at_zero) &&
        !(cell == NM_RESET && reading->resets_at_zero))
        return NM_WALL;
    if (cell == NM_RESET && !reading->ignores_resets) walker->left = reading->timer;
    return cell;
}

/* The `place`th move of the `order`th permutation. */
static int move_in_order(int order, int place) {
    int pool[4] = {0, 1, 2, 3};
    for (int i = 0; i <= place; order /= 4 - i++) {
        int pick = i + order % (4 - i), chosen = pool[pick];
        pool[pick] = pool[i];
        pool[i] = chosen;
    }
    return pool[place];
}

static int breadth_first(const struct puzzle *puzzle, const struct reading *reading, int model) {
    enum { MOST_ENTRIES = JUDGE_TIMER }; /* of one cell; a timer that never binds needs only one */
    struct walker queue[PUZZLE_SIDE * PUZZLE_SIDE * MOST_ENTRIES], *end = queue;
    const struct walker *last_in[PUZZLE_SIDE][PUZZLE_SIDE] = {0};
    int order[4];
    for (int i = 0; i < 4; i++) order[i] = move_in_order(model % ORDERS, i);
    bool enters_once = model < ORDERS || reading->timer == LONGEST_TIMER;
    *end = (struct walker){puzzle_find(puzzle, NM_START), reading->timer, 0};
    last_in[end->at.y][end->at.x] = end;
    end++;
    for (const struct walker *from = queue; from < end; from++)
        for (int i = 0; i < 4; i++) {
            struct walker next = *from;
            nm_cell cell = step(puzzle, reading, &next, order[i]);
            if (cell == NM_EXIT) return next.minutes;
            if (cell == NM_WALL) continue;
            const struct walker *last = last_in[next.at.y][next.at.x];
            if (last && (enters_once || next.left <= last->left ||
                         (model == BEST_OF_MINUTE && next.minutes > last->minutes)))
                continue;
            last_in[next.at.y][next.at.x] = end;
            *end++ = next;
        }
    return NM_NO_ESCAPE;
}

/* The shortest route that passes no cell twice, or UNKNOWN if that takes too long to find. */
static int backtrack(const struct puzzle *puzzle) {
    struct puzzle untrodden = *puzzle;
    struct walker path[PUZZLE_SIDE * PUZZLE_SIDE] = {
        {puzzle_find(puzzle, NM_START), JUDGE_TIMER, 0}};
    int tried[PUZZLE_SIDE * PUZZLE_SIDE] = {0}, best = NM_NO_ESCAPE;
    for (int depth = 0, budget = MOST_BACKTRACKS; depth >= 0; budget--) {
        if (budget == 0) return UNKNOWN;
        struct walker next = path[depth];
        uint8_t *here = &untrodden.cells[next.at.y][next.at.x];
        if (tried[depth] == 4 || (best != NM_NO_ESCAPE && depth + 1 >= best)) {
            *here = puzzle->cells[next.at.y][next.at.x];
            depth--;
            continue;
        }
        *here = NM_WALL;
        nm_cell cell = step(&untrodden, &true_reading, &next, tried[depth]++);
        if (cell == NM_EXIT) best = next.minutes;
        if (cell == NM_EXIT || cell == NM_WALL) continue;
        path[++depth] = next;
        tried[depth] = 0;
    }
    return best;
}

static int answer_of(struct tester *tester, const struct puzzle *puzzle, int model) {
    if (model >= FIRST_RULE_SLIP)
        return breadth_first(puzzle, &rule_slips[model - FIRST_RULE_SLIP], model);
    if (model != BACKTRACKING) return breadth_first(puzzle, &true_reading, model);
    int minutes = puzzle_minutes(tester->breeder.route_solver, puzzle, NULL);
    return count_revisits(tester->breeder.route_solver) ? backtrack(puzzle) : minutes;
}

enum { MODELS = FIRST_RULE_SLIP + COUNT_OF(rule_slips) };

void note_answer(struct tester *tester, const struct puzzle *puzzle, int answer) {
    for (int model = 0; model < MODELS; model++) {
        if (tester->refuted >> model & 1) continue;
        int expected = answer_of(tester, puzzle, model);
        if (expected != UNKNOWN && expected != answer) tester->refuted |= UINT64_C(1) << model;
    }
}

/* Negative if all are ruled out. */
static int standing_model(const struct tester *tester) {
    int model = MODELS - 1;
    while (model >= 0 && tester->refuted >> model & 1) model--;
    return model;
}

const char *find_misreading(const struct tester *tester) {
    int model = standing_model(tester);
    if (model < 0) return NULL;
    if (model >= FIRST_RULE_SLIP) return rule_slips[model - FIRST_RULE_SLIP].hint;
    return "never revisits a cell: a later arrival with more time left can be the only way out";
}

bool find_telling_maze(struct tester *tester, int most_cells, struct puzzle *puzzle) {
    enum { SMALLEST = 6, LARGEST = 14, TRIES_PER_AREA = 20000 };
    struct breeder *breeder = &tester->breeder;
    int model = standing_model(tester);
    for (int area = SMALLEST; model >= 0 && area <= LARGEST && area <= most_cells; area++)
        for (int tries = 0; tries < TRIES_PER_AREA; tries++) {
            int rows = 1 + tries % 3, columns = area / rows;
            if (area % rows || columns > breeder->longest_side) continue;
            *puzzle = breed(breeder, KIND_RANDOM, (struct size){rows, columns});
            turn_at_random(&breeder->random, puzzle);
            if (answer_of(tester, puzzle, model) != puzzle_minutes(breeder->solver, puzzle, NULL))
                return true;
        }
    return false;
}

void test_misreadings(struct tester *tester, double deadline) {
    static const enum kind kinds[] = {KIND_ZERO_LEFT, KIND_REVISIT, KIND_ZERO_LEFT, KIND_ONE_LEFT};
    struct puzzle cases[USUAL_BATCH / 4];
    size_t count = tester->options->judge->has_count ? COUNT_OF(cases) : 1;
    for (size_t made = 0; made < USUAL_BATCH && find_misreading(tester); made += count) {
        for (size_t i = 0; i < count; i++)
            cases[i] =
                breed(&tester->breeder, kinds[(made + i) % COUNT_OF(kinds)], (struct size){0, 0});
        double seconds = deadline - os_seconds();
        if (seconds <= 0) return;
        try_cases(tester, cases, count, seconds);
    }
}
