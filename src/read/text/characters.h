/* Characters, and the ASCII that the look-alikes among them stand for. */
#ifndef NM_CHARACTERS_H
#define NM_CHARACTERS_H

#include "read/text/decimal.h"
#include "read/text/utf8.h"

enum { CTRL_Z = 0x1A, INVISIBLE = 0x100, NOT_ASCII = 0x101 };

/* The ASCII that a character stands for, or one of the two above, and its size in bytes. */
struct character {
    int as;
    size_t size;
};

static inline int to_lower(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static inline bool is_letter(int c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/* Printable ASCII that never separates words. */
static inline bool is_plain(int c) {
    return (c > ' ') & (c < 0x7F) & (c != ',') & (c != ';') & (c != '"');
}

/* The first character of text that is not empty. */
struct character nm_first_character(const uint8_t *text, size_t length);

#endif
