#include "format/labels.h"

#include "format/line.h"

static bool is_delimited(const struct line *line) { return line->delimiters + 1 == line->words; }

/* The labels of the columns begin one cell in, and the rows are one word longer. */
static enum label_kind kind_over_labelled_rows(const struct line *line, const struct line *next) {
    bool has_corner =
        gap_delimits(&line->indent) && !gap_delimits(&next->indent) && is_delimited(line);
    if (line->counts && !line->has_names) {
        bool rows_count_too = line->counts_from <= 1 && next->leading[0] == line->counts_from;
        bool is_printed = line->indent.spaces > 1 && line->counts_from == 0 && line->words > 1;
        return rows_count_too && (has_corner || is_printed) ? LABELS_CERTAIN : NO_LABELS;
    }
    if (line->words < 2 || line->symbols == line->words) return NO_LABELS;
    if (line->counts && (has_corner || line->indent.quotes || line->brackets))
        return LABELS_CERTAIN;
    if (line->counts)
        return line->delimiters == 0 && line->indent.spaces > 0 ? LABELS_LIKELY : NO_LABELS;
    return has_corner && line->numbers == 0 ? LABELS_LIKELY : NO_LABELS;
}

static enum label_kind kind_over_bare_rows(const nm_reader *reader, const struct line *line) {
    if (!line->counts || line->words < 2) return NO_LABELS;
    if (line->has_names) return line->symbols == line->words ? NO_LABELS : LABELS_LIKELY;
    if (line->counts_from != 0 || !is_delimited(line)) return NO_LABELS;
    bool could_be_cells = line->symbols == line->words || has_legend(&reader->symbols) ||
                          reader->progress.format == NM_FORMAT_COSTS;
    return could_be_cells ? LABELS_OR_CELLS : LABELS_LIKELY;
}

struct labels nm_find_labels(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct labels labels = {0};
    struct bookmark top = nm_look_ahead(scanner);
    struct line line = nm_study_line(scanner, &reader->known, WHOLE);
    if (!line.is_code && may_be_labels(&line) && !line.is_unfinished) {
        struct line next = nm_study_line(scanner, &reader->known, WHOLE);
        size_t columns = line.words - line.brackets, row_words = line.brackets ? 2 : 1;
        if (next.words == columns + row_words) labels.kind = kind_over_labelled_rows(&line, &next);
        if (labels.kind != NO_LABELS) labels.row_words = row_words;
        if (next.words == columns) labels.kind = kind_over_bare_rows(reader, &line);
        if (next.words == columns && line.counts_after_name && line.symbols < line.words &&
            is_delimited(&line) && next.leading[0] == 0)
            labels = (struct labels){LABELS_LIKELY, .row_words = 1};
        labels.is_drawn = next.numbers <= labels.row_words && next.drawn > 0;
        if (labels.kind == LABELS_OR_CELLS && labels.is_drawn) labels.kind = LABELS_LIKELY;
    }
    nm_return_to(scanner, &top);
    return labels;
}

size_t nm_skip_labels(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    struct labels labels = nm_find_labels(reader);
    struct position at = scanner->place.next;
    reader->progress.has_labels = labels.kind != NO_LABELS;
    if (labels.kind == LABELS_OR_CELLS)
        nm_warn(&reader->messages, at, NM_CAUSE_OTHER,
                "read this line as cells, but it counts from 0 like the header that pandas "
                "writes; if it is one, save with header=False");
    if (labels.kind == LABELS_LIKELY)
        nm_warn(&reader->messages, at, NM_CAUSE_OTHER, "skipped this line as a header%s",
                labels.row_words ? ", and the first column as labels" : "");
    if (labels.kind >= LABELS_LIKELY) {
        nm_skip_line(scanner);
        nm_skip_blank_lines(scanner);
    }
    return labels.row_words;
}
