#include "shared_map.h"

static const char capsule_name[] = "nightmare.map";

static void free_shared(struct shared_map *shared) {
    if (shared->gate) PyThread_free_lock(shared->gate);
    if (shared->busy) PyThread_free_lock(shared->busy);
    nm_map_free(shared->map);
    free(shared);
}

static void destroy(PyObject *capsule) { free_shared(PyCapsule_GetPointer(capsule, capsule_name)); }

PyObject *share_map(nm_map *map) {
    struct shared_map *shared = malloc(sizeof *shared);
    if (!shared) {
        nm_map_free(map);
        return PyErr_NoMemory();
    }
    *shared = (struct shared_map){
        map, nm_map_maze(map), PyThread_allocate_lock(), PyThread_allocate_lock(), 0, {0}};
    PyObject *capsule = shared->gate && shared->busy ? PyCapsule_New(shared, capsule_name, destroy)
                                                     : fail(NM_ERROR_MEMORY);
    if (!capsule) free_shared(shared);
    return capsule;
}

int as_map(PyObject *capsule, void *shared) {
    return (*(struct shared_map **)shared = PyCapsule_GetPointer(capsule, capsule_name)) != NULL;
}

void take_lock(PyThread_type_lock lock) {
    if (PyThread_acquire_lock(lock, NOWAIT_LOCK)) return;
    PyThreadState *thread = PyEval_SaveThread();
    PyThread_acquire_lock(lock, WAIT_LOCK);
    PyEval_RestoreThread(thread);
}

PyThreadState *begin_search(struct shared_map *shared) {
    take_lock(shared->gate);
    if (shared->searches++ == 0) take_lock(shared->busy);
    PyThread_release_lock(shared->gate);
    return PyEval_SaveThread();
}

void end_search(struct shared_map *shared, PyThreadState *thread) {
    PyEval_RestoreThread(thread);
    if (--shared->searches == 0) PyThread_release_lock(shared->busy);
}

void begin_edit(struct shared_map *shared) {
    take_lock(shared->gate);
    take_lock(shared->busy);
}

void end_edit(struct shared_map *shared) {
    PyThread_release_lock(shared->busy);
    PyThread_release_lock(shared->gate);
}
