#include "input/marks.h"

#include "output/output.h"

#include <inttypes.h>
#include <string.h>

/* A map that is being marked, and where to lay the blame if a mark does not fit. */
struct marker {
    const struct input *input;
    nm_map *map;
    const char *file;
    int64_t line, column, case_number;
};

static bool add_mark(const struct marker *marker, nm_cell mark, const char *x, const char *y,
                     nm_point *cell) {
    nm_maze *maze = nm_map_maze(marker->map);
    bool may_be_closed = mark == NM_EXIT && marker->input->options->nearest;
    struct placed_point point = {0};
    struct kept_phrase note;
    must(nmi_place(marker->map, x, y, may_be_closed ? AS_GOAL_TO_APPROACH : AS_MARK_ON_FLOOR,
                   &point, &note));
    *cell = point.cell;
    bool fits = point.verdict != POINT_REFUSED, on_wall = point.placement == NM_ON_WALL;
    if (fits && nm_maze_has(maze, *cell, NM_FLOOR)) must(nm_maze_set(maze, *cell, mark));
    if (point.verdict == POINT_FINE) return true;

    const char *option = mark == NM_RESET ? NULL : mark == NM_START ? "--start" : "--exit";
    if (nm_map_frame(marker->map) || !(on_wall || point.placement == NM_OFF_MAP))
        tell_at(marker->file, marker->line, marker->column, marker->case_number, "%s%s %s",
                fits ? "note: " : "", option ? option : "the reset", IN_ENGLISH(&note.whole));
    else
        tell_at(marker->file, marker->line, marker->column, marker->case_number,
                "expected %s on an open cell, found %s,%s, which is %s the maze (%" PRId32
                " wide, %" PRId32 " high)%s",
                option ? option : "a reset", x, y, on_wall ? "a wall of" : "outside",
                nm_maze_width(maze), nm_maze_height(maze),
                on_wall ? wall_advice(marker->input) : "");
    return fits;
}

static bool add_reset(struct marker marker, const struct reset_list *list,
                      struct listed_reset reset) {
    nm_maze *maze = nm_map_maze(marker.map);
    if (!list->in_metres && nm_maze_has(maze, reset.cell, NM_FLOOR))
        return nm_maze_set(maze, reset.cell, NM_RESET) == NM_OK;
    marker.file = list->name;
    marker.line = reset.line;
    marker.column = reset.column;
    if (list->in_metres) {
        const char *x = list->text.bytes + reset.metres;
        return add_mark(&marker, NM_RESET, x, x + strlen(x) + 1, &reset.cell);
    }
    struct point_text point;
    snprintf(point.x, sizeof point.x, "%" PRId32, reset.cell.x);
    snprintf(point.y, sizeof point.y, "%" PRId32, reset.cell.y);
    return add_mark(&marker, NM_RESET, point.x, point.y, &reset.cell);
}

int count_goals(const nm_maze *maze, bool at_resets, nm_point *last) {
    int32_t width = nm_maze_width(maze), height = nm_maze_height(maze);
    int count = 0;
    for (nm_point at = {0, 0}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++) {
            if (!nm_maze_has(maze, at, at_resets ? NM_RESET : NM_EXIT)) continue;
            *last = at;
            if (++count == 2) return count;
        }
    return count;
}

static void say(const struct marker *marker, const char *words) {
    tell_at(marker->file, marker->line, marker->column, marker->case_number, "%s", words);
}

/* What the reader has not said: it knows nothing of the options, nor of images. */
static bool check_ends(const struct marker *marker, nm_point *goal) {
    const struct options *options = marker->input->options;
    const nm_maze *maze = nm_map_maze(marker->map);
    nm_point start;
    if (!nm_maze_start(maze, &start)) {
        say(marker, "the map has no start; use --start and --exit");
        return false;
    }
    if (options->exit_count) return true;
    if (options->nearest && count_goals(maze, false, goal) != 1) {
        say(marker,
            "--nearest needs one goal, and the maze has no exit or several; use --exit X,Y");
        return false;
    }
    if (options->exit_at_resets) {
        if (!count_goals(maze, true, goal))
            say(marker, "warning: the map has no reset to end at; use --resets");
    } else if (!marker->input->reader && options->command == SOLVE) {
        if (!count_goals(maze, false, goal))
            say(marker, "warning: the map has no exit; use --exit");
    }
    return true;
}

bool add_marks(const struct input *input, int64_t case_number, const struct reset_list *resets,
               nm_map *map, nm_point *goal) {
    const struct options *options = input->options;
    struct marker marker = {
        .input = input, .map = map, .file = input->name, .case_number = case_number};
    if (input->reader) nm_reader_position(input->reader, &marker.line, &marker.column);
    for (size_t i = 0; i < resets->count; i++)
        if (!add_reset(marker, resets, resets->items[i])) return false;
    /* The sentence would say so, but counts alone do not. */
    if (options->command == COVER && options->json && !count_goals(nm_map_maze(map), true, goal))
        say(&marker, "warning: the map has no reset to leave from; use --resets");
    if (options->command == QUERY || options->command == COVER) return true;
    nm_point start;
    if (options->has_start &&
        !add_mark(&marker, NM_START, options->start.x, options->start.y, &start))
        return false;
    for (int i = 0; i < options->exit_count; i++)
        if (!add_mark(&marker, NM_EXIT, options->exits[i].x, options->exits[i].y, goal))
            return false;
    return check_ends(&marker, goal);
}
