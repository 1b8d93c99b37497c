#include "draw/trail.h"

#include "draw/ground.h"

#include <math.h>

enum { CELL_FOR_LANES = 6, ARROW_SPACING = 130, DASH_SPACING = 11, MOST_STRETCHES = 20000 };

static double line_width(const struct picture *picture) {
    return fmax(0.16 * picture->cell, 4 * picture->zoom);
}

static struct spot direction(nm_point from, nm_point to) {
    double x = to.x - from.x, y = to.y - from.y, length = fmax(sqrt(x * x + y * y), 1);
    return (struct spot){x / length, y / length};
}

static struct spot right_of(struct spot ahead) { return (struct spot){-ahead.y, ahead.x}; }

/* Of the move that ends at `here`. */
static struct spot heading(const struct step *here) { return direction(here[-1].at, here->at); }

/* A move that is also made the other way keeps to its right, so that both show. */
static struct spot lane(const struct picture *picture, const struct step *here) {
    struct spot none = {0, 0};
    if (!here->retraced || picture->cell < CELL_FOR_LANES) return none;
    return moved(none, right_of(heading(here)), 0.9 * line_width(picture));
}

/* Where the move that ends at `here` meets the move `other`, if any, in the cell `at`. */
static struct spot joint(const struct picture *picture, const struct step *here,
                         const struct step *other, nm_point at) {
    struct spot spot = moved(centre_of(picture, at), lane(picture, here), 1);
    if (!other || !other->retraced) return spot;
    struct spot ours = heading(here), theirs = heading(other);
    bool at_right_angles = fabs(ours.x * theirs.x + ours.y * theirs.y) < 0.1;
    return at_right_angles ? moved(spot, lane(picture, other), 1) : spot;
}

/* A very long route changes shade only now and then. More would not show, and would swell an SVG.
 */
static int shade_of(const struct route *route, size_t step) {
    size_t stretch = 1 + route->length / MOST_STRETCHES;
    int64_t timer = route->steps[step - step % stretch].timer_on_arrival;
    if (route->full_timer == NM_TIMER_NONE) return SHADES / 2;
    if (timer == NM_TIMER_NONE) return SHADES;
    return (int)((double)timer * SHADES / (double)route->full_timer);
}

static void paint_move(const struct picture *picture, size_t step, double width, colour stroke) {
    const struct route *route = &picture->scene->route;
    const struct step *here = &route->steps[step], *previous = step > 1 ? here - 1 : NULL;
    const struct step *next = step + 1 < route->length ? here + 1 : NULL;
    struct spot from = joint(picture, here, previous, here[-1].at);
    struct spot before = previous ? joint(picture, previous, here, previous->at) : from;
    if (fabs(before.x - from.x) + fabs(before.y - from.y) > 0.01)
        picture->canvas->line(picture->canvas, before, from, width, stroke);
    picture->canvas->line(picture->canvas, from, joint(picture, here, next, here->at), width,
                          stroke);
}

static void paint_triangle(struct canvas *canvas, struct spot middle, struct spot ahead,
                           double size, colour fill) {
    struct spot back = moved(middle, ahead, -size), right = right_of(ahead);
    struct spot corners[] = {moved(middle, ahead, size), moved(back, right, size),
                             moved(back, right, -size)};
    canvas->polygon(canvas, corners, 3, fill);
}

/* One inside the line for each move: the dark ones, or the light. */
static void paint_small_arrows(const struct picture *picture, bool dark) {
    const struct route *route = &picture->scene->route;
    for (size_t step = 1; step < route->length; step++) {
        const struct step *here = &route->steps[step];
        if ((shade_of(route, step) > SHADES * 0.6) != dark) continue;
        struct spot back = {here[-1].at.x - here->at.x, here[-1].at.y - here->at.y};
        struct spot end = moved(centre_of(picture, here->at), lane(picture, here), 1);
        paint_triangle(picture->canvas, moved(end, back, 0.5 * picture->cell), heading(here),
                       0.42 * line_width(picture), dark ? INK : PAPER);
    }
}

/* Of the moves within `span` of a step, which on a large map zigzag too finely to see. */
static struct spot general_heading(const struct route *route, size_t step, size_t span) {
    size_t last = step + span < route->length ? step + span : route->length - 1;
    return direction(route->steps[step > span ? step - span - 1 : 0].at, route->steps[last].at);
}

static size_t steps_in(const struct picture *picture, double pixels) {
    return (size_t)(pixels * picture->zoom / cell_pixels(picture));
}

/* Clear of the markers, and of any turn back. */
static bool has_room_for_arrow(const struct route *route, size_t step, size_t span) {
    if (step <= span || step + span + 1 >= route->length) return false;
    for (size_t near = step - span; near <= step + span; near++)
        if (route->steps[near].needs_refill || route->steps[near].visits_stop ||
            route->steps[near].retraced)
            return false;
    return true;
}

/* Now and then along a thin line. */
static void paint_large_arrows(const struct picture *picture, double size, colour fill) {
    const struct route *route = &picture->scene->route;
    size_t spacing = steps_in(picture, ARROW_SPACING), span = steps_in(picture, 20);
    for (size_t step = spacing / 2; step < route->length; step += span + 1) {
        if (!has_room_for_arrow(route, step, span)) continue;
        paint_triangle(picture->canvas, centre_of(picture, route->steps[step].at),
                       general_heading(route, step, span / 4), size, fill);
        step += spacing;
    }
}

static bool onward_follows_route(const struct scene *scene) {
    size_t shared = 0;
    for (size_t step = 1; step < scene->onward.length; step++)
        shared += (visits_at(scene, scene->onward.steps[step].at) & ON_ROUTE) != 0;
    return shared > scene->onward.length / 10;
}

/* Dashes, which keep to the right if the route would hide them. Moves are cut into pieces of about
 * a pixel. */
static void paint_onward(const struct picture *picture, double width, colour stroke) {
    const struct route *onward = &picture->scene->onward;
    double aside =
        onward_follows_route(picture->scene) ? line_width(picture) / 2 + 4 * picture->zoom : 0;
    double spacing = DASH_SPACING * picture->zoom, gone = 0;
    for (size_t step = 1; step < onward->length; step++) {
        const struct step *here = &onward->steps[step];
        struct spot ahead = heading(here), from = centre_of(picture, here[-1].at);
        struct spot to = centre_of(picture, here->at);
        double piece = hypot(to.x - from.x, to.y - from.y) / picture->cell;
        from = moved(from, right_of(general_heading(onward, step, steps_in(picture, 10))), aside);
        for (int i = 0; i < picture->cell; i++) {
            gone += piece;
            if (fmod(gone, spacing) < 0.45 * spacing)
                picture->canvas->line(picture->canvas, moved(from, ahead, i * piece),
                                      moved(from, ahead, (i + 1) * piece), width, stroke);
        }
    }
}

static void paint_casing(const struct picture *picture, size_t first, size_t last, double width,
                         colour stroke) {
    for (size_t step = first; step <= last; step++) paint_move(picture, step, width, stroke);
}

/* Shade by shade, so that an SVG needs only one path for each. */
static void paint_stretch(const struct picture *picture, size_t first, size_t last) {
    const double width = line_width(picture);
    paint_casing(picture, first, last, width + (is_detailed(picture) ? 2 : 1.4 * picture->zoom),
                 INK);
    for (int shade = SHADES; shade >= 0; shade--)
        for (size_t step = first; step <= last; step++)
            if (shade_of(&picture->scene->route, step) == shade)
                paint_move(picture, step, width, timer_colour((double)shade / SHADES));
}

void paint_trail(const struct picture *picture) {
    const struct route *route = &picture->scene->route;
    const double zoom = picture->zoom;
    if (route->length > 0 && !is_detailed(picture) && has_dark_walls(picture))
        paint_casing(picture, 1, route->length - 1, line_width(picture) + 4 * zoom, PAPER);
    paint_onward(picture, 4.4 * zoom, PAPER);
    paint_onward(picture, 2.4 * zoom, RESET_COLOUR);
    /* From stop to stop, each with its own casing, so that where a tour crosses itself the later
     * part is seen to pass over. */
    for (size_t first = 1, last = 1; last < route->length; last++) {
        if (last + 1 < route->length && !route->steps[last].visits_stop) continue;
        paint_stretch(picture, first, last);
        first = last + 1;
    }
    if (is_detailed(picture)) {
        paint_small_arrows(picture, true);
        paint_small_arrows(picture, false);
    } else {
        paint_large_arrows(picture, 7.5 * zoom, PAPER);
        paint_large_arrows(picture, 5.5 * zoom, INK);
    }
}
