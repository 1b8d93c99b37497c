/* A Moving AI map: `type octile`, `height H`, `width W`, `map`, and the rows. */
#include "format/grid_row.h"
#include "format/reader.h"

static bool expect_word(struct scanner *scanner, struct token token, const char *word) {
    return nm_token_is(token, word) || nm_fail_expected(scanner->messages, token, "'%s'", word);
}

static bool read_header(nm_reader *reader, struct token first) {
    struct scanner *scanner = &reader->scanner;
    struct grid *grid = &reader->grid;
    if (!expect_word(scanner, first, "type")) return false;
    struct token type = nm_scan(scanner, SHORT_WORD);
    if (!nm_token_is(type, "octile"))
        return nm_fail_expected(scanner->messages, type, "the map type 'octile'");

    grid->height = grid->width = 0;
    struct token key = first;
    while (!grid->height || !grid->width) {
        key = nm_scan_word(scanner, SHORT_WORD);
        bool is_width = grid->height || (!grid->width && nm_token_is(key, "width"));
        if (!expect_word(scanner, key, is_width ? "width" : "height") ||
            !nm_read_side(grid, nm_scan_word(scanner, SHORT_WORD),
                          is_width ? "the width" : "the height",
                          is_width ? &grid->width : &grid->height))
            return false;
    }
    return nm_check_size(grid, key.at) &&
           expect_word(scanner, nm_scan_word(scanner, SHORT_WORD), "map");
}

bool nm_read_movingai_case(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct grid *grid = &reader->grid;
    scanner->place.keys_are_cells = false;
    nm_skip_headings(reader);
    struct token word = nm_scan_word(scanner, SHORT_WORD);
    grid->begins = word.at;
    if (reader->progress.cases_read > 0)
        return word.kind != TOKEN_END &&
               nm_fail_expected(scanner->messages, word,
                                "the end of the file after %" PRId32 " rows", grid->height);
    if (word.kind == TOKEN_END) return nm_fail_empty(scanner->messages, word, "a map");
    if (!read_header(reader, word)) return false;

    size_t width = (size_t)grid->width;
    scanner->place.keys_are_cells = true;
    for (int32_t row = 1; row <= grid->height; row++) {
        word = nm_scan_word(scanner, longest_row(width));
        if (word.kind == TOKEN_END)
            return nm_fail_expected(scanner->messages, word, "row %" PRId32 " of %" PRId32, row,
                                    grid->height);
        struct grid_row cells = {.width = width};
        if (!nm_add_row(grid, word, &cells)) return false;
        if (cells.length != width) return nm_fail_row(grid, &cells, word.at, 0);
    }
    return true;
}
