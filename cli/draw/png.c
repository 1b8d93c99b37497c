/* The PNG canvas: shapes are filled by each pixel's distance from their edge. libpng encodes. */
#include "draw/picture.h"
#include "output.h"

#ifdef HAVE_PNG

#include <inttypes.h>
#include <math.h>
#include <png.h>
#include <stdlib.h>
#include <string.h>

enum { CAPTION_HEIGHT = 28 };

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

static void strip(struct canvas *canvas, int x, int y, int width, int height, colour fill) {
    for (int row = y; row < y + height; row++)
        for (int column = x; column < x + width; column++)
            blend((struct bitmap *)canvas, column, row, fill, 1);
}

static void line(struct canvas *canvas, struct spot from, struct spot to, double width,
                 colour shade) {
    double dx = to.x - from.x, dy = to.y - from.y, reach = width / 2 + 1;
    double square = fmax(dx * dx + dy * dy, 1e-9);
    for (int y = (int)(fmin(from.y, to.y) - reach); y < fmax(from.y, to.y) + reach; y++)
        for (int x = (int)(fmin(from.x, to.x) - reach); x < fmax(from.x, to.x) + reach; x++) {
            double px = x + 0.5 - from.x, py = y + 0.5 - from.y;
            double along = fmin(fmax((px * dx + py * dy) / square, 0), 1);
            blend((struct bitmap *)canvas, x, y, shade,
                  width / 2 + 0.5 - hypot(px - along * dx, py - along * dy));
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
                inside = fmin(inside, cross / hypot(b.x - a.x, b.y - a.y));
            }
            blend((struct bitmap *)canvas, x, y, fill, inside + 0.5);
        }
}

/* Each character is one pen stroke through points on a grid 4 wide and 8 high, written as xy. */
static const char *stroke_of(char character) {
    static const char *const digits[] = {
        "103041473818070110",         "0220280848", "01103041430848",
        "01103041433414344547381807", "38300646",   "400004334447381807",
        "30100107183847453404",       "004018",     "14344341301001031405071838474534",
        "18384741301001031444"};
    if (character >= '0' && character <= '9') return digits[character - '0'];
    static const char *const letters[] = {
        "A082048351535", "E40000434040848",     "I103020281838",       "M0800244048",
        "N08004840",     "O103041473818070110", "R080030414334042448", "S413010010314344547381807",
        "T00402028",     "U000718384740",       "W0018243840",         "Y0024402428"};
    for (size_t i = 0; i < COUNT_OF(letters); i++)
        if (letters[i][0] == character) return letters[i] + 1;
    return "00";
}

static void label(struct canvas *canvas, struct spot at, double size, const char *text,
                  colour ink) {
    double unit = size * 0.085, advance = 6.5 * unit;
    struct spot corner = {at.x - ((double)strlen(text) - 1) * advance / 2 - 2 * unit,
                          at.y - 4 * unit};
    for (; *text; text++, corner.x += advance)
        for (const char *xy = stroke_of(*text); xy[2]; xy += 2)
            line(canvas,
                 (struct spot){corner.x + (xy[0] - '0') * unit, corner.y + (xy[1] - '0') * unit},
                 (struct spot){corner.x + (xy[2] - '0') * unit, corner.y + (xy[3] - '0') * unit},
                 size * 0.12, ink);
}

/* Without it, the route that a longer timer would allow passes for a way out. */
static void paint_caption(struct canvas *canvas, struct frame frame, const struct scene *scene) {
    char caption[64] = "NO WAY OUT";
    if (scene->route_length > 0)
        snprintf(caption, sizeof caption, "NO WAY OUT   ROUTE AT TIMER %" PRId64,
                 scene->route_timer);
    double size = fmin(0.7 * CAPTION_HEIGHT, 1.7 * frame.width / (double)strlen(caption));
    label(canvas, (struct spot){frame.width / 2.0, frame.height + CAPTION_HEIGHT / 4.0}, size,
          caption, INK);
}

bool draw_png(struct text *out, const struct scene *scene) {
    struct frame frame = frame_for(scene);
    int height = frame.height + (scene->escapes ? 0 : CAPTION_HEIGHT);
    struct bitmap bitmap = {{strip, line, polygon, label},
                            frame.width,
                            height,
                            allocate((size_t)frame.width * 3, (size_t)height)};
    strip(&bitmap.canvas, 0, 0, frame.width, height, PAPER);
    paint_scene(&bitmap.canvas, frame, scene);
    if (!scene->escapes) paint_caption(&bitmap.canvas, frame, scene);

    png_image image = {.version = PNG_IMAGE_VERSION,
                       .width = (png_uint_32)frame.width,
                       .height = (png_uint_32)height,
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
