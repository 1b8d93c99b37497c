/* A window on a stream of bytes. UTF-16 with a byte-order mark arrives here as UTF-8. */
#ifndef NM_SOURCE_H
#define NM_SOURCE_H

#include "nightmare.h"

enum {
    END_OF_TEXT = -1,
    OVERREAD = 256 /* how far past the text at hand a fast scan may look */
};

enum encoding { ENCODING_UNKNOWN, ENCODING_BYTES, ENCODING_UTF16_LE, ENCODING_UTF16_BE };

struct source {
    nm_read_fn *read;
    void *context;
    uint8_t *bytes; /* bytes[filled] and the OVERREAD after it are zero */
    size_t at, filled, capacity;
    uint64_t origin; /* the offset in the stream of bytes[0] */
    int holds;       /* while there are any, the bytes from offset `held` on are kept */
    uint64_t held;
    bool ended;
    nm_status failure;
    enum encoding encoding;
    uint8_t undecoded[4096];
    size_t undecoded_count;
    unsigned surrogate_bits; /* that a pair's first half leaves to its second */
};

static inline uint64_t source_offset(const struct source *source) {
    return source->origin + source->at;
}

/* Held bytes take memory, so a look ahead ends after a MiB, as if the text did. */
static inline bool source_looked_too_far(const struct source *source) {
    return source->holds && source_offset(source) - source->held > 1 << 20;
}

/* False at the end of the text, and on failure. */
bool nm_source_fill(struct source *source);

/* The byte `ahead` places on, reading no more than it takes. */
static inline int source_peek(struct source *source, size_t ahead) {
    while (source->at + ahead >= source->filled)
        if (!nm_source_fill(source)) return END_OF_TEXT;
    return source->bytes[source->at + ahead];
}

#endif
