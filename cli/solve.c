#include "answer.h"
#include "output.h"
#include "setting.h"

static bool solve_in_batches(const struct setting *setting, nm_solver *solver,
                             const struct input *input) {
    int64_t minutes[1024];
    size_t count;
    nm_status status;
    while ((status = nm_solve_batch(solver, input->reader, setting->rules, minutes,
                                    COUNT_OF(minutes), &count)) == NM_OK) {
        add_minutes(&results, minutes, count);
        flush_results_if_many();
    }
    return check_read(input, status);
}

static bool solve_one_by_one(const struct setting *setting, nm_solver *solver,
                             const struct input *input, const char *path) {
    struct answer answer = {.file = setting->options->operand_count > 1 ? path : NULL,
                            .solver = solver};
    nm_maze *maze;
    nm_status status;
    while ((status = nm_read_maze(input->reader, &maze)) == NM_OK) {
        bool applied = apply_setting(setting, input, ++answer.case_number, maze);
        if (applied) status = nm_solve(solver, maze, setting->rules, &answer.minutes);
        nm_maze_free(maze);
        if (!applied) return false;
        must(status);
        add_answer(&results, setting->options, answer);
        flush_results_if_many();
    }
    return check_read(input, status);
}

int run_solve(const struct options *options) {
    struct setting setting;
    bool fine = load_setting(&setting, options);
    bool needs_mazes =
        options->json || options->resets || options->has_start || options->exit_count;
    nm_solver *solver = new_solver(options->json ? NM_WANT_ROUTE | NM_WANT_REASON : 0);
    for (int i = 0; fine && (i == 0 || i < options->operand_count); i++) {
        const char *path = options->operand_count ? options->operands[i] : "-";
        struct input input;
        fine = open_mazes(&input, path, options) &&
               (needs_mazes ? solve_one_by_one(&setting, solver, &input, path)
                            : solve_in_batches(&setting, solver, &input));
        close_input(&input);
    }
    nm_solver_free(solver);
    free_setting(&setting);
    return fine ? EXIT_FINE : EXIT_TROUBLE;
}
