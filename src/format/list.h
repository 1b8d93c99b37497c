/* A list of points or queries, as entries whose values are still text. */
#ifndef NM_FORMAT_LIST_H
#define NM_FORMAT_LIST_H

#include "format/columns.h"

enum list_layout {
    LIST_BARE,  /* only the values, set apart in any way */
    LIST_TABLE, /* fields, among which a header names the values */
    LIST_SCENARIO
};

struct list {
    struct scanner *scanner;
    size_t values; /* in each entry; 0 until the list is begun */
    enum list_layout layout;
    struct columns columns;
    bool has_header, header_is_comment, header_is_indented, scenario_has_sizes;
    struct position header_at;
    struct row row, row_ahead;
    bool row_is_waiting; /* the first entry, which ended the search for a header */
    int64_t entries_read;
    size_t tidy_values, value_in[QUERY_VALUES]; /* for a tidy line: 0 if none may come; by column */
    char decimals[QUERY_VALUES + 1][DECIMAL_SIZE]; /* of the last entry, for the caller */
};

struct entry {
    struct position at;
    struct token values[QUERY_VALUES];
    struct token timer;       /* of no length if there is none */
    struct token map_size[2]; /* likewise */
    struct token excess;      /* a word that should not be there, or else the row's end */
};

static inline const char *usual_order(const struct list *list) {
    return list->values == POINT_VALUES ? "x,y (column, then row)"
                                        : "sx,sy,gx,gy (column, then row)";
}

/* list_header.c: passes over all that precedes the first entry, and settles the layout. */
void nm_begin_list(struct list *list, size_t values);
/* list_layout.c: once the row is the first entry. */
void nm_settle_layout(struct list *list);
/* entries.c: false at the end of the text, and on an error. */
bool nm_read_entry(struct list *list, struct entry *entry);

/* scenario.c */
bool nm_is_scenario_header(const struct row *row);
/* Whether the row is a line of a scenario, and if so whether it gives the map's size. */
bool nm_is_scenario_line(const struct row *row, bool *has_size);
bool nm_read_scenario_header(struct list *list);
bool nm_read_scenario_line(struct list *list, struct entry *entry);

#endif
