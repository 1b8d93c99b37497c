#include "options.h"
#include "output.h"

int run_cover(const struct options *options) {
    (void)options;
    return complain("cover is not in this build");
}
