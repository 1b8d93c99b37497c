/* Nightmare: the fastest way out of a grid maze when a timer runs down with each move and some
 * cells reset it. Every answer is exact.
 *
 * Errors   Calls return an nm_status. "No escape" is an answer, not an error. After any error the
 *          objects involved can still be freed, and a solver can be used again. The library never
 *          prints or exits.
 * Threads  There is no global state. Any number of threads may share an object that they pass as
 *          const: a maze, rules, an index. A solver or a reader belongs to one thread at a time.
 * Pointers must not be NULL unless the call says so. Every nm_*_free accepts NULL.
 * Growth   Later versions add functions, enum values and flags, and remove none. nm_point and
 *          nm_step never change. nm_message may grow at its end. */
#ifndef NIGHTMARE_H
#define NIGHTMARE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#define NM_VERSION "1.0.0"

#if defined(NM_BUILD_SHARED) && defined(_WIN32)
#define NM_API __declspec(dllexport)
#elif defined(NM_BUILD_SHARED) && defined(__GNUC__)
#define NM_API __attribute__((visibility("default")))
#else
#define NM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

/* Errors are negative. */
typedef enum nm_status {
    NM_OK = 0,
    NM_END = 1, /* a reader has nothing more */
    NM_ERROR_MEMORY = -1,
    NM_ERROR_ARGUMENT = -2, /* outside what the call's contract allows */
    NM_ERROR_INPUT = -3,    /* malformed text */
    NM_ERROR_READ = -4      /* the source of the text failed */
} nm_status;

/* Column and row, from 0 at the top left. */
typedef struct nm_point {
    int32_t x, y;
} nm_point;

/* The version of the library that is running, which may be later than NM_VERSION. */
NM_API const char *nm_version(void);
NM_API const char *nm_status_text(nm_status status);

/* ---- Mazes ---------------------------------------------------------------------------------- */

#define NM_MAX_CELLS (INT32_C(1) << 28)

typedef struct nm_maze nm_maze;
typedef enum nm_cell { NM_WALL, NM_FLOOR, NM_START, NM_EXIT, NM_RESET } nm_cell;

/* Makes a maze of 1 to NM_MAX_CELLS cells, about a byte each. `cells` holds width * height nm_cell
 * values, row by row, with at most one start; NULL gives bare floor. On error *maze is NULL. */
NM_API nm_status nm_maze_new(int32_t width, int32_t height, const uint8_t *cells, nm_maze **maze);
NM_API void nm_maze_free(nm_maze *maze);
NM_API int32_t nm_maze_width(const nm_maze *maze);
NM_API int32_t nm_maze_height(const nm_maze *maze);

/* NM_WALL and NM_FLOOR replace all that was on the cell. NM_START, NM_EXIT and NM_RESET open it
 * and add to what it has, so one cell can be all three. NM_START moves the start. O(1). */
NM_API nm_status nm_maze_set(nm_maze *maze, nm_point at, nm_cell cell);
/* Every open cell has NM_FLOOR. Points outside the maze are walls. O(1). */
NM_API bool nm_maze_has(const nm_maze *maze, nm_point at, nm_cell cell);
/* False if the maze has no start. */
NM_API bool nm_maze_start(const nm_maze *maze, nm_point *start);

/* ---- Rules ---------------------------------------------------------------------------------- */

#define NM_MAX_TIMER INT32_MAX
#define NM_TIMER_NONE (-1)
#define NM_TIMER_FULL (-2)

/* New rules, and NULL in place of rules, are those of HDU 1072: a timer of 6, full at the start,
 * and fatal at 0. */
typedef struct nm_rules nm_rules;

NM_API nm_status nm_rules_new(nm_rules **rules);
NM_API void nm_rules_free(nm_rules *rules);
/* 1 to NM_MAX_TIMER, or NM_TIMER_NONE. */
NM_API nm_status nm_rules_set_timer(nm_rules *rules, int64_t timer);
/* 0 to NM_MAX_TIMER, or NM_TIMER_FULL. A search refuses rules whose start timer exceeds their
 * timer. A start on a reset has a full timer whatever this says. */
NM_API nm_status nm_rules_set_start_timer(nm_rules *rules, int64_t timer);
/* Whether arriving with 0 left is fine, as with a fuel tank. */
NM_API void nm_rules_set_allow_zero(nm_rules *rules, bool allow);

/* ---- Solving -------------------------------------------------------------------------------- */

#define NM_NO_ESCAPE (-1)

/* Working memory and the details of the last answer. It grows to fit the largest maze it has seen,
 * about 4 bytes a cell, and no search has to clear it. Keep one for each thread. */
typedef struct nm_solver nm_solver;

/* Details cost nothing unless asked for. */
enum { NM_WANT_ROUTE = 1, NM_WANT_REASON = 2 };

typedef struct nm_step {
    nm_point at;
    int64_t minute; /* of arrival */
    int64_t timer;  /* left on leaving, so full on a reset; NM_TIMER_NONE if nothing runs down */
} nm_step;

typedef enum nm_reason {
    NM_REASON_NONE,        /* there is a way out, or the reason was not asked for */
    NM_REASON_WALLS,       /* no way joins start and exit */
    NM_REASON_TIMER,       /* a longer timer would do */
    NM_REASON_START_TIMER, /* only a longer start timer would */
    NM_REASON_NO_EXIT,
    NM_REASON_CLOSED_END /* the start or the goal is a wall */
} nm_reason;

NM_API nm_status nm_solver_new(nm_solver **solver);
NM_API void nm_solver_free(nm_solver *solver);
/* Sets the NM_WANT_ flags for later searches. A reason costs O(cells) and 4 more bytes a cell. */
NM_API nm_status nm_solver_want(nm_solver *solver, unsigned details);
/* A new solver uses the fastest backend the CPU has. All give the same answers. The names are
 * "portable" and "avx2"; one that this CPU or build lacks is NM_ERROR_ARGUMENT. */
NM_API nm_status nm_solver_set_backend(nm_solver *solver, const char *name);
NM_API const char *nm_solver_backend(const nm_solver *solver);

/* The fewest minutes from the maze's start to its nearest exit, or NM_NO_ESCAPE. A maze with no
 * start is NM_ERROR_ARGUMENT. Enters each cell at most min(timer, resets + 1) times. */
NM_API nm_status nm_solve(nm_solver *solver, const nm_maze *maze, const nm_rules *rules,
                          int64_t *minutes);
/* The same between two points inside the maze. Its own start and exits count as floor. */
NM_API nm_status nm_solve_between(nm_solver *solver, const nm_maze *maze, const nm_rules *rules,
                                  nm_point start, nm_point goal, int64_t *minutes);

/* The last search's route, from start to exit, valid until the solver's next search. *count is 0
 * if there is none or it was not asked for. The same call gives the same route on every machine. */
NM_API const nm_step *nm_solver_route(const nm_solver *solver, size_t *count);
NM_API nm_reason nm_solver_reason(const nm_solver *solver);
/* For NM_REASON_TIMER, the least timer that escapes under the same other rules. Otherwise 0. */
NM_API int64_t nm_solver_least_timer(const nm_solver *solver);
/* Roughly how many cells the last search for minutes visited: a cost that is the same on every
 * machine. 0 for a maze solved as bit sets. Building an index costs about 30 visits a cell. */
NM_API int64_t nm_solver_work(const nm_solver *solver);

/* Lists each cell that can be reached alive from `start` within `max_minutes` (INT64_MAX for all),
 * once, in order of earliest minute, with the most time left at that minute. Exits count as floor.
 * The list is valid until the solver's next search. */
NM_API nm_status nm_reach(nm_solver *solver, const nm_maze *maze, const nm_rules *rules,
                          nm_point start, int64_t max_minutes, const nm_step **cells,
                          size_t *count);

/* ---- Checking a route ----------------------------------------------------------------------- */

typedef enum nm_fault {
    NM_FAULT_NONE,
    NM_FAULT_START, /* the route is empty or begins elsewhere */
    NM_FAULT_MOVE,  /* the step is not one move from the one before */
    NM_FAULT_WALL,  /* the step is on a wall or outside the maze */
    NM_FAULT_TIMER, /* the timer runs out on the step */
    NM_FAULT_END    /* the last step is not the goal or an exit */
} nm_fault;

/* Replays a route, and puts the index of the first step that breaks a rule in *step (`count` if
 * none does). NULL for `start` or `goal` means the maze's own. A legal route need not be the
 * shortest. O(count). */
NM_API nm_fault nm_check_route(const nm_maze *maze, const nm_rules *rules, const nm_point *start,
                               const nm_point *goal, const nm_point *route, size_t count,
                               size_t *step);

/* ---- Many queries on one map ---------------------------------------------------------------- */

#define NM_NO_MEMORY_CAP SIZE_MAX

typedef struct nm_index nm_index;

/* Prepares a maze for queries under `rules`, in O(cells). The maze must outlive the index; the
 * rules are copied. The index holds at most `max_bytes` beyond its handle, and uses a solver's
 * worth more while it is built. What does not fit the cap, or the memory there is, is left out, and
 * queries are then slower. */
NM_API nm_status nm_index_new(const nm_maze *maze, const nm_rules *rules, size_t max_bytes,
                              nm_index **index);
NM_API void nm_index_free(nm_index *index);
NM_API size_t nm_index_bytes(const nm_index *index);

/* Answers as nm_solve_between does, though it may choose another equally short route. NULL for
 * `rules` means the index's own. Pass rules with another start timer for a part-empty tank. If the
 * rules differ in more than that, or a wall or reset has changed since the index was built, the
 * answer is still exact, at the speed of nm_solve_between. */
NM_API nm_status nm_query(nm_solver *solver, const nm_index *index, const nm_rules *rules,
                          nm_point start, nm_point goal, int64_t *minutes);

#include "nightmare_reader.h"

#ifdef __cplusplus
}
#endif

#endif
