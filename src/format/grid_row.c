#include "format/grid_row.h"

#include "format/code.h"

#include <string.h>

/* Whether a word that is alone in its row is one cell, and not a cell for each character. */
static bool is_one_cell(struct grid *grid, struct token word, const struct grid_row *row) {
    const struct alphabet *alphabet = &grid->alphabet;
    bool is_key = has_meaning(nm_meaning_of_word(alphabet->legend, word));
    if (row->width > 0) return row->width == 1 && has_meaning(nm_meaning_of(alphabet, word));
    if (!nm_token_is_number(word)) return is_key;
    bool is_spelled = nm_is_spelled_in_keys(alphabet->legend, word);
    if (!is_digit(word.text[0]) || memchr(word.text, '.', word.length))
        return alphabet->format != NM_FORMAT_DRAWING && !is_spelled;
    bool is_cost = alphabet->format == NM_FORMAT_COSTS && word.length <= 3;
    if (word.text[0] == '0' || !(is_key || is_cost)) return false;
    if (row->in_sheet || (is_key && !is_spelled)) return true;
    char quoted[QUOTED_SIZE];
    nm_warn(grid->scanner->messages, word.at, NM_CAUSE_OTHER,
            "read %s as a cell for each digit; in a .csv file it would be one cell",
            nm_quote(word, quoted));
    return false;
}

/* A semicolon ends a row, as in MATLAB, if the row's cells are set apart in some other way. */
static bool passes_row_end(struct scanner *scanner, bool is_set_apart, struct grid_row *row) {
    if (at_row_end(scanner)) {
        next_token(scanner, SHORT_WORD);
        return true;
    }
    if (!is_set_apart || !scanner->place.gap.semicolons) return false;
    row->semicolon = scanner->place.next;
    return true;
}

static void note_gap(const struct scanner *scanner, struct grid_row *row) {
    const struct gap *gap = &scanner->place.gap;
    struct position at = {scanner->place.next.line, scanner->place.next.column - 1};
    row->has_tabs |= gap->tabs > 0;
    row->has_commas |= gap->commas > 0;
    if (gap->tabs > 1 && !row->doubled_tab.line) row->doubled_tab = at;
    if (gap->spaces > 1 && !gap_delimits(gap) && !row->doubled_space.line) row->doubled_space = at;
}

static bool add_words(struct grid *grid, struct token word, struct grid_row *row) {
    struct scanner *scanner = grid->scanner;
    size_t longest = row->width ? row->width : NM_MAX_CELLS;
    for (bool is_set_apart = false; word.kind == TOKEN_WORD;
         word = next_token(scanner, SHORT_WORD)) {
        if (!nm_add_cell(grid, word)) return false;
        if (++row->length > longest) break;
        int separator = scanner->source.bytes[scanner->source.at];
        size_t tidy = nm_add_tidy_cells(grid, longest - row->length);
        row->length += tidy;
        row->has_commas |= tidy > 0 && separator == ',';
        if (passes_row_end(scanner, is_set_apart |= tidy > 0, row)) break;
        is_set_apart |= !scanner->place.gap.semicolons;
        note_gap(scanner, row);
    }
    return scanner->messages->status == NM_OK;
}

bool nm_add_row(struct grid *grid, struct token word, struct grid_row *row) {
    struct scanner *scanner = grid->scanner;
    size_t before = grid->cells.count;
    if (word.length == 1) return add_words(grid, word, row);
    bool is_alone =
        word.length > longest_row(row->width) || at_row_end(scanner) ||
        (scanner->place.gap.semicolons && !has_meaning(nm_meaning_of(&grid->alphabet, word)));
    if (!is_alone || is_one_cell(grid, word, row)) return add_words(grid, word, row);
    row->is_packed = true;
    if (!nm_add_characters(grid, word)) return false;
    row->length = grid->cells.count - before;
    passes_row_end(scanner, true, row);
    return scanner->messages->status == NM_OK;
}
