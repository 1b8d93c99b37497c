/* The validator. What it accepts, the library must read without an error. */
#include "transcript.h"

#undef COUNT_OF
#include "options/options.h"
#include "output/output.h"

#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size < 2) return 0;
    int file = memfd_create("input", 0);
    REQUIRE(write(file, data + 2, size - 2) == (ssize_t)size - 2);
    char path[64];
    snprintf(path, sizeof path, "/proc/self/fd/%d", file);
    bool is_luogu = data[0] & 1;
    char *words[] = {"nightmare",
                     "validate",
                     path,
                     "--judge",
                     is_luogu ? "luogu" : "hdu",
                     data[0] & 2 ? "--strict" : NULL,
                     NULL};
    struct options options;
    REQUIRE(parse_options(6, words, &options));
    if (run_validate(&options) == EXIT_FINE) {
        char *transcript = transcribe((struct reading){
            data + 2, size - 2, .format = is_luogu ? NM_FORMAT_LUOGU : NM_FORMAT_HDU});
        REQUIRE(strstr(transcript, "case") == NULL);
        free(transcript);
    }
    results.length = 0;
    free_options(&options);
    close(file);
    return 0;
}
