/* The judges' formats, hdu and luogu: a size, then that many cells, laid out in any way. */
#include "format/reader.h"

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

bool nm_read_case_count(nm_reader *reader) {
    struct token token = nm_scan_word(&reader->scanner, SHORT_WORD);
    int64_t *count = &reader->progress.cases_promised;
    if (token.kind == TOKEN_END) return nm_fail_empty(reader, token, "the number of cases");
    return (nm_token_number(token, count) && *count < INT64_MAX) ||
           nm_fail_expected(&reader->scanner, token, "the number of cases");
}

static bool read_cells(nm_reader *reader, struct layout *layout) {
    struct scanner *scanner = &reader->scanner;
    struct draft *draft = &reader->draft;
    size_t width = (size_t)draft->width, total = width * (size_t)draft->height;
    while (draft->cells.count < total) {
        struct token word = nm_scan_word(scanner, width > SHORT_WORD ? width : SHORT_WORD);
        if (word.at.line != layout->line) end_line(layout, draft->width);
        layout->line = word.at.line;
        if (word.kind == TOKEN_END)
            return nm_fail_expected(scanner, word, "cell %zu of %zu", draft->cells.count + 1,
                                    total);
        if (word.length > 1) {
            bool alone = word.starts_row && word.length <= width && nm_at_line_end(scanner);
            if (!alone || word.length != width || draft->cells.count + width > total) {
                nm_fail_expected(scanner, word, "%s", nm_digits.description);
                if (word.starts_row && is_digit(word.text[0]) && word.length != width)
                    nm_add_to_error(scanner, "; a row without spaces must be %zu long", width);
                return false;
            }
        }
        if (!nm_add_cells(reader, word, &nm_digits)) return false;
        layout->on_line += (int64_t)word.length;
    }
    end_line(layout, draft->width);
    return true;
}

/* All the cells on one line, or one on each, is a choice and not a slip. */
static bool looks_uneven(const struct layout *layout) {
    return layout->first_odd.line && layout->lines > 1 && layout->longest > 1;
}

bool nm_read_sized_case(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct progress *progress = &reader->progress;
    struct draft *draft = &reader->draft;
    struct token first = nm_scan_word(scanner, SHORT_WORD);
    draft->begins = first.at;
    if (progress->format == NM_FORMAT_HDU && progress->cases_read == progress->cases_promised) {
        if (first.kind == TOKEN_END) return false;
        return nm_fail_expected(scanner, first, "the end of the file, as the count is %" PRId64,
                                progress->cases_promised);
    }
    if (first.kind == TOKEN_END && progress->format == NM_FORMAT_HDU)
        return nm_fail_expected(scanner, first, "a size, as the count is %" PRId64,
                                progress->cases_promised);
    if (first.kind == TOKEN_END)
        return progress->cases_read == 0 && nm_fail_empty(reader, first, "a size");
    if (!nm_read_side(reader, first, "the number of rows", &draft->height)) return false;
    if (!nm_read_side(reader, nm_scan_word(scanner, SHORT_WORD), "the number of columns",
                      &draft->width) ||
        !nm_check_size(reader, first.at))
        return false;

    struct layout layout = {0};
    bool complete = read_cells(reader, &layout);
    if (complete ? !looks_uneven(&layout) : !layout.first_odd.line || layout.longest == 1) {
        if (!complete) return false;
        progress->suspect.line = 0;
        /* An earlier case that was whole and valid speaks against a grid. */
        if (draft->start.line && draft->has_exit) progress->may_be_grid = false;
        return true;
    }
    struct odd_line odd = layout.first_odd;
    if (!progress->suspect.line) progress->suspect = odd;
    if (!complete) return false;
    /* If the case also ends with its line, the total was right and the numbers are in step. */
    if (layout.lines == draft->height && nm_at_line_end(scanner)) progress->suspect.line = 0;
    nm_warn(scanner, (struct position){odd.line, 1},
            "line %" PRId64 " has %" PRId64 " cell%s where a row has %" PRId64
            "; the cells are taken in order, as the judge takes them",
            odd.line, odd.cells, odd.cells == 1 ? "" : "s", odd.row_length);
    return true;
}

void nm_explain_sized_error(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct odd_line odd = reader->progress.suspect;
    if (scanner->status != NM_ERROR_INPUT) return;
    if (odd.line)
        nm_add_to_error(
            scanner, "; line %" PRId64 " is a %s row, with %" PRId64 " of %" PRId64 " cells",
            odd.line, odd.cells < odd.row_length ? "short" : "long", odd.cells, odd.row_length);
    if (reader->progress.may_be_grid) {
        nm_add_to_error(scanner, "; this may be a grid with no size line");
        scanner->error.suggestion = NM_FORMAT_GRID;
    }
}
