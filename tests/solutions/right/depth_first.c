/* Depth first, remembering the soonest arrival with each amount of time left. */
#include "../maze.h"

static int best, arrival[SIDE][SIDE][TIMER + 1];

static void explore(struct visit here) {
    int cell = maze[here.y][here.x];
    if (cell == WALL || here.left == 0 || here.minutes >= best) return;
    if (cell == EXIT) {
        best = here.minutes;
        return;
    }
    if (cell == RESET) here.left = TIMER;
    int *soonest = &arrival[here.y][here.x][here.left];
    if (*soonest && *soonest <= here.minutes + 1) return;
    *soonest = here.minutes + 1;
    for (int way = 0; way < 4; way++) explore(moved(here, way));
}

static int escape(struct visit start) {
    best = 1000;
    memset(arrival, 0, sizeof arrival);
    explore(start);
    return best < 1000 ? best : -1;
}
