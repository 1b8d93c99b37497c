/* The slow, obvious answer: Dijkstra's search over every cell, timer and set of stops done that it
 * meets, with no pruning. It shares nothing with the library. */
#ifndef ORACLE_H
#define ORACLE_H

#include <stdbool.h>

enum { ORACLE_NONE = -1, ORACLE_FULL = -2, ORACLE_SAFE = -3, ORACLE_MOST_CELLS = 160 * 160 };

/* Cells are 0 wall, 1 floor, 3 exit, 4 reset, 5 both exit and reset. The start is apart. */
struct grid {
    int width, height, start;
    unsigned char cells[ORACLE_MOST_CELLS];
    unsigned char terrain[ORACLE_MOST_CELLS]; /* 0 stands for 1 */
    bool avoided[ORACLE_MOST_CELLS];
    int stop_count, stops[8]; /* which a route must visit before it may end */
    bool any_order;
};

/* Those after allow_zero are the contest's when they are 0. */
struct timers {
    int full, at_start; /* full may be ORACLE_NONE, and at_start ORACLE_FULL */
    bool allow_zero;
    int straight, diagonal, cut_corners;
    int reserve, arrive_with; /* the second may be ORACLE_SAFE */
    bool exit_at_resets;
    int repriced_terrain, new_cost;
    bool must_wait; /* for a refill */
    int wait;
};

/* 0 for a closed cell. */
int oracle_cost(const struct grid *grid, struct timers timers, int cell);
bool oracle_is_exit(const struct grid *grid, struct timers timers, int cell);

/* For each cell its earliest minute or -1, and the most time left at that minute. */
void oracle_reach(const struct grid *grid, struct timers timers, int *minutes, int *left);
/* For each cell the earliest minute at which a route may end on it, or -1. */
void oracle_endings(const struct grid *grid, struct timers timers, int *minutes);
/* To `goal`, or to the nearest exit if that is -1. */
int oracle_minutes(const struct grid *grid, struct timers timers, int goal);

#endif
