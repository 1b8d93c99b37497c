#include "draw/numbers.h"

#include <math.h>

enum { CELL_FOR_COSTS = 16, MOST_FLAGS = 12, TICK_SPACING = 64 };

/* ---- Inside cells ---- */

static bool route_passes_toward(const struct scene *scene, nm_point at, nm_point side) {
    nm_point next = {at.x + side.x, at.y + side.y};
    if (!is_inside(scene, next)) return false;
    return (visits_at(scene, at) >> way_between(at, next) & 1) ||
           (visits_at(scene, next) >> way_between(next, at) & 1);
}

/* A cell has room for three numbers: the time left on two visits, and its cost. Each has its own
 * corner, and the top or bottom side to move to when the route runs through that. */
enum slot { FIRST_VISIT, SECOND_VISIT, COST };

static struct spot place_in_cell(const struct picture *picture, nm_point at, enum slot slot,
                                 double width) {
    static const nm_point choices[][3] = {[FIRST_VISIT] = {{-1, -1}, {1, -1}, {0, -1}},
                                          [SECOND_VISIT] = {{1, 1}, {0, 1}, {1, 0}},
                                          [COST] = {{-1, 1}, {-1, 0}, {0, 1}}};
    const nm_point *side = choices[slot];
    while (side < choices[slot] + 2 && route_passes_toward(picture->scene, at, *side)) side++;
    struct spot centre = centre_of(picture, at);
    return (struct spot){centre.x + side->x * (0.44 * picture->cell - width / 2),
                         centre.y + side->y * 0.35 * picture->cell};
}

static void paint_cost(struct picture *picture, nm_point at, int cost) {
    bool has_room = picture->cell >= CELL_FOR_NUMBERS;
    struct text *text = fresh_text(picture);
    text_format(text, "%s%d", has_room ? TIMES_SIGN : "", cost);
    double size = picture->cell * (has_room ? 0.19 : cost < 100 ? 0.52 : 0.42);
    double width = text_width(text->bytes, text->length, size);
    picture->canvas->text(picture->canvas,
                          has_room ? place_in_cell(picture, at, COST, width)
                                   : centre_of(picture, at),
                          size, CENTRED, text_string(text), 0x3D4030);
}

void paint_costs(struct picture *picture) {
    const struct scene *scene = picture->scene;
    if (!scene->has_costs || picture->cell < CELL_FOR_COSTS) return;
    for (nm_point at = scene->first; at.y <= scene->last.y; at.y++)
        for (at.x = scene->first.x; at.x <= scene->last.x; at.x++)
            if (ground_at(scene, at) == GROUND_OPEN && cost_at(scene, at) != 1)
                paint_cost(picture, at, cost_at(scene, at));
}

/* Text on a patch of paper with round ends. */
static void paint_tag(struct picture *picture, struct spot at, double size, double rim) {
    struct canvas *canvas = picture->canvas;
    const struct text *text = &picture->scratch;
    double half = fmax(text_width(text->bytes, text->length, size) - 0.6 * size, 1) / 2;
    struct spot from = {at.x - half, at.y}, to = {at.x + half, at.y};
    if (rim > 0) canvas->line(canvas, from, to, 1.5 * size + 2 * rim, FAINT_INK);
    canvas->line(canvas, from, to, (rim > 0 ? 1.5 : 1.1) * size, PAPER);
    canvas->text(canvas, at, size, LABEL, text_string(text), INK);
}

static bool is_visited_again(const struct route *route, size_t step) {
    for (size_t later = step + 1; later < route->length; later++)
        if (same_point(route->stops[later].at, route->stops[step].at)) return true;
    return false;
}

/* Of three visits or more, the first and the last. */
static void paint_time_in_cell(struct picture *picture, size_t step) {
    const struct scene *scene = picture->scene;
    struct stop stop = scene->route.stops[step];
    if (stop.revisits && is_visited_again(&scene->route, step)) return;
    struct text *text = fresh_text(picture);
    double value = value_of(scene, stop.timer_on_arrival);
    text_add_decimal(text, value, value < 1 ? 2 : value < 100 ? 1 : 0);
    double size = picture->cell * (text->length > 2 ? 0.17 : 0.21);
    struct spot at = place_in_cell(picture, stop.at, stop.revisits ? SECOND_VISIT : FIRST_VISIT,
                                   text_width(text->bytes, text->length, size));
    if (text->length > 2)
        paint_tag(picture, at, size, 0);
    else
        picture->canvas->text(picture->canvas, at, size, LABEL, text_string(text), INK);
}

/* ---- Beside markers, on a map too large for a number in each cell ---- */

struct flags {
    struct spot at[2 * (MOST_FLAGS + 2)]; /* the markers, and the flags so far */
    size_t count;
};

static bool is_clear(const struct picture *picture, const struct flags *flags, struct spot at,
                     struct spot room) {
    const struct route *route = &picture->scene->route;
    if (at.x - room.x < picture->left || at.x + room.x > picture->right ||
        at.y - room.y < picture->top || at.y + room.y > picture->bottom)
        return false;
    for (size_t i = 0; i < flags->count; i++)
        if (fabs(flags->at[i].x - at.x) < 2 * room.x && fabs(flags->at[i].y - at.y) < 1.7 * room.y)
            return false;
    for (size_t i = 0; i < route->length; i++) {
        struct spot stop = centre_of(picture, route->stops[i].at);
        if (fabs(stop.x - at.x) < room.x && fabs(stop.y - at.y) < room.y) return false;
    }
    return true;
}

/* A flag with no clear place is left out. */
static void paint_flag(struct picture *picture, struct flags *flags, struct stop stop) {
    static const struct spot sides[] = {{0, -1},  {0, 1},    {0.8, -1}, {-0.8, -1},
                                        {0.8, 1}, {-0.8, 1}, {1.2, -1}, {-1.2, 1}};
    struct text *text = fresh_text(picture);
    text_add_decimal(text, value_of(picture->scene, stop.timer_on_arrival), 1);
    text_add(text, in_metres(picture->scene) ? " m left" : " left");
    double size = 12 * picture->zoom;
    struct spot room = {text_width(text->bytes, text->length, size) / 2 + 0.6 * size, size};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
        struct spot at = moved(centre_of(picture, stop.at),
                               (struct spot){sides[i].x * room.x, sides[i].y * 2.3 * size}, 1);
        if (!is_clear(picture, flags, at, room)) continue;
        paint_tag(picture, at, size, picture->zoom);
        flags->at[flags->count++] = at;
        return;
    }
}

static bool has_flag(const struct route *route, size_t step) {
    return step == 0 || step + 1 == route->length || route->stops[step].uses_reset;
}

void paint_times_left(struct picture *picture) {
    const struct route *route = &picture->scene->route;
    bool in_cells = picture->cell >= CELL_FOR_NUMBERS;
    if (!in_cells && (is_detailed(picture) || route->resets_used > MOST_FLAGS)) return;
    struct flags flags = {0};
    for (size_t step = 0; !in_cells && step < route->length; step++)
        if (has_flag(route, step))
            flags.at[flags.count++] = centre_of(picture, route->stops[step].at);
    for (size_t step = 0; step < route->length; step++) {
        struct stop stop = route->stops[step];
        if (stop.timer_on_arrival == NM_TIMER_NONE) return;
        if (in_cells && value_of(picture->scene, route->full_timer) < 10000)
            paint_time_in_cell(picture, step);
        else if (!in_cells && has_flag(route, step))
            paint_flag(picture, &flags, stop);
    }
}

/* ---- Along the edges ---- */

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
    struct spot name =
        moved(moved(corner, along, pixels / 2.0), outward, (is_upright ? 50 : 35) * zoom);
    canvas->text(canvas, name, 12 * zoom, CENTRED, is_upright ? "y (m)" : "x (m)", FAINT_INK);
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
