/* Finds the components, and gives each its landmarks: seen from its middle, the farthest node in
 * each sector. No choice waits for another landmark's distances, so all are measured at once. */
#include "graph/bounds.h"
#include "support/radix_queue.h"
#include "support/tasks.h"

#include <stdlib.h>

enum { SMALLEST_GUIDED = 8 }; /* a smaller component is searched blind */

/* A component that gets landmarks. */
struct region {
    int32_t first, size; /* its nodes, in `members` */
    int32_t middle, landmarks[LANDMARKS];
};

struct surveyor {
    struct radix_queue queue;
    int32_t *distance;
    bool failed;
};

struct survey {
    struct graph *graph;
    node_place_fn *place;
    const void *context;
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

static int32_t middle_of(const struct survey *survey, const int32_t *members, int32_t size) {
    int64_t x = 0, y = 0, least = INT64_MAX;
    for (int32_t i = 0; i < size; i++) {
        nm_point at = survey->place(survey->context, members[i]);
        x += at.x;
        y += at.y;
    }
    x /= size;
    y /= size;
    int32_t middle = members[0];
    for (int32_t i = 0; i < size; i++) {
        nm_point at = survey->place(survey->context, members[i]);
        int64_t gap = llabs(at.x - x) + llabs(at.y - y);
        if (gap < least) {
            least = gap;
            middle = members[i];
        }
    }
    return middle;
}

static void list_regions(struct survey *survey) {
    struct region *region = survey->regions;
    for (int32_t first = 0, size; first < survey->graph->count; first += size) {
        size = survey->graph->component_size[survey->members[first]];
        if (size >= SMALLEST_GUIDED)
            *region++ =
                (struct region){first, size, middle_of(survey, survey->members + first, size), {0}};
    }
}

/* Dijkstra's algorithm in every region at once: from a landmark of each, or for -1 its middle. */
static bool measure(const struct survey *survey, struct surveyor *surveyor, int landmark) {
    const struct graph *graph = survey->graph;
    const struct edges *all_edges = graph->edges[landmark_heading(graph, landmark)];
    struct radix_queue *queue = &surveyor->queue;
    if (!surveyor->distance) surveyor->distance = malloc((size_t)graph->count * sizeof(int32_t));
    int32_t *distance = surveyor->distance;
    radix_clear(queue);
    if (!distance || !radix_reserve(queue, survey->region_count)) return false;
    for (int32_t node = 0; node < graph->count; node++) distance[node] = WIDE_FAR;
    for (size_t i = 0; i < survey->region_count; i++) {
        const struct region *region = &survey->regions[i];
        int32_t source = landmark < 0 ? region->middle : region->landmarks[landmark];
        distance[source] = 0;
        radix_push(queue, (struct entry){.item = source});
    }
    for (struct entry from; radix_pop(queue, &from);) {
        if (from.key != distance[from.item]) continue;
        struct edges edges = all_edges[from.item];
        if (!radix_reserve(queue, edges.count)) return false;
        for (uint32_t i = 0; i < edges.count; i++) {
            struct edge edge = edges.items[i];
            int32_t length = (int32_t)from.key + edge.length;
            if (length >= distance[edge.node]) continue;
            distance[edge.node] = length;
            radix_push(queue, (struct entry){.key = length, .item = edge.node});
        }
    }
    return true;
}

/* Sectors are equal steps round a diamond. Each half of a row gets every other one. */
static int landmark_toward(nm_point middle, nm_point at) {
    int64_t x = at.x - middle.x, y = at.y - middle.y, radius = llabs(x) + llabs(y);
    if (radius == 0) return 0;
    int64_t turn = y >= 0 ? radius - x : 3 * radius + x;
    int sector = (int)((turn * (LANDMARKS / 4) + radius / 2) / radius % LANDMARKS);
    return sector / 2 + sector % 2 * (LANDMARKS / 2);
}

/* Returns the greatest distance from the middle. */
static int32_t choose_landmarks(const struct survey *survey, struct region *region) {
    const int32_t *distance = survey->surveyors[0].distance;
    const int32_t *members = survey->members + region->first;
    nm_point middle = survey->place(survey->context, region->middle);
    int32_t farthest[LANDMARKS] = {0}, radius = 0;
    /* An empty sector, as in a corridor, keeps one of these. */
    for (int i = 0; i < LANDMARKS; i++)
        region->landmarks[i] = members[(int64_t)region->size * i / LANDMARKS];
    for (int32_t i = 0; i < region->size; i++) {
        int32_t node = members[i];
        int landmark = landmark_toward(middle, survey->place(survey->context, node));
        if (distance[node] == WIDE_FAR || distance[node] <= farthest[landmark]) continue;
        farthest[landmark] = distance[node];
        region->landmarks[landmark] = node;
        if (distance[node] > radius) radius = distance[node];
    }
    return radius;
}

static void measure_landmark(void *job, size_t landmark, int thread) {
    const struct survey *survey = job;
    struct surveyor *surveyor = &survey->surveyors[thread];
    surveyor->failed = surveyor->failed || !measure(survey, surveyor, (int)landmark);
    if (surveyor->failed) return;
    const struct landmarks landmarks = survey->graph->landmarks;
    for (int32_t node = 0, count = survey->graph->count; node < count; node++)
        write_distance(&landmarks, node, (int)landmark, surveyor->distance[node]);
}

/* False if there is no memory to work in. */
static bool place_landmarks(struct survey *survey, struct budget *budget,
                            const nm_threads *threads) {
    list_regions(survey);
    if (!measure(survey, &survey->surveyors[0], -1)) return false;
    struct landmarks *landmarks = &survey->graph->landmarks;
    landmarks->narrow = true;
    for (size_t i = 0; i < survey->region_count; i++)
        landmarks->narrow &= choose_landmarks(survey, &survey->regions[i]) < NARROW_FAR / 2;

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

bool nm_graph_prepare(struct graph *graph, struct budget *budget, const nm_threads *threads,
                      node_place_fn *place, const void *context) {
    nm_give_back(budget, graph->landmarks.memory);
    graph->landmarks = (struct landmarks){0};
    struct survey survey = {.graph = graph, .place = place, .context = context};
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
