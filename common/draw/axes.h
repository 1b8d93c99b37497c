/* A robot map's coordinates, along its left and bottom edges. */
#ifndef COMMON_AXES_H
#define COMMON_AXES_H

#include "draw/frame.h"

void paint_axes(struct picture *picture);

#endif
