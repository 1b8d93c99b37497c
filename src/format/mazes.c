/* A stream of mazes, one at a time or as batches of tidy ones. */
#include "format/reader.h"
#include "format/stream.h"
#include "format/tidy.h"

static void warn_of_open_characters(nm_reader *reader) {
    nm_format format = reader->progress.format;
    if (!reader->symbols.names_open || format == NM_FORMAT_MOVINGAI) return;
    nm_warn(&reader->messages, reader->scanner.place.next, NM_CAUSE_SYMBOL,
            "the open characters are for Moving AI maps; %s",
            format == NM_FORMAT_DRAWING ? "in this drawing they are floor, and the rest is as usual"
                                        : "they change nothing in this grid of numbers");
}

static bool begin_stream(nm_reader *reader) {
    struct progress *progress = &reader->progress;
    if (progress->begun) return reader->messages.status == NM_OK;
    progress->begun = true;
    nm_make_alphabet(&reader->known, &reader->symbols, NM_FORMAT_DETECT);
    reader->scanner.place.keys_are_cells = !is_sized(progress->format);
    nm_skip_headings(reader);
    if (progress->format == NM_FORMAT_DETECT) progress->format = nm_detect_format(reader);
    warn_of_open_characters(reader);
    if (reader->messages.status == NM_OK && !nm_begin_format(reader, progress->format))
        nm_explain_sized_error(reader);
    return reader->messages.status == NM_OK;
}

nm_status nm_read_maze(nm_reader *reader, nm_maze **maze) {
    struct messages *messages = &reader->messages;
    *maze = NULL;
    if (!begin_stream(reader)) return messages->status;
    messages->case_number = reader->progress.cases_read + 1;
    bool is_read = nm_read_case(reader);
    reader->last = reader->grid.begins;
    if (is_read) return nm_make_maze(&reader->grid, maze) ? NM_OK : messages->status;
    if (messages->status == NM_OK) return NM_END;
    if (is_sized(reader->progress.format)) nm_explain_sized_error(reader);
    if (messages->error.cause == NM_CAUSE_NO_START)
        nm_advise_caller(messages, "to read a map without one, call nm_reader_ignore first");
    return messages->status;
}

bool nm_read_tidy_cases(nm_reader *reader, enum backend backend, struct small_batch *batch,
                        size_t limit) {
    struct progress *progress = &reader->progress;
    struct source *source = &reader->scanner.source;
    struct place *place = &reader->scanner.place;
    if (!begin_stream(reader) || !is_sized(progress->format) || reader->grid.ignored ||
        has_legend(&reader->symbols))
        return false;
    /* These need nm_read_maze to see the case, or hold state that the backends know nothing of. */
    if (place->quoted || place->closed || place->after_cr || progress->suspect.line ||
        (place->in_gap && place->gap.empty_cell) || source->at == source->filled)
        return false;

    if (limit > SMALL_BATCH) limit = SMALL_BATCH;
    int64_t cases_left = progress->cases_promised - progress->cases_read;
    if (progress->format == NM_FORMAT_HDU && cases_left < (int64_t)limit)
        limit = (size_t)cases_left;
    struct small_cursor cursor = {source->bytes + source->at, place->next.line};
    nm_scan_tidy(backend, &cursor, batch, limit);
    if (batch->count == 0) return false;
    source->at = (size_t)(cursor.at - source->bytes);
    *place = (struct place){.next = {cursor.line, 1}};
    progress->cases_read += (int64_t)batch->count;
    progress->may_be_grid = false;
    return true;
}

bool nm_reader_ignores_start(const nm_reader *reader) {
    return reader->grid.ignored & (NM_IGNORE_START | NM_IGNORE_MISSING);
}

void nm_reader_fail_memory(nm_reader *reader) { scanner_fail_memory(&reader->scanner); }
