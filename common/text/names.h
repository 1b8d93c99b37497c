/* The words for the library's enums, as every front end spells them. */
#ifndef COMMON_NAMES_H
#define COMMON_NAMES_H

#include "nightmare_import.h"

/* As in JSON. NULL for NM_REASON_NONE. */
const char *name_of_reason(nm_reason reason);
/* As --format takes it. Empty for NM_FORMAT_DETECT. */
const char *name_of_format(nm_format format);
/* NM_FORMAT_DETECT if no text format has that name. */
nm_format format_named(const char *name);
/* What a --format is read from. NM_SOURCE_DETECT if there is no such format. */
nm_source source_named(const char *name);

#endif
