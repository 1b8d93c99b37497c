/* All that stands under the map: the sentences, a key to what is on it, and its scales. */
#ifndef EXTRAS_LEGEND_H
#define EXTRAS_LEGEND_H

#include "draw/frame.h"

/* Returns the picture's height. */
int paint_legend(struct picture *picture);

#endif
