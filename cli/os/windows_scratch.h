/* The scratch folder, and the Ctrl-C on which it must be removed. */
#ifndef CLI_WINDOWS_SCRATCH_H
#define CLI_WINDOWS_SCRATCH_H

#include <stdbool.h>
#include <wchar.h>

enum { LONGEST_PATH = 520 };

/* A path in the folder that os_begin_runs made, and a different one at each call. */
void new_scratch_path(wchar_t path[LONGEST_PATH]);
bool must_stop(void);
/* Removes the folder and ends the process as Ctrl-C does. Any thread may call it. */
_Noreturn void stop_now(void);

#endif
