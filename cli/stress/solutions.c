#include "stress/solutions.h"

#include "os/os.h"
#include "os/paths.h"
#include "output/output.h"
#include "stress/build/build.h"
#include "stress/words.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>

static int by_name(const void *a, const void *b) {
    return strcmp(*(const char *const *)a, *(const char *const *)b);
}

/* NOLINTNEXTLINE(misc-no-recursion): links are not followed, so folders end */
static bool add_folder(const char *folder, struct text *paths) {
    struct text names = {0}, path = {0};
    if (!os_list_folder(folder, &names)) return false;
    const char **sorted = allocate(names.length, sizeof *sorted);
    size_t count = 0;
    for (const char *name = NULL; (name = next_word(&names, name));)
        if (name[0] != '.') sorted[count++] = name;
    qsort(sorted, count, sizeof *sorted, by_name);
    for (size_t i = 0; i < count; i++) {
        path.length = 0;
        text_format(&path, "%s%s%s", folder, folder[folder_length(folder)] ? "/" : "", sorted[i]);
        /* A folder that cannot be read gets a row of its own, which says so. */
        if (os_is_folder(path.bytes) ? !os_is_link(path.bytes) && !add_folder(path.bytes, paths)
                                     : is_source(path.bytes))
            add_word(paths, "%s", path.bytes);
    }
    free(sorted);
    text_free(&names);
    text_free(&path);
    return true;
}

bool list_solutions(char *const *operands, struct text *paths) {
    for (; *operands; operands++) {
        size_t before = paths->length;
        if (!os_is_folder(*operands))
            add_word(paths, "%s", *operands);
        else if (!add_folder(*operands, paths))
            complain("cannot read the folder %s: %s", *operands, strerror(errno));
        else if (paths->length == before)
            complain("the folder %s has no " SOURCE_ENDINGS " file", *operands);
        if (paths->length == before) return false;
    }
    return true;
}
