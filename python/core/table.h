/* Rows of numbers of any one C type. */
#ifndef PYTHON_TABLE_H
#define PYTHON_TABLE_H

#include "core.h"

struct table {
    const void *items;
    int type; /* a code of the struct module */
    size_t rows, columns;
};

/* From a _tables.Table. */
int as_table(PyObject *tuple, void *table);

/* A double is exact for all that any call accepts. */
double number_at(const struct table *table, size_t index);
/* With the fewest digits that give the number back in its own type, which is what its user typed.
 * NULL after an error; otherwise PyMem_Free follows. */
char *text_at(const struct table *table, size_t index);

static inline bool is_int32(double number) {
    return number >= INT32_MIN && number <= INT32_MAX && number == (int32_t)number;
}

#endif
