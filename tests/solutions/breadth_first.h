/* A right breadth-first search, with places where a solution can put a mistake. */
#include "maze.h"

#ifndef IS_DEAD
#define IS_DEAD (next.left == 0)
#endif
#ifndef IS_WORSE
#define IS_WORSE (next.left <= most_left[next.y][next.x])
#endif
#ifndef ON_ENTRY
#define ON_ENTRY
#endif
#ifndef NO_ESCAPE
#define NO_ESCAPE (-1)
#endif

static int escape(struct visit start) {
    static struct visit queue[SIDE * SIDE * TIMER * 6];
    int most_left[SIDE][SIDE] = {{0}}, tail = 1;
    queue[0] = start;
    most_left[start.y][start.x] = TIMER;
    for (int head = 0; head < tail; head++)
        for (int way = 0; way < 4; way++) {
            struct visit next = moved(queue[head], way);
            int cell = maze[next.y][next.x];
            if (cell == WALL || IS_DEAD) continue;
            if (cell == EXIT) return next.minutes;
            if (cell == RESET) next.left = TIMER;
            if (IS_WORSE) continue;
            ON_ENTRY;
            most_left[next.y][next.x] = next.left;
            queue[tail++] = next;
        }
    return NO_ESCAPE;
}
