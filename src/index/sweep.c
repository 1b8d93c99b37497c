#include "index/sweep.h"

#include <string.h>

/* A value is twice the ticks, plus 1 if the path has passed no node. So among equals, one that has
 * passed a node wins, and makes no edge. */
enum { CLEAR_OF_NODES = 1, FAR = (1 << 30) - 2 };
/* A pen lies in rows of this pitch, with a border of cells that stay FAR. */
enum { WIDEST_PEN = 2 * FENCE_SPACING + 1, PITCH = WIDEST_PEN + 2, PLACES = PITCH * PITCH };

struct lanes {
    int32_t of[SWEEP_LANES];
};

struct sweep {
    struct lanes values[HEADINGS][PLACES];
    int32_t steps[HEADINGS][PLACES][ALL_WAYS]; /* what a move adds, by the way to the cell before */
    int32_t kept_bits[PLACES];                 /* of a value, on leaving the cell */
    int lowered_in[PITCH];                     /* for each row, the last pass that changed it */
    nm_point size;
    struct {
        int32_t place, node;
    } nodes[PLACES];
    int node_count;
};

struct sweep *nm_sweep_new(void) {
    return malloc(sizeof(struct sweep));
}

/* A path that passes no node stays in one square of the fences. */
bool nm_can_sweep(const struct move_costs *costs) {
    return (int64_t)costs->longest_move * FENCE_SPACING * FENCE_SPACING <= LONGEST_EDGE;
}

struct box nm_pen_around(const nm_maze *maze, nm_point at) {
    const nm_point low = {at.x - at.x % FENCE_SPACING - 1, at.y - at.y % FENCE_SPACING - 1};
    return (struct box){{clamp(low.x, maze->width), clamp(low.y, maze->height)},
                        {clamp(low.x + FENCE_SPACING * (1 + is_on_fence(at.x)), maze->width),
                         clamp(low.y + FENCE_SPACING * (1 + is_on_fence(at.y)), maze->height)}};
}

static ALWAYS_INLINE int offset_of(int way) {
    return way_shifts[way].y * PITCH + way_shifts[way].x;
}

static int place_of(struct box pen, nm_point at) {
    return (at.y - pen.low.y + 1) * PITCH + at.x - pen.low.x + 1;
}

static void read_cell(struct sweep *sweep, const struct sweep_request *request, nm_point at) {
    const struct moves *moves = &request->costs->moves;
    const int32_t cell = maze_cell(moves->maze, at), place = place_of(request->pen, at);
    const int cost = moves_cost(moves, cell);
    const unsigned ways = cost ? moves_open_ways(moves, cell) : 0;
#pragma GCC unroll 8
    for (int way = 0; way < ALL_WAYS; way++) {
        const int32_t length = 2 * (int32_t)moves_length(moves, way);
        const int other = ways >> way & 1 ? moves_cost(moves, cell + moves->offsets[way]) : 0;
        sweep->steps[FORWARD][place][way] = other ? cost * length : FAR;
        sweep->steps[BACKWARD][place][way] = other ? other * length : FAR;
    }
    if (request->node_at[cell] <= 0) return;
    sweep->kept_bits[place] = ~CLEAR_OF_NODES;
    sweep->nodes[sweep->node_count].place = place;
    sweep->nodes[sweep->node_count++].node = request->node_at[cell] - 1;
}

static ALWAYS_INLINE int32_t least(int32_t a, int32_t b) { return a < b ? a : b; }

/* From the row above and to the right, or else the reverse. True if it lowered a value. */
static ALWAYS_INLINE bool lower_row(struct sweep *sweep, enum heading heading, int y, bool down) {
    const int side = down ? 1 : 0, last = down ? 3 : 2, left = down ? 7 : 4, right = down ? 6 : 5;
    struct lanes lowered = {{0}};
    for (int x = 1; x <= sweep->size.x; x++) {
        const int place = y * PITCH + (down ? x : sweep->size.x + 1 - x);
        const int32_t *steps = sweep->steps[heading][place], *kept = &sweep->kept_bits[place];
        if (steps[side] == FAR && steps[last] == FAR && steps[left] == FAR && steps[right] == FAR)
            continue;
        struct lanes *values = &sweep->values[heading][place], here = *values;
        for (int lane = 0; lane < SWEEP_LANES; lane++) {
#define BY(way) ((values[offset_of(way)].of[lane] & kept[offset_of(way)]) + steps[way])
            int32_t value =
                least(least(least(BY(left), BY(right)), least(BY(last), here.of[lane])), BY(side));
#undef BY
            lowered.of[lane] |= value ^ here.of[lane];
            here.of[lane] = value;
        }
        *values = here;
    }
    int32_t any = 0;
    for (int lane = 0; lane < SWEEP_LANES; lane++) any |= lowered.of[lane];
    return any;
}

/* Passes go down and up by turns. One leaves nothing for the next of its kind to do, but where a
 * row or the one before it has been lowered since. */
static void settle(struct sweep *sweep, enum heading heading) {
    int *lowered_in = sweep->lowered_in;
    for (int pass = 2, latest = 2; pass <= latest + 1; pass++)
        for (int i = 1; i <= sweep->size.y; i++) {
            const bool down = pass % 2 == 0;
            const int y = down ? i : sweep->size.y + 1 - i;
            if (lowered_in[y] < pass - 1 && lowered_in[down ? y - 1 : y + 1] < pass - 1) continue;
            if (down ? lower_row(sweep, heading, y, true) : lower_row(sweep, heading, y, false))
                latest = lowered_in[y] = pass;
        }
}

/* A source is a node too, so the first moves from it are made here, and its own value is one that
 * cannot beat them. */
static void add_source(struct sweep *sweep, const struct sweep_request *request,
                       enum heading heading, int lane) {
    const nm_point at = quick_point(request->costs, request->sources[lane]);
    const int place = place_of(request->pen, at);
    sweep->values[heading][place].of[lane] = 2;
    for (int way = 0; way < ALL_WAYS; way++) {
        const int32_t step = sweep->steps[heading == FORWARD ? BACKWARD : FORWARD][place][way];
        if (step == FAR) continue;
        sweep->values[heading][place + offset_of(way)].of[lane] = step + CLEAR_OF_NODES;
        sweep->lowered_in[(place + offset_of(way)) / PITCH] = 2;
    }
}

static void clear(struct sweep *sweep, enum heading heading) {
    memset(sweep->lowered_in, 0, sizeof sweep->lowered_in);
    struct lanes unreached;
    for (int lane = 0; lane < SWEEP_LANES; lane++) unreached.of[lane] = FAR;
    for (int y = 0; y <= sweep->size.y + 1; y++)
        for (int x = 0; x <= sweep->size.x + 1; x++)
            sweep->values[heading][y * PITCH + x] = unreached;
}

void nm_sweep(struct sweep *sweep, const struct sweep_request *request, bool both_headings) {
    const struct box pen = request->pen;
    sweep->size = (nm_point){pen.high.x - pen.low.x + 1, pen.high.y - pen.low.y + 1};
    sweep->node_count = 0;
    memset(sweep->kept_bits, 0xFF, sizeof sweep->kept_bits);
    for (nm_point at = pen.low; at.y <= pen.high.y; at.y++)
        for (at.x = pen.low.x; at.x <= pen.high.x; at.x++) read_cell(sweep, request, at);
    for (enum heading heading = FORWARD; heading <= (both_headings ? BACKWARD : FORWARD);
         heading++) {
        clear(sweep, heading);
        for (int lane = 0; lane < request->count; lane++) add_source(sweep, request, heading, lane);
        settle(sweep, heading);
    }
}

bool nm_swept_edges(const struct sweep *sweep, int source, enum heading heading, edge_list *edges) {
    if (!LIST_RESERVE(*edges, (size_t)sweep->node_count)) return false;
    for (int i = 0; i < sweep->node_count; i++) {
        int32_t value = sweep->values[heading][sweep->nodes[i].place].of[source];
        edges->items[edges->count] = (struct edge){sweep->nodes[i].node, value / 2};
        edges->count += value & CLEAR_OF_NODES;
    }
    return true;
}
