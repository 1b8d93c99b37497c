/* The route as a line, coloured by the time left. */
#ifndef COMMON_TRAIL_H
#define COMMON_TRAIL_H

#include "draw/frame.h"

enum { SHADES = 24 }; /* steps of colour from an empty timer to a full one */

void paint_trail(const struct picture *picture);

#endif
