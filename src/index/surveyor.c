#include "index/surveyor.h"

#include <string.h>

/* A flood reads the neighbours of the cells that it meets. */
static void include_flood(struct box *box, const struct pace *pace, const struct flood *flood) {
    struct box met = {pace_point(pace, flood->entries.items[0].cell), {0, 0}};
    for (size_t i = 0; i < flood->entries.count; i++)
        box_include(&met, pace_point(pace, flood->entries.items[i].cell));
    box_include(box, (nm_point){met.low.x - 1, met.low.y - 1});
    box_include(box, (nm_point){met.high.x + 1, met.high.y + 1});
}

static size_t bytes_in_hand(const struct surveyor *surveyor) {
    return surveyor->edges.count * sizeof(struct edge) + surveyor->patches.bytes.count;
}

static bool flood_from(struct surveyor *surveyor, struct network *network, const struct pace *pace,
                       int32_t node, enum heading heading) {
    struct site *site = &network->sites[node];
    struct flood *flood = &surveyor->flood;
    struct flood_request request = {pace,       network->node_at, NULL,
                                    site->cell, heading,          network->design.range};
    if (!nm_flood(flood, &request) || !LIST_RESERVE(surveyor->edges, flood->nodes.count))
        return false;
    for (size_t i = 0; i < flood->nodes.count; i++)
        surveyor->edges.items[surveyor->edges.count++] = flood->nodes.items[i];
    network->graph.edges[heading][node].count = (uint32_t)flood->nodes.count;
    include_flood(&site->read, pace, flood);

    struct tile_table *table = &network->tables[heading];
    if (!table->tiles) return true;
    size_t before = surveyor->patches.bytes.count;
    if (!nm_make_patches(&surveyor->patches, table, pace, flood, node)) return false;
    table->of_node[node].count = (surveyor->patches.bytes.count - before) / patch_size(table);
    return true;
}

static bool survey_node(struct surveyor *surveyor, struct network *network, const struct pace *pace,
                        int32_t node, struct run_of_nodes *run) {
    struct site *site = &network->sites[node];
    site->read.low = site->read.high = pace_point(pace, site->cell);
    for (int heading = 0; heading <= graph_is_directed(&network->graph); heading++) {
        network->graph.edges[heading][node].count = 0;
        if (network->node_at[site->cell] < 0) continue;
        if (!flood_from(surveyor, network, pace, node, (enum heading)heading)) {
            run->budget.starved = true;
            return false;
        }
        run->work += (int64_t)surveyor->flood.entries.count;
        if (surveyor->flood.overflowed || run->work > run->most_work ||
            bytes_in_hand(surveyor) > budget_left(&run->budget))
            return false;
    }
    return true;
}

static void store(const struct surveyor *surveyor, struct network *network,
                  const struct run_of_nodes *run) {
    struct edge *edges = run->block;
    uint8_t *patches = (uint8_t *)(edges + surveyor->edges.count);
    if (surveyor->edges.count)
        memcpy(edges, surveyor->edges.items, surveyor->edges.count * sizeof *edges);
    if (surveyor->patches.bytes.count)
        memcpy(patches, surveyor->patches.bytes.items, surveyor->patches.bytes.count);
    for (int32_t node = run->first; node < run->end; node++)
        for (int heading = 0; heading <= graph_is_directed(&network->graph); heading++) {
            network->graph.edges[heading][node].items = edges;
            edges += network->graph.edges[heading][node].count;
            struct tile_table *table = &network->tables[heading];
            if (!table->tiles) continue;
            table->of_node[node].bytes = patches;
            patches += table->of_node[node].count * patch_size(table);
        }
}

void nm_survey_run(struct surveyor *surveyor, struct network *network, const struct pace *pace,
                   struct run_of_nodes *run) {
    surveyor->edges.count = surveyor->patches.bytes.count = 0;
    run->work = 0;
    run->block = NULL;
    for (int32_t node = run->first; node < run->end; node++)
        if (!survey_node(surveyor, network, pace, node, run)) return;
    run->block = nm_take(&run->budget, bytes_in_hand(surveyor), 1);
    if (run->block) store(surveyor, network, run);
}

void nm_surveyor_free(struct surveyor *surveyor) {
    nm_flood_free(&surveyor->flood);
    free(surveyor->patches.bytes.items);
    free(surveyor->patches.patch_of_tile);
    free(surveyor->edges.items);
}
