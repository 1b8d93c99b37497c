#include "stress/build/tool.h"

#include "os/os.h"
#include "os/paths.h"
#include "os/process.h"
#include "stress/words.h"

#include <errno.h>
#include <string.h>

enum { COMPILE_SECONDS = 120, COMPILE_MEBIBYTES = 2047, MOST_COMPILER_BYTES = 1 << 20 };

/* Returns whether it could be started. */
static bool run_tool(const struct text *command, struct text *printed, bool *succeeded,
                     double *seconds) {
    struct run_request request = {command,
                                  NULL,
                                  &(struct text){0},
                                  COMPILE_SECONDS,
                                  MOST_COMPILER_BYTES,
                                  (size_t)COMPILE_MEBIBYTES << 20};
    struct run_result result = {0};
    bool ran = os_run(&request, &result);
    int cause = errno;
    *succeeded = ran && result.ending == ENDED_BY_EXIT && result.code == 0;
    if (seconds) *seconds = result.seconds;
    if (printed) {
        printed->length = 0;
        text_format(printed, "%s%s", text_string(&result.output), text_string(&result.errors));
    }
    text_free(&result.output);
    text_free(&result.errors);
    errno = cause;
    return ran;
}

bool run_compiler(struct program *program, const struct text *command, double *seconds) {
    bool succeeded;
    run_tool(command, &program->compiler_output, &succeeded, seconds);
    return succeeded;
}

static bool is_program(const char *path, int length) {
    struct text name = {0};
    text_format(&name, "%.*s", length, path);
    bool found = os_exists(name.bytes) && !os_is_folder(name.bytes);
    text_add(&name, ".exe");
    found = found || (OS_IS_WINDOWS && os_exists(name.bytes));
    text_free(&name);
    return found;
}

/* A variable such as CC may hold several words. A word may be in quotes, and needs none if it is
 * the path of a program. */
static void split_variable(const char *value, struct text *command) {
    while (*(value += strspn(value, " "))) {
        bool is_quoted = *value == '"' || *value == '\'';
        int length = (int)strcspn(value + is_quoted, is_quoted ? (char[]){*value, '\0'} : " ");
        for (int end = (int)strlen(value); !is_quoted && end > length; end--)
            if ((!value[end] || value[end] == ' ') && is_program(value, end)) length = end;
        value += is_quoted;
        add_word(command, "%.*s", length, value);
        value += length + (value[length] != '\0');
    }
}

/* Windows and macOS have stand-ins for python and javac that start, but only say how to get them.
 */
static bool works(const struct tool *tool, const char *name) {
    struct text command = {0};
    add_word(&command, "%s", name);
    add_words(&command, tool->version_option);
    bool succeeded;
    run_tool(&command, NULL, &succeeded, NULL);
    text_free(&command);
    return succeeded;
}

static bool find_usual(struct program *program, const struct tool *tool, struct text *command) {
    struct text names = {0};
    add_words(&names, tool->names);
    const char *name = NULL;
    while ((name = next_word(&names, name)) && !works(tool, name)) {
    }
    if (name)
        add_word(command, "%s", name);
    else
        text_format(&program->trouble,
                    "cannot run the %s %s; install it (Debian and Ubuntu: sudo apt install %s; "
                    "elsewhere: %s), or name it in %s",
                    tool->title, names.bytes, tool->debian_package, tool->elsewhere,
                    tool->variable);
    text_free(&names);
    return name != NULL;
}

static bool can_start(struct program *program, const struct tool *tool, struct text *command) {
    size_t length = command->length;
    add_words(command, tool->version_option);
    bool succeeded, started = run_tool(command, NULL, &succeeded, NULL);
    command->length = length;
    if (!started)
        text_format(&program->trouble,
                    "cannot run the %s %s, which %s names: %s; mend that, or install one (Debian "
                    "and Ubuntu: sudo apt install %s; elsewhere: %s)",
                    tool->title, command->bytes, tool->variable, strerror(errno),
                    tool->debian_package, tool->elsewhere);
    return started;
}

bool find_tool(struct program *program, const struct tool *tool, struct text *command) {
    struct text chosen = {0};
    os_add_variable(&chosen, tool->variable);
    split_variable(text_string(&chosen), command);
    text_free(&chosen);
    return command->length ? can_start(program, tool, command) : find_usual(program, tool, command);
}

void add_source_path(struct text *command, const struct program *program) {
    add_word(command, "%s%s", strchr("-@", program->path[0]) ? "./" : "", program->path);
}

bool write_scratch_file(struct program *program, const char *name, const char *bytes, size_t size) {
    struct text path = {0};
    text_format(&path, "%s/%s", program->scratch, name);
    os_remove(path.bytes);
    int file = os_create_new(path.bytes);
    bool written = file >= 0 && os_write(file, bytes, size);
    if (!written)
        text_format(&program->trouble, "cannot write %s: %s", path.bytes, strerror(errno));
    if (file >= 0) os_close(file);
    text_free(&path);
    return written;
}
