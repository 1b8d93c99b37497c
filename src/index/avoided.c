#include "index/avoided.h"

/* The cells whose bounds from two points add up to at most `ticks`. */
struct ellipse {
    nm_point from, to;
    int64_t ticks;
};

static int64_t bound_between(const struct moves *moves, nm_point a, nm_point b) {
    return moves_bound(moves, (nm_point){abs(a.x - b.x), abs(a.y - b.y)});
}

static bool inside(const struct moves *moves, const struct ellipse *ellipse, nm_point at) {
    return !ellipse ||
           bound_between(moves, ellipse->from, at) + bound_between(moves, at, ellipse->to) <=
               ellipse->ticks;
}

static int32_t clamp(int64_t value, int32_t size) {
    return (int32_t)(value < 0 ? 0 : value < size ? value : size - 1);
}

static bool avoids_in(const struct moves *moves, struct box box, const struct ellipse *ellipse) {
    const nm_maze *maze = moves->maze;
    const int32_t left = clamp(box.low.x, maze->width), right = clamp(box.high.x, maze->width);
    for (int32_t y = clamp(box.low.y, maze->height), bottom = clamp(box.high.y, maze->height);
         y <= bottom; y++) {
        const int32_t row = y * maze->stride;
        for (int32_t byte = (row + left) >> 3; byte <= (row + right) >> 3; byte++)
            for (unsigned bits = moves->avoided[byte]; bits; bits &= bits - 1) {
                int32_t x = byte * 8 + lowest_bit(bits) - row;
                if (x >= left && x <= right && inside(moves, ellipse, (nm_point){x, y}))
                    return true;
            }
    }
    return false;
}

bool nm_avoids_in_box(const struct moves *moves, struct box box) {
    return avoids_in(moves, box, NULL);
}

bool nm_avoids_near_leg(const struct moves *moves, nm_point from, nm_point to, int64_t ticks) {
    /* A cell beside a diagonal move is on a path that takes two straight moves in its place. */
    int64_t straight = (int64_t)moves->least_cost * moves->straight;
    if (moves->diagonal) ticks += 2 * straight - (int64_t)moves->least_cost * moves->diagonal;
    /* The most columns, and the most rows, that such a path can cross. */
    int64_t columns = ticks / straight - (moves->diagonal ? 0 : abs(from.y - to.y));
    int64_t rows = ticks / straight - (moves->diagonal ? 0 : abs(from.x - to.x));
    int32_t width = moves->maze->width, height = moves->maze->height;
    struct box box = {
        {clamp((from.x + to.x - columns) / 2, width), clamp((from.y + to.y - rows) / 2, height)},
        {clamp((from.x + to.x + columns) / 2, width), clamp((from.y + to.y + rows) / 2, height)}};
    return avoids_in(moves, box, &(struct ellipse){from, to, ticks});
}
