#include "cases.h"

#include "output.h"
#include "setting.h"

#include <inttypes.h>

static bool visit_cases(const struct setting *setting, const struct input *input, case_fn *visit,
                        void *context) {
    const struct options *options = setting->options;
    int64_t wanted = options->picture && !options->case_number ? 1 : options->case_number, seen = 0;
    nm_maze *maze;
    nm_status status;
    while ((status = nm_read_maze(input->reader, &maze)) == NM_OK) {
        struct maze_case next = {input->name, ++seen, maze, NULL, setting->rules, NULL};
        bool fine =
            seen < wanted || (apply_setting(setting, input, seen, maze) && visit(context, &next));
        nm_maze_free(maze);
        if (!fine || seen == wanted) return fine;
    }
    if (status == NM_END && wanted)
        complain("%s has %" PRId64 " case%s, so there is no case %" PRId64, input->name, seen,
                 plural(seen), wanted);
    return check_read(input, status) && !wanted;
}

bool for_each_case(const struct options *options, case_fn *visit, void *context) {
    struct setting setting;
    struct input input = {0};
    bool fine = load_setting(&setting, options) &&
                open_mazes(&input, options->operand_count ? options->operands[0] : "-", options) &&
                visit_cases(&setting, &input, visit, context);
    close_input(&input);
    free_setting(&setting);
    return fine;
}

int64_t solve_case(nm_solver *solver, const struct maze_case *maze_case) {
    int64_t minutes;
    must(nm_solve(solver, maze_case->maze, maze_case->rules, &minutes));
    return minutes;
}
