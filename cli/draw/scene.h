/* A solved maze, with all that any view of it needs. */
#ifndef CLI_SCENE_H
#define CLI_SCENE_H

#include "nightmare.h"
#include "text.h"

/* What is noted of each cell. The first four say which ways the route leaves it. */
enum {
    GOES_RIGHT = 1,
    GOES_LEFT = 2,
    GOES_DOWN = 4,
    GOES_UP = 8,
    ON_ROUTE = 16,
    PASSED_TWICE = 32,
    REACHABLE = 64 /* noted only when there is no escape */
};

struct scene {
    const nm_maze *maze;
    int32_t width, height;
    nm_point start;
    bool escapes;
    /* The way out. With no escape, it is the one that the least timer would allow, if any. */
    nm_step *route;
    size_t route_length, resets_used;
    int64_t route_timer;
    uint8_t *notes;
    struct text sentence;
    struct text route_sentence; /* about a route that needs a longer timer; else empty */
};

void make_scene(struct scene *scene, const nm_maze *maze, int64_t timer, int64_t start_timer,
                bool allow_zero);
void free_scene(struct scene *scene);

static inline uint8_t *notes_at(const struct scene *scene, nm_point at) {
    return &scene->notes[(size_t)at.y * (size_t)scene->width + (size_t)at.x];
}

static inline int way_between(nm_point from, nm_point to) {
    return to.x > from.x   ? GOES_RIGHT
           : to.x < from.x ? GOES_LEFT
           : to.y > from.y ? GOES_DOWN
                           : GOES_UP;
}

/* Before any reset refills it. NM_TIMER_NONE if nothing runs down. */
int64_t timer_on_arrival(const struct scene *scene, size_t step);
bool step_uses_reset(const struct scene *scene, size_t step);
bool step_revisits(const struct scene *scene, size_t step);

void draw_in_terminal(struct text *out, const struct scene *scene);
void draw_svg(struct text *out, const struct scene *scene);
/* False after a message. */
bool draw_png(struct text *out, const struct scene *scene);

#endif
