/* The start, exits and resets that the options add to every maze. */
#ifndef CLI_MARKS_H
#define CLI_MARKS_H

#include "input/input.h"
#include "input/reset_list.h"
#include "user_points.h"

/* Adds the marks to the map that `input` has just given. Under --nearest, `goal` gets the one goal.
 * False after a message. */
bool add_marks(const struct input *input, int64_t case_number, const struct reset_list *resets,
               nm_map *map, nm_point *goal);
/* Counts the exits, or the resets, up to two. */
int count_goals(const nm_maze *maze, bool at_resets, nm_point *last);

#endif
