#include "read/movingai/movingai.h"

static bool expect_word(struct scanner *scanner, struct token token, const char *word) {
    return nm_token_is(token, word) ||
           nm_fail_expected(scanner->messages, token, QUOTED(AS_IS(word)));
}

static bool read_header(struct grid *grid, struct token first) {
    struct scanner *scanner = grid->scanner;
    if (!expect_word(scanner, first, "type")) return false;
    struct token type = nm_scan(scanner, SHORT_WORD);
    if (!nm_token_is(type, "octile"))
        return nm_fail_expected(scanner->messages, type, WORDS("octile", "the map type 'octile'"));

    grid->height = grid->width = 0;
    struct token key = first;
    while (!grid->height || !grid->width) {
        key = nm_scan_word(scanner, SHORT_WORD);
        bool is_width = grid->height || (!grid->width && nm_token_is(key, "width"));
        if (!expect_word(scanner, key, is_width ? "width" : "height") ||
            !nm_read_side(grid, nm_scan_word(scanner, SHORT_WORD),
                          is_width ? WORDS("width", "the width") : WORDS("height", "the height"),
                          is_width ? &grid->width : &grid->height))
            return false;
    }
    return nm_check_size(grid, key.at) &&
           expect_word(scanner, nm_scan_word(scanner, SHORT_WORD), "map");
}

/* A row is one word, or after a spreadsheet a word for each cell. */
static bool read_row(struct grid *grid, struct token word) {
    struct scanner *scanner = grid->scanner;
    struct position at = word.at;
    size_t width = (size_t)grid->width, first = grid->cells.count;
    bool is_alone = word.length > longest_row(width) || nm_at_line_end(scanner);
    if (is_alone && (width > 1 || !has_meaning(nm_meaning_of(&grid->alphabet, word))))
        nm_add_characters(grid, word);
    else
        while (word.kind == TOKEN_WORD && nm_add_cell(grid, word) &&
               grid->cells.count - first <= width) {
            nm_add_clean_cells(grid, first + width - grid->cells.count);
            word = nm_scan(scanner, SHORT_WORD);
        }
    size_t length = grid->cells.count - first;
    return scanner->messages->status == NM_OK &&
           (length == width || nm_fail_row(grid, length, at, 0));
}

bool nm_read_movingai_map(struct grid *grid) {
    struct scanner *scanner = grid->scanner;
    struct token word = nm_scan_word(scanner, SHORT_WORD);
    grid->begins = word.at;
    if (word.kind == TOKEN_END)
        return nm_fail_empty(scanner->messages, word, WORDS("map", "a map"));
    if (!read_header(grid, word)) return false;
    scanner->place.keys_are_cells = true;
    for (int32_t row = 1; row <= grid->height; row++) {
        word = nm_scan_word(scanner, longest_row((size_t)grid->width));
        if (word.kind == TOKEN_END)
            return nm_fail_expected(
                scanner->messages, word,
                SAY("row_number", "row {0} of {1}", NUMBER(row), NUMBER(grid->height)));
        if (!read_row(grid, word)) return false;
    }
    return true;
}

bool nm_end_movingai_map(struct grid *grid) {
    struct token word = nm_scan_word(grid->scanner, SHORT_WORD);
    grid->begins = word.at;
    return word.kind != TOKEN_END &&
           nm_fail_expected(
               grid->scanner->messages, word,
               SAY("map_end", "the end of the file after {0} rows", NUMBER(grid->height)));
}
