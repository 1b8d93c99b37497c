/* A case in any format, and the checks on its marks. */
#include "read/pasted/document.h"

#include "read/movingai/movingai.h"

bool nm_begin_format(struct document *document, nm_format format) {
    document->progress.format = format;
    document->scanner.place.keys_are_cells = !is_sized(format);
    nm_make_alphabet(&document->grid.alphabet, &document->symbols, format);
    document->progress.sized.is_counted = format == NM_FORMAT_HDU;
    return format != NM_FORMAT_HDU ||
           nm_read_case_count(&document->scanner, &document->progress.cases);
}

static bool read_sized_case(struct document *document) {
    struct progress *progress = &document->progress;
    /* A page may have several samples, each with its own count. */
    progress->begins_sample = false;
    if (nm_skip_headings(document) && progress->begins_sample && progress->sized.is_counted &&
        progress->cases.read == progress->cases.promised)
        nm_read_case_count(&document->scanner, &progress->cases);
    return nm_read_sized_case(&document->grid, progress->cases, &progress->sized);
}

static bool read_movingai_case(struct document *document) {
    document->scanner.place.keys_are_cells = false;
    nm_skip_headings(document);
    return document->progress.cases.read > 0 ? nm_end_movingai_map(&document->grid)
                                             : nm_read_movingai_map(&document->grid);
}

/* A missing mark may be on the other side of an empty row. */
#define BESIDE_EMPTY_ROW(progress, lack)                                                           \
    ((progress).empty_before                                                                       \
         ? SAY("below_empty_row", "{0} below the empty row on line {1}, which begins a new maze",  \
               lack, NUMBER((progress).empty_before))                                              \
     : (progress).empty_after                                                                      \
         ? SAY("above_empty_row", "{0} above the empty row on line {1}, which ends the maze",      \
               lack, NUMBER((progress).empty_after))                                               \
         : (lack))

static bool fail_without_start(struct document *document) {
    struct messages *messages = &document->messages;
    nm_format format = document->progress.format;
    nm_phrase lack = SAY("no_start", "expected a start{0} in this maze, found none",
                         AS_IS(has_legend(&document->symbols) ? ""
                               : format == NM_FORMAT_DRAWING  ? " (S)"
                                                              : " (2)"));
    nm_fail(
        messages, document->grid.begins,
        format == NM_FORMAT_COSTS
            ? WORDS("no_start_in_costs",
                    "expected a start, found a grid of costs, which marks none")
        : format == NM_FORMAT_MOVINGAI
            ? WORDS("no_start_in_map", "expected a start, found a Moving AI map, which marks none")
            : BESIDE_EMPTY_ROW(document->progress, lack));
    nm_set_cause(messages, NM_CAUSE_NO_START);
    return false;
}

/* With stops, a trip needs none. */
static void warn_without_exit(struct document *document) {
    const struct grid *grid = &document->grid;
    if (!names_stops(grid->alphabet.legend))
        nm_warn_of(&document->messages, grid->begins, NM_CAUSE_NO_EXIT,
                   BESIDE_EMPTY_ROW(document->progress, WORDS("no_exit", "this maze has no exit")));
    else if (!memchr(grid->cells.items, NM_STOP, grid->cells.count))
        nm_warn_of(&document->messages, grid->begins, NM_CAUSE_NO_STOP,
                   BESIDE_EMPTY_ROW(document->progress,
                                    WORDS("no_stop", "this maze has no stop and no exit")));
}

bool nm_read_case(struct document *document) {
    nm_format format = document->progress.format;
    nm_clear_grid(&document->grid);
    bool is_read = is_sized(format)               ? read_sized_case(document)
                   : format == NM_FORMAT_MOVINGAI ? read_movingai_case(document)
                                                  : nm_read_rows_case(document);
    const struct grid *grid = &document->grid;

    if (!is_read || document->messages.status != NM_OK) return false;
    if (!grid->start.line && !(grid->ignored & (NM_IGNORE_START | NM_IGNORE_MISSING)))
        return fail_without_start(document);
    if (!grid->has_exit && !(grid->ignored & (NM_IGNORE_EXITS | NM_IGNORE_MISSING)))
        warn_without_exit(document);
    document->progress.cases.read++;
    return true;
}
