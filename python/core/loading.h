#ifndef PYTHON_LOADING_H
#define PYTHON_LOADING_H

#include "core.h"

/* Makes a map of the maze under a tuple of settings, and takes the maze even on error. Returns
 * (map, warnings). */
PyObject *import_maze(nm_maze *maze, const uint8_t *kinds, const nm_frame *frame,
                      PyObject *settings);

#endif
