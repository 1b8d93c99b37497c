/* Speed baseline for large maps: one breadth-first search a query, re-entering a cell only with
 * more time left. Lengths only, valid input only, timers up to 65535.
 *   cc -O2 map_bfs.c && ./a.out MAP RESETS TIMER < queries
 * RESETS holds "x y" lines and queries holds "sx sy gx gy" lines. */
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WALL, FLOOR, RESET };
struct label {
    int cell, left;
};

static int stride, cells, timer;
static unsigned char *grid;
static uint16_t *most_left;
static struct label *level, *next_level;

static int cell_at(int x, int y) { return (y + 1) * stride + x + 1; }

static int escape(int start, int goal) {
    const int step[4] = {1, -1, stride, -stride};
    if (start == goal) return 0;
    memset(most_left, 0, cells * sizeof *most_left);
    level[0] = (struct label){start, most_left[start] = timer};
    for (int count = 1, minutes = 1; count > 0; minutes++) {
        int next_count = 0;
        for (int i = 0; i < count; i++) {
            struct label from = level[i];
            /* The grid is bipartite, so a level never improves its own cells. */
            if (from.left < 2 || from.left < most_left[from.cell]) continue;
            for (int d = 0; d < 4; d++) {
                int to = from.cell + step[d];
                if (grid[to] == WALL) continue;
                if (to == goal) return minutes;
                int left = grid[to] == RESET ? timer : from.left - 1;
                if (left <= most_left[to]) continue;
                most_left[to] = left;
                next_level[next_count++] = (struct label){to, left};
            }
        }
        struct label *done = level;
        level = next_level;
        next_level = done;
        count = next_count;
    }
    return -1;
}

int main(int argc, char **argv) {
    static char row[16400];
    int width, height, x, y, goal_x, goal_y;
    FILE *map = argc == 4 ? fopen(argv[1], "r") : NULL;
    FILE *resets = map ? fopen(argv[2], "r") : NULL;
    if (!resets || fscanf(map, "type octile height %d width %d map", &height, &width) != 2)
        return 2;
    timer = atoi(argv[3]);
    stride = width + 2;
    cells = stride * (height + 2);
    grid = calloc(cells, 1);
    most_left = calloc(cells, sizeof *most_left);
    level = calloc(cells, 2 * sizeof *level);
    next_level = calloc(cells, 2 * sizeof *level);
    if (!grid || !most_left || !level || !next_level) return 2;
    for (y = 0; y < height && fscanf(map, "%16399s", row) == 1; y++)
        for (x = 0; x < width; x++)
            grid[cell_at(x, y)] = row[x] == '.' || row[x] == 'G' || row[x] == 'S' ? FLOOR : WALL;
    while (fscanf(resets, "%d %d", &x, &y) == 2) grid[cell_at(x, y)] = RESET;
    while (scanf("%d %d %d %d", &x, &y, &goal_x, &goal_y) == 4)
        printf("%d\n", escape(cell_at(x, y), cell_at(goal_x, goal_y)));
    return 0;
}
