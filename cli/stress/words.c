#include "stress/words.h"

#include <string.h>

void add_word(struct text *words, const char *format, ...) {
    va_list values;
    va_start(values, format);
    text_vformat(words, format, values);
    va_end(values);
    text_add_bytes(words, "", 1);
}

void add_words(struct text *words, const char *spaced) {
    while (*(spaced += strspn(spaced, " "))) {
        int length = (int)strcspn(spaced, " ");
        add_word(words, "%.*s", length, spaced);
        spaced += length;
    }
}

const char *next_word(const struct text *words, const char *word) {
    size_t offset = word ? (size_t)(word - words->bytes) + strlen(word) + 1 : 0;
    return offset < words->length ? words->bytes + offset : NULL;
}

bool is_listed(const struct text *words, const char *word) {
    for (const char *each = NULL; (each = next_word(words, each));)
        if (strcmp(each, word) == 0) return true;
    return false;
}
