#include "draw/scene.h"

#include "output.h"
#include "setting.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

int64_t timer_on_arrival(const struct scene *scene, size_t step) {
    if (step == 0) return scene->route[0].timer;
    int64_t before = scene->route[step - 1].timer;
    return before == NM_TIMER_NONE ? before : before - 1;
}

bool step_uses_reset(const struct scene *scene, size_t step) {
    return step > 0 && step + 1 < scene->route_length &&
           scene->route[step - 1].timer != NM_TIMER_NONE &&
           nm_maze_has(scene->maze, scene->route[step].at, NM_RESET);
}

bool step_revisits(const struct scene *scene, size_t step) {
    nm_point at = scene->route[step].at;
    for (size_t earlier = 0; earlier < step; earlier++)
        if (scene->route[earlier].at.x == at.x && scene->route[earlier].at.y == at.y) return true;
    return false;
}

static void take_route(struct scene *scene, const nm_solver *solver, struct text *sentence) {
    const nm_step *steps = nm_solver_route(solver, &scene->route_length);
    size_t last = scene->route_length - 1;
    scene->route = allocate(last + 1, sizeof *steps);
    memcpy(scene->route, steps, (last + 1) * sizeof *steps);
    for (size_t i = 0; i <= last; i++) {
        uint8_t *notes = notes_at(scene, steps[i].at);
        *notes |= *notes & ON_ROUTE ? PASSED_TWICE : ON_ROUTE;
        if (i < last) *notes |= (uint8_t)way_between(steps[i].at, steps[i + 1].at);
        scene->resets_used += step_uses_reset(scene, i);
    }
    text_format(sentence, " in %" PRId64 " minute%s", steps[last].minute,
                plural(steps[last].minute));
    if (scene->route_timer == NM_TIMER_NONE)
        text_add(sentence, ", with no timer.");
    else
        text_format(sentence, ", using %zu reset%s, with %" PRId64 " left on the timer.",
                    scene->resets_used, plural((int64_t)scene->resets_used),
                    timer_on_arrival(scene, last));
}

static void note_reachable(struct scene *scene, nm_solver *solver, const nm_rules *rules) {
    const nm_step *cells;
    size_t count;
    must(nm_reach(solver, scene->maze, rules, scene->start, INT64_MAX, &cells, &count));
    for (size_t i = 0; i < count; i++) *notes_at(scene, cells[i].at) |= REACHABLE;
}

static void explain(struct scene *scene, nm_solver *solver, nm_rules *rules) {
    nm_reason reason = nm_solver_reason(solver);
    int64_t least_timer = nm_solver_least_timer(solver), minutes;
    note_reachable(scene, solver, rules);
    text_add(&scene->sentence, "No way out. ");
    if (reason != NM_REASON_TIMER) {
        text_add(&scene->sentence,
                 reason == NM_REASON_NO_EXIT ? "The maze has no exit."
                 : reason == NM_REASON_WALLS
                     ? "Walls cut the start off from the exit."
                     : "The start timer is too short to reach a reset or the exit.");
        return;
    }
    text_format(&scene->sentence, "The timer is too short: %" PRId64 " would do.", least_timer);
    scene->route_timer = least_timer;
    must(nm_rules_set_timer(rules, least_timer));
    must(nm_solve(solver, scene->maze, rules, &minutes));
    text_format(&scene->route_sentence, "With a timer of %" PRId64 ": out", least_timer);
    take_route(scene, solver, &scene->route_sentence);
}

void make_scene(struct scene *scene, const nm_maze *maze, int64_t timer, int64_t start_timer,
                bool allow_zero) {
    *scene = (struct scene){.maze = maze,
                            .width = nm_maze_width(maze),
                            .height = nm_maze_height(maze),
                            .route_timer = timer};
    nm_maze_start(maze, &scene->start);
    scene->notes = allocate((size_t)scene->width, (size_t)scene->height);
    nm_solver *solver = new_solver(NM_WANT_ROUTE | NM_WANT_REASON);
    nm_rules *rules = new_rules(timer, start_timer, allow_zero);
    int64_t minutes;
    must(nm_solve(solver, maze, rules, &minutes));
    scene->escapes = minutes != NM_NO_ESCAPE;
    if (scene->escapes) {
        text_add(&scene->sentence, "Out");
        take_route(scene, solver, &scene->sentence);
    } else {
        explain(scene, solver, rules);
    }
    nm_rules_free(rules);
    nm_solver_free(solver);
}

void free_scene(struct scene *scene) {
    free(scene->route);
    free(scene->notes);
    text_free(&scene->sentence);
    text_free(&scene->route_sentence);
}
