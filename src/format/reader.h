/* What the formats share. Each reads one case into `draft`, and returns false at the end of the
 * text or on an error, which the scanner holds. */
#ifndef NM_READER_H
#define NM_READER_H

#include "format/scanner.h"
#include "format/stream.h"
#include "format/tidy.h"

#include <inttypes.h>

/* An alphabet gives each byte's nm_cell plus 1, or 0 if it is none. */
struct alphabet {
    uint8_t cells[256];
    const char *description;
};

extern const struct alphabet nm_digits, nm_drawing;

struct draft {
    LIST(uint8_t) cells;
    int32_t width, height;
    struct position begins, start; /* start.line is 0 until one is met */
    bool has_exit;
};

/* A line of a sized case that does not hold one row. */
struct odd_line {
    int64_t line, cells, row_length;
};

enum list_layout { LIST_BARE, LIST_WITH_HEADER, LIST_SCENARIO };

/* How far the reading has come, apart from the text itself. */
struct progress {
    nm_format format;
    bool begun; /* the title, and any count or header, are behind */
    int64_t cases_read, cases_promised;
    struct odd_line suspect; /* may have put the numbers out of step; line 0 if none */
    bool may_be_grid;
    enum list_layout layout;
};

struct nm_reader {
    struct scanner scanner;
    struct progress progress;
    struct draft draft;
    struct alphabet map_characters;
    unsigned ignored;
    bool is_spreadsheet;
    struct {
        const uint8_t *next;
        size_t left;
    } memory;
};

/* Adds a word's characters to the draft, one cell each. */
bool nm_add_cells(nm_reader *reader, struct token word, const struct alphabet *alphabet);
/* Adds the row that begins with `word`, and sets *length. It takes one word of cells, or a word a
 * cell, and stops once it is longer than `longest`. */
bool nm_add_row(nm_reader *reader, struct token word, const struct alphabet *alphabet,
                size_t longest, size_t *length);
/* Reads a height or a width. */
bool nm_read_side(nm_reader *reader, struct token token, const char *what, int32_t *side);
bool nm_check_size(nm_reader *reader, struct position at);
/* The error for text that ends before its first case. */
bool nm_fail_empty(nm_reader *reader, struct token end, const char *what);

bool nm_read_case_count(nm_reader *reader);
bool nm_read_sized_case(nm_reader *reader);
void nm_explain_sized_error(nm_reader *reader);
bool nm_read_rows_case(nm_reader *reader, const struct alphabet *alphabet);
bool nm_read_movingai_case(nm_reader *reader);

/* Reads a case in the format that progress names, and checks its marks. */
bool nm_read_case(nm_reader *reader);
void nm_skip_title(nm_reader *reader);
void nm_skip_list_headings(nm_reader *reader, size_t fields);
void nm_detect_format(nm_reader *reader);

#endif
