/* A depth-first search. Each solution supplies the part that decides where to go on. */
#include "maze.h"

enum { NEVER = 1000 };
static int best;
static int noted[SIDE][SIDE][TIMER + 1]; /* for a solution's own use; cleared for each case */

static void go_on_from(struct visit here);

static void explore(struct visit here) {
    int cell = maze[here.y][here.x];
    if (cell == WALL || here.left == 0 || here.minutes >= best) return;
    if (cell == EXIT) {
        best = here.minutes;
        return;
    }
    if (cell == RESET) here.left = TIMER;
    go_on_from(here);
}

static void explore_around(struct visit here) {
    for (int way = 0; way < 4; way++) explore(moved(here, way));
}

static int escape(struct visit start) {
    best = NEVER;
    memset(noted, 0, sizeof noted);
    explore(start);
    return best < NEVER ? best : -1;
}
