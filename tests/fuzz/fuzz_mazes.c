/* Every maze format. The backends, and reads of any size, must agree with the plain reader and the
 * general search. The first two bytes choose the settings. */
#include "transcript.h"

#include <string.h>

static const char *const legends[] = {"0=floor,1=wall", "X=wall,space=floor,~=3",
                                      "-1=reset,60..70=wall,F1=start,other=2",
                                      "comma=wall,\"=9,[=exit,space=reset,\xE2\x96\x88=wall"};

/* The text's first line is also tried as a legend. */
static void try_as_legend(const uint8_t *data, size_t size) {
    char text[128] = {0};
    nm_legend *legend;
    memcpy(text, data, size < sizeof text ? size : sizeof text - 1);
    text[strcspn(text, "\n")] = '\0';
    REQUIRE(nm_legend_new(&legend) == NM_OK);
    REQUIRE((nm_legend_add(legend, text) == NM_OK) == (nm_legend_error(legend) == NULL));
    nm_legend_free(legend);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {NULL, NULL, "a.csv", "a.tsv"};
    if (size < 2) return 0;
    unsigned symbols = data[1] >> 5;
    struct reading reading = {.text = data + 2,
                              .size = size - 2,
                              .format = data[0] % 8 <= NM_FORMAT_COSTS ? data[0] % 8 : 0,
                              .file_name = names[data[0] >> 3 & 3],
                              .content = data[0] & 0x40 ? CELLS : MAZES,
                              .ignored = data[0] >> 7 ? NM_IGNORE_START | NM_IGNORE_EXITS : 0,
                              .legend = symbols >= 4 ? legends[symbols - 4] : NULL,
                              .open = symbols == 3 ? ".W" : NULL};
    free(transcribe_every_way(reading, data[1] & 31U));
    try_as_legend(data + 2, size - 2);
    return 0;
}
