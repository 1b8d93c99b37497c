/* A maze as a judge would give it: small, with one start and one exit. */
#ifndef CLI_PUZZLE_H
#define CLI_PUZZLE_H

#include "options.h"
#include "text.h"

enum { PUZZLE_SIDE = 9, JUDGE_TIMER = 6 };

struct puzzle {
    int rows, columns;
    uint8_t cells[PUZZLE_SIDE][PUZZLE_SIDE]; /* nm_cell values */
};

struct puzzles {
    struct puzzle *items;
    size_t count, capacity;
};

void add_puzzles(struct puzzles *list, const struct puzzle *items, size_t count);
void set_puzzles(struct puzzles *list, const struct puzzle *items, size_t count);
void add_puzzle_text(struct text *text, const struct puzzle *puzzle);
/* A whole input for that judge. */
void add_input_text(struct text *text, const struct judge *judge, const struct puzzle *items,
                    size_t count);
/* The right output for that input. */
void add_output_text(struct text *text, nm_solver *solver, const struct puzzle *items,
                     size_t count);

static inline int puzzle_area(const struct puzzle *puzzle) {
    return puzzle->rows * puzzle->columns;
}
int cells_in(const struct puzzles *cases);
static inline bool is_end(uint8_t cell) { return cell == NM_START || cell == NM_EXIT; }
nm_point puzzle_find(const struct puzzle *puzzle, nm_cell cell);
struct puzzle puzzle_transposed(const struct puzzle *puzzle);
struct puzzle puzzle_upside_down(const struct puzzle *puzzle);

nm_maze *puzzle_maze(const struct puzzle *puzzle);
int puzzle_minutes(nm_solver *solver, const struct puzzle *puzzle, const nm_rules *rules);
/* How many steps of the solver's last route are on a cell that it has passed before. */
int count_revisits(const nm_solver *solver);

#endif
