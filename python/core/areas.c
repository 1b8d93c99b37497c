/* Questions about every cell. Each has a solver of its own, which a reach keeps for its routes. */
#include "rules.h"
#include "shared_map.h"

static const char capsule_name[] = "nightmare.reach";

static void destroy(PyObject *capsule) {
    nm_solver_free(PyCapsule_GetPointer(capsule, capsule_name));
}

static nm_status new_solver(struct span avoid, nm_solver **solver) {
    nm_status status = nm_solver_new(solver);
    return status == NM_OK ? nm_solver_avoid(*solver, avoid.items, COUNT_IN(avoid, nm_point))
                           : status;
}

CALL(reach) {
    struct shared_map *shared;
    const nm_rules *rules;
    nm_point start;
    long long most;
    struct span avoid;
    if (!PyArg_ParseTuple(arguments, "O&O&(ii)LO&", as_map, &shared, as_rules, &rules, &start.x,
                          &start.y, &most, as_span, &avoid))
        return NULL;
    nm_solver *solver;
    const nm_step *cells = NULL;
    size_t count = 0;
    PyThreadState *thread = begin_search(shared);
    nm_status status = new_solver(avoid, &solver);
    if (status == NM_OK) status = nm_solver_want(solver, NM_WANT_ROUTE);
    if (status == NM_OK)
        status = nm_reach(solver, shared->maze, rules, start, most, &cells, &count);
    end_search(shared, thread);
    PyObject *capsule =
        status == NM_OK ? PyCapsule_New(solver, capsule_name, destroy) : fail(status);
    if (capsule) return Py_BuildValue("NN", capsule, bytes_of_steps(cells, count));
    nm_solver_free(solver);
    return NULL;
}

/* This reads the solver's trail and not the maze, so later edits do not matter. */
CALL(reach_route) {
    PyObject *capsule;
    nm_point cell;
    if (!PyArg_ParseTuple(arguments, "O(ii)", &capsule, &cell.x, &cell.y)) return NULL;
    nm_solver *solver = PyCapsule_GetPointer(capsule, capsule_name);
    if (!solver) return NULL;
    const nm_step *route;
    size_t count;
    nm_status status = nm_reach_route(solver, cell, &route, &count);
    return status == NM_OK ? bytes_of_steps(route, count) : fail(status);
}

CALL(cover) {
    struct shared_map *shared;
    const nm_rules *rules;
    struct span avoid;
    if (!PyArg_ParseTuple(arguments, "O&O&O&", as_map, &shared, as_rules, &rules, as_span, &avoid))
        return NULL;
    if (nm_rules_timer(rules) == NM_TIMER_NONE)
        return PyErr_Format(PyExc_ValueError, "cover needs a timer");
    PyObject *bytes = new_bytes(area_of(shared->maze), 1);
    uint8_t *classes = items_of(bytes);
    if (!bytes) return NULL;
    nm_solver *solver;
    PyThreadState *thread = begin_search(shared);
    nm_status status = new_solver(avoid, &solver);
    if (status == NM_OK) status = nm_cover(solver, shared->maze, rules, classes);
    nm_solver_free(solver);
    end_search(shared, thread);
    if (status == NM_OK) return bytes;
    Py_DECREF(bytes);
    return fail(status);
}
