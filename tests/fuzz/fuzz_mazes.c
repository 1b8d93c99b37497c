/* Every maze format. The backends, and reads of any size, must agree with the plain reader and the
 * general search. The first two bytes choose the settings. */
#include "transcript.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const char *const names[] = {NULL, NULL, "a.csv", "a.tsv"};
    if (size < 2) return 0;
    struct reading reading = {.text = data + 2,
                              .size = size - 2,
                              .format = data[0] % 8 <= NM_FORMAT_MOVINGAI ? data[0] % 8 : 0,
                              .file_name = names[data[0] >> 3 & 3],
                              .ignored = data[0] >> 7 ? NM_IGNORE_START | NM_IGNORE_EXITS : 0};
    free(transcribe_every_way(reading, data[1]));
    return 0;
}
