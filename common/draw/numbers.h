/* The numbers written on the map: costs, and the time left. */
#ifndef COMMON_NUMBERS_H
#define COMMON_NUMBERS_H

#include "draw/frame.h"

void paint_costs(struct picture *picture);
void paint_times_left(struct picture *picture);

#endif
