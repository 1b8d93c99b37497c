#include "stress/given_input.h"

#include "output/output.h"
#include "read/text/phrase.h"
#include "stress/source.h"

#include <errno.h>
#include <string.h>

struct reading {
    const char *path;
    const struct problem *problem;
    nm_reader *reader;
};

static void tell_message(const char *path, const char *label, const nm_message *message) {
    tell_at(path, message->line, message->column, message->case_number, "%s%s", label,
            IN_ENGLISH(message->phrase));
}

static void on_warning(void *context, const nm_message *warning) {
    struct reading *reading = context;
    tell_message(reading->path, "warning: ", warning);
}

/* Returns what is wrong with the maze as a case, or NULL. */
static const char *take_maze(const nm_maze *maze, struct size largest, struct case_list *cases) {
    static const nm_cell ranks[] = {NM_START, NM_EXIT, NM_RESET, NM_FLOOR, NM_WALL};
    struct size size = {nm_maze_height(maze), nm_maze_width(maze)};
    if (!fits_in(size, largest)) return "larger than the judge allows; see --judge and --max-size";
    struct test_case taken = filled_case(size, NM_WALL);
    int ends[NM_RESET + 1] = {0};
    for (int y = 0; y < size.rows; y++)
        for (int x = 0; x < size.columns; x++) {
            const nm_cell *cell = ranks;
            while (*cell != NM_WALL && !nm_maze_has(maze, (nm_point){x, y}, *cell)) cell++;
            *cell_at(&taken, x, y) = (uint8_t)*cell;
            ends[*cell]++;
        }
    if (ends[NM_START] != 1 || ends[NM_EXIT] != 1) return "without exactly one start and one exit";
    add_case(cases, &taken);
    return NULL;
}

static bool read_cases(struct reading *reading, struct case_list *cases) {
    nm_maze *maze;
    nm_status status;
    while ((status = nm_read_maze(reading->reader, &maze)) == NM_OK) {
        const char *fault = take_maze(maze, reading->problem->largest, cases);
        nm_maze_free(maze);
        if (!fault) continue;
        int64_t line, column;
        nm_reader_position(reading->reader, &line, &column);
        tell_at(reading->path, line, column, (int64_t)cases->count + 1, "a maze %s", fault);
        return false;
    }
    if (status == NM_ERROR_INPUT)
        tell_message(reading->path, "", nm_reader_error(reading->reader));
    else if (status != NM_END)
        must(status);
    return status == NM_END;
}

/* Another judge's input would be reworded in silence, and its program blamed. */
static bool suits_judge(const struct reading *reading, const struct case_list *cases) {
    bool has_count = reading->problem->has_count;
    if (nm_reader_format(reading->reader) == (has_count ? NM_FORMAT_LUOGU : NM_FORMAT_HDU))
        complain("%s has %s count line, so it needs --judge %s", reading->path,
                 has_count ? "no" : "a", judge_problems[has_count ? LUOGU : HDU].judge);
    else if (cases->count == 0 || (!has_count && cases->count > 1))
        complain("%s has %zu cases, which the %s judge never gives", reading->path, cases->count,
                 reading->problem->judge);
    else
        return true;
    return false;
}

/* Whether the file is its cases, apart from the amount of space between the numbers. */
static bool has_same_numbers(const char *file, const char *cases) {
    for (;;) {
        size_t length = word_length(cases = skip_blanks(cases));
        if (word_length(file = skip_blanks(file)) != length || strncmp(file, cases, length) != 0)
            return false;
        if (length == 0) return !*file;
        file += length;
        cases += length;
    }
}

bool read_given_input(struct given_input *given, const char *path, const struct problem *problem) {
    if (!read_whole_file(path, &given->text)) {
        complain("cannot open %s: %s", path, strerror(errno));
        return false;
    }
    struct reading reading = {.path = path, .problem = problem};
    must(nm_reader_from_memory(given->text.bytes, given->text.length, &reading.reader));
    nm_reader_set_file_name(reading.reader, path);
    nm_reader_on_warning(reading.reader, on_warning, &reading);
    bool is_read = read_cases(&reading, &given->cases) && suits_judge(&reading, &given->cases);
    nm_reader_free(reading.reader);
    struct text plain = {0};
    add_input_text(&plain, problem, &given->cases);
    if (!has_same_numbers(given->text.bytes, text_string(&plain))) {
        given->text.length = 0;
        text_add(&given->text, text_string(&plain));
    }
    text_free(&plain);
    return is_read;
}

void free_given_input(struct given_input *given) {
    free_cases(&given->cases);
    text_free(&given->text);
}
