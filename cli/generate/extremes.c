#include "generate/extremes.h"

#include <string.h>

/* Found by minutes of simulated annealing, and not proven the most. Spaces part the rows. */
static const char *const of_side_8[EXTREME_COUNT] = {
    [LONGEST_ANSWER] = "#R.....R R#.#.#.# ...#R#.R .#.R#..# .R##R.#R .#.R#... ...#E##. R#..R#S.",
    [MOST_REENTRIES] = "..R..R#E ..R..... ..R....# ..R....R ..R....R ..R....R ..R....R ..S....R",
    [MOST_STATES] = "E.....R. #...R... ..R....R R....R.. ...R.... .R....R. ....R.S. ..R.....",
};
static const char *const of_side_9[EXTREME_COUNT] = {
    [LONGEST_ANSWER] =
        "R.......R R.#.#R#.# #.#R##..R ...#R..## R#.R##..R #E.#R..## S##R##..R .#.....## R..#R#.RR",
    [MOST_REENTRIES] =
        ".R..R..R. .R.....R. .R.....R. .R.....R. .R.....R. .R.....R. .R.....R. .R..#..R. .R..E#.S.",
    [MOST_STATES] =
        "E.....R.. ...R....R .....R... ..R....R. ....R.... .R....R.. ...R....R R....R... ..R....S.",
};

struct puzzle extreme_puzzle(const struct judge *judge, enum extreme extreme) {
    static const char cells[] = "#.SER";
    int side = judge->longest_side;
    const char *drawing = (side == 8 ? of_side_8 : of_side_9)[extreme];
    struct puzzle puzzle = {.rows = side, .columns = side};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            puzzle.cells[y][x] = (uint8_t)(strchr(cells, drawing[y * (side + 1) + x]) - cells);
    return puzzle;
}

struct puzzle heaviest_puzzle(int rows, int columns) {
    struct puzzle puzzle = {.rows = rows, .columns = columns};
    memset(puzzle.cells, NM_RESET, sizeof puzzle.cells);
    puzzle.cells[0][0] = NM_START;
    puzzle.cells[rows - 1][columns - 1] = NM_EXIT;
    if (rows > 1) puzzle.cells[rows - 2][columns - 1] = NM_WALL;
    if (columns > 1) puzzle.cells[rows - 1][columns - 2] = NM_WALL;
    return puzzle;
}
