#include "draw/picture.h"

#include <inttypes.h>

enum {
    LARGEST_CELL = 64,
    USUAL_SIDE = 1024,
    LONGEST_SIDE = 4096,
    CELL_FOR_SHAPES = 12, /* pixels a cell needs for markers and arrows of its own size */
    CELL_FOR_NUMBERS = 40,
    FEW_RESETS = 1500
};
enum { FLOOR_COLOUR = 0xF6F5F1, GRID_COLOUR = 0xE2E0D9, RESET_COLOUR = 0x0072B2 };
enum { EXIT_COLOUR = 0xD55E00, FAINT_RESET_COLOUR = 0x8CC4E8 };

static bool is_detailed(struct frame frame) { return frame.cell >= CELL_FOR_SHAPES; }
static double larger(double a, double b) { return a > b ? a : b; }

struct frame frame_for(const struct scene *scene) {
    int side = scene->width > scene->height ? scene->width : scene->height;
    struct frame frame = {.cell = USUAL_SIDE / side,
                          .sample = (side + LONGEST_SIDE - 1) / LONGEST_SIDE,
                          .margin = 20};
    frame.cell = frame.cell > LARGEST_CELL ? LARGEST_CELL : frame.cell < 1 ? 1 : frame.cell;
    frame.width = (scene->width + frame.sample - 1) / frame.sample * frame.cell + 2 * frame.margin;
    frame.height =
        (scene->height + frame.sample - 1) / frame.sample * frame.cell + 2 * frame.margin;
    return frame;
}

/* Dark walls would hide a thin route. */
colour wall_colour(struct frame frame) { return is_detailed(frame) ? 0x4A5160 : 0xB4BAC4; }

/* Five stops of viridis, whose lightness rises steadily, so it reads without telling hues apart. */
colour timer_colour(double share) {
    static const colour stops[] = {0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};
    int stop = share >= 1 ? 3 : (int)(share * 4);
    double past = share * 4 - stop;
    colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (colour)((stops[stop] >> shift & 0xFF) * (1 - past) +
                          (stops[stop + 1] >> shift & 0xFF) * past + 0.5)
                 << shift;
    return mixed;
}

struct painter {
    struct canvas *canvas;
    struct frame frame;
    const struct scene *scene;
    double line_width;
};

static struct spot moved(struct spot spot, struct spot by, double times) {
    return (struct spot){spot.x + by.x * times, spot.y + by.y * times};
}

static struct spot centre_of(const struct painter *painter, nm_point at) {
    double size = (double)painter->frame.cell / painter->frame.sample;
    return (struct spot){painter->frame.margin + (at.x + 0.5) * size,
                         painter->frame.margin + (at.y + 0.5) * size};
}

/* ---- The ground ---- */

static bool is_wall(const struct scene *scene, nm_point at) {
    return nm_maze_has(scene->maze, at, NM_WALL);
}

static bool is_reset(const struct scene *scene, nm_point at) {
    return nm_maze_has(scene->maze, at, NM_RESET);
}

static bool is_reachable(const struct scene *scene, nm_point at) {
    return *notes_at(scene, at) & REACHABLE;
}

static void paint_cells(const struct painter *painter,
                        bool (*chosen)(const struct scene *, nm_point), colour fill) {
    struct frame frame = painter->frame;
    const struct scene *scene = painter->scene;
    for (int y = 0; y * frame.sample < scene->height; y++)
        for (int x = 0; x * frame.sample < scene->width; x++) {
            int first = x;
            while (x * frame.sample < scene->width &&
                   chosen(scene, (nm_point){x * frame.sample, y * frame.sample}))
                x++;
            if (x > first)
                painter->canvas->strip(painter->canvas, frame.margin + first * frame.cell,
                                       frame.margin + y * frame.cell, (x - first) * frame.cell,
                                       frame.cell, fill);
        }
}

/* Single pixels are lost on a large map, so while resets are few they are drawn larger. */
static void paint_sparse_resets(const struct painter *painter) {
    const struct scene *scene = painter->scene;
    nm_point resets[FEW_RESETS];
    size_t count = 0;
    for (nm_point at = {0, 0}; at.y < scene->height; at.y++)
        for (at.x = 0; at.x < scene->width; at.x++) {
            if (!is_reset(scene, at)) continue;
            if (count == FEW_RESETS) return;
            resets[count++] = at;
        }
    for (size_t i = 0; i < count; i++) {
        struct spot centre = centre_of(painter, resets[i]);
        painter->canvas->strip(painter->canvas, (int)centre.x - 2, (int)centre.y - 2, 5, 5,
                               FAINT_RESET_COLOUR);
    }
}

static void paint_ground(const struct painter *painter) {
    struct canvas *canvas = painter->canvas;
    struct frame frame = painter->frame;
    int edge = frame.margin, width = frame.width - 2 * edge, height = frame.height - 2 * edge;
    canvas->strip(canvas, edge - 3, edge - 3, width + 6, height + 6, wall_colour(frame));
    canvas->strip(canvas, edge, edge, width, height, FLOOR_COLOUR);
    paint_cells(painter, is_reachable, REACHABLE_COLOUR);
    if (is_detailed(frame)) {
        for (int x = frame.cell; x < width; x += frame.cell)
            canvas->strip(canvas, edge + x, edge, 1, height, GRID_COLOUR);
        for (int y = frame.cell; y < height; y += frame.cell)
            canvas->strip(canvas, edge, edge + y, width, 1, GRID_COLOUR);
    } else {
        paint_cells(painter, is_reset, FAINT_RESET_COLOUR);
    }
    paint_cells(painter, is_wall, wall_colour(frame));
    if (frame.cell < 5) paint_sparse_resets(painter);
}

/* ---- The route ---- */

/* The direction of the move that ends at `step`. */
static struct spot heading(const struct scene *scene, size_t step) {
    nm_point from = scene->route[step - 1].at, to = scene->route[step].at;
    return (struct spot){to.x - from.x, to.y - from.y};
}

/* A move that is also made the other way keeps to its right, so that both show. */
static struct spot lane(const struct painter *painter, size_t step) {
    const struct scene *scene = painter->scene;
    nm_point from = scene->route[step - 1].at, to = scene->route[step].at;
    if (!(*notes_at(scene, to) & way_between(to, from))) return (struct spot){0, 0};
    struct spot ahead = heading(scene, step);
    return (struct spot){-ahead.y * painter->line_width * 0.9, ahead.x * painter->line_width * 0.9};
}

/* Where the move that ends at `step` meets the move `other`, in the cell of step `at`. */
static struct spot joint(const struct painter *painter, size_t step, size_t other, size_t at) {
    const struct scene *scene = painter->scene;
    struct spot spot = moved(centre_of(painter, scene->route[at].at), lane(painter, step), 1);
    if (other == 0 || other == scene->route_length) return spot;
    bool turns = (heading(scene, step).x == 0) != (heading(scene, other).x == 0);
    return turns ? moved(spot, lane(painter, other), 1) : spot;
}

static int shade_of(const struct scene *scene, size_t step) {
    if (scene->route_timer == NM_TIMER_NONE) return SHADES / 2;
    return (int)(timer_on_arrival(scene, step) * SHADES / scene->route_timer);
}

static void paint_move(const struct painter *painter, size_t step, double width, colour stroke) {
    struct spot from = joint(painter, step, step - 1, step - 1);
    if (step > 1) {
        struct spot before = joint(painter, step - 1, step, step - 1);
        if (before.x != from.x || before.y != from.y)
            painter->canvas->line(painter->canvas, before, from, width, stroke);
    }
    painter->canvas->line(painter->canvas, from, joint(painter, step, step + 1, step), width,
                          stroke);
}

static void paint_arrow(const struct painter *painter, size_t step) {
    const struct scene *scene = painter->scene;
    struct spot ahead = heading(scene, step), right = {-ahead.y, ahead.x};
    struct spot middle =
        moved(moved(centre_of(painter, scene->route[step].at), lane(painter, step), 1), ahead,
              -0.5 * painter->frame.cell);
    double size = painter->line_width * 0.42;
    struct spot back = moved(middle, ahead, -size);
    struct spot corners[] = {moved(middle, ahead, size), moved(back, right, size),
                             moved(back, right, -size)};
    painter->canvas->polygon(painter->canvas, corners, 3,
                             shade_of(scene, step) > SHADES * 0.6 ? INK : PAPER);
}

/* The time left goes in a corner of the cell: the top left, and for a second visit the opposite. */
static void paint_number(const struct painter *painter, size_t step) {
    const struct scene *scene = painter->scene;
    nm_point at = scene->route[step].at;
    double corner = step_revisits(scene, step) ? 0.35 : -0.35;
    char number[24];
    snprintf(number, sizeof number, "%" PRId64, timer_on_arrival(scene, step));
    painter->canvas->label(
        painter->canvas,
        moved(centre_of(painter, at), (struct spot){corner, corner}, painter->frame.cell),
        0.21 * painter->frame.cell, number, INK);
}

static void paint_route(const struct painter *painter) {
    const struct scene *scene = painter->scene;
    double outline = is_detailed(painter->frame) ? 2 : 1.4;
    for (size_t step = 1; step < scene->route_length; step++)
        paint_move(painter, step, painter->line_width + outline, INK);
    /* Shade by shade, so that an SVG needs only one path for each. */
    for (int shade = SHADES; shade >= 0; shade--)
        for (size_t step = 1; step < scene->route_length; step++)
            if (shade_of(scene, step) == shade)
                paint_move(painter, step, painter->line_width,
                           timer_colour((double)shade / SHADES));
    bool numbered = painter->frame.cell >= CELL_FOR_NUMBERS &&
                    scene->route_timer != NM_TIMER_NONE && scene->route_timer < 100;
    for (size_t step = 0; is_detailed(painter->frame) && step < scene->route_length; step++) {
        if (step > 0) paint_arrow(painter, step);
        if (numbered) paint_number(painter, step);
    }
}

/* ---- The markers, which differ in shape as well as colour ---- */

static void paint_shape(struct canvas *canvas, enum marker marker, struct spot at, double radius,
                        colour fill) {
    static const struct spot square[] = {{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}};
    static const struct spot diamond[] = {{0, -1.15}, {1.15, 0}, {0, 1.15}, {-1.15, 0}};
    if (marker == MARK_START) {
        canvas->line(canvas, at, at, 2 * radius, fill);
        return;
    }
    struct spot corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = moved(at, (marker == MARK_EXIT ? square : diamond)[i], radius);
    canvas->polygon(canvas, corners, 4, fill);
}

void paint_marker(struct canvas *canvas, struct frame frame, enum marker marker, struct spot at,
                  double radius) {
    static const struct {
        colour rim, fill, ink;
        const char *letter;
    } looks[] = {[MARK_START] = {PAPER, INK, PAPER, "S"},
                 [MARK_EXIT] = {PAPER, EXIT_COLOUR, PAPER, "E"},
                 [MARK_USED_RESET] = {PAPER, RESET_COLOUR, PAPER, "R"},
                 [MARK_RESET] = {FAINT_RESET_COLOUR, PAPER, RESET_COLOUR, "R"}};
    if (marker == MARK_RESET && !is_detailed(frame)) {
        paint_shape(canvas, MARK_EXIT, at, radius / 2, FAINT_RESET_COLOUR);
        return;
    }
    paint_shape(canvas, marker, at, radius * 1.15, looks[marker].rim);
    paint_shape(canvas, marker, at, radius, looks[marker].fill);
    if (radius >= 8)
        canvas->label(canvas, at, 1.15 * radius, looks[marker].letter, looks[marker].ink);
}

static void paint_markers(const struct painter *painter) {
    const struct scene *scene = painter->scene;
    struct frame frame = painter->frame;
    double radius = 0.25 * frame.cell, end_radius = is_detailed(frame) ? larger(radius, 6) : 11;
    /* On a large map, resets shrink as they crowd, to leave the route between them visible. */
    double leg =
        (double)scene->route_length * frame.cell / frame.sample / (double)(scene->resets_used + 1);
    double reset_radius = is_detailed(frame) ? larger(radius, 5)
                          : leg > 24         ? 6
                                             : larger(leg / 4, 1);
    for (size_t step = 1; step < scene->route_length; step++)
        if (step_uses_reset(scene, step))
            paint_marker(painter->canvas, frame, MARK_USED_RESET,
                         centre_of(painter, scene->route[step].at), reset_radius);
    for (nm_point at = {0, 0}; at.y < scene->height; at.y++)
        for (at.x = 0; at.x < scene->width; at.x++) {
            struct spot centre = centre_of(painter, at);
            if (nm_maze_has(scene->maze, at, NM_EXIT))
                paint_marker(painter->canvas, frame, MARK_EXIT, centre, end_radius);
            else if (is_detailed(frame) && is_reset(scene, at) &&
                     !(*notes_at(scene, at) & ON_ROUTE))
                paint_marker(painter->canvas, frame, MARK_RESET, centre, 0.85 * radius);
        }
    paint_marker(painter->canvas, frame, MARK_START, centre_of(painter, scene->start), end_radius);
}

void paint_scene(struct canvas *canvas, struct frame frame, const struct scene *scene) {
    struct painter painter = {canvas, frame, scene, larger(0.16 * frame.cell, 4)};
    paint_ground(&painter);
    paint_route(&painter);
    paint_markers(&painter);
}
