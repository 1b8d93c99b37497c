/* Tries every order of the resets.
 * Verdict: Time-out
 */
#include "../depth_first.h"

static void go_on_from(struct visit here) {
    int cell = maze[here.y][here.x];
    if (cell == RESET) maze[here.y][here.x] = WALL;
    explore_around(here);
    maze[here.y][here.x] = cell;
}
