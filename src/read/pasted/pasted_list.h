/* A list as people save and paste it: among comments, titles and a header, or as code. */
#ifndef NM_PASTED_LIST_H
#define NM_PASTED_LIST_H

#include "read/pasted/column_names.h"
#include "read/pasted/row_stats.h"

struct pasted_list {
    struct list list;
    bool has_header, header_is_comment, header_is_indented, has_metadata;
    struct header_doubts doubts;
    struct position header_at;
    int titles; /* skipped so far */
    struct row row_ahead;
    bool row_is_waiting; /* the first entry, which ended the search for a header */
};

static inline nm_phrase usual_order(const struct list *list) {
    return list->values == POINT_VALUES ? WORDS("point_order", "x,y (column, then row)")
                                        : WORDS("query_order", "sx,sy,gx,gy (column, then row)");
}

/* list_header.c: passes over all that precedes the first entry, and settles the layout. */
void nm_begin_list(struct pasted_list *pasted, size_t values);
/* list_layout.c: once the row is the first entry. */
void nm_settle_layout(struct pasted_list *pasted);

/* list_rows.c. Both are false at the end of the text, and on an error. */
/* Reads the next row that is not blank or a fence. In a table, a quoted field may go on over
 * several lines and nothing is code. */
bool nm_read_row(struct scanner *scanner, struct row *row, bool in_table);
bool nm_read_entry(struct pasted_list *pasted, struct list_entry *entry);

#endif
