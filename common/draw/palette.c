#include "draw/palette.h"

colour mix_colours(colour from, colour to, double share) {
    colour mixed = 0;
    for (int shift = 0; shift < 24; shift += 8)
        mixed |= (colour)((from >> shift & 0xFF) * (1 - share) + (to >> shift & 0xFF) * share + 0.5)
                 << shift;
    return mixed;
}

/* Five stops of viridis, whose lightness rises steadily, so it reads without telling hues apart. */
colour timer_colour(double share) {
    static const colour stops[] = {0x440154, 0x3B528B, 0x21918C, 0x5EC962, 0xFDE725};
    int stop = share >= 1 ? 3 : (int)(share * 4);
    return mix_colours(stops[stop], stops[stop + 1], share * 4 - stop);
}

colour cost_colour(double share) { return mix_colours(FLOOR_COLOUR, 0xA5A583, share); }
colour range_colour(double share) { return mix_colours(0xF09A45, 0xFFE6C2, share); }
