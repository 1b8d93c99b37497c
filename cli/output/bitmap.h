#ifndef CLI_BITMAP_H
#define CLI_BITMAP_H

#include "draw/scene.h"
#include "text/text.h"

/* The same picture as draw_svg. False after a message. */
bool draw_png(struct text *out, const struct scene *scene);

#endif
