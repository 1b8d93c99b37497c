/* From the library's cells and units to the numbers that the command prints. */
#ifndef PYTHON_UNITS_H
#define PYTHON_UNITS_H

#include "core.h"

/* An int if it is whole, and otherwise a float. */
PyObject *number_of_minutes(const nm_rules *rules, int64_t minutes);
PyObject *number_of_least_timer(const nm_rules *rules, int64_t timer);

#endif
