/* All that stands under the map: the sentences, a key to what is on it, and its scales. */
#ifndef COMMON_LEGEND_H
#define COMMON_LEGEND_H

#include "draw/frame.h"

/* Returns the picture's height. */
int paint_legend(struct picture *picture);

#endif
