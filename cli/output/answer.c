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

static char *put(char *end, const char *bytes, size_t size) {
    memcpy(end, bytes, size);
    return end + size;
}

#define PUT(end, literal) put(end, literal, sizeof(literal) - 1)

/* Routes are most of all that is ever printed, so a step asks for its room once. */
static void add_step(struct text *text, const struct maze_case *maze_case, nm_step step,
                     bool has_timer) {
    char point[NM_POINT_SIZE];
    size_t length = nm_map_format_point(maze_case->map, step.at, point), comma = 0;
    while (point[comma] != ',') comma++;
    char *first = text_room(text, NM_POINT_SIZE + NM_NUMBER_SIZE + 32);
    char *end = put(PUT(first, "{\"x\":"), point, comma);
    end = put(PUT(end, ",\"y\":"), point + comma + 1, length - comma - 1);
    end = PUT(end, ",\"timer\":");
    end = has_timer ? end + nm_format_minutes(maze_case->rules, step.timer, end) : PUT(end, "null");
    text->length += (size_t)(PUT(end, "},") - first);
}

static void add_trip(struct text *text, const struct maze_case *maze_case, int64_t minutes,
                     const nm_step *steps, size_t count) {
    bool has_timer = nm_rules_timer(maze_case->rules) != NM_TIMER_NONE;
    text_add(text, "\"minutes\":");
    add_amount(text, maze_case->rules, minutes);
    text_add(text, ",\"route\":[");
    for (size_t i = 0; i < count; i++) add_step(text, maze_case, steps[i], has_timer);
    text->length -= count > 0; /* the last comma */
    text_add(text, "]");
}

static void add_reason(struct text *text, const nm_rules *rules, const nm_solver *solver) {
    nm_reason reason = nm_solver_reason(solver);
    if (reason == NM_REASON_NONE) return;
    char least[NM_NUMBER_SIZE] = "null";
    if (reason == NM_REASON_TIMER)
        nm_format_least_timer(rules, nm_solver_least_timer(solver), least);
    text_format(text, ",\"reason\":\"%s\",\"least_timer\":%s", name_of_reason(reason), least);
}

static void add_nearest(struct text *text, const struct maze_case *maze_case,
                        const nm_solver *solver) {
    size_t count;
    const nm_step *steps = nm_solver_nearest(solver, &count);
    text_add(text, count ? ",\"nearest\":{" : ",\"nearest\":null");
    if (!count) return;
    add_trip(text, maze_case, steps[count - 1].minute, steps, count);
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
    add_trip(text, maze_case, answer.minutes, steps, count);
    add_reason(text, maze_case->rules, answer.solver);
    if (answer.wants_nearest && answer.minutes == NM_NO_ESCAPE)
        add_nearest(text, maze_case, answer.solver);
    text_add(text, "}\n");
}
