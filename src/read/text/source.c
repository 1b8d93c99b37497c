#include "read/text/source.h"

#include "support/compiler.h"
#include "support/list.h"

#include <string.h>

/* Large enough that system calls are few, and small enough to stay in the L2 cache. */
enum { BLOCK = 128 * 1024 };

static size_t read_some(struct source *source, uint8_t *into, size_t room) {
    ptrdiff_t count = source->ended ? 0 : source->read(source->context, into, room);
    if (count < 0) source->failure = NM_ERROR_READ;
    if (count > 0) return (size_t)count;
    source->ended = true;
    return 0;
}

/* Drops what has been read, so that the next block begins on a cache line. On AMD's Zen 3, a copy
 * from the kernel to 16 bytes past a page, where malloc would put it, is five times as slow. */
static void slide_window(struct source *source, size_t first) {
    size_t kept = source->filled - first;
    size_t to = -(uintptr_t)(source->bytes + kept) % CACHE_LINE;
    memmove(source->bytes + to, source->bytes + first, kept);
    source->origin = source->origin + first - to;
    source->at = source->at - first + to;
    source->filled = to + kept;
}

static bool make_room(struct source *source) {
    size_t first = source->holds ? (size_t)(source->held - source->origin) : source->at;
    /* Moving many held bytes to gain a few would make small reads quadratic. */
    bool slides = !source->holds || first >= BLOCK;
    size_t kept = source->filled - (slides ? first : 0);
    size_t wanted = kept + CACHE_LINE + BLOCK + OVERREAD + 1;
    if (source->capacity < wanted)
        source->bytes = nm_list_grow(source->bytes, &source->capacity, wanted + 64, 1);
    if (source->capacity < wanted) {
        source->failure = NM_ERROR_MEMORY;
        source->ended = true;
        return false;
    }
    if (slides) slide_window(source, first);
    return true;
}

/* Each half of a surrogate pair gives two of its four bytes, so a lone one is broken UTF-8. */
static size_t put_utf8(struct source *source, uint8_t *out, unsigned unit) {
    size_t length = unit < 0x80 ? 1 : unit < 0x800 ? 2 : 3;
    unsigned lead = length == 1 ? 0 : length == 2 ? 0xC0 : 0xE0;
    if ((unit & 0xF800) == 0xD800) {
        bool is_first = unit < 0xDC00;
        unsigned bits = (unit & 0x3FF) + (is_first ? 0x40 : source->surrogate_bits << 10);
        source->surrogate_bits = bits & 3;
        unit = is_first ? bits >> 2 : bits;
        lead = is_first ? 0xF0 : 0x80;
        length = 2;
    }
    for (size_t i = length - 1; i > 0; i--, unit >>= 6) out[i] = (uint8_t)(0x80 | (unit & 0x3F));
    out[0] = (uint8_t)(lead | unit);
    return length;
}

static size_t read_utf16(struct source *source, uint8_t *into) {
    uint8_t *raw = source->undecoded;
    size_t count = source->undecoded_count, length = 0;
    while (count < 2 && !source->ended)
        count += read_some(source, raw + count, sizeof source->undecoded - count);
    size_t high = source->encoding == ENCODING_UTF16_LE;
    for (size_t i = 0; i + 1 < count; i += 2)
        length += put_utf8(source, into + length, (unsigned)raw[i + high] << 8 | raw[i + 1 - high]);
    source->undecoded_count = count > 1 ? count % 2 : 0;
    if (source->undecoded_count) raw[0] = raw[count - 1];
    /* A lone last byte is a closing Ctrl-Z or newline added as ASCII, or else half a character. */
    if (count == 1)
        length = put_utf8(source, into, raw[0] == 0x1A || raw[0] == '\n' ? raw[0] : 0xFFFD);
    return length;
}

static size_t read_first_bytes(struct source *source, uint8_t *into) {
    uint8_t *raw = source->undecoded;
    size_t count = read_some(source, raw, sizeof source->undecoded);
    if (count == 1 && raw[0] >= 0xFE) count += read_some(source, raw + 1, 1);
    source->encoding = ENCODING_BYTES;
    if (count >= 2 && raw[0] == 0xFF && raw[1] == 0xFE) source->encoding = ENCODING_UTF16_LE;
    if (count >= 2 && raw[0] == 0xFE && raw[1] == 0xFF) source->encoding = ENCODING_UTF16_BE;
    if (source->encoding == ENCODING_BYTES) {
        memcpy(into, raw, count);
        return count;
    }
    source->undecoded_count = count;
    return read_utf16(source, into);
}

bool nm_source_fill(struct source *source) {
    if ((source->ended && !source->undecoded_count) || !make_room(source)) return false;
    uint8_t *into = source->bytes + source->filled;
    size_t count = source->encoding == ENCODING_UNKNOWN ? read_first_bytes(source, into)
                   : source->encoding == ENCODING_BYTES ? read_some(source, into, BLOCK)
                                                        : read_utf16(source, into);
    source->filled += count;
    memset(into + count, 0, OVERREAD + 1);
    return count > 0;
}
