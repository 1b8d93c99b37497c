/* A list of points or queries whose layout is known, as entries whose values are still text. */
#ifndef NM_ENTRIES_H
#define NM_ENTRIES_H

#include "read/lists/row.h"

/* An entry has x and y, or those of a start and then of a goal. */
enum { POINT_VALUES = 2, QUERY_VALUES = 4 };

enum list_layout {
    LIST_BARE,  /* only the values, set apart in any way */
    LIST_TABLE, /* fields, among which are the values */
    LIST_SCENARIO
};

struct columns {
    enum delimiter delimiter;
    size_t count;
    size_t of_value[QUERY_VALUES];
    bool has_timer;
    size_t of_timer;
};

struct list {
    struct scanner *scanner;
    size_t values; /* in each entry; 0 until the list is begun */
    enum list_layout layout;
    struct columns columns;
    bool scenario_has_sizes;
    struct row row;
    int64_t entries_read;
};

struct list_entry {
    struct position at;
    struct token values[QUERY_VALUES];
    struct token timer;       /* of no length if there is none */
    struct token map_size[2]; /* likewise */
    struct token excess;      /* a word that should not be there, or else the row's end */
};

static inline size_t last_coordinate(const struct list *list) {
    size_t last = 0;
    for (size_t i = 0; i < list->values; i++)
        if (list->columns.of_value[i] > last) last = list->columns.of_value[i];
    return last;
}

/* These take the list's row, and return false after an error. */
bool nm_read_table_row(struct list *list, struct list_entry *entry);
bool nm_read_bare_row(struct list *list, struct list_entry *entry);
/* That it has no empty cell and no open quote. */
bool nm_check_cells(struct list *list);

#endif
