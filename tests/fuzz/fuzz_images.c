/* Any bytes as an image give the same map or error however the reads fall. The first two bytes
 * choose the size of a read and the radius. */
#include "importing.h"

static void require_same(const nm_map *a, const nm_map *b) {
    const nm_maze *first = nm_map_maze(a), *second = nm_map_maze(b);
    REQUIRE(nm_maze_width(first) == nm_maze_width(second));
    REQUIRE(nm_maze_height(first) == nm_maze_height(second));
    for (nm_point at = {0, 0}; at.y < nm_maze_height(first); at.y++)
        for (at.x = 0; at.x < nm_maze_width(first); at.x++)
            REQUIRE(nm_maze_has(first, at, NM_FLOOR) == nm_maze_has(second, at, NM_FLOOR));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) return 0;
    char radius[16];
    snprintf(radius, sizeof radius, "%de-1", data[1] % 32);
    const char *const *settings =
        SETTINGS("radius", radius, "snap", "3", "legend", "1=start,2=exit,3..9=reset,10..20=7");
    struct bytes bytes = {data + 2, size - 2};
    struct loaded whole =
        load_from((struct feed){bytes, SIZE_MAX}, NULL, NM_SOURCE_IMAGE, settings);
    struct loaded cut =
        load_from((struct feed){bytes, data[0] + 1U}, NULL, NM_SOURCE_IMAGE, settings);
    REQUIRE(whole.status == NM_OK || whole.status == NM_ERROR_INPUT);
    REQUIRE(strcmp(whole.error, cut.error) == 0 && strcmp(whole.warnings, cut.warnings) == 0);
    if (whole.map) require_same(whole.map, cut.map);
    nm_map_free(whole.map);
    nm_map_free(cut.map);
    return 0;
}
