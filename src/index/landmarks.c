/* Picks each component's landmarks, each as far as can be from those before, and stores every
 * node's distance from them. */
#include "index/index.h"
#include "support/compiler.h"

enum { SMALLEST_GUIDED_COMPONENT = 8 };

struct survey {
    nm_index *index;
    struct bucket_queue *queue;
    cell_list *reached; /* the component, nearest node first */
    int32_t *distance;  /* from the latest source */
    int32_t *clearance; /* from the nearest source so far */
};

static bool measure_from(const struct survey *survey, int32_t source) {
    const struct node *nodes = survey->index->nodes;
    const struct edge *edges = survey->index->edges;
    int32_t *distance = survey->distance;
    cell_list *reached = survey->reached;
    while (reached->count > 0) distance[reached->items[--reached->count]] = FAR;

    bucket_clear(survey->queue);
    distance[source] = 0;
    if (!bucket_push(survey->queue, 0, source)) return false;
    for (int32_t node; bucket_pop(survey->queue, &node);) {
        if ((size_t)distance[node] != survey->queue->key) continue;
        if (!LIST_PUSH(*reached, node)) return false;
        for (uint32_t i = nodes[node].first_edge; i < nodes[node + 1].first_edge; i++) {
            int32_t length = distance[node] + edges[i].length;
            if (length >= distance[edges[i].node]) continue;
            distance[edges[i].node] = length;
            if (!bucket_push(survey->queue, (size_t)length, edges[i].node)) return false;
        }
    }
    return true;
}

static bool survey_component(const struct survey *survey, int32_t first) {
    if (!measure_from(survey, first)) return false;
    if (survey->reached->count < SMALLEST_GUIDED_COMPONENT) return true;
    int32_t farthest = survey->reached->items[survey->reached->count - 1];
    for (int landmark = 0; landmark < LANDMARKS; landmark++) {
        if (!measure_from(survey, farthest)) return false;
        int32_t widest = -1;
        for (size_t i = 0; i < survey->reached->count; i++) {
            int32_t node = survey->reached->items[i], distance = survey->distance[node];
            /* Capping two distances never widens the gap between them, so bounds stay true. */
            survey->index->landmarks[node].distance[landmark] =
                (int16_t)(distance < INT16_MAX ? distance : INT16_MAX);
            if (distance < survey->clearance[node]) survey->clearance[node] = distance;
            if (survey->clearance[node] <= widest) continue;
            widest = survey->clearance[node];
            farthest = node;
        }
    }
    return true;
}

void nm_add_landmarks(nm_index *index, struct index_scratch *scratch) {
    size_t count = (size_t)index->node_count;
    char *memory = nm_index_take(index, count + 1, sizeof *index->landmarks);
    int32_t *room = memory ? calloc(2 * count + 1, sizeof *room) : NULL;
    bool done = room != NULL;
    if (done) {
        index->landmarks = (void *)(memory + -(uintptr_t)memory % CACHE_LINE);
        for (size_t i = 0; i < 2 * count; i++) room[i] = FAR;
        struct survey survey = {index, &scratch->graph.queue, &scratch->queue, room, room + count};
        scratch->queue.count = 0;
        for (int32_t node = 0; done && node < index->node_count; node++)
            if (index->nodes[node].component == node) done = survey_component(&survey, node);
    }
    free(room);
    if (done) {
        index->landmark_memory = memory;
    } else {
        index->landmarks = NULL;
        nm_index_give_back(index, memory, count + 1, sizeof *index->landmarks);
    }
}
