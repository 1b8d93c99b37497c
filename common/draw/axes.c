#include "draw/axes.h"

#include <math.h>

enum { TICK_SPACING = 64 };

/* From the bottom left corner, where the coordinate is `first`. */
static void paint_axis(struct picture *picture, double first, int pixels, bool is_upright) {
    struct canvas *canvas = picture->canvas;
    struct spot corner = {picture->left, picture->bottom};
    struct spot along = {!is_upright, -is_upright}, outward = {-is_upright, !is_upright};
    double metres_a_pixel = picture->scene->question.world.cell_size / cell_pixels(picture);
    double zoom = picture->zoom, step = round_step(TICK_SPACING * zoom * metres_a_pixel);
    double first_tick = ceil(first / step - 1e-9) * step;
    for (int tick = 0; first_tick + tick * step - first <= (pixels + 0.01) * metres_a_pixel;
         tick++) {
        double value = first_tick + tick * step;
        struct spot at = moved(corner, along, (value - first) / metres_a_pixel);
        canvas->line(canvas, at, moved(at, outward, 5 * zoom), zoom, FAINT_INK);
        text_add_decimal(fresh_text(picture), value, 6);
        canvas->text(canvas, moved(at, outward, (is_upright ? 9 : 16) * zoom), 12 * zoom,
                     is_upright ? FROM_RIGHT : CENTRED, text_string(&picture->scratch), FAINT_INK);
    }
    /* The upright axis has its name between two numbers, the other under them. */
    double middle = (floor((first + pixels * metres_a_pixel / 2) / step) + 0.5) * step;
    struct spot name =
        moved(corner, along, is_upright ? (middle - first) / metres_a_pixel : pixels / 2.0);
    canvas->text(canvas, moved(name, outward, (is_upright ? 42 : 35) * zoom), 12 * zoom, CENTRED,
                 is_upright ? "y (m)" : "x (m)", FAINT_INK);
}

void paint_axes(struct picture *picture) {
    const struct scene *scene = picture->scene;
    struct world world = scene->question.world;
    if (!has_axes(scene)) return;
    int cells_below = scene->height - picture->first.y - picture->rows * picture->sample;
    paint_axis(picture, world.origin_x + picture->first.x * world.cell_size,
               picture->right - picture->left, false);
    paint_axis(picture, world.origin_y + cells_below * world.cell_size,
               picture->bottom - picture->top, true);
}
