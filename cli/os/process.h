/* Running another program, with limits, and leaving nothing of it behind. */
#ifndef CLI_PROCESS_H
#define CLI_PROCESS_H

#include "text.h"

enum { MOST_ERROR_BYTES = 16 * 1024 };

struct run_request {
    char *const *command; /* ends with NULL; started with no shell */
    const struct text *input;
    double seconds;
    size_t output_bytes, memory_bytes;
};

enum ending { ENDED_BY_EXIT, ENDED_BY_CRASH, ENDED_BY_TIME, ENDED_BY_OUTPUT, ENDED_BY_MEMORY };

struct run_result {
    enum ending ending;
    int code; /* the exit status, or what os_crash_name names */
    double seconds;
    struct text output, errors; /* the first MOST_ERROR_BYTES of the latter */
};

/* Makes a scratch folder, which is also where programs are told to keep temporary files. It is
 * removed, and any program stopped, however this one ends, Ctrl-C included. NULL on failure. */
const char *os_begin_runs(void);
/* False, with errno set, if the program cannot be started. */
bool os_run(const struct run_request *request, struct run_result *result);
const char *os_crash_name(int code);

#endif
