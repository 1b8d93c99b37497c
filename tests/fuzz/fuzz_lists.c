/* Points, queries and scenarios. The first two bytes choose the settings. */
#include "transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const enum content contents[] = {QUERIES, POINTS, TIMED_QUERIES, DECIMAL_POINTS,
                                            DECIMAL_QUERIES};
    if (size < 2) return 0;
    struct reading reading = {.text = data + 2,
                              .size = size - 2,
                              .content = contents[data[0] % 8 % 5],
                              .file_name = data[0] & 8 ? "a.tsv" : NULL};
    free(transcribe_every_way(reading, data[1]));
    return 0;
}
