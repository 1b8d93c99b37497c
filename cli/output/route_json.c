#include "output/route_json.h"

#include "allocate.h"

#include <string.h>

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

void add_steps_json(struct text *text, const struct maze_case *maze_case,
                    struct written_numbers *kept, const nm_step *steps, size_t count) {
    const bool has_timer = nm_rules_timer(maze_case->rules) != NM_TIMER_NONE;
    struct written_number last[3] = {{0}};
    text_add(text, "[");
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
    text_add(text, "]");
}

void add_waypoints_json(struct text *text, const struct maze_case *maze_case,
                        const nm_waypoint *waypoints, size_t count) {
    text_add(text, "[");
    for (const nm_waypoint *point = waypoints; point < waypoints + count; point++) {
        struct written_number x, y;
        char minute[NM_NUMBER_SIZE], timer[NM_NUMBER_SIZE] = "null";
        write_point(maze_case->map, point->at, &x, &y);
        nm_format_minutes(maze_case->rules, point->minute, minute);
        if (point->timer != NM_TIMER_NONE) nm_format_minutes(maze_case->rules, point->timer, timer);
        text_format(text, "%s{\"x\":%s,\"y\":%s,\"minute\":%s,\"timer\":%s,\"yaw\":",
                    point > waypoints ? "," : "", x.bytes, y.bytes, minute, timer);
        text_add_decimal(text, nm_map_yaw(maze_case->map, point->heading), 6);
        if (point->stop != NM_NO_STOP) text_format(text, ",\"stop\":%d", (int)point->stop);
        text_add(text, point->charge ? ",\"charge\":true}" : "}");
    }
    text_add(text, "]");
}
