/* Backtracks over routes that pass no cell twice.
 * Verdict: Wrong answer
 */
#include "../depth_first.h"

static void go_on_from(struct visit here) {
    int cell = maze[here.y][here.x], *soonest = &noted[here.y][here.x][here.left];
    if (*soonest && *soonest <= here.minutes) return;
    *soonest = here.minutes;
    maze[here.y][here.x] = WALL;
    explore_around(here);
    maze[here.y][here.x] = cell;
}
