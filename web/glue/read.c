/* Reads a text of mazes: how many it holds, one of them, and what is wrong with it. */
#include "board.h"
#include "reply.h"
#include "text/names.h"

enum { MOST_WARNINGS = 4 };

struct source {
    const void *bytes;
    size_t size;
    const char *name;
    nm_format format;
    nm_legend *legend; /* NULL for none */
};

static void reply_message(const nm_message *message) {
    reply_phrase("cause", message->phrase);
    reply_number("line", (double)message->line);
    reply_number("column", (double)message->column);
    reply_number("caseNumber", (double)message->case_number);
    reply_string("suggestion", name_of_format(message->suggestion));
    reply_flag("aboutSymbol", message->cause == NM_CAUSE_SYMBOL);
    reply_end();
}

static void note_warning(void *count, const nm_message *warning) {
    if (++*(int *)count > MOST_WARNINGS) return;
    reply_item("warnings");
    reply_message(warning);
}

/* The visitor places any start or exit that the text lacks. */
static bool begin_reader(const struct source *source, nm_reader **reader) {
    if (!succeeded(nm_reader_from_memory(source->bytes, source->size, reader))) return false;
    nm_reader_set_file_name(*reader, source->name);
    return succeeded(nm_reader_set_format(*reader, source->format)) &&
           succeeded(nm_reader_ignore(*reader, NM_IGNORE_MISSING)) &&
           (!source->legend || succeeded(nm_reader_set_legend(*reader, source->legend)));
}

static void reply_case(const nm_maze *maze, int32_t most_cells) {
    if (nm_maze_width(maze) * nm_maze_height(maze) <= most_cells) {
        reply_object("maze");
        reply_maze(maze);
    } else {
        reply_object("tooLarge");
        reply_number("width", nm_maze_width(maze));
        reply_number("height", nm_maze_height(maze));
    }
    reply_end();
}

static void read_cases(nm_reader *reader, int wanted, int32_t most_cells) {
    int count = 0, warning_count = 0;
    nm_reader_on_warning(reader, note_warning, &warning_count);
    nm_maze *maze;
    nm_status status;
    while ((status = nm_read_maze(reader, &maze)) == NM_OK) {
        if (++count == wanted) reply_case(maze, most_cells);
        nm_maze_free(maze);
    }
    nm_reader_on_warning(reader, NULL, NULL);
    reply_number("count", count);
    reply_number("warningCount", warning_count);
    reply_string("format", name_of_format(nm_reader_format(reader)));
    if (status == NM_ERROR_INPUT) {
        reply_object("error");
        reply_message(nm_reader_error(reader));
    } else {
        succeeded(status);
    }
}

static bool parse_legend(const char *text, nm_legend **legend) {
    if (!succeeded(nm_legend_new(legend))) return false;
    nm_status status = nm_legend_add(*legend, text);
    if (status != NM_ERROR_INPUT) return succeeded(status);
    reply_object("error");
    reply_message(&(nm_message){.phrase = nm_legend_error_phrase(*legend)});
    return false;
}

/* Cases count from 1. */
FOR_SCRIPT void page_read(const void *bytes, size_t size, const char *name, const char *format,
                          const char *legend, int wanted, int32_t most_cells) {
    struct source source = {bytes, size, name, format_named(format), NULL};
    nm_reader *reader = NULL;
    if ((!*legend || parse_legend(legend, &source.legend)) && begin_reader(&source, &reader))
        read_cases(reader, wanted, most_cells);
    nm_reader_free(reader);
    nm_legend_free(source.legend);
}
