/* What a line is made of, for telling rows from titles, labels and sizes. */
#ifndef NM_ROW_STATS_H
#define NM_ROW_STATS_H

#include "read/cells/alphabet.h"
#include "read/lists/row.h"

/* A number such as 2.0 counts as the 2 that it stands for. */
struct line {
    struct position at;
    struct gap indent;
    size_t width;                   /* in columns, from the first word to the last */
    size_t words, numbers, symbols; /* `symbols` are words that are cells, or made of cells */
    size_t characters, numeric;
    size_t values, longest_run, missing;        /* in a list: see nm_is_value; words such as NA */
    size_t digit_cells, drawn, foreign_letters; /* characters that are cells, or are not */
    size_t delimiters, semicolons;              /* gaps with a comma, tab or semicolon */
    int64_t leading[3];                         /* the first words as whole numbers, or -1 */
    bool has_later_start;                       /* a 2 after those */
    bool has_ground;                            /* a drawn wall or floor */
    bool has_empty_cell, has_leading_zero, has_floats;
    bool begins_in_prose; /* with three or more characters that are no part of a number */
    bool has_prose;
    bool is_code, is_preamble, is_fence, is_markdown, is_map_header, names_output;
    bool begins_with_type, begins_with_hashes, names_octile, names_input;
    bool is_binary, is_cut_short;
    bool is_unfinished; /* the look stopped before its end, for any reason */
};

enum look {
    GLANCE,    /* as much as a title could be */
    WHOLE,     /* as much as a first row is likely to be */
    UNTIL_CASE /* the same, but stops at a count and a whole case, which someone may be typing */
};

/* Reads the line that the scanner is on. Call it only while looking ahead. */
struct line nm_study_line(struct scanner *scanner, const struct alphabet *known, enum look look);
/* The same for the next line that is not blank or a fence. It has no words if there is none. */
struct line nm_study_next_line(struct scanner *scanner, const struct alphabet *known,
                               enum look look);
/* The same of a list's row, in which nothing is a cell. */
struct line nm_study_row(const struct row *row);
/* One number, bare or dressed as in (4 or x=4, but not the end of a name such as x1. */
bool nm_is_value(struct token word);
/* Whether a word opens or closes a block: in Markdown, JavaScript or Tiled's XML. */
bool nm_is_fence(struct token word);

static inline bool all_numbers(const struct line *line) {
    return line->words > 0 && line->numbers == line->words;
}

/* How many cells it would have as a row. */
static inline size_t cells_in(const struct line *line) {
    return line->words > 1 ? line->words : line->characters;
}

/* Whether the words from `first` on are a size and exactly that many cells. */
static inline bool has_size_at(const struct line *line, size_t first) {
    int64_t rows = line->leading[first], columns = line->leading[first + 1];
    return rows > 0 && columns > 0 && (int64_t)(line->words - first) == 2 + rows * columns;
}

#endif
