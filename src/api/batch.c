/* A stream of mazes: tidy small ones go from text to bit sets to answers, and the rest one by one.
 */
#include "format/stream.h"
#include "search/solver.h"

static int small_range(int32_t range) { return range < SMALL_MAX_RANGE ? range : SMALL_MAX_RANGE; }

static nm_status solve_next_maze(nm_solver *solver, nm_reader *reader, const nm_rules *rules,
                                 int64_t *minutes) {
    nm_maze *maze;
    nm_status status = nm_read_maze(reader, &maze);
    if (status != NM_OK) return status;
    unsigned details = solver->details;
    solver->details = 0;
    status = nm_solve(solver, maze, rules, minutes);
    solver->details = details;
    nm_maze_free(maze);
    if (status == NM_ERROR_MEMORY) nm_reader_fail_memory(reader);
    return status;
}

nm_status nm_solve_batch(nm_solver *solver, nm_reader *reader, const nm_rules *rules,
                         int64_t *minutes, size_t capacity, size_t *count) {
    nm_rules given = rules_or_default(rules);
    nm_forget_answer(solver);
    *count = 0;
    if (capacity == 0 || !rules_agree(given) || nm_reader_ignores_start(reader))
        return NM_ERROR_ARGUMENT;
    const int32_t cells = SMALL_SIDE * SMALL_SIDE;
    int range = small_range(range_of(given.timer, given.allow_zero, cells));
    int start_range = small_range(range_of(first_timer(given), given.allow_zero, cells));

    struct small_batch batch;
    while (*count < capacity &&
           nm_read_tidy_cases(reader, solver->backend, &batch, capacity - *count)) {
        nm_small_solve_batch(solver->backend, &batch, range, start_range, minutes + *count);
        *count += batch.count;
    }
    if (*count > 0) return NM_OK;
    nm_status status = solve_next_maze(solver, reader, rules, minutes);
    *count = status == NM_OK;
    return status;
}
