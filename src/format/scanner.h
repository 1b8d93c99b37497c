/* Text as lines of words. Every way that people save and type a file is undone here, once, for all
 * the formats. Errors are sticky: after the first, the text seems to end. */
#ifndef NM_SCANNER_H
#define NM_SCANNER_H

#include "format/source.h"
#include "format/token.h"
#include "support/compiler.h"
#include "support/list.h"

/* How far the scanner has come. */
struct place {
    struct position next;
    bool line_has_word;
    bool after_cr; /* an LF that comes next ends no line */
    bool quoted;
    bool closed; /* by Ctrl-Z */
};

struct bookmark {
    struct place place;
    size_t at;
    bool had_failed;
};

enum { MESSAGE_SIZE = 512 };

struct scanner {
    struct source source;
    struct place place;
    LIST(uint8_t) word;
    bool tabs_separate; /* as commas do, so that two in a row enclose an empty cell */
    bool lenient;       /* empty cells and open quotes pass, as they must in a title */

    struct position doubled_tab; /* the latest between two words, where tabs are mere blanks */

    int64_t case_number;
    nm_status status;
    nm_message error;
    char error_text[MESSAGE_SIZE];
    nm_warning_fn *warn;
    void *warn_context;
};

/* The next token. A word is cut off once it is longer than `longest`. */
struct token nm_scan(struct scanner *scanner, size_t longest);
/* The same, passing over line ends. */
struct token nm_scan_word(struct scanner *scanner, size_t longest);
/* Passes over blanks, and tells whether the line ends there. */
bool nm_at_line_end(struct scanner *scanner);
void nm_skip_line(struct scanner *scanner);

/* Each bookmark must be returned to, newest first. That also forgets any bad input since. */
struct bookmark nm_bookmark(struct scanner *scanner);
void nm_return_to(struct scanner *scanner, struct bookmark bookmark);

/* False unless the token is all digits. A number too large for *value gives INT64_MAX. */
bool nm_token_number(struct token token, int64_t *value);

/* ---- messages.c ---- */

/* The failing calls return false, and do nothing if there is an error already. */
bool nm_fail(struct scanner *scanner, struct position at, const char *format, ...)
    PRINTF_LIKE(3, 4);
/* "expected ..., found" the token. */
bool nm_fail_expected(struct scanner *scanner, struct token found, const char *format, ...)
    PRINTF_LIKE(3, 4);
bool nm_fail_memory(struct scanner *scanner);
void nm_fail_as_source(struct scanner *scanner);
/* Adds to the text of an error about bad input. */
void nm_add_to_error(struct scanner *scanner, const char *format, ...) PRINTF_LIKE(2, 3);
void nm_warn(struct scanner *scanner, struct position at, const char *format, ...)
    PRINTF_LIKE(3, 4);

#endif
