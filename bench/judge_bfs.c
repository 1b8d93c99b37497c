/* Speed baseline for the judge format: what a good contestant submits.
 * A buffered reader and a breadth-first search that re-enters a cell only with more time left.
 * Valid input of at most 8x8 only.   cc -O2 judge_bfs.c && ./a.out < cases.in */
#include <stdio.h>

enum { WALL = 0, START = 2, EXIT = 3, RESET = 4, TIMER = 6, STRIDE = 10, CELLS = STRIDE * STRIDE };

static int next_byte(void) {
    static char buffer[1 << 16];
    static size_t at, filled;
    if (at == filled) {
        filled = fread(buffer, 1, sizeof buffer, stdin);
        at = 0;
        if (filled == 0) return EOF;
    }
    return buffer[at++];
}

static int next_number(void) {
    int c, value = 0;
    while ((c = next_byte()) < '0' && c != EOF) {
    }
    for (; c >= '0'; c = next_byte()) value = value * 10 + (c - '0');
    return value;
}

static int escape(const unsigned char *grid, int start) {
    static const int step[4] = {1, -1, STRIDE, -STRIDE};
    struct label {
        unsigned char cell, left;
        short minutes;
    } queue[CELLS * TIMER];
    unsigned char most_left[CELLS] = {0};
    int head = 0, tail = 0;
    queue[tail++] = (struct label){start, TIMER, 0};
    most_left[start] = TIMER;
    while (head < tail) {
        struct label from = queue[head++];
        if (from.left == 1) continue;
        for (int d = 0; d < 4; d++) {
            int to = from.cell + step[d];
            if (grid[to] == WALL) continue;
            if (grid[to] == EXIT) return from.minutes + 1;
            int left = grid[to] == RESET ? TIMER : from.left - 1;
            if (left <= most_left[to]) continue;
            most_left[to] = left;
            queue[tail++] = (struct label){to, left, from.minutes + 1};
        }
    }
    return -1;
}

int main(void) {
    for (int cases = next_number(); cases > 0; cases--) {
        int rows = next_number(), columns = next_number(), start = 0;
        unsigned char grid[CELLS] = {0};
        for (int y = 1; y <= rows; y++)
            for (int x = 1; x <= columns; x++)
                if ((grid[y * STRIDE + x] = next_number()) == START) start = y * STRIDE + x;
        printf("%d\n", escape(grid, start));
    }
    return 0;
}
