/* A case in any format, and the checks on its marks. */
#include "format/reader.h"

bool nm_begin_format(nm_reader *reader, nm_format format) {
    reader->progress.format = format;
    reader->scanner.place.keys_are_cells = !is_sized(format);
    nm_make_alphabet(&reader->grid.alphabet, &reader->symbols, format);
    return format != NM_FORMAT_HDU || nm_read_case_count(reader);
}

/* A missing mark may be on the other side of an empty row. */
static const char *describe_empty_row(const struct progress *progress, char text[QUOTED_SIZE]) {
    int64_t line = progress->empty_before ? progress->empty_before : progress->empty_after;
    text[0] = '\0';
    if (line)
        snprintf(text, QUOTED_SIZE, " %s the empty row on line %" PRId64 ", which %s",
                 progress->empty_before ? "below" : "above", line,
                 progress->empty_before ? "begins a new maze" : "ends the maze");
    return text;
}

static bool fail_without_start(nm_reader *reader) {
    struct messages *messages = &reader->messages;
    struct position at = reader->grid.begins;
    nm_format format = reader->progress.format;
    char empty_row[QUOTED_SIZE];
    if (format == NM_FORMAT_MOVINGAI || format == NM_FORMAT_COSTS)
        nm_fail(messages, at, "expected a start, found a %s, which marks none",
                format == NM_FORMAT_COSTS ? "grid of costs" : "Moving AI map");
    else
        nm_fail(messages, at, "expected a start%s in this maze, found none%s",
                has_legend(&reader->symbols)  ? ""
                : format == NM_FORMAT_DRAWING ? " (S)"
                                              : " (2)",
                describe_empty_row(&reader->progress, empty_row));
    nm_set_cause(messages, NM_CAUSE_NO_START);
    return false;
}

bool nm_read_case(nm_reader *reader) {
    nm_format format = reader->progress.format;
    nm_clear_grid(&reader->grid);
    bool is_read = is_sized(format)               ? nm_read_sized_case(reader)
                   : format == NM_FORMAT_MOVINGAI ? nm_read_movingai_case(reader)
                                                  : nm_read_rows_case(reader);
    const struct grid *grid = &reader->grid;
    char empty_row[QUOTED_SIZE];
    if (!is_read || reader->messages.status != NM_OK) return false;
    if (!grid->start.line && !(grid->ignored & (NM_IGNORE_START | NM_IGNORE_MISSING)))
        return fail_without_start(reader);
    if (!grid->has_exit && !(grid->ignored & (NM_IGNORE_EXITS | NM_IGNORE_MISSING)))
        nm_warn(&reader->messages, grid->begins, NM_CAUSE_NO_EXIT, "this maze has no exit%s",
                describe_empty_row(&reader->progress, empty_row));
    reader->progress.cases_read++;
    return true;
}
