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
    bool has_header, header_is_comment, header_is_indented, has_metadata, scenario_has_sizes;
    struct position header_at;
    int titles; /* skipped so far */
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

static inline size_t last_coordinate(const struct list *list) {
    size_t last = 0;
    for (size_t i = 0; i < list->values; i++)
        if (list->columns.of_value[i] > last) last = list->columns.of_value[i];
    return last;
}

/* list_header.c: passes over all that precedes the first entry, and settles the layout. */
void nm_begin_list(struct list *list, size_t values);
/* list_layout.c: once the row is the first entry. */
void nm_settle_layout(struct list *list);
/* entries.c: false at the end of the text, and on an error. */
bool nm_read_entry(struct list *list, struct entry *entry);

/* tally.c: what a row is made of, for telling entries from titles and headers. */
struct tally {
    size_t digits, numbers;
    size_t values, longest_run; /* of values */
    size_t missing;             /* words such as NA */
    bool is_binary;
};
struct tally nm_tally(const struct row *row);
/* One number, bare or dressed as in (4 or x=4, but not the end of a name such as x1. */
bool nm_is_value(struct token word);
/* Whether the words are 0, 1, 2 and so on, as pandas names columns by default. */
bool nm_counts_from_zero(const struct row *row);

/* scenario.c */
/* Whether the row is a line of a scenario, and if so whether it gives the map's size. */
bool nm_is_scenario_line(const struct row *row, bool *has_size);
bool nm_read_scenario_header(struct list *list);
bool nm_read_scenario_line(struct list *list, struct entry *entry);

#endif
