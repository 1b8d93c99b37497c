/* Characters, and the ASCII that the look-alikes among them stand for. */
#ifndef NM_CHARACTERS_H
#define NM_CHARACTERS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { CTRL_Z = 0x1A, INVISIBLE = 0x100, NOT_ASCII = 0x101 };

/* The ASCII that a character stands for, or one of the two above, and its size in bytes. */
struct character {
    int as;
    size_t size;
};

/* Not <ctype.h>, which follows the locale. */
static inline bool is_digit(int c) { return c >= '0' && c <= '9'; }
static inline int to_lower(int c) { return c >= 'A' && c <= 'Z' ? c - 'A' + 'a' : c; }
static inline bool is_letter(int c) { return to_lower(c) >= 'a' && to_lower(c) <= 'z'; }

/* Printable ASCII that never separates words. */
static inline bool is_plain(int c) {
    return (c > ' ') & (c < 0x7F) & (c != ',') & (c != ';') & (c != '"');
}

/* The size of the UTF-8 character that begins with this byte, or 0 if none does. */
static inline size_t utf8_size(int lead) {
    return lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

/* Returns the size of the UTF-8 character at `text`, or 0 if the bytes are not one. */
size_t nm_decode_utf8(const uint8_t *text, size_t length, unsigned *code);
/* The first character of text that is not empty. */
struct character nm_first_character(const uint8_t *text, size_t length);

#endif
