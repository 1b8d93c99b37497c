#include "answer.h"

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

void add_minutes(struct text *text, const int64_t *minutes, size_t count) {
    if (!short_lines[0].length) list_short_lines();
    for (size_t i = 0; i < count; i++) {
        char *first = text_room(text, 4 * (count - i)), *end = first;
        for (; i < count && minutes[i] < SHORT_LINES - 1; i++) {
            struct short_line line = short_lines[minutes[i] + 1];
            memcpy(end, line.bytes, 4);
            end += line.length;
        }
        text->length += (size_t)(end - first);
        if (i == count) break;
        text_add_number(text, minutes[i]);
        text_add(text, "\n");
    }
}

static void add_number_or_null(struct text *text, bool is_null, int64_t number) {
    if (is_null)
        text_add(text, "null");
    else
        text_add_number(text, number);
}

static void add_route(struct text *text, const nm_solver *solver, bool has_timer) {
    size_t count;
    const nm_step *steps = nm_solver_route(solver, &count);
    text_add(text, ",\"route\":[");
    for (size_t i = 0; i < count; i++) {
        text_add(text, i ? ",{\"x\":" : "{\"x\":");
        text_add_number(text, steps[i].at.x);
        text_add(text, ",\"y\":");
        text_add_number(text, steps[i].at.y);
        text_add(text, ",\"timer\":");
        add_number_or_null(text, !has_timer, steps[i].timer);
        text_add(text, "}");
    }
    text_add(text, "]");
}

static void add_reason(struct text *text, const nm_solver *solver) {
    static const char *const names[] = {[NM_REASON_WALLS] = "walls",
                                        [NM_REASON_TIMER] = "timer",
                                        [NM_REASON_START_TIMER] = "start_timer",
                                        [NM_REASON_NO_EXIT] = "no_exit",
                                        [NM_REASON_CLOSED_END] = "closed_end"};
    nm_reason reason = nm_solver_reason(solver);
    if (reason == NM_REASON_NONE) return;
    text_format(text, ",\"reason\":\"%s\",\"least_timer\":", names[reason]);
    add_number_or_null(text, reason != NM_REASON_TIMER, nm_solver_least_timer(solver));
}

void add_answer(struct text *text, const struct options *options, struct answer answer) {
    if (!options->json) {
        text_add_number(text, answer.minutes);
        text_add(text, "\n");
        return;
    }
    text_add(text, "{");
    if (answer.file) {
        text_add(text, "\"file\":");
        text_add_json_string(text, answer.file);
        text_add(text, ",");
    }
    text_add(text, "\"case\":");
    text_add_number(text, answer.case_number);
    text_add(text, ",\"minutes\":");
    text_add_number(text, answer.minutes);
    add_route(text, answer.solver, options->timer != NM_TIMER_NONE);
    add_reason(text, answer.solver);
    text_add(text, "}\n");
}
