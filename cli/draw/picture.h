/* A scene as shapes, painted the same way on an SVG or a PNG canvas. Lengths are in pixels. */
#ifndef CLI_PICTURE_H
#define CLI_PICTURE_H

#include "draw/scene.h"

typedef uint32_t colour; /* 0xRRGGBB */

struct spot {
    double x, y;
};

struct canvas {
    /* A strip of whole cells. */
    void (*strip)(struct canvas *, int x, int y, int width, int height, colour);
    /* With round ends, so a line of no length is a disc. */
    void (*line)(struct canvas *, struct spot from, struct spot to, double width, colour);
    /* Convex, with its corners in clockwise order. */
    void (*polygon)(struct canvas *, const struct spot *corners, int count, colour);
    /* Centred. Only digits, and the capitals that png.c has strokes for. */
    void (*label)(struct canvas *, struct spot at, double size, const char *text, colour);
};

struct frame {
    int cell;   /* pixels a cell, when `sample` is 1 */
    int sample; /* cells a pixel, on a map too large for one each */
    int margin;
    int width, height; /* margins included */
};

enum { PAPER = 0xFFFFFF, INK = 0x1B1F27, REACHABLE_COLOUR = 0xFFD9A8 };
enum { SHADES = 24 }; /* steps of colour from an empty timer to a full one */
enum marker { MARK_START, MARK_EXIT, MARK_USED_RESET, MARK_RESET };

struct frame frame_for(const struct scene *scene);
colour wall_colour(struct frame frame);
/* From 0 for an empty timer to 1 for a full one. */
colour timer_colour(double share);
void paint_marker(struct canvas *canvas, struct frame frame, enum marker marker, struct spot at,
                  double radius);
void paint_scene(struct canvas *canvas, struct frame frame, const struct scene *scene);

#endif
