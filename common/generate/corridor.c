#include "generate/corridor.h"

struct path {
    int moves;
    int16_t places[MOST_CASE_CELLS];
};

/* The cell beside `place`, or -1 beyond the edge. */
static int neighbour(struct size size, int place, int way) {
    int x = place % size.columns + (way == 0) - (way == 2);
    int y = place / size.columns + (way == 1) - (way == 3);
    return x < 0 || y < 0 || x >= size.columns || y >= size.rows ? -1 : y * size.columns + x;
}

/* A wall beside `place` that touches no other open cell, so that opening it makes no shortcut. */
static int wall_to_open(const struct test_case *maze, int place, int first_way) {
    for (int turn = 0; turn < 4; turn++) {
        int next = neighbour(maze->size, place, (first_way + turn) % 4), open = 0;
        if (next < 0 || maze->cells[next] != NM_WALL) continue;
        for (int way = 0; way < 4; way++) {
            int beside = neighbour(maze->size, next, way);
            open += beside >= 0 && maze->cells[beside] != NM_WALL;
        }
        if (open == 1) return next;
    }
    return -1;
}

/* Opens a tree of corridors depth first, and finds the longest from its root. */
static void carve_tree(struct random *random, struct test_case *maze, struct path *longest) {
    int16_t stack[MOST_CASE_CELLS];
    int depth = 0, shared = 0; /* how much of the stack `longest` already holds */
    stack[0] = (int16_t)(one_in(random, 2) ? 0 : random_below(random, case_area(maze)));
    maze->cells[stack[0]] = NM_FLOOR;
    longest->moves = -1;
    for (int way = 0; depth >= 0;) {
        if (depth > longest->moves) {
            for (; shared <= depth; shared++) longest->places[shared] = stack[shared];
            longest->moves = depth;
        }
        if (one_in(random, 3)) way = random_below(random, 4);
        int next = wall_to_open(maze, stack[depth], way);
        if (next >= 0) {
            maze->cells[next] = NM_FLOOR;
            stack[++depth] = (int16_t)next;
        } else if (shared > depth--) {
            shared = depth + 1;
        }
    }
}

/* Puts resets from step `from` of the path towards step `to`, never too far apart. */
static void lay_resets(struct generator *generator, struct test_case *maze, const struct path *path,
                       int from, int to, bool evenly) {
    int direction = to < from ? -1 : 1, reach = generator->problem.timer - 1;
    for (int at = from; (to - at) * direction > 0;) {
        maze->cells[path->places[at]] = NM_RESET;
        at += direction * (evenly ? reach : reach - random_below(&generator->random, reach) / 2);
    }
}

/* Near enough to both ends of the gap to step aside for it and back. */
static void add_side_reset(struct random *random, struct test_case *maze, const struct path *path,
                           int begin, int gap) {
    if (gap < 4) return;
    for (int at = begin + 2 + random_below(random, gap - 3); at >= begin + 2; at--)
        for (int way = 0; way < 4; way++) {
            int side = neighbour(maze->size, path->places[at], way);
            if (side < 0 || side == path->places[at - 1] || side == path->places[at + 1]) continue;
            maze->cells[side] = NM_RESET;
            return;
        }
}

struct test_case carve_corridor(struct generator *generator, enum corridor kind, struct size size) {
    struct random *random = &generator->random;
    struct test_case maze = filled_case(size, NM_WALL);
    struct path path;
    carve_tree(random, &maze, &path);
    bool is_longest = kind == LONGEST_CORRIDOR;
    int gap = generator->problem.timer - (is_longest || kind == GAP_ONE_SHORT);
    if (gap > path.moves) gap = path.moves;
    if (!is_longest) path.moves = gap + random_below(random, path.moves - gap + 1);
    int begin = is_longest ? 0 : random_below(random, path.moves - gap + 1);
    lay_resets(generator, &maze, &path, begin, 0, is_longest);
    lay_resets(generator, &maze, &path, begin + gap, path.moves, is_longest);
    if (kind == GAP_WITH_DEAD_END) add_side_reset(random, &maze, &path, begin, gap);
    maze.cells[path.places[0]] = NM_START;
    maze.cells[path.places[path.moves]] = NM_EXIT;
    return maze;
}

struct test_case straight_corridor(int length) {
    struct test_case maze = filled_case((struct size){1, length}, NM_FLOOR);
    maze.cells[0] = NM_START;
    maze.cells[length - 1] = NM_EXIT;
    return maze;
}
