#include "transcript.h"

#include <inttypes.h>
#include <string.h>

const char *const backends[2] = {"portable", "avx2"};

enum { LONGEST_ENTRY = 800 };

struct transcriber {
    struct reading reading;
    size_t offset;
    char *text;
    size_t length, capacity;
};

/* Where the next entry goes. */
static char *end_of(struct transcriber *transcriber) {
    if (transcriber->text) transcriber->length += strlen(transcriber->text + transcriber->length);
    if (!transcriber->text || transcriber->length + LONGEST_ENTRY > transcriber->capacity) {
        transcriber->capacity = 2 * (transcriber->length + LONGEST_ENTRY);
        transcriber->text = realloc(transcriber->text, transcriber->capacity);
        REQUIRE(transcriber->text != NULL);
    }
    transcriber->text[transcriber->length] = '\0';
    return transcriber->text + transcriber->length;
}

static ptrdiff_t read_chunk(void *context, void *buffer, size_t capacity) {
    struct transcriber *transcriber = context;
    size_t count = transcriber->reading.size - transcriber->offset;
    if (count > capacity) count = capacity;
    if (transcriber->reading.chunk && count > transcriber->reading.chunk)
        count = transcriber->reading.chunk;
    if (count) memcpy(buffer, (const char *)transcriber->reading.text + transcriber->offset, count);
    transcriber->offset += count;
    return (ptrdiff_t)count;
}

static void check_message(const nm_message *message) {
    REQUIRE(message->line >= 1 && message->column >= 1 && message->case_number >= 1);
    REQUIRE(strncmp(message->text, message->brief, strlen(message->brief)) == 0);
    for (const char *c = message->text; *c; c++) REQUIRE(*c >= ' ' && *c <= '~');
}

static void note_warning(void *context, const nm_message *warning) {
    struct transcriber *transcriber = context;
    check_message(warning);
    sprintf(end_of(transcriber), "W%" PRId64 ":%" PRId64 " ", warning->line, warning->column);
    if (transcriber->reading.quotes_warnings) sprintf(end_of(transcriber), "(%s) ", warning->brief);
}

static nm_status next_cells(struct transcriber *transcriber, nm_reader *reader) {
    nm_maze *maze;
    nm_status status = nm_read_maze(reader, &maze);
    for (nm_point at = {0, 0}; maze && at.y < nm_maze_height(maze); at.y++) {
        for (at.x = 0; at.x < nm_maze_width(maze); at.x++) {
            nm_cell cell = NM_RESET;
            while (!nm_maze_has(maze, at, cell)) cell--;
            int cost = cell == NM_WALL ? 1 : nm_maze_terrain(maze, at);
            if (cost > 1)
                sprintf(end_of(transcriber), "[%d]", cost);
            else
                sprintf(end_of(transcriber), "%c", "#.SER"[cell]);
        }
        sprintf(end_of(transcriber), at.y + 1 < nm_maze_height(maze) ? "/" : " ");
    }
    nm_maze_free(maze);
    return status;
}

static nm_status next_decimals(struct transcriber *transcriber, nm_reader *reader) {
    nm_decimal values[4], timer = {0};
    int count = transcriber->reading.content == DECIMAL_POINTS ? 2 : 4;
    nm_status status = count == 2 ? nm_read_decimal_point(reader, values)
                                  : nm_read_decimal_query(reader, values, values + 2, &timer);
    for (int i = 0; status == NM_OK && i < count; i += 2)
        sprintf(end_of(transcriber), "%s,%s ", values[i].text, values[i + 1].text);
    if (status == NM_OK && timer.text) sprintf(end_of(transcriber), "T%s ", timer.text);
    return status;
}

static nm_status next_answers(struct transcriber *transcriber, nm_reader *reader,
                              nm_solver *solver) {
    int64_t minutes[300];
    size_t count = 0;
    nm_maze *maze = NULL;
    nm_status status = transcriber->reading.backend ? nm_solve_batch(solver, reader, NULL, minutes,
                                                                     COUNT_OF(minutes), &count)
                                                    : nm_read_maze(reader, &maze);
    if (maze && transcriber->reading.ignored)
        sprintf(end_of(transcriber), "%dx%d ", nm_maze_height(maze), nm_maze_width(maze));
    else if (maze)
        REQUIRE(nm_solve(solver, maze, NULL, &minutes[count++]) == NM_OK);
    for (size_t i = 0; i < count; i++) sprintf(end_of(transcriber), "%" PRId64 " ", minutes[i]);
    nm_maze_free(maze);
    return status;
}

static nm_status next_entry(struct transcriber *transcriber, nm_reader *reader,
                            const nm_maze *map) {
    nm_point ends[2];
    nm_decimal timer = {0};
    enum content content = transcriber->reading.content;
    int count = content == POINTS ? 1 : 2;
    nm_status status = content == POINTS ? nm_read_point(reader, &ends[0])
                       : content == QUERIES
                           ? nm_read_query(reader, map, &ends[0], &ends[1])
                           : nm_read_timed_query(reader, map, &ends[0], &ends[1], &timer);
    for (int i = 0; status == NM_OK && i < count; i++)
        sprintf(end_of(transcriber), "%d,%d ", ends[i].x, ends[i].y);
    if (status == NM_OK && timer.text) sprintf(end_of(transcriber), "T%s ", timer.text);
    return status;
}

static void set_symbols(nm_reader *reader, struct reading reading) {
    nm_legend *legend;
    if (reading.open) REQUIRE(nm_reader_set_open(reader, reading.open) == NM_OK);
    if (!reading.legend) return;
    REQUIRE(nm_legend_new(&legend) == NM_OK && nm_legend_add(legend, reading.legend) == NM_OK);
    REQUIRE(nm_reader_set_legend(reader, legend) == NM_OK);
    nm_legend_free(legend);
}

char *transcribe(struct reading reading) {
    struct transcriber transcriber = {.reading = reading};
    nm_reader *reader;
    nm_maze *map;
    /* Wanting routes takes the general search, so the bit sets are checked against it too. */
    nm_solver *solver = solver_wanting(NM_WANT_ROUTE);
    REQUIRE(nm_maze_new(10, 8, NULL, &map) == NM_OK);
    nm_maze_set(map, (nm_point){9, 7}, NM_WALL);
    REQUIRE(nm_reader_new(read_chunk, &transcriber, &reader) == NM_OK);
    nm_reader_set_format(reader, reading.format);
    nm_reader_ignore(reader, reading.ignored);
    nm_reader_on_warning(reader, note_warning, &transcriber);
    set_symbols(reader, reading);
    if (reading.file_name) {
        nm_reader_set_file_name(reader, reading.file_name);
        nm_reader_allow_look_ahead(reader);
    }
    if (reading.backend) REQUIRE(nm_solver_set_backend(solver, reading.backend) == NM_OK);

    nm_status status;
    do
        status = reading.content == MAZES            ? next_answers(&transcriber, reader, solver)
                 : reading.content == CELLS          ? next_cells(&transcriber, reader)
                 : reading.content >= DECIMAL_POINTS ? next_decimals(&transcriber, reader)
                                                     : next_entry(&transcriber, reader, map);
    while (status == NM_OK);
    const nm_message *error = nm_reader_error(reader);
    REQUIRE(status == (error ? NM_ERROR_INPUT : NM_END));
    if (error) {
        check_message(error);
        sprintf(end_of(&transcriber), "%" PRId64 ":%" PRId64 " case %" PRId64 ": %s%s", error->line,
                error->column, error->case_number, error->brief,
                error->suggestion ? " [suggests]" : "");
    }
    end_of(&transcriber);
    nm_reader_free(reader);
    nm_solver_free(solver);
    nm_maze_free(map);
    return transcriber.text;
}

bool backend_runs_here(const char *name) {
    nm_solver *solver = solver_wanting(0);
    bool runs = nm_solver_set_backend(solver, name) == NM_OK;
    nm_solver_free(solver);
    return runs;
}

char *transcribe_every_way(struct reading reading, size_t chunk) {
    char *plain = transcribe(reading);
    reading.chunk = chunk;
    size_t ways = reading.content == MAZES && !reading.ignored ? COUNT_OF(backends) : 0;
    for (size_t way = 0; way <= ways; way++) {
        reading.backend = way < ways ? backends[way] : NULL;
        if (reading.backend && !backend_runs_here(reading.backend)) continue;
        char *other = transcribe(reading);
        if (strcmp(plain, other) != 0) fprintf(stderr, "plain: %s\nother: %s\n", plain, other);
        REQUIRE(strcmp(plain, other) == 0);
        free(other);
    }
    return plain;
}
