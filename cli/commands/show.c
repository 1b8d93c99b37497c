#include "output/output.h"
#include "output/view.h"

static bool has_exit(const nm_maze *maze) {
    int32_t width = nm_maze_width(maze), height = nm_maze_height(maze);
    for (nm_point at = {0, 0}; at.y < height; at.y++)
        for (at.x = 0; at.x < width; at.x++)
            if (nm_maze_has(maze, at, NM_EXIT)) return true;
    return false;
}

/* A maze that has its own start but no exit has more likely lost one, and is told so. */
static bool asks_for_range(const struct options *options, const struct maze_case *maze_case) {
    return options->has_start && !options->exit_count && !maze_case->goal &&
           !nm_rules_exit_at_resets(maze_case->rules) && !has_exit(maze_case->maze);
}

static bool show_case(void *context, const struct maze_case *maze_case) {
    const struct options *options = *(const struct options **)context;
    bool is_range = asks_for_range(options, maze_case);
    if (is_range && nm_rules_arrive_with(maze_case->rules) != 0)
        return bad_usage(options, "--arrive-with needs an exit; add --exit X,Y");
    struct view view;
    open_view(&view, maze_case, is_range ? SUBJECT_RANGE : SUBJECT_ROUTE);
    bool shown = present_scene(&view.scene, options, maze_case->number);
    close_view(&view);
    return shown;
}

int run_show(const struct options *options) {
    return for_each_case(options, show_case, &options) ? EXIT_FINE : EXIT_TROUBLE;
}
