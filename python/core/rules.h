#ifndef PYTHON_RULES_H
#define PYTHON_RULES_H

#include "core.h"

/* To a const nm_rules *. Rules never change once they are made, so they need no lock. */
int as_rules(PyObject *capsule, void *rules);

#endif
