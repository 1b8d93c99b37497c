/* What a Kattis problem package needs besides its tests, in the format's legacy version. */
#ifndef CLI_KATTIS_H
#define CLI_KATTIS_H

#include "generate/generator.h"

struct package_file {
    const char *folder, *name; /* the folder is empty or begins with a slash */
    void (*write)(struct text *text, struct generator *generator);
};

enum { PACKAGE_FILE_COUNT = 4 };
extern const struct package_file package_files[PACKAGE_FILE_COUNT];

#endif
