/* Writing files whole or not at all, even on Ctrl-C. Each call reports its own failure on stderr.
 */
#ifndef CLI_SAVE_H
#define CLI_SAVE_H

#include "text/text.h"

/* Fails if the file exists. */
bool save_new(const char *path, const struct text *contents);
/* On failure, an existing file is as it was. */
bool save_over(const char *path, const struct text *contents);
/* Makes the folder and any that lead to it. */
bool make_folders(const char *path);

#endif
