/* Mazes as people save and paste them. This folder makes every guess: which format a text is in,
 * and which parts of it are titles, labels or code. It leaves the scanner before a case for a
 * strict format to read, or itself adds the rows of a grid. */
#ifndef NM_DOCUMENT_H
#define NM_DOCUMENT_H

#include "read/judge/sized.h"

/* How far the reading of mazes has come, apart from the text itself. */
struct progress {
    nm_format format;
    struct case_count cases;
    int64_t cases_answered; /* by a sample's output in the text */
    bool begins_sample;     /* a title has come after that output */

    struct sized_cases sized;
    bool may_be_grid;

    bool has_sizes, has_labels, has_semicolons;
    int64_t empty_before, empty_after; /* empty rows that may have cut this maze; or 0 */
    bool may_be_cut;                   /* the first maze, and nothing has been said of it */
};

struct document {
    struct messages messages;
    struct scanner scanner;
    struct symbols symbols;
    struct alphabet known; /* all that could be a cell, whatever the format */
    struct grid grid;
    LIST(size_t) row_lengths;
    struct progress progress;
    bool is_spreadsheet; /* by the ending of its name */
    bool is_at_hand;     /* to read further keeps nobody waiting */
};

static inline bool is_sized(nm_format format) {
    return format == NM_FORMAT_HDU || format == NM_FORMAT_LUOGU;
}

/* document.c: begins the text in that format, and then reads each case into the grid and checks its
 * marks. False at the end of the text, and on an error. */
bool nm_begin_format(struct document *document, nm_format format);
bool nm_read_case(struct document *document);

/* rows.c: a case of the formats whose rows tell its size. */
bool nm_read_rows_case(struct document *document);

/* headings.c: passes over those and blank lines, to the next word. False if there is none. */
bool nm_skip_headings(struct document *document);
/* Whether the line that comes next, straight under rows of that width, is a heading. */
bool nm_heading_follows(struct document *document, size_t width);

/* which_format.c */
nm_format nm_detect_format(struct document *document);

#endif
