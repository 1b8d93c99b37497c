/* From a point in the user's units to an open cell, or to the reason why there is none. */
#include "frame.h"
#include "snap.h"

#include <inttypes.h>
#include <stdarg.h>

struct number {
    char text[NM_NUMBER_SIZE];
};

struct point_text {
    char text[2 * EXCERPT_SIZE];
};

PRINTF_LIKE(2, 3) static void write_note(char *note, const char *format, ...) {
    if (!note) return;
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(note, NM_NOTE_SIZE, format, arguments);
    va_end(arguments);
}

static struct point_text as_given(const char *x, const char *y) {
    struct point_text point;
    snprintf(point.text, sizeof point.text, "%s,%s", nmi_excerpt(x).text, nmi_excerpt(y).text);
    return point;
}

static struct number metres(int64_t micrometres) {
    struct number number;
    write_decimal(micrometres, 6, number.text);
    return number;
}

static void note_extent(const nm_map *map, const char *point, char *note) {
    int64_t width = nm_maze_width(map->maze), height = nm_maze_height(map->maze);
    const nm_frame *frame = nm_map_frame(map);
    if (!frame) {
        write_note(note, "%s is outside the maze (%" PRId64 " wide, %" PRId64 " high)", point,
                   width, height);
        return;
    }
    struct micrometres a = nmi_point_in_frame(frame, 0, 0);
    struct micrometres b = nmi_point_in_frame(frame, 2 * width, 0);
    struct micrometres c = nmi_point_in_frame(frame, 2 * width, 2 * height);
    struct micrometres d = nmi_point_in_frame(frame, 0, 2 * height);
    if (frame->yaw == 0)
        write_note(note,
                   "%s is outside the map, which spans x from %s to %s m and y from %s to %s m",
                   point, metres(a.x).text, metres(c.x).text, metres(a.y).text, metres(c.y).text);
    else
        write_note(note, "%s is outside the map, whose corners are %s,%s %s,%s %s,%s and %s,%s m",
                   point, metres(a.x).text, metres(a.y).text, metres(b.x).text, metres(b.y).text,
                   metres(c.x).text, metres(c.y).text, metres(d.x).text, metres(d.y).text);
}

static bool contains(const nm_map *map, int64_t x, int64_t y) {
    return x >= 0 && y >= 0 && x < nm_maze_width(map->maze) && y < nm_maze_height(map->maze);
}

nm_placement nm_map_locate(const nm_map *map, const char *x, const char *y, nm_point *cell,
                           char note[NM_NOTE_SIZE]) {
    const nm_frame *frame = nm_map_frame(map);
    struct decimal point[2];
    if (!nmi_parse_decimal(x, &point[0]) || !nmi_parse_decimal(y, &point[1]) ||
        (!frame && (has_more_decimals(&point[0], 0) || has_more_decimals(&point[1], 0)))) {
        write_note(note, "%s is not %s", as_given(x, y).text,
                   frame ? "two numbers, in metres" : "two whole numbers, a column and a row");
        return NM_NOT_A_POINT;
    }
    int64_t column, row;
    if (frame) {
        nmi_cells_from_origin(frame, point, &column, &row);
        row = nm_maze_height(map->maze) - 1 - row;
    } else {
        column = nmi_billionths(&point[0]) / NM_NANOMETRES;
        row = nmi_billionths(&point[1]) / NM_NANOMETRES;
    }
    if (!contains(map, column, row)) {
        note_extent(map, as_given(x, y).text, note);
        return NM_OFF_MAP;
    }
    *cell = (nm_point){(int32_t)column, (int32_t)row};
    return NM_PLACED;
}

static nm_status snap(const nm_map *map, nm_point *cell, nm_placement *placement, const char *point,
                      char *note) {
    /* A note says what snap would do, so it looks further than the snap that was asked for. */
    int64_t limit = note ? INT64_MAX : map->snap;
    nm_step found = {.minute = NM_NO_ESCAPE};
    nm_status status = limit < 0 ? NM_OK : nmi_nearest_open(map, *cell, limit, &found);
    *placement = NM_IN_MARGIN;
    if (status != NM_OK) return status;
    char walk[NM_NUMBER_SIZE], target[NM_POINT_SIZE];
    nm_map_format_point(map, found.at, target);
    if (found.minute == NM_NO_ESCAPE) {
        write_note(note,
                   "%s is closed by the radius, as is every cell that --snap could walk to; "
                   "use a smaller --radius",
                   point);
    } else if (found.minute > map->snap) {
        nm_format_least_timer(map->walk, found.minute, walk);
        write_note(note, "%s is closed by the radius; --snap %s would move it to %s", point, walk,
                   target);
    } else {
        write_note(note, "%s is closed by the radius, and was snapped to %s", point, target);
        *cell = found.at;
        *placement = NM_PLACED_NEARBY;
    }
    return NM_OK;
}

/* For a cell of the map that is not open. `point` is what to call it. */
static nm_status place_closed(const nm_map *map, nm_point *cell, nm_placement *placement,
                              const char *point, char *note) {
    nm_kind kind = nmi_kind_at(map, *cell);
    if (kind == NM_KIND_MARGIN) return snap(map, cell, placement, point, note);
    *placement = kind == NM_KIND_UNKNOWN ? NM_ON_UNKNOWN : NM_ON_WALL;
    write_note(note, "%s is on %s", point,
               kind == NM_KIND_UNKNOWN
                   ? "an unknown cell; --unknown open allows those, as Nav2 does"
                   : "a wall");
    return NM_OK;
}

nm_status nm_map_place(const nm_map *map, const char *x, const char *y, nm_point *cell,
                       nm_placement *placement, char note[NM_NOTE_SIZE]) {
    *placement = nm_map_locate(map, x, y, cell, note);
    if (*placement != NM_PLACED || nm_maze_has(map->maze, *cell, NM_FLOOR)) return NM_OK;
    return place_closed(map, cell, placement, as_given(x, y).text, note);
}

nm_status nm_map_place_cell(const nm_map *map, nm_point *cell, nm_placement *placement,
                            char note[NM_NOTE_SIZE]) {
    *placement = NM_PLACED;
    if (nm_maze_has(map->maze, *cell, NM_FLOOR)) return NM_OK;
    char point[NM_POINT_SIZE];
    if (contains(map, cell->x, cell->y)) {
        nm_map_format_point(map, *cell, point);
        return place_closed(map, cell, placement, point, note);
    }
    snprintf(point, sizeof point, "%s%" PRId32 ",%" PRId32, nm_map_frame(map) ? "cell " : "",
             cell->x, cell->y);
    note_extent(map, point, note);
    *placement = NM_OFF_MAP;
    return NM_OK;
}
