/* The input that --input names. */
#ifndef CLI_GIVEN_INPUT_H
#define CLI_GIVEN_INPUT_H

#include "generate/case.h"

struct given_input {
    struct case_list cases;
    struct text text; /* the file itself if a judge could give it, and otherwise its cases */
};

/* False after a message. Either way, free_given_input follows. */
bool read_given_input(struct given_input *given, const char *path, const struct problem *problem);
void free_given_input(struct given_input *given);

#endif
