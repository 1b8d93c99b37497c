/* Builds the graph, then whichever aids pay and fit. */
#include "index/index.h"

#include <string.h>

enum {
    TILE = 16, /* nodes are numbered tile by tile, so that neighbours share cache lines */

    /* A Fibonacci lattice has a point every few cells along each row and column, and no long empty
     * strip, so shadows close in on a search quickly. */
    LATTICE_PERIOD = 34,
    LATTICE_SLOPE = 13,

    /* Resets in niches shadow nothing, and each may then see all the others. Past these bounds a
     * graph would cost more than it saves. */
    MOST_VISITS_PER_CELL = 96,
    MOST_EDGES_PER_CELL = 6,

    /* Cells in a typical search for nearby nodes, above which storing its results pays. */
    WIDE_SEARCH = 4096
};

static bool fits_cap(const nm_index *index, size_t count, size_t size) {
    return count <= (index->max_bytes - index->bytes) / size;
}

void *nm_index_take(nm_index *index, size_t count, size_t size) {
    void *memory = fits_cap(index, count, size) ? calloc(count ? count : 1, size) : NULL;
    if (memory) index->bytes += count * size;
    return memory;
}

void nm_index_give_back(nm_index *index, void *memory, size_t count, size_t size) {
    if (memory) index->bytes -= count * size;
    free(memory);
}

static bool is_node(const nm_index *index, nm_point at) {
    uint8_t flags = index->maze->cells[maze_cell(index->maze, at)];
    if (!index->waypoints) return flags & CELL_RESET;
    return flags && (at.x + LATTICE_SLOPE * (at.y % LATTICE_PERIOD)) % LATTICE_PERIOD == 0;
}

/* Counts the nodes, and records them too once there is room. */
static void number_nodes(nm_index *index) {
    const nm_maze *maze = index->maze;
    index->node_count = 0;
    for (int32_t top = 0; top < maze->height; top += TILE)
        for (int32_t x = 0; x < maze->width; x++)
            for (int32_t y = top; y < top + TILE && y < maze->height; y++) {
                nm_point at = {x, y};
                if (!is_node(index, at)) continue;
                index->node_count++;
                if (!index->nodes) continue;
                index->nodes[index->node_count - 1].at = at;
                index->node_at[maze_cell(maze, at)] = index->node_count;
            }
}

static bool find_edges(nm_index *index, struct index_scratch *scratch, edge_list *edges) {
    const int64_t span = (int64_t)maze_span(index->maze);
    for (int32_t node = 0; node < index->node_count; node++) {
        int32_t cell = maze_cell(index->maze, index->nodes[node].at);
        if (!nm_find_nearby(scratch, index, cell, index->range, NO_CELL, edges, NULL)) return false;
        index->nodes[node + 1].first_edge = (uint32_t)edges->count;
        if (scratch->work > MOST_VISITS_PER_CELL * span ||
            (int64_t)edges->count > MOST_EDGES_PER_CELL * span ||
            !fits_cap(index, edges->count, sizeof *edges->items))
            return false;
    }
    return true;
}

static bool add_graph(nm_index *index, struct index_scratch *scratch) {
    index->node_at = nm_index_take(index, maze_span(index->maze), sizeof *index->node_at);
    if (!index->node_at) return false;
    number_nodes(index);
    index->nodes = nm_index_take(index, (size_t)index->node_count + 1, sizeof *index->nodes);
    if (!index->nodes) return false;
    number_nodes(index);

    edge_list edges = {0};
    if (find_edges(index, scratch, &edges))
        index->edges = nm_index_take(index, edges.count, sizeof *edges.items);
    if (index->edges && edges.count)
        memcpy(index->edges, edges.items, edges.count * sizeof *edges.items);
    free(edges.items);
    return index->edges != NULL;
}

/* Edges have no direction in effect: each node reaches, by some edges, all that reach it. */
static bool label_components(nm_index *index, cell_list *stack) {
    struct node *nodes = index->nodes;
    for (int32_t node = 0; node < index->node_count; node++) nodes[node].component = NO_NODE;
    stack->count = 0;
    if (!LIST_RESERVE(*stack, (size_t)index->node_count)) return false;
    for (int32_t first = 0; first < index->node_count; first++) {
        if (nodes[first].component != NO_NODE) continue;
        nodes[first].component = stack->items[stack->count++] = first;
        while (stack->count > 0) {
            int32_t node = stack->items[--stack->count];
            for (uint32_t i = nodes[node].first_edge; i < nodes[node + 1].first_edge; i++) {
                int32_t next = index->edges[i].node;
                if (nodes[next].component != NO_NODE) continue;
                nodes[next].component = first;
                stack->items[stack->count++] = next;
            }
        }
    }
    return true;
}

static void drop_contents(nm_index *index) {
    free(index->node_at);
    free(index->nodes);
    free(index->edges);
    free(index->landmark_memory);
    free(index->near.first);
    free(index->near.entries);
    *index = (nm_index){.maze = index->maze,
                        .revision = index->maze->revision,
                        .rules = index->rules,
                        .max_bytes = index->max_bytes};
}

static void fill(nm_index *index) {
    struct trip trip;
    nm_begin_trip(&trip, index->maze, &index->rules, 0);
    if (!trip_is_plain(&trip)) return;
    index->range = narrow_range(trip.range);
    index->waypoints = trip.range == UNLIMITED && index->rules.start_timer == NM_TIMER_FULL;
    struct index_scratch *scratch = nm_index_scratch_new();
    if (scratch && add_graph(index, scratch) && label_components(index, &scratch->queue)) {
        bool searches_are_wide = scratch->work >= (int64_t)WIDE_SEARCH * index->node_count;
        nm_add_landmarks(index, scratch);
        if (searches_are_wide) nm_add_near_table(index, scratch);
    } else {
        drop_contents(index);
    }
    nm_index_scratch_free(scratch);
}

nm_index *nm_index_build(const nm_maze *maze, const nm_rules *rules, size_t max_bytes,
                         const nm_threads *threads) {
    (void)threads;
    nm_index *index = malloc(sizeof *index);
    if (!index) return NULL;
    *index = (nm_index){
        .maze = maze, .revision = maze->revision, .rules = *rules, .max_bytes = max_bytes};
    fill(index);
    return index;
}

nm_status nm_index_update(nm_index *index) {
    if (index->revision == index->maze->revision) return NM_OK;
    drop_contents(index);
    fill(index);
    return NM_OK;
}

int64_t nm_index_cost(const nm_maze *maze, const nm_rules *rules) {
    (void)rules;
    return 30 * (int64_t)maze_span(maze);
}

void nm_index_free(nm_index *index) {
    if (index) drop_contents(index);
    free(index);
}

size_t nm_index_bytes(const nm_index *index) { return index->bytes; }
