/* A reader's state, and the formats of mazes. Each of those reads one case into the grid, and
 * returns false at the end of the text or on an error. */
#ifndef NM_READER_H
#define NM_READER_H

#include "format/grid.h"
#include "format/list.h"

/* A line of a sized case that does not hold one row. */
struct odd_line {
    int64_t line, cells, row_length;
};

/* How far the reading of mazes has come, apart from the text itself. */
struct progress {
    nm_format format;
    bool begun;
    int64_t cases_read, cases_promised;
    int64_t cases_answered; /* by a sample's output in the text */
    bool begins_sample;     /* a title has come after that output */

    struct odd_line suspect; /* may have put the numbers out of step; line 0 if none */
    bool may_be_grid;

    bool has_sizes, has_labels;
    int64_t empty_before, empty_after; /* empty rows that may have cut this maze; or 0 */
};

struct nm_reader {
    struct messages messages;
    struct scanner scanner;
    struct symbols symbols;
    struct alphabet known; /* all that could be a cell, whatever the format */
    struct grid grid;
    LIST(size_t) row_lengths;
    struct progress progress;
    struct list list;
    struct position last;         /* where the last maze, point or query began */
    bool is_file, is_spreadsheet; /* by the ending of its name */
    struct {
        const uint8_t *next;
        size_t left;
    } memory;
};

static inline bool is_sized(nm_format format) {
    return format == NM_FORMAT_HDU || format == NM_FORMAT_LUOGU;
}

/* sized.c */
bool nm_read_case_count(nm_reader *reader);
bool nm_read_sized_case(nm_reader *reader);
void nm_explain_sized_error(nm_reader *reader);
/* rows.c */
bool nm_read_rows_case(nm_reader *reader);
/* movingai.c */
bool nm_read_movingai_case(nm_reader *reader);

/* cases.c: begins the text in that format, and then reads each case and checks its marks. */
bool nm_begin_format(nm_reader *reader, nm_format format);
bool nm_read_case(nm_reader *reader);
/* Returns false at the end of the text, with an error if `what` is due or a count promised it. */
bool nm_end_cases(nm_reader *reader, struct token end, const char *what, bool is_due);

/* headings.c: passes over those and blank lines, to the next word. False if there is none. */
bool nm_skip_headings(nm_reader *reader);
/* Whether the line that comes next, straight under rows of that width, is a heading. */
bool nm_heading_follows(nm_reader *reader, size_t width);

/* detect.c */
nm_format nm_detect_format(nm_reader *reader);

#endif
