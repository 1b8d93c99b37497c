#include "format/size_line.h"

#include "format/line.h"

/* Where digits are cells too, only a line unlike the one below it is no row. */
static struct size_line find_size_line(nm_reader *reader) {
    struct scanner *scanner = &reader->scanner;
    nm_format format = reader->progress.format;
    if (format == NM_FORMAT_GRID || scanner->place.row_has_word ||
        !is_digit(source_peek(&scanner->source, 0)))
        return (struct size_line){0};
    struct bookmark top = nm_look_ahead(scanner);
    struct line line = nm_study_line(scanner, &reader->known, GLANCE);
    bool is_size = all_numbers(&line) && !line.has_empty_cell && line.words <= 2 &&
                   line.leading[0] > 0 && (line.words == 1 || line.leading[1] > 0);
    if (is_size && (format == NM_FORMAT_COSTS || has_legend(&reader->symbols))) {
        struct line next = nm_study_line(scanner, &reader->known, GLANCE);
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

bool nm_read_size_lines(nm_reader *reader, struct size_line *size) {
    struct scanner *scanner = &reader->scanner;
    struct progress *progress = &reader->progress;
    *size = (struct size_line){0};
    for (;; nm_skip_line(scanner)) {
        if (!nm_skip_headings(reader))
            return nm_end_cases(reader, nm_scan(scanner, SHORT_WORD), "a maze", size->count > 0);
        struct size_line next = size->count < 2 ? find_size_line(reader) : (struct size_line){0};
        if (!next.count || (size->count && (progress->cases_read || progress->cases_promised)))
            break;
        if (size->count) progress->cases_promised = size->numbers[0];
        *size = next;
    }
    if (progress->cases_promised && progress->cases_read == progress->cases_promised)
        return nm_fail(&reader->messages, size->count ? size->at : scanner->place.next,
                       "expected the end of the file, as the count is %" PRId64 ", found more",
                       progress->cases_promised);
    if (progress->has_sizes && size->count < 2)
        return nm_fail(&reader->messages, scanner->place.next,
                       "expected a size line, found more rows than the last one gave");
    progress->has_sizes = size->count == 2;
    return true;
}

bool nm_check_size_line(nm_reader *reader, const struct size_line *size) {
    const struct grid *grid = &reader->grid;
    struct progress *progress = &reader->progress;
    if (size->count == 0 || is_size_of(size, grid)) return true;
    if (size->count == 1 && size->numbers[0] == grid->height) return true;
    if (size->count == 1 && progress->cases_read == 0 && !progress->cases_promised) {
        progress->cases_promised = size->numbers[0];
        return true;
    }
    return nm_fail(
        &reader->messages, size->at,
        "expected this line to be the size of the rows below, or one of them; found %" PRId32
        " rows of %" PRId32 " cells",
        grid->height, grid->width);
}
