#include "index/surveyor.h"

#include <string.h>

static size_t bytes_in_hand(const struct surveyor *surveyor) {
    return surveyor->edges.count * sizeof(struct edge) + surveyor->patches.bytes.count;
}

static struct sight_view view_of(const struct flood *flood, const struct pace *pace) {
    struct box box = {pace_point(pace, flood->entries.items[0].cell), {0, 0}};
    for (size_t i = 0; i < flood->entries.count; i++)
        box_include(&box, pace_point(pace, flood->entries.items[i].cell));
    return (struct sight_view){box, (int64_t)flood->entries.count, flood->overflowed};
}

/* Appends a node's edges and patches to those in hand. False if there is no memory. */
static bool find_edges(struct surveyor *surveyor, struct network *network, const struct pace *pace,
                       int32_t node, enum heading heading, int64_t most_work,
                       struct sight_view *view) {
    const int32_t cell = network->sites[node].cell;
    if (network->design.has_corners)
        return nm_look_around(&network->obstacles, pace, network->node_at, cell, &surveyor->edges,
                              view);
    struct flood *flood = &surveyor->flood;
    struct flood_request request = {pace,    network->node_at,      NULL,     cell,
                                    heading, network->design.range, most_work};
    if (!nm_flood(flood, &request) || !LIST_RESERVE(surveyor->edges, flood->nodes.count))
        return false;
    for (size_t i = 0; i < flood->nodes.count; i++)
        surveyor->edges.items[surveyor->edges.count++] = flood->nodes.items[i];
    *view = view_of(flood, pace);

    struct tile_table *table = &network->tables[heading];
    if (!table->tiles || view->work > most_work) return true;
    size_t before = surveyor->patches.bytes.count;
    if (!nm_make_patches(&surveyor->patches, table, pace, flood, node)) return false;
    table->of_node[node].count = (surveyor->patches.bytes.count - before) / patch_size(table);
    return true;
}

static bool survey_node(struct surveyor *surveyor, struct network *network, const struct pace *pace,
                        int32_t node, struct run_of_nodes *run) {
    struct site *site = &network->sites[node];
    const nm_point at = pace_point(pace, site->cell);
    site->read = (struct box){at, at};
    for (int heading = 0; heading <= graph_is_directed(&network->graph); heading++) {
        size_t before = surveyor->edges.count;
        struct sight_view view = {{at, at}, 0, false};
        if (network->node_at[site->cell] > 0 &&
            !find_edges(surveyor, network, pace, node, (enum heading)heading,
                        run->most_work - run->work, &view)) {
            run->budget.starved = true;
            return false;
        }
        network->graph.edges[heading][node].count = (uint32_t)(surveyor->edges.count - before);
        /* What lies beside a cell decides the moves from it, and whether it is a corner. */
        box_include(&site->read, (nm_point){view.box.low.x - 1, view.box.low.y - 1});
        box_include(&site->read, (nm_point){view.box.high.x + 1, view.box.high.y + 1});
        run->work += view.work;
        if (view.overflowed || run->work > run->most_work ||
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
