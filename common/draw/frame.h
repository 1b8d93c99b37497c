/* Where a scene's cells lie in its picture, and what the picture's layers share. In pixels. */
#ifndef COMMON_FRAME_H
#define COMMON_FRAME_H

#include "draw/canvas.h"
#include "draw/words.h"

enum {
    CELL_FOR_SHAPES = 12, /* pixels a cell needs for markers and arrows of its own size */
    CELL_FOR_NUMBERS = 40,
    FONT_SIZE = 14
};

struct picture {
    const struct scene *scene;
    struct canvas *canvas;
    struct text scratch; /* its failure stands for the picture's */
    int width, height;

    nm_point first;    /* the top left cell shown */
    int columns, rows; /* of squares */
    int cell;          /* pixels a square */
    int sample;        /* cells a square's side: 1 but on a map too large for a pixel each */
    int left, top, right, bottom; /* the map's edges */
    double zoom;                  /* enlarges lines and text with a large picture */
    int margin, legend_top;
};

/* Sets all but the canvas and the height. */
void frame_scene(struct picture *picture, const struct scene *scene);
struct spot centre_of(const struct picture *picture, nm_point at);
/* Generous, since an SVG's font is the viewer's. */
double text_width(const char *text, size_t length, double size);

static inline bool is_detailed(const struct picture *picture) {
    return picture->cell >= CELL_FOR_SHAPES;
}

/* Under a yaw, the map's sides do not run along the world's axes. */
static inline bool has_axes(const struct scene *scene) {
    return in_metres(scene) && scene->question.world.yaw == 0;
}

static inline double cell_pixels(const struct picture *picture) {
    return (double)picture->cell / picture->sample;
}

static inline int zoomed(const struct picture *picture, double length) {
    return (int)(length * picture->zoom + 0.5);
}

static inline struct text *fresh_text(struct picture *picture) {
    picture->scratch.length = 0;
    return &picture->scratch;
}

#endif
