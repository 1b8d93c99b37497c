#include "draw/frame.h"

#include <math.h>
#include <string.h>

enum { LARGEST_CELL = 64, USUAL_SIDE = 1024, LONGEST_SIDE = 4096, LEAST_WIDTH = 552 };

static int clamp(int value, int least, int most) {
    return value < least ? least : value > most ? most : value;
}

/* A robot's map is often a room amid a waste of unknown cells, of which a rim is enough. */
static nm_point choose_cells(struct picture *picture, const struct scene *scene) {
    nm_point first = scene->first, last = scene->last;
    int rim = 1 + (last.x - first.x + last.y - first.y) / 50;
    picture->first.x = clamp(first.x - rim, 0, scene->width);
    picture->first.y = clamp(first.y - rim, 0, scene->height);
    return (nm_point){clamp(last.x + rim + 1, 0, scene->width) - picture->first.x,
                      clamp(last.y + rim + 1, 0, scene->height) - picture->first.y};
}

void frame_scene(struct picture *picture, const struct scene *scene) {
    *picture = (struct picture){.scene = scene};
    nm_point size = choose_cells(picture, scene);
    int side = clamp(size.x > size.y ? size.x : size.y, 1, NM_MAX_CELLS);
    picture->cell = clamp((USUAL_SIDE + side / 2) / side, 1, LARGEST_CELL);
    picture->sample = (side + LONGEST_SIDE - 1) / LONGEST_SIDE;
    picture->columns = (size.x + picture->sample - 1) / picture->sample;
    picture->rows = (size.y + picture->sample - 1) / picture->sample;

    int width = picture->columns * picture->cell, height = picture->rows * picture->cell;
    picture->zoom = fmax(1, round(4 * sqrt((double)width * height) / 930) / 4);
    picture->margin = picture->top = zoomed(picture, 20);
    picture->left = has_axes(scene) ? zoomed(picture, 68) : picture->margin;
    picture->right = picture->left + width;
    picture->bottom = picture->top + height;
    picture->legend_top = picture->bottom + zoomed(picture, has_axes(scene) ? 52 : 12);
    picture->width = picture->right + picture->margin;
    if (picture->width < zoomed(picture, LEAST_WIDTH))
        picture->width = zoomed(picture, LEAST_WIDTH);
}

struct spot centre_of(const struct picture *picture, nm_point at) {
    return (struct spot){picture->left + (at.x - picture->first.x + 0.5) * cell_pixels(picture),
                         picture->top + (at.y - picture->first.y + 0.5) * cell_pixels(picture)};
}

double text_width(const char *text, size_t length, double size) {
    double width = 0;
    for (size_t i = 0; i < length; i++)
        width += strchr(" .,:;'()fijlrt" TIMES_SIGN, text[i]) ? 0.34
                 : strchr("mwMW%", text[i])                   ? 0.92
                                                              : 0.62;
    return width * size;
}
