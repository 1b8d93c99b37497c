#include "output/answer.h"

#include "text/names.h"

#include <string.h>

/* Small answers, with their newlines, as four bytes and a length. */
enum { SHORT_LINES = 256 };
static struct short_line {
    char bytes[4];
    uint32_t length;
} short_lines[SHORT_LINES];

static void list_short_lines(void) {
    for (int minutes = -1; minutes < SHORT_LINES - 1; minutes++) {
        char line[16];
        short_lines[minutes + 1].length = (uint32_t)snprintf(line, sizeof line, "%d\n", minutes);
        memcpy(short_lines[minutes + 1].bytes, line, 4);
    }
}

static void add_amount(struct text *text, const nm_rules *rules, int64_t minutes) {
    text->length += nm_format_minutes(rules, minutes, text_room(text, NM_NUMBER_SIZE));
}

void add_minutes(struct text *text, const nm_rules *rules, int64_t minutes) {
    add_amount(text, rules, minutes);
    text_add(text, "\n");
}

void add_many_minutes(struct text *text, const nm_rules *rules, const int64_t *minutes,
                      size_t count) {
    if (!short_lines[0].length) list_short_lines();
    int64_t too_long = nm_rules_straight(rules) == 1 ? SHORT_LINES - 1 : 0;
    for (size_t i = 0; i < count; i++) {
        char *first = text_room(text, 4 * (count - i)), *end = first;
        for (; i < count && minutes[i] < too_long; i++) {
            struct short_line line = short_lines[minutes[i] + 1];
            memcpy(end, line.bytes, 4);
            end += line.length;
        }
        text->length += (size_t)(end - first);
        if (i < count) add_minutes(text, rules, minutes[i]);
    }
}

static void add_order(struct text *text, const nm_waypoint *waypoints, size_t count) {
    const char *comma = "";
    text_add(text, ",\"order\":[");
    for (size_t i = 0; i < count; i++) {
        if (waypoints[i].stop == NM_NO_STOP) continue;
        text_format(text, "%s%d", comma, (int)waypoints[i].stop);
        comma = ",";
    }
    text_add(text, "]");
}

static void add_trip(struct text *text, const struct maze_case *maze_case, struct answer answer,
                     const nm_step *steps, size_t count) {
    size_t waypoint_count = 0;
    const nm_waypoint *waypoints =
        count ? nm_solver_waypoints(answer.solver, &waypoint_count) : NULL;
    text_add(text, "\"minutes\":");
    add_amount(text, maze_case->rules, answer.minutes);
    text_add(text, answer.wants_waypoints ? ",\"waypoints\":" : ",\"route\":");
    if (answer.wants_waypoints)
        add_waypoints_json(text, maze_case, waypoints, waypoint_count);
    else
        add_steps_json(text, maze_case, answer.kept, steps, count);
    if (maze_case->errand.stop_count) add_order(text, waypoints, waypoint_count);
}

static void add_least(struct text *text, const nm_rules *rules, const char *key, bool exists,
                      int64_t timer) {
    char least[NM_NUMBER_SIZE] = "null";
    if (exists) nm_format_least_timer(rules, timer, least);
    text_format(text, ",\"%s\":%s", key, least);
}

static void add_reason(struct text *text, const nm_rules *rules, const nm_solver *solver) {
    const nm_reason reason = nm_solver_reason(solver);
    const int64_t least_start = nm_solver_least_start_timer(solver);
    if (reason == NM_REASON_NONE) return;
    text_format(text, ",\"reason\":\"%s\"", name_of_reason(reason));
    add_least(text, rules, "least_timer", reason == NM_REASON_TIMER, nm_solver_least_timer(solver));
    add_least(text, rules, "least_start_timer", least_start != NM_NO_ESCAPE, least_start);
    if (nm_solver_lost_stop(solver) != NM_NO_STOP)
        text_format(text, ",\"lost_stop\":%d", (int)nm_solver_lost_stop(solver));
}

static void add_nearest(struct text *text, const struct maze_case *maze_case,
                        struct answer answer) {
    size_t count;
    const nm_step *steps = nm_solver_nearest(answer.solver, &count);
    text_add(text, count ? ",\"nearest\":{" : ",\"nearest\":null");
    if (!count) return;
    answer.minutes = nm_solver_nearest_minutes(answer.solver);
    add_trip(text, maze_case, answer, steps, count);
    text_add(text, "}");
}

void add_json_answer(struct text *text, const struct maze_case *maze_case, struct answer answer) {
    text_add(text, "{");
    if (answer.file) {
        text_add(text, "\"file\":");
        text_add_json_string(text, answer.file);
        text_add(text, ",");
    }
    text_add(text, "\"case\":");
    text_add_number(text, answer.case_number);
    text_add(text, ",");
    size_t count;
    const nm_step *steps = nm_solver_route(answer.solver, &count);
    add_trip(text, maze_case, answer, steps, count);
    add_reason(text, maze_case->rules, answer.solver);
    if (answer.wants_nearest && answer.minutes == NM_NO_ESCAPE)
        add_nearest(text, maze_case, answer);
    text_add(text, "}\n");
}
