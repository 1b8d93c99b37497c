#include "generate/chance.h"

#include <stdlib.h>

static int random_side(struct random *random, int longest) {
    return one_in(random, 5) ? longest : 1 + random_below(random, longest);
}

struct size random_size(struct generator *generator, int most_cells) {
    struct size largest = generator->problem.largest;
    if (largest.rows > most_cells) largest.rows = most_cells;
    if (largest.columns > most_cells) largest.columns = most_cells;
    for (;;) {
        struct size size;
        size.rows = random_side(&generator->random, largest.rows);
        size.columns = random_side(&generator->random, largest.columns);
        if (area_of(size) >= 2 && area_of(size) <= most_cells) return size;
    }
}

/* Leans towards the two ends, where slips in bounds show. */
static int random_place(struct random *random, int length) {
    if (one_in(random, 3)) return one_in(random, 2) ? 0 : length - 1;
    return random_below(random, length);
}

static void place_end(struct random *random, struct test_case *maze, nm_cell end) {
    for (;;) {
        int y = random_place(random, maze->size.rows);
        uint8_t *cell = cell_at(maze, random_place(random, maze->size.columns), y);
        if (is_end(*cell)) continue;
        *cell = (uint8_t)end;
        return;
    }
}

/* A longer timer matters only where resets are rarer, by the area that a walker covers. */
static int reset_odds(int timer) {
    if (timer > LONGEST_CASE_SIDE) timer = LONGEST_CASE_SIDE;
    return timer > JUDGE_TIMER ? 100 * timer * timer / (JUDGE_TIMER * JUDGE_TIMER) : 100;
}

struct test_case scatter(struct generator *generator, struct size size, int walls, int resets) {
    struct random *random = &generator->random;
    struct test_case maze = filled_case(size, NM_FLOOR);
    int odds = resets < 50 ? reset_odds(generator->problem.timer) : 100;
    for (int i = 0; i < area_of(size); i++)
        maze.cells[i] = random_below(random, 100) < walls     ? NM_WALL
                        : random_below(random, odds) < resets ? NM_RESET
                                                              : NM_FLOOR;
    place_end(random, &maze, NM_START);
    place_end(random, &maze, NM_EXIT);
    return maze;
}

struct test_case scatter_any(struct generator *generator, struct size size) {
    static const int wall_shares[] = {0, 5, 10, 15, 20, 25, 30, 35, 45, 60};
    static const int reset_shares[] = {0, 3, 5, 8, 10, 12, 15, 20, 30, 50, 80, 100};
    int walls = wall_shares[random_below(&generator->random, COUNT_OF(wall_shares))];
    int resets = reset_shares[random_below(&generator->random, COUNT_OF(reset_shares))];
    return scatter(generator, size, walls, resets);
}

bool seal(struct random *random, struct test_case *maze) {
    nm_point start = find_cell(maze, NM_START), exit = find_cell(maze, NM_EXIT);
    int apart = abs(start.x - exit.x) + abs(start.y - exit.y);
    if (apart < 2) return false;
    int radius = one_in(random, 3) ? 1 + random_below(random, apart - 1) : 1;
    for (int y = 0; y < maze->size.rows; y++)
        for (int x = 0; x < maze->size.columns; x++)
            if (abs(x - exit.x) + abs(y - exit.y) == radius) *cell_at(maze, x, y) = NM_WALL;
    return true;
}

void mutate(struct random *random, struct test_case *maze) {
    static const uint8_t plain[] = {NM_WALL, NM_WALL, NM_FLOOR, NM_FLOOR, NM_FLOOR, NM_RESET};
    int y = random_below(random, maze->size.rows);
    uint8_t *cell = cell_at(maze, random_below(random, maze->size.columns), y), was = *cell;
    if (is_end(was) || one_in(random, 8)) {
        nm_point end = find_cell(maze, one_in(random, 2) ? NM_START : NM_EXIT);
        *cell = *cell_at(maze, end.x, end.y);
        *cell_at(maze, end.x, end.y) = was;
        return;
    }
    while (*cell == was) *cell = plain[random_below(random, COUNT_OF(plain))];
}

void turn_at_random(struct generator *generator, struct test_case *maze) {
    for (int side = 0; side < 2; side++) {
        if (one_in(&generator->random, 2)) *maze = upside_down(maze);
        if (side == 0 || one_in(&generator->random, 2)) *maze = transposed(maze);
    }
    if (!fits_in(maze->size, generator->problem.largest)) *maze = transposed(maze);
}
