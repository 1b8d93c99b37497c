/* A list as people save and paste it: among comments, titles and a header, or as code. */
#ifndef NM_PASTED_LIST_H
#define NM_PASTED_LIST_H

#include "read/pasted/column_names.h"
#include "read/pasted/row_stats.h"

/* How far a line that names the axes is a sentence about them. */
enum prose {
    ONLY_NAMES,     /* "Docks as row, col" */
    NAMES_AND_MORE, /* "y x from the top" */
    PROSE           /* "y down, x right", whose order says nothing */
};

struct pasted_list {
    struct list list;
    bool has_header, header_is_comment, header_is_indented, has_metadata;
    struct header_doubts doubts;
    enum prose header_prose;
    struct named_unit unit; /* the last that a line above the entries names */
    struct position header_at;
    int titles; /* skipped so far */
    struct row row_ahead;
    bool row_is_waiting; /* the first entry, which ended the search for a header */
};

#define ORDER_TAKEN(what, order)                                                                   \
    SAY("order_taken", "{0}; the order of the columns is taken to be {1}", what, order)

static inline nm_phrase usual_order(const struct list *list) {
    return list->values == POINT_VALUES ? WORDS("point_order", "x,y (column, then row)")
                                        : WORDS("query_order", "sx,sy,gx,gy (column, then row)");
}

/* list_header.c: passes over all that precedes the first entry, and settles the layout. */
void nm_begin_list(struct pasted_list *pasted, size_t values);
/* list_layout.c: once the row is the first entry. */
void nm_settle_layout(struct pasted_list *pasted);

/* list_doubts.c: the text of a list that is left unread, and could change an answer. */
enum prose nm_prose_in(const struct row *row, size_t values);
/* For a line above the entries. */
void nm_note_units(struct pasted_list *pasted);
/* Once the first entry is read, as decimals or as whole numbers. */
void nm_warn_of_names(struct pasted_list *pasted, bool in_metres);
/* Whether a table's row is a spreadsheet's total, which it then warns of. */
bool nm_skips_total(struct list *list);

/* list_rows.c. Both are false at the end of the text, and on an error. */
/* Reads the next row that is not blank or a fence. In a table, a quoted field may go on over
 * several lines and nothing is code. */
bool nm_read_row(struct scanner *scanner, struct row *row, bool in_table);
bool nm_read_entry(struct pasted_list *pasted, struct list_entry *entry);

#endif
