/* The formats whose rows tell a maze's size: grid, drawing and costs. */
#include "read/pasted/code.h"
#include "read/pasted/grid_row.h"
#include "read/pasted/row_stats.h"
#include "read/pasted/size_line.h"
#include "read/pasted/table_labels.h"

struct rows {
    struct size_line size;
    size_t label_words;
    bool is_code;
    bool is_ragged; /* spaces are cells, and editors drop them at the end of a line */
    struct gap first_indent;
    bool counts_down; /* the first column is 0, 1, 2 or 1, 2, 3 so far */
    int64_t counts_from;
    bool was_warned, has_doubtful_comma;
};

static void warn_once(struct document *document, struct rows *rows, struct position at,
                      nm_cause cause, nm_phrase doubt) {
    if (!rows->was_warned) nm_warn_of(&document->messages, at, cause, doubt);
    rows->was_warned = true;
}

/* Blanks between cells mean nothing. Where they may have been meant as cells, that is said. */
static void warn_of_spacing(struct document *document, struct rows *rows,
                            const struct grid_row *row, struct position at, struct gap indent) {
    bool is_drawn = document->progress.format == NM_FORMAT_DRAWING && !rows->label_words;
    bool tabs_differ = indent.tabs != rows->first_indent.tabs;
    if (row->comma.line && !row->ends_at_semicolon && !rows->has_doubtful_comma) {
        nm_warn(&document->messages, row->comma,
                WORDS("comma_is_gap",
                      "read this comma as a gap between cells, though it may be a decimal comma"));
        rows->has_doubtful_comma = true;
    }
    if (row->semicolon.line)
        warn_once(document, rows, row->semicolon, NM_CAUSE_OTHER,
                  row->ends_at_semicolon
                      ? WORDS("semicolon_ends_row", "read a semicolon as the end of a row")
                      : WORDS("semicolon_is_gap",
                              "read a semicolon as a gap between cells, since as the "
                              "end of a row it would leave rows of different lengths"));
    else if (row->doubled_tab.line)
        warn_once(document, rows, row->doubled_tab, NM_CAUSE_OTHER,
                  WORDS("two_tabs",
                        "read two tabs as one gap, not as an empty cell; fill any empty cells"));
    else if (tabs_differ && row->has_tabs)
        warn_once(
            document, rows, at, NM_CAUSE_OTHER,
            WORDS("leading_tab",
                  "read a tab at the start of a row as indentation, not as an empty cell, which "
                  "shifts the row; fill any empty cells"));
    else if ((tabs_differ || indent.spaces != rows->first_indent.spaces) &&
             (is_drawn || row->is_packed))
        warn_once(
            document, rows, at, NM_CAUSE_SYMBOL,
            WORDS("uneven_indent",
                  "this row is not indented as the first is; the spaces were not read as cells"));
    else if (row->doubled_space.line && is_drawn)
        warn_once(
            document, rows, row->doubled_space, NM_CAUSE_SYMBOL,
            WORDS("run_of_spaces", "read a run of spaces as one gap between cells, not as floor"));
}

static bool check_length(struct document *document, const struct rows *rows,
                         const struct grid_row *row, struct position at) {
    struct grid *grid = &document->grid;
    if (grid->height == 0 || (rows->is_ragged && row->length > (size_t)grid->width))
        grid->width = (int32_t)row->length;
    if (rows->is_ragged)
        return LIST_PUSH(document->row_lengths, row->length) || scanner_fail_memory(grid->scanner);
    if (row->length == (size_t)grid->width) return true;
    nm_fail_row(grid, row->length, at, grid->begins.line);
    if (document->progress.format == NM_FORMAT_DRAWING && !row->is_packed && row->length > 1 &&
        !row->has_commas && !row->has_tabs && !rows->is_code) {
        nm_add_to_error(&document->messages,
                        WORDS("spaces_unread", "spaces were not read as cells"));
        nm_set_cause(&document->messages, NM_CAUSE_SYMBOL);
    }
    return false;
}

/* False on an error, and where there is no row. */
static bool read_row(struct document *document, struct rows *rows) {
    struct scanner *scanner = &document->scanner;
    struct grid *grid = &document->grid;
    struct grid_row row = {.width = grid->height && !rows->is_ragged ? (size_t)grid->width : 0,
                           .in_sheet = document->is_spreadsheet};
    struct token word = next_token(scanner, longest_row(row.width));
    if (word.kind == TOKEN_ROW_END && !rows->is_code) document->progress.empty_after = word.at.line;
    if (word.kind != TOKEN_WORD) return false;
    struct gap indent =
        word.starts_row && !rows->label_words ? scanner->place.gap : rows->first_indent;
    for (size_t i = 0; i < rows->label_words && word.kind == TOKEN_WORD; i++)
        word = nm_scan(scanner, longest_row(row.width));
    if (word.kind != TOKEN_WORD)
        return nm_fail_expected(&document->messages, word,
                                WORDS("after_label", "cells after the row's label"));
    int64_t number = 0;
    rows->counts_down = rows->counts_down && nm_token_whole(word, &number);
    if (grid->height == 0) {
        grid->begins = word.at;
        rows->first_indent = indent;
        rows->counts_from = number == 1;
    }
    rows->counts_down &= number == rows->counts_from + grid->height;
    if (!nm_add_row(grid, word, &row)) return false;
    warn_of_spacing(document, rows, &row, word.at, indent);
    document->progress.has_semicolons |= row.has_semicolons;
    if (!check_length(document, rows, &row, word.at)) return false;
    grid->height++;
    return true;
}

/* A whole line of cells with no spaces is no heading and raises no doubt. Taking it at once halves
 * the time for a stream of drawings. The zero bytes after the text at hand are no cells. */
static bool read_clean_row(struct document *document, const struct rows *rows) {
    struct source *source = &document->scanner.source;
    struct place *place = &document->scanner.place;
    size_t width = (size_t)document->grid.width;
    const uint8_t *text = source->bytes + source->at;
    if (width < 2 || width > SHORT_WORD || rows->is_ragged || rows->is_code || rows->label_words ||
        rows->size.count || rows->first_indent.size || rows->counts_down ||
        place->next.column != 1 || place->after_cr || place->closed || source->holds ||
        has_legend(&document->symbols))
        return false;
    uint8_t bits = 0;
    for (size_t i = 0; i < width; i++) bits |= document->grid.alphabet.cells[text[i]];
    if (bits == NO_MEANING || text[width] != '\n') return false;
    struct token word = {TOKEN_WORD, true, place->next, text, width};
    source->at += width + 1;
    place->next.line++;
    document->grid.height++;
    return nm_add_characters(&document->grid, word);
}

static bool another_row_follows(struct document *document, const struct rows *rows) {
    struct scanner *scanner = &document->scanner;
    if (scanner->place.code.is_active) return true;
    if (is_size_of(&rows->size, &document->grid) && !rows->is_ragged) return false;
    if (rows->is_code && scanner->place.code.is_named) return false;
    if (scanner->place.row_has_word) return true;
    if (rows->is_code && !nm_at_line_end(scanner) && nm_enter_code(scanner)) return true;
    return !nm_heading_follows(document, (size_t)document->grid.width);
}

static void warn_of_cut(struct document *document, int64_t empty_row) {
    nm_warn(
        &document->messages, (struct position){empty_row, 1},
        WORDS("cut_maze",
              "this empty row ends the maze, and the rows below are another; if not, remove it"));
}

/* With no marks to miss, nothing else shows that an empty row has cut a map in two. To look further
 * could keep a pipe waiting for its answer, so there it is said when the rest has come. */
static void check_for_cut(struct document *document) {
    const struct grid *grid = &document->grid;
    struct progress *progress = &document->progress;
    if (progress->may_be_cut && progress->empty_before)
        warn_of_cut(document, progress->empty_before);
    progress->may_be_cut = progress->empty_after && !grid->has_marks && progress->cases.read == 0 &&
                           (grid->ignored & NM_IGNORE_START);
    if (!progress->may_be_cut || !document->is_at_hand) return;
    progress->may_be_cut = false;
    struct bookmark top = nm_look_ahead(&document->scanner);
    struct line next = nm_study_next_line(&document->scanner, &document->known, WHOLE);
    nm_return_to(&document->scanner, &top);
    if (cells_in(&next) == (size_t)grid->width) warn_of_cut(document, progress->empty_after);
}

static bool finish_rows(struct document *document, const struct rows *rows) {
    const struct grid *grid = &document->grid;
    struct messages *messages = &document->messages;
    if (grid->height == 0)
        return nm_fail_expected(messages, next_token(&document->scanner, SHORT_WORD),
                                WORDS("row", "a row"));
    if (rows->is_code && grid->cells.count == 2 && grid->height == 1 && !grid->has_marks)
        return nm_fail(messages, grid->begins,
                       WORDS("only_a_pair", "expected a maze, found a list that is only a pair"));
    int32_t by_chance = document->is_spreadsheet && rows->counts_from == 0 ? 2 : 3;
    if (rows->counts_down && grid->height > by_chance && grid->width > 1)
        nm_warn(messages, grid->begins,
                WORDS("cells_or_index",
                      "read the first column as cells, but it counts up like the index that pandas "
                      "writes; if it is one, save with index=False, or in R row.names=FALSE"));
    if (grid->alphabet.format == NM_FORMAT_COSTS && grid->width == 2 && !rows->size.count &&
        grid->costs.items[0] == grid->height - 1 && grid->costs.items[1] == 2)
        nm_warn(messages, grid->begins,
                WORDS("costs_or_size",
                      "read this line as costs, though it could be the size of the rows below"));
    check_for_cut(document);
    if (rows->is_code && !nm_check_declared_size(&document->grid)) return false;
    return (!rows->is_ragged || nm_pad_rows(&document->grid, document->row_lengths.items)) &&
           nm_check_size_line(document, &rows->size);
}

bool nm_read_rows_case(struct document *document) {
    struct scanner *scanner = &document->scanner;
    struct progress *progress = &document->progress;
    struct grid *grid = &document->grid;
    uint8_t space = grid->alphabet.cells[' '];
    struct rows rows = {.is_code = scanner->place.code.is_active,
                        .is_ragged = space == NM_WALL || space == NM_FLOOR};
    int32_t last_width = grid->width;
    progress->empty_before = progress->empty_after;
    progress->empty_after = 0;
    if (!rows.is_code) {
        if (!nm_read_size_lines(document, &rows.size)) return false;
        if (progress->cases.read == 0 || progress->has_labels)
            rows.label_words = nm_skip_labels(document);
        rows.is_code = !rows.label_words && nm_enter_code(scanner);
    }
    rows.counts_down = !rows.label_words && !rows.is_code;
    document->row_lengths.count = 0;
    grid->height = 0;
    while (read_row(document, &rows)) {
        while (read_clean_row(document, &rows)) {
        }
        if (!another_row_follows(document, &rows)) break;
    }
    if (grid->width != last_width) progress->empty_before = 0;
    return document->messages.status == NM_OK && finish_rows(document, &rows);
}
