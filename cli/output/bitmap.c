/* The PNG canvas: shapes are filled by each pixel's distance from their edge. libpng encodes. */
#include "output/bitmap.h"

#include "output/output.h"

#ifdef HAVE_PNG

#include "allocate.h"
#include "draw/picture.h"
#include "output/font.h"

#include <math.h>
#include <png.h>
#include <stdlib.h>

struct bitmap {
    struct canvas canvas;
    int width, height;
    uint8_t *pixels;
};

static void blend(const struct bitmap *bitmap, int x, int y, colour shade, double cover) {
    if (x < 0 || y < 0 || x >= bitmap->width || y >= bitmap->height || cover <= 0) return;
    if (cover > 1) cover = 1;
    uint8_t *pixel = bitmap->pixels + 3 * ((size_t)y * (size_t)bitmap->width + (size_t)x);
    for (int i = 0; i < 3; i++)
        pixel[i] = (uint8_t)(pixel[i] * (1 - cover) + (shade >> (16 - 8 * i) & 0xFF) * cover + 0.5);
}

static bool is_inked(enum texture texture, int x, int y) {
    bool rises = (x + y) % TILE == TILE - 1, falls = x % TILE == y % TILE;
    if (texture == DOTTED) return x % (TILE / 2) == 1 && falls;
    return texture == HATCHED ? rises : rises || falls;
}

static void strip(struct canvas *canvas, int x, int y, int width, int height, struct fill fill) {
    const struct bitmap *bitmap = (struct bitmap *)canvas;
    colour ink = texture_ink(fill);
    int right = x + width < bitmap->width ? x + width : bitmap->width;
    for (int row = y < 0 ? 0 : y; row < y + height && row < bitmap->height; row++) {
        uint8_t *pixels = bitmap->pixels + 3 * (size_t)row * (size_t)bitmap->width;
        for (int column = x < 0 ? 0 : x; column < right; column++) {
            colour shade =
                fill.texture != SOLID && is_inked(fill.texture, column, row) ? ink : fill.colour;
            for (int i = 0; i < 3; i++) pixels[3 * column + i] = (uint8_t)(shade >> (16 - 8 * i));
        }
    }
}

/* Several times as fast as hypot. */
static double distance(double x, double y) { return sqrt(x * x + y * y); }

static void line(struct canvas *canvas, struct spot from, struct spot to, double width,
                 colour shade) {
    double dx = to.x - from.x, dy = to.y - from.y, reach = width / 2 + 1;
    double square = fmax(dx * dx + dy * dy, 1e-9);
    for (int y = (int)(fmin(from.y, to.y) - reach); y < fmax(from.y, to.y) + reach; y++)
        for (int x = (int)(fmin(from.x, to.x) - reach); x < fmax(from.x, to.x) + reach; x++) {
            double px = x + 0.5 - from.x, py = y + 0.5 - from.y;
            double along = fmin(fmax((px * dx + py * dy) / square, 0), 1);
            blend((struct bitmap *)canvas, x, y, shade,
                  width / 2 + 0.5 - distance(px - along * dx, py - along * dy));
        }
}

static void polygon(struct canvas *canvas, const struct spot *corners, int count, colour fill) {
    struct spot low = corners[0], high = corners[0];
    for (int i = 1; i < count; i++) {
        low = (struct spot){fmin(low.x, corners[i].x), fmin(low.y, corners[i].y)};
        high = (struct spot){fmax(high.x, corners[i].x), fmax(high.y, corners[i].y)};
    }
    for (int y = (int)low.y - 1; y < high.y + 1; y++)
        for (int x = (int)low.x - 1; x < high.x + 1; x++) {
            double inside = 1;
            for (int i = 0; i < count; i++) {
                struct spot a = corners[i], b = corners[(i + 1) % count];
                double cross = (b.x - a.x) * (y + 0.5 - a.y) - (b.y - a.y) * (x + 0.5 - a.x);
                inside = fmin(inside, cross / distance(b.x - a.x, b.y - a.y));
            }
            blend((struct bitmap *)canvas, x, y, fill, inside + 0.5);
        }
}

bool draw_png(struct text *out, const struct scene *scene) {
    struct picture picture;
    open_picture(&picture, scene);
    struct bitmap bitmap = {{strip, line, polygon, stroke_text},
                            picture.width,
                            picture.height,
                            allocate((size_t)picture.width * 3, (size_t)picture.height)};
    paint_picture(&picture, &bitmap.canvas);
    if (!close_picture(&picture)) die_of_memory();

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)bitmap.width,
                       .height = (png_uint_32)bitmap.height,
                       .format = PNG_FORMAT_RGB};
    png_alloc_size_t size = PNG_IMAGE_PNG_SIZE_MAX(image);
    bool encoded =
        png_image_write_to_memory(&image, text_room(out, size), &size, 0, bitmap.pixels, 0, NULL);
    free(bitmap.pixels);
    if (encoded)
        out->length += size;
    else
        complain("cannot make the PNG: %s", image.message);
    return encoded;
}

#else

bool draw_png(struct text *out, const struct scene *scene) {
    (void)out;
    (void)scene;
    complain("this build has no libpng, so it cannot write PNG; use -o FILE.svg");
    return false;
}

#endif
