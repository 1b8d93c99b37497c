/* A scene as text: its sentences, its map, and a short route step by step. */
#ifndef CLI_TERMINAL_H
#define CLI_TERMINAL_H

#include "draw/scene.h"
#include "text/text.h"

void draw_in_terminal(struct text *out, const struct scene *scene);
/* Solves a maze under a judge's rules, and draws it as `show` does. */
void draw_solved_in_terminal(struct text *out, const nm_maze *maze, int64_t timer);

#endif
