/* Which column of a list is which, from the names in its header. */
#ifndef NM_COLUMN_NAMES_H
#define NM_COLUMN_NAMES_H

#include "read/lists/entries.h"
#include "read/pasted/column_name.h"

/* A word that outlives its row. It has no length if there is none. */
struct noted_word {
    struct position at;
    uint8_t text[SHORT_WORD];
    size_t length;
};

static inline struct noted_word note_of(struct token word) {
    struct noted_word noted = {word.at,
                               .length = word.length < SHORT_WORD ? word.length : SHORT_WORD};
    memcpy(noted.text, word.text, noted.length);
    return noted;
}

struct named_unit {
    enum unit unit;
    struct noted_word word;
};

struct header_doubts {
    bool has_rivals;                       /* other columns could have been meant as coordinates */
    bool ends_may_swap, ends_were_swapped; /* the names do not say of both which is the start */
    struct noted_word timer; /* a name that is not start_timer, but may be meant as that */
    struct named_unit unit;
};

enum header {
    NO_HEADER,
    UNCLEAR_HEADER, /* it puts rows first, but does not name each coordinate once */
    CLEAR_HEADER
};

/* Understands names such as x, sy, goal_x, y1, row and startCol. */
enum header nm_find_columns(const struct row *row, size_t values, struct columns *columns,
                            struct header_doubts *doubts);

#endif
