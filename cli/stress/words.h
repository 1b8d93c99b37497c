/* A list of words, such as a command, is a text in which each ends in a zero byte. */
#ifndef CLI_WORDS_H
#define CLI_WORDS_H

#include "text/text.h"

void add_word(struct text *words, const char *format, ...) FORMATTED(2, 3);
/* Adds each word of a string that has spaces between them. */
void add_words(struct text *words, const char *spaced);
bool is_listed(const struct text *words, const char *word);
/* The word after `word`, or the first for NULL. NULL after the last. */
const char *next_word(const struct text *words, const char *word);

#endif
