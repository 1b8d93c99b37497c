/* What a picture is painted on: an SVG, or a bitmap. Lengths are in pixels. */
#ifndef COMMON_CANVAS_H
#define COMMON_CANVAS_H

#include "draw/palette.h"

struct spot {
    double x, y;
};

/* A texture repeats every TILE pixels from the picture's corner, in texture_ink. */
enum texture { SOLID, HATCHED, CROSSED, DOTTED, TEXTURE_COUNT };
enum { TILE = 8 };

struct fill {
    colour colour;
    enum texture texture;
};

/* Which point of the text is given. A LABEL is centred, and bold. */
enum lettering { FROM_LEFT, CENTRED, FROM_RIGHT, LABEL };

/* The only character beyond ASCII. */
#define TIMES_SIGN "\xC3\x97"

struct canvas {
    void (*strip)(struct canvas *, int x, int y, int width, int height, struct fill);
    /* With round ends, so a line of no length is a disc. */
    void (*line)(struct canvas *, struct spot from, struct spot to, double width, colour);
    /* Convex, with its corners in clockwise order. */
    void (*polygon)(struct canvas *, const struct spot *corners, int count, colour);
    /* `at` is half way up a capital. The text needs no escaping. */
    void (*text)(struct canvas *, struct spot at, double size, enum lettering, const char *text,
                 colour);
};

static inline struct fill solid(colour shade) { return (struct fill){shade, SOLID}; }
static inline colour texture_ink(struct fill fill) { return mix_colours(fill.colour, INK, 0.33); }

static inline struct spot moved(struct spot spot, struct spot by, double times) {
    return (struct spot){spot.x + by.x * times, spot.y + by.y * times};
}

#endif
