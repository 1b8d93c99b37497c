/* Results to stdout, and errors, warnings and progress to stderr, each in its turn. */
#ifndef CLI_OUTPUT_H
#define CLI_OUTPUT_H

#include "allocate.h"
#include "nightmare.h"
#include "text/text.h"

enum { EXIT_FINE = 0, EXIT_FOUND_FAULT = 1, EXIT_TROUBLE = 2 };

/* Results not yet written. A failed write ends the program. */
extern struct text results;
void flush_results(void);
void flush_results_if_many(void);
/* For results that slow work may follow: also writes a few, unless that would be too often. */
void flush_results_if_due(void);

/* One line on stderr, after the results so far, with any control characters made visible. */
void tell(const char *format, ...) FORMATTED(1, 2);
/* The same after a place in a file. A line of 0 is no place, as in an image. */
void tell_at(const char *file, int64_t line, int64_t column, int64_t case_number,
             const char *format, ...) FORMATTED(5, 6);
/* The same after the program's name. Returns EXIT_TROUBLE. */
int complain(const char *format, ...) FORMATTED(1, 2);
_Noreturn void die_of_memory(void);
/* For library calls whose arguments are known to be good. */
void must(nm_status status);

/* Whether to show progress now: only on a terminal, and only a few times a second. */
bool progress_is_due(void);
void show_progress(const char *format, ...) FORMATTED(1, 2);

#endif
