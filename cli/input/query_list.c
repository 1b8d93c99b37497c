#include "input/query_list.h"

#include "output/output.h"

static void answer_earlier_queries(void *context) {
    const struct query_list *list = context;
    list->answer_waiting(list->context);
}

static void note_closed_end(void *context, const nm_message *warning) {
    struct query_list *list = context;
    if (list->closed_count < COUNT_OF(list->closed_ends))
        list->closed_ends[list->closed_count++] =
            (nm_decimal){NULL, warning->line, warning->column};
}

bool open_query_list(struct query_list *list, const char *path, const struct case_loader *loader,
                     void (*answer_waiting)(void *context), void *context) {
    *list = (struct query_list){.loader = loader,
                                .wall_advice = wall_advice(&loader->input),
                                .answer_waiting = answer_waiting,
                                .context = context};
    if (!open_list(&list->input, path, "queries, 'sx sy gx gy' on each line")) return false;
    list->input.before_wait = answer_earlier_queries;
    list->input.on_closed_end = note_closed_end;
    list->input.context = list;
    return true;
}

/* Places an end from its text or, if `y` is NULL, from its cell. Only one off the map is an error.
 */
static nm_status place_end(struct query_list *list, bool is_goal, nm_decimal x, const char *y,
                           nm_point *cell) {
    const nm_map *map = list->loader->map;
    const char *name = list->input.name, *end = is_goal ? "goal" : "start";
    bool may_be_closed = is_goal && list->loader->options->nearest;
    struct placed_point point = {.cell = *cell};
    struct kept_phrase note;
    must(nmi_place(map, x.text, y, may_be_closed ? AS_GOAL_TO_APPROACH : AS_LISTED_END, &point,
                   &note));
    *cell = point.cell;
    if (point.verdict == POINT_FINE) return NM_OK;
    if (point.verdict == POINT_REFUSED) {
        answer_earlier_queries(list);
        tell_at(name, x.line, x.column, list->number, "the %s %s", end, IN_ENGLISH(&note.whole));
        return NM_ERROR_INPUT;
    }
    if (point.placement == NM_ON_WALL && !nm_map_frame(map)) {
        char text[NM_POINT_SIZE];
        nm_map_format_point(map, *cell, text);
        tell_at(name, x.line, x.column, list->number, "warning: the %s, %s, is a closed cell%s",
                end, text, list->wall_advice);
        list->wall_advice = "";
    } else {
        tell_at(name, x.line, x.column, list->number, "%s: the %s %s",
                point.verdict == POINT_SNAPPED ? "note" : "warning", end, IN_ENGLISH(&note.whole));
    }
    return NM_OK;
}

static nm_status check_entry(struct query_list *list, nm_status status) {
    if (status != NM_OK && status != NM_END) answer_earlier_queries(list);
    check_read(&list->input, status);
    list->number += status == NM_OK;
    return status;
}

static nm_status read_in_cells(struct query_list *list, nm_point ends[2], nm_decimal *start_timer) {
    const nm_maze *maze = list->loader->current.maze;
    list->closed_count = 0;
    nm_status status = check_entry(
        list, nm_read_timed_query(list->input.reader, maze, &ends[0], &ends[1], start_timer));
    for (size_t i = 0, closed = 0; status == NM_OK && closed < list->closed_count && i < 2; i++)
        if (!nm_maze_has(maze, ends[i], NM_FLOOR))
            status = place_end(list, i == 1, list->closed_ends[closed++], NULL, &ends[i]);
    return status;
}

static nm_status read_in_metres(struct query_list *list, nm_point ends[2],
                                nm_decimal *start_timer) {
    nm_decimal points[2][2];
    nm_status status = check_entry(
        list, nm_read_decimal_query(list->input.reader, points[0], points[1], start_timer));
    for (size_t i = 0; status == NM_OK && i < 2; i++)
        status = place_end(list, i == 1, points[i][0], points[i][1].text, &ends[i]);
    return status;
}

static nm_status parse_start_timer(struct query_list *list, nm_decimal given, int64_t *timer) {
    const nm_rules *rules = list->loader->rules;
    if (nmi_start_timer(rules, given.text, timer)) return NM_OK;
    answer_earlier_queries(list);
    bool only_whole = nm_rules_straight(rules) == 1 && !nm_map_frame(list->loader->map);
    tell_at(list->input.name, given.line, given.column, list->number,
            "expected a start_timer that is a %snumber from 0 to the full timer, found '%s'",
            only_whole ? "whole " : "", given.text);
    return NM_ERROR_INPUT;
}

nm_status read_request(struct query_list *list, nm_request *request) {
    nm_point ends[2] = {{0}};
    nm_decimal start_timer;
    nm_status status = nm_map_frame(list->loader->map) ? read_in_metres(list, ends, &start_timer)
                                                       : read_in_cells(list, ends, &start_timer);
    if (status != NM_OK) return status;
    *request = (nm_request){ends[0], ends[1], NM_TIMER_OF_RULES};
    return start_timer.text ? parse_start_timer(list, start_timer, &request->start_timer) : NM_OK;
}
