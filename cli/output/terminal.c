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
    if (scene->question.stop_count &&
        same_point(scene->route.steps[scene->route.length - 1].at, scene->start))
        return "start";
    if (!scene->exit_count && !nm_rules_exit_at_resets(scene->question.rules)) return "end";
    return scene->exit_count ? words_for(scene)->exit : words_for(scene)->reset;
}

static void add_note(struct text *entry, const struct scene *scene, size_t step) {
    const struct step here = scene->route.steps[step];
    const bool is_last = step + 1 == scene->route.length, waits = here.refills && wait_of(scene);
    if (here.visits_stop)
        text_format(entry, "@%zu", stop_at(scene, here.at));
    else if (is_last || step == 0)
        text_add(entry, is_last ? note_on_end(scene) : "start");
    else if (!waits)
        text_add(entry, here.needs_refill ? words_for(scene)->reset : here.revisits ? "again" : "");
    if (waits) text_add(entry, entry->length ? ",wait" : "wait");
}

static void add_time_left(struct text *out, const struct scene *scene, int64_t timer) {
    if (timer == NM_TIMER_NONE)
        text_add(out, "none");
    else
        add_amount(out, scene, timer);
}

static void describe_step(struct text *entry, const struct scene *scene, size_t step, int row) {
    struct step here = scene->route.steps[step];
    entry->length = 0;
    if (row == MINUTE_ROW) add_amount(entry, scene, here.minute);
    if (row == CELL_ROW) add_place(entry, scene, here.at);
    if (row == NOTE_ROW) add_note(entry, scene, step);
    if (row != TIMER_ROW || scene->route.full_timer == NM_TIMER_NONE) return;
    add_time_left(entry, scene, here.timer_on_arrival);
    if (!here.refills) return;
    text_add(entry, ">");
    add_time_left(entry, scene, here.timer_on_leaving);
}

/* The steps to list, which of a long errand are only its ends, stops and refills. Returns their
 * count. */
static size_t choose_steps(const struct scene *scene, size_t chosen[MOST_STEPS + 1]) {
    const struct route *route = &scene->route;
    const bool is_short =
        scene->width * scene->height <= MOST_CELLS_FOR_STEPS && route->length <= MOST_STEPS;
    size_t count = 0;
    if (!is_short && !scene->question.stop_count && !wait_of(scene)) return 0;
    for (size_t step = 0; step < route->length && count <= MOST_STEPS; step++)
        if (is_short || step == 0 || step + 1 == route->length || route->steps[step].visits_stop ||
            route->steps[step].needs_refill)
            chosen[count++] = step;
    return count > MOST_STEPS ? 0 : count;
}

static void add_steps(const struct terminal *terminal, const struct scene *scene) {
    const char *headings[STEP_ROWS] = {in_metres(scene) ? "metres" : "minute", "x,y",
                                       words_for(scene)->timer, ""};
    struct text entry = {0}, *out = terminal->out;
    size_t chosen[MOST_STEPS + 1], steps = choose_steps(scene, chosen);
    int widest = 0;
    for (size_t step = 0; step < steps; step++)
        for (int row = 0; row < STEP_ROWS; row++) {
            describe_step(&entry, scene, chosen[step], row);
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
                describe_step(&entry, scene, chosen[step], row);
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
        add_steps(&terminal, scene);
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
