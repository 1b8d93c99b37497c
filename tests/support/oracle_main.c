/* The oracle as a contest program, for the tests of commands and of dist/hdu1072.c. */
#include "samples.h"

static int read_number(void) {
    char word[16];
    REQUIRE(scanf("%15s", word) == 1);
    return (int)strtol(word, NULL, 10);
}

int main(void) {
    static struct grid grid;
    for (int cases = read_number(); cases > 0; cases--) {
        grid.height = read_number();
        grid.width = read_number();
        for (int i = 0; i < grid.width * grid.height; i++) {
            int cell = read_number();
            if (cell == 2) grid.start = i;
            grid.cells[i] = (unsigned char)(cell == 2 ? 1 : cell);
        }
        printf("%d\n", oracle_minutes(&grid, (struct timers){6, ORACLE_FULL, false}, -1));
    }
    return 0;
}
