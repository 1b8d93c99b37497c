/* What C11 lacks of strcasecmp and strdup. */
#ifndef IMPORT_WORDS_H
#define IMPORT_WORDS_H

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

/* Whether the text is this lower-case word, in any letter case. */
static inline bool is_word(const char *text, const char *word) {
    for (; *word; text++, word++)
        if ((*text >= 'A' && *text <= 'Z' ? *text - 'A' + 'a' : *text) != *word) return false;
    return !*text;
}

/* NULL when memory is short. */
static inline char *copy_text(const char *text) {
    char *copy = malloc(strlen(text) + 1);
    return copy ? memcpy(copy, text, strlen(text) + 1) : NULL;
}

#endif
