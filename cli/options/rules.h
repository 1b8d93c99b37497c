#ifndef CLI_RULES_H
#define CLI_RULES_H

#include "options/options.h"

/* The rules that the options give, in the units of `map`, or of cells if that is NULL. NULL after a
 * message. The caller frees them. */
nm_rules *rules_for(const struct options *options, const nm_map *map);

#endif
