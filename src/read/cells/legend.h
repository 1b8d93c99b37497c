/* Symbols and their meanings. A user's legend and each format's own symbols have this one form. */
#ifndef NM_LEGEND_H
#define NM_LEGEND_H

#include "nightmare.h"
#include "read/text/token.h"
#include "support/list.h"

enum { NO_MEANING = 0xFF, MOST_COST = 255 };

struct meaning {
    uint8_t cell; /* an nm_cell, or NO_MEANING */
    uint8_t cost;
};

/* A word, or else the numbers from `least` to `most`. */
struct key {
    uint8_t word[SHORT_WORD];
    size_t length;
    int64_t least, most;
    struct meaning meaning;
};

struct nm_legend {
    LIST(struct key) keys;
    struct meaning other;
    char error[2 * EXCERPT_SIZE];
    struct kept_phrase error_phrase;
};

static const struct meaning no_meaning = {NO_MEANING, 1};

static inline bool has_meaning(struct meaning meaning) { return meaning.cell != NO_MEANING; }

static inline struct meaning meaning_of_cost(int64_t cost) {
    if (cost > MOST_COST) return no_meaning;
    return cost > 0 ? (struct meaning){NM_FLOOR, (uint8_t)cost} : (struct meaning){NM_WALL, 1};
}

/* Tiled keeps a tile's flips in the top four of 32 bits, and prints them with or without a sign. */
static inline int64_t without_flips(int64_t tile) {
    const int64_t large = INT64_C(1) << 27;
    if (tile < INT32_MIN || tile > UINT32_MAX || (tile > -large && tile < large)) return tile;
    return (uint32_t)tile & 0x0FFFFFFF;
}

/* It leaves `other` aside. */
struct meaning nm_meaning_of_word(const nm_legend *legend, struct token word);

static inline bool names_stops(const nm_legend *legend) {
    bool names = legend->other.cell == NM_STOP;
    for (size_t i = 0; i < legend->keys.count; i++)
        names |= legend->keys.items[i].meaning.cell == NM_STOP;
    return names;
}

/* False if there is no memory. */
bool nm_copy_legend(nm_legend *to, const nm_legend *from);

#endif
