/* A route as a JSON array, in the units of its map. Any thread may call these. */
#ifndef CLI_ROUTE_JSON_H
#define CLI_ROUTE_JSON_H

#include "input/cases.h"

/* Speeds up the routes of one map under one set of rules, on one thread. free() takes it back. */
struct written_numbers *new_written_numbers(void);

/* `kept` may be NULL. */
void add_steps_json(struct text *text, const struct maze_case *maze_case,
                    struct written_numbers *kept, const nm_step *steps, size_t count);
void add_waypoints_json(struct text *text, const struct maze_case *maze_case,
                        const nm_waypoint *waypoints, size_t count);

#endif
