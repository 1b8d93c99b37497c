/* Bitmaps of where a straight run across level ground must stop: at a closed cell, at a cell that a
 * search wants to meet, and just past the corner of a wall, where a shortest path may turn.
 *
 * They are made in tiles of 64 x 64 cells, each when a search first comes to it. So a short trip
 * pays for few, and there is nothing to keep up to date between searches. */
#ifndef NM_JUMP_MAP_H
#define NM_JUMP_MAP_H

#include "maze/moves.h"
#include "support/stamps.h"

enum { JUMP_TILE = 64 };

struct jump_tile {
    uint64_t open[JUMP_TILE];                 /* by rows */
    uint64_t stops[STRAIGHT_WAYS][JUMP_TILE]; /* for each way, by the lines that it runs along */
};

/* A zeroed one is empty. The tiles that are made take 5 bits a cell. */
struct jump_map {
    const struct moves *moves;
    uint8_t wanted_flags;
    int32_t columns;
    struct jump_tile *tiles;
    size_t room;
    struct stamps made;
    int64_t tiles_made;
};

/* A diagonal as long as two straight moves shortens no path, so jumps leave it out. */
static inline bool jumps_diagonally(const struct moves *moves) {
    return moves->diagonal && moves->diagonal < 2 * moves->straight;
}

/* Runs will stop at cells that have any of the CELL_ flags. False if there is no memory. */
bool nm_jump_map_begin(struct jump_map *map, const struct moves *moves, uint8_t wanted_flags);
/* And at this one. */
void nm_stop_jumps_at(struct jump_map *map, nm_point at);
/* Whether so many searches by jumps are likely to beat one by single moves, from a sample of the
 * ground along a line. */
bool nm_jumps_pay(const struct moves *moves, nm_point from, nm_point to, double searches);
void nm_make_jump_tile(struct jump_map *map, nm_point at);
void nm_jump_map_free(struct jump_map *map);

/* A point may also be in the column or the row just past the maze. */
static ALWAYS_INLINE size_t jump_tile_number(const struct jump_map *map, nm_point at) {
    return (size_t)((uint32_t)at.y / JUMP_TILE) * (size_t)map->columns + (uint32_t)at.x / JUMP_TILE;
}

static ALWAYS_INLINE bool has_jump_tile(const struct jump_map *map, nm_point at) {
    return ((const uint32_t *)map->made.items)[jump_tile_number(map, at)] == map->made.highest;
}

static ALWAYS_INLINE struct jump_tile *jump_tile_at(struct jump_map *map, nm_point at) {
    if (!has_jump_tile(map, at)) nm_make_jump_tile(map, at);
    return &map->tiles[jump_tile_number(map, at)];
}

static ALWAYS_INLINE bool bit_at(const uint64_t *rows, nm_point at) {
    return rows[(uint32_t)at.y % JUMP_TILE] >> (uint32_t)at.x % JUMP_TILE & 1;
}

#endif
