#include "search/jump_map.h"

enum {
    SAMPLES = 24,
    /* With fewer, the walls are specks that A* hardly strays for, and jumps take up to 8 times as
       long. */
    WALLS_PER_CORNER = 3,
    /* The open cells to a corner, for each search, below which jumps lose. Four moves are cheap to
       make. */
    FLOOR_PER_CORNER = 3,
    FOUR_WAY_FLOOR_PER_CORNER = 100
};

bool nm_jump_map_begin(struct jump_map *map, const struct moves *moves, uint8_t wanted_flags) {
    map->moves = moves;
    map->wanted_flags = wanted_flags;
    map->columns = moves->maze->width / JUMP_TILE + 1;
    size_t count = (size_t)map->columns * (size_t)(moves->maze->height / JUMP_TILE + 1);
    if (map->room < count) {
        free(map->tiles);
        map->tiles = malloc(count * sizeof *map->tiles);
        map->room = map->tiles ? count : 0;
    }
    return map->tiles && nm_stamps_begin(&map->made, count, sizeof(uint32_t), 1, UINT32_MAX);
}

void nm_jump_map_free(struct jump_map *map) {
    free(map->tiles);
    free(map->made.items);
}

/* One row of a tile, and the same shifted, so that a cell's bit tells of the cell to its left or
 * right. */
struct tile_row {
    uint64_t open, left, right, wanted;
};

static bool may_avoid(const struct moves *moves, int32_t first, int32_t count) {
    uint8_t bits = 0;
    for (int32_t byte = first / 8; moves->avoided && byte <= (first + count - 1) / 8; byte++)
        bits |= moves->avoided[byte];
    return bits;
}

static struct tile_row read_row(const struct moves *moves, uint8_t wanted_flags, nm_point at) {
    const nm_maze *maze = moves->maze;
    struct tile_row row = {0};
    if (at.y < 0 || at.y >= maze->height) return row;
    const int32_t first = maze_cell(maze, at);
    const int32_t count = maze->width - at.x < JUMP_TILE ? maze->width - at.x : JUMP_TILE;
    const uint8_t *cells = maze->cells + first;
    int32_t done = 0;
    if (count == JUMP_TILE && !moves->closes_terrain && !may_avoid(moves, first, count)) {
        uint64_t flags = 0;
#pragma GCC unroll 8
        for (; done < JUMP_TILE; done += 8) {
            flags |= eight_bytes(cells + done);
            row.open |= low_bits_of_bytes(eight_bytes(cells + done)) << done;
        }
        if (flags & wanted_flags * EACH_BYTE) done = 0;
    }
    for (; done < count; done++) {
        row.open |= (uint64_t)(moves_cost(moves, first + done) != 0) << done;
        row.wanted |= (uint64_t)((cells[done] & wanted_flags) != 0) << done;
    }
    row.left = row.open << 1 | (moves_cost(moves, first - 1) != 0);
    row.right = row.open >> 1 | (uint64_t)(moves_cost(moves, first + count) != 0)
                                    << (JUMP_TILE - 1);
    return row;
}

/* Swaps ever smaller blocks across the diagonal. */
static void transpose(uint64_t lines[JUMP_TILE]) {
    uint64_t mask = UINT32_MAX;
#pragma GCC unroll 6
    for (int half = JUMP_TILE / 2; half > 0; half /= 2, mask ^= mask << half)
        for (int block = 0; block < JUMP_TILE; block += 2 * half)
            for (int i = block; i < block + half; i++) {
                uint64_t differ = (lines[i] >> half ^ lines[i + half]) & mask;
                lines[i] ^= differ << half;
                lines[i + half] ^= differ;
            }
}

/* A run passes a corner where the cell beside it is open, and the one behind that is closed. */
void nm_make_jump_tile(struct jump_map *map, nm_point at) {
    struct jump_tile *tile = &map->tiles[jump_tile_number(map, at)];
    ((uint32_t *)map->made.items)[jump_tile_number(map, at)] = (uint32_t)map->made.highest;
    map->tiles_made++;
    const nm_point corner = {at.x - at.x % JUMP_TILE, at.y - at.y % JUMP_TILE};
    struct tile_row above =
                        read_row(map->moves, map->wanted_flags, (nm_point){corner.x, corner.y - 1}),
                    row = read_row(map->moves, map->wanted_flags, corner);
    for (int32_t y = 0; y < JUMP_TILE; y++) {
        const struct tile_row below =
            read_row(map->moves, map->wanted_flags, (nm_point){corner.x, corner.y + y + 1});
        const uint64_t always = ~row.open | row.wanted;
        tile->open[y] = row.open;
        tile->stops[0][y] = always | (above.open & ~above.left) | (below.open & ~below.left);
        tile->stops[1][y] = always | (above.open & ~above.right) | (below.open & ~below.right);
        tile->stops[2][y] = always | (row.left & ~above.left) | (row.right & ~above.right);
        tile->stops[3][y] = always | (row.left & ~below.left) | (row.right & ~below.right);
        above = row;
        row = below;
    }
    /* With four moves, no run goes up or down. */
    for (int way = 2; way < STRAIGHT_WAYS && jumps_diagonally(map->moves); way++)
        transpose(tile->stops[way]);
}

void nm_stop_jumps_at(struct jump_map *map, nm_point at) {
    struct jump_tile *tile = jump_tile_at(map, at);
    const int x = at.x % JUMP_TILE, y = at.y % JUMP_TILE;
    for (int way = 0; way < STRAIGHT_WAYS; way++)
        tile->stops[way][way < 2 ? y : x] |= UINT64_C(1) << (way < 2 ? x : y);
}

bool nm_jumps_pay(const struct moves *moves, nm_point from, nm_point to, double searches) {
    const nm_maze *maze = moves->maze;
    const int32_t width = maze->width < JUMP_TILE ? maze->width : JUMP_TILE;
    int open = 0, corners = 0;
    for (int64_t i = 0; i < SAMPLES; i++) {
        /* The rows are shuffled, or a level line would have the same two again and again. */
        nm_point at = {
            clamp(from.x + (to.x - from.x) * i / SAMPLES - width / 2, maze->width - width + 1),
            clamp(from.y + (to.y - from.y) * i / SAMPLES + i * 14 % SAMPLES - SAMPLES / 2,
                  maze->height - 1)};
        struct tile_row above = read_row(moves, 0, at),
                        row = read_row(moves, 0, (nm_point){at.x, at.y + 1});
        open += count_bits(row.open);
        corners += count_bits(row.open & row.left & above.open & ~above.left);
    }
    return corners * WALLS_PER_CORNER <= SAMPLES * width - open &&
           corners * searches * FLOOR_PER_CORNER <= open &&
           (jumps_diagonally(moves) || corners * FOUR_WAY_FLOOR_PER_CORNER <= open);
}
