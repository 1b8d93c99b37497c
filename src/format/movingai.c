/* A Moving AI map: `type octile`, `height H`, `width W`, `map`, and the rows. */
#include "format/reader.h"

static bool expect_word(struct scanner *scanner, struct token token, const char *word) {
    return nm_token_is(token, word) || nm_fail_expected(scanner, token, "'%s'", word);
}

static bool read_header(nm_reader *reader, struct token first) {
    struct scanner *scanner = &reader->scanner;
    struct draft *draft = &reader->draft;
    if (!expect_word(scanner, first, "type")) return false;
    struct token type = nm_scan(scanner, SHORT_WORD);
    if (!nm_token_is(type, "octile"))
        return nm_fail_expected(scanner, type, "the map type 'octile'");

    draft->height = draft->width = 0;
    struct token key = first;
    while (!draft->height || !draft->width) {
        key = nm_scan_word(scanner, SHORT_WORD);
        bool is_width = draft->height || (!draft->width && nm_token_is(key, "width"));
        if (!expect_word(scanner, key, is_width ? "width" : "height") ||
            !nm_read_side(reader, nm_scan_word(scanner, SHORT_WORD),
                          is_width ? "the width" : "the height",
                          is_width ? &draft->width : &draft->height))
            return false;
    }
    return nm_check_size(reader, key.at) &&
           expect_word(scanner, nm_scan_word(scanner, SHORT_WORD), "map");
}

bool nm_read_movingai_case(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct draft *draft = &reader->draft;
    struct token word = nm_scan_word(scanner, SHORT_WORD);
    draft->begins = word.at;
    if (reader->progress.cases_read > 0)
        return word.kind != TOKEN_END &&
               nm_fail_expected(scanner, word, "the end of the file after %" PRId32 " rows",
                                draft->height);
    if (word.kind == TOKEN_END) return nm_fail_empty(reader, word, "a map");
    if (!read_header(reader, word)) return false;

    size_t width = (size_t)draft->width, length;
    for (int32_t row = 1; row <= draft->height; row++) {
        word = nm_scan_word(scanner, width);
        if (word.kind == TOKEN_END)
            return nm_fail_expected(scanner, word, "row %" PRId32 " of %" PRId32, row,
                                    draft->height);
        if (!nm_add_row(reader, word, &reader->map_characters, width, &length)) return false;
        if (length > width)
            return nm_fail(scanner, word.at, "expected a row of %zu cells, found a longer one",
                           width);
        if (length < width)
            return nm_fail(scanner, word.at,
                           "expected a row of %zu cells, found a short row of %zu", width, length);
    }
    return true;
}
