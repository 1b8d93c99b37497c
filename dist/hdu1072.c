/* HDU 1072, Nightmare. Submit this file as C or C++. MIT licence.
 *
 * A breadth-first search finds the fewest moves, but "have I been here?" is the wrong question: the
 * best route may enter a dead end for its reset and come back. Ask instead "have I been here with
 * at least this much time left?" If so, that earlier visit could do all that this one can, and
 * sooner.
 */
#include <stdio.h>

#define SIDE 8
#define TIMER 6

enum { WALL, FLOOR, START, EXIT, RESET };

struct visit {
    int row, column, left, minutes;
};

static int rows, columns;
static int maze[SIDE][SIDE];

static int escape(int start_row, int start_column) {
    static const int down[4] = {1, -1, 0, 0};
    static const int right[4] = {0, 0, 1, -1};
    /* Each visit to a cell has more time left than the last, so there are at most TIMER. */
    static struct visit queue[SIDE * SIDE * TIMER];
    int most_left[SIDE][SIDE] = {{0}};
    int head = 0, tail = 1, way;

    queue[0].row = start_row;
    queue[0].column = start_column;
    queue[0].left = most_left[start_row][start_column] = TIMER;
    queue[0].minutes = 0;

    for (; head < tail; head++) {
        for (way = 0; way < 4; way++) {
            struct visit next = queue[head];
            next.row += down[way];
            next.column += right[way];
            next.left--;
            next.minutes++;
            if (next.row < 0 || next.row >= rows) continue;
            if (next.column < 0 || next.column >= columns) continue;
            if (maze[next.row][next.column] == WALL) continue;
            if (next.left == 0) continue; /* too late, even on the exit or a reset */
            if (maze[next.row][next.column] == EXIT) return next.minutes;
            if (maze[next.row][next.column] == RESET) next.left = TIMER;
            if (next.left <= most_left[next.row][next.column]) continue;
            most_left[next.row][next.column] = next.left;
            queue[tail++] = next;
        }
    }
    return -1;
}

int main(void) {
    int cases, row, column, start_row = 0, start_column = 0;

    if (scanf("%d", &cases) != 1) return 0;
    while (cases-- > 0 && scanf("%d %d", &rows, &columns) == 2) {
        for (row = 0; row < rows; row++) {
            for (column = 0; column < columns; column++) {
                if (scanf("%d", &maze[row][column]) != 1) return 0;
                if (maze[row][column] == START) {
                    start_row = row;
                    start_column = column;
                }
            }
        }
        printf("%d\n", escape(start_row, start_column));
    }
    return 0;
}
