/* The picture's lowest layer: floor by its cost, zones, and closed cells. */
#ifndef COMMON_GROUND_H
#define COMMON_GROUND_H

#include "draw/frame.h"

enum { MOST_COST_LEVELS = 6 };

/* The map's costs, sorted into as many shades as the eye tells apart. */
struct cost_levels {
    int count;
    double darkest; /* as a share for cost_colour */
    uint8_t of_cost[256], least[MOST_COST_LEVELS], most[MOST_COST_LEVELS];
};

struct cost_levels cost_levels_of(const struct scene *scene);
colour level_colour(const struct cost_levels *levels, int level);
/* On plain floor. */
struct fill zone_fill(const struct scene *scene, int zone);
struct fill closed_fill(const struct picture *picture, enum ground ground);
bool has_dark_walls(const struct picture *picture);

/* How exits and resets are drawn, on a map too large for each cell to hold a marker. */
enum crowd { AS_MARKERS, AS_SPECKS, AS_CELLS };
enum crowd crowd_of(const struct picture *picture, size_t count);
colour speck_colour(const struct scene *scene);

void paint_ground(struct picture *picture);

#endif
