/* The nearest closed cell of a column, `gap` rows away, closes a span of this row as wide as the
 * disc is at that height, and the column's other closed cells close no more. So two sweeps down and
 * up find the gaps, and two along each row join the spans, whatever the radius. */
#include "radius.h"

#include <stdlib.h>

struct disc {
    uint16_t beyond; /* the least gap at which it closes nothing */
    int32_t *spans;  /* by gap: cells closed from the column to one side, the column included */
};

static bool measure_disc(struct disc *disc, int64_t squared_radius) {
    int64_t radius = 0;
    while ((radius + 1) * (radius + 1) <= squared_radius) radius++;
    disc->beyond = (uint16_t)(radius + 1);
    disc->spans = calloc((size_t)disc->beyond + 1, sizeof *disc->spans);
    for (int64_t gap = 0, side = radius; disc->spans && gap <= radius; gap++) {
        while (side * side + gap * gap > squared_radius) side--;
        disc->spans[gap] = (int32_t)side + 1;
    }
    return disc->spans;
}

static uint16_t one_further(uint16_t gap, uint16_t most) {
    return gap < most ? (uint16_t)(gap + 1) : most;
}

static void sweep_row(const struct disc *disc, const uint16_t *gaps, uint8_t *kinds,
                      ptrdiff_t count, ptrdiff_t step) {
    int32_t left = disc->spans[0]; /* of the span from the cell beyond the edge */
    for (ptrdiff_t x = 0; x != count * step; x += step) {
        int32_t span = disc->spans[gaps[x]];
        left = left - 1 > span ? left - 1 : span;
        kinds[x] |= (uint8_t)(((left > 0) & (kinds[x] == NM_KIND_OPEN)) * NM_KIND_MARGIN);
    }
}

/* `gaps` has a row of zeros above and below the map's. */
static void close_spans(struct layers *layers, const struct disc *disc, uint16_t *gaps) {
    ptrdiff_t width = layers->width;
    uint16_t beyond = disc->beyond;
    for (ptrdiff_t y = 0; y < layers->height; y++) {
        const uint8_t *kinds = layers->kinds + y * width;
        uint16_t *row = gaps + (y + 1) * width;
        for (ptrdiff_t x = 0; x < width; x++)
            row[x] = (uint16_t)((kinds[x] == NM_KIND_OPEN) * one_further(row[x - width], beyond));
    }
    for (ptrdiff_t y = layers->height - 1; y >= 0; y--) {
        uint8_t *kinds = layers->kinds + y * width;
        uint16_t *row = gaps + (y + 1) * width;
        for (ptrdiff_t x = 0; x < width; x++) row[x] = one_further(row[x + width], row[x]);
        sweep_row(disc, row, kinds, width, 1);
        sweep_row(disc, row + width - 1, kinds + width - 1, width, -1);
    }
}

nm_status nmi_close_margin(struct layers *layers, int64_t squared_radius) {
    /* A radius of the shorter side already closes every cell, and that side is at most 2^14. */
    int64_t side = layers->width < layers->height ? layers->width : layers->height;
    struct disc disc;
    if (!measure_disc(&disc, squared_radius < side * side ? squared_radius : side * side))
        return NM_ERROR_MEMORY;
    uint16_t *gaps = calloc(layers_area(layers) + 2 * (size_t)layers->width, sizeof *gaps);
    nm_status status = gaps ? NM_OK : NM_ERROR_MEMORY;
    if (gaps) close_spans(layers, &disc, gaps);
    free(gaps);
    free(disc.spans);
    return status;
}
