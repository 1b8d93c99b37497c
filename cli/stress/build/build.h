/* Making a solution ready to run, without touching the user's files. */
#ifndef CLI_BUILD_H
#define CLI_BUILD_H

#include "stress/program.h"

/* For messages. */
#define SOURCE_ENDINGS ".c, .cpp, .py, .java or .pas"

bool is_source(const char *path);
/* These give PASSED, NO_COMPILE or CANNOT_RUN. */
enum verdict build_file(struct program *program);
enum verdict take_command(struct program *program, char *const *words);
/* False if the language or the compiler has no sanitizer. */
bool build_sanitized(struct program *program);
void free_program(struct program *program);

#endif
