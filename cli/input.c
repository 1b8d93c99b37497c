#include "input.h"

#include "os/os.h"
#include "output.h"

#include <errno.h>
#include <string.h>

#ifdef _WIN32
#define END_KEY "Ctrl-Z and Enter"
#else
#define END_KEY "Ctrl-D"
#endif

static ptrdiff_t read_input(void *context, void *buffer, size_t capacity) {
    struct input *input = context;
    if (input->may_wait) {
        if (input->before_wait) input->before_wait(input->context);
        flush_results();
    }
    ptrdiff_t count = os_read(input->file, buffer, capacity);
    if (count < 0) input->read_error = errno;
    return count;
}

static void report(const struct input *input, const nm_message *message, const char *severity,
                   const char *advice, const char *more_advice) {
    tell_at(input->name, message->line, message->column, message->case_number, "%s%s%s%s", severity,
            message->text, advice, more_advice);
}

static void report_warning(void *input, const nm_message *warning) {
    report(input, warning, "warning: ", "", "");
}

/* A Moving AI map that was read to its end has failed for want of a start. */
static bool is_unmarked_map(const struct input *input) {
    const nm_message *error = nm_reader_error(input->reader);
    int64_t line, column;
    nm_reader_position(input->reader, &line, &column);
    return nm_reader_format(input->reader) == NM_FORMAT_MOVINGAI && error->case_number == 1 &&
           input->needs_start && error->line == line && error->column == column;
}

bool check_read(const struct input *input, nm_status status) {
    if (status == NM_OK || status == NM_END) return true;
    const nm_message *error = nm_reader_error(input->reader);
    if (status == NM_ERROR_READ)
        complain("cannot read %s: %s", input->name, strerror(input->read_error));
    else if (!error)
        must(status);
    else if (error->suggestion != NM_FORMAT_DETECT)
        report(input, error, "", "; if so, use --format ", format_name(error->suggestion));
    else
        report(input, error, "", is_unmarked_map(input) ? "; use --start and --exit" : "", "");
    return false;
}

bool open_file(struct input *input, const char *path, const char *expected) {
    bool is_stdin = strcmp(path, "-") == 0;
    *input = (struct input){.name = is_stdin ? "<stdin>" : path,
                            .file = is_stdin ? OS_STDIN : os_open(path)};
    if (input->file < 0) {
        complain("cannot open %s: %s", path, strerror(errno));
        return false;
    }
    input->may_wait = os_may_wait(input->file);
    if (is_stdin && os_is_terminal(OS_STDIN)) {
        tell("Type or paste %s.", expected);
        tell("End with " END_KEY ". 'nightmare --help' says more.");
    }
    return true;
}

bool open_input(struct input *input, const char *path, const char *expected) {
    if (!open_file(input, path, expected)) return false;
    must(nm_reader_new(read_input, input, &input->reader));
    nm_reader_set_file_name(input->reader, path);
    nm_reader_on_warning(input->reader, report_warning, input);
    return true;
}

bool open_mazes(struct input *input, const char *path, const struct options *options) {
    if (!open_input(input, path, "a count, then each maze as ROWS COLUMNS and its cells, 0 to 4"))
        return false;
    must(nm_reader_set_format(input->reader, options->format));
    bool is_map = options->command == QUERY || options->command == COVER;
    input->needs_start = !is_map && !options->has_start;
    must(nm_reader_ignore(input->reader,
                          (is_map || options->has_start ? NM_IGNORE_START : 0U) |
                              (is_map || options->exit_count ? NM_IGNORE_EXITS : 0U)));
    if (!options->open || nm_reader_set_open(input->reader, options->open) == NM_OK) return true;
    complain("--open: expected map characters, such as .GS, found '%s'", options->open);
    return false;
}

void close_input(struct input *input) {
    nm_reader_free(input->reader);
    if (input->file > OS_STDERR) os_close(input->file);
}
