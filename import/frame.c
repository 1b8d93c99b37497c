#include "frame.h"

#include <float.h>
#include <math.h>

static bool is_near(int64_t distance) {
    return distance >= -MAX_DISTANCE && distance <= MAX_DISTANCE;
}

bool nmi_frame_holds(const nm_frame *frame, int32_t width, int32_t height) {
    return frame->resolution >= MIN_RESOLUTION && frame->resolution <= MAX_RESOLUTION &&
           is_near(frame->origin_x) && is_near(frame->origin_y) && fabs(frame->yaw) <= DBL_MAX &&
           (width > height ? width : height) <= MAX_DISTANCE / frame->resolution;
}

/* With no yaw, nothing passes through floating point. */
static void turn(double yaw, int64_t *x, int64_t *y) {
    if (yaw == 0) return;
    double cosine = cos(yaw), sine = sin(yaw), across = (double)*x, up = (double)*y;
    *x = llround(across * cosine - up * sine);
    *y = llround(across * sine + up * cosine);
}

static int64_t divide_down(int64_t number, int64_t divisor) {
    return number / divisor - (number % divisor < 0);
}

/* Boundaries lie on whole nanometres, so rounding a point down to one never crosses any. */
void nmi_cells_from_origin(const nm_frame *frame, const struct decimal point[2], int64_t *across,
                           int64_t *up) {
    int64_t x = nmi_billionths_below(&point[0]) - frame->origin_x;
    int64_t y = nmi_billionths_below(&point[1]) - frame->origin_y;
    turn(-frame->yaw, &x, &y);
    *across = divide_down(x, frame->resolution);
    *up = divide_down(y, frame->resolution);
}

static int64_t to_micrometres(int64_t half_nanometres) {
    return (half_nanometres + (half_nanometres < 0 ? -1000 : 1000)) / 2000;
}

struct micrometres nmi_point_in_frame(const nm_frame *frame, int64_t across, int64_t up) {
    int64_t x = across * frame->resolution, y = up * frame->resolution;
    turn(frame->yaw, &x, &y);
    return (struct micrometres){to_micrometres(2 * frame->origin_x + x),
                                to_micrometres(2 * frame->origin_y + y)};
}
