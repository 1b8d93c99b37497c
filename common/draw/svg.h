#ifndef COMMON_SVG_H
#define COMMON_SVG_H

#include "draw/scene.h"
#include "text/text.h"

/* A whole SVG file, with the sentence and a legend. Check out->failed afterwards. */
void draw_svg(struct text *out, const struct scene *scene);

#endif
