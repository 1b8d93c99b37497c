/* Where resets are far apart, the search for the nodes near an end is most of a query. This stores
 * its result for every cell, by running it from each node: a path with no node on it is one in both
 * directions. */
#include "index/index.h"

/* Counts each cell's entries into `first`, or with `entries` in place, fills them in backwards. */
static bool sweep(const nm_index *index, struct index_scratch *scratch, struct near_table *table) {
    edge_list *unused = &scratch->graph.from_start;
    for (int32_t node = 0; node < index->node_count; node++) {
        int32_t source = maze_cell(index->maze, index->nodes[node].at);
        unused->count = 0;
        if (!nm_find_nearby(scratch, index, source, index->range, NO_CELL, unused, NULL))
            return false;
        for (size_t i = 0; i < scratch->queue.count; i++) {
            int32_t cell = scratch->queue.items[i];
            uint32_t twice_length = ((uint32_t *)scratch->stamps.items)[cell] -
                                    ((uint32_t *)scratch->stamps.items)[source];
            if (twice_length % 2) continue;
            uint32_t length = twice_length / 2;
            if (length > UINT32_MAX >> table->node_bits) return false;
            if (table->entries)
                table->entries[--table->first[cell]] = length << table->node_bits | (uint32_t)node;
            else
                table->first[cell]++;
        }
    }
    return true;
}

void nm_add_near_table(nm_index *index, struct index_scratch *scratch) {
    size_t span = maze_span(index->maze), total = 0;
    struct near_table table = {.first = nm_index_take(index, span + 1, sizeof *table.first)};
    while (index->node_count >> table.node_bits) table.node_bits++;
    if (table.first && sweep(index, scratch, &table)) {
        uint64_t sum = 0;
        for (size_t cell = 0; cell <= span; cell++)
            table.first[cell] = (uint32_t)(sum += table.first[cell]);
        total = (size_t)sum;
        if (sum <= UINT32_MAX) table.entries = nm_index_take(index, total, sizeof *table.entries);
    }
    if (table.entries && sweep(index, scratch, &table)) {
        index->near = table;
    } else {
        nm_index_give_back(index, table.entries, total, sizeof *table.entries);
        nm_index_give_back(index, table.first, span + 1, sizeof *table.first);
    }
}

bool nm_look_up_nearby(const nm_index *index, int32_t cell, int32_t range, edge_list *nodes) {
    const struct near_table *table = &index->near;
    for (uint32_t i = table->first[cell]; i < table->first[cell + 1]; i++) {
        struct edge edge = {(int32_t)(table->entries[i] & ((1U << table->node_bits) - 1)),
                            (int32_t)(table->entries[i] >> table->node_bits)};
        if (edge.length <= range && !LIST_PUSH(*nodes, edge)) return false;
    }
    return true;
}
