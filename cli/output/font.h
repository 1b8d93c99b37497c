/* Lettering as pen strokes, so that a PNG needs no font on the machine. */
#ifndef CLI_FONT_H
#define CLI_FONT_H

#include "draw/canvas.h"

/* A canvas's `text`, in terms of its `line`. */
void stroke_text(struct canvas *canvas, struct spot at, double size, enum lettering lettering,
                 const char *text, colour ink);

#endif
