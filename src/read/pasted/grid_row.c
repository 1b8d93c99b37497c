#include "read/pasted/grid_row.h"

#include "read/pasted/code.h"

#include <string.h>

/* Whether a word that is alone in its row is one cell, and not a cell for each character. */
static bool is_one_cell(struct grid *grid, struct token word, const struct grid_row *row) {
    const struct alphabet *alphabet = &grid->alphabet;
    if (row->width > 0) return row->width == 1 && has_meaning(nm_meaning_of(alphabet, word));
    bool is_key = has_meaning(nm_meaning_of_word(alphabet->legend, word));
    if (!nm_token_is_number(word)) return is_key;
    bool is_spelled = nm_is_spelled_in_keys(alphabet->legend, word);
    if (!is_digit(word.text[0]) || memchr(word.text, '.', word.length))
        return alphabet->format != NM_FORMAT_DRAWING && !is_spelled;
    bool is_cost = alphabet->format == NM_FORMAT_COSTS && word.length <= 3;
    if (word.text[0] == '0' || !(is_key || is_cost)) return false;
    if (row->in_sheet || (is_key && !is_spelled)) return true;

    nm_warn(grid->scanner->messages, word.at,
            SAY("cell_a_digit",
                "read {0} as a cell for each digit; in a .csv file it would be one cell",
                QUOTE(word)));
    return false;
}

static bool fail_on_commas(struct scanner *scanner, struct position at) {
    return nm_fail(scanner->messages, at,
                   WORDS("decimal_commas",
                         "expected whole numbers, found what may be decimal commas; save "
                         "the cells with no decimals, or put each row on its own line"));
}

/* Whether as many words as the row has follow its semicolon, up to the next. */
static bool like_row_follows(struct grid *grid, const struct grid_row *row) {
    struct scanner *scanner = grid->scanner;
    struct bookmark top = nm_look_ahead(scanner);
    struct token word;
    size_t words = 0;
    do {
        word = nm_scan(scanner, SHORT_WORD);
    } while (word.kind == TOKEN_WORD && ++words <= row->length && !nm_at_line_end(scanner) &&
             !scanner->place.gap.semicolons);
    int64_t last;
    bool ends_in_zero = nm_token_whole(word, &last) && last == 0;
    nm_return_to(scanner, &top);
    /* 2,0;1,0 is a row in much of Europe, and two rows in MATLAB. */
    if (words == 2 && row->length == 2 && row->has_commas && ends_in_zero &&
        grid->cells.items[grid->cells.count - 1] == grid->alphabet.cells['0'])
        fail_on_commas(scanner, grid->begins);
    return words == row->length;
}

/* A semicolon ends a row, as in MATLAB, if the row's cells are set apart in some other way. */
static bool passes_row_end(struct grid *grid, bool is_set_apart, struct grid_row *row) {
    struct scanner *scanner = grid->scanner;
    if (at_row_end(scanner)) {
        next_token(scanner, SHORT_WORD);
        return true;
    }
    if (!is_set_apart || !scanner->place.gap.semicolons) return false;
    bool is_first = !row->semicolon.line;
    if (is_first) row->semicolon = scanner->place.next;
    row->ends_at_semicolon =
        row->is_packed ||
        (row->width ? row->length == row->width : is_first && like_row_follows(grid, row));
    return row->ends_at_semicolon;
}

static void note_gap(const struct scanner *scanner, struct grid_row *row) {
    const struct gap *gap = &scanner->place.gap;
    struct position at = {scanner->place.next.line, scanner->place.next.column - 1};
    row->has_tabs |= gap->tabs > 0;
    row->has_commas |= gap->commas > 0;
    row->has_semicolons |= gap->semicolons > 0;
    if (gap->tabs > 1 && !row->doubled_tab.line) row->doubled_tab = at;
    if (gap->spaces > 1 && !gap_delimits(gap) && !row->doubled_space.line) row->doubled_space = at;
}

/* Where a comma and a fraction's digits end, counting from that comma; or 0. */
static size_t after_fraction(struct source *source, size_t comma) {
    if (source_peek(source, comma) != ',' || !is_digit(source_peek(source, comma + 1))) return 0;
    size_t end = comma + 1;
    while (end < SHORT_WORD && is_one_of(source_peek(source, end), "0123456789eE+-")) end++;
    return end;
}

/* Two numbers and a comma, where something else sets fields apart, may be one number. */
static bool check_comma(struct grid *grid, struct token word, struct grid_row *row) {
    struct scanner *scanner = grid->scanner;
    struct source *source = &scanner->source;
    const struct gap *before = &scanner->place.gap;
    bool begins_field = before->quotes || (!before->commas && !scanner->place.quoted);
    if (scanner->place.code.is_active || scanner->place.in_gap || !begins_field ||
        !nm_token_is_number(word))
        return true;
    size_t end = after_fraction(source, 0), next = end + 1;
    int after = end ? source_peek(source, end) : ',';
    bool is_last = ends_line(after == '"' || after == ';' ? source_peek(source, next) : after);
    if (!is_last && !is_one_of(after, "\t ;\"")) return true;
    if (word.starts_row && is_last && !scanner->tabs_separate) return true;
    while (!is_last && next < SHORT_WORD && is_digit(source_peek(source, next))) next++;
    /* On a first line, semicolons may end MATLAB's rows. */
    bool semicolons_separate = row->in_sheet || word.at.line > grid->begins.line;
    bool is_sure = before->tabs || after == '\t' || after == '"' ||
                   (after == ' ' && after_fraction(source, next)) ||
                   (semicolons_separate && (before->semicolons || after == ';'));
    if (is_sure) return fail_on_commas(scanner, scanner->place.next);
    if (!row->comma.line) row->comma = scanner->place.next;
    return true;
}

static bool add_words(struct grid *grid, struct token word, struct grid_row *row) {
    struct scanner *scanner = grid->scanner;
    size_t longest = row->width ? row->width : NM_MAX_CELLS;
    for (bool is_set_apart = false; word.kind == TOKEN_WORD;
         word = next_token(scanner, SHORT_WORD)) {
        if (!check_comma(grid, word, row) || !nm_add_cell(grid, word)) return false;
        if (++row->length > longest) break;
        int separator = scanner->source.bytes[scanner->source.at];
        size_t clean =
            scanner->place.code.is_active ? 0 : nm_add_clean_cells(grid, longest - row->length);
        row->length += clean;
        row->has_commas |= clean > 0 && separator == ',';
        row->has_tabs |= clean > 0 && separator == '\t';
        if (passes_row_end(grid, is_set_apart |= clean > 0, row)) break;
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
    /* The scanner drops double quotes only, and rows cut from a program may have single ones. */
    if (word.length > 2 && word.text[0] == '\'' && word.text[word.length - 1] == '\'' &&
        !scanner->is_key['\''] && !scanner->place.code.is_active)
        word = (struct token){
            TOKEN_WORD, true, {word.at.line, word.at.column + 1}, word.text + 1, word.length - 2};
    if (!nm_add_characters(grid, word)) return false;
    row->length = grid->cells.count - before;
    passes_row_end(grid, true, row);
    return scanner->messages->status == NM_OK;
}
