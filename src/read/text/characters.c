#include "read/text/characters.h"

static int fold_unicode(unsigned code) {
    if (code >= 0xFF01 && code <= 0xFF5E) return (int)(code - 0xFF01 + '!');
    if (code == 0xFEFF || code == 0x200B || code == 0x2060 || code == 0xFE0F) return INVISIBLE;
    if (code == 0xA0 || (code >= 0x2000 && code <= 0x200A) || code == 0x202F || code == 0x3000)
        return ' ';
    return code == 0x2212 ? '-' : NOT_ASCII;
}

/* Bytes that cannot begin UTF-8: Latin-1's no-break space, and GBK's full-width forms. */
static struct character fold_legacy(int lead, int trail) {
    if (lead == 0xA0) return (struct character){' ', 1};
    if (lead == 0xA1 && trail == 0xA1) return (struct character){' ', 2};
    if (lead == 0xA3 && trail >= 0xA1 && trail <= 0xFE) return (struct character){trail - 0x80, 2};
    return (struct character){NOT_ASCII, 1};
}

struct character nm_first_character(const uint8_t *text, size_t length) {
    if (text[0] < 0x80) return (struct character){text[0], 1};
    unsigned code;
    size_t size = decode_utf8(text, length, &code);
    if (size) return (struct character){fold_unicode(code), size};
    return fold_legacy(text[0], length > 1 ? text[1] : 0);
}
