/* From words to cells: a user's legend laid over a format's own symbols. */
#ifndef NM_ALPHABET_H
#define NM_ALPHABET_H

#include "read/cells/legend.h"

/* What a user has said of symbols. */
struct symbols {
    nm_legend legend;
    bool is_open[128], names_open;
};

struct alphabet {
    uint8_t cells[256], costs[256]; /* the meaning of each byte by itself */
    const nm_legend *legend;
    struct meaning other;
    nm_format format;
    bool has_costs;
    nm_phrase description;
};

static inline bool has_legend(const struct symbols *symbols) {
    return symbols->legend.keys.count > 0 || has_meaning(symbols->legend.other);
}

/* That of NM_FORMAT_DETECT has the digits, the drawn cells and the legend's keys, but not `other`.
 * It is for telling rows from titles. */
void nm_make_alphabet(struct alphabet *alphabet, const struct symbols *symbols, nm_format format);
/* Of a word as one cell. */
struct meaning nm_meaning_of(const struct alphabet *alphabet, struct token word);
/* Whether each of a word's characters is a key of the legend. */
bool nm_is_spelled_in_keys(const nm_legend *legend, struct token word);

#endif
