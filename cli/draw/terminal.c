/* A scene as text. Colour only adds to it: every kind of cell has a glyph of its own. */
#include "draw/terminal.h"

#include "draw/scene.h"
#include "os/os.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { DEFAULT_WIDTH = 80, MOST_CELLS_FOR_STEPS = 400, MOST_STEPS = 130 };

enum glyph {
    START,
    EXIT,
    USED_RESET,
    RESET,
    RIGHT,
    LEFT,
    DOWN,
    UP,
    TWICE,
    REACHED,
    FLOOR,
    WALL,
    GLYPH_COUNT
};

static const struct {
    const char *ascii, *unicode, *colour, *meaning;
} glyphs[GLYPH_COUNT] = {
    [START] = {"S", "S", "1;7", "start"},
    [EXIT] = {"E", "E", "1;7", "exit"},
    [USED_RESET] = {"R", "R", "1;36", "reset used"},
    [RESET] = {"r", "r", "36", "reset"},
    [RIGHT] = {">", "\xE2\x86\x92", "1;33", "route"},
    [LEFT] = {"<", "\xE2\x86\x90", "1;33", NULL},
    [DOWN] = {"v", "\xE2\x86\x93", "1;33", NULL},
    [UP] = {"^", "\xE2\x86\x91", "1;33", NULL},
    [TWICE] = {"*", "*", "1;35", "passed twice"},
    [REACHED] = {"o", "o", "33", "reachable"},
    [FLOOR] = {".", "\xC2\xB7", "2", "floor"},
    [WALL] = {"#", "\xE2\x96\x88", "2", "wall"},
};

struct terminal {
    struct text *out;
    int width;
    bool colour, unicode;
};

static int terminal_width(void) {
    const char *columns = getenv("COLUMNS");
    long width = os_terminal_width();
    if (width <= 0 && columns) width = strtol(columns, NULL, 10);
    return width > 0 && width <= INT32_MAX ? (int)width : DEFAULT_WIDTH;
}

static void add_glyph(const struct terminal *terminal, enum glyph glyph, int times) {
    if (terminal->colour) text_format(terminal->out, "\033[%sm", glyphs[glyph].colour);
    while (times-- > 0)
        text_add(terminal->out, terminal->unicode ? glyphs[glyph].unicode : glyphs[glyph].ascii);
    if (terminal->colour) text_add(terminal->out, "\033[0m");
}

/* `shown` is ON_ROUTE or REACHABLE. */
static enum glyph glyph_at(const struct scene *scene, nm_point at, int shown) {
    if (nm_maze_has(scene->maze, at, NM_WALL)) return WALL;
    int notes = *notes_at(scene, at);
    if (nm_maze_has(scene->maze, at, NM_START)) return START;
    if (nm_maze_has(scene->maze, at, NM_EXIT)) return EXIT;
    if (nm_maze_has(scene->maze, at, NM_RESET)) return notes & shown ? USED_RESET : RESET;
    if (!(notes & shown)) return FLOOR;
    if (shown == REACHABLE) return REACHED;
    if (notes & PASSED_TWICE) return TWICE;
    return notes & GOES_RIGHT ? RIGHT : notes & GOES_LEFT ? LEFT : notes & GOES_DOWN ? DOWN : UP;
}

static void add_legend(const struct terminal *terminal, bool present[GLYPH_COUNT], int shown) {
    present[RIGHT] |= present[LEFT] || present[DOWN] || present[UP];
    int column = 0;
    for (int glyph = 0; glyph < GLYPH_COUNT; glyph++) {
        const char *meaning = glyphs[glyph].meaning;
        if (!present[glyph] || !meaning) continue;
        if (glyph == USED_RESET && shown == REACHABLE) meaning = "reset reached";
        int length = 2 + (int)strlen(meaning);
        bool wraps = column > 0 && column + 2 + length > terminal->width;
        text_add(terminal->out, wraps ? "\n" : column ? "  " : "");
        column = (wraps || !column ? 0 : column + 2) + length;
        add_glyph(terminal, (enum glyph)glyph, 1);
        text_format(terminal->out, " %s", meaning);
    }
    text_add(terminal->out, "\n");
}

/* A frame of wall shows where the maze ends, if there is room for one. */
static void add_map(const struct terminal *terminal, const struct scene *scene, int shown) {
    int frame = scene->width + 2 <= terminal->width;
    int cell_width = terminal->width / (scene->width + 2 * frame);
    if (cell_width > 3) cell_width = 3;
    bool present[GLYPH_COUNT] = {0};
    for (int32_t y = -frame; y < scene->height + frame; y++) {
        for (int32_t x = -frame; x < scene->width + frame; x++) {
            enum glyph glyph = glyph_at(scene, (nm_point){x, y}, shown);
            present[glyph] = true;
            if (glyph != WALL && cell_width == 3) text_add(terminal->out, " ");
            add_glyph(terminal, glyph, glyph == WALL ? cell_width : 1);
            if (glyph != WALL && cell_width >= 2) text_add(terminal->out, " ");
        }
        text_add(terminal->out, "\n");
    }
    add_legend(terminal, present, shown);
}

enum step_row { MINUTE_ROW, CELL_ROW, TIMER_ROW, NOTE_ROW, STEP_ROWS };

static const char *note_on_step(const struct scene *scene, size_t step) {
    if (step + 1 == scene->route_length) return "exit";
    if (step == 0) return "start";
    if (step_uses_reset(scene, step)) return "reset";
    return step_revisits(scene, step) ? "again" : "";
}

static void describe_step(struct text *entry, const struct scene *scene, size_t step, int row) {
    nm_step here = scene->route[step];
    entry->length = 0;
    if (row == MINUTE_ROW) text_add_number(entry, here.minute);
    if (row == CELL_ROW) text_format(entry, "%" PRId32 ",%" PRId32, here.at.x, here.at.y);
    if (row == NOTE_ROW) text_add(entry, note_on_step(scene, step));
    if (row != TIMER_ROW) return;
    text_add_number(entry, timer_on_arrival(scene, step));
    if (step_uses_reset(scene, step)) text_format(entry, ">%" PRId64, here.timer);
}

static void add_steps(const struct terminal *terminal, const struct scene *scene) {
    static const char *const headings[STEP_ROWS] = {"minute", "x,y", "timer", ""};
    struct text entry = {0}, *out = terminal->out;
    int widest = 0;
    for (size_t step = 0; step < scene->route_length; step++)
        for (int row = 0; row < STEP_ROWS; row++) {
            describe_step(&entry, scene, step, row);
            if ((int)entry.length > widest) widest = (int)entry.length;
        }
    int fitting = (terminal->width - 6) / (widest + 1);
    size_t per_line = fitting > 0 ? (size_t)fitting : 1;
    for (size_t first = 0; first < scene->route_length; first += per_line) {
        text_add(out, "\n");
        for (int row = 0; row < STEP_ROWS; row++) {
            if (row == TIMER_ROW && scene->route_timer == NM_TIMER_NONE) continue;
            text_format(out, "%-6s", headings[row]);
            for (size_t step = first; step < first + per_line && step < scene->route_length;
                 step++) {
                describe_step(&entry, scene, step, row);
                text_format(out, " %*s", widest, entry.bytes);
            }
            while (out->bytes[out->length - 1] == ' ') out->length--;
            if (out->bytes[out->length - 1] != '\n') text_add(out, "\n");
        }
    }
    text_free(&entry);
}

void draw_in_terminal(struct text *out, const struct scene *scene) {
    const char *no_colour = getenv("NO_COLOR");
    struct terminal terminal = {out, terminal_width(),
                                !(no_colour && *no_colour) && os_shows_colour(), os_shows_utf8()};
    text_format(out, "%s\n", scene->sentence.bytes);
    if (scene->width > terminal.width) {
        text_format(out,
                    "The map is %" PRId32 " cells wide, too wide for the terminal.\n"
                    "Add -o route.svg or -o route.png for a picture.\n",
                    scene->width);
        return;
    }
    text_add(out, "\n");
    add_map(&terminal, scene, scene->escapes ? ON_ROUTE : REACHABLE);
    if (scene->route_sentence.length) {
        text_format(out, "\n%s\n\n", scene->route_sentence.bytes);
        add_map(&terminal, scene, ON_ROUTE);
    }
    if (scene->route && scene->width * scene->height <= MOST_CELLS_FOR_STEPS &&
        scene->route_length <= MOST_STEPS)
        add_steps(&terminal, scene);
}

void draw_solved_in_terminal(struct text *out, const nm_maze *maze, int64_t timer) {
    struct scene scene;
    make_scene(&scene, maze, timer, NM_TIMER_FULL, false);
    draw_in_terminal(out, &scene);
    free_scene(&scene);
}
