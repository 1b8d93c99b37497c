/* From points in the user's units to cells. */
#include "shared_map.h"
#include "table.h"

struct points {
    struct shared_map *shared;
    struct table table; /* each row is pairs of x and y, and perhaps a number more */
    int snaps;
};

static bool place_by_text(const struct points *points, size_t index, nm_point *cell,
                          nm_placement *placement, char *note) {
    char *x = text_at(&points->table, index), *y = x ? text_at(&points->table, index + 1) : NULL;
    nm_status status = y ? NM_OK : NM_ERROR_MEMORY;
    if (y && points->snaps)
        status = nm_map_place(points->shared->map, x, y, cell, placement, note);
    else if (y)
        *placement = nm_map_locate(points->shared->map, x, y, cell, note);
    PyMem_Free(x);
    PyMem_Free(y);
    return status == NM_OK;
}

/* False if memory ran out. */
static bool place_point(const struct points *points, size_t number, nm_point *cell,
                        nm_placement *placement, char *note) {
    size_t in_a_row = points->table.columns / 2;
    size_t index = number / in_a_row * points->table.columns + number % in_a_row * 2;
    double x = number_at(&points->table, index), y = number_at(&points->table, index + 1);
    bool is_cell = !nm_map_frame(points->shared->map) && is_int32(x) && is_int32(y);
    *cell = is_cell ? (nm_point){(int32_t)x, (int32_t)y} : (nm_point){0, 0};
    *placement = NM_PLACED;
    return (is_cell && nm_maze_has(points->shared->maze, *cell, NM_FLOOR)) ||
           place_by_text(points, index, cell, placement, note);
}

static size_t count_points(const struct points *points) {
    return points->table.rows * (points->table.columns / 2);
}

CALL(place) {
    struct points points;
    if (!PyArg_ParseTuple(arguments, "O&O&p", as_map, &points.shared, as_table, &points.table,
                          &points.snaps))
        return NULL;
    size_t count = count_points(&points);
    PyObject *cell_bytes = new_bytes(count, sizeof(nm_point));
    PyObject *placement_bytes = cell_bytes ? new_bytes(count, 1) : NULL;
    nm_point *cells = items_of(cell_bytes);
    uint8_t *placements = items_of(placement_bytes);
    for (size_t i = 0; placement_bytes && i < count; i++) {
        nm_placement placement;
        bool done = place_point(&points, i, &cells[i], &placement, NULL);
        placements[i] = (uint8_t)placement;
        if (!done) Py_CLEAR(placement_bytes);
    }
    if (placement_bytes) return Py_BuildValue("NN", cell_bytes, placement_bytes);
    Py_XDECREF(cell_bytes);
    return PyErr_NoMemory();
}

CALL(place_note) {
    struct points points;
    Py_ssize_t number;
    if (!PyArg_ParseTuple(arguments, "O&O&pn", as_map, &points.shared, as_table, &points.table,
                          &points.snaps, &number))
        return NULL;
    if ((size_t)number >= count_points(&points)) return fail(NM_ERROR_ARGUMENT);
    nm_point cell;
    nm_placement placement;
    char note[NM_NOTE_SIZE] = "";
    if (!place_point(&points, (size_t)number, &cell, &placement, note)) return PyErr_NoMemory();
    return PyUnicode_FromString(note);
}
