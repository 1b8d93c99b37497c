/* A stream of mazes: clean small ones go from text to bit sets to answers, the rest one by one. */
#include "api/solver.h"
#include "read/batches.h"
#include "small/small.h"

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

/* Clean mazes have no terrain, so what holds for a trip on any bare 8x8 maze holds for them all. */
static size_t solve_clean_mazes(const nm_solver *solver, nm_reader *reader, const nm_rules *rules,
                                int64_t *minutes, size_t capacity) {
    uint8_t floor = CELL_OPEN;
    const nm_maze bare = {SMALL_SIDE, SMALL_SIDE, SMALL_SIDE + 1, .cells = &floor};
    struct trip trip;
    nm_begin_trip(&trip, &bare, rules, 0);
    if (!trip_is_plain(&trip) || rules->exit_at_resets || solver->avoided.count) return 0;

    struct small_batch batch;
    size_t count = 0;
    while (count < capacity &&
           nm_read_clean_cases(reader, solver->backend, &batch, capacity - count)) {
        nm_small_solve_batch(solver->backend, &batch, small_range(trip.range),
                             small_range(trip.start_range), minutes + count);
        count += batch.count;
    }
    for (size_t i = 0; trip.moves.tick > 1 && i < count; i++)
        if (minutes[i] != NM_NO_ESCAPE) minutes[i] *= trip.moves.tick;
    return count;
}

nm_status nm_solve_batch(nm_solver *solver, nm_reader *reader, const nm_rules *rules,
                         int64_t *minutes, size_t capacity, size_t *count) {
    rules = nm_rules_or_default(rules);
    nm_forget_answer(solver);
    *count = 0;
    if (capacity == 0 || !rules_agree(rules) || nm_reader_ignores_start(reader))
        return NM_ERROR_ARGUMENT;
    *count = solve_clean_mazes(solver, reader, rules, minutes, capacity);
    if (*count > 0) return NM_OK;
    nm_status status = solve_next_maze(solver, reader, rules, minutes);
    *count = status == NM_OK;
    return status;
}
