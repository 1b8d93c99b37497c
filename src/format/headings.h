/* The text around mazes: titles, fences and a sample's output. */
#ifndef NM_HEADINGS_H
#define NM_HEADINGS_H

#include "format/reader.h"

/* Passes over those and blank lines, and stops before the next word. False if there is none. */
bool nm_skip_headings(nm_reader *reader);
/* Whether the line that comes next, straight under rows of that width, is such text. */
bool nm_heading_follows(nm_reader *reader, size_t width);

#endif
