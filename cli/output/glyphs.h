/* The maze as a grid of characters. Colour only adds to it: each kind of cell has its own glyph. */
#ifndef CLI_GLYPHS_H
#define CLI_GLYPHS_H

#include "draw/words.h"

struct terminal {
    struct text *out;
    int width;
    bool colour, unicode;
};

/* With its legend, and the route or else the zones. A map wider than the terminal is scaled down.
 */
void add_glyphs(const struct terminal *terminal, const struct scene *scene, bool with_route);

#endif
