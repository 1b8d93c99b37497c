/* The mazes of an input, each made ready to solve as the options say. */
#ifndef CLI_CASES_H
#define CLI_CASES_H

#include "input/marks.h"

struct maze_case {
    const char *path;
    int64_t number; /* from 1 within its file */
    /* With its costs, radius, --resets, --start and --exit. For solve and show it has a start. */
    const nm_maze *maze;
    const nm_map *map; /* its frame, its kinds of cell, and points in its units */
    const nm_rules *rules;
    bool has_default_timer;
    nm_errand errand; /* for solve and show. It lists a goal only under --nearest, where that may be
                         a wall */
};

/* False, after a message, to stop. The case lasts until it returns. */
typedef bool case_fn(void *context, const struct maze_case *maze_case);

/* Visits the cases of the command's one FILE, or of stdin: all, or the one that --case names, or
 * for a picture the first. False after a message. */
bool for_each_case(const struct options *options, case_fn *visit, void *context);
/* The solver then holds the details. */
int64_t solve_case(nm_solver *solver, const struct maze_case *maze_case);
/* Follows a -1 with any likely cause, once in a run. */
void advise_on_no_escape(const struct maze_case *maze_case, const nm_errand *errand);

/* ---- The steps of for_each_case, for a command that needs other ones. ---- */

/* Zero it, set its options, and free it at the end. */
struct case_loader {
    const struct options *options;
    struct input input;
    struct marks marks;
    nm_rules *rules; /* for a ROS map, NULL until that is read */
    nm_map *map;
    struct maze_case current;
};

/* These return false after a message. Opening a file closes the one before. */
bool open_cases(struct case_loader *loader, const char *path);
bool visit_cases(struct case_loader *loader, case_fn *visit, void *context);
/* Makes `current` the file's one case. */
bool load_only_case(struct case_loader *loader);
void free_case_loader(struct case_loader *loader);

#endif
