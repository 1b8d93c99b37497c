#ifndef CLI_VERDICT_H
#define CLI_VERDICT_H

enum verdict {
    PASSED,
    WRONG_ANSWER,
    MISSING_OUTPUT,
    EXTRA_OUTPUT,
    ENDLESS_OUTPUT,
    CRASH,
    BAD_EXIT,
    TOO_MUCH_MEMORY,
    TIME_OUT,
    SANITIZER_REPORT, /* only of the sanitizer's build, and never a solution's own verdict */
    NO_COMPILE,
    CANNOT_RUN
};

#endif
