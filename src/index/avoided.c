#include "index/avoided.h"

static struct box box_within(const nm_maze *maze, int64_t left, int64_t top, int64_t right,
                             int64_t bottom) {
    return (struct box){{clamp(left, maze->width), clamp(top, maze->height)},
                        {clamp(right, maze->width), clamp(bottom, maze->height)}};
}

/* Moves *at on to the first avoided cell of the box from there, in reading order. False if there is
 * none. */
static bool find_avoided(const struct moves *moves, struct box box, nm_point *at) {
    for (nm_point from = *at; from.y <= box.high.y; from = (nm_point){box.low.x, from.y + 1}) {
        const int32_t row = from.y * moves->maze->stride, last = row + box.high.x;
        for (int32_t cell = row + from.x; cell <= last; cell = (cell | 7) + 1) {
            unsigned bits = (unsigned)moves->avoided[cell >> 3] >> (cell & 7);
            if (!bits || cell + lowest_bit(bits) > last) continue;
            *at = (nm_point){cell + lowest_bit(bits) - row, from.y};
            return true;
        }
    }
    return false;
}

/* A cell beside a diagonal move is no further off than the move's end. A flood goes on only from
 * cells that it lit and their neighbours, so it cannot depend on one that is further from those. */
static bool could_matter(const struct moves *moves, const struct extent *extent, nm_point at) {
    const struct box box = extent->box;
    if (at.x < box.low.x || at.x > box.high.x || at.y < box.low.y || at.y > box.high.y)
        return false;
    const nm_point gap = box_gap((struct box){at, at}, extent->from);
    const int margin = moves->diagonal ? 2 : 1;
    return moves_bound(moves, gap) <= extent->range &&
           (!extent->table || (gap.x <= margin && gap.y <= margin) ||
            nm_lit_any(extent->table, extent->node,
                       box_within(moves->maze, at.x - margin, at.y - margin, at.x + margin,
                                  at.y + margin)));
}

bool nm_avoids_within(const struct heeded *heeded, const struct moves *moves,
                      struct extent extent) {
    if (moves->avoided == heeded->bits) {
        for (size_t i = 0; i < heeded->cells.count; i++)
            if (could_matter(moves, &extent, heeded->cells.items[i])) return true;
        return false;
    }
    const struct box box = box_within(moves->maze, extent.box.low.x, extent.box.low.y,
                                      extent.box.high.x, extent.box.high.y);
    for (nm_point at = box.low; find_avoided(moves, box, &at); at.x++)
        if (could_matter(moves, &extent, at)) return true;
    return false;
}

/* The cells whose bounds from a leg's ends add up to no more than its ticks. */
struct ellipse {
    struct leg leg;
    struct box box;
};

static struct ellipse ellipse_round(const struct moves *moves, struct leg leg) {
    /* A cell beside a diagonal move is on a path that takes two straight moves in its place. */
    int64_t straight = (int64_t)moves->least_cost * moves->straight;
    if (moves->diagonal) leg.ticks += 2 * straight - (int64_t)moves->least_cost * moves->diagonal;
    /* The most columns, and the most rows, that such a path can cross. */
    int64_t columns = leg.ticks / straight - (moves->diagonal ? 0 : abs(leg.from.y - leg.to.y));
    int64_t rows = leg.ticks / straight - (moves->diagonal ? 0 : abs(leg.from.x - leg.to.x));
    int64_t x = leg.from.x + leg.to.x, y = leg.from.y + leg.to.y;
    return (struct ellipse){leg, box_within(moves->maze, (x - columns) / 2, (y - rows) / 2,
                                            (x + columns) / 2, (y + rows) / 2)};
}

static bool find_in_ellipse(const struct moves *moves, const struct ellipse *ellipse,
                            nm_point *at) {
    for (const struct leg *leg = &ellipse->leg; find_avoided(moves, ellipse->box, at); at->x++) {
        const struct box here = {*at, *at};
        if (moves_bound(moves, box_gap(here, leg->from)) +
                moves_bound(moves, box_gap(here, leg->to)) <=
            leg->ticks)
            return true;
    }
    return false;
}

bool nm_avoids_near_leg(const struct moves *moves, struct leg leg) {
    const struct ellipse ellipse = ellipse_round(moves, leg);
    nm_point at = ellipse.box.low;
    return find_in_ellipse(moves, &ellipse, &at);
}

bool nm_heed_near_leg(struct heeded *heeded, const struct moves *moves, struct leg leg) {
    size_t wanted = maze_span(moves->maze) / 8 + 1;
    if (heeded->room < wanted) {
        free(heeded->bits);
        heeded->bits = calloc(wanted, 1);
        heeded->room = heeded->bits ? wanted : 0;
        if (!heeded->bits) return false;
    }
    const struct ellipse ellipse = ellipse_round(moves, leg);
    for (nm_point at = ellipse.box.low; find_in_ellipse(moves, &ellipse, &at); at.x++) {
        int32_t cell = maze_cell(moves->maze, at);
        if (!LIST_PUSH(heeded->cells, at)) return false;
        heeded->bits[cell >> 3] |= (uint8_t)(1 << (cell & 7));
    }
    return true;
}

void nm_heed_none(struct heeded *heeded, const nm_maze *maze) {
    while (heeded->cells.count > 0)
        heeded->bits[maze_cell(maze, heeded->cells.items[--heeded->cells.count]) >> 3] = 0;
}
