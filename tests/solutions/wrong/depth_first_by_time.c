/* Prunes by time left alone, though depth first a later visit may be the quicker one.
 * Verdict: Wrong answer
 */
#include "../maze.h"

static int best, most_left[SIDE][SIDE];

static void explore(struct visit here) {
    int cell = maze[here.y][here.x];
    if (cell == WALL || here.left == 0 || here.minutes >= best) return;
    if (cell == EXIT) {
        best = here.minutes;
        return;
    }
    if (cell == RESET) here.left = TIMER;
    if (here.left <= most_left[here.y][here.x]) return;
    most_left[here.y][here.x] = here.left;
    for (int way = 0; way < 4; way++) explore(moved(here, way));
}

static int escape(struct visit start) {
    best = 1000;
    memset(most_left, 0, sizeof most_left);
    explore(start);
    return best < 1000 ? best : -1;
}
