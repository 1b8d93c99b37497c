#include "os/os.h"
#include "output.h"
#include "stress/stress.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_WORDS = 64, COMPILE_SECONDS = 120, COMPILE_MEBIBYTES = 2047 };

static bool is_cpp(const char *path) {
    return has_ending(path, ".cpp") || has_ending(path, ".cc") || has_ending(path, ".cxx");
}

bool is_source(const char *path) { return is_cpp(path) || has_ending(path, ".c"); }

/* `compiler` may hold several words, as $CC often does. Judges define ONLINE_JUDGE, and solutions
 * use it to choose between stdin and a local file. */
static bool run_compiler(const char *compiler, const char *source, const char *program,
                         struct run_result *result) {
    struct text words = {0}, path = {0}, nothing = {0};
    text_format(&words, "%s -O2 -DONLINE_JUDGE -o", compiler);
    text_format(&path, "%s%s", strchr("-@", source[0]) ? "./" : "", source);
    const char *command[MOST_WORDS + 4];
    int count = 0;
    for (char *word = strtok(words.bytes, " "); word && count < MOST_WORDS;
         word = strtok(NULL, " "))
        command[count++] = word;
    command[count++] = program;
    command[count++] = path.bytes;
    command[count++] = "-lm";
    command[count] = NULL;
    struct run_request request = {(char *const *)command, &nothing, COMPILE_SECONDS, 1 << 20,
                                  (size_t)COMPILE_MEBIBYTES << 20};
    bool ran = os_run(&request, result);
    int cause = errno;
    text_free(&words);
    text_free(&path);
    errno = cause;
    return ran;
}

bool compile(const char *source, const char *program) {
    static const char *const usual[2][3] = {{"cc", "gcc", "clang"}, {"c++", "g++", "clang++"}};
    int file = os_open(source);
    if (file < 0) {
        complain("cannot open %s: %s", source, strerror(errno));
        return false;
    }
    os_close(file);
    const char *variable = is_cpp(source) ? "CXX" : "CC", *chosen = getenv(variable);
    if (chosen && !*chosen) chosen = NULL;
    if (os_is_terminal(OS_STDERR)) show_progress("compiling");
    struct run_result result = {0};
    bool ran = chosen && run_compiler(chosen, source, program, &result);
    for (size_t i = 0; !chosen && !ran && i < COUNT_OF(usual[0]); i++)
        ran = run_compiler(usual[is_cpp(source)][i], source, program, &result);

    bool built = ran && result.ending == ENDED_BY_EXIT && result.code == 0;
    if (!ran) {
        complain("cannot run the compiler %s: %s; install one, or name it in %s",
                 chosen ? chosen : usual[is_cpp(source)][0], strerror(errno), variable);
    } else if (!built) {
        for (char *line = strtok(result.errors.bytes, "\r\n"); line; line = strtok(NULL, "\r\n"))
            tell("%s", line);
        complain("%s does not compile", source);
    }
    text_free(&result.output);
    text_free(&result.errors);
    return built;
}
