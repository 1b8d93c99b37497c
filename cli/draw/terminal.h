/* Views for a terminal. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "nightmare.h"
#include "text/text.h"

/* Solves a maze under a judge's rules, and draws it as `show` does. */
void draw_solved_in_terminal(struct text *out, const nm_maze *maze, int64_t timer);

#endif
