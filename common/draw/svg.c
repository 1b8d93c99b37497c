/* The SVG canvas. Shapes of one style in a row share a path, which keeps a city's walls to a few
 * bytes a strip, and the elements far below the million at which librsvg stops. */
#include "draw/svg.h"

#include "draw/picture.h"
#include "draw/sentence.h"

#include <inttypes.h>
#include <math.h>

/* libxml2 refuses an attribute of 10 MB, and as much input in a row of long ones. */
enum { LONGEST_PATH = 16 * 1024, MOST_PATTERNS = 32 };

/* Coordinates in a path are whole tenths of a pixel, so that relative moves add up exactly. */
struct tenths {
    int64_t x, y;
};

struct style {
    enum { NO_PATH, STRIPS, LINES, POLYGONS } kind;
    struct fill fill;
    double width;
};

struct svg {
    struct canvas canvas;
    struct text *out;
    struct style style;
    size_t path_start;
    struct tenths pen;
    struct tenths last_line; /* the line that ends the text, if any, */
    size_t last_line_start;  /* and where it begins */
    struct fill patterns[MOST_PATTERNS];
    size_t pattern_count;
};

static bool same_fill(struct fill a, struct fill b) {
    return a.colour == b.colour && a.texture == b.texture;
}

static void add_attribute(struct text *out, const char *name, double value) {
    text_format(out, " %s=\"", name);
    text_add_decimal(out, value, 2);
    text_add(out, "\"");
}

static void add_colour(struct text *out, const char *name, colour value) {
    text_format(out, " %s=\"#%06" PRIx32 "\"", name, value);
}

static void close_path(struct svg *svg) {
    if (svg->style.kind != NO_PATH) text_add(svg->out, "\"/>\n");
    svg->style.kind = NO_PATH;
}

/* A pattern's name says all about it, so pictures that share a web page may share it too. */
static void define_pattern(struct svg *svg, struct fill fill) {
    static const char *const strokes[TEXTURE_COUNT] = {
        [HATCHED] = "d=\"M-1 1 1-1M0 8 8 0M7 9 9 7\"",
        [CROSSED] = "d=\"M0 8 8 0M0 0 8 8\" stroke-width=\".7\"",
        [DOTTED] = "d=\"M1 2h1.5M5 6h1.5\" stroke-width=\"1.5\""};
    for (size_t i = 0; i < svg->pattern_count; i++)
        if (same_fill(svg->patterns[i], fill)) return;
    if (svg->pattern_count < MOST_PATTERNS) svg->patterns[svg->pattern_count++] = fill;
    text_format(svg->out,
                "<pattern id=\"t%d-%06" PRIx32 "\" width=\"%d\" height=\"%d\" "
                "patternUnits=\"userSpaceOnUse\"><rect width=\"%d\" height=\"%d\"",
                (int)fill.texture, fill.colour, TILE, TILE, TILE, TILE);
    add_colour(svg->out, "fill", fill.colour);
    text_format(svg->out, "/><path %s", strokes[fill.texture]);
    add_colour(svg->out, "stroke", texture_ink(fill));
    text_add(svg->out, "/></pattern>\n");
}

static void use_style(struct svg *svg, struct style style) {
    struct text *out = svg->out;
    if (style.kind == svg->style.kind && style.width == svg->style.width &&
        same_fill(style.fill, svg->style.fill) && out->length - svg->path_start < LONGEST_PATH)
        return;
    close_path(svg);
    if (style.fill.texture != SOLID) define_pattern(svg, style.fill);
    text_add(out, "<path");
    if (style.kind != POLYGONS) {
        text_add(out, style.kind == LINES ? " class=\"line\"" : " class=\"strip\"");
        add_attribute(out, "stroke-width", style.width);
    }
    if (style.fill.texture == SOLID)
        add_colour(out, style.kind == POLYGONS ? "fill" : "stroke", style.fill.colour);
    else
        text_format(out, " stroke=\"url(#t%d-%06" PRIx32 ")\"", (int)style.fill.texture,
                    style.fill.colour);
    text_add(out, " d=\"");
    svg->style = style;
    svg->path_start = out->length;
    svg->pen = svg->last_line = (struct tenths){0, 0};
}

static void add_tenths(struct text *out, int64_t tenths) {
    if (tenths < 0) text_add_bytes(out, "-", 1);
    int64_t size = tenths < 0 ? -tenths : tenths;
    if (size >= 10 || size == 0) text_add_number(out, size / 10);
    if (size % 10) text_add_bytes(out, (char[]){'.', (char)('0' + size % 10)}, 2);
}

/* `command` is "m" or "l". */
static void add_offset(struct text *out, const char *command, struct tenths by) {
    bool is_straight = *command == 'l' && (by.x == 0 || by.y == 0);
    text_add_bytes(out, !is_straight ? command : by.x ? "h" : "v", 1);
    add_tenths(out, is_straight ? by.x + by.y : by.x);
    if (is_straight) return;
    if (by.y >= 0) text_add_bytes(out, " ", 1);
    add_tenths(out, by.y);
}

/* Returns how far the pen goes. */
static struct tenths move_pen(struct svg *svg, struct spot to) {
    struct tenths from = svg->pen;
    svg->pen = (struct tenths){llround(10 * to.x), llround(10 * to.y)};
    return (struct tenths){svg->pen.x - from.x, svg->pen.y - from.y};
}

static void jump_to(struct svg *svg, struct spot to) {
    struct tenths by = move_pen(svg, to);
    if (!by.x && !by.y && svg->out->length > svg->path_start) return;
    add_offset(svg->out, "m", by);
    svg->last_line = (struct tenths){0, 0};
}

/* A line that goes straight on from the last one replaces it with a longer one. */
static void line_to(struct svg *svg, struct spot to) {
    struct tenths by = move_pen(svg, to), last = svg->last_line;
    if (by.x * last.y == by.y * last.x && by.x * last.x + by.y * last.y > 0) {
        svg->out->length = svg->last_line_start;
        by = (struct tenths){last.x + by.x, last.y + by.y};
    }
    svg->last_line = by;
    svg->last_line_start = svg->out->length;
    add_offset(svg->out, "l", by);
}

static void strip(struct canvas *canvas, int x, int y, int width, int height, struct fill fill) {
    struct svg *svg = (struct svg *)canvas;
    use_style(svg, (struct style){STRIPS, fill, height});
    jump_to(svg, (struct spot){x, y + height / 2.0});
    line_to(svg, (struct spot){x + width, y + height / 2.0});
}

static void line(struct canvas *canvas, struct spot from, struct spot to, double width,
                 colour shade) {
    struct svg *svg = (struct svg *)canvas;
    if (from.x != to.x || from.y != to.y) {
        use_style(svg, (struct style){LINES, solid(shade), width});
        jump_to(svg, from);
        line_to(svg, to);
        return;
    }
    close_path(svg);
    text_add(svg->out, "<circle");
    add_attribute(svg->out, "cx", to.x);
    add_attribute(svg->out, "cy", to.y);
    add_attribute(svg->out, "r", width / 2);
    add_colour(svg->out, "fill", shade);
    text_add(svg->out, "/>\n");
}

/* Filling closes each outline. */
static void polygon(struct canvas *canvas, const struct spot *corners, int count, colour fill) {
    struct svg *svg = (struct svg *)canvas;
    use_style(svg, (struct style){POLYGONS, solid(fill), 0});
    for (int i = 0; i < count; i++) add_offset(svg->out, i ? "l" : "m", move_pen(svg, corners[i]));
}

static void text(struct canvas *canvas, struct spot at, double size, enum lettering lettering,
                 const char *words, colour ink) {
    static const char *const classes[] = {[FROM_LEFT] = "",
                                          [CENTRED] = " text-anchor=\"middle\"",
                                          [FROM_RIGHT] = " text-anchor=\"end\"",
                                          [LABEL] = " class=\"label\""};
    struct svg *svg = (struct svg *)canvas;
    close_path(svg);
    text_format(svg->out, "<text%s", classes[lettering]);
    add_attribute(svg->out, "x", at.x);
    add_attribute(svg->out, "y", at.y + 0.36 * size);
    add_attribute(svg->out, "font-size", size);
    if (ink != INK) add_colour(svg->out, "fill", ink);
    text_format(svg->out, ">%s</text>\n", words);
}

void draw_svg(struct text *out, const struct scene *scene) {
    struct svg svg = {.canvas = {strip, line, polygon, text}, .out = out};
    struct picture picture;
    open_picture(&picture, scene);
    text_format(out,
                "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" "
                "viewBox=\"0 0 %d %d\" font-family=\"Helvetica, Arial, sans-serif\" "
                "fill=\"#%06x\">\n<title>",
                picture.width, picture.height, picture.width, picture.height, (unsigned)INK);
    add_sentence(out, scene);
    text_add(out, "</title>\n<style>path.strip{fill:none;shape-rendering:crispEdges}"
                  "path.line{fill:none;stroke-linecap:round;stroke-linejoin:round}"
                  "text.label{text-anchor:middle;font-weight:bold}</style>\n");
    paint_picture(&picture, &svg.canvas);
    close_path(&svg);
    text_add(out, "</svg>\n");
    if (!close_picture(&picture)) text_fail(out);
}
