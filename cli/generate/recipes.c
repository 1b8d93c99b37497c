#include "generate/recipes.h"

#include "setting.h"

#include <stdlib.h>

const char *const kind_names[KIND_COUNT] = {"random",    "detour",   "revisit", "long", "heavy",
                                            "zero-left", "one-left", "sealed",  "mixed"};

void begin_breeder(struct breeder *breeder, uint64_t seed, const struct judge *judge) {
    *breeder = (struct breeder){.random = {seed}, .longest_side = judge->longest_side};
    breeder->solver = new_solver(0);
    breeder->route_solver = new_solver(NM_WANT_ROUTE);
    breeder->no_timer = new_rules(NM_TIMER_NONE, NM_TIMER_FULL, false);
    breeder->one_more = new_rules(JUDGE_TIMER + 1, NM_TIMER_FULL, false);
    breeder->one_less = new_rules(JUDGE_TIMER - 1, NM_TIMER_FULL, false);
}

void end_breeder(struct breeder *breeder) {
    nm_solver_free(breeder->solver);
    nm_solver_free(breeder->route_solver);
    nm_rules_free(breeder->no_timer);
    nm_rules_free(breeder->one_more);
    nm_rules_free(breeder->one_less);
}

/* ---- Chance ---- */

struct size random_size(struct breeder *breeder, int most_cells) {
    for (;;) {
        int sides[2];
        for (int i = 0; i < 2; i++)
            sides[i] = one_in(&breeder->random, 5)
                           ? breeder->longest_side
                           : 1 + random_below(&breeder->random, breeder->longest_side);
        if (sides[0] * sides[1] >= 2 && sides[0] * sides[1] <= most_cells)
            return (struct size){sides[0], sides[1]};
    }
}

/* Leans towards the two ends, where slips in bounds show. */
static int random_place(struct random *random, int length) {
    if (one_in(random, 3)) return one_in(random, 2) ? 0 : length - 1;
    return random_below(random, length);
}

static void place_end(struct random *random, struct puzzle *puzzle, nm_cell end) {
    for (;;) {
        int y = random_place(random, puzzle->rows);
        int x = random_place(random, puzzle->columns);
        if (is_end(puzzle->cells[y][x])) continue;
        puzzle->cells[y][x] = (uint8_t)end;
        return;
    }
}

/* `walls` is a percentage of all cells, and `resets` of the rest. */
static struct puzzle scatter(struct random *random, struct size size, int walls, int resets) {
    struct puzzle puzzle = {.rows = size.rows, .columns = size.columns};
    for (int y = 0; y < size.rows; y++)
        for (int x = 0; x < size.columns; x++)
            puzzle.cells[y][x] = random_below(random, 100) < walls    ? NM_WALL
                                 : random_below(random, 100) < resets ? NM_RESET
                                                                      : NM_FLOOR;
    place_end(random, &puzzle, NM_START);
    place_end(random, &puzzle, NM_EXIT);
    return puzzle;
}

/* A bug's rate can change a thousandfold with the densities, so each maze draws its own. */
static struct puzzle scatter_any(struct random *random, struct size size) {
    static const int wall_shares[] = {0, 5, 10, 15, 20, 25, 30, 35, 45, 60};
    static const int reset_shares[] = {0, 3, 5, 8, 10, 12, 15, 20, 30, 50, 80, 100};
    int walls = wall_shares[random_below(random, COUNT_OF(wall_shares))];
    int resets = reset_shares[random_below(random, COUNT_OF(reset_shares))];
    return scatter(random, size, walls, resets);
}

void mutate(struct random *random, struct puzzle *puzzle) {
    static const uint8_t plain[] = {NM_WALL, NM_WALL, NM_FLOOR, NM_FLOOR, NM_FLOOR, NM_RESET};
    int y = random_below(random, puzzle->rows);
    uint8_t *cell = &puzzle->cells[y][random_below(random, puzzle->columns)], was = *cell;
    if (is_end(was) || one_in(random, 8)) {
        nm_point end = puzzle_find(puzzle, one_in(random, 2) ? NM_START : NM_EXIT);
        *cell = puzzle->cells[end.y][end.x];
        puzzle->cells[end.y][end.x] = was;
        return;
    }
    while (*cell == was) *cell = plain[random_below(random, COUNT_OF(plain))];
}

void turn_at_random(struct random *random, struct puzzle *puzzle) {
    for (int side = 0; side < 2; side++) {
        if (one_in(random, 2)) *puzzle = puzzle_upside_down(puzzle);
        if (side == 0 || one_in(random, 2)) *puzzle = puzzle_transposed(puzzle);
    }
}

/* ---- Made by design ---- */

/* Walls in every cell at one distance from the exit, short of the start. */
static bool seal(struct random *random, struct puzzle *puzzle) {
    nm_point start = puzzle_find(puzzle, NM_START), exit = puzzle_find(puzzle, NM_EXIT);
    int apart = abs(start.x - exit.x) + abs(start.y - exit.y);
    if (apart < 2) return false;
    int radius = one_in(random, 3) ? 1 + random_below(random, apart - 1) : 1;
    for (int y = 0; y < puzzle->rows; y++)
        for (int x = 0; x < puzzle->columns; x++)
            if (abs(x - exit.x) + abs(y - exit.y) == radius) puzzle->cells[y][x] = NM_WALL;
    return true;
}

static struct puzzle make_sealed(struct random *random, struct size size) {
    for (;;) {
        struct puzzle puzzle = scatter_any(random, size);
        if (seal(random, &puzzle) || puzzle_area(&puzzle) < 3) return puzzle;
    }
}

/* ---- Bred ---- */

/* What a climb tries to raise. For the kinds that a maze either is or is not, ACHIEVED or more
 * means that it is, and below that a longer answer is taken as a step on the way. */
enum { ACHIEVED = 1000 };

static int score(struct breeder *breeder, enum kind kind, const struct puzzle *puzzle) {
    nm_solver *solver =
        kind == KIND_HEAVY || kind == KIND_REVISIT ? breeder->route_solver : breeder->solver;
    int minutes = puzzle_minutes(solver, puzzle, NULL), merit = 0;
    if (kind == KIND_HEAVY) return minutes == NM_NO_ESCAPE ? minutes : (int)nm_solver_work(solver);
    if (kind == KIND_ZERO_LEFT)
        merit = minutes != puzzle_minutes(solver, puzzle, breeder->one_more);
    else if (minutes == NM_NO_ESCAPE || kind == KIND_LONG)
        return minutes;
    else if (kind == KIND_REVISIT)
        merit = count_revisits(solver);
    else if (kind == KIND_DETOUR)
        merit = (minutes - puzzle_minutes(solver, puzzle, breeder->no_timer)) / 2;
    else
        merit = minutes != puzzle_minutes(solver, puzzle, breeder->one_less);
    return merit ? ACHIEVED - 1 + merit : minutes < 7 ? minutes : 7;
}

/* Keeps every change that does no harm, and now and then one that costs a little, so that it can
 * leave a local best. Returns the best score it met, whose maze it leaves in *best. */
static int climb(struct breeder *breeder, enum kind kind, struct puzzle *best, int goal,
                 int steps) {
    struct puzzle here = *best;
    int best_score = score(breeder, kind, best), here_score = best_score;
    for (; steps > 0 && best_score < goal; steps--) {
        struct puzzle next = here;
        do mutate(&breeder->random, &next);
        while (one_in(&breeder->random, 3));
        int next_score = score(breeder, kind, &next);
        if (next_score < here_score &&
            (next_score < here_score - 2 || !one_in(&breeder->random, 300)))
            continue;
        here = next;
        here_score = next_score;
        if (here_score < best_score) continue;
        *best = here;
        best_score = here_score;
    }
    return best_score;
}

static struct puzzle breed_long(struct breeder *breeder, struct size size, bool in_earnest) {
    int area = size.rows * size.columns, goal = area < 64 ? area * 2 / 3 + 2 : 40 + (area - 64) / 3;
    struct puzzle best = {0};
    for (int best_score = -2, tries = in_earnest ? area / 2 : 1; tries > 0 && best_score < goal;
         tries--) {
        struct puzzle puzzle = scatter(&breeder->random, size, 30, 25);
        int aim = goal + random_below(&breeder->random, 4);
        int reached =
            climb(breeder, KIND_LONG, &puzzle, aim, in_earnest ? 8 * area * area : 8 * area);
        if (reached <= best_score) continue;
        best = puzzle;
        best_score = reached;
    }
    return best;
}

/* A sealed exit makes a search try everything. An open one shows a search that drops some of it. */
static struct puzzle breed_heavy(struct breeder *breeder, struct size size, bool in_earnest) {
    struct random *random = &breeder->random;
    bool sealed = one_in(random, 2);
    struct puzzle puzzle = scatter(random, size, 0, 5 + random_below(random, sealed ? 96 : 25));
    if (sealed)
        seal(random, &puzzle);
    else
        climb(breeder, KIND_HEAVY, &puzzle, INT32_MAX,
              (in_earnest ? 40 : 2) * puzzle_area(&puzzle));
    return puzzle;
}

static struct puzzle breed_until_achieved(struct breeder *breeder, enum kind kind, struct size size,
                                          int tries) {
    struct puzzle puzzle;
    int area = size.rows * size.columns;
    do puzzle = scatter_any(&breeder->random, size);
    while (climb(breeder, kind, &puzzle, ACHIEVED, 10 * area) < ACHIEVED && --tries > 0);
    if ((kind == KIND_DETOUR || kind == KIND_REVISIT) && one_in(&breeder->random, 4))
        climb(breeder, kind, &puzzle, INT32_MAX, 4 * area);
    return puzzle;
}

/* A detour needs a way of six moves or more and room beside it. */
static bool has_room(enum kind kind, struct size size) {
    int area = size.rows * size.columns;
    if (kind == KIND_DETOUR || kind == KIND_REVISIT)
        return area >= 12 && size.rows > 1 && size.columns > 1;
    if (kind == KIND_RANDOM) return area >= 2;
    if (kind == KIND_SEALED) return area >= 3;
    return area >= 7 && size.rows + size.columns >= 8;
}

struct puzzle breed(struct breeder *breeder, enum kind kind, struct size size) {
    bool in_earnest = kind != KIND_MIXED;
    if (kind == KIND_MIXED) kind = (enum kind)random_below(&breeder->random, KIND_MIXED);
    if (size.rows == 0 && in_earnest && (kind == KIND_LONG || kind == KIND_HEAVY))
        size = (struct size){breeder->longest_side, breeder->longest_side};
    if (size.rows == 0) {
        do size = random_size(breeder, INT32_MAX);
        while (!has_room(kind, size));
    }
    switch (kind) {
    case KIND_RANDOM: return scatter_any(&breeder->random, size);
    case KIND_SEALED: return make_sealed(&breeder->random, size);
    case KIND_HEAVY: return breed_heavy(breeder, size, in_earnest);
    case KIND_LONG: return breed_long(breeder, size, in_earnest);
    default: return breed_until_achieved(breeder, kind, size, in_earnest ? 100 : 1);
    }
}
