/* The numbers written on the map: costs, the time left, and a robot map's coordinates. */
#ifndef EXTRAS_NUMBERS_H
#define EXTRAS_NUMBERS_H

#include "draw/frame.h"

/* These go under the route. */
void paint_costs(struct picture *picture);
void paint_times_left(struct picture *picture);
void paint_axes(struct picture *picture);

#endif
