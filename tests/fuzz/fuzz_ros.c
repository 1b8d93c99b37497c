/* Any bytes, after the first two, as a ROS map's YAML file. It works below the public calls, with
 * an image of its own, so that it never opens a path that the fuzzer made up. */
#include "assemble.h"
#include "detect.h"
#include "importing.h"
#include "ros.h"

enum { SIDE = 16 };

static void require_round_trip(const nm_map *map, nm_point cell) {
    char x[NM_POINT_SIZE], note[NM_NOTE_SIZE];
    nm_map_format_point(map, cell, x);
    char *y = strchr(x, ',');
    *y++ = '\0';
    nm_point found;
    nm_placement placement;
    REQUIRE(nm_map_locate(map, x, y, &found, NULL) == NM_PLACED);
    REQUIRE(found.x == cell.x && found.y == cell.y);
    REQUIRE(nm_map_place(map, y, x, &found, &placement, note) == NM_OK);
}

static void try_description(const struct description *description, struct report *report,
                            nm_point cell) {
    struct image image = {.width = SIDE, .height = SIDE, .greys = malloc(GREYS)};
    REQUIRE(image.greys);
    for (int grey = 0; grey < GREYS; grey++) image.greys[grey] = (uint8_t)grey;
    struct layers layers;
    nmi_layers_of_occupancy(description, &image, report, &layers);

    /* The image's name is spare text to try as a number. */
    struct settings settings = {0};
    nmi_set(&settings, "radius", description->image, report);
    nmi_set(&settings, "snap", description->image, report);
    nm_map *map;
    REQUIRE(nmi_map_of_layers(&layers, &description->frame, &settings, report, &map) == NM_OK);
    require_round_trip(map, cell);
    nm_placement placement;
    char note[NM_NOTE_SIZE];
    REQUIRE(nm_map_place(map, description->image, "0", &cell, &placement, note) == NM_OK);
    nm_map_free(map);
    nmi_layers_free(&layers);
    nmi_image_free(&image);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) return 0;
    struct feed feed = {{data + 2, size - 2}, data[0] + 1U};
    struct stream *stream;
    REQUIRE(nmi_stream_new(feed_bytes, &feed, &stream) == NM_OK);
    nmi_detect(stream, NULL);
    struct loaded loaded = {0};
    struct report report = {.warn = keep_warning, .context = &loaded};
    struct description description;
    nm_status status = nmi_read_description(stream, &report, &description);
    REQUIRE(status == NM_OK || status == NM_ERROR_INPUT);
    if (status == NM_OK)
        try_description(&description, &report, (nm_point){data[1] % SIDE, data[1] / SIDE});
    else
        keep_warning(&loaded, &report.error);
    free(description.image);
    nmi_stream_free(stream);
    return 0;
}
