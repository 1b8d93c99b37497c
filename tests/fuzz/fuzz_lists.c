/* Points, queries and scenarios. The first two bytes choose the settings. */
#include "transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) return 0;
    struct reading reading = {.text = data + 2,
                              .size = size - 2,
                              .content = data[0] & 1 ? POINTS : QUERIES,
                              .file_name = data[0] & 8 ? "a.tsv" : NULL};
    free(transcribe_every_way(reading, data[1]));
    return 0;
}
