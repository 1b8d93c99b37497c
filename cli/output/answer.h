/* An answer as a line of output, in the units of its map. */
#ifndef CLI_ANSWER_H
#define CLI_ANSWER_H

#include "output/route_json.h"

struct answer {
    const char *file; /* NULL unless there are several */
    int64_t case_number, minutes;
    const nm_solver *solver; /* holds the routes and the reason */
    bool wants_nearest, wants_waypoints;
    struct written_numbers *kept; /* or NULL */
};

void add_minutes(struct text *text, const nm_rules *rules, int64_t minutes);
/* The same for many answers, on maps in cells. */
void add_many_minutes(struct text *text, const nm_rules *rules, const int64_t *minutes,
                      size_t count);
/* Any thread may call this one. */
void add_json_answer(struct text *text, const struct maze_case *maze_case, struct answer answer);

#endif
