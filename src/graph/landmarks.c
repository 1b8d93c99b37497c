/* Finds the components, and gives each its landmarks, each as far as can be from those before.
 * Choosing one needs only the distances of the nodes nearest to the last, so that all are chosen
 * quickly and then measured at once. */
#include "graph/bounds.h"
#include "support/radix_queue.h"
#include "support/tasks.h"

#include <stdlib.h>

enum { SMALLEST_GUIDED = 8 }; /* a smaller component is searched blind */

/* A component that gets landmarks. */
struct region {
    int32_t first, size; /* its nodes, in `members` */
    int32_t landmarks[LANDMARKS];
};

struct surveyor {
    struct radix_queue queue;
    edge_list lowered; /* nodes not yet queued, each with its new distance */
    int32_t *distance;
    bool failed;
};

struct survey {
    struct graph *graph;
    int32_t *members;
    struct region *regions;
    size_t region_count;
    struct surveyor *surveyors; /* one a thread */
};

/* Returns the component's size. */
static int32_t gather_component(struct graph *graph, int32_t name, int32_t *members) {
    int32_t size = 0;
    graph->component[name] = members[size++] = name;
    for (int32_t i = 0; i < size; i++)
        for (int heading = 0; heading <= graph_is_directed(graph); heading++) {
            struct edges edges = graph->edges[heading][members[i]];
            for (uint32_t j = 0; j < edges.count; j++) {
                int32_t next = edges.items[j].node;
                if (graph->component[next] != NO_NODE) continue;
                graph->component[next] = name;
                members[size++] = next;
            }
        }
    return graph->component_size[name] = size;
}

static void find_components(struct survey *survey) {
    struct graph *graph = survey->graph;
    for (int32_t node = 0; node < graph->count; node++) graph->component[node] = NO_NODE;
    for (int32_t node = 0, first = 0; node < graph->count; node++)
        if (graph->component[node] == NO_NODE) {
            int32_t size = gather_component(graph, node, survey->members + first);
            survey->region_count += size >= SMALLEST_GUIDED;
            first += size;
        }
}

static void list_regions(struct survey *survey) {
    struct region *region = survey->regions;
    for (int32_t first = 0, size; first < survey->graph->count; first += size) {
        size = survey->graph->component_size[survey->members[first]];
        if (size >= SMALLEST_GUIDED)
            *region++ = (struct region){first, size, {survey->members[first]}};
    }
}

static bool forget_sources(const struct graph *graph, struct surveyor *surveyor) {
    if (!surveyor->distance) surveyor->distance = malloc((size_t)graph->count * sizeof(int32_t));
    for (int32_t node = 0; surveyor->distance && node < graph->count; node++)
        surveyor->distance[node] = WIDE_FAR;
    return surveyor->distance != NULL;
}

static inline bool relax(struct surveyor *surveyor, struct edges edges, int32_t from) {
    if (!LIST_RESERVE(surveyor->lowered, edges.count)) return false;
    int32_t *distance = surveyor->distance;
    size_t count = surveyor->lowered.count;
    for (uint32_t i = 0; i < edges.count; i++) {
        struct edge offer = {edges.items[i].node, from + edges.items[i].length};
        int32_t old = distance[offer.node];
        distance[offer.node] = offer.length < old ? offer.length : old;
        surveyor->lowered.items[count] = offer;
        count += offer.length < old;
    }
    surveyor->lowered.count = count;
    return true;
}

static inline bool queue_lowered(struct surveyor *surveyor, const struct edges *all_edges) {
    if (!radix_reserve(&surveyor->queue, surveyor->lowered.count)) return false;
    for (size_t i = 0; i < surveyor->lowered.count; i++) {
        struct edge offer = surveyor->lowered.items[i];
        PREFETCH(all_edges[offer.node].items);
        radix_push(&surveyor->queue, (struct entry){.key = offer.length, .item = offer.node});
    }
    surveyor->lowered.count = 0;
    return true;
}

/* Lowers the distances to those from a landmark of each region, by Dijkstra's algorithm. Tied nodes
 * are all left before any other is queued, so that their loads overlap. */
static bool add_sources(const struct survey *survey, struct surveyor *surveyor, int landmark,
                        enum heading heading) {
    const struct edges *all_edges = survey->graph->edges[heading];
    radix_clear(&surveyor->queue);
    for (size_t i = 0; i < survey->region_count; i++)
        if (!relax(surveyor,
                   (struct edges){&(struct edge){survey->regions[i].landmarks[landmark], 0}, 1}, 0))
            return false;
    for (struct entry from; queue_lowered(surveyor, all_edges);) {
        do {
            if (!radix_pop(&surveyor->queue, &from)) return true;
            if (from.key == surveyor->distance[from.item] &&
                !relax(surveyor, all_edges[from.item], (int32_t)from.key))
                return false;
        } while (radix_has_tie(&surveyor->queue, from.key));
    }
    return false;
}

/* Makes the farthest node of each region its landmark, and returns the greatest distance. */
static int32_t choose_farthest(const struct survey *survey, int landmark) {
    const int32_t *distance = survey->surveyors[0].distance;
    int32_t greatest = 0;
    for (struct region *region = survey->regions; region < survey->regions + survey->region_count;
         region++) {
        int32_t farthest = -1;
        for (int32_t i = region->first; i < region->first + region->size; i++) {
            int32_t node = survey->members[i];
            if (distance[node] <= farthest || distance[node] == WIDE_FAR) continue;
            farthest = distance[node];
            region->landmarks[landmark] = node;
        }
        if (farthest > greatest) greatest = farthest;
    }
    return greatest;
}

/* The turns alternate between the halves of a row, so that each half is spread as widely. */
static bool choose_landmarks(struct survey *survey) {
    struct surveyor *surveyor = &survey->surveyors[0];
    if (!forget_sources(survey->graph, surveyor)) return false;
    for (int turn = 0, latest = 0; turn < LANDMARKS; turn++) {
        if (!add_sources(survey, surveyor, latest, FORWARD)) return false;
        latest = turn / 2 + turn % 2 * (LANDMARKS / 2);
        int32_t greatest = choose_farthest(survey, latest);
        if (turn == 0) forget_sources(survey->graph, surveyor);
        if (turn == 1) survey->graph->landmarks.narrow = greatest < NARROW_FAR;
    }
    return true;
}

static void measure_landmark(void *job, size_t landmark, int thread) {
    const struct survey *survey = job;
    struct surveyor *surveyor = &survey->surveyors[thread];
    surveyor->failed = surveyor->failed || !forget_sources(survey->graph, surveyor) ||
                       !add_sources(survey, surveyor, (int)landmark,
                                    landmark_heading(survey->graph, (int)landmark));
    if (surveyor->failed) return;
    const struct landmarks landmarks = survey->graph->landmarks;
    for (int32_t node = 0, count = survey->graph->count; node < count; node++)
        write_distance(&landmarks, node, (int)landmark, surveyor->distance[node]);
}

/* False if there is no memory to work in. */
static bool place_landmarks(struct survey *survey, struct budget *budget,
                            const nm_threads *threads) {
    list_regions(survey);
    if (!choose_landmarks(survey)) return false;
    struct landmarks *landmarks = &survey->graph->landmarks;
    size_t row_bytes = LANDMARKS * (landmarks->narrow ? sizeof(int16_t) : sizeof(int32_t));
    char *memory = nm_take(budget, (size_t)survey->graph->capacity + 1, row_bytes);
    if (!memory) return true;
    landmarks->memory = memory;
    landmarks->rows = memory + (0 - (uintptr_t)memory) % row_bytes;
    run_tasks(threads, measure_landmark, survey, LANDMARKS);
    for (size_t i = 0; i < thread_count(threads); i++)
        if (survey->surveyors[i].failed) return false;
    return true;
}

bool nm_graph_prepare(struct graph *graph, struct budget *budget, const nm_threads *threads) {
    nm_give_back(budget, graph->landmarks.memory);
    graph->landmarks = (struct landmarks){0};
    struct survey survey = {.graph = graph};
    survey.members = nm_take(budget, (size_t)graph->count, sizeof *survey.members);
    if (!survey.members) return false;
    find_components(&survey);

    bool done = true;
    if (survey.region_count)
        survey.regions = nm_take(budget, survey.region_count, sizeof *survey.regions);
    if (survey.regions) {
        survey.surveyors = calloc(thread_count(threads), sizeof *survey.surveyors);
        done = survey.surveyors && place_landmarks(&survey, budget, threads);
        budget->starved |= !done;
    }
    for (size_t i = 0; survey.surveyors && i < thread_count(threads); i++) {
        free(survey.surveyors[i].distance);
        free(survey.surveyors[i].lowered.items);
        free(survey.surveyors[i].queue.slots.items);
    }
    free(survey.surveyors);
    nm_give_back(budget, survey.regions);
    nm_give_back(budget, survey.members);
    return done;
}

size_t nm_graph_preparation_bytes(size_t capacity) {
    return capacity * ((LANDMARKS + 1) * sizeof(int32_t) + sizeof(struct region) / SMALLEST_GUIDED);
}
