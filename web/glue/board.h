/* A maze and its rules, to and from the script's arrays. */
#ifndef WEB_BOARD_H
#define WEB_BOARD_H

#include "nightmare.h"

struct board {
    nm_maze *maze;
    nm_rules *rules;
    nm_solver *solver;
};

/* In `options`, each name and each value ends in a zero byte, and an empty name ends the list.
 * False after a failure has been replied. Either way, end_board follows. */
bool begin_board(struct board *board, int32_t width, int32_t height, const uint8_t *cells,
                 const uint8_t *costs, const char *options);
void end_board(struct board *board);

/* The fields of the script's Maze. */
void reply_maze(const nm_maze *maze);
/* As the answer's sentence writes them. */
void reply_minutes(const char *key, const nm_rules *rules, int64_t minutes);

#endif
