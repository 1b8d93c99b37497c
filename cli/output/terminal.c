#include "output/terminal.h"

#include "draw/sentence.h"
#include "draw/solve_scene.h"
#include "os/os.h"
#include "output/glyphs.h"
#include "output/output.h"
#include "solver.h"

#include <inttypes.h>
#include <stdlib.h>

enum { DEFAULT_WIDTH = 80, MOST_CELLS_FOR_STEPS = 400, MOST_STEPS = 130 };

static int terminal_width(void) {
    const char *columns = getenv("COLUMNS");
    long width = os_terminal_width();
    if (width <= 0 && columns) width = strtol(columns, NULL, 10);
    return width > 0 && width <= INT32_MAX ? (int)width : DEFAULT_WIDTH;
}

enum step_row { MINUTE_ROW, CELL_ROW, TIMER_ROW, NOTE_ROW, STEP_ROWS };

static const char *note_on_end(const struct scene *scene) {
    if (scene->route_kind == ROUTE_TO_NEAREST) return "nearest";
    return scene->exit_count ? words_for(scene)->exit : words_for(scene)->reset;
}

static const char *note_on_step(const struct scene *scene, size_t step) {
    struct stop stop = scene->route.stops[step];
    if (step + 1 == scene->route.length) return note_on_end(scene);
    if (step == 0) return "start";
    return stop.uses_reset ? words_for(scene)->reset : stop.revisits ? "again" : "";
}

static void add_time_left(struct text *out, const struct scene *scene, int64_t timer) {
    if (timer == NM_TIMER_NONE)
        text_add(out, "none");
    else
        add_amount(out, scene, timer);
}

static void describe_step(struct text *entry, const struct scene *scene, size_t step, int row) {
    struct stop stop = scene->route.stops[step];
    entry->length = 0;
    if (row == MINUTE_ROW) add_amount(entry, scene, stop.minute);
    if (row == CELL_ROW) add_place(entry, scene, stop.at);
    if (row == NOTE_ROW) text_add(entry, note_on_step(scene, step));
    if (row != TIMER_ROW || scene->route.full_timer == NM_TIMER_NONE) return;
    add_time_left(entry, scene, stop.timer_on_arrival);
    if (!stop.uses_reset) return;
    text_add(entry, ">");
    add_time_left(entry, scene, stop.timer_on_leaving);
}

static void add_steps(const struct terminal *terminal, const struct scene *scene) {
    const char *headings[STEP_ROWS] = {in_metres(scene) ? "metres" : "minute", "x,y",
                                       words_for(scene)->timer, ""};
    struct text entry = {0}, *out = terminal->out;
    size_t steps = scene->route.length;
    int widest = 0;
    for (size_t step = 0; step < steps; step++)
        for (int row = 0; row < STEP_ROWS; row++) {
            describe_step(&entry, scene, step, row);
            if ((int)entry.length > widest) widest = (int)entry.length;
        }
    int fitting = (terminal->width - 6) / (widest + 1);
    size_t per_line = fitting > 0 ? (size_t)fitting : 1;
    for (size_t first = 0; first < steps; first += per_line) {
        text_add(out, "\n");
        for (int row = 0; row < STEP_ROWS; row++) {
            if (row == TIMER_ROW && scene->route.full_timer == NM_TIMER_NONE) continue;
            text_format(out, "%-6s", headings[row]);
            for (size_t step = first; step < first + per_line && step < steps; step++) {
                describe_step(&entry, scene, step, row);
                text_format(out, " %*s", widest, text_string(&entry));
            }
            while (out->bytes[out->length - 1] == ' ') out->length--;
            if (out->bytes[out->length - 1] != '\n') text_add(out, "\n");
        }
    }
    text_free(&entry);
}

static void add_route_line(struct text *out, const struct scene *scene, const char *before) {
    if (!has_route_sentence(scene)) return;
    text_add(out, before);
    add_route_sentence(out, scene);
    text_add(out, "\n");
}

/* A maze's walls are lost when it is scaled down. An area, or a robot's floor, still reads. */
static bool is_too_wide(const struct terminal *terminal, const struct scene *scene) {
    return scene->width > terminal->width && scene->subject == SUBJECT_ROUTE && !in_metres(scene);
}

void draw_in_terminal(struct text *out, const struct scene *scene) {
    const char *no_colour = getenv("NO_COLOR");
    struct terminal terminal = {out, terminal_width(),
                                !(no_colour && *no_colour) && os_shows_colour(), os_shows_utf8()};
    add_sentence(out, scene);
    text_add(out, "\n");
    if (is_too_wide(&terminal, scene)) {
        if (scene->question.nearest) add_route_line(out, scene, "");
        text_format(out,
                    "The map is %" PRId32 " cells wide, too wide for the terminal.\n"
                    "Add -o route.svg or -o route.png for a picture.\n",
                    scene->width);
        return;
    }
    text_add(out, "\n");
    add_glyphs(&terminal, scene, scene->route_kind == ROUTE_OUT);
    add_route_line(out, scene, "\n");
    if (scene->route.length == 0) return;
    if (scene->route_kind != ROUTE_OUT) {
        text_add(out, "\n");
        add_glyphs(&terminal, scene, true);
    }
    if (scene->width * scene->height <= MOST_CELLS_FOR_STEPS && scene->route.length <= MOST_STEPS)
        add_steps(&terminal, scene);
}

void draw_solved_in_terminal(struct text *out, const nm_maze *maze, int64_t timer) {
    nm_solver *solver = new_solver(0);
    nm_rules *rules;
    must(nm_rules_new(&rules));
    must(nm_rules_set_timer(rules, timer));
    struct scene scene;
    must(solve_route_scene(&scene, solver, &(struct question){.maze = maze, .rules = rules}));
    draw_in_terminal(out, &scene);
    scene_free(&scene);
    nm_rules_free(rules);
    nm_solver_free(solver);
}
