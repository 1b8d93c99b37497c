/* Stand-ins for the headers that only Windows has, or that only its file names find. */
#ifndef CLI_HEADERS_H
#define CLI_HEADERS_H

#include "stress/program.h"

/* Writes, in the scratch folder, one for each such header that the source includes, and adds its
 * name to a list that has commas between its items. False if one cannot be written. */
bool write_stand_in_headers(struct program *program, struct text *list);

#endif
