/* Trips, one at a time or in batches. A planner serves one Python thread at a time. */
#include "rules.h"
#include "shared_map.h"
#include "text/names.h"
#include "threads/threads.h"
#include "units.h"
#include "wording.h"

/* Enough for the planner to see that an index pays, and few enough to notice Ctrl-C soon. */
enum { QUERIES_AT_ONCE = 1 << 14 };

struct planner {
    PyObject *map_capsule;
    struct shared_map *shared;
    nm_planner *planner;
    nm_solver *solver;
    PyThread_type_lock lock;
};

static const char capsule_name[] = "nightmare.planner";

static void free_planner(struct planner *planner) {
    if (planner->lock) PyThread_free_lock(planner->lock);
    nm_solver_free(planner->solver);
    nm_planner_free(planner->planner);
    Py_DECREF(planner->map_capsule);
    free(planner);
}

static void destroy(PyObject *capsule) {
    free_planner(PyCapsule_GetPointer(capsule, capsule_name));
}

static int as_planner(PyObject *capsule, void *planner) {
    return (*(struct planner **)planner = PyCapsule_GetPointer(capsule, capsule_name)) != NULL;
}

CALL(new_planner) {
    PyObject *map_capsule;
    struct shared_map *shared;
    const nm_rules *rules;
    long long jobs;
    Py_ssize_t max_bytes;
    if (!PyArg_ParseTuple(arguments, "OO&Ln", &map_capsule, as_rules, &rules, &jobs, &max_bytes) ||
        !as_map(map_capsule, &shared))
        return NULL;
    struct planner *made = malloc(sizeof *made);
    if (!made) return PyErr_NoMemory();
    Py_INCREF(map_capsule);
    *made = (struct planner){map_capsule, shared, .lock = PyThread_allocate_lock()};
    nm_threads threads = system_threads(jobs);
    nm_status status = made->lock ? nm_solver_new(&made->solver) : NM_ERROR_MEMORY;
    if (status == NM_OK)
        status = nm_planner_new(shared->maze, rules, (size_t)max_bytes, &threads, &made->planner);
    PyObject *capsule = status == NM_OK ? PyCapsule_New(made, capsule_name, destroy) : fail(status);
    if (!capsule) free_planner(made);
    return capsule;
}

static nm_status prepare_solver(nm_solver *solver, unsigned details, struct span avoid) {
    nm_solver_want(solver, details);
    return nm_solver_avoid(solver, avoid.items, COUNT_IN(avoid, nm_point));
}

static PyObject *least_or_none(const nm_rules *rules, bool exists, int64_t timer) {
    return exists ? number_of_least_timer(rules, timer) : Py_BuildValue("");
}

/* With no way, the route is the nearest. */
static PyObject *answer_of(const nm_solver *solver, const nm_rules *rules, int64_t minutes) {
    const bool found = minutes != NM_NO_ESCAPE;
    const nm_reason reason = nm_solver_reason(solver);
    const int64_t least_start = nm_solver_least_start_timer(solver);
    size_t count;
    const nm_step *steps =
        found ? nm_solver_route(solver, &count) : nm_solver_nearest(solver, &count);
    return Py_BuildValue(
        "O(NNN)zNNi", found ? Py_True : Py_False,
        number_of_minutes(rules, found ? minutes : nm_solver_nearest_minutes(solver)),
        bytes_of_steps(steps, count), bytes_of_waypoints(solver), name_of_reason(reason),
        least_or_none(rules, reason == NM_REASON_TIMER, nm_solver_least_timer(solver)),
        least_or_none(rules, least_start != NM_NO_ESCAPE, least_start),
        (int)nm_solver_lost_stop(solver));
}

CALL(plan) {
    struct planner *planner;
    const nm_rules *rules;
    nm_errand errand;
    struct span avoid;
    int explains, wants_nearest;
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&pp", as_planner, &planner, as_rules, &rules,
                          as_errand, &errand, as_span, &avoid, &explains, &wants_nearest))
        return NULL;
    unsigned details = NM_WANT_WAYPOINTS | (explains ? NM_WANT_REASON : 0U) |
                       (wants_nearest ? NM_WANT_NEAREST : 0U);
    int64_t minutes = NM_NO_ESCAPE;
    nm_solver *solver = planner->solver;

    take_lock(planner->lock);
    PyThreadState *thread = begin_search(planner->shared);
    nm_status status = prepare_solver(solver, details, avoid);
    if (status == NM_OK)
        status = errand.stop_count
                     ? nm_solve_errand(solver, planner->shared->maze, rules, &errand, &minutes)
                     : nm_plan(solver, planner->planner, errand.start, nm_rules_start_timer(rules),
                               errand.goals, errand.goal_count, &minutes);
    end_search(planner->shared, thread);
    PyObject *answer = status == NM_OK ? answer_of(solver, rules, minutes) : NULL;
    PyThread_release_lock(planner->lock);

    if (status == NM_ERROR_ARGUMENT && wants_nearest) /* all else has been checked */
        return PyErr_Format(PyExc_ValueError,
                            errand.stop_count
                                ? "nearest cannot go with stops"
                                : "nearest needs the maze's one exit, or goals given as points");
    return status == NM_OK ? answer : fail(status);
}

CALL(timer_warning) {
    struct shared_map *shared;
    const nm_rules *rules;
    nm_errand errand;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", as_map, &shared, as_rules, &rules, as_errand,
                          &errand))
        return NULL;
    return nmi_blames_default_timer(&shared->watch, shared->map, rules, &errand)
               ? text_of_phrase(&DEFAULT_TIMER_WARNING)
               : Py_BuildValue("");
}

struct batch {
    struct planner *planner;
    const nm_rules *rules;
    struct span ends, start_timers, avoid;
    nm_request *requests;
    int64_t *minutes;
    size_t count, answered;
};

static nm_status answer_some(struct batch *batch) {
    size_t first = batch->answered, count = batch->count - first;
    if (count > QUERIES_AT_ONCE) count = QUERIES_AT_ONCE;
    const nm_point *ends = batch->ends.items;
    const int64_t *timers = batch->start_timers.items;
    for (size_t i = first; i < first + count; i++)
        batch->requests[i - first] = (nm_request){
            ends[2 * i], ends[2 * i + 1], timers ? timers[i] : nm_rules_start_timer(batch->rules)};
    batch->answered += count;
    return nm_plan_batch(batch->planner->solver, batch->planner->planner, batch->requests, count,
                         batch->minutes + first, NULL, NULL);
}

/* The locks are kept throughout, so that all answers are for the same maze. */
static nm_status answer_until_interrupted(struct batch *batch) {
    struct planner *planner = batch->planner;
    take_lock(planner->lock);
    PyThreadState *thread = begin_search(planner->shared);
    nm_status status = prepare_solver(planner->solver, 0, batch->avoid);
    bool interrupted = false;
    while (status == NM_OK && batch->answered < batch->count && !interrupted) {
        status = answer_some(batch);
        PyEval_RestoreThread(thread);
        interrupted = PyOS_InterruptOccurred();
        thread = PyEval_SaveThread();
    }
    end_search(planner->shared, thread);
    PyThread_release_lock(planner->lock);
    if (interrupted) PyErr_SetInterrupt(); /* asking cleared it */
    return status;
}

static PyObject *answer_all(struct batch *batch) {
    while (batch->answered < batch->count) {
        nm_status status = answer_until_interrupted(batch);
        if (status != NM_OK) return fail(status);
        if (PyErr_CheckSignals() < 0) return NULL;
    }
    PyObject *list = PyList_New((Py_ssize_t)batch->count);
    for (size_t i = 0; list && i < batch->count; i++) {
        PyObject *number = number_of_minutes(batch->rules, batch->minutes[i]);
        if (!number || PyList_SetItem(list, (Py_ssize_t)i, number) < 0) Py_CLEAR(list);
    }
    return list;
}

CALL(plan_batch) {
    struct batch batch = {0};
    if (!PyArg_ParseTuple(arguments, "O&O&O&O&O&", as_planner, &batch.planner, as_rules,
                          &batch.rules, as_span, &batch.ends, as_span, &batch.start_timers, as_span,
                          &batch.avoid))
        return NULL;
    batch.count = COUNT_IN(batch.ends, nm_point) / 2;
    if (batch.start_timers.items && COUNT_IN(batch.start_timers, int64_t) != batch.count)
        return fail(NM_ERROR_ARGUMENT);
    batch.requests = malloc(QUERIES_AT_ONCE * sizeof *batch.requests);
    batch.minutes = calloc(batch.count + 1, sizeof *batch.minutes);
    PyObject *list = batch.requests && batch.minutes ? answer_all(&batch) : PyErr_NoMemory();
    free(batch.requests);
    free(batch.minutes);
    return list;
}
