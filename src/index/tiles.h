/* The tile table: for each square of cells, their distances from the nodes whose floods lit them.
 * Where nodes are far apart, looking these up replaces the two floods that are most of a query. */
#ifndef NM_TILES_H
#define NM_TILES_H

#include "index/flood.h"

enum { TILE_BITS = 3, TILE_SIDE = 1 << TILE_BITS, TILE_CELLS = TILE_SIDE * TILE_SIDE };

/* One node's distances in one tile, each of `width` bytes. 0 stands for a cell that is not lit. */
struct patch {
    int32_t node, tile;
    uint8_t distances[];
};

/* Patches that lie one after another, in memory that is not the table's. */
struct patches {
    const uint8_t *bytes;
    size_t count;
};

struct tile {
    const struct patch **patches;
    uint32_t count, room;
    bool grown; /* has a block of its own */
};

/* The table for floods in one direction. A zeroed one is no table. */
struct tile_table {
    struct tile *tiles;
    const struct patch **links; /* where the tiles' lists began */
    struct patches *of_node;
    int32_t columns, tile_count;
    size_t width;
};

/* Makes patches of floods. A zeroed one is empty. */
struct patch_maker {
    LIST(uint8_t) bytes;
    uint32_t *patch_of_tile; /* one more than its number among this flood's, or 0 */
};

static inline size_t patch_size(const struct tile_table *table) {
    return sizeof(struct patch) + TILE_CELLS * table->width;
}

static inline int32_t tile_at(const struct tile_table *table, nm_point at) {
    return (at.y >> TILE_BITS) * table->columns + (at.x >> TILE_BITS);
}

static inline size_t place_in_tile(nm_point at) {
    return (size_t)(at.y & (TILE_SIDE - 1)) * TILE_SIDE + (size_t)(at.x & (TILE_SIDE - 1));
}

static inline int32_t patch_distance(const struct patch *patch, size_t width, size_t place) {
    const void *distances = patch->distances;
    if (width == 1) return ((const uint8_t *)distances)[place];
    return width == 2 ? ((const uint16_t *)distances)[place] : ((const int32_t *)distances)[place];
}

/* The node's patch in a tile, or NULL. */
static inline const struct patch *patch_in_tile(const struct tile_table *table, int32_t tile,
                                                int32_t node) {
    const struct patch **patches = table->tiles[tile].patches;
    for (uint32_t left = table->tiles[tile].count; left > 0; left--, patches++)
        if ((*patches)->node == node) return *patches;
    return NULL;
}

/* Whether the node's flood lit a cell of the box, which must be in the maze. */
bool nm_lit_any(const struct tile_table *table, int32_t node, struct box box);

/* The shape of a table, with no memory yet. */
struct tile_table nm_tile_table(const nm_maze *maze, int64_t range);
/* Those that return bool give false if the budget or the memory runs out. */
bool nm_tiles_begin(struct tile_table *table, struct budget *budget, int32_t node_capacity);
/* Lists every node's patches in their tiles, for the first time. */
bool nm_tiles_link_all(struct tile_table *table, struct budget *budget, int32_t node_count);
bool nm_tiles_link(struct tile_table *table, struct budget *budget, int32_t node);
void nm_tiles_unlink(struct tile_table *table, int32_t node);
void nm_tiles_free(struct tile_table *table, struct budget *budget);

/* Appends the patches of a node's flood to maker->bytes. */
bool nm_make_patches(struct patch_maker *maker, const struct tile_table *table,
                     const struct move_costs *costs, const struct flood *flood, int32_t node);
/* Appends the nodes within `range` of a cell that is no node. */
bool nm_tiles_look_up(const struct tile_table *table, nm_point at, int64_t range, edge_list *nodes);

#endif
