/* Prunes by time left alone, though depth first a later visit may be the quicker one.
 * Verdict: Wrong answer
 */
#include "../depth_first.h"

static void go_on_from(struct visit here) {
    int *most_left = &noted[here.y][here.x][0];
    if (here.left <= *most_left) return;
    *most_left = here.left;
    explore_around(here);
}
