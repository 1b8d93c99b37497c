/* The scratch folder, and the signals on which it must be removed. */
#ifndef CLI_POSIX_SCRATCH_H
#define CLI_POSIX_SCRATCH_H

#include <stdbool.h>

/* A path for a program's input, in the folder that os_begin_runs made. */
const char *scratch_input_path(void);
/* A descriptor that is readable after any signal, so that poll cannot miss one. */
int signal_descriptor(void);
/* Empties that descriptor, and says whether a signal has asked this process to stop. */
bool must_stop(void);
/* Removes the folder. After a request to stop, it then ends the process by that signal. */
void end_runs(void);

/* Both ends close on exec. */
bool open_pipe(int ends[2]);

#endif
