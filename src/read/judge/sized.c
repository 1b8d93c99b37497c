#include "read/judge/sized.h"

#include <string.h>

/* How a case's cells fall into lines. The judge does not care, but an odd line is often a slip. */
struct layout {
    int64_t line, on_line; /* the current line, and the cells on it so far */
    int64_t lines, longest;
    struct odd_line first_odd;
};

static void end_line(struct layout *layout, int32_t row_length) {
    if (layout->on_line == 0) return;
    layout->lines++;
    if (layout->on_line > layout->longest) layout->longest = layout->on_line;
    if (layout->on_line != row_length && !layout->first_odd.line)
        layout->first_odd = (struct odd_line){layout->line, layout->on_line, row_length};
    layout->on_line = 0;
}

bool nm_read_case_count(struct scanner *scanner, struct case_count *cases) {
    struct token token = nm_scan_word(scanner, SHORT_WORD);
    int64_t count;
    nm_phrase expected = WORDS("case_count", "the number of cases");
    if (token.kind == TOKEN_END) return nm_fail_empty(scanner->messages, token, expected);
    if (!nm_token_whole(token, &count) || count < 0 || count >= INT64_MAX - cases->read)
        return nm_fail_expected(scanner->messages, token, expected);
    cases->promised = cases->read + count;
    return true;
}

bool nm_end_cases(struct messages *messages, struct case_count cases, struct token end,
                  nm_phrase what, bool is_due) {
    if (cases.read < cases.promised)
        return nm_fail_expected(
            messages, end,
            SAY("as_counted", "{0}, as the count is {1}", what, NUMBER(cases.promised)));
    return (cases.read == 0 || is_due) && nm_fail_empty(messages, end, what);
}

/* A word of several characters is one cell, such as 2.0, or a row without spaces. */
static bool add_long_word(struct grid *grid, struct token word, size_t cells_left) {
    size_t width = (size_t)grid->width;
    bool is_cell = has_meaning(nm_meaning_of(&grid->alphabet, word));
    bool fits = word.starts_row && nm_count_characters(word) == width;
    bool is_float = is_cell && memchr(word.text, '.', word.length);
    if (fits && !is_float && width <= cells_left && nm_at_line_end(grid->scanner))
        return nm_add_characters(grid, word);
    if (nm_add_cell(grid, word)) return true;
    if (!is_cell && word.starts_row && is_digit(word.text[0]) && !fits)
        nm_add_to_error(grid->scanner->messages,
                        SAY("packed_row", "a row without spaces must be {0} long", NUMBER(width)));
    return false;
}

static bool read_cells(struct grid *grid, struct layout *layout) {
    size_t width = (size_t)grid->width, total = width * (size_t)grid->height;
    for (size_t count; (count = grid->cells.count) < total;) {
        struct token word = nm_scan_word(grid->scanner, width > SHORT_WORD ? width : SHORT_WORD);
        if (word.at.line != layout->line) end_line(layout, grid->width);
        layout->line = word.at.line;
        if (word.kind == TOKEN_END)
            return nm_fail_expected(
                grid->scanner->messages, word,
                SAY("cell_of", "cell {0} of {1}", NUMBER(count + 1), NUMBER(total)));
        if (!(word.length > 1 ? add_long_word(grid, word, total - count) : nm_add_cell(grid, word)))
            return false;
        nm_add_clean_cells(grid, total - grid->cells.count);
        layout->on_line += (int64_t)(grid->cells.count - count);
    }
    end_line(layout, grid->width);
    return true;
}

static bool read_size(struct grid *grid, struct case_count cases, bool is_counted) {
    struct messages *messages = grid->scanner->messages;
    struct token first = nm_scan_word(grid->scanner, SHORT_WORD);
    grid->begins = first.at;
    if (is_counted && cases.read == cases.promised)
        return first.kind != TOKEN_END &&
               nm_fail_expected(messages, first,
                                SAY("counted_end", "the end of the file, as the count is {0}",
                                    NUMBER(cases.promised)));
    if (first.kind == TOKEN_END)
        return nm_end_cases(messages, cases, first, WORDS("size", "a size"), false);
    return nm_read_side(grid, first, WORDS("row_count", "the number of rows"), &grid->height) &&
           nm_read_side(grid, nm_scan_word(grid->scanner, SHORT_WORD),
                        WORDS("column_count", "the number of columns"), &grid->width) &&
           nm_check_size(grid, first.at);
}

bool nm_read_sized_case(struct grid *grid, struct case_count cases, struct sized_cases *sized) {
    if (!read_size(grid, cases, sized->is_counted)) return false;
    struct layout layout = {0};
    bool complete = read_cells(grid, &layout);
    /* All the cells on one line, or one on each, is a choice and not a slip. */
    if (!layout.first_odd.line || layout.longest == 1 || (complete && layout.lines == 1)) {
        if (complete) sized->suspect.line = 0;
        sized->has_sound_case |= complete && grid->start.line && grid->has_exit;
        return complete;
    }
    struct odd_line odd = layout.first_odd;
    if (!sized->suspect.line) sized->suspect = odd;
    if (!complete) return false;
    /* If the case also ends with its line, the total was right and the numbers are in step. */
    if (layout.lines == grid->height && nm_at_line_end(grid->scanner)) sized->suspect.line = 0;
    nm_warn(grid->scanner->messages, (struct position){odd.line, 1},
            SAY("odd_line",
                "line {0} has {1} where a row has {2}; the cells are taken in order, as the judge "
                "takes them",
                NUMBER(odd.line),
                odd.cells == 1 ? WORDS("one_cell", "1 cell")
                               : SAY("cells", "{0} cells", NUMBER(odd.cells)),
                NUMBER(odd.row_length)));
    return true;
}

void nm_explain_sized_error(struct messages *messages, const struct sized_cases *sized) {
    struct odd_line odd = sized->suspect;
    if (odd.line)
        nm_add_to_error(
            messages,
            SAY("suspect_line", "line {0} is a {1} row, with {2} of {3} cells", NUMBER(odd.line),
                odd.cells < odd.row_length ? WORDS("short", "short") : WORDS("long", "long"),
                NUMBER(odd.cells), NUMBER(odd.row_length)));
}
