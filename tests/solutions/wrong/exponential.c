/* Tries every order of the resets.
 * Verdict: Time-out
 */
#include "../maze.h"

static int best;

static void explore(struct visit here) {
    int cell = maze[here.y][here.x];
    if (cell == WALL || here.left == 0 || here.minutes >= best) return;
    if (cell == EXIT) {
        best = here.minutes;
        return;
    }
    if (cell == RESET) here.left = TIMER;
    if (cell == RESET) maze[here.y][here.x] = WALL;
    for (int way = 0; way < 4; way++) explore(moved(here, way));
    maze[here.y][here.x] = cell;
}

static int escape(struct visit start) {
    best = 1000;
    explore(start);
    return best < 1000 ? best : -1;
}
