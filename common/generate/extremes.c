#include "generate/extremes.h"

#include "generate/recipes.h"

#include <string.h>

/* Found by minutes of simulated annealing, as in bench/breed_extremes.c, and not proven the most.
 * Spaces part the rows. */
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

struct test_case extreme_case(struct generator *generator, enum extreme extreme) {
    static const char cells[] = "#.SER";
    struct size size = generator->problem.largest;
    int side = size.rows;
    if (generator->problem.timer != JUDGE_TIMER || size.columns != side || side < 8 || side > 9)
        return breed(generator, extreme == LONGEST_ANSWER ? KIND_LONG : KIND_HEAVY, size);
    const char *drawing = (side == 8 ? of_side_8 : of_side_9)[extreme];
    struct test_case maze = {.size = size};
    for (int y = 0; y < side; y++)
        for (int x = 0; x < side; x++)
            *cell_at(&maze, x, y) = (uint8_t)(strchr(cells, drawing[y * (side + 1) + x]) - cells);
    return maze;
}

struct test_case heaviest_case(struct size size) {
    struct test_case maze = filled_case(size, NM_RESET);
    int right = size.columns - 1, bottom = size.rows - 1;
    if (bottom > 0) *cell_at(&maze, right, bottom - 1) = NM_WALL;
    if (right > 0) *cell_at(&maze, right - 1, bottom) = NM_WALL;
    *cell_at(&maze, 0, 0) = NM_START;
    *cell_at(&maze, right, bottom) = NM_EXIT;
    return maze;
}
