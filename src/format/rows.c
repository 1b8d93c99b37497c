/* The formats with no size line, grid and drawing: rows until a blank line. */
#include "format/reader.h"

static bool fail_uneven(nm_reader *reader, struct position at, size_t length) {
    const struct draft *draft = &reader->draft;
    struct scanner *scanner = &reader->scanner;
    nm_fail(scanner, at, "expected a row of %" PRId32 " cells, as on line %" PRId64 ", found ",
            draft->width, draft->begins.line);
    if (length > (size_t)draft->width)
        nm_add_to_error(scanner, "a longer one");
    else
        nm_add_to_error(scanner, "a short row of %zu", length);
    return false;
}

bool nm_read_rows_case(nm_reader *reader, const struct alphabet *alphabet) {
    struct scanner *scanner = &reader->scanner;
    struct draft *draft = &reader->draft;
    size_t longest = NM_MAX_CELLS, length;
    struct token word = nm_scan_word(scanner, longest);
    draft->begins = word.at;
    if (word.kind == TOKEN_END)
        return reader->progress.cases_read == 0 && nm_fail_empty(reader, word, "a maze");

    scanner->doubled_tab.line = 0;
    for (draft->height = 0; word.kind == TOKEN_WORD; draft->height++) {
        if (!nm_add_row(reader, word, alphabet, longest, &length)) return false;
        if (draft->height == 0) draft->width = (int32_t)(longest = length);
        if (length != longest) return fail_uneven(reader, word.at, length);
        word = nm_scan(scanner, longest > SHORT_WORD ? longest : SHORT_WORD);
    }
    /* Outside a .tsv file they may be spacing, or an empty column pasted from a spreadsheet. */
    if (scanner->doubled_tab.line)
        nm_warn(scanner, scanner->doubled_tab, "read two tabs as one gap, not as an empty cell");
    return true;
}
