#include "options.h"
#include "text/text.h"

#include <string.h>

static const char *const format_names[] = {"", "hdu", "luogu", "grid", "drawing", "movingai"};

const char *format_name(nm_format format) { return format_names[format]; }

static bool parse_point(const char *text, nm_point *point) {
    int64_t x, y;
    if (!parse_pair(text, ",", &x, &y)) return false;
    *point = (nm_point){(int32_t)x, (int32_t)y};
    return true;
}

static bool as_timer(const char *text, void *field) {
    *(int64_t *)field = NM_TIMER_NONE;
    return strcmp(text, "none") == 0 || parse_whole(text, 1, INT32_MAX, field);
}

static bool as_format(const char *text, void *field) {
    for (size_t i = 1; i < COUNT_OF(format_names); i++) {
        *(nm_format *)field = (nm_format)i;
        if (strcmp(text, format_names[i]) == 0) return true;
    }
    return false;
}

static bool as_picture(const char *text, void *field) {
    return as_text(text, field) && (has_ending(text, ".svg") || has_ending(text, ".png"));
}

static bool as_start(const char *text, void *whole) {
    struct options *options = whole;
    options->has_start = true;
    return parse_point(text, &options->start);
}

static bool as_exit(const char *text, void *whole) {
    struct options *options = whole;
    return parse_point(text, &options->exits[options->exit_count++]);
}

enum { ON_TRIPS = ON_SOLVE | ON_QUERY | ON_SHOW, ON_MAZES = ON_TRIPS | ON_COVER };

#define FIELD(name) offsetof(struct options, name)

const struct option maze_option_table[] = {
    {"--timer", "N|none", ON_MAZES, FIELD(timer), as_timer,
     "a number from 1 to 2147483647, or none", "the full timer (default 6)"},
    {"--start-timer", "N", ON_TRIPS, FIELD(start_timer), as_amount, "a number up to the timer",
     "the timer at the start (default full)"},
    {"--allow-zero", NULL, ON_MAZES, FIELD(allow_zero), NULL, NULL,
     "arriving with 0 left is fine, as with a fuel tank"},
    {"--format", "NAME", ON_MAZES, FIELD(format), as_format,
     "hdu, luogu, grid, drawing or movingai",
     "hdu, luogu, grid, drawing or movingai (default: detect)"},
    {"--resets", "FILE", ON_MAZES, FIELD(resets), as_text, "a file",
     "more resets, an 'x y' pair a line"},
    {"--open", "CHARS", ON_MAZES, FIELD(open), as_text, "map characters, such as .GS",
     "the walkable characters of a Moving AI map (default .GS)"},
    {"--start", "X,Y", ON_SOLVE | ON_SHOW, 0, as_start, "X,Y, counting from 0",
     "in place of the maze's start"},
    {"--exit", "X,Y", ON_SOLVE | ON_SHOW, 0, as_exit, "X,Y, counting from 0",
     "in place of the maze's exits; may repeat"},
    {"--json", NULL, ON_SOLVE, FIELD(json), NULL, NULL,
     "JSON Lines, with the route or why there is none"},
    {"--json", NULL, ON_QUERY, FIELD(json), NULL, NULL, "JSON Lines, with routes"},
    {"--json", NULL, ON_COVER, FIELD(json), NULL, NULL, "the counts of cells, as JSON"},
    {"--explain", NULL, ON_QUERY, FIELD(explain), NULL, NULL,
     "JSON that also says why there is no route"},
    {"--jobs", "N", ON_QUERY, FIELD(jobs), as_positive, "a number from 1",
     "threads (default: all cores)"},
    {"--index-memory", "N", ON_QUERY, FIELD(index_mebibytes), as_amount, "a number of MiB",
     "MiB that the index may hold (default 4096)"},
    {"--case", "N", ON_SHOW | ON_COVER, FIELD(case_number), as_positive, "a number from 1",
     "only that case (default for a picture: 1)"},
    {"-o", "FILE", ON_SHOW | ON_COVER, FIELD(picture), as_picture, "a file ending in .svg or .png",
     "write a picture, .svg or .png"},
    {0},
};
