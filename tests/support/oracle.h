/* The slow, obvious answer: a breadth-first search over every pair of cell and time left. It shares
 * nothing with the library. */
#ifndef ORACLE_H
#define ORACLE_H

#include <stdbool.h>

enum { ORACLE_NONE = -1, ORACLE_FULL = -2, ORACLE_MOST_CELLS = 160 * 160 };

/* Cells are 0 wall, 1 floor, 3 exit, 4 reset, 5 both exit and reset. The start is apart. */
struct grid {
    int width, height, start;
    unsigned char cells[ORACLE_MOST_CELLS];
};

struct timers {
    int full, at_start; /* full may be ORACLE_NONE, and at_start ORACLE_FULL */
    bool allow_zero;
};

/* To `goal`, or to the nearest exit if that is -1. */
int oracle_minutes(const struct grid *grid, struct timers timers, int goal);
/* For each cell its earliest minute or -1, and the most time left at that minute. */
void oracle_reach(const struct grid *grid, struct timers timers, int *minutes, int *left);

#endif
