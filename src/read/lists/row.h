/* A row of a list, held whole: its words, and the fields that they fall into. */
#ifndef NM_ROW_H
#define NM_ROW_H

#include "read/text/scanner.h"

enum { LONGEST_ROW = 1 << 16 };

enum delimiter { BY_BLANK, BY_COMMA, BY_TAB, BY_SEMICOLON, DELIMITERS };

struct word {
    struct token token;
    size_t offset;            /* in the row's text */
    size_t field[DELIMITERS]; /* which it is in, from 0, were that the delimiter */
    int64_t empty_cell;       /* the column of one before it, or 0 */
    bool is_quoted, follows_blank;
};

struct row {
    LIST(struct word) words;
    LIST(uint8_t) text; /* the words, with one character for each gap */
    struct token end;
    bool is_code, has_open_quote;
};

/* Adds the word that the scanner has just given. Its text is at hand once the row is ended. */
bool nm_add_word(struct scanner *scanner, struct row *row, struct token token);

/* Past the last word, these give the row's end. An empty field is a word of no length. */
struct token nm_word(const struct row *row, size_t index);
struct token nm_field(const struct row *row, enum delimiter delimiter, size_t index);
/* Up to the last that is not empty. */
size_t nm_count_fields(const struct row *row, enum delimiter delimiter);
/* The one that gives the most fields. */
enum delimiter nm_find_delimiter(const struct row *row);

bool nm_is_comment(const struct word *word);
/* Drops a comment that begins in that field or later. */
void nm_drop_comment(struct row *row, enum delimiter delimiter, size_t first_field);

#endif
