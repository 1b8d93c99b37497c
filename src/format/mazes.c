/* A stream of mazes: its beginning, the choice of format for each case, and the checks on marks. */
#include "format/reader.h"

static bool is_sized(nm_format format) {
    return format == NM_FORMAT_HDU || format == NM_FORMAT_LUOGU;
}

static bool read_draft(nm_reader *reader) {
    switch (reader->progress.format) {
    case NM_FORMAT_GRID: return nm_read_rows_case(reader, &nm_digits);
    case NM_FORMAT_DRAWING: return nm_read_rows_case(reader, &nm_drawing);
    case NM_FORMAT_MOVINGAI: return nm_read_movingai_case(reader);
    default: return nm_read_sized_case(reader);
    }
}

static bool check_marks(nm_reader *reader) {
    const struct draft *draft = &reader->draft;
    nm_format format = reader->progress.format;
    if (!draft->start.line && !(reader->ignored & NM_IGNORE_START))
        return nm_fail(&reader->scanner, draft->begins, "expected a start%s",
                       format == NM_FORMAT_MOVINGAI  ? ", found a Moving AI map, which marks none"
                       : format == NM_FORMAT_DRAWING ? " (S) in this maze, found none"
                                                     : " (2) in this maze, found none");
    if (!draft->has_exit && !(reader->ignored & NM_IGNORE_EXITS))
        nm_warn(&reader->scanner, draft->begins, "this maze has no exit");
    return reader->scanner.status == NM_OK;
}

bool nm_read_case(nm_reader *reader) {
    reader->draft.cells.count = 0;
    reader->draft.start.line = 0;
    reader->draft.has_exit = false;
    if (!read_draft(reader) || !check_marks(reader)) return false;
    reader->progress.cases_read++;
    return true;
}

static bool begin_stream(nm_reader *reader) {
    struct progress *progress = &reader->progress;
    if (!progress->begun) {
        progress->begun = true;
        nm_skip_title(reader);
        if (progress->format == NM_FORMAT_DETECT) nm_detect_format(reader);
        if (reader->scanner.status == NM_OK && progress->format == NM_FORMAT_HDU &&
            !nm_read_case_count(reader))
            nm_explain_sized_error(reader);
    }
    return reader->scanner.status == NM_OK;
}

nm_status nm_read_maze(nm_reader *reader, nm_maze **maze) {
    struct scanner *scanner = &reader->scanner;
    const struct draft *draft = &reader->draft;
    *maze = NULL;
    if (!begin_stream(reader)) return scanner->status;
    scanner->case_number = reader->progress.cases_read + 1;
    if (!nm_read_case(reader)) {
        if (is_sized(reader->progress.format)) nm_explain_sized_error(reader);
        return scanner->status == NM_OK ? NM_END : scanner->status;
    }
    if (nm_maze_new(draft->width, draft->height, draft->cells.items, maze) != NM_OK)
        nm_fail_memory(scanner);
    return scanner->status;
}

bool nm_read_tidy_cases(nm_reader *reader, enum backend backend, struct small_batch *batch,
                        size_t limit) {
    struct progress *progress = &reader->progress;
    struct source *source = &reader->scanner.source;
    struct place *place = &reader->scanner.place;
    if (!begin_stream(reader) || !is_sized(progress->format) || reader->ignored) return false;
    /* These need nm_read_maze to see the case, or hold state that the backends know nothing of. */
    if (place->quoted || place->closed || place->after_cr || progress->suspect.line ||
        source->at == source->filled)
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

bool nm_reader_ignores_start(const nm_reader *reader) { return reader->ignored & NM_IGNORE_START; }
void nm_reader_fail_memory(nm_reader *reader) { nm_fail_memory(&reader->scanner); }
