/* Tables of texts and their transcripts, for the reader's tests. */
#ifndef TRANSCRIPT_EXAMPLES_H
#define TRANSCRIPT_EXAMPLES_H

#include "transcript.h"
#include "unit.h"

/* In `expected`, each ... stands for any text. */
struct example {
    const char *text, *expected, *file_name;
    nm_format format;
    const char *legend;
};

static inline bool fits_pattern(const char *text, const char *pattern, const char *wildcard) {
    size_t length = strlen(wildcard);
    const char *after_wildcard = NULL, *retry = text;
    while (*text || *pattern) {
        if (strncmp(pattern, wildcard, length) == 0) {
            after_wildcard = pattern += length;
            retry = text;
        } else if (*text == *pattern) {
            text++;
            pattern++;
        } else if (after_wildcard && *retry) {
            pattern = after_wildcard;
            text = ++retry;
        } else {
            return false;
        }
    }
    return true;
}

/* Cells are drawn with dots, so there a ~ stands for any text. */
static inline bool reads_as_expected(struct reading reading, const char *expected) {
    bool fits = true;
    for (size_t chunk = 0; chunk <= 3 && fits; chunk++) {
        char *transcript = transcribe_every_way(reading, chunk);
        fits = fits_pattern(transcript, expected, reading.content == CELLS ? "~" : "...");
        if (!fits)
            print_error("text: %.*s\nread: %s\nwant: %s\n\n", (int)reading.size,
                        (const char *)reading.text, transcript, expected);
        free(transcript);
    }
    return fits;
}

static inline void check_reading(struct reading reading, const char *expected) {
    assert_true(reads_as_expected(reading, expected));
}

static inline void check_examples(const struct example *examples, size_t count,
                                  struct reading reading) {
    int failures = 0;
    for (const struct example *example = examples; example < examples + count; example++) {
        struct reading each = reading;
        each.text = example->text;
        each.size = strlen(example->text);
        each.file_name = example->file_name;
        if (example->format) each.format = example->format;
        if (example->legend) each.legend = example->legend;
        failures += !reads_as_expected(each, example->expected);
    }
    assert_int_equal(failures, 0);
}

#define CHECK(examples, ...)                                                                       \
    check_examples(examples, COUNT_OF(examples), (struct reading){__VA_ARGS__})

#endif
