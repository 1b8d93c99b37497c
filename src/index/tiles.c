#include "index/tiles.h"

#include <string.h>

static const struct patch *patch_of(const struct tile_table *table, int32_t node, size_t number) {
    return (const void *)(table->of_node[node].bytes + number * patch_size(table));
}

struct tile_table nm_tile_table(const nm_maze *maze, int64_t range) {
    struct tile_table table = {.columns = (maze->width + TILE_SIDE - 1) / TILE_SIDE};
    table.tile_count = table.columns * ((maze->height + TILE_SIDE - 1) / TILE_SIDE);
    table.width = range <= UINT8_MAX ? 1 : range <= UINT16_MAX ? 2 : 4;
    return table;
}

bool nm_tiles_begin(struct tile_table *table, struct budget *budget, int32_t node_capacity) {
    table->tiles = nm_take(budget, (size_t)table->tile_count, sizeof *table->tiles);
    table->of_node = nm_take(budget, (size_t)node_capacity, sizeof *table->of_node);
    return table->tiles && table->of_node;
}

bool nm_tiles_link_all(struct tile_table *table, struct budget *budget, int32_t node_count) {
    size_t total = 0;
    for (int32_t node = 0; node < node_count; node++) {
        total += table->of_node[node].count;
        for (size_t i = 0; i < table->of_node[node].count; i++)
            table->tiles[patch_of(table, node, i)->tile].room++;
    }
    const struct patch **next = table->links = nm_take(budget, total, sizeof(void *));
    if (!next) return false;
    for (int32_t i = 0; i < table->tile_count; next += table->tiles[i++].room)
        table->tiles[i].patches = next;
    for (int32_t node = 0; node < node_count; node++) nm_tiles_link(table, budget, node);
    return true;
}

static bool grow_tile(struct tile *tile, struct budget *budget) {
    uint32_t room = tile->room + tile->room / 4 + 4;
    const struct patch **patches = nm_take(budget, room, sizeof(void *));
    if (!patches) return false;
    memcpy(patches, tile->patches, tile->count * sizeof(void *));
    if (tile->grown) nm_give_back(budget, tile->patches);
    *tile = (struct tile){patches, tile->count, room, true};
    return true;
}

bool nm_tiles_link(struct tile_table *table, struct budget *budget, int32_t node) {
    for (size_t i = 0; i < table->of_node[node].count; i++) {
        const struct patch *patch = patch_of(table, node, i);
        struct tile *tile = &table->tiles[patch->tile];
        if (tile->count == tile->room && !grow_tile(tile, budget)) return false;
        tile->patches[tile->count++] = patch;
    }
    return true;
}

void nm_tiles_unlink(struct tile_table *table, int32_t node) {
    for (size_t i = 0; i < table->of_node[node].count; i++) {
        const struct patch *patch = patch_of(table, node, i);
        struct tile *tile = &table->tiles[patch->tile];
        const struct patch **link = tile->patches;
        while (*link != patch) link++;
        *link = tile->patches[--tile->count];
    }
    table->of_node[node] = (struct patches){0};
}

void nm_tiles_free(struct tile_table *table, struct budget *budget) {
    for (int32_t i = 0; table->tiles && i < table->tile_count; i++)
        if (table->tiles[i].grown) nm_give_back(budget, table->tiles[i].patches);
    nm_give_back(budget, table->tiles);
    nm_give_back(budget, table->links);
    nm_give_back(budget, table->of_node);
    *table = (struct tile_table){0};
}

static void put_distance(struct patch *patch, size_t width, size_t place, int32_t distance) {
    void *distances = patch->distances;
    if (width == 1)
        ((uint8_t *)distances)[place] = (uint8_t)distance;
    else if (width == 2)
        ((uint16_t *)distances)[place] = (uint16_t)distance;
    else
        ((int32_t *)distances)[place] = distance;
}

bool nm_make_patches(struct patch_maker *maker, const struct tile_table *table,
                     const struct move_costs *costs, const struct flood *flood, int32_t node) {
    if (!maker->patch_of_tile)
        maker->patch_of_tile = calloc((size_t)table->tile_count, sizeof *maker->patch_of_tile);
    if (!maker->patch_of_tile) return false;
    const size_t size = patch_size(table), first = maker->bytes.count;
    uint32_t made = 0;
    bool done = true;
    for (size_t i = 0; i < flood->entries.count; i++) {
        int32_t cell = flood->entries.items[i].cell;
        uint32_t mark = flood->marks[cell];
        if (mark & MARK_SHADOWED) continue;
        nm_point at = quick_point(costs, cell);
        int32_t tile = tile_at(table, at);
        uint32_t *number = &maker->patch_of_tile[tile];
        if (!*number) {
            done = LIST_RESERVE(maker->bytes, size);
            if (!done) break;
            struct patch *patch = memset(maker->bytes.items + maker->bytes.count, 0, size);
            patch->node = node;
            patch->tile = tile;
            maker->bytes.count += size;
            *number = ++made;
        }
        put_distance((void *)(maker->bytes.items + first + (*number - 1) * size), table->width,
                     place_in_tile(at), mark_distance(mark));
    }
    for (size_t at = first; at < maker->bytes.count; at += size)
        maker->patch_of_tile[((struct patch *)(void *)(maker->bytes.items + at))->tile] = 0;
    return done;
}

bool nm_lit_any(const struct tile_table *table, int32_t node, struct box box) {
    const struct patch *patch = NULL;
    int32_t tile = -1;
    for (nm_point at = box.low; at.y <= box.high.y; at.y++)
        for (at.x = box.low.x; at.x <= box.high.x; at.x++) {
            if (tile != tile_at(table, at))
                patch = patch_in_tile(table, tile = tile_at(table, at), node);
            if (patch && patch_distance(patch, table->width, place_in_tile(at))) return true;
        }
    return false;
}

bool nm_tiles_look_up(const struct tile_table *table, nm_point at, int64_t range,
                      edge_list *nodes) {
    const struct tile *tile = &table->tiles[tile_at(table, at)];
    if (!LIST_RESERVE(*nodes, tile->count)) return false;
    size_t place = place_in_tile(at), count = nodes->count;
    for (uint32_t i = 0; i < tile->count; i++) {
        int32_t distance = patch_distance(tile->patches[i], table->width, place);
        nodes->items[count] = (struct edge){tile->patches[i]->node, distance};
        count += (distance > 0) & (distance <= range);
    }
    nodes->count = count;
    return true;
}
