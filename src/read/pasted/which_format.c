/* Finds a stream's format from its first lines, reading no further than it must. */
#include "read/pasted/code.h"
#include "read/pasted/row_stats.h"
#include "read/pasted/table_labels.h"

enum { LONGEST_COUNT = 9 };

/* Whether the text is valid in that format, as far as a look ahead goes. */
static bool reads_as(struct document *document, nm_format format) {
    struct scanner *scanner = &document->scanner;
    struct progress before = document->progress;
    struct bookmark top = nm_look_ahead(scanner);
    scanner->place.lenient = false;
    /* A missing start tells against a format even where it is no error. */
    unsigned ignored = document->grid.ignored;
    document->grid.ignored &= ~(unsigned)NM_IGNORE_MISSING;
    if (nm_begin_format(document, format))
        while (nm_read_case(document)) {
        }
    bool is_valid = document->messages.status == NM_OK || source_looked_too_far(&scanner->source);
    nm_return_to(scanner, &top);
    document->progress = before;
    document->grid.ignored = ignored;
    return is_valid;
}

static nm_format settle_narrow_grid(struct document *document, nm_format sized) {
    bool as_grid = reads_as(document, NM_FORMAT_GRID);
    if (!reads_as(document, sized)) return NM_FORMAT_GRID;
    if (!as_grid || document->messages.status != NM_OK) return sized;
    nm_fail(&document->messages, document->scanner.place.next,
            SAY("two_formats",
                "expected one format, found text that is valid both as grid and as {0}",
                AS_IS(sized == NM_FORMAT_HDU ? "hdu" : "luogu")));
    document->messages.error.suggestion = NM_FORMAT_GRID;
    return sized;
}

static nm_format settle_one_line(struct document *document, const struct line *line) {
    if (has_legend(&document->symbols)) return NM_FORMAT_GRID;
    if (reads_as(document, NM_FORMAT_HDU)) return NM_FORMAT_HDU;
    if (line->semicolons > 0 && line->semicolons + 1 < line->words) return NM_FORMAT_GRID;
    if (line->delimiters == 0 && reads_as(document, NM_FORMAT_LUOGU)) return NM_FORMAT_LUOGU;
    return NM_FORMAT_HDU;
}

static bool all_cells(const struct line *line) { return line->digit_cells == line->characters; }

static bool is_drawn(const struct line *line) {
    return line->words > 0 && (line->numeric == 0 || line->drawn > line->digit_cells);
}

/* A first line of one word is a count, or a row without spaces. */
static bool begins_packed_grid(const struct line *first, const struct line *second) {
    if (first->characters < 3 || second->words != 1) return false;
    if (second->characters == first->characters) return true;
    return all_cells(first) && (second->characters >= 3 || first->has_leading_zero ||
                                first->characters > LONGEST_COUNT);
}

static bool could_be_rows(const struct line *first, const struct line *second) {
    if (!all_cells(first) || (first->words > 1 && first->words != first->characters)) return false;
    return second->words == 0 ||
           (second->words == first->words && second->characters == first->characters);
}

static nm_format format_of_code(struct scanner *scanner) {
    struct bookmark top = nm_look_ahead(scanner);
    nm_enter_code(scanner);
    struct token cell = next_token(scanner, NM_MAX_CELLS);
    bool is_number = cell.length > 0 && (is_digit(cell.text[0]) || nm_token_is_number(cell));
    nm_return_to(scanner, &top);
    return is_number ? NM_FORMAT_GRID : NM_FORMAT_DRAWING;
}

/* The first two lines, and whether a drawing follows a count or a size. */
struct opening {
    struct line first, second;
    bool is_whole, has_drawing;
};

static struct opening study_opening(struct document *document) {
    struct scanner *scanner = &document->scanner;
    struct bookmark top = nm_look_ahead(scanner);
    bool is_plain_digits = !has_legend(&document->symbols);
    struct opening opening = {
        .first = nm_study_line(scanner, &document->known, is_plain_digits ? UNTIL_CASE : WHOLE)};
    const struct line *first = &opening.first, *second = &opening.second;
    opening.is_whole = !first->is_unfinished;
    /* A count and a case, with a number that is no cell: someone may be waiting for the answer. */
    if (is_plain_digits && first->has_later_start && has_size_at(first, 1) && !all_cells(first) &&
        !has_size_at(first, 0))
        opening.is_whole = false;
    if (opening.is_whole && first->words > 0 && !first->is_code && !first->is_map_header &&
        !is_drawn(first)) {
        if (first->words <= 2) nm_skip_headings(document);
        opening.second = nm_study_next_line(scanner, &document->known, UNTIL_CASE);
        if (second->names_output) opening.second = (struct line){0};
        opening.has_drawing = first->words <= 2 && is_drawn(second);
        if (first->words == 1 && second->words == 2 && all_numbers(second) &&
            nm_skip_blank_lines(scanner) && !is_digit(nm_peek(scanner).as)) {
            struct line third = nm_study_line(scanner, &document->known, GLANCE);
            opening.has_drawing = is_drawn(&third) && !third.is_fence;
        }
    }
    nm_return_to(scanner, &top);
    return opening;
}

static nm_format format_of_numbers(struct document *document, const struct opening *opening) {
    const struct line *first = &opening->first, *second = &opening->second;
    bool has_own_numbers = has_legend(&document->symbols);
    if (first->is_cut_short)
        return all_cells(first) || has_own_numbers ? NM_FORMAT_GRID : NM_FORMAT_HDU;
    if (!opening->is_whole) return NM_FORMAT_HDU;
    if (has_own_numbers && !all_numbers(first)) return NM_FORMAT_GRID;
    document->progress.may_be_grid = could_be_rows(first, second);
    if (first->words > 2) return second->words ? NM_FORMAT_GRID : settle_one_line(document, first);
    /* The side of a square, which a drawing's reader checks. */
    if (has_own_numbers && first->words == 1 && first->leading[0] > 2 &&
        (int64_t)cells_in(second) == first->leading[0] && !reads_as(document, NM_FORMAT_HDU))
        return NM_FORMAT_DRAWING;
    if (first->words == 1 && begins_packed_grid(first, second)) return NM_FORMAT_GRID;
    nm_format sized = first->words == 2 ? NM_FORMAT_LUOGU : NM_FORMAT_HDU;
    /* A leading tab may be the empty first cell of a narrow grid. */
    if (first->indent.tabs > second->indent.tabs && second->delimiters > 0 &&
        !reads_as(document, sized))
        return NM_FORMAT_GRID;
    bool may_be_narrow =
        has_own_numbers || first->has_floats || (document->is_spreadsheet && all_cells(first));
    bool is_alike = first->words == second->words || (has_own_numbers && second->words == 0);
    return may_be_narrow && is_alike ? settle_narrow_grid(document, sized) : sized;
}

nm_format nm_detect_format(struct document *document) {
    if (nm_code_follows(&document->scanner)) return format_of_code(&document->scanner);
    struct opening opening = study_opening(document);
    const struct line *first = &opening.first;
    if (first->is_map_header) return NM_FORMAT_MOVINGAI;
    struct labels labels = nm_find_labels(document);
    if (labels.kind >= LABELS_LIKELY) return labels.is_drawn ? NM_FORMAT_DRAWING : NM_FORMAT_GRID;
    if (first->words == 0 || is_drawn(first) || (opening.has_drawing && all_numbers(first)))
        return NM_FORMAT_DRAWING;
    return format_of_numbers(document, &opening);
}
