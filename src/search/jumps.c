#include "search/jumps.h"

/* How far past the best estimate a search runs on before it queues the rest, in moves. */
enum { HORIZON = 24 };
/* As measured, against the time that a label takes. */
enum { WORK_OF_A_STOP = 2, WORK_OF_A_TILE = 40, STEPS_TO_A_LABEL = 4, WRITES_TO_A_STEP = 4 };

/* A copy for each way and kind is ten times the code, which a build for size, as the page's is,
 * does without. */
#ifdef __OPTIMIZE_SIZE__
#define COPIED_INLINE
#else
#define COPIED_INLINE ALWAYS_INLINE
#endif

/* The constants for which the inner loops are compiled. */
struct jump_kind {
    bool fills, diagonals;
};

static ALWAYS_INLINE int64_t key_of(const struct jump_search *search, struct runner runner,
                                    struct jump_kind kind) {
    return kind.fills ? runner.ticks
                      : runner.ticks +
                            moves_bound(search->map.moves, box_gap(search->plan.aim, runner.at));
}

/* A cell that is reached again as soon by another way needs no second look: what only that way
 * would go on to is as near by a path that ends in a straight move, and those are never dropped. */
static ALWAYS_INLINE void offer(struct jump_search *search, struct runner runner, int way,
                                struct jump_kind kind) {
    const int32_t cell = maze_cell(search->map.moves->maze, runner.at);
    const int64_t key = key_of(search, runner, kind);
    if (!kind.fills &&
        (key > search->plan.limit || !distance_lower(search->plan.ticks, cell, runner.ticks)))
        return;
    if (radix_reserve(&search->queue, 1))
        radix_push(&search->queue,
                   (struct entry){key, runner.ticks, item_of(cell, way), search->parent});
    else
        search->lacks_memory = true;
}

/* Writes the ticks of so many cells along a rib. False if it came to one that is as near already.
 */
static ALWAYS_INLINE bool fill(struct jump_search *search, struct runner from, int way,
                               int32_t steps) {
    const struct moves *moves = search->map.moves;
    const struct stamps *stamps = &search->plan.ticks->stamps;
    const uint64_t base = stamps->base,
                   length = (uint64_t)moves->straight * (uint64_t)moves->least_cost;
    const ptrdiff_t offset = moves->offsets[way];
    uint64_t *held = (uint64_t *)stamps->items + maze_cell(moves->maze, from.at);
    uint64_t stamp = stamps->highest - (uint64_t)from.ticks;
    int32_t done = 0;
    for (; done < steps && stamp - base > length && stamp - length > held[offset]; done++)
        *(held += offset) = stamp -= length;
    search->steps += done / WRITES_TO_A_STEP;
    return done == steps;
}

/* Runs straight on to the next stop, and tells whether the first cell was open. */
static COPIED_INLINE bool run_rib(struct jump_search *search, struct runner from, int way,
                                  struct jump_kind kind) {
    struct jump_map *map = &search->map;
    const bool rises = way % 2 == 0, is_across = way < 2;
    const uint32_t line = (uint32_t)(is_across ? from.at.y : from.at.x) % JUMP_TILE;
    int32_t steps = 0;
    bool ends_open = false;
    for (;;) {
        const nm_point next = run_on(map->moves, from, way, steps + 1).at;
        const int32_t along = is_across ? next.x : next.y;
        if (along < 0) break;
        if (steps > 0 && !has_jump_tile(map, next) &&
            key_of(search, run_on(map->moves, from, way, steps), kind) > search->horizon) {
            ends_open = true;
            break;
        }
        const struct jump_tile *tile = jump_tile_at(map, next);
        const int passed = rises ? along % JUMP_TILE : JUMP_TILE - 1 - along % JUMP_TILE;
        const uint64_t ahead =
            rises ? tile->stops[way][line] >> passed : tile->stops[way][line] << passed;
        if (!ahead) {
            steps += JUMP_TILE - passed;
            continue;
        }
        steps += rises ? lowest_bit(ahead) : JUMP_TILE - 1 - highest_bit(ahead);
        ends_open = bit_at(tile->open, run_on(map->moves, from, way, steps + 1).at);
        steps += ends_open;
        break;
    }
    if ((!kind.fills || fill(search, from, way, steps)) && ends_open)
        offer(search, run_on(map->moves, from, way, steps), way, kind);
    return steps > 0;
}

/* A diagonal spine's ribs go the two ways that it is made of, and a vertical one's right and left.
 */
static COPIED_INLINE void walk_spine(struct jump_search *search, struct runner here, int way,
                                     struct jump_kind kind) {
    struct jump_map *map = &search->map;
    for (bool passes_corners = true; passes_corners; search->steps++) {
        here = run_on(map->moves, here, way, 1);
        if (here.at.y < 0 || here.ticks > distances_limit(search->plan.ticks)) return;
        const struct jump_tile *tile = jump_tile_at(map, here.at);
        if (!bit_at(tile->open, here.at) ||
            (kind.fills &&
             !distance_lower(search->plan.ticks, maze_cell(map->moves->maze, here.at), here.ticks)))
            return;
        bool may_be_wanted = bit_at(tile->stops[0], here.at) && bit_at(tile->stops[1], here.at);
        if (may_be_wanted || key_of(search, here, kind) > search->horizon) {
            offer(search, here, way, kind);
            return;
        }
        bool one = run_rib(search, here, kind.diagonals ? way & 1 : 0, kind);
        bool other = run_rib(search, here, kind.diagonals ? way >> 1 : 1, kind);
        passes_corners = !kind.diagonals || (one && other);
    }
}

/* The straight ways to go on by, as bits. */
static ALWAYS_INLINE unsigned ways_on(const struct moves *moves, int32_t cell, int way,
                                      struct jump_kind kind) {
    if (way >= STRAIGHT_WAYS) return 1U << (way & 1) | 1U << (way >> 1);
    if (!kind.diagonals && way >= 2) return 1U << way | 3;
    unsigned ways = 1U << way;
    for (int side = way < 2 ? 2 : 0, end = side + 2; side < end; side++) {
        int32_t beside = cell + moves->offsets[side];
        if (moves_cost(moves, beside) && !moves_cost(moves, beside - moves->offsets[way]))
            ways |= 1U << side;
    }
    return ways;
}

static COPIED_INLINE void expand(struct jump_search *search, struct label from, int last_way,
                                 struct jump_kind kind) {
    const struct runner here = {from.at, from.ticks};
    unsigned ways = from.ticks == 0 ? 0x0F : ways_on(search->map.moves, from.cell, last_way, kind);
#pragma GCC unroll 4
    for (int way = 0; way < STRAIGHT_WAYS; way++) {
        if (!(ways >> way & 1)) continue;
        if (!kind.diagonals && way >= 2)
            walk_spine(search, here, way, kind);
        else if (!run_rib(search, here, way, kind))
            ways ^= 1U << way;
    }
#pragma GCC unroll 4
    for (int way = STRAIGHT_WAYS; way < ALL_WAYS; way++)
        if (kind.diagonals && ways >> (way & 1) & ways >> (way >> 1) & 1)
            walk_spine(search, here, way, kind);
}

void nm_jumps_begin(struct jump_search *search, struct jump_plan plan) {
    search->plan = plan;
    search->lacks_memory = false;
    search->parent = NO_PARENT;
    if (plan.trail) plan.trail->count = 0;
    radix_clear(&search->queue);
    const struct moves *moves = search->map.moves;
    for (struct entry source; ring_pop(&plan.ticks->queue, &source) && !search->lacks_memory;) {
        int64_t key = moves_bound(moves, box_gap(plan.aim, maze_point(moves->maze, source.item)));
        search->lacks_memory = !radix_reserve(&search->queue, 1);
        if (!search->lacks_memory)
            radix_push(&search->queue, (struct entry){key, 0, item_of(source.item, 0), NO_PARENT});
    }
}

bool nm_jumps_next(struct jump_search *search, struct label *label, int64_t *work) {
    const struct moves *moves = search->map.moves;
    trail_list *trail = search->plan.trail;
    struct entry entry;
    do {
        if (search->lacks_memory || !radix_pop(&search->queue, &entry)) return false;
    } while (entry.value != distance_at(search->plan.ticks, cell_of(entry)));
    const int32_t cell = cell_of(entry);
    *label = (struct label){cell, maze_point(moves->maze, cell), entry.value, UNLIMITED,
                            true, entry.key == entry.value};
    if (trail) {
        search->parent = (uint32_t)trail->count;
        search->lacks_memory = !LIST_PUSH(*trail, ((struct trail_step){cell, entry.parent}));
    }
    search->horizon = entry.key + (int64_t)HORIZON * moves->straight * moves->least_cost;
    if (search->plan.fills && jumps_diagonally(moves))
        expand(search, *label, way_of(entry), (struct jump_kind){true, true});
    else if (search->plan.fills)
        expand(search, *label, way_of(entry), (struct jump_kind){true, false});
    else if (jumps_diagonally(moves))
        expand(search, *label, way_of(entry), (struct jump_kind){false, true});
    else
        expand(search, *label, way_of(entry), (struct jump_kind){false, false});
    *work += (WORK_OF_A_STOP + WORK_OF_A_TILE * search->map.tiles_made +
              search->steps / STEPS_TO_A_LABEL) *
             work_of_a_label(moves);
    search->map.tiles_made = search->steps = 0;
    return !search->lacks_memory;
}

void nm_jumps_free(struct jump_search *search) {
    nm_jump_map_free(&search->map);
    free(search->queue.slots.items);
}
