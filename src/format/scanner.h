/* Text as lines of words. Every way that people save and type a file is undone here, once, for all
 * the formats. Errors are sticky: after the first, the text seems to end. */
#ifndef NM_SCANNER_H
#define NM_SCANNER_H

#include "format/source.h"
#include "support/compiler.h"
#include "support/list.h"

struct position {
    int64_t line, column;
};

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

enum token_kind { TOKEN_WORD, TOKEN_LINE_END, TOKEN_END };

struct token {
    enum token_kind kind;
    struct position at;
    bool starts_line;
    const uint8_t *text; /* valid until the next word */
    size_t length;
};

enum { SHORT_WORD = 64, MESSAGE_SIZE = 512 };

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

/* Not <ctype.h>, which follows the locale. */
static inline bool is_digit(int c) { return c >= '0' && c <= '9'; }
static inline int to_lower(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static inline bool is_letter(int c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/* Printable ASCII that can be part of a word. */
static inline bool is_plain(int c) {
    return (c > ' ') & (c < 0x7F) & (c != ',') & (c != ';') & (c != '"');
}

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

bool nm_token_is(struct token token, const char *lower_case);
/* False unless the token is all digits. A number too large for *value gives INT64_MAX. */
bool nm_token_number(struct token token, int64_t *value);

/* Decodes the UTF-8 character at `text`. Returns its size, or 0 if the bytes are not one. */
size_t nm_decode_utf8(const uint8_t *text, size_t length, unsigned *code);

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
/* The one character that begins `offset` bytes into a word. */
struct token nm_character_of(struct token word, size_t offset);

#endif
