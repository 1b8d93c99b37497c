/* Text as rows of words, for all the formats. After an error the text seems to end. */
#ifndef NM_SCANNER_H
#define NM_SCANNER_H

#include "read/text/messages.h"
#include "read/text/source.h"
#include "support/list.h"

/* What lies before a token. The counts of commas, semicolons and tabs leave out those in quotes. */
struct gap {
    uint32_t size, spaces, commas, semicolons, tabs, quotes;
    uint8_t first;
    uint8_t separators; /* up to 2, where the start of a line counts as one */
    bool ends_in_quotes;
    int64_t empty_cell; /* its column, or 0 */
};

/* The size that the code around a list gives it. A side is 0 if it is not a plain number. */
struct declared_size {
    struct position at;
    int sides; /* 0 if none is declared; 1 for a length, which may count rows or cells */
    int64_t height, width; /* a length is the width */
    bool in_any_order;
};

/* How far a list pasted from a program has been read. It is here for bookmarks to restore. */
struct code {
    int64_t depth, rows; /* the brackets open, and the rows within the innermost */
    int wrapper;         /* what closes the call or the JSON object around the list, or 0 */
    struct declared_size size;
    bool is_active, is_named, in_string;     /* the list is itself between quotes */
    bool was_doubted;                        /* an operator or a number around it has been named */
    bool has_rows, has_strings;              /* rows as inner lists, or as strings */
    bool has_begun, at_row_end, after_value; /* a number, a string or a list */
};

/* How far the scanner has come, and how it reads. */
struct place {
    struct position next;
    struct gap gap; /* before the last token, or while `in_gap` before the next */
    struct code code;
    bool in_gap, row_has_word, quoted;
    bool after_cr;       /* an LF that comes next ends no line */
    bool closed;         /* by Ctrl-Z */
    bool lenient;        /* empty cells and open quotes pass, as they must in a title */
    bool keys_are_cells; /* a separator that the legend names is part of a word */
};

struct scanner {
    struct source source;
    struct place place;
    struct messages *messages;
    LIST(uint8_t) word; /* the text of the last word */
    bool is_key[128];
    bool tabs_separate; /* as commas do, so that two in a row enclose an empty cell */
};

struct bookmark {
    struct place place;
    uint64_t offset;
    bool had_failed, was_muted;
};

static inline bool ends_line(int c) { return c == '\n' || c == '\r' || c == END_OF_TEXT; }

static inline bool gap_delimits(const struct gap *gap) {
    return gap->commas || gap->semicolons || gap->tabs;
}

/* The next token. A word is cut off once it is longer than `longest`. */
struct token nm_scan(struct scanner *scanner, size_t longest);
/* The same, passing over line ends. */
struct token nm_scan_word(struct scanner *scanner, size_t longest);
/* Passes over a gap, and tells whether the line ends there. */
bool nm_at_line_end(struct scanner *scanner);
/* Stops before the next word. False if there is none. */
bool nm_skip_blank_lines(struct scanner *scanner);
/* Stops at the line's end. */
void nm_skip_line(struct scanner *scanner);

/* After a bookmark any text passes as words. Each must be returned to, newest first, which also
 * forgets any bad input since. */
struct bookmark nm_look_ahead(struct scanner *scanner);
void nm_return_to(struct scanner *scanner, const struct bookmark *bookmark);

/* A character at a time, with a line's end as one. Keeping a character adds it to `word`. */
struct character nm_peek(struct scanner *scanner);
void nm_pass(struct scanner *scanner, struct character next);
bool nm_keep(struct scanner *scanner, struct character next);
/* The bytes that come next on this line, up to SHORT_WORD, and valid until the next look. */
struct token nm_line_ahead(struct scanner *scanner);

static inline bool scanner_fail_memory(struct scanner *scanner) {
    return nm_fail_with(scanner->messages, scanner->place.next, NM_ERROR_MEMORY);
}

#endif
