#ifndef CLI_PACK_H
#define CLI_PACK_H

#include "options/judge_options.h"

/* Writes the test set that the options ask for, whole or not at all. False after a message. */
bool write_pack(const struct judge_options *options);

#endif
