/* The reading and printing that the solutions here share. Each supplies `escape`. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { WALL, FLOOR, START, EXIT, RESET };
#ifndef TIMER
#define TIMER 6
#endif
#ifndef SIDE
#define SIDE 11
#endif

/* Rows and columns count from 1, inside a border of walls. */
static int maze[SIDE][SIDE], rows, columns;
static const int down[4] = {1, -1, 0, 0}, right[4] = {0, 0, 1, -1};

struct visit {
    int y, x, left, minutes;
};

static int escape(struct visit start);

static struct visit moved(struct visit from, int way) {
    struct visit to = {from.y + down[way], from.x + right[way], from.left - 1, from.minutes + 1};
    return to;
}

static int read_number(void) {
    char word[16];
    return scanf("%15s", word) == 1 ? (int)strtol(word, NULL, 10) : 0;
}

int main(void) {
#ifdef LUOGU
    int cases = 1;
#else
    int cases = read_number();
#endif
    while (cases-- > 0) {
        struct visit start = {0, 0, TIMER, 0};
#ifndef KEEPS_OLD_CELLS
        memset(maze, 0, sizeof maze);
#endif
        rows = read_number();
        columns = read_number();
        for (int y = 1; y <= rows; y++)
            for (int x = 1; x <= columns; x++) {
                maze[y][x] = read_number();
                if (maze[y][x] != START) continue;
                start.y = y;
                start.x = x;
            }
        printf("%d\n", escape(start));
    }
    return 0;
}
