/* The SVG canvas, and the legend. Strokes of one style in a row share a path, which keeps a city's
 * walls to a few bytes a strip. No text here comes from the input. */
#include "draw/picture.h"

#include <inttypes.h>
#include <string.h>

enum { LEAST_WIDTH = 552, LINE_HEIGHT = 24, FONT_SIZE = 14 };

struct svg {
    struct canvas canvas;
    struct text *out;
    struct {
        bool is_open, is_round;
        double width;
        colour stroke;
        struct spot pen;
    } path;
};

static void close_path(struct svg *svg) {
    if (svg->path.is_open) text_add(svg->out, "\"/>\n");
    svg->path.is_open = false;
}

static void stroke(struct svg *svg, struct spot from, struct spot to, double width, colour shade,
                   bool is_round) {
    if (!svg->path.is_open || svg->path.is_round != is_round || svg->path.width != width ||
        svg->path.stroke != shade) {
        close_path(svg);
        text_format(svg->out,
                    "<path class=\"%s\" stroke=\"#%06" PRIx32 "\" stroke-width=\"%g\" d=\"M%g %g",
                    is_round ? "line" : "strip", shade, width, from.x, from.y);
    } else if (!is_round) {
        text_format(svg->out, "m%g %g", from.x - svg->path.pen.x, from.y - svg->path.pen.y);
    } else if (from.x != svg->path.pen.x || from.y != svg->path.pen.y) {
        text_format(svg->out, "M%g %g", from.x, from.y);
    }
    if (is_round)
        text_format(svg->out, "L%g %g", to.x, to.y);
    else
        text_format(svg->out, "h%g", to.x - from.x);
    svg->path.is_open = true;
    svg->path.is_round = is_round;
    svg->path.width = width;
    svg->path.stroke = shade;
    svg->path.pen = to;
}

static void strip(struct canvas *canvas, int x, int y, int width, int height, colour fill) {
    double middle = y + height / 2.0;
    stroke((struct svg *)canvas, (struct spot){x, middle}, (struct spot){x + width, middle}, height,
           fill, false);
}

static void line(struct canvas *canvas, struct spot from, struct spot to, double width,
                 colour shade) {
    struct svg *svg = (struct svg *)canvas;
    if (from.x != to.x || from.y != to.y) {
        stroke(svg, from, to, width, shade, true);
        return;
    }
    close_path(svg);
    text_format(svg->out, "<circle cx=\"%g\" cy=\"%g\" r=\"%g\" fill=\"#%06" PRIx32 "\"/>\n", to.x,
                to.y, width / 2, shade);
}

static void polygon(struct canvas *canvas, const struct spot *corners, int count, colour fill) {
    struct svg *svg = (struct svg *)canvas;
    close_path(svg);
    text_format(svg->out, "<polygon fill=\"#%06" PRIx32 "\" points=\"", fill);
    for (int i = 0; i < count; i++)
        text_format(svg->out, "%s%.1f,%.1f", i ? " " : "", corners[i].x, corners[i].y);
    text_add(svg->out, "\"/>\n");
}

static void label(struct canvas *canvas, struct spot at, double size, const char *text,
                  colour ink) {
    struct svg *svg = (struct svg *)canvas;
    close_path(svg);
    text_format(svg->out,
                "<text class=\"label\" x=\"%g\" y=\"%g\" font-size=\"%g\" fill=\"#%06" PRIx32
                "\">%s</text>\n",
                at.x, at.y + 0.36 * size, size, ink, text);
}

/* Returns where the next thing on the line can begin. */
static int caption(struct svg *svg, int x, int y, const char *text) {
    close_path(svg);
    text_format(svg->out, "<text x=\"%d\" y=\"%d\">%s</text>\n", x, y + 5, text);
    return x + (int)strlen(text) * 8 + 12;
}

static void add_key(struct svg *svg, struct frame frame, const struct scene *scene, int y) {
    static const char *const names[] = {[MARK_START] = "start",
                                        [MARK_EXIT] = "exit",
                                        [MARK_USED_RESET] = "reset used",
                                        [MARK_RESET] = "reset"};
    int x = frame.margin;
    for (int marker = MARK_START; marker <= MARK_RESET; marker++) {
        if (marker == MARK_USED_RESET && !scene->resets_used) continue;
        paint_marker(&svg->canvas, frame, (enum marker)marker, (struct spot){x + 8, y}, 8);
        x = caption(svg, x + 23, y, names[marker]);
    }
    strip(&svg->canvas, x, y - 8, 16, 16, wall_colour(frame));
    x = caption(svg, x + 22, y, "wall");
    if (scene->escapes) return;
    strip(&svg->canvas, x, y - 8, 16, 16, REACHABLE_COLOUR);
    caption(svg, x + 22, y, "reachable");
}

static void add_timer_scale(struct svg *svg, int x, int y, int64_t timer) {
    enum { PART_WIDTH = 7 };
    x = caption(svg, x, y, "time left on arrival") - 12;
    label(&svg->canvas, (struct spot){x - 10, y}, FONT_SIZE, "0", INK);
    for (int part = 0; part <= SHADES; part++, x += PART_WIDTH)
        strip(&svg->canvas, x, y - 6, PART_WIDTH, 12, timer_colour((double)part / SHADES));
    char full[24];
    snprintf(full, sizeof full, "%" PRId64, timer);
    label(&svg->canvas, (struct spot){x + 6 + 4 * (int)strlen(full), y}, FONT_SIZE, full, INK);
}

void draw_svg(struct text *out, const struct scene *scene) {
    struct svg svg = {.canvas = {strip, line, polygon, label}, .out = out};
    struct frame frame = frame_for(scene);
    bool has_scale = scene->route && scene->route_timer != NM_TIMER_NONE;
    bool has_second_sentence = scene->route_sentence.length > 0;
    size_t longest = has_second_sentence ? scene->route_sentence.length : scene->sentence.length;
    int width = (int)longest * FONT_SIZE * 11 / 20 + 2 * frame.margin;
    if (width < LEAST_WIDTH) width = LEAST_WIDTH;
    if (width < frame.width) width = frame.width;
    int height = frame.height + (2 + has_scale + has_second_sentence) * LINE_HEIGHT + 8;
    text_format(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" "
                "font-size=\"%d\" fill=\"#%06x\">\n<title>%s</title>\n"
                "<style>path{fill:none}.strip{shape-rendering:crispEdges}"
                ".line{stroke-linecap:round;stroke-linejoin:round}"
                ".label{text-anchor:middle;font-weight:bold}</style>\n",
                width, height, width, height, FONT_SIZE, (unsigned)INK, scene->sentence.bytes);
    strip(&svg.canvas, 0, 0, width, height, PAPER);
    paint_scene(&svg.canvas, frame, scene);

    int y = frame.height + 4;
    caption(&svg, frame.margin, y, scene->sentence.bytes);
    if (has_second_sentence)
        caption(&svg, frame.margin, y += LINE_HEIGHT, scene->route_sentence.bytes);
    add_key(&svg, frame, scene, y += LINE_HEIGHT + 2);
    if (has_scale) add_timer_scale(&svg, frame.margin, y + LINE_HEIGHT + 2, scene->route_timer);
    close_path(&svg);
    text_add(out, "</svg>\n");
}
