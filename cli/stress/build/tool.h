/* Finding and running compilers and runtimes. */
#ifndef CLI_TOOL_H
#define CLI_TOOL_H

#include "stress/program.h"

struct tool {
    const char *title, *variable;
    const char *names;          /* the usual ones, in the order to try them */
    const char *version_option; /* with which a working one exits with 0 */
    const char *debian_package, *elsewhere;
};

/* Adds the words that start the tool. False, with the program's trouble set, if there is none. */
bool find_tool(struct program *program, const struct tool *tool, struct text *command);
/* Runs a compiler, and makes all that it printed the program's compiler output. */
bool run_compiler(struct program *program, const struct text *command, double *seconds);
/* Adds the source's path as a word that no tool takes for an option. */
void add_source_path(struct text *command, const struct program *program);
/* Writes or replaces a file. False, with the program's trouble set, on failure. */
bool write_scratch_file(struct program *program, const char *name, const char *bytes, size_t size);
/* The start-up that a runtime may be excused, given how long its compiler took on that runtime. */
static inline double start_up_like(double compile_seconds) { return 0.5 + compile_seconds; }

#endif
