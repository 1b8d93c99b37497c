/* The numbers written on the map: costs, and the time left. */
#ifndef EXTRAS_NUMBERS_H
#define EXTRAS_NUMBERS_H

#include "draw/frame.h"

void paint_costs(struct picture *picture);
void paint_times_left(struct picture *picture);

#endif
