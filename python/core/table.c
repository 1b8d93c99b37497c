#include "table.h"

#include "wording.h"

#include <float.h>

static size_t size_of(int type) {
    static const char types[] = "bBhHiIfqQd", sizes[] = {1, 1, 2, 2, 4, 4, 4, 8, 8, 8};
    const char *found = memchr(types, type, sizeof sizes);
    return found ? (size_t)sizes[found - types] : 0;
}

int as_table(PyObject *tuple, void *table) {
    struct span span;
    int type;
    Py_ssize_t rows, columns;
    if (!PyArg_Parse(tuple, "(O&Cnn)", as_span, &span, &type, &rows, &columns)) return 0;
    size_t size = size_of(type);
    if (!size || columns < 1 || span.size / size / (size_t)columns != (size_t)rows)
        return fail(NM_ERROR_ARGUMENT) != NULL;
    *(struct table *)table = (struct table){span.items, type, (size_t)rows, (size_t)columns};
    return 1;
}

double number_at(const struct table *table, size_t index) {
    switch (table->type) {
    case 'b': return ((const int8_t *)table->items)[index];
    case 'B': return ((const uint8_t *)table->items)[index];
    case 'h': return ((const int16_t *)table->items)[index];
    case 'H': return ((const uint16_t *)table->items)[index];
    case 'i': return ((const int32_t *)table->items)[index];
    case 'I': return ((const uint32_t *)table->items)[index];
    case 'q': return (double)((const int64_t *)table->items)[index];
    case 'Q': return (double)((const uint64_t *)table->items)[index];
    case 'f': return ((const float *)table->items)[index];
    default: return ((const double *)table->items)[index];
    }
}

char *text_at(const struct table *table, size_t index) {
    double number = number_at(table, index);
    for (int digits = FLT_DIG; table->type == 'f' && digits <= FLT_DECIMAL_DIG; digits++) {
        char *text = PyOS_double_to_string(number, 'g', digits, 0, NULL);
        if (!text || (float)PyOS_string_to_double(text, NULL, NULL) == number) return text;
        PyMem_Free(text);
    }
    return PyOS_double_to_string(number, 'r', 0, 0, NULL);
}

CALL(to_bytes) {
    struct table table;
    double least, most;
    if (!PyArg_ParseTuple(arguments, "O&dd", as_table, &table, &least, &most)) return NULL;
    PyObject *bytes = new_bytes(table.rows * table.columns, 1);
    uint8_t *narrowed = items_of(bytes);
    for (size_t i = 0; bytes && i < table.rows * table.columns; i++) {
        double number = number_at(&table, i);
        if (!(number >= least && number <= most && (number <= 0 || is_int32(number)))) {
            Py_DECREF(bytes);
            return PyLong_FromSize_t(i);
        }
        narrowed[i] = number < 0 ? 0 : (uint8_t)(int32_t)number;
    }
    return bytes;
}

static bool find_meaning(const nm_legend *legend, double number, nm_cell *cell, int *cost) {
    const double largest_exact = 9007199254740992;
    if (!(fabs(number) < largest_exact) || number != (double)(int64_t)number) return false;
    if (nm_legend_find(legend, (int64_t)number, cell, cost)) return true;
    if (number < NM_WALL || number > NM_RESET) return false;
    *cell = (nm_cell)number;
    *cost = 1;
    return true;
}

static PyObject *cells_and_costs(const struct table *table, const nm_legend *legend) {
    size_t area = table->rows * table->columns;
    PyObject *bytes = new_bytes(area, 2);
    uint8_t *cells = items_of(bytes);
    nm_cell cell = NM_WALL;
    int cost = 1;
    double last = NAN;
    for (size_t i = 0; bytes && i < area; i++) {
        double number = number_at(table, i);
        if (number != last && !find_meaning(legend, number, &cell, &cost)) {
            Py_DECREF(bytes);
            return PyLong_FromSize_t(i);
        }
        last = number;
        cells[i] = (uint8_t)cell;
        cells[area + i] = (uint8_t)cost;
    }
    return bytes;
}

CALL(apply_legend) {
    struct table table;
    const char *text;
    nm_legend *legend;
    if (!PyArg_ParseTuple(arguments, "O&s", as_table, &table, &text)) return NULL;
    nm_status status = nm_legend_new(&legend);
    if (status == NM_OK) status = nm_legend_add(legend, text);
    PyObject *result =
        status == NM_OK ? cells_and_costs(&table, legend)
        : status == NM_ERROR_INPUT
            ? fail_with_phrase(ABOUT(OPTION("legend"), *nm_legend_error_phrase(legend)))
            : fail(status);
    nm_legend_free(legend);
    return result;
}
