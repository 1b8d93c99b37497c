/* The one decoder of UTF-8. It is inline for the same reason as decimal.h. */
#ifndef NM_UTF8_H
#define NM_UTF8_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The size of the character that begins with this byte, or 0 if none does. */
static inline size_t utf8_size(int lead) {
    if (lead < 0x80) return 1;
    return lead < 0xC2 || lead > 0xF4 ? 0 : lead < 0xE0 ? 2 : lead < 0xF0 ? 3 : 4;
}

/* The size of the well-formed character that begins text which is not empty, or 0. */
static inline size_t decode_utf8(const void *text, size_t length, unsigned *code) {
    static const unsigned least[] = {0, 0, 0x80, 0x800, 0x10000};
    const uint8_t *bytes = text;
    size_t size = utf8_size(bytes[0]);
    *code = size > 1 ? bytes[0] & 0x7FU >> size : bytes[0];
    for (size_t i = 1; i < size; i++) {
        if (i == length || (bytes[i] & 0xC0) != 0x80) return 0;
        *code = *code << 6 | (bytes[i] & 0x3FU);
    }
    return *code < least[size] || *code > 0x10FFFF || (*code & ~0x7FFU) == 0xD800 ? 0 : size;
}

/* One that a terminal may obey. */
static inline bool is_control(unsigned code) { return code < ' ' || (code >= 0x7F && code < 0xA0); }

#endif
