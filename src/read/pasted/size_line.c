#include "read/pasted/size_line.h"

#include "read/pasted/row_stats.h"

/* Where digits are cells too, only a line unlike the one below it is no row. */
static struct size_line find_size_line(struct document *document) {
    struct scanner *scanner = &document->scanner;
    nm_format format = document->progress.format;
    if (format == NM_FORMAT_GRID || scanner->place.row_has_word ||
        !is_digit(source_peek(&scanner->source, 0)))
        return (struct size_line){0};
    struct bookmark top = nm_look_ahead(scanner);
    struct line line = nm_study_line(scanner, &document->known, GLANCE);
    bool is_size = all_numbers(&line) && !line.has_empty_cell && line.words <= 2 &&
                   line.leading[0] > 0 && (line.words == 1 || line.leading[1] > 0);
    if (is_size && (format == NM_FORMAT_COSTS || has_legend(&document->symbols))) {
        struct line next = nm_study_line(scanner, &document->known, GLANCE);
        bool is_column = next.words == 1 && next.numbers == 1 && line.words == 1 &&
                         (format == NM_FORMAT_COSTS || (int64_t)next.characters != line.leading[0]);
        is_size =
            next.words > 0 && !is_column &&
            (cells_in(&next) != cells_in(&line) || next.words < line.words || next.numbers == 0);
    }
    nm_return_to(scanner, &top);
    return (struct size_line){
        line.at, {line.leading[0], line.leading[1]}, is_size ? line.words : 0};
}

bool nm_read_size_lines(struct document *document, struct size_line *size) {
    struct scanner *scanner = &document->scanner;
    struct progress *progress = &document->progress;
    *size = (struct size_line){0};
    for (;; nm_skip_line(scanner)) {
        if (!nm_skip_headings(document))
            return nm_end_cases(&document->messages, progress->cases, nm_scan(scanner, SHORT_WORD),
                                WORDS("maze", "a maze"), size->count > 0);
        struct size_line next = size->count < 2 ? find_size_line(document) : (struct size_line){0};
        if (!next.count || (size->count && (progress->cases.read || progress->cases.promised)))
            break;
        if (size->count) progress->cases.promised = size->numbers[0];
        *size = next;
    }
    if (progress->cases.promised && progress->cases.read == progress->cases.promised)
        return nm_fail(&document->messages, size->count ? size->at : scanner->place.next,
                       SAY("past_count",
                           "expected the end of the file, as the count is {0}, found more",
                           NUMBER(progress->cases.promised)));
    if (progress->has_sizes && size->count < 2)
        return nm_fail(
            &document->messages, scanner->place.next,
            WORDS("past_size", "expected a size line, found more rows than the last one gave"));
    progress->has_sizes = size->count == 2;
    return true;
}

bool nm_check_size_line(struct document *document, const struct size_line *size) {
    const struct grid *grid = &document->grid;
    struct progress *progress = &document->progress;
    if (size->count == 0 || is_size_of(size, grid)) return true;
    if (size->count == 1 && size->numbers[0] == grid->height) return true;
    if (size->count == 1 && progress->cases.read == 0 && !progress->cases.promised) {
        progress->cases.promised = size->numbers[0];
        return true;
    }
    return nm_fail(&document->messages, size->at,
                   SAY("wrong_size",
                       "expected this line to be the size of the rows below, or one of them; found "
                       "{0} rows of {1} cells",
                       NUMBER(grid->height), NUMBER(grid->width)));
}
