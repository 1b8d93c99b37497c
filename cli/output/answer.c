#include "output/answer.h"

#include "output/output.h"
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

/* Routes are most of all that is ever printed, and on one map their numbers come again and again.
 */
struct written_number {
    int64_t value;
    size_t length; /* 0 for none yet */
    char bytes[NM_NUMBER_SIZE];
};

enum { KEPT_BITS = 12, KEPT = 1 << KEPT_BITS, STEP_SIZE = 3 * NM_NUMBER_SIZE + 32 };

struct written_numbers {
    struct written_number xs[KEPT], ys[KEPT], timers[KEPT];
};

struct written_numbers *new_written_numbers(void) {
    return allocate(1, sizeof(struct written_numbers));
}

static bool holds(const struct written_number *number, int64_t value) {
    return number->value == value && number->length;
}

static void write_point(const nm_map *map, nm_point at, struct written_number *x,
                        struct written_number *y) {
    char point[NM_POINT_SIZE];
    size_t length = nm_map_format_point(map, at, point);
    *x = (struct written_number){.value = at.x, .length = strcspn(point, ",")};
    *y = (struct written_number){.value = at.y, .length = length - x->length - 1};
    memcpy(x->bytes, point, x->length);
    memcpy(y->bytes, point + x->length + 1, y->length);
}

/* A copy of a fixed size is far quicker. */
static char *put_number(char *end, const struct written_number *number) {
    memcpy(end, number->bytes, NM_NUMBER_SIZE);
    return end + number->length;
}

static void add_steps(struct text *text, const struct maze_case *maze_case,
                      struct written_numbers *kept, const nm_step *steps, size_t count) {
    const bool has_timer = nm_rules_timer(maze_case->rules) != NM_TIMER_NONE;
    struct written_number last[3] = {{0}};
    for (const nm_step *step = steps; step < steps + count; step++) {
        const uint64_t hash = (uint64_t)step->timer * 0x9E3779B97F4A7C15 >> (64 - KEPT_BITS);
        struct written_number *x = kept ? &kept->xs[(size_t)step->at.x % KEPT] : &last[0],
                              *y = kept ? &kept->ys[(size_t)step->at.y % KEPT] : &last[1],
                              *timer = kept ? &kept->timers[hash] : &last[2];
        if (!holds(x, step->at.x) || !holds(y, step->at.y))
            write_point(maze_case->map, step->at, x, y);
        if (has_timer && !holds(timer, step->timer)) {
            timer->value = step->timer;
            timer->length = nm_format_minutes(maze_case->rules, step->timer, timer->bytes);
        }
        if (text->capacity - text->length <= STEP_SIZE) text_room(text, STEP_SIZE);
        char *end = put_number(PUT(text->bytes + text->length, "{\"x\":"), x);
        end = PUT(put_number(PUT(end, ",\"y\":"), y), ",\"timer\":");
        end = has_timer ? put_number(end, timer) : PUT(end, "null");
        text->length = (size_t)(PUT(end, "},") - text->bytes);
    }
    text->length -= count > 0; /* the last comma */
}

static void add_trip(struct text *text, const struct maze_case *maze_case,
                     struct written_numbers *kept, int64_t minutes, const nm_step *steps,
                     size_t count) {
    text_add(text, "\"minutes\":");
    add_amount(text, maze_case->rules, minutes);
    text_add(text, ",\"route\":[");
    add_steps(text, maze_case, kept, steps, count);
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
    add_trip(text, maze_case, NULL, steps[count - 1].minute, steps, count);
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
    add_trip(text, maze_case, answer.kept, answer.minutes, steps, count);
    add_reason(text, maze_case->rules, answer.solver);
    if (answer.wants_nearest && answer.minutes == NM_NO_ESCAPE)
        add_nearest(text, maze_case, answer.solver);
    text_add(text, "}\n");
}
