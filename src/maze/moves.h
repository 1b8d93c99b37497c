/* The moves that some rules allow in a maze, and how long each takes.
 *
 * Searches count in ticks: the longest time of which every move and wait takes a whole number. So
 * moves of 985,000 and 1,393,000 units are searched as 985 and 1,393, and plain moves always as 1.
 */
#ifndef NM_MOVES_H
#define NM_MOVES_H

#include "maze/rules.h"
#include "support/compiler.h"

#include <stdlib.h>

#define UNLIMITED INT64_MAX

/* Right, left, down and up; then the diagonals, each made of ways `way & 1` and `way >> 1`. */
enum { STRAIGHT_WAYS = 4, ALL_WAYS = 8 };
static const nm_point way_shifts[ALL_WAYS] = {{1, 0}, {-1, 0}, {0, 1},  {0, -1},
                                              {1, 1}, {-1, 1}, {1, -1}, {-1, -1}};

struct moves {
    const nm_maze *maze;
    int32_t tick;               /* in the rules' units */
    int32_t straight, diagonal; /* in ticks, onto cost 1; a diagonal of 0 for none */
    int cut_corners;
    int least_cost, most_cost; /* of the cells that can be entered */
    bool closes_terrain;       /* some cell that is no wall has a cost of 0 */
    int32_t offsets[ALL_WAYS];
    const uint8_t *avoided; /* a bit a cell, or NULL for none */
    const uint8_t *ground;
    uint8_t cost_of_ground[TERRAIN_KINDS];
};

/* O(kinds of terrain). The result holds until the maze changes. */
void nm_price_moves(struct moves *moves, const nm_maze *maze, const nm_rules *rules);

static inline bool moves_avoid(const struct moves *moves, int32_t cell) {
    return moves->avoided && moves->avoided[cell >> 3] >> (cell & 7) & 1;
}

/* 0 for a closed cell. Any neighbour of a cell of the maze may be asked about. */
static ALWAYS_INLINE int moves_cost(const struct moves *moves, int32_t cell) {
    int cost = moves->cost_of_ground[moves->ground[cell]];
    return cost && moves_avoid(moves, cell) ? 0 : cost;
}

static inline int moves_ways(const struct moves *moves) {
    return moves->diagonal ? ALL_WAYS : STRAIGHT_WAYS;
}

static inline int64_t moves_length(const struct moves *moves, int way) {
    return way < STRAIGHT_WAYS ? moves->straight : moves->diagonal;
}

/* Of the move between two neighbours. No straight move across is more than 1, and no other is less
 * than 2. */
static inline nm_point moves_shift(const struct moves *moves, int32_t from, int32_t to) {
    const int32_t down = (to - from > 1) - (to - from < -1);
    return (nm_point){to - from - down * moves->maze->stride, down};
}

static inline int64_t moves_ticks(const struct moves *moves, int32_t from, int32_t to) {
    const nm_point shift = moves_shift(moves, from, to);
    return (int64_t)(shift.x && shift.y ? moves->diagonal : moves->straight) *
           moves_cost(moves, to);
}

static inline int64_t moves_longest(const struct moves *moves) {
    return moves->most_cost * moves_length(moves, moves_ways(moves) - 1);
}

/* A bit for each way from the cell that the rules have, and that no closed corner forbids. The cell
 * that it leads to may still be closed. A move can always be made back. */
static ALWAYS_INLINE unsigned moves_open_ways(const struct moves *moves, int32_t cell) {
    if (!moves->diagonal) return 0x0F;
    unsigned beside_column =
        (moves_cost(moves, cell + 1) ? 0x50U : 0) | (moves_cost(moves, cell - 1) ? 0xA0U : 0);
    unsigned beside_row = (moves_cost(moves, cell + moves->offsets[2]) ? 0x30U : 0) |
                          (moves_cost(moves, cell + moves->offsets[3]) ? 0xC0U : 0);
    return 0x0F | (moves->cut_corners == 0   ? beside_column & beside_row
                   : moves->cut_corners == 1 ? beside_column | beside_row
                                             : 0xF0);
}

/* Whether a move is straight, or has both cells beside it open. */
static ALWAYS_INLINE bool passes_corner(const struct moves *moves, int32_t cell, int way) {
    return way < STRAIGHT_WAYS || (moves_cost(moves, cell + moves->offsets[way & 1]) &&
                                   moves_cost(moves, cell + moves->offsets[way >> 1]));
}

/* The fewest ticks in which so many columns and rows could be crossed. No move lowers this by more
 * than it takes, because a diagonal is between one and two straight moves long. */
static inline int64_t moves_bound(const struct moves *moves, nm_point gap) {
    int64_t both = gap.x < gap.y ? gap.x : gap.y;
    int64_t saving = moves->diagonal ? 2 * moves->straight - moves->diagonal : 0;
    return moves->least_cost * (((int64_t)gap.x + gap.y) * moves->straight - both * saving);
}

/* Holds every cell of the maze that is within so many ticks of the box, either way. */
static inline struct box moves_box_around(const struct moves *moves, struct box box,
                                          int64_t ticks) {
    int64_t margin = ticks / moves->straight / moves->least_cost;
    struct box wide = maze_box(moves->maze);
    if (margin < box.low.x) wide.low.x = box.low.x - (int32_t)margin;
    if (margin < box.low.y) wide.low.y = box.low.y - (int32_t)margin;
    if (margin < wide.high.x - box.high.x) wide.high.x = box.high.x + (int32_t)margin;
    if (margin < wide.high.y - box.high.y) wide.high.y = box.high.y + (int32_t)margin;
    return wide;
}

/* No shortest path takes more ticks: it has fewer moves than there are cells. */
static inline int64_t moves_longest_path(const struct moves *moves) {
    int64_t cells = (int64_t)moves->maze->width * moves->maze->height;
    return (cells - 1) * moves_longest(moves);
}

/* A point on level ground, and the ticks to it. */
struct runner {
    nm_point at;
    int64_t ticks;
};

static ALWAYS_INLINE struct runner run_on(const struct moves *moves, struct runner from, int way,
                                          int32_t steps) {
    return (struct runner){
        {from.at.x + steps * way_shifts[way].x, from.at.y + steps * way_shifts[way].y},
        from.ticks + steps * moves_length(moves, way) * moves->least_cost};
}

/* A straight way as runs of one move: the spine that jumps take first, and then the rib. */
struct runs {
    int ways[2];
    int32_t steps[2];
};

static inline struct runs runs_between(bool diagonals, nm_point from, nm_point to) {
    const nm_point gap = {abs(to.x - from.x), abs(to.y - from.y)};
    const int across = to.x < from.x, down = 2 + (to.y < from.y);
    if (!diagonals) return (struct runs){{down, across}, {gap.y, gap.x}};
    return (struct runs){{2 * down + across, gap.x > gap.y ? across : down},
                         {gap.x < gap.y ? gap.x : gap.y, abs(gap.x - gap.y)}};
}

/* Whether they are the contest's: four ways, a tick each, onto any cell that is no wall. */
static inline bool moves_are_plain(const struct moves *moves) {
    return !moves->diagonal && moves->straight == 1 && moves->most_cost == 1 &&
           !moves->closes_terrain && !moves->avoided;
}

/* Every open cell costs the same, so a way takes as long in either direction. */
static inline bool is_level(const struct moves *moves) {
    return moves->least_cost == moves->most_cost;
}

/* Paths that may cut corners bend elsewhere too. */
static inline bool bends_only_at_corners(const struct moves *moves) {
    return is_level(moves) && (!moves->diagonal || moves->cut_corners == 0);
}

/* Work is counted in the cells that a search visits, and under plain moves each is far quicker. */
static inline int64_t work_of_a_label(const struct moves *moves) {
    return moves_are_plain(moves) ? 4 : 1;
}

static inline int32_t grid_distance(nm_point a, nm_point b) {
    return abs(a.x - b.x) + abs(a.y - b.y);
}

#endif
