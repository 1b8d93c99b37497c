/* The core searches a window on the map as it was before the radius. The window doubles until it
 * holds an answer, so the work follows the walk's length and not the map's size. */
#include "snap.h"

#include <stdlib.h>

enum { FIRST_REACH = 8 };

struct window {
    nm_point corner;
    int32_t width, height;
};

static int64_t least(int64_t a, int64_t b) { return a < b ? a : b; }

static struct window window_around(const nm_maze *maze, nm_point at, int64_t reach) {
    int64_t left = least(at.x, reach), above = least(at.y, reach);
    return (struct window){{at.x - (int32_t)left, at.y - (int32_t)above},
                           (int32_t)(left + least(nm_maze_width(maze) - at.x, reach + 1)),
                           (int32_t)(above + least(nm_maze_height(maze) - at.y, reach + 1))};
}

static nm_status maze_before_radius(const nm_map *map, struct window window, nm_maze **maze) {
    uint8_t *cells = malloc((size_t)window.width * (size_t)window.height), *cell = cells;
    if (!cells) return NM_ERROR_MEMORY;
    for (int32_t y = 0; y < window.height; y++)
        for (int32_t x = 0; x < window.width; x++) {
            nm_kind kind = nmi_kind_at(map, (nm_point){window.corner.x + x, window.corner.y + y});
            *cell++ = kind == NM_KIND_OPEN || kind == NM_KIND_MARGIN ? NM_FLOOR : NM_WALL;
        }
    nm_status status = nm_maze_new(window.width, window.height, cells, maze);
    free(cells);
    return status;
}

static int64_t squared_distance(nm_point a, nm_point b) {
    int64_t across = a.x - b.x, down = a.y - b.y;
    return across * across + down * down;
}

static bool wins_tie(nm_point from, nm_point a, nm_point b) {
    int64_t lead = squared_distance(from, b) - squared_distance(from, a);
    return lead != 0 ? lead > 0 : a.y != b.y ? a.y < b.y : a.x < b.x;
}

/* *longest is the longest walk that it looked at. */
static nm_status search_window(nm_solver *solver, const nm_map *map, struct window window,
                               nm_point from, int64_t limit, nm_step *found, int64_t *longest) {
    nm_maze *maze;
    nm_status status = maze_before_radius(map, window, &maze);
    if (status != NM_OK) return status;
    const nm_step *steps;
    size_t count;
    nm_point start = {from.x - window.corner.x, from.y - window.corner.y};
    status = nm_reach(solver, maze, map->walk, start, limit, &steps, &count);
    for (size_t i = 0; status == NM_OK && i < count; i++) {
        bool is_first = found->minute == NM_NO_ESCAPE;
        if (!is_first && steps[i].minute > found->minute) break;
        *longest = steps[i].minute;
        nm_point at = {steps[i].at.x + window.corner.x, steps[i].at.y + window.corner.y};
        if (nm_maze_has(map->maze, at, NM_FLOOR) && (is_first || wins_tie(from, at, found->at)))
            *found = (nm_step){.at = at, .minute = steps[i].minute};
    }
    nm_maze_free(maze);
    return status;
}

nm_status nmi_nearest_open(const nm_map *map, nm_point from, int64_t limit, nm_step *found) {
    *found = (nm_step){.at = from, .minute = NM_NO_ESCAPE};
    int64_t straight = nm_rules_straight(map->walk);
    nm_solver *solver;
    nm_status status = nm_solver_new(&solver);
    for (int64_t reach = FIRST_REACH; status == NM_OK; reach *= 2) {
        /* No move is shorter than a straight one, so a walk this long stays in the window. */
        int64_t length = least(limit, reach * straight);
        struct window window = window_around(map->maze, from, reach);
        if (window.width == nm_maze_width(map->maze) && window.height == nm_maze_height(map->maze))
            length = limit;
        int64_t longest = 0;
        status = search_window(solver, map, window, from, length, found, &longest);
        bool is_walled_in = longest + 2 * straight <= length; /* a further move would have fitted */
        if (found->minute != NM_NO_ESCAPE || length == limit || is_walled_in) break;
    }
    nm_solver_free(solver);
    return status;
}
